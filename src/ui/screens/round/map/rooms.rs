//! How the rooms of a torn map look, while it is mended and afterwards.

use crate::dungeon::{Hp, Position, Step};
use crate::solve::INFINITY;
use crate::solve::map::{Knowledge, Span, TornMap};
use crate::text::{Text, map};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Legend, Tile};

/// Enough for `(12)`, so that the board stays still as sums come and go.
pub const DIGITS: u16 = 4;
const LAID: &str = "□";

/// `number` is `None` for a blank with no tile in it.
pub fn tile(map: &TornMap, at: Position, number: Option<Hp>) -> Tile {
    let mut tile = Tile::at_rest(&map.dungeon, at);
    if map.blanks.contains(&at) {
        tile = match number {
            Some(_) => Tile {
                room: number,
                ground: Some(Ground::Torn),
                mark: Some((LAID, Ink::Dim)),
                ..tile
            },
            None => tile.torn_out(),
        };
    }
    tile.note = map.clue(at).map(|need| (format!("≥{need}"), Ink::Best));
    tile
}

pub fn legend() -> Legend {
    Legend::new("≥", Ink::Best, map::LEGIBLE)
}

/// A need that has been reasoned out, or narrowed down.
pub fn deduced(need: Span) -> Option<(String, Ink)> {
    let written = match (need.least, need.most) {
        (1, INFINITY) => return None,
        (least, INFINITY) => format!("{least}…"),
        (least, most) if least == most => format!("({least})"),
        (least, most) => format!("{least}…{most}"),
    };
    Some((written, Ink::Source))
}

/// Every deduction looks at one room and its two ways on.
pub fn lit(mut tile: Tile, at: Position, focus: Position) -> Tile {
    if Step::BOTH.iter().any(|&step| focus.after(step) == at) && tile.ground.is_none() {
        tile.ground = Some(Ground::Source);
    }
    tile.focused_if(at == focus)
}

/// The tiles that may go in a room, once some have been ruled out.
pub fn still_possible(known: &Knowledge, at: Position) -> Option<Text> {
    let tiles: Vec<Hp> = known.candidates(at).collect();
    let is_narrowed = known.value(at).most < INFINITY && !tiles.is_empty();
    is_narrowed.then(|| map::still_possible(&tiles))
}
