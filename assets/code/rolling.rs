fn min_hp(room: &[Vec<i32>]) -> i32 {
  let (m, n) = (room.len(), room[0].len());
  let mut dp = vec![i32::MAX; n+1];  // @allocate
  dp[n-1] = 1;  // @seed
  for i in (0..m).rev() {  // @loop
    for j in (0..n).rev() {  // @loop
      let next = dp[j].min(dp[j+1]);  // @choose
      dp[j] = (next - room[i][j]).max(1);  // @write
    }
  }
  dp[0]  // @answer
}
