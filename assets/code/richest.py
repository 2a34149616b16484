def richest(room: list[list[int]]) -> int:
  m, n = len(room), len(room[0])
  best = [[0] * n for _ in range(m)]
  for i in range(m):  # @loop
    for j in range(n):  # @loop
      if i == 0 and j == 0: prev = 0  # @seed
      elif i == 0: prev = best[i][j-1]  # @choose
      elif j == 0: prev = best[i-1][j]  # @choose
      else: prev = max(  # @choose
        best[i-1][j], best[i][j-1])  # @choose
      best[i][j] = prev + room[i][j]  # @write
  return best[m-1][n-1]  # @answer
