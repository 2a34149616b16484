def min_hp(room: list[list[int]]) -> int:
  m, n = len(room), len(room[0])
  dp = [[inf] * (n+1) for _ in range(m+1)]  # @allocate
  dp[m][n-1] = dp[m-1][n] = 1  # @seed
  for i in reversed(range(m)):  # @loop
    for j in reversed(range(n)):  # @loop
      nxt = min(dp[i+1][j], dp[i][j+1])  # @choose
      dp[i][j] = max(1, nxt - room[i][j])  # @write
  return dp[0][0]  # @answer
