// Save as Solution.java, write the function, and run:
//   dungeon judge Solution.java
class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        // Return the least HP that the knight can start with.
        return 0;
    }
}
