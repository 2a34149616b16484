static final int INF = Integer.MAX_VALUE;

// @shown
static int richest(int[][] room) {
  int m = room.length, n = room[0].length;
  int[][] best = new int[m][n];
  for (int i = 0; i < m; i++)  // @loop
    for (int j = 0; j < n; j++) {  // @loop
      int prev = i + j == 0 ? 0 : -INF;  // @seed
      if (i > 0) prev = best[i-1][j];  // @choose
      if (j > 0)  // @choose
        prev = max(prev, best[i][j-1]);  // @choose
      best[i][j] = prev + room[i][j];  // @write
    }
  return best[m-1][n-1];  // @answer
}
