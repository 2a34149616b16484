//! How the rooms of a torn map look, while it is mended and afterwards.

use crate::dungeon::{Hp, Position};
use crate::solve::INFINITY;
use crate::solve::map::{Knowledge, Span, TornMap};
use crate::text::map as words;
use crate::view::{Board, Content, Highlight, Ink, Note, Room, Sign};

const CLUE: Sign = Sign::new("", Ink::Best, words::CLUE);
const LAID: Sign = Sign::new("□", Ink::Dim, words::LAID);
const DEDUCED: Sign = Sign::new("( )", Ink::Source, words::TOLD);
const OR_MORE: Sign = Sign::new("+", Ink::Source, words::OR_MORE);
const RANGE: Sign = Sign::new("…", Ink::Source, words::RANGE);

pub fn board<'a>(
    map: &TornMap,
    focus: Position,
    room: impl Fn(Position) -> Room + 'a,
) -> Board<'a> {
    let mut board = Board::new(map.dungeon.size(), focus, room);
    board.is_a_map = true;
    // Four characters hold `(12)`, so the board stays still as sums come and go.
    board.least_digits = 4;
    board
}

/// `number` is `None` for a blank with no tile in it.
pub fn room(map: &TornMap, at: Position, number: Option<Hp>) -> Room {
    let mut room = Room::at_rest(&map.dungeon, at);
    if map.blanks.contains(&at) {
        room = room.torn_out();
        if let Some(number) = number {
            room = Room { content: Content::Number(number), ..room }.marked(LAID);
        }
    }
    room.note = map.clue(at).map(|need| Note { before: words::NEEDS, ..CLUE.within(need) });
    room
}

/// A room as the reasoning has it so far.
pub fn as_known(map: &TornMap, known: &Knowledge, at: Position, focus: Position) -> Room {
    let mut room = room(map, at, known.value(at).exact());
    room.note = room.note.or(deduced(known.need(at)));
    room.pencilled = known.narrowed_candidates(at);
    lit(room, at, focus)
}

/// A need that has been reasoned out, or narrowed down.
pub fn deduced(need: Span) -> Option<Note> {
    Some(match (need.least, need.most) {
        (1, INFINITY) => return None,
        (least, INFINITY) => OR_MORE.within(format!("{least}+")),
        (least, most) if least == most => DEDUCED.around(least),
        (least, most) => RANGE.within(format!("{least}…{most}")),
    })
}

/// Every deduction looks at one room and the next two. A torn neighbour keeps its colour.
pub fn lit(room: Room, at: Position, focus: Position) -> Room {
    if room.highlight == Some(Highlight::Torn) && at != focus { room } else { room.lit(at, focus) }
}
