//! Graded puzzles, each named by a code that gives the same dungeon on every platform and in every
//! release.
//!
//! ```
//! use dungeon_game::dungeon::Size;
//! use dungeon_game::generate::{Code, Difficulty};
//! use dungeon_game::solve::{Shortcut, min_hp};
//!
//! let code: Code = "hard-5x5-42".parse()?;
//! assert_eq!(code, Code::new(Difficulty::Hard, Size::new(5, 5), 42)?);
//!
//! let dungeon = code.dungeon()?;
//! assert!(Shortcut::Greedy.answer(&dungeon) > min_hp(&dungeon));
//! # Ok::<(), dungeon_game::generate::GenerateError>(())
//! ```

mod code;
mod dice;
mod difficulty;
mod search;
#[cfg(test)]
mod tests;
pub(crate) mod twist;

pub use code::{Code, GenerateError};
pub(crate) use dice::Dice;
pub use difficulty::Difficulty;
pub(crate) use difficulty::LARGEST_GRADED_SIDE;
