//! Hill climbing: changing one room at a time, and keeping the change unless it makes things worse.

use crate::dungeon::{Dungeon, Hp, Size};
use crate::generate::Dice;

const RESTARTS: usize = 2000;
const CHANGES: usize = 120;
/// These puzzles are subtle enough with single digits.
pub const STRONGEST: Hp = 9;

/// A dungeon in which `faults` finds none.
pub fn hill_climb(
    size: Size,
    dice: &mut Dice,
    faults: impl Fn(&Dungeon) -> usize,
) -> Option<Dungeon> {
    for _ in 0..RESTARTS {
        let mut dungeon = Dungeon::from_fn(size, |_| dice.room(STRONGEST)).ok()?;
        let mut left = faults(&dungeon);
        for _ in 0..CHANGES {
            if left == 0 {
                return Some(dungeon);
            }
            let changed = dungeon.with_room(dice.position(size), dice.room(STRONGEST));
            let left_after = faults(&changed);
            if left_after <= left {
                dungeon = changed;
                left = left_after;
            }
        }
    }
    None
}

/// How many of some conditions do not hold.
pub fn unmet<const N: usize>(conditions: [bool; N]) -> usize {
    conditions.into_iter().filter(|&is_met| !is_met).count()
}
