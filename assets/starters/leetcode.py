# Save as mine.py, write the function, and run:
#   dungeon judge mine.py
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        # Return the least HP that the knight can start with.
        return 0
