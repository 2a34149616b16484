def survives(room: list[list[int]], hp: int) -> bool:
  most = [hp] + [0] * (len(room[0]) - 1)
  for row in room:
    for j, value in enumerate(row):
      hp = max(most[j], most[j-1] if j else 0)
      most[j] = hp + value if hp > 0 else 0
  return most[-1] > 0

def enough(room: list[list[int]]) -> int:
  edge = room[0] + [row[-1] for row in room[1:]]
  return 1 - sum(min(0, value) for value in edge)

# @shown
# enough: 1 + all the demons on one route
# survives: fills the table from the start
def min_hp(room: list[list[int]]) -> int:
  low, high = 1, enough(room)  # @seed
  while low < high:  # @loop
    mid = (low + high) // 2  # @choose
    if survives(room, mid): high = mid  # @enough
    else: low = mid + 1  # @short
  return low  # @answer
