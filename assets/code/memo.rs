type Hp = i32;

#[derive(Default)]
struct Dp {
  m: usize,
  n: usize,
  room: Vec<Vec<Hp>>,
  memo: Vec<Vec<Hp>>,  // @memo
}

// @shown
fn need(d: &mut Dp, i: usize, j: usize) -> Hp {  // @call
  if d.memo[i][j] > 0 { return d.memo[i][j] }  // @recall
  let next = if i+1 == d.m && j+1 == d.n { 1 }  // @seed
    else if i+1 == d.m { need(d, i, j+1) }  // @right
    else if j+1 == d.n { need(d, i+1, j) }  // @down
    else { need(d,i+1,j).min(need(d,i,j+1)) };  // @choose
  let hp = (next - d.room[i][j]).max(1);  // @write
  d.memo[i][j] = hp;  // @remember
  hp  // @answer
}
// @hidden

fn min_hp(room: &[Vec<Hp>]) -> Hp {
  let mut d = Dp::default();
  (d.m, d.n) = (room.len(), room[0].len());
  d.room = room.to_vec();
  d.memo = vec![vec![0; d.n]; d.m];  // @memo
  need(&mut d, 0, 0)
}
