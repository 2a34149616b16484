//! The kinds of puzzle by name, and the boards that each can be set on.

use serde::{Deserialize, Serialize};

use crate::dungeon::Size;
use crate::generate::Difficulty;
use crate::generate::twist::Twist;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Guess,
    Needle,
    Potion,
    Sword,
    Swap,
    Map,
}

/// Why a kind of puzzle cannot be set on a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuited {
    NoPotionHelps,
    NoSwordHelps,
    NoSwapHurts,
    NoMapFound,
    TooLarge(Twist),
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Guess, Self::Needle, Self::Potion, Self::Sword, Self::Swap, Self::Map];

    /// As on the command line and in the save file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
            Self::Needle => "needle",
            Self::Potion => "potion",
            Self::Sword => "sword",
            Self::Swap => "swap",
            Self::Map => "map",
        }
    }

    /// These kinds have generators and codes of their own. The others use any dungeon's.
    pub fn twist(self) -> Option<Twist> {
        Twist::ALL.into_iter().find(|&twist| Self::from(twist) == self)
    }

    pub fn default_size(self, difficulty: Difficulty) -> Size {
        self.twist().map_or(difficulty.default_size(), |twist| twist.default_size(difficulty))
    }

    pub fn comes_in(self, difficulty: Difficulty, size: Size) -> bool {
        match self.twist() {
            Some(twist) => difficulty != Difficulty::Random && twist.allows(size),
            None => difficulty.allows(size),
        }
    }
}

impl From<Twist> for Kind {
    fn from(twist: Twist) -> Self {
        match twist {
            Twist::Sword => Self::Sword,
            Twist::Swap => Self::Swap,
            Twist::Map => Self::Map,
        }
    }
}
