//! A torn map: some rooms are blank, their tiles are loose, and a few needs are still legible.
//!
//! It is solved as a person would solve it. [`Knowledge`] holds what is known so far and the rules
//! that add to it, each of which looks at one room and its two next rooms. `proof` strings them
//! together, `split` reasons by cases where they run out, and `telling` puts it all in order for a
//! player. The generator grades maps by these, so what they can deduce is frozen.

mod knowledge;
pub mod proof;
pub mod sets;
mod span;
pub mod split;
pub mod telling;
#[cfg(test)]
mod tests;

pub use self::knowledge::{Contradiction, Deduction, Finding, Knowledge};
pub use self::span::Span;
use super::table::Table;
use crate::dungeon::{Dungeon, Hp, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TornMap {
    /// With every tile in its place.
    pub dungeon: Dungeon,
    /// In reading order. No two hold the same number.
    pub blanks: Vec<Position>,
    /// The rooms whose needs are legible, in reading order.
    pub clues: Vec<Position>,
    pub table: Table,
}

impl TornMap {
    pub fn new(dungeon: Dungeon, mut blanks: Vec<Position>, mut clues: Vec<Position>) -> Self {
        blanks.sort_unstable();
        clues.sort_unstable();
        Self { table: Table::new(&dungeon), dungeon, blanks, clues }
    }

    /// From the lowest to the highest, which says nothing of where they go.
    pub fn tiles(&self) -> Vec<Hp> {
        let mut tiles: Vec<Hp> = self.blanks.iter().map(|&at| self.dungeon.room(at)).collect();
        tiles.sort_unstable();
        tiles
    }

    pub fn clue(&self, at: Position) -> Option<Hp> {
        if self.clues.contains(&at) { Some(self.table.need(at)) } else { None }
    }
}
