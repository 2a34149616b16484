//! The puzzles that one table cannot solve, and their codes.
//!
//! As with dungeons, every constant and every throw of the dice here is frozen. Each generator
//! first draws whether the obvious move is to be right, and then searches for a board on which that
//! is so. The odds are therefore chosen, and not an accident of the search.

mod hill_climb;
pub mod map;
mod swap;
mod sword;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr};

use super::{Dice, Difficulty};
use crate::dungeon::{Dungeon, Size};
use crate::solve::map::TornMap;

pub const SMALLEST_SIDE: usize = 3;
/// A 3×3 map is too small for a case split.
const MASTERS_FEWEST_ROOMS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Twist {
    Sword,
    Swap,
    Map,
}

/// Written `map-hard-4x4-42`. The size always suits the twist, and the difficulty is a graded one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TwistCode {
    twist: Twist,
    difficulty: Difficulty,
    size: Size,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwistError {
    NotACode,
    Ungraded(Twist),
    /// It is not a map, or is too small to be a master map.
    NoMaster,
    UnsupportedSize(Twist, Size),
}

/// What a code stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Twisted {
    Sword(Dungeon),
    Swap(Dungeon),
    Map(TornMap),
}

impl Twist {
    pub const ALL: [Self; 3] = [Self::Sword, Self::Swap, Self::Map];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn largest_side(self) -> usize {
        match self {
            Self::Sword => 6,
            Self::Swap => crate::solve::swap::LARGEST_SIDE,
            Self::Map => 5,
        }
    }

    pub fn allows(self, size: Size) -> bool {
        let sides = SMALLEST_SIDE..=self.largest_side();
        sides.contains(&size.rows) && sides.contains(&size.cols)
    }

    pub fn default_size(self, difficulty: Difficulty) -> Size {
        match (self, difficulty) {
            (_, Difficulty::Easy) | (Self::Swap, Difficulty::Normal) => Size::new(3, 3),
            (_, Difficulty::Normal) | (Self::Swap, Difficulty::Hard) => Size::new(3, 4),
            (Self::Sword, Difficulty::Expert) => Size::new(5, 5),
            _ => Size::new(4, 4),
        }
    }
}

impl TwistCode {
    pub fn new(
        twist: Twist,
        difficulty: Difficulty,
        size: Size,
        seed: u64,
    ) -> Result<Self, TwistError> {
        if difficulty == Difficulty::Random {
            return Err(TwistError::Ungraded(twist));
        }
        if difficulty == Difficulty::Master
            && (twist != Twist::Map || size.rooms() < MASTERS_FEWEST_ROOMS)
        {
            return Err(TwistError::NoMaster);
        }
        if !twist.allows(size) {
            return Err(TwistError::UnsupportedSize(twist, size));
        }
        Ok(Self { twist, difficulty, size, seed })
    }

    /// The search is bounded, but no code is known for which it runs out.
    pub fn puzzle(self) -> Option<Twisted> {
        let Self { twist, difficulty, size, seed } = self;
        let numbers = [twist as u64, difficulty as u64, size.rows as u64, size.cols as u64, seed];
        let dice = &mut Dice::new(&numbers);
        match twist {
            Twist::Sword => sword::find(difficulty, size, dice).map(Twisted::Sword),
            Twist::Swap => swap::find(difficulty, size, dice).map(Twisted::Swap),
            Twist::Map => map::find(difficulty, size, dice).map(Twisted::Map),
        }
    }

    pub fn twist(self) -> Twist {
        self.twist
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    /// The code `n` seeds further on.
    pub fn plus(self, n: u64) -> Self {
        Self { seed: self.seed.wrapping_add(n), ..self }
    }
}

impl Twisted {
    pub fn dungeon(&self) -> &Dungeon {
        match self {
            Self::Sword(dungeon) | Self::Swap(dungeon) => dungeon,
            Self::Map(map) => &map.dungeon,
        }
    }
}

impl FromStr for TwistCode {
    type Err = TwistError;

    fn from_str(text: &str) -> Result<Self, TwistError> {
        let parts: Vec<&str> = text.trim().splitn(4, '-').collect();
        let [twist, difficulty, size, seed] = parts[..] else { return Err(TwistError::NotACode) };
        let twist = twist.parse().map_err(|_| TwistError::NotACode)?;
        let difficulty = Difficulty::named(difficulty).ok_or(TwistError::NotACode)?;
        let size = Size::parse(size).ok_or(TwistError::NotACode)?;
        let seed = seed.parse().map_err(|_| TwistError::NotACode)?;
        Self::new(twist, difficulty, size, seed)
    }
}

impl fmt::Display for TwistCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}-{}", self.twist.name(), self.difficulty, self.size, self.seed)
    }
}
