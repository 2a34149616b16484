//! What can be asked of the kinds in which the knight walks: the guess, the needle and the sword.

use super::Puzzle;
use super::guess::Guess;
use super::needle::Needle;
use crate::dungeon::{Dungeon, Hp};
use crate::game::attempt::Attempt;
use crate::game::review::WalkReview;
use crate::solve::Solution;
use crate::solve::swords::without_demons;

impl Puzzle {
    /// The walk, once he has set out.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Guess(guess) => guess.attempt(),
            Self::Needle(needle) => Some(&needle.attempt),
            Self::Sword(sword) => sword.walk.attempt(),
            _ => None,
        }
    }

    /// Puts another walk under way, in the kinds in which the player guesses.
    pub fn set_attempt(&mut self, attempt: Attempt) {
        match self {
            Self::Guess(guess) => *guess = Guess::Walking(attempt),
            Self::Sword(sword) => sword.walk = Guess::Walking(attempt),
            _ => {}
        }
    }

    /// The starting HP, if it was the player who chose it.
    pub fn guess(&self) -> Option<Hp> {
        match self {
            Self::Needle(_) => None,
            _ => Some(self.attempt()?.start_hp),
        }
    }

    pub fn hp(&self, dungeon: &Dungeon) -> Option<Hp> {
        match self {
            Self::Sword(sword) => sword.hp(),
            _ => Some(self.attempt()?.hp(dungeon)),
        }
    }

    /// What went right and wrong on the walk. It is judged without the demons that he slew.
    pub fn review(&self, dungeon: &Dungeon, solution: &Solution) -> Option<WalkReview> {
        let attempt = self.attempt()?;
        if let Self::Sword(sword) = self
            && !sword.slain().is_empty()
        {
            let cleared = without_demons(dungeon, &sword.slain());
            return Some(WalkReview::new(&cleared, &Solution::new(&cleared), attempt));
        }
        Some(WalkReview::new(dungeon, solution, attempt))
    }

    /// A puzzle to practise on, in which he has set out with exactly the minimum.
    pub fn retry(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Self> {
        if let Self::Sword(sword) = self {
            return Some(Self::Sword(sword.on_the_minimum(dungeon)));
        }
        let attempt = self.review(dungeon, solution)?.retry(self.attempt()?);
        match self {
            Self::Needle(_) => Some(Self::Needle(Needle::starting_from(attempt))),
            _ => Some(Self::Guess(Guess::Walking(attempt))),
        }
    }
}
