//! The same recurrence in one row of memory.

use super::recurrence::{INFINITY, need};
use crate::dungeon::{Dungeon, Hp};

/// The minimum from a single rolling row, in memory proportional to the number of columns.
pub fn min_hp_rolling(dungeon: &Dungeon) -> Hp {
    let mut dp = below_the_dungeon(dungeon);
    for rooms in dungeon.rows().rev() {
        roll(&mut dp, rooms);
    }
    dp[0]
}

/// The table's extra row: walls, but for the way out below the princess.
pub(super) fn below_the_dungeon(dungeon: &Dungeon) -> Vec<Hp> {
    let cols = dungeon.size().cols;
    let mut dp = vec![INFINITY; cols + 1];
    dp[cols - 1] = 1;
    dp
}

/// Turns the entries of the row below `rooms` into their own.
pub(super) fn roll(dp: &mut [Hp], rooms: &[i32]) {
    for col in (0..rooms.len()).rev() {
        // `dp[col]` still holds the row below, and `dp[col + 1]` already holds this one.
        dp[col] = need(dp[col], dp[col + 1], rooms[col].into());
    }
}
