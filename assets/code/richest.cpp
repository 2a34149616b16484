int richest(vector<vector<int>>& room) {
  int m = room.size(), n = room[0].size();
  vector<vector<int>> best = room;
  for (int i = 0; i < m; i++)  // @loop
    for (int j = 0; j < n; j++) {  // @loop
      int prev;
      if (i == 0 && j == 0) prev = 0;  // @seed
      else if (i == 0) prev = best[i][j-1];  // @choose
      else if (j == 0) prev = best[i-1][j];  // @choose
      else prev = max(  // @choose
        best[i-1][j], best[i][j-1]);  // @choose
      best[i][j] = prev + room[i][j];  // @write
    }
  return best[m-1][n-1];  // @answer
}
