const int INF = INT_MAX;
int m, n;
vector<vector<int>> room;
vector<vector<int>> memo;  // @memo

// @shown
int need(int i, int j) {  // @call
  if (memo[i][j] > 0) return memo[i][j];  // @recall
  int next = i+1 < m || j+1 < n ? INF : 1;  // @seed
  if (i+1 < m) next = need(i+1, j);  // @down
  if (j+1 < n) next = min(next, need(i, j+1));  // @right
  int hp = max(1, next - room[i][j]);  // @write
  memo[i][j] = hp;  // @remember
  return hp;  // @answer
}
// @hidden

int minHp(vector<vector<int>>& rooms) {
  room = rooms;
  m = room.size();
  n = room[0].size();
  memo.assign(m, vector<int>(n, 0));  // @memo
  return need(0, 0);
}
