//! The two ways in which students fill the table from the knight's room, as they should not.

use crate::dungeon::{Dungeon, Hp, Position};
use crate::solve::Table;
use crate::solve::forward::Keep;

/// Both tables, each row by row from the top.
pub fn tables(dungeon: &Dungeon) -> [Vec<Hp>; 2] {
    let mut cheapest_arrivals = Vec::new();
    Keep::Cheapest.sweep(dungeon, |_, arrival, _| cheapest_arrivals.push(arrival.cost));
    [cheapest_arrivals, with_our_recurrence(dungeon)]
}

/// The right formula, but looking up and left. That is the right table of the dungeon turned round.
pub fn with_our_recurrence(dungeon: &Dungeon) -> Vec<Hp> {
    let last = dungeon.princess();
    let opposite = |at: Position| dungeon.room(Position::new(last.row - at.row, last.col - at.col));
    let Ok(turned_round) = Dungeon::from_fn(dungeon.size(), opposite) else { return Vec::new() };
    let mut entries: Vec<Hp> = Table::new(&turned_round).rows().flatten().copied().collect();
    entries.reverse();
    entries
}
