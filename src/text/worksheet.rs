//! What is printed on the homework and its key.

use super::{Text, names};
use crate::dungeon::{Hp, Route};
use crate::homework::rubric::{Part, Points};
use crate::homework::what_if::{Reason, WhatIf};

texts! {
    TITLE: "The dungeon game", "地下城游戏";
    KEY_TITLE: "The dungeon game: answer key", "地下城游戏：参考答案";
    NAME: "Name", "姓名";
    DUE: "Due", "截止时间";
    RULES: "A knight starts in the top-left room (♞) and must reach the princess in the \
            bottom-right room (♛), moving only right or down. Entering a room adds its number to \
            his health points (HP), the first and last rooms included. He starts with at least \
            1 HP, and dies the moment his HP is 0 or less.",
           "骑士从左上角的房间（♞）出发，每次只能向右或向下，要走到右下角公主所在的房间（♛）。\
            每进入一间房，健康点数就加上房里的数，第一间和最后一间也算。出发时至少有 1 点，\
            一旦降到 0 或以下就会倒下。";
    DUNGEON: "The dungeon", "地下城";
    TABLE: "HP needed before entering each room", "进入每间房之前所需的健康点数";
    YOUR_TABLE: "Your table", "你的表格";
    TABLE_QUESTION: "Fill in the table, starting from the princess. In each room, write the least \
                     HP that he needs just before entering it, if he is to reach her alive.",
                    "从公主那间房开始填写表格。每一格写：要活着救出公主，进入这间房之前至少需要多少点。";
    TABLE_ANSWER: "The table is in the figure.", "表格见图。";
    MINIMUM_QUESTION: "What is the least HP that he can start with?",
                      "骑士所需的最低初始健康点数是多少？";
    ROUTE_QUESTION: "Give a route that he survives with that HP. Write R for right and D for down.",
                    "写出一条带着这些点数就能走完的路线。向右写 R，向下写 D。";
    HAND_IN_WITH_NAME: "Type your answers where your teacher asks, with your name.",
                       "请把答案输入到老师指定的地方，并写上姓名。";
    EXAMPLES: "These examples show how to type each answer. They are for another dungeon, of 2 rows and 3 columns.",
              "下面以另一座 2 行 3 列的地下城为例，说明书写格式。";
    FORM: "Questions for your form", "问卷里的题目";
    FORM_ADVICE: "Paste each question into the form that collects the answers. Where there is a pattern, \
                  give it to the form as the regular expression that the answer must match. Then no \
                  answer is held for the way that it was typed.",
                 "把下面的题目粘贴到收集答案的问卷里。右边有正则表达式的，请设为这道题的格式校验；\
                  这样就不会有答案因为写法问题而留待复核。";
    ASK_NAME: "Name", "姓名";
    ASK_ID: "Student ID", "学号";
    ASK_NUMBER: "Sheet number", "作业编号";
    RUBRIC: "How to mark", "评分标准";
    KEY_LEGEND: "In each figure, a room's lower number is the least HP he needs before entering it. \
                 The line is a best route.",
                "图中每间房下面的数，是进入这间房之前至少需要的点数。粗线是一条最优路线。";
    WRONG_ANSWERS: "What a wrong minimum may mean", "错误答案的可能原因";
    OR: ", or ", "，或";
    ZERO_IS_ALIVE: "let him live on 0 HP", "以为 0 点还能活";
}

pub fn sheet(number: usize) -> Text {
    text!("Sheet {number}", "第 {number} 份")
}

pub fn id(id: &str) -> Text {
    text!("ID {id}", "学号 {id}")
}

pub fn hand_in_with_id(id: &str) -> Text {
    text!(
        "Type your answers where your teacher asks, with your name and your ID, {id}.",
        "请把答案输入到老师指定的地方，并写上姓名和学号 {id}。"
    )
}

pub fn hand_in_with_number(number: usize) -> Text {
    text!(
        "Type your answers where your teacher asks, with your name and your sheet number, {number}.",
        "请把答案输入到老师指定的地方，并写上姓名和作业编号 {number}。"
    )
}

pub fn how_to_type(part: Part) -> Text {
    match part {
        Part::Table => Text::fixed("1. The table, top row first", "1. 表格，从最上面一行写起"),
        Part::Hp => Text::fixed("2. The least HP", "2. 最低点数"),
        Part::Route => Text::fixed("3. The route", "3. 路线"),
        Part::Reason => Text::fixed("4. A number and a reason", "4. 一个整数和理由"),
    }
}

/// `dungeon mark` knows a column by the words in these.
pub fn form_question(part: Part) -> Text {
    match part {
        Part::Table => Text::fixed(
            "1. Your table, top row first, with spaces between the numbers",
            "1. 你的表格（从最上面一行写起，数与数之间用空格隔开）",
        ),
        Part::Hp => Text::fixed("2. The least HP", "2. 最低点数"),
        Part::Route => Text::fixed(
            "3. Your route, in the letters R and D",
            "3. 你的路线（用字母 R 和 D 表示）",
        ),
        Part::Reason => Text::fixed("4. Your number and your reason", "4. 简答题的答案和理由"),
    }
}

pub fn example(part: Part) -> Text {
    match part {
        Part::Table => Text::same("6 4 7\n9 5 3"),
        Part::Hp => Text::same(6),
        Part::Route => Text::same("RDR"),
        Part::Reason => Text::fixed("It would be 4, because…", "会变成 4，因为……"),
    }
}

pub fn points(points: Points) -> Text {
    let s = if points == Points::whole(1) { "" } else { "s" };
    text!("({points} point{s})", "（{points} 分）")
}

pub fn rubric(part: Part) -> Text {
    match part {
        Part::Table => Text::fixed(
            "Take off a quarter for each wrong entry, unless it follows rightly from the student's \
             own entries below it and to its right. Unless a file of points says otherwise, a slip in \
             the formula costs a quarter in all, and a wrong idea, such as filling from the start, \
             three quarters.",
            "每错一格扣四分之一；但若这一格是由学生自己填的下方和右方两格正确推出的，则不扣。\
             除非分值文件另有规定，通篇把方程写错一处的共扣四分之一；思路错误（如从起点正推）的扣四分之三。",
        ),
        Part::Hp => Text::fixed(
            "Full points for the right number, or for the top-left entry of the student's own table, if \
             most of that table follows one rule, even a wrong one.",
            "数字正确得满分。若学生的表格大部分是按同一条规则算出的，与自己表格左上角一致也得满分。",
        ),
        Part::Route => Text::fixed(
            "Full points for any route that needs only the minimum, or that always steps to the smaller \
             entry of such a table.",
            "任何一条只需最低点数的路线都得满分；每一步都走向上述表格中较小一格的路线也得满分。",
        ),
        Part::Reason => Text::fixed(
            "Half for the number, and half for the reason. `dungeon mark` puts each answer beside \
             the right one in its file of reviews, where you type the points.",
            "数字和理由各占一半。`dungeon mark` 会在复核文件里把每个答案与参考答案并排列出，请在那里填写得分。",
        ),
    }
}

pub fn route(route: &Route) -> Text {
    text!("Best route: {route}", "最优路线：{route}")
}

pub fn what_if_question(what_if: &WhatIf) -> Text {
    let old = names::signed(what_if.old_room);
    let new = names::signed(what_if.new_room);
    text!(
        "Suppose that the room in {place} held {new} in place of {old}. What is the least HP that \
         he could start with then? Explain why it changes, or why it does not.",
        "假如{place}的房间不是 {old} 而是 {new}，最低初始健康点数会是多少？请解释它为什么会变，或为什么不变。",
        place = names::place(what_if.at)
    )
}

pub fn what_if_answer(what_if: &WhatIf, old: Hp) -> Text {
    let new = what_if.new_min_hp;
    let why = match &what_if.reason {
        Reason::InTime { weakest } => text!(
            "It falls to {new}. The room is on the best route, so he has the extra HP by the time \
             he leaves {weakest}, where he was down to 1 HP.",
            "降为 {new}。这间房在最优路线上；他原先走过{weakest}时只剩 1 点，而到那时多出的点数已经到手。",
            weakest = names::place(*weakest)
        ),
        Reason::TooLate { weakest } => text!(
            "It stays {old}. The room is on the best route, but he is down to 1 HP in {weakest} \
             before he reaches it, so the extra HP comes too late.",
            "仍是 {old}。这间房虽在最优路线上，但他在此之前走过{weakest}时就只剩 1 点，多出的点数来得太晚。",
            weakest = names::place(*weakest)
        ),
        Reason::NewRoute { route, old_cost } => text!(
            "It falls to {new}, by another route. {route} passes through the room; \
             it needed {old_cost} HP, and would now need {new}.",
            "降为 {new}，最优路线也变了。{route} 经过这间房，原先需要 {old_cost} 点，现在只需 {new} 点。"
        ),
        Reason::StillWorse { cost } => text!(
            "It stays {old}. The room is not on the best route, \
             and every route through it would still need at least {cost} HP.",
            "仍是 {old}。这间房不在最优路线上，而经过它的路线仍然至少需要 {cost} 点。"
        ),
        Reason::NoLower => {
            Text::fixed("It stays 1, because he must start alive.", "仍是 1，因为出发时必须活着。")
        }
    };
    let new_room = names::signed(what_if.new_room);
    text!(
        "With {new_room} in {place}: {why}",
        "{place}改为 {new_room} 后：{why}",
        place = names::place(what_if.at),
        why = why
    )
}
