static int minHp(int[][] room) {
  int m = room.length, n = room[0].length;
  int[][] dp = new int[m+1][n+1];  // @allocate
  for (int[] row : dp)  // @allocate
    Arrays.fill(row, Integer.MAX_VALUE);  // @allocate
  dp[m][n-1] = dp[m-1][n] = 1;  // @seed
  for (int i = m-1; i >= 0; i--)  // @loop
    for (int j = n-1; j >= 0; j--) {  // @loop
      int nxt = min(dp[i+1][j], dp[i][j+1]);  // @choose
      dp[i][j] = max(1, nxt - room[i][j]);  // @write
    }
  return dp[0][0];  // @answer
}
