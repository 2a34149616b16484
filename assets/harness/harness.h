// What comes before a C++ solution: the library, and a loop that calls a function on each case.
#include <bits/stdc++.h>
using namespace std;

// All of this comes first, out of reach of the solution's macros.
namespace harness {
using Rooms = vector<vector<int>>;
const int MILLISECONDS_OF_PATIENCE = 60000;

Rooms await_case(int number) {
    string path = "talk-" + to_string(number) + ".in";
    ifstream file(path);
    for (int waited = 0; !file; waited++) {
        if (waited > MILLISECONDS_OF_PATIENCE) exit(0);
        this_thread::sleep_for(chrono::milliseconds(1));
        file.open(path);
    }
    size_t rows = 0, cols = 0;
    file >> rows >> cols;
    Rooms rooms(rows, vector<int>(cols));
    for (auto& row : rooms)
        for (int& room : row) file >> room;
    return rooms;
}

void reply(int number, const string& answer) {
    cout.flush();
    fflush(stdout);
    ofstream("talk-" + to_string(number) + ".out") << answer + "\n";
}

[[noreturn]] void serve(long long (*solve)(Rooms&)) {
    // So that what it printed before a crash is not lost.
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    reply(0, "ready");
    for (int number = 1;; number++) {
        Rooms rooms = await_case(number);
        reply(number, to_string(solve(rooms)));
    }
}
}  // namespace harness
