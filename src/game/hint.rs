//! Help, one step at a time, each at a price.

use serde::{Deserialize, Serialize};

use crate::dungeon::{Dungeon, Position};

/// The latest hint taken. Each includes those before it. Their names in the save file are
/// frozen, and say only how many were taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hints {
    #[default]
    #[serde(rename = "none")]
    None,
    #[serde(rename = "tightest-room")]
    First,
    #[serde(rename = "needs-near-princess")]
    Second,
    #[serde(rename = "next-step")]
    Third,
}

impl Hints {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::None => Some(Self::First),
            Self::First => Some(Self::Second),
            Self::Second => Some(Self::Third),
            Self::Third => None,
        }
    }

    pub fn count(self) -> u8 {
        self as u8
    }
}

/// Whether a room is in the last third of the way. The first room never is: its need is the answer.
pub fn is_near_the_princess(dungeon: &Dungeon, at: Position) -> bool {
    let whole_way = dungeon.princess().steps_from_start();
    at != Position::START && whole_way - at.steps_from_start() <= whole_way.div_ceil(3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn hints_never_give_the_answer() {
        let pair = dungeon("-1 -2");
        assert!(is_near_the_princess(&pair, pair.princess()));
        assert!(!is_near_the_princess(&pair, Position::START));
    }
}
