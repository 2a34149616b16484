//! The quiz.

pub use super::going_back::question;
use super::{formula, reasoning};
use crate::dungeon::Hp;
use crate::lesson::quiz::table::Outcome;
use crate::solve::{Diagnosis, Mistake, Slip, Working};
use crate::text::{Text, names};

texts! {
    INTRODUCTION: "Your turn to fill the table. Any room marked ? is ready.\n\
                   Type its dp value, then ⟦submit⟧.",
                  "轮到你来填表了。标有 ? 的房间都可以填。\n输入它的 dp 值，再按 ⟦submit⟧。";
    TOO_LARGE: "Our dungeon is too large to fill by hand, so the quiz uses this one.",
               "刚才那座地下城太大，不适合手算，所以测验改用这一座。";
    HELP: "A room is ready once the entries below it and to its right are filled. \
           Its value is the smaller of those two, minus the room, and at least 1.",
          "下方和右方的值都填好后，这间房就可以填了：取两者中较小的，减去本房间的数，且至少为 1。";
    NOT_READY: "This room is not ready: fill the one below and the one to its right first.",
               "这间房还不能填：请先填好它下方和右方的房间。";
    HOW: "Type a number, then ⟦submit⟧.", "输入数字，再按 ⟦submit⟧。";
    AGAIN: "Take a new quiz, with other numbers", "换一套数字，再测一次";
    ON_TO_THE_QUESTIONS: "Press ⟦go-on⟧ for a few questions.", "按 ⟦go-on⟧ 回答几个问题。";
    FIRST_ANSWER_COUNTS: "Only your first answer counts.", "只有第一次的回答计分。";
    READY: "ready to fill", "可以填了";
}

/// A verdict, and the explanation that goes below it.
pub fn feedback(outcome: Outcome, working: Working) -> (Text, Text) {
    let worked = || formula(working).and(reasoning(working));
    match outcome {
        Outcome::Right => (Text::fixed("Right.", "对了。"), formula(working)),
        Outcome::Shown => (formula(working), reasoning(working)),
        Outcome::Wrong(value, Diagnosis::Slip(slip)) => (
            text!(
                "Not {value}: it looks as if you {what}.",
                "不是 {value}：你好像{what}。",
                what = names::slip(slip)
            ),
            names::remedy(Mistake::Slip(slip)),
        ),
        Outcome::Wrong(value, Diagnosis::WrongNeighbour(step)) => (
            text!(
                "Not {value}: you either took the larger need or {what}.",
                "不是 {value}：你要么取了较大的那个，要么{what}。",
                what = names::slip(Slip::OneWay(step))
            ),
            names::remedy(Mistake::Slip(Slip::OneWay(step))).and(formula(working)),
        ),
        Outcome::Wrong(value, Diagnosis::Unclear) => {
            (text!("Not {value}. Here is the working:", "不是 {value}。计算过程如下："), worked())
        }
    }
}

pub fn tally(right: usize, rooms: usize) -> Text {
    text!("Right first time: {right} of {rooms}", "一次答对：{right} / {rooms}")
}

pub fn finished(min_hp: Hp) -> Text {
    text!(
        "The table is full.\ndp[0][0] = {min_hp} is the answer.",
        "表填完了。\n答案就是 dp[0][0] = {min_hp}。"
    )
}
