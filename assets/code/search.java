static boolean survives(int[][] room, int start) {
  int m = room.length, n = room[0].length;
  int[] most = new int[n];
  most[0] = start;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      int hp = max(most[j], j > 0 ? most[j-1] : 0);
      most[j] = hp > 0 ? hp + room[i][j] : 0;
    }
  return most[n-1] > 0;
}

static int enough(int[][] room) {
  int m = room.length, n = room[0].length, hp = 1;
  for (int j = 0; j < n; j++) hp -= min(0, room[0][j]);
  for (int i = 1; i < m; i++) hp -= min(0, room[i][n-1]);
  return hp;
}

// @shown
// enough: 1 + all the demons on one route
// survives: fills the table from the start
static int minHp(int[][] room) {
  int low = 1, high = enough(room);  // @seed
  while (low < high) {  // @loop
    int mid = low + (high - low) / 2;  // @choose
    if (survives(room, mid)) high = mid;  // @enough
    else low = mid + 1;  // @short
  }
  return low;  // @answer
}
