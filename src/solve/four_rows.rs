//! The rolling row, arranged for speed. Read `rolling.rs` first.
//!
//! Each entry waits for the one to its right. With four rows under way, the processor has other
//! work to do meanwhile.

use std::hint::select_unpredictable;

use super::recurrence::INFINITY;
use super::rolling::{below_the_dungeon, roll};
use crate::dungeon::{Dungeon, Hp};

const ROWS: usize = 4;

/// The least HP that the knight can start with. This is the fastest method.
pub fn min_hp(dungeon: &Dungeon) -> Hp {
    let mut dp = below_the_dungeon(dungeon);
    let mut rows = dungeon.rows().rev();
    while rows.len() >= ROWS {
        let four = std::array::from_fn(|_| rows.next().unwrap_or_default());
        roll_four(&mut dp, four);
    }
    for rooms in rows {
        roll(&mut dp, rooms);
    }
    dp[0]
}

/// Does the work of four calls of `roll`. The lowest row comes first.
fn roll_four(dp: &mut [Hp], rows: [&[i32]; ROWS]) {
    let cols = dp.len() - 1;
    // Rows of a known length need no bounds checks in the loop.
    let rows = rows.map(|rooms| &rooms[..cols]);
    let mut rights = [INFINITY; ROWS];
    for col in (0..cols).rev() {
        let mut down = dp[col];
        for row in 0..ROWS {
            rights[row] = need_without_branches(down, rights[row], rows[row][col].into());
            down = rights[row];
        }
        dp[col] = down;
    }
}

/// `need`, whose `min` and `max` would compile here to branches that random rooms mispredict.
fn need_without_branches(down: Hp, right: Hp, room: Hp) -> Hp {
    let unclamped = select_unpredictable(down < right, down, right) - room;
    select_unpredictable(unclamped < 1, 1, unclamped)
}
