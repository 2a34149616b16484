static int minHp(int[][] room) {
  int m = room.length, n = room[0].length;
  int[] dp = new int[n+1];  // @allocate
  Arrays.fill(dp, Integer.MAX_VALUE);  // @allocate
  dp[n-1] = 1;  // @seed
  for (int i = m-1; i >= 0; i--)  // @loop
    for (int j = n-1; j >= 0; j--) {  // @loop
      int next = min(dp[j], dp[j+1]);  // @choose
      dp[j] = max(1, next - room[i][j]);  // @write
    }
  return dp[0];  // @answer
}
