//! Guess the minimum, and then walk on it.

use crate::dungeon::Dungeon;
use crate::game::attempt::Attempt;
use crate::game::moves::{LARGEST_GUESS, Move};

#[derive(Clone, Debug)]
pub enum Guess {
    Thinking,
    Walking(Attempt),
}

impl Guess {
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Thinking => None,
            Self::Walking(attempt) => Some(attempt),
        }
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match (&mut *self, chosen) {
            (Self::Thinking, Move::SetOut(hp @ 1..=LARGEST_GUESS)) => {
                *self = Self::Walking(Attempt::new(hp));
            }
            (Self::Walking(attempt), Move::Step(step)) => attempt.step(dungeon, step),
            (Self::Walking(attempt), Move::StepBack) => attempt.step_back(),
            _ => {}
        }
    }
}
