//! The name of a generated dungeon.

use std::fmt;
use std::str::FromStr;

use super::{Difficulty, search};
use crate::dungeon::{Dungeon, Size};

/// Difficulty, size and seed, written `hard-5x5-42`. The size always suits the difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    difficulty: Difficulty,
    size: Size,
    seed: u64,
}

/// Why there is no such dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The text is not a code.
    #[error("a code looks like hard-5x5-42")]
    NotACode,
    /// This difficulty does not come in this size.
    #[error("there are no {0} dungeons of size {1}")]
    UnsupportedSize(Difficulty, Size),
    /// The search is bounded, and it ran out. No seed is known to do this.
    #[error("no dungeon was found for {0}")]
    NotFound(Code),
}

impl Code {
    /// Graded sizes go from 4×4 (3×3 for easy and normal) to 12×12. Random takes any size within
    /// the limits.
    pub fn new(difficulty: Difficulty, size: Size, seed: u64) -> Result<Self, GenerateError> {
        if difficulty.allows(size) {
            Ok(Self { difficulty, size, seed })
        } else {
            Err(GenerateError::UnsupportedSize(difficulty, size))
        }
    }

    /// The dungeon of this code.
    pub fn dungeon(self) -> Result<Dungeon, GenerateError> {
        search::find(self.difficulty, self.size, self.seed).ok_or(GenerateError::NotFound(self))
    }

    /// The first part of the code.
    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// The second part of the code.
    pub fn size(self) -> Size {
        self.size
    }

    /// The last part of the code.
    pub fn seed(self) -> u64 {
        self.seed
    }

    /// The code `n` seeds further on.
    pub(crate) fn plus(self, n: u64) -> Self {
        Self { seed: self.seed.wrapping_add(n), ..self }
    }
}

impl FromStr for Code {
    type Err = GenerateError;

    fn from_str(text: &str) -> Result<Self, GenerateError> {
        let parts: Vec<&str> = text.trim().splitn(3, '-').collect();
        let [difficulty, size, seed] = parts[..] else { return Err(GenerateError::NotACode) };
        let difficulty = Difficulty::named(difficulty).ok_or(GenerateError::NotACode)?;
        let size = Size::parse(size).ok_or(GenerateError::NotACode)?;
        let seed = seed.parse().map_err(|_| GenerateError::NotACode)?;
        Self::new(difficulty, size, seed)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}-{}", self.difficulty, self.size, self.seed))
    }
}
