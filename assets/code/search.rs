fn survives(room: &[Vec<i32>], start: i32) -> bool {
  let n = room[0].len();
  let mut most = vec![0; n];
  most[0] = start;
  for row in room {
    for j in 0..n {
      let hp = most[j].max(if j > 0 { most[j-1] } else { 0 });
      most[j] = if hp > 0 { hp + row[j] } else { 0 };
    }
  }
  most[n-1] > 0
}

fn enough(room: &[Vec<i32>]) -> i32 {
  let side = room[1..].iter().map(|row| &row[row.len() - 1]);
  1 - room[0].iter().chain(side).filter(|&&it| it < 0).sum::<i32>()
}

// @shown
// enough: 1 + all the demons on one route
// survives: fills the table from the start
fn min_hp(room: &[Vec<i32>]) -> i32 {
  let (mut low, mut high) = (1, enough(room));  // @seed
  while low < high {  // @loop
    let mid = low + (high - low) / 2;  // @choose
    if survives(room, mid) { high = mid }  // @enough
    else { low = mid + 1 }  // @short
  }
  low  // @answer
}
