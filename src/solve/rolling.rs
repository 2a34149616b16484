//! The same recurrence in one row of memory.

use std::hint::select_unpredictable;

use super::INFINITY;
use crate::dungeon::{Dungeon, Hp};

/// The minimum from a single rolling row, in memory proportional to the number of columns.
pub fn min_hp_rolling(dungeon: &Dungeon) -> Hp {
    let mut dp = below_the_dungeon(dungeon);
    for row in dungeon.rows().rev() {
        roll(&mut dp, [row]);
    }
    dp[0]
}

/// The least HP that the knight can start with. This is the fastest method.
pub fn min_hp(dungeon: &Dungeon) -> Hp {
    // Each entry waits for the one to its right. With four rows under way the processor has
    // other work to do meanwhile.
    let mut dp = below_the_dungeon(dungeon);
    let mut rows = dungeon.rows().rev();
    while rows.len() >= 4 {
        roll(&mut dp, [(); 4].map(|()| rows.next().unwrap_or_default()));
    }
    rows.for_each(|row| roll(&mut dp, [row]));
    dp[0]
}

fn below_the_dungeon(dungeon: &Dungeon) -> Vec<Hp> {
    let mut dp = vec![INFINITY; dungeon.size().cols];
    dp[dungeon.princess().col] = 1;
    dp
}

/// Turns the entries of the row below `rows`, which are given lowest first, into those of the highest.
fn roll<const N: usize>(dp: &mut [Hp], rows: [&[i32]; N]) {
    let rows = rows.map(|row| &row[..dp.len()]);
    let mut right = [INFINITY; N];
    for col in (0..dp.len()).rev() {
        let mut down = dp[col];
        for (row, right) in rows.iter().zip(&mut right) {
            // `min` and `max` would compile to branches, which random rooms mispredict.
            let need = select_unpredictable(down < *right, down, *right) - Hp::from(row[col]);
            *right = select_unpredictable(need < 1, 1, need);
            down = *right;
        }
        dp[col] = down;
    }
}
