static int[][][] bordered(int count, int m, int n) {
  int[][][] tables = new int[count][m+1][n+1];
  for (int[][] t : tables) {
    for (int[] row : t) Arrays.fill(row, Integer.MAX_VALUE);
    t[m][n-1] = t[m-1][n] = 1;
  }
  return tables;
}

// @shown
static int nxt(int[][] t, int i, int j) {
  return min(t[i+1][j], t[i][j+1]);
}
// bordered: all inf, but 1 past the princess
static int minHp(int[][] room, int K) {
  int m = room.length, n = room[0].length;
  int[][][] dp = bordered(K+1, m, n);  // @allocate
  for (int k = 0; k <= K; k++)  // @loop
    for (int i = m-1; i >= 0; i--)  // @loop
      for (int j = n-1; j >= 0; j--) {  // @loop
        int hp = nxt(dp[k], i, j) - room[i][j];  // @choose
        if (k > 0 && room[i][j] < 0)  // @strike
          hp = min(hp, nxt(dp[k-1], i, j));  // @strike
        dp[k][i][j] = max(1, hp);  // @write
      }
  return dp[K][0][0];  // @answer
}
