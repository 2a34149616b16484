static int m, n;
static int[][] room;
static int[][] memo;  // @memo

// @shown
static int need(int i, int j) {  // @call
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

static int minHp(int[][] rooms) {
  room = rooms;
  m = room.length;
  n = room[0].length;
  memo = new int[m][n];  // @memo
  return need(0, 0);
}
