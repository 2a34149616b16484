//! Finding the part of a round's puzzle that a screen works on.

use crate::game::puzzle::{Puzzle, Rules};

pub trait FromPuzzle {
    /// Returns `None` if the puzzle is of another kind.
    fn from_puzzle(puzzle: &Puzzle) -> Option<&Self>;
}

/// A screen for one kind of puzzle works on that kind's own state.
impl<K: Rules> FromPuzzle for K {
    fn from_puzzle(puzzle: &Puzzle) -> Option<&Self> {
        puzzle.as_kind()
    }
}

/// A screen that several kinds share works on the whole puzzle.
impl FromPuzzle for Puzzle {
    fn from_puzzle(puzzle: &Puzzle) -> Option<&Self> {
        Some(puzzle)
    }
}
