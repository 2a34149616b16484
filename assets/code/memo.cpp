int m, n;
vector<vector<int>> room;
vector<vector<int>> memo;  // @memo

// @shown
int need(int i, int j) {  // @call
  if (memo[i][j] > 0) return memo[i][j];  // @recall
  int nxt;
  if (i == m-1 && j == n-1) nxt = 1;  // @seed
  else if (i == m-1) nxt = need(i, j+1);  // @right
  else if (j == n-1) nxt = need(i+1, j);  // @down
  else nxt = min(need(i+1, j), need(i, j+1));  // @choose
  int hp = max(1, nxt - room[i][j]);  // @write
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
