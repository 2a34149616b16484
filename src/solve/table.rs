//! The dynamic programme itself, from the princess backwards.

use crate::dungeon::{Dungeon, Grid, Hp, Position, Route, Size, Step};

/// More than any dungeon needs, with room to add to it.
pub(crate) const INFINITY: Hp = Hp::MAX / 4;

/// For every room, the least HP the knight needs before entering it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// One row and one column larger than the dungeon, so that the edges need no special case.
    dp: Grid<Hp>,
}

/// The two entries that a room's own is computed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sources {
    pub down: Hp,
    pub right: Hp,
}

impl Table {
    /// Fills the table, in time and space proportional to the number of rooms.
    pub fn new(dungeon: &Dungeon) -> Self {
        Self::by_rule(dungeon, |_, Sources { down, right }, room| (down.min(right) - room).max(1))
    }

    /// Fills the table by any rule, so that the wrong ones can be tried too.
    pub(crate) fn by_rule(dungeon: &Dungeon, rule: impl Fn(Position, Sources, Hp) -> Hp) -> Self {
        let Size { rows, cols } = dungeon.size();
        // No route may leave the dungeon, except from the princess's room, and then alive.
        let mut table = Self { dp: Grid::filled(Size::new(rows + 1, cols + 1), INFINITY) };
        for step in Step::BOTH {
            table.dp[dungeon.princess().after(step)] = 1;
        }
        for row in (0..rows).rev() {
            for col in (0..cols).rev() {
                let at = Position::new(row, col);
                table.dp[at] = rule(at, table.sources(at), dungeon.room(at));
            }
        }
        table
    }

    /// The answer: what he needs before entering the first room.
    pub fn min_hp(&self) -> Hp {
        self.need(Position::START)
    }

    /// The least HP with which he can enter a room and still reach the princess.
    ///
    /// # Panics
    ///
    /// May panic if `at` is outside the dungeon.
    pub fn need(&self, at: Position) -> Hp {
        self.dp[at]
    }

    /// The entries row by row, in the shape of the dungeon.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Hp]> {
        let Size { rows, cols } = self.size();
        self.dp.rows().take(rows).map(move |row| &row[..cols])
    }

    /// A route that needs only the minimum. It goes to the neighbour that needs less, and right on a tie.
    pub fn best_route(&self) -> Route {
        Route::following(|at| self.best_step(at))
    }

    pub(crate) fn best_step(&self, from: Position) -> Option<Step> {
        let inside = |step: &Step| self.size().contains(from.after(*step));
        Step::BOTH.into_iter().filter(inside).min_by_key(|&step| self.need(from.after(step)))
    }

    pub(crate) fn sources(&self, at: Position) -> Sources {
        Sources { down: self.need(at.after(Step::Down)), right: self.need(at.after(Step::Right)) }
    }

    /// The size of the dungeon, without the extra row and column.
    pub(crate) fn size(&self) -> Size {
        Size::new(self.dp.size().rows - 1, self.dp.size().cols - 1)
    }
}

impl Sources {
    /// What he must have on leaving the room.
    pub fn smaller(self) -> Hp {
        self.down.min(self.right)
    }
}
