//! An endless descent on one reserve of HP.

use serde::{Deserialize, Serialize};

use super::score::Score;
use crate::dungeon::{Hp, Size};
use crate::generate::{Code, Difficulty, GenerateError, LARGEST_GRADED_SIDE};

pub const FULL_RESERVE: Hp = 20;
pub const DEATH_COST: Hp = 8;
pub const PERFECT_REWARD: Hp = 2;
pub const HINT_COST: Hp = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expedition {
    pub seed: u32,
    /// The floor to be played, or the one on which it ended. The first is 1.
    pub floor: u32,
    pub reserve: Hp,
}

impl Expedition {
    pub fn new(seed: u32) -> Self {
        Self { seed, floor: 1, reserve: FULL_RESERVE }
    }

    pub fn is_over(self) -> bool {
        self.reserve <= 0
    }

    pub fn code(self) -> Result<Code, GenerateError> {
        let (difficulty, rows, cols) = match self.floor as usize {
            ..=2 => (Difficulty::Easy, 3, 3),
            3 => (Difficulty::Easy, 3, 4),
            4..=5 => (Difficulty::Normal, 4, 4),
            6 => (Difficulty::Normal, 4, 5),
            7..=9 => (Difficulty::Hard, 5, 5),
            deep => (Difficulty::Expert, 5 + (deep - 10) / 4, 5 + (deep - 8) / 4),
        };
        let size = Size::new(rows.min(LARGEST_GRADED_SIDE), cols.min(LARGEST_GRADED_SIDE));
        Code::new(difficulty, size, u64::from(self.seed) * 1000 + u64::from(self.floor))
    }

    /// Pays for a round, and goes down a floor if anything is left.
    pub fn after(self, score: Score) -> Self {
        let walk_cost = if score.is_won() { score.waste } else { DEATH_COST };
        let cost = walk_cost + HINT_COST * Hp::from(score.hints.count());
        let change = if score.is_perfect() { PERFECT_REWARD } else { -cost };
        let reserve = self.reserve.saturating_add(change).clamp(0, FULL_RESERVE);
        Self { reserve, floor: self.floor.saturating_add(u32::from(reserve > 0)), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_no_bottom() {
        let deep = Expedition { floor: u32::MAX, ..Expedition::new(u32::MAX) };
        assert_eq!(deep.code().unwrap().size(), Size::new(12, 12));
        assert_eq!(Expedition { reserve: 5, ..deep }.after(Score::wasting(Some(0))).reserve, 7);
    }
}
