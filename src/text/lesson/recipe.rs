//! The recap's two tables.

use super::transfer::name;
use crate::lesson::say::Recap;
use crate::lesson::transfer::Part;
use crate::text::Text;

pub const PROBLEMS: [Text; 3] = [
    Text::fixed("", ""),
    Text::fixed("Least HP", "最低健康点数"),
    Text::fixed("Highest total", "最大总和"),
];
pub const COSTS: [Text; 3] =
    [Text::fixed("", ""), Text::fixed("Time", "时间"), Text::fixed("Space", "空间")];

/// Each part of the recipe: its name, and what it is in each of the two [`PROBLEMS`].
pub fn parts() -> [(Recap, [Text; 3]); 5] {
    let fixed = Text::fixed;
    [
        (
            Recap::State,
            [
                name(Part::State),
                fixed("HP needed from here on", "从这里到终点所需的点数"),
                fixed("best total up to here", "从起点到这里的最大总和"),
            ],
        ),
        (
            Recap::Transition,
            [
                name(Part::Transition),
                Text::same("max(1, min(down, right) - room)"),
                Text::same("max(up, left) + room"),
            ],
        ),
        (
            Recap::Border,
            [
                name(Part::Border),
                fixed("∞, but 1 past the princess", "∞，公主右方和下方为 1"),
                fixed("-∞, but 0 before the start", "-∞，起点之前为 0"),
            ],
        ),
        (
            Recap::Order,
            [
                name(Part::Order),
                fixed("from the princess back", "从终点倒推"),
                fixed("from the start on", "从起点正推"),
            ],
        ),
        (
            Recap::Answer,
            [fixed("Answer", "返回值"), Text::same("dp[0][0]"), Text::same("best[m-1][n-1]")],
        ),
    ]
}

/// Each method, with its time and its space.
pub fn costs() -> [(Text, &'static str, &'static str); 6] {
    let fixed = Text::fixed;
    [
        (fixed("Recursion", "递归"), "O(2^(m+n))", "O(m+n)"),
        (fixed("Memo", "记忆化搜索"), "O(m·n)", "O(m·n)"),
        (fixed("Table", "填表"), "O(m·n)", "O(m·n)"),
        (fixed("One array", "滚动数组"), "O(m·n)", "O(n)"),
        (fixed("Binary search", "二分答案"), "O(m·n·log HP)", "O(n)"),
        (fixed("K swords", "K 把剑"), "O(m·n·K)", "O(m·n·K)"),
    ]
}
