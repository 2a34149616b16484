# Save as mine.py, write min_hp, and run:
#   dungeon judge -- python3 mine.py
from __future__ import annotations

import sys
from math import inf


def min_hp(room: list[list[int]]) -> int:
    # Return the least HP that the knight can start with.
    return 0


rows, cols, *rooms = map(int, sys.stdin.read().split())
print(min_hp([rooms[i * cols:(i + 1) * cols] for i in range(rows)]))
