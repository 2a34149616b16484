// Save as mine.cpp, write minHp, and run:
//   g++ -O2 -o mine mine.cpp
//   dungeon judge -- ./mine
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

int minHp(vector<vector<int>>& room) {
    // Return the least HP that the knight can start with.
    return 0;
}

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<vector<int>> room(rows, vector<int>(cols));
    for (auto& row : room)
        for (int& value : row) cin >> value;
    cout << minHp(room) << "\n";
}
