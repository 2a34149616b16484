int minHp(vector<vector<int>>& room) {
  int m = room.size(), n = room[0].size();
  vector<int> dp(n+1, INT_MAX);  // @allocate
  dp[n-1] = 1;  // @seed
  for (int i = m-1; i >= 0; i--)  // @loop
    for (int j = n-1; j >= 0; j--) {  // @loop
      int next = min(dp[j], dp[j+1]);  // @choose
      dp[j] = max(1, next - room[i][j]);  // @write
    }
  return dp[0];  // @answer
}
