type Grid = [Vec<i32>];

fn bordered(m: usize, n: usize) -> Vec<Vec<i32>> {
  let mut t = vec![vec![i32::MAX; n+1]; m+1];
  (t[m][n-1], t[m-1][n]) = (1, 1);
  t
}

fn next(t: &Grid, i: usize, j: usize) -> i32 {
  t[i+1][j].min(t[i][j+1])
}

// @shown
// bordered: all inf, but 1 past the princess
// next: the smaller entry, below or right
fn min_hp(room: &Grid, swords: usize) -> i32 {
  let (m, n) = (room.len(), room[0].len());
  let mut dp = vec![bordered(m, n); swords+1];  // @allocate
  for k in 0..=swords {  // @loop
    for i in (0..m).rev() {  // @loop
      for j in (0..n).rev() {  // @loop
        let mut hp = next(&dp[k], i, j);  // @choose
        hp -= room[i][j];  // @choose
        if k > 0 && room[i][j] < 0 {  // @strike
          hp = hp.min(next(&dp[k-1], i, j));  // @strike
        }
        dp[k][i][j] = hp.max(1);  // @write
  } } }
  dp[swords][0][0]  // @answer
}
