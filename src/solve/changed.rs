//! The needs after one room has changed, without filling the whole table again.

use super::Table;
use super::recurrence::need;
use crate::dungeon::{Dungeon, Grid, Hp, Position, Route, Size, Step};

/// A need depends only on rooms below and to the right. So a change reaches only the corner of the
/// table that lies above it and to its left, and the table from `before` still gives the rest.
pub struct ChangedNeeds {
    corner: Grid<Hp>,
}

impl ChangedNeeds {
    pub fn new(dungeon: &Dungeon, before: &Table, changed: Position, gain: Hp) -> Self {
        let size = Size::new(changed.row + 1, changed.col + 1);
        let mut needs = Self { corner: Grid::filled(size, 0) };
        for row in (0..size.rows).rev() {
            for col in (0..size.cols).rev() {
                let at = Position::new(row, col);
                let room = dungeon.room(at) + if at == changed { gain } else { 0 };
                let down = needs.need(before, at.after(Step::Down));
                let right = needs.need(before, at.after(Step::Right));
                needs.corner[at] = need(down, right, room);
            }
        }
        needs
    }

    pub fn need(&self, before: &Table, at: Position) -> Hp {
        if self.corner.size().contains(at) { self.corner[at] } else { before.need(at) }
    }

    pub fn best_route(&self, dungeon: &Dungeon, before: &Table) -> Route {
        Route::following(|at| {
            let (step, _) = dungeon.exits(at).min_by_key(|&(_, to)| self.need(before, to))?;
            Some(step)
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{any_dungeon, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_corner_agrees_with_a_whole_new_table(dungeon in any_dungeon(4), gain in -9..=9_i64) {
            let before = Table::new(&dungeon);
            for changed in dungeon.size().positions() {
                let altered = dungeon.with_room(changed, dungeon.room(changed) + gain);
                let gain = altered.room(changed) - dungeon.room(changed);
                let needs = ChangedNeeds::new(&dungeon, &before, changed, gain);
                let whole = Table::new(&altered);
                for at in dungeon.size().positions() {
                    prop_assert_eq!(needs.need(&before, at), whole.need(at));
                }
                prop_assert_eq!(needs.best_route(&dungeon, &before), whole.best_route());
            }
        }
    }
}
