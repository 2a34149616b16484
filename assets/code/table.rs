fn min_hp(room: &[Vec<i32>]) -> i32 {
  let (m, n) = (room.len(), room[0].len());
  let line = vec![i32::MAX; n+1];  // @allocate
  let mut dp = vec![line; m+1];  // @allocate
  (dp[m][n-1], dp[m-1][n]) = (1, 1);  // @seed
  for i in (0..m).rev() {  // @loop
    for j in (0..n).rev() {  // @loop
      let next = dp[i+1][j].min(dp[i][j+1]);  // @choose
      dp[i][j] = (next - room[i][j]).max(1);  // @write
    }
  }
  dp[0][0]  // @answer
}
