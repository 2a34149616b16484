Grid = list[list]

def bordered(m: int, n: int) -> Grid:
  t = [[inf] * (n+1) for _ in range(m+1)]
  t[m][n-1] = t[m-1][n] = 1
  return t

# @shown
def nxt(t: Grid, i: int, j: int) -> int:
  return min(t[i+1][j], t[i][j+1])

# bordered: all inf, but 1 past the princess
def min_hp(room: Grid, K: int) -> int:
  m, n = len(room), len(room[0])
  dp = [bordered(m, n) for _ in range(K+1)]  # @allocate
  for k in range(K+1):  # @loop
    for i in reversed(range(m)):  # @loop
      for j in reversed(range(n)):  # @loop
        hp = nxt(dp[k], i, j) - room[i][j]  # @choose
        if k > 0 and room[i][j] < 0:  # @strike
          hp = min(hp, nxt(dp[k-1], i, j))  # @strike
        dp[k][i][j] = max(1, hp)  # @write
  return dp[K][0][0]  # @answer
