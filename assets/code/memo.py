def min_hp(room: list[list[int]]) -> int:
  m, n = len(room), len(room[0])
  memo = {}  # @memo
# @shown
  def need(i: int, j: int) -> int:  # @call
    if (i, j) in memo: return memo[i, j]  # @recall
    nxt = inf if i+1 < m or j+1 < n else 1  # @seed
    if i+1 < m: nxt = need(i+1, j)  # @down
    if j+1 < n: nxt = min(nxt, need(i, j+1))  # @right
    hp = max(1, nxt - room[i][j])  # @write
    memo[i, j] = hp  # @remember
    return hp  # @answer
# @hidden
  return need(0, 0)
