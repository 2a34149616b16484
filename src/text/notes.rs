//! Writing notes, and having them marked.

use super::{Text, lesson, names};
use crate::dungeon::{Hp, Position, Step};
use crate::game::scratch::notes::Mark;
use crate::solve::{Diagnosis, INFINITY, Slip, Sources, Working};

texts! {
    HELP: "A note is the least HP he must bring into a room to reach the princess from there. Work \
           back from her room. Note only the rooms that you need: nothing is checked until the \
           round ends. The first room's note is offered as your guess.",
          "笔记记的是：进入一间房之前至少要带多少点，才能从那里走到公主身边。请从终点倒推。\
           只记你需要的房间即可，本局结束前不判对错。第一间的笔记会作为你的答案。";
    QUESTION: "What is the least HP he must bring into this room?", "进入这间房之前，他至少要带多少点？";
    LAST_ROOM: "He must leave the last room with at least 1 HP.", "走完最后一间，他至少得剩 1 点。";
    THIS_ROOM: "This room:", "这间房：";
    YOUR_NOTE: "Your note: ", "笔记：";
    NEXT_ROOMS: "from a next room", "由下一间推来";
    RIGHT: "right note", "记对了";
    SLIP: "wrong note", "记错了";
    FOLLOWS: "from an earlier mistake", "受前面的错连累";
    WALL: "a wall", "是墙";
    NO_NOTE: "no note", "还没记";
    METHOD_FOR_THE_LAST_ROOM: "To that 1, add what a demon takes. With no demon, 1 is enough.",
        "是恶魔，就在这 1 点上加上它夺走的；没有恶魔，带 1 点就够了。";
    METHOD: "Take the smaller need of the next rooms. Add what a demon takes, or subtract what a \
             potion gives. Never go below 1.",
            "取下方和右方中较小的所需点数；是恶魔就加上它夺走的，是药水就减去它补的；最少为 1。";
}

/// "The next rooms need 5 and 9. Take the smaller. The demon takes 3, so he must bring 8."
pub fn sum(working: Working, is_last: bool) -> Text {
    let Sources { down, right } = working.sources;
    let mut sentences = vec![next_rooms(working.sources, is_last)];
    if !is_last && down != right && down.max(right) < INFINITY {
        sentences.push(Text::fixed("Take the smaller.", "取较小的。"));
    }
    sentences.push(lesson::what_he_must_bring(working).untinted());
    Text::prose(sentences)
}

pub fn correction(note: Hp, working: Working, is_last: bool) -> Text {
    Text::prose([text!("Not {note}.", "不是 {note}。"), sum(working, is_last)])
}

pub fn next_rooms(sources: Sources, is_last: bool) -> Text {
    let (Sources { down, right }, smaller) = (sources, sources.smaller());
    if is_last {
        LAST_ROOM
    } else if down.max(right) == INFINITY {
        text!(
            "There is only one next room, and it needs {smaller}.",
            "只有一个方向可走，下一间房需要 {smaller} 点。"
        )
    } else if down == right {
        text!("Both next rooms need {smaller}.", "下方和右方的房间都需要 {smaller} 点。")
    } else {
        text!(
            "The next rooms need {down} and {right}.",
            "下方和右方的房间分别需要 {down} 点和 {right} 点。"
        )
    }
}

pub fn way(step: Step) -> Text {
    match step {
        Step::Down => Text::fixed("Below:", "下方："),
        Step::Right => Text::fixed("To the right:", "右方："),
    }
}

pub fn all_right(count: usize) -> Text {
    match count {
        1 => Text::fixed("✓ Your note is right.", "✓ 你的笔记是对的。"),
        _ => text!("✓ All {count} notes are right.", "✓ {count} 条笔记全对。"),
    }
}

pub fn first_slip(at: Position, written: Hp, truth: Hp, diagnosis: Diagnosis) -> Text {
    text!(
        "≠ First wrong note: {place} needs {truth}, not {written}.{why}",
        "≠ 第一条错的笔记：{place}应是 {truth}，你记了 {written}。{why}",
        place = names::place(at),
        why = why(diagnosis),
    )
}

pub fn following(count: usize) -> Text {
    match count {
        1 => Text::fixed(
            "~ 1 more note is wrong only because of an earlier one.",
            "~ 另有 1 条笔记是受前面连累才错的。",
        ),
        _ => text!(
            "~ {count} more notes are wrong only because of an earlier one.",
            "~ 另有 {count} 条笔记是受前面连累才错的。"
        ),
    }
}

pub fn marked(written: Hp, mark: Mark) -> Text {
    match mark {
        Mark::Right => text!("✓ You noted {written}.", "✓ 你记的正是 {written}。"),
        Mark::Follows => text!(
            "~ You noted {written}, which is wrong only because an earlier note is.",
            "~ 你记了 {written}：照你前面的笔记，这一步没有算错。"
        ),
        Mark::Slip(diagnosis) => {
            text!("≠ You noted {written}.{why}", "≠ 你记了 {written}。{why}", why = why(diagnosis))
        }
    }
}

/// A slip is named only if no other gives the same number.
fn why(diagnosis: Diagnosis) -> Text {
    let what = match diagnosis {
        Diagnosis::Unclear => return Text::default(),
        Diagnosis::WrongNeighbour(_) => Text::fixed("used the wrong next room", "用错了下一间"),
        // A player may not have met the formula, or the table's border.
        Diagnosis::Slip(Slip::NoClamp | Slip::ClampToZero) => {
            Text::fixed("went below 1", "忘了至少要有 1 点")
        }
        Diagnosis::Slip(Slip::ZeroBorder) => {
            Text::fixed("let him leave with 0", "以为剩 0 点也能离开")
        }
        Diagnosis::Slip(Slip::OnesBorder) => {
            Text::fixed("left out the rooms after it", "漏算了后面的房间")
        }
        Diagnosis::Slip(slip) => names::slip(slip),
    };
    text!(" It seems you {what}.", "你好像{what}。", what = what)
}
