//! The recap's two tables.

use crate::dungeon::Hp;
use crate::lesson::say::Recap;
use crate::text::{Ink, Text};

pub type Cells = Vec<Vec<(Text, Ink)>>;

/// What has not been asked yet is left open.
pub fn parts(as_far_as: Recap, min_hp: Hp, richest: Hp) -> Cells {
    let fixed = Text::fixed;
    let rows = [
        (
            Recap::State,
            fixed("State", "状态表示"),
            fixed("HP needed from here on", "从这里到终点所需的点数"),
            fixed("best total up to here", "从起点到这里的最大总和"),
        ),
        (
            Recap::Transition,
            fixed("Transition", "状态转移"),
            Text::same("max(1, min(down, right) - room)"),
            Text::same("max(up, left) + room"),
        ),
        (
            Recap::Border,
            fixed("Border", "初始化"),
            fixed("∞, but 1 past the princess", "∞，公主之后为 1"),
            fixed("-∞, but 0 before the start", "-∞，起点之前为 0"),
        ),
        (
            Recap::Order,
            fixed("Order", "填表顺序"),
            fixed("from the princess back", "从公主往回"),
            fixed("from the start on", "从起点往后"),
        ),
        (
            Recap::Answer,
            fixed("Answer", "返回值"),
            Text::same(format!("dp[0][0] = {min_hp}")),
            Text::same(format!("best[m-1][n-1] = {richest}")),
        ),
    ];
    let mut cells = vec![heading([
        Text::default(),
        fixed("Least HP", "最低健康点数"),
        fixed("Richest route", "总和最大的路线"),
    ])];
    for (part, name, ours, theirs) in rows {
        let ink = if part == as_far_as { Ink::Best } else { Ink::Plain };
        let cell = |text: Text| {
            if part <= as_far_as { (text, ink) } else { (text.blanked("?"), Ink::Dim) }
        };
        cells.push(vec![(name, Ink::Strong), cell(ours), cell(theirs)]);
    }
    cells
}

pub fn costs() -> Cells {
    let fixed = Text::fixed;
    let rows = [
        (fixed("Recursion", "递归"), "O(2^(m+n))", "O(m+n)"),
        (fixed("Memo", "记忆化搜索"), "O(m·n)", "O(m·n)"),
        (fixed("Table", "填表"), "O(m·n)", "O(m·n)"),
        (fixed("One array", "滚动数组"), "O(m·n)", "O(n)"),
        (fixed("Binary search", "二分答案"), "O(m·n·log HP)", "O(n)"),
        (fixed("K swords", "K 把剑"), "O(m·n·K)", "O(m·n·K)"),
    ];
    let mut cells = vec![heading([Text::default(), fixed("Time", "时间"), fixed("Space", "空间")])];
    for (name, time, space) in rows {
        cells.push(vec![
            (name, Ink::Strong),
            (Text::same(time), Ink::Plain),
            (Text::same(space), Ink::Plain),
        ]);
    }
    cells
}

pub fn heading<const N: usize>(names: [Text; N]) -> Vec<(Text, Ink)> {
    names.map(|name| (name, Ink::Dim)).into()
}
