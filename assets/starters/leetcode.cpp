// Save as mine.cpp, write the function, and run:
//   dungeon judge mine.cpp
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        // Return the least HP that the knight can start with.
        return 0;
    }
};
