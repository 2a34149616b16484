def richest(room: list[list[int]]) -> int:
  m, n = len(room), len(room[0])
  best = [[0] * n for _ in range(m)]
  for i in range(m):  # @loop
    for j in range(n):  # @loop
      prev = 0 if i == j == 0 else -inf  # @seed
      if i: prev = best[i-1][j]  # @choose
      if j: prev = max(prev, best[i][j-1])  # @choose
      best[i][j] = prev + room[i][j]  # @write
  return best[m-1][n-1]  # @answer
