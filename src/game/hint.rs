//! Help, one step at a time, each at a price.

use serde::{Deserialize, Serialize};

use crate::dungeon::{Dungeon, Position};

/// The latest hint taken. Each includes those before it. The save file names them after what they
/// show in a guess.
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

    /// The last third of the way is shown, but never the first room: its need is the answer.
    pub fn show_need_of(self, dungeon: &Dungeon, at: Position) -> bool {
        let whole_way = dungeon.princess().steps_from_start();
        self >= Self::Second
            && at != Position::START
            && whole_way - at.steps_from_start() <= whole_way.div_ceil(3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn hints_never_give_the_answer() {
        let pair = dungeon("-1 -2");
        assert!(Hints::Third.show_need_of(&pair, pair.princess()));
        assert!(!Hints::Third.show_need_of(&pair, Position::START));
        assert!(!Hints::First.show_need_of(&pair, pair.princess()));
    }
}
