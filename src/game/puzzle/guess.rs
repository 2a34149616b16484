//! Guess the minimum, and then walk on it.

use super::Puzzle;
use super::rules::Rules;
use crate::dungeon::{Dungeon, Hp};
use crate::game::attempt::Attempt;
use crate::game::moves::{LARGEST_GUESS, Move};
use crate::game::review::Review;
use crate::game::score::Score;
use crate::solve::Solution;

#[derive(Clone, Debug)]
pub enum Guess {
    Thinking,
    Walking(Attempt),
}

impl Rules for Guess {
    fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match (&mut *self, chosen) {
            (Self::Thinking, Move::SetOut(hp @ 1..=LARGEST_GUESS)) => {
                *self = Self::Walking(Attempt::new(hp));
            }
            (Self::Thinking, _) => {}
            (Self::Walking(attempt), _) => attempt.play(dungeon, chosen),
        }
    }

    fn is_over(&self, dungeon: &Dungeon) -> bool {
        self.attempt().is_some_and(|attempt| attempt.is_over(dungeon))
    }

    fn score(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Score> {
        self.review(dungeon, solution).map(Review::score)
    }

    fn moves(&self) -> Vec<Move> {
        let Self::Walking(attempt) = self else { return Vec::new() };
        [vec![Move::SetOut(attempt.start_hp)], attempt.steps()].concat()
    }

    fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Thinking => None,
            Self::Walking(attempt) => Some(attempt),
        }
    }

    fn set_attempt(&mut self, attempt: Attempt) -> bool {
        *self = Self::Walking(attempt);
        true
    }

    fn guess(&self) -> Option<Hp> {
        Some(self.attempt()?.start_hp)
    }

    /// It starts from just before the step that cost the player.
    fn retry(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Puzzle> {
        let attempt = self.review(dungeon, solution)?.retry(self.attempt()?);
        Some(Puzzle::Guess(Self::Walking(attempt)))
    }
}
