#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>
using namespace std;

LISTING
int main() {
  vector<vector<int>> room = {{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}};
  cout << CALL << endl;
}
