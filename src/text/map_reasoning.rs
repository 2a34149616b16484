//! The reasoning that mends a torn map, as the hints and the reveal tell it.

use super::{Text, names};
use crate::dungeon::{Hp, Position, Step};
use crate::solve::INFINITY;
use crate::solve::map::split::Supposition;
use crate::solve::map::telling::{Line, Thought};
use crate::solve::map::{Contradiction, Deduction, Finding, Span};

pub fn line(line: &Line, princess: Position) -> Text {
    let left: Vec<Hp> = line.known.candidates(line.thought.room()).collect();
    match line.thought {
        Thought::Deduced(found) => deduction(found, &left, princess),
        Thought::Supposing(Supposition { at, tile, other }) => {
            let [tile, other] = [tile, other].map(names::signed);
            text!(
                "Only the {tile} or the {other} can go at {place}. Suppose that it is the {tile}.",
                "{place}只可能是 {tile} 或 {other}。先假设它是 {tile}。",
                place = names::place(at)
            )
        }
        Thought::Following(supposed, found) => {
            supposing(supposed).and(deduction(found, &left, princess))
        }
        Thought::Refuted(supposed, wrong) => {
            supposing(supposed).and(contradiction(wrong, princess))
        }
        Thought::Concluded(Supposition { at, tile, other }) => {
            let [tile, other] = [tile, other].map(names::signed);
            text!(
                "So the {tile} cannot go at {place}, and the {other} must.",
                "所以{place}不可能是 {tile}，只能是 {other}。",
                place = names::place(at)
            )
        }
    }
}

/// The reminder names no room, so that the sentence names only the room that the board lights.
fn supposing(supposed: Supposition) -> Text {
    let tile = names::signed(supposed.tile);
    text!("Still supposing the {tile}:", "仍然假设是 {tile}：")
}

fn contradiction(
    Contradiction { at, room, need, onward }: Contradiction,
    princess: Position,
) -> Text {
    let (need, leaving) = (needs(need), leaving(onward, at, princess));
    let words = match room.map(Span::exactly) {
        Some(known) => text!(
            "is {room}, and {leaving}. So it needs {result}. But it needs {need}, which is impossible.",
            "是 {room}，{leaving}，所以它{result}。可是它{need}，矛盾。",
            room = number(known),
            leaving = leaving,
            result = needs(onward.before(known)),
            need = need,
        ),
        None => text!(
            "needs {need}, and {leaving}. None of the tiles left for it fits, which is impossible.",
            "{need}，{leaving}。可剩下的碎片没有一块合适，矛盾。",
            need = need,
            leaving = leaving
        ),
    };
    about(at, words)
}

/// `left` are the tiles that can still go in its room afterwards.
fn deduction(found: Deduction, left: &[Hp], princess: Position) -> Text {
    let leaving = leaving(found.onward, found.at, princess);
    let (need, room) = (needs(found.need), number(found.value));
    let words = match found.finding {
        Finding::Need(result) => text!(
            "is {room}, and {leaving}. So it needs {result}.",
            "是 {room}，{leaving}，所以它{result}。",
            room = room,
            leaving = leaving,
            result = needs(result)
        ),
        Finding::NoEasier { step, least } => text!(
            "is {room} and needs {need}. So even the cheaper next room needs {least} or more. Then so does the one {side}.",
            "是 {room}，{need}，所以下一间里较省的那间也至少需要 {least} 点，{side}那间自然也是。",
            room = room,
            need = need,
            side = names::side(step)
        ),
        Finding::Easier { step, need: easier, other } => text!(
            "is {room} and needs {need}. {which}",
            "是 {room}，{need}。{which}",
            room = room,
            need = need,
            which = the_easier(step, easier, other)
        ),
        Finding::Tiles(_) | Finding::OnlyTile(_) => text!(
            "needs {need}, and {leaving}. {conclusion}",
            "{need}，{leaving}，{conclusion}",
            need = need,
            leaving = leaving,
            conclusion = tiles_that_fit(found, left)
        ),
        Finding::LastTile(tile) => {
            let tile = names::signed(tile);
            text!(
                "must be {tile}, because every other tile is used or ruled out.",
                "只能是 {tile}，因为其他碎片不是用掉了，就是排除了。"
            )
        }
        Finding::OnlyPlace(tile) => {
            let tile = names::signed(tile);
            text!(
                "must be {tile}, because that tile fits nowhere else.",
                "只能是 {tile}，因为这块碎片放在别处都不行。"
            )
        }
    };
    about(found.at, words)
}

fn about(Position { row, col }: Position, words: Text) -> Text {
    text!("Row {row}, column {col} {words}", "第 {row} 行第 {col} 列{words}", words = words)
}

/// What is known of the HP with which he must leave a room.
fn leaving(onward: Span, at: Position, princess: Position) -> Text {
    if at == princess {
        return Text::fixed("he must leave it with at least 1 HP", "离开时至少要剩 1 点");
    }
    if onward == Span::ANY_NEED {
        return Text::fixed("he must leave it alive", "他得活着离开");
    }
    let need = needs(onward);
    if at.row == princess.row || at.col == princess.col {
        text!("the only next room needs {need}", "唯一的下一间{need}", need = need)
    } else {
        text!("the cheaper next room needs {need}", "下一间里较省的那间{need}", need = need)
    }
}

fn the_easier(step: Step, easier: Span, other: Span) -> Text {
    let (side, easier) = (names::side(step), needs(easier));
    if other.least == INFINITY {
        return text!(
            "So the only next room, {side}, needs {easier}.",
            "下一间只有{side}那间，所以它{easier}。",
            side = side,
            easier = easier
        );
    }
    text!(
        "So the cheaper next room needs {easier}. That is the one {side}, since the one {other_side} needs {other}.",
        "所以下一间里较省的那间{easier}。{other_side}那间{other}，因此只能是{side}那间。",
        easier = easier,
        other_side = names::side(step.other()),
        other = needs(other),
        side = side
    )
}

/// First what the sum allows, and only then which tiles that leaves.
fn tiles_that_fit(found: Deduction, left: &[Hp]) -> Text {
    let fitting = found.numbers_that_fit();
    let [least, most] = [fitting.least, fitting.most].map(names::signed);
    if fitting.exact().is_some() {
        let (onward, need) = (found.onward.least, found.need.least);
        return text!(
            "So its tile is {onward} - {need} = {least}.",
            "所以它的碎片是 {onward} - {need} = {least}。"
        );
    }
    let range = if fitting.most == INFINITY {
        text!("{least} or higher", "不小于 {least}")
    } else if fitting.least == -INFINITY {
        text!("{most} or lower", "不大于 {most}")
    } else {
        text!("between {least} and {most}", "在 {least} 到 {most} 之间")
    };
    let tiles: Vec<String> =
        found.tile().iter().chain(left).map(|&tile| names::signed(tile)).collect();
    let (english, chinese) = (tiles.join(" or "), tiles.join(" 或 "));
    text!(
        "So its tile is {range}. Of those still possible here, that leaves {english}.",
        "所以它的碎片{range}。这里还可能放的碎片中，只剩 {chinese}。",
        range = range
    )
}

/// What follows "needs". The Chinese has the verb in it, since that goes after 至少.
fn needs(span: Span) -> Text {
    match (span.least, span.most) {
        (least, most) if least == most => text!("{least}", "需要 {least} 点"),
        (least, INFINITY) => text!("{least} or more", "至少需要 {least} 点"),
        (1, most) => text!("{most} or less", "至多需要 {most} 点"),
        (least, most) => text!("{least} to {most}", "需要 {least} 到 {most} 点"),
    }
}

/// What is known of a room's own number.
fn number(span: Span) -> Text {
    let [least, most] = [span.least, span.most].map(names::signed);
    match span.exact() {
        Some(_) => Text::same(least),
        None => text!("between {least} and {most}", "{least} 到 {most} 之间的某块碎片"),
    }
}
