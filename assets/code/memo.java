static final int INF = Integer.MAX_VALUE;
static int m, n;
static int[][] room;
static int[][] memo;  // @memo

// @shown
static int need(int i, int j) {  // @call
  if (memo[i][j] > 0) return memo[i][j];  // @recall
  int next = i+1 < m || j+1 < n ? INF : 1;  // @seed
  if (i+1 < m) next = need(i+1, j);  // @down
  if (j+1 < n) next = min(next, need(i, j+1));  // @right
  int hp = max(1, next - room[i][j]);  // @write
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
