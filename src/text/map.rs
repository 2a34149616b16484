//! The torn map, while it is being mended.

use super::{Text, map_reasoning, names, notes};
use crate::dungeon::{Position, Step};
use crate::game::puzzle::map::{Clash, MOST_MISSES, Remark, Sum};
use crate::solve::INFINITY;

texts! {
    RULES: "Put each tile back in a ? room. A room's need is the least HP to enter it and still reach \
            the princess: the smaller need of the rooms below and to the right, minus its own \
            number, and never less than 1. There is one answer, and reasoning finds it.\n\
            A tile that breaks a clue costs a star, and the third loses. The pencil is free and is \
            never checked. If a room has just one tile in pencil, the needs follow from it.",
        "把每块碎片放回带 ? 的房间。所需点数是指：要从这间房走到公主身边，进入时最少得有多少点。\
         算法是取下方和右方两间房中较小的所需点数，减去本房间的数，最少为 1。答案唯一，靠推理就能找到。\n\
         放下的碎片与线索矛盾，就少一颗星，第三次就输了。铅笔随便写，不判对错。一间房只写一块碎片时，游戏会照它往回算。";
    REVEAL_HELP: "Press ⟦next-deduction⟧ to go through the reasoning that mends this map, one step at a \
                  time. Needs that take only a subtraction are filled in without a step of their own.",
        "按 ⟦next-deduction⟧ 可以一步步查看修好这张地图的推理。只做一次减法就能得到的所需点数会直接填上，不单列一步。";
    TASK: "Put each tile in a ? room:", "把碎片放回带 ? 的房间：";
    PENCIL_TASK: "Pencil in what may go here:", "用铅笔记下可能的碎片：";
    HOW_TO_LAY: "A tile that breaks a clue costs a star. To try one for free, press ⟦pencil⟧.",
        "碎片与线索矛盾会少一颗星。想先试试，就按 ⟦pencil⟧。";
    HOW_TO_SUPPOSE: "Pencil is never checked. If a room has just one tile in pencil, you see what would follow.",
        "铅笔不判对错。一间房里只留一块，就能看到照它算出的结果。";
    HINT_GOES_ON: "Press ⟦hint⟧ for the next step. It is free.", "按 ⟦hint⟧ 看下一步，不再扣星。";
    NOT_A_BLANK: "No tile is missing here. Choose a ? room first.", "这间房不缺碎片。请先选一间带 ? 的房间。";
    NO_SUCH_TILE: "No tile begins with that digit.", "没有以这个数字开头的碎片。";
    HINT: "a tile or a note that is wrong or, if none is, how to work out one more tile",
        "放错的碎片或记错的笔记；若都没错，就一步步推出下一块碎片";
    NEEDS: "needs ", "需要 ";
    CLUE: "needs: least HP to enter", "需要：进入所需的最低点数";
    SUM: "worked out for you", "替你算出的所需点数";
    SUPPOSED: "if your pencil is right", "照铅笔算出的";
    TOLD: "need, as deduced", "推理得出的所需点数";
    OR_MORE: "needs this or more", "至少需要这么多";
    RANGE: "need is in this range", "所需点数的范围";
    LAID: "tile placed", "已放上的碎片";
    CLASH: "broken clue", "不成立的线索";
    ALREADY_LEGIBLE: "The clue already says what this room needs. Move to the room whose need you have worked out.",
        "线索已经写明了这间房的所需点数。请先移到你算出了点数的那间房。";
    MISPLACED: "you had another tile here", "你在这里放错了";
    MENDED: "Map mended", "地图修好了";
    STILL_TORN: "Still torn", "没能修好";
    SEE_THE_PROOF: "Press ⟦next-deduction⟧ to see the reasoning, step by step.", "按 ⟦next-deduction⟧ 一步步查看推理。";
}

pub fn misses(misses: u8) -> Text {
    text!("Mistakes: {misses} of {MOST_MISSES}", "失误：{misses}/{MOST_MISSES} 次")
}

pub fn tiles_right(right: usize, all: usize) -> Text {
    text!(
        "{right} of the {all} tiles were in the right rooms.",
        "{all} 块碎片中放对了 {right} 块。"
    )
}

pub fn step(number: usize, count: usize) -> Text {
    text!("Step {number} of {count}", "推理：第 {number} 步，共 {count} 步")
}

/// As much of the selected room's sum as is known.
pub fn sum(sum: Sum, princess: Position) -> Text {
    let is_last = sum.at == princess;
    if let Some(working) = sum.working() {
        return notes::sum(working, is_last);
    }
    let Some(sources) = sum.sources() else { return with_unknown_next_rooms(sum) };
    let next_rooms = notes::next_rooms(sources, is_last);
    let Some(need) = sum.given_need else { return next_rooms };
    let question = text!(
        "Which tile makes this room need {need}?",
        "放哪块碎片，进这间房才正好要 {need} 点？"
    );
    Text::prose([next_rooms, question])
}

fn with_unknown_next_rooms(sum: Sum) -> Text {
    let known = match (sum.down, sum.right) {
        (Some(need), _) if need < INFINITY => Some((need, Step::Down)),
        (_, Some(need)) if need < INFINITY => Some((need, Step::Right)),
        _ => None,
    };
    let next = match known {
        Some((need, step)) => text!(
            "The room {side} needs {need}. What the room {other} needs is not known yet.",
            "{side}的房间需要 {need} 点，{other}的还不知道。",
            side = names::side(step),
            other = names::side(step.other()),
        ),
        None => Text::fixed(
            "What he needs after this room is not known yet.",
            "走过这间房之后需要多少点，现在还不知道。",
        ),
    };
    let Some(need) = sum.given_need else { return next };
    let Some(room) = sum.room.map(names::signed) else {
        let question = text!(
            "This room needs {need}. Which tiles could make that so?",
            "这间房需要 {need} 点。哪些碎片有可能？"
        );
        return Text::prose([next, question]);
    };
    let question = text!(
        "This room is {room} and needs {need}. What must he leave it with?",
        "这间房是 {room}，需要 {need} 点。那么离开时得有多少点？"
    );
    Text::prose([next, question])
}

pub fn clash(Clash { working, clue }: Clash, princess: Position) -> Text {
    text!(
        "× The room at {place} must need {clue}, and now it does not. {sum}",
        "× {place}应当需要 {clue} 点，现在对不上了。{sum}",
        place = names::place(working.at),
        sum = notes::sum(working, working.at == princess),
    )
}

pub fn remark(remark: &Remark, princess: Position) -> Text {
    match *remark {
        Remark::Reasoning(ref line) => map_reasoning::line(line, princess),
        Remark::Misplaced(at, tile) => {
            let tile = names::signed(tile);
            text!(
                "The {tile} does not belong at {place}. It is back with the other tiles.",
                "{tile} 不该放在{place}，已经收回。",
                place = names::place(at)
            )
        }
        Remark::Misnoted(at, need) => text!(
            "Your note was wrong: the room at {place} does not need {need}.",
            "你的笔记错了：{place}所需的不是 {need} 点。",
            place = names::place(at)
        ),
    }
}
