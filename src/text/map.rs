//! The torn map, and the reasoning that mends it.

use super::{Text, names};
use crate::dungeon::{Hp, Position, Step};
use crate::game::puzzle::map::{MOST_MISSES, Remark};
use crate::solve::INFINITY;
use crate::solve::map::{Deduction, Finding, Span};

texts! {
    RULES: "Put each tile back in a ? room. A ≥ number is exactly what that room needs on entry: the \
            smaller of the needs below and to the right, minus the room, and at least 1. There is one \
            answer, and it takes no guessing.\n\
            ★★★ right at the first check; each miss costs a star",
        "把碎片放回带 ? 的房间。≥ 后面的数正是进入那间房所需的点数：取下方和右方所需的较小值，\
         减去本房间的数，且至少为 1。答案唯一，不用猜就能推出来。\n\
         ★★★ 第一次检查就正确；每错一次少一颗星";
    REVEAL_HELP: "Press ⟦next-deduction⟧ to go through the reasoning that mends this map, one deduction at a time. Needs \
                  that follow by plain subtraction are filled in without a word.",
        "按 ⟦next-deduction⟧ 可以一步步查看修好这张地图的推理过程。只靠减法就能算出的数会直接填上。";
    TASK: "Put the tiles back, so that every ≥ is true.", "把碎片放回去，让每个 ≥ 都成立。";
    HOW_TO_LAY: "Choose a ? room, then a tile.", "先选一间带 ? 的房间，再选一块碎片。";
    NOW_A_BLANK: "Now choose the ? room that this tile goes in.", "再选一间带 ? 的房间，把这块碎片放进去。";
    HOW_TO_CHECK: "All are laid. Press ⟦check⟧ to see if they are right.", "都放好了，按 ⟦check⟧ 看看对不对。";
    FORMULA: "need = easier way on - room, and at least 1", "所需 = 下一间所需（取较小）- 本房间的数，至少为 1";
    NOT_A_BLANK: "This room is not torn. Move to a ? or a □ first.", "这间房没有缺损，请先移到带 ? 或 □ 的房间。";
    NO_SUCH_TILE: "No tile begins with that digit.", "没有以这个数字开头的碎片。";
    HINT: "a tile or a note that is wrong, or else the next deduction", "放错的碎片或记错的笔记；若都没错，就给出下一步推理";
    LEGIBLE: "needs exactly", "恰好需要";
    SUM: "follows so far", "目前推得";
    TOLD: "deduced", "已推出";
    RANGE: "narrowed down", "已知范围";
    LAID: "tile", "碎片";
    ALREADY_LEGIBLE: "This room's need is on the map already.", "这间房所需的点数，地图上已经写着了。";
    MISPLACED: "you had another tile", "你放错了";
    MENDED: "Mended", "地图修好了";
    STILL_TORN: "Still torn", "没能修好";
    SEE_THE_PROOF: "Press ⟦next-deduction⟧ for the reasoning.", "按 ⟦next-deduction⟧ 查看推理过程。";
}

pub fn misses(misses: u8) -> Text {
    text!("Misses: {misses} of {MOST_MISSES}", "已错 {misses} 次，上限 {MOST_MISSES} 次")
}

pub fn tiles_right(right: usize, all: usize) -> Text {
    text!("{right} of {all} tiles were in place.", "{all} 块碎片中放对了 {right} 块。")
}

pub fn step(number: usize, count: usize) -> Text {
    text!("Deduction {number} of {count}", "推理：第 {number} 步，共 {count} 步")
}

pub fn still_possible(tiles: &[Hp]) -> Text {
    let tiles = tiles.iter().copied().map(names::signed).collect::<Vec<_>>().join(" ");
    text!("Possible here: {tiles}", "这里可能是：{tiles}")
}

pub fn remark(remark: Remark, princess: Position) -> Text {
    match remark {
        Remark::Deduced(found) => deduction(found, princess),
        Remark::Misplaced(at, tile) => {
            let tile = names::signed(tile);
            text!(
                "The {tile} does not belong at {place}. It is back in your hand.",
                "{tile} 不该放在{place}，已经收回。",
                place = names::place(at)
            )
        }
        Remark::Misnoted(at, need) => text!(
            "Your note is wrong: {place} does not need {need}.",
            "你的笔记错了：{place}所需的不是 {need} 点。",
            place = names::place(at)
        ),
        Remark::Mismatch(at, need) => text!(
            "Not yet: with these tiles {place} would need {need}, which is not what the map says.",
            "还不对：照这样放，{place}需要 {need} 点，与地图上写的不符。",
            place = names::place(at)
        ),
        Remark::NothingToTell => Text::fixed("Every tile is in its place.", "每块碎片都放对了。"),
    }
}

pub fn deduction(found: Deduction, princess: Position) -> Text {
    let onward = match found.onward {
        _ if found.at == princess => Text::fixed("he must leave it with 1", "离开时要剩 1 点"),
        Span::ANY_NEED => Text::fixed("he must leave it alive", "他得活着离开"),
        _ => text!(
            "its easier way on needs {need}",
            "较容易的去路{need}",
            need = needs(found.onward)
        ),
    };
    let (need, room) = (needs(found.need), number(found.value));
    let words = match found.finding {
        Finding::Need(result) => text!(
            "is {room}, and {onward}. So it needs {result}.",
            "是 {room}，{onward}，所以它{result}。",
            room = room,
            onward = onward,
            result = needs(result)
        ),
        Finding::NoEasier { step, least } => text!(
            "is {room} and needs {need}, so no way on needs less than {least}. That goes for the room {side}.",
            "是 {room}，{need}，所以两条去路都至少需要 {least} 点，{side}那间也不例外。",
            room = room,
            need = need,
            side = names::side(step)
        ),
        Finding::Easier { step, need: easier, other } => text!(
            "is {room} and needs {need}, so its easier way on needs {easier}. {which}",
            "是 {room}，{need}，所以较容易的去路{easier}。{which}",
            room = room,
            need = need,
            easier = needs(easier),
            which = the_easier(step, other)
        ),
        Finding::Tiles(fitting) => text!(
            "needs {need}, and {onward}. So its tile is {fitting}.",
            "{need}，{onward}，所以它的碎片是 {fitting}。",
            need = need,
            onward = onward,
            fitting = number(fitting)
        ),
        Finding::OnlyTile(tile) => text!(
            "needs {need}, and {onward}. {conclusion}",
            "{need}，{onward}。{conclusion}",
            need = need,
            onward = onward,
            conclusion = only_tile(found, tile)
        ),
        Finding::LastTile(tile) => {
            let tile = names::signed(tile);
            text!(
                "must be {tile}: every other tile is taken or ruled out.",
                "只能是 {tile}：其他碎片不是用掉了，就是排除了。"
            )
        }
        Finding::OnlyPlace(tile) => {
            let tile = names::signed(tile);
            text!(
                "must be {tile}: that tile fits nowhere else.",
                "只能是 {tile}：这块碎片放在别处都不行。"
            )
        }
    };
    let Position { row, col } = found.at;
    text!("Row {row}, column {col} {words}", "第 {row} 行第 {col} 列{words}", words = words)
}

fn the_easier(step: Step, other: Span) -> Text {
    let side = names::side(step);
    if other.least == INFINITY {
        return text!("The only way on is the room {side}.", "去路只有{side}那一间。", side = side);
    }
    text!(
        "The room {other_side} needs {other}, so it is the one {side}.",
        "{other_side}那间{other}，所以只能是{side}那间。",
        other_side = names::side(step.other()),
        other = needs(other),
        side = side
    )
}

fn only_tile(found: Deduction, tile: Hp) -> Text {
    let tile = names::signed(tile);
    match (found.onward.exact(), found.need.exact()) {
        (Some(onward), Some(need @ 2..)) => {
            text!("So it is {onward} - {need} = {tile}.", "所以它是 {onward} - {need} = {tile}。")
        }
        _ => {
            text!("Of the tiles left for it, only {tile} fits.", "剩下的碎片里，只有 {tile} 合适。")
        }
    }
}

/// What follows "needs". The Chinese has the verb in it, since that goes after "at least".
fn needs(span: Span) -> Text {
    match (span.least, span.most) {
        (least, most) if least == most => text!("{least}", "需要 {least} 点"),
        (least, INFINITY) => text!("at least {least}", "至少需要 {least} 点"),
        (1, most) => text!("at most {most}", "至多需要 {most} 点"),
        (least, most) => text!("{least} to {most}", "需要 {least} 到 {most} 点"),
    }
}

/// What is known of a room's own number.
fn number(span: Span) -> Text {
    let [least, most] = [span.least, span.most].map(names::signed);
    match span.exact() {
        Some(_) => Text::same(least),
        None => text!("between {least} and {most}", "{least} 到 {most} 之间的数"),
    }
}
