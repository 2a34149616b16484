def min_hp(room: list[list[int]]) -> int:
  m, n = len(room), len(room[0])
  memo = {}  # @memo
# @shown
  def need(i: int, j: int) -> int:  # @call
    if (i, j) in memo: return memo[i, j]  # @recall
    if i == m-1 and j == n-1: nxt = 1  # @seed
    elif i == m-1: nxt = need(i, j+1)  # @right
    elif j == n-1: nxt = need(i+1, j)  # @down
    else: nxt = min(need(i+1,j), need(i,j+1))  # @choose
    hp = max(1, nxt - room[i][j])  # @write
    memo[i, j] = hp  # @remember
    return hp  # @answer
# @hidden
  return need(0, 0)
