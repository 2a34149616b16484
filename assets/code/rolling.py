def min_hp(room: list[list[int]]) -> int:
  m, n = len(room), len(room[0])
  dp = [inf] * (n+1)  # @allocate
  dp[n-1] = 1  # @seed
  for i in reversed(range(m)):  # @loop
    for j in reversed(range(n)):  # @loop
      nxt = min(dp[j], dp[j+1])  # @choose
      dp[j] = max(1, nxt - room[i][j])  # @write
  return dp[0]  # @answer
