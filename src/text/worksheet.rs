//! Homework and its key.

use std::path::Path;

use super::{Text, harmless, names, plural};
use crate::dungeon::{Hp, Position, Route};
use crate::lesson::rubric::{MOST_LOST_FOR_ONE_RULE, Part};
use crate::solve::{Mistake, Shortcut};

texts! {
    TITLE: "The dungeon game", "地下城游戏";
    KEY_TITLE: "The dungeon game: answer key", "地下城游戏：参考答案";
    NAME: "Name: ", "姓名：";
    RULES: "A knight starts in the top-left room and must reach the princess in the bottom-right \
            one, moving only right or down. Entering a room adds its number to his HP, \
            the first and last rooms included. He starts with at least 1 HP, \
            and dies the moment it is 0 or less.",
           "骑士从左上角的房间出发，每次只能向右或向下，要走到右下角的公主那里。每进入一间房，\
            健康点数就加上房里的数，第一间和最后一间也算。出发时至少有 1 点，\
            一旦降到 0 或以下就会倒下。";
    DUNGEON: "The dungeon", "地下城";
    TABLE: "HP needed before entering each room", "进入每间房之前所需的健康点数";
    TABLE_QUESTION: "Fill in the table, starting from the princess.", "从公主那间房开始，填写表格。";
    TABLE_ANSWER: "The table is in the figure.", "表格见图。";
    MINIMUM_QUESTION: "What is the least HP he can start with?", "骑士所需的最低初始健康点数是多少？";
    RUBRIC: "How to mark", "评分标准";
    ROUTE_QUESTION: "Which route survives on that HP? Write R for right and D for down.",
                    "带着这些点数，走哪条路线能够生还？向右写 R，向下写 D。";
    TIED_ROUTE_QUESTION: "Several routes survive on that HP. \
                          Which one always steps to the neighbour that needs less, \
                          and right on a tie? Write R for right and D for down.",
                         "带着这些点数，有几条路线都能生还。若每一步都走向所需点数较少的邻居，\
                          相等时向右，会走出哪一条？向右写 R，向下写 D。";
    TIGHTEST_QUESTION: "In which room is he weakest on that route? If several tie, name the first. \
                        Why would one HP less fail?",
                       "走这条路线时，他在哪间房最虚弱？若有并列，写最先到达的那间。\
                        为什么少 1 点就不行？";
    WRONG_ANSWERS: "What a wrong minimum may mean", "错误答案的可能原因";
    OR: ", or ", "，或";
    ZERO_IS_ALIVE: "let him live on 0 HP", "以为 0 点还能活";
    START: "K", "骑";
    END: "P", "公";
    STEPS_ARE_SVG: "a step of the lesson can be drawn only as SVG", "课程中的某一步只能导出为 SVG";
}

pub fn sheet(number: usize) -> Text {
    text!("Sheet {number}", "第 {number} 份")
}

pub fn id(id: &str) -> Text {
    text!("ID {id}", "学号 {id}")
}

pub fn points(part: &Part) -> Text {
    let points = part.points();
    text!("({points} points)", "（{points} 分）")
}

pub fn rubric(part: &Part) -> Text {
    match part {
        Part::Table => text!(
            "Take off 1 for each entry that does not follow from the student's own two neighbours, \
             and nothing for what follows rightly from it. One wrong rule, used throughout, \
             costs at most {MOST_LOST_FOR_ONE_RULE}.",
            "某一格若不能由学生自己填的两个邻格推出，扣 1 分；由错格正确推出的格不再扣分。\
             通篇用了同一条错误规则的，最多扣 {MOST_LOST_FOR_ONE_RULE} 分。"
        ),
        Part::Hp => Text::fixed("All for the right number.", "数字正确即得满分。"),
        Part::Route => Text::fixed(
            "All for any route that needs only the minimum.",
            "任何一条只需最低点数的路线都得满分。",
        ),
        Part::Reason => {
            Text::fixed("Half for the answer, and half for the reason.", "答案和理由各占一半。")
        }
    }
}

pub fn route(route: &Route) -> Text {
    text!("Best route: {route}", "最优路线：{route}")
}

/// The route is given, since the lesson does not teach how to carry out a wrong idea by hand.
pub fn shortcut_question(shortcut: Shortcut, route: &Route) -> Text {
    let idea = match shortcut {
        Shortcut::Greedy => Text::fixed(
            "Greedy always steps into the higher of the two next rooms.",
            "贪心法每一步都走进数值较大的那间房。",
        ),
        Shortcut::Richest => Text::fixed(
            "The richest route is one whose rooms have the highest total.",
            "总和最大路线是沿途各房间之和最大的路线。",
        ),
        Shortcut::Forward => Text::fixed(
            "Forward DP keeps, in each room, only the way in that has needed least HP so far.",
            "正向递推在每间房只保留到目前为止所需点数最少的走法。",
        ),
    };
    text!(
        "{idea} Here that gives {route}. How much HP does this route need, \
         and why can the idea miss the minimum?",
        "{idea}在这里得到的是 {route}。这条路线需要多少点？这种想法为什么可能得不到最低值？",
        idea = idea
    )
}

pub fn shortcut_answer(shortcut: Shortcut, cost: Hp) -> Text {
    text!(
        "That route needs {cost}. {why}",
        "这条路线需要 {cost} 点。{why}",
        why = names::remedy(Mistake::Shortcut(shortcut)),
    )
}

pub fn tightest_answer(min_hp: Hp, tightest: Position) -> Text {
    let less = min_hp - 1;
    let why = if less == 0 {
        Text::fixed("He must start alive, so 0 is not enough.", "出发时必须活着，所以 0 点不够。")
    } else {
        text!(
            "There even the best route falls to 1 HP, so {less} is not enough.",
            "最优路线在那里也只剩 1 点，所以 {less} 点不够。"
        )
    };
    text!(
        "He is weakest at {place}. {why}",
        "他在{place}最虚弱。{why}",
        place = names::place(tightest),
        why = why
    )
}

pub fn written(count: usize, folder: &Path) -> Text {
    let s = plural(count);
    let folder = harmless(folder.display());
    text!(
        "Wrote {count} sheet{s} to sheets.html, with key.html and key.csv, in {folder}",
        "已在 {folder} 中写入 sheets.html（{count} 份）、key.html 和 key.csv"
    )
}

pub fn seed(seed: u64) -> Text {
    text!(
        "seed {seed}; pass --seed {seed} to get the same again",
        "种子为 {seed}；加上 --seed {seed} 可以得到相同的结果"
    )
}

pub fn exists(path: &Path) -> Text {
    let path = harmless(path.display());
    text!(
        "{path} already exists; use --force to replace it",
        "{path} 已经存在；如需覆盖，请加 --force"
    )
}

pub fn too_many(most: usize) -> Text {
    text!("a set can have at most {most} sheets", "一套最多 {most} 份")
}

pub fn too_large(side: usize) -> Text {
    text!("at most {side}x{side} rooms fit", "最多只能容纳 {side}x{side} 间房")
}

pub fn too_much_for_a_file(rooms: usize) -> Text {
    text!(
        "--out takes at most {rooms} rooms in all; leave it out to print them",
        "--out 最多只能写入 {rooms} 间房；去掉它即可直接输出"
    )
}

pub fn too_few_dungeons(count: usize) -> Text {
    text!(
        "there are not {count} different dungeons of this size",
        "这种大小的地下城凑不出 {count} 座不同的"
    )
}

/// A title that keeps Markdown tables apart when they are read back.
pub fn numbered_dungeon(number: usize) -> Text {
    text!("\nDungeon {number}:\n", "\n地下城 {number}：\n")
}
