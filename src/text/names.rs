//! What things are called, everywhere.

use super::Text;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Hp, Position, Size, Step};
use crate::game::score::MOST_STARS;
use crate::generate::Difficulty;
use crate::solve::{INFINITY, Mistake, Shortcut, Slip};

texts! {
    GAME: "Dungeon", "地下城";
    BEST_ROUTE: "best route", "最优路线";
    YOUR_ROUTE: "your route", "你的路线";
    EQUALLY_GOOD: "on another best route", "在另一条最优路线上";
    PENCIL: "route you drew", "你画的路线";
    RUNNING_TOTAL: "running total", "累计值";
    NEEDED_THIS_WAY: "least HP to enter, on this route", "走这条路线，进入所需的点数";
    YOUR_NOTES: "your note", "你的笔记";
    SLAIN: "demon slain", "斩杀的恶魔";
    TO_SLAY: "best one to slay", "最该斩的恶魔";
    DIES_HERE: "he dies here", "在此倒下";
    WOULD_DIE: "would die here", "会在此倒下";
    MINIMUM: "Minimum HP: ", "最低健康点数：";
    KING: "the demon king", "魔王";
    TORN_OUT: "tile missing", "缺一块碎片";
    NEEDED: "least HP to enter", "进入所需的最低点数";
}

/// A room's number with its sign, which tells harm from healing without colour.
pub fn signed(room: Hp) -> String {
    if room == 0 { "0".into() } else { format!("{room:+}") }
}

pub fn entry(need: Hp) -> String {
    if need == INFINITY { "∞".into() } else { need.to_string() }
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.rows, size.cols)
}

pub fn stars(won: u8) -> String {
    (0..MOST_STARS).map(|star| if star < won { '★' } else { '☆' }).collect()
}

pub fn first_sight_mark(stars: u8) -> &'static str {
    if stars == MOST_STARS { "◆" } else { "◇" }
}

pub fn first_sight(won: u8) -> Text {
    let mark = first_sight_mark(won);
    if won == MOST_STARS {
        text!("{mark} Perfect on the first try", "{mark} 第一次就完美过关")
    } else {
        text!("{mark} Won on the first try", "{mark} 第一次就过关")
    }
}

pub fn minimum(min_hp: Hp) -> Text {
    Text::joined([MINIMUM, Text::same(min_hp)], &Text::default())
}

pub fn lower_number(meaning: Text) -> Text {
    text!("Bottom number: {meaning}", "下面的数：{meaning}", meaning = meaning)
}

/// From 0, so that a room has one name in the game, the lesson, its code and the JSON.
pub fn place(Position { row, col }: Position) -> Text {
    text!("row {row}, column {col}", "第 {row} 行第 {col} 列")
}

pub fn direction(step: Step) -> Text {
    match step {
        Step::Right => Text::fixed("right", "向右"),
        Step::Down => Text::fixed("down", "向下"),
    }
}

/// Where the room is that a step leads to.
pub fn side(step: Step) -> Text {
    match step {
        Step::Right => Text::fixed("to the right", "右方"),
        Step::Down => Text::fixed("below", "下方"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> Text {
    let zh = match difficulty {
        Difficulty::Easy => "简单",
        Difficulty::Normal => "普通",
        Difficulty::Hard => "困难",
        Difficulty::Expert => "专家",
        Difficulty::Master => "大师",
        Difficulty::Random => "随机",
    };
    Text::fixed(difficulty.name(), zh)
}

pub fn shortcut(shortcut: Shortcut) -> Text {
    match shortcut {
        Shortcut::Greedy => Text::fixed("greedy", "贪心"),
        Shortcut::Richest => Text::fixed("richest route", "总和最大路线"),
        Shortcut::Forward => Text::fixed("forward DP", "从起点正推"),
    }
}

/// What someone making this slip did.
pub fn slip(slip: Slip) -> Text {
    match slip {
        Slip::LargerNeighbour => Text::fixed(
            "took the larger need of the two next rooms",
            "取了下方和右方中较大的所需点数",
        ),
        Slip::AddedRoom => Text::fixed(
            "added the room's number instead of subtracting it",
            "把房间的数加上了，其实该减",
        ),
        Slip::NoClamp => Text::fixed("forgot max(1, …)", "漏了 max(1, …)"),
        Slip::ClampToZero => Text::fixed("used max(0, …)", "写成了 max(0, …)"),
        Slip::ZeroBorder => Text::fixed("took the border as 0", "把辅助结点当成了 0"),
        Slip::OnesBorder => Text::fixed("took the whole border as 1", "把辅助结点全当成了 1"),
        Slip::OneWay(Step::Down) => Text::fixed("looked only down", "只看了下方"),
        Slip::OneWay(Step::Right) => Text::fixed("looked only right", "只看了右方"),
    }
}

pub fn mistake(mistake: Mistake) -> Text {
    match mistake {
        Mistake::Shortcut(Shortcut::Greedy) => Text::fixed("took the greedy route", "用了贪心"),
        Mistake::Shortcut(Shortcut::Richest) => {
            Text::fixed("took the richest route", "走了总和最大路线")
        }
        Mistake::Shortcut(Shortcut::Forward) => Text::fixed("used forward DP", "用了从起点正推"),
        Mistake::Slip(made) => slip(made),
    }
}

/// Why a mistake is one, and what is right.
pub fn remedy(mistake: Mistake) -> Text {
    let (en, zh) = match mistake {
        Mistake::Shortcut(Shortcut::Greedy) => {
            ("The better next room can lead to a worse route.", "下一间更好，后面的路却可能更糟。")
        }
        Mistake::Shortcut(Shortcut::Richest) => (
            "What a route needs depends on how low his HP falls on the way, not on its total.",
            "一条路线需要多少点，取决于途中跌得多低，而不是总和。",
        ),
        Mistake::Shortcut(Shortcut::Forward) => (
            "The cheapest way into a room may bring too little HP for what follows.",
            "到目前为止最省的走法，剩下的点数可能不够应付后面的路。",
        ),
        Mistake::Slip(Slip::LargerNeighbour) => (
            "He chooses his way, so the smaller need counts.",
            "走哪边由他决定，所以应取较小的那个。",
        ),
        Mistake::Slip(Slip::AddedRoom) => (
            "Going backwards undoes the room, so subtract it.",
            "倒着推是撤销这间房的效果，所以要减。",
        ),
        Mistake::Slip(Slip::NoClamp) => (
            "Every room needs at least 1, or later potions pay for earlier demons.",
            "每间房都至少需要 1 点，否则后面的药水会被拿去抵前面的恶魔。",
        ),
        Mistake::Slip(Slip::ClampToZero) => {
            ("At 0 he is dead, so a need is at least 1.", "0 点就倒下了，所以所需点数至少是 1。")
        }
        Mistake::Slip(Slip::ZeroBorder) => (
            "Walls count as ∞, and he must leave the last room with 1.",
            "墙外应当是 ∞，而离开最后一间时要剩 1 点。",
        ),
        Mistake::Slip(Slip::OnesBorder) => (
            "Only the two cells next to the princess are 1. Other walls are ∞, or he walks out early.",
            "只有紧挨公主的两格是 1，其余墙外都是 ∞，否则他会提前穿墙而出。",
        ),
        Mistake::Slip(Slip::OneWay(_)) => {
            ("Compare down and right, and take the smaller.", "要比较下方和右方，取较小的那个。")
        }
    };
    Text::fixed(en, zh)
}

pub fn builtin(builtin: Builtin) -> Text {
    match builtin {
        Builtin::Leetcode => Text::fixed("the example", "题目示例"),
        Builtin::Shortcuts => Text::fixed("fools greedy", "骗过贪心"),
        Builtin::Forward => Text::fixed("fools forward DP", "骗过从起点正推"),
        Builtin::Ties => Text::fixed("two best routes", "两条最优路线"),
        Builtin::Armoury => Text::fixed("for a sword", "适合用剑"),
        Builtin::Catacombs => Text::fixed("a large one", "大型地下城"),
    }
}
