const int INF = INT_MAX;

// @shown
int richest(vector<vector<int>>& room) {
  int m = room.size(), n = room[0].size();
  vector<vector<int>> best = room;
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
