// The baseline: scanf and one rolling row, as submitted to a judge. It is C++ because g++ compiles
// this loop without branches, and the same loop in Rust would be an unfairly slow rival.
// With an argument it prints the loop's best nanoseconds for each room in place of the answer.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

[[gnu::noipa]] int min_hp(const int *room, int m, int n) {
    std::vector<int> dp(n + 1, 1'000'000'000);
    dp[n - 1] = 1;
    for (int i = m - 1; i >= 0; i--)
        for (int j = n - 1; j >= 0; j--) dp[j] = std::max(1, std::min(dp[j], dp[j + 1]) - room[i * n + j]);
    return dp[0];
}

int main(int argc, char **) {
    int m = 0, n = 0;
    if (scanf("%d%d", &m, &n) < 2) return 1;
    std::vector<int> room(m * n);
    for (int k = 0; k < m * n; k++)
        if (scanf("%d", &room[k]) < 1) return 1;
    if (argc < 2) return printf("%d\n", min_hp(room.data(), m, n)) < 0;

    using Clock = std::chrono::steady_clock;
    double fastest = 1e18;
    for (int lap = 0; lap < 30; lap++) {
        Clock::time_point began = Clock::now();
        min_hp(room.data(), m, n);
        fastest = std::min(fastest, std::chrono::duration<double, std::nano>(Clock::now() - began).count());
    }
    printf("%.2f\n", fastest / (m * n));
}
