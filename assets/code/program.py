from math import inf

LISTING
room = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]
print(CALL)
