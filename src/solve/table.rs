//! The dynamic programme itself, from the princess backwards.

use super::recurrence::{INFINITY, Sources, Working, need};
use crate::dungeon::{Dungeon, Grid, Hp, Position, Route, Size, Step};

/// For every room, the least HP the knight needs before entering it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// One row and one column larger than the dungeon, so that the edges need no special case.
    dp: Grid<Hp>,
}

impl Table {
    /// Fills the table, in time and space proportional to the number of rooms.
    pub fn new(dungeon: &Dungeon) -> Self {
        let Size { rows, cols } = dungeon.size();
        let mut dp = border(dungeon);
        for row in (0..rows).rev() {
            for col in (0..cols).rev() {
                let at = Position::new(row, col);
                let down = dp[Position::new(row + 1, col)];
                let right = dp[Position::new(row, col + 1)];
                dp[at] = need(down, right, dungeon.room(at));
            }
        }
        Self { dp }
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

    /// A route that needs only the minimum. It goes to the neighbour that needs less, and right on
    /// a tie.
    pub fn best_route(&self) -> Route {
        Route::following(|at| self.best_step(at))
    }

    pub(crate) fn best_step(&self, from: Position) -> Option<Step> {
        let stays_inside = |step: &Step| self.size().contains(from.after(*step));
        Step::BOTH.into_iter().filter(stays_inside).min_by_key(|&step| self.need(from.after(step)))
    }

    pub(crate) fn sources(&self, at: Position) -> Sources {
        Sources { down: self.need(at.after(Step::Down)), right: self.need(at.after(Step::Right)) }
    }

    pub(crate) fn working(&self, dungeon: &Dungeon, at: Position) -> Working {
        Working { at, room: dungeon.room(at), sources: self.sources(at) }
    }

    /// The size of the dungeon, without the extra row and column.
    pub(crate) fn size(&self) -> Size {
        Size::new(self.dp.size().rows - 1, self.dp.size().cols - 1)
    }

    /// The table that another rule fills: a wrong method, or a knight with a sword.
    pub(crate) fn by_rule(dungeon: &Dungeon, rule: impl Fn(Working) -> Hp) -> Self {
        let Size { rows, cols } = dungeon.size();
        let mut table = Self { dp: border(dungeon) };
        for row in (0..rows).rev() {
            for col in (0..cols).rev() {
                let at = Position::new(row, col);
                table.dp[at] = rule(table.working(dungeon, at));
            }
        }
        table
    }
}

/// No route may leave the dungeon, except from the princess's room, and then alive.
fn border(dungeon: &Dungeon) -> Grid<Hp> {
    let Size { rows, cols } = dungeon.size();
    let mut dp = Grid::filled(Size::new(rows + 1, cols + 1), INFINITY);
    dp[Position::new(rows, cols - 1)] = 1;
    dp[Position::new(rows - 1, cols)] = 1;
    dp
}
