//! What a round needs to know of a puzzle, whatever its kind.

use std::any::Any;

use super::Puzzle;
use crate::dungeon::{Dungeon, Hp, Size};
use crate::game::attempt::Attempt;
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::review::Review;
use crate::game::score::Score;
use crate::solve::Solution;

/// The first four methods are all that a kind must have.
pub trait Rules: Any {
    /// A move that means nothing here does nothing.
    fn play(&mut self, dungeon: &Dungeon, chosen: Move);

    fn is_over(&self, dungeon: &Dungeon) -> bool;

    /// What it is worth. This is asked only once it is over.
    fn score(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Score>;

    /// The moves that bring a new puzzle to this point.
    fn moves(&self) -> Vec<Move>;

    /// Whether [`Self::moves`] holds the notes and the hints too, because their order matters.
    fn logs_every_move(&self) -> bool {
        false
    }

    /// `None` where there are no more. The last shows the route, so it takes more than one.
    fn hint_after(&self, dungeon: &Dungeon, taken: Hints) -> Option<Hints> {
        let Size { rows, cols } = dungeon.size();
        match taken.next()? {
            Hints::First if dungeon.size().rooms() == 1 => None,
            Hints::Third if rows == 1 || cols == 1 => None,
            hint => Some(hint),
        }
    }

    /// Whether the board shows needs by itself while the sums are on, with no pencil.
    fn has_its_own_sums(&self) -> bool {
        false
    }

    /// What it becomes when the player starts over, if that is not simply a new puzzle.
    fn cleared(&self) -> Option<Puzzle> {
        None
    }

    /// How many mistakes have been made, in a kind that allows several.
    fn misses(&self) -> u8 {
        0
    }

    /// Counts the mistakes that were made in another window.
    fn take_on_misses(&mut self, _misses: u8) {}

    /// The round in a few signs, to share, in a kind that has no walk to tell of.
    fn story(&self) -> Option<String> {
        None
    }

    // The rest are for kinds in which the knight walks.

    /// The walk, once he has set out.
    fn attempt(&self) -> Option<&Attempt> {
        None
    }

    /// Puts another walk under way, and returns whether this kind has one.
    fn set_attempt(&mut self, _attempt: Attempt) -> bool {
        false
    }

    fn hp(&self, dungeon: &Dungeon) -> Option<Hp> {
        Some(self.attempt()?.hp(dungeon))
    }

    /// The starting HP, if it was the player who chose it.
    fn guess(&self) -> Option<Hp> {
        None
    }

    /// The dungeon that he walks, which lacks any demons that are slain.
    fn as_it_stands<'a>(&'a self, dungeon: &'a Dungeon) -> &'a Dungeon {
        dungeon
    }

    /// What went right and wrong on the walk.
    fn review(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Review> {
        Some(Review::new(dungeon, solution, self.attempt()?))
    }

    /// A puzzle to practise on, in which he has set out with exactly the minimum.
    fn retry(&self, _dungeon: &Dungeon, _solution: &Solution) -> Option<Puzzle> {
        None
    }
}
