//! The lesson's words. A step has at most three lines, each short enough for 80 columns.

pub mod asides;
mod calling;
mod demo;
mod going_back;
mod going_forward;
pub mod handout;
mod method;
pub mod proof;
pub mod questions;
pub mod quiz;
pub mod recipe;
pub mod transfer;

use super::tint::tinted;
use super::{Ink, Text, names};
use crate::dungeon::{Hp, Position, Step};
use crate::lesson::count::Count;
use crate::lesson::news::News;
use crate::lesson::say::{Say, Transfer};
use crate::lesson::{Chapter, Course};
use crate::solve::{Sources, Working};

texts! {
    TOO_LARGE_TO_TEACH: "That dungeon has over 250,000 rooms, so the lesson uses the example.",
                        "那座地下城超过 250,000 间房，所以课程改用示例。";
    HELP: "Press ⟦next-step⟧ to follow the lecture, so a clicker is enough. It shows a pattern in a few \
           rooms and then does the rest at once. To see every room, press ⟦one-step⟧. Rooms are \
           (row, column), counted from 0 as in code.",
          "按 ⟦next-step⟧ 就能讲完整节课，有一支翻页笔即可：先演示几间房，其余的一次做完。\
           想一间一间地看，就按 ⟦one-step⟧。房间用（行, 列）表示，和代码一样从 0 数起。";
    LEAVE: "Leave the lesson?", "要离开课程吗？";
    STAY: "Stay at this step", "留在这一步";
    GO: "Leave", "离开";
    NOTES_TITLE: "Dynamic programming in a dungeon", "地下城里的动态规划";
    NOTES_INTRODUCTION: "Rooms are (row, column) from 0, as in code. The dungeon has m rows and n columns. \
                         Arrows lead to the entry in question from those that it is computed from. The bold one wins. \
                         Each listing is a whole program, which you can paste into a file and run.",
        "房间用（行, 列）表示，和代码一样从 0 数起。地下城有 m 行 n 列。\
         箭头从所依赖的数指向正在求的数，粗的那个胜出。\
         每段代码都是完整的程序，贴进文件就能运行。";
    POINT_LOST: "That change is not kept, because this step needs the dungeon as it was.",
                "这次修改没有保留，因为这一步要用原来的地下城才讲得通。";
    CHANGE_A_ROOM: "Move to a room and type a new number. Δ marks whatever changes.\n\
                    Press ⟦done⟧ to go on with it, or ⟦cancel⟧ to leave it as it was.",
                   "移到某间房，输入新的数。发生变化的地方会标上 Δ。\n按 ⟦done⟧ 保留修改，按 ⟦cancel⟧ 放弃修改。";
    CHANGED: "room or entry changed", "房间或表项有变";
}

pub fn chapter(chapter: Chapter, course: &Course) -> Text {
    let name = match chapter {
        Chapter::Demo => Text::fixed("Why the table runs backwards", "这张表为什么要倒着填"),
        Chapter::Rules => Text::fixed("The rules", "规则"),
        Chapter::Shortcuts => Text::fixed("Shortcuts that fail", "行不通的捷径"),
        Chapter::Contrast => Text::fixed("An easier problem", "对比：最大路径和"),
        Chapter::Forward => Text::fixed("Filling from the start", "状态表示：从起点填起"),
        Chapter::Recurrence => Text::fixed("The recurrence", "状态转移方程"),
        Chapter::Recursion => Text::fixed("Recursion", "递归"),
        Chapter::Memo => Text::fixed("The memo", "记忆化搜索"),
        Chapter::Border => Text::fixed("The border", "初始化与辅助结点"),
        Chapter::Fill => Text::fixed("Filling the table", "填表顺序"),
        Chapter::Proof => Text::fixed("Why it is right", "正确性证明"),
        Chapter::Route => Text::fixed("Finding the route", "还原路线"),
        Chapter::Rolling => Text::fixed("One array is enough", "滚动数组"),
        Chapter::Search => Text::fixed("Forwards, by binary search", "二分答案"),
        Chapter::Sword => Text::fixed("Finding a state", "给状态加一维"),
        Chapter::Recap => Text::fixed("The recipe", "总结"),
        Chapter::Transfer => Text::fixed("Another problem", "举一反三"),
        Chapter::Quiz => Text::fixed("Quiz", "小测验"),
    };
    let Some(number) = course.index_of(chapter).map(|index| index + 1) else { return name };
    text!("{number}. {name}", "{number}. {name}", name = name)
}

pub fn no_such_step(chapter: Chapter, steps: usize) -> Text {
    let name = chapter.name();
    text!(
        "on this dungeon, the chapter {name} has steps 1 to {steps}",
        "在这座地下城上，{name} 一章只有第 1 到第 {steps} 步"
    )
}

pub fn news(news: News) -> Text {
    match news {
        News::NewDungeon => Text::fixed("This is a new dungeon.", "换了一座地下城。"),
        News::FirstDungeonAgain => {
            Text::fixed("This is our first dungeon again.", "回到最初那座地下城。")
        }
        News::ForwardDungeonAgain => Text::fixed(
            "This is the dungeon in which filling from the start failed.",
            "回到让正推出错的那座地下城。",
        ),
    }
}

/// The same as [`words`], without telling the reader what to press.
pub fn on_paper(say: Say) -> Text {
    match say {
        Say::Transfer(Transfer::Asks(kind, part)) => transfer::question(kind, part),
        Say::Transfer(Transfer::Solved(kind, answer)) => transfer::moral(kind, answer),
        _ => words(say),
    }
}

pub fn words(say: Say) -> Text {
    match say {
        Say::StandIn(chapter) => stand_in(chapter),
        Say::SetsOut { hp } => {
            text!(
                "Let him start with {hp} HP.\nWill he make it?",
                "让他带着 {hp} 点出发。\n他能走到吗？"
            )
        }
        Say::Enters { hp, room, is_last } => enters(hp, room, is_last),
        Say::Demo(say) => demo::words(say),
        Say::Rules(say) => going_forward::rules(say),
        Say::Shortcuts(say) => going_forward::shortcuts(say),
        Say::Contrast(say) => method::contrast(say),
        Say::Forward(say) => going_forward::forward(say),
        Say::Recurrence(say) => going_back::recurrence(say),
        Say::Recursion(say) => calling::recursion(say),
        Say::Memo(say) => calling::memo(say),
        Say::Border(say) => going_back::border(say),
        Say::Fill(say) => going_back::fill(say),
        Say::Proof(say) => proof::words(say),
        Say::Route(say) => going_back::route(say),
        Say::Rolling(say) => going_back::rolling(say),
        Say::Search(say) => going_forward::search(say),
        Say::Sword(say) => method::sword(say),
        Say::Recap(say) => method::recap(say),
        Say::Transfer(say) => transfer::words(say),
        Say::ChangeARoom => CHANGE_A_ROOM,
        Say::QuizIntroduction => quiz::INTRODUCTION,
    }
}

fn stand_in(chapter: Chapter) -> Text {
    let why = match chapter {
        Chapter::Recurrence => Text::fixed(
            "Our dungeon does not need every part of the formula.",
            "刚才那座地下城用不到方程的每一部分。",
        ),
        Chapter::Quiz => return quiz::TOO_LARGE,
        _ => Text::fixed(
            "Our dungeon does not show this chapter's point.",
            "刚才那座地下城看不出本章的要点。",
        ),
    };
    why.and(Text::fixed("So for this chapter we use this one.", "所以本章改用这一座。"))
}

fn enters(hp: Hp, room: Hp, is_last: bool) -> Text {
    let after = hp + room;
    let size = room.abs();
    let event = match room {
        ..0 => {
            text!(
                "A demon takes {size} HP.\n{hp} - {size} = {after}",
                "恶魔夺走 {size} 点。\n{hp} - {size} = {after}"
            )
        }
        0 => text!("An empty room. He still has {hp}.", "空房间，他仍有 {hp} 点。"),
        1.. => {
            text!(
                "A potion gives {size} HP.\n{hp} + {size} = {after}",
                "药水恢复 {size} 点。\n{hp} + {size} = {after}"
            )
        }
    };
    match after {
        ..=0 => event.and(Text::fixed(
            "He is dead. Nothing further on can help him.",
            "他倒下了，后面有什么都救不了他。",
        )),
        _ if is_last => event.and(Text::fixed(
            "He is alive, and the princess is rescued.",
            "他还活着，公主得救了。",
        )),
        _ => event,
    }
}

fn entry(table: &str, at: Position) -> String {
    format!("{table}[{}][{}]", at.row, at.col)
}

pub fn dp(at: Position) -> String {
    entry("dp", at)
}

pub fn room(at: Position) -> String {
    format!("({},{})", at.row, at.col)
}

pub fn count(count: Count) -> Text {
    match count {
        Count::Exactly(count) => Text::same(count),
        Count::Digits(digits) => text!("a {digits}-digit number", "一个 {digits} 位数"),
    }
}

fn from_below(sources: Sources) -> String {
    tinted(names::entry(sources.down), Ink::of_a_source(Step::Down))
}

fn from_the_right(sources: Sources) -> String {
    tinted(names::entry(sources.right), Ink::of_a_source(Step::Right))
}

/// The smaller need of the two next rooms. On a tie he goes right, as the best route does.
fn next_need(sources: Sources) -> String {
    if sources.down < sources.right { from_below(sources) } else { from_the_right(sources) }
}

fn room_number(room: Hp) -> String {
    tinted(names::signed(room), Ink::of_a_room(room))
}

/// A room's number after a minus or a plus sign, in its colour.
fn room_operand(room: Hp) -> String {
    let number = tinted(room, Ink::of_a_room(room));
    if room < 0 { format!("({number})") } else { number }
}

/// `max(1, min(1, 5) - (-10))`
fn expression(working: Working) -> String {
    let (down, right) = (from_below(working.sources), from_the_right(working.sources));
    format!("max(1, min({down}, {right}) - {})", room_operand(working.room))
}

/// The expression and its value, without a `max` that changes nothing.
pub fn sum(working: Working) -> Text {
    let (down, right) = (from_below(working.sources), from_the_right(working.sources));
    let plain = format!("min({down}, {right}) - {}", room_operand(working.room));
    let sum = if working.unclamped() < 1 { expression(working) } else { plain };
    Text::same(format!("{sum} = {}", working.value()))
}

pub fn formula(working: Working) -> Text {
    Text::same(format!("{} = {} = {}", dp(working.at), expression(working), working.value()))
}

/// The formula in words.
pub fn reasoning(working: Working) -> Text {
    let next = next_need(working.sources);
    text!(
        "He must leave with {next}. {rest}",
        "离开时要有 {next} 点，{rest}",
        rest = what_he_must_bring(working)
    )
}

/// The second half of the [`reasoning`], for a sentence that has said what he must leave with.
pub fn what_he_must_bring(working: Working) -> Text {
    let size = tinted(working.room.abs(), Ink::of_a_room(working.room));
    let value = working.value();
    match working.room {
        ..0 => text!(
            "The demon takes {size}, so he must bring {value}.",
            "恶魔会夺走 {size} 点，所以进来时要有 {value} 点。"
        ),
        0 => text!(
            "The room is empty, so he must bring {value}.",
            "房间是空的，所以进来时也要 {value} 点。"
        ),
        _ if working.unclamped() < 1 => text!(
            "The potion's {size} covers that, so 1 is enough.",
            "药水的 {size} 点已经够了，活着进来就行。"
        ),
        1.. => text!(
            "The potion gives {size}, so he must bring {value}.",
            "药水能补 {size} 点，所以进来时要有 {value} 点。"
        ),
    }
}
