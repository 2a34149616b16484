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
    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match (&mut *self, chosen) {
            (Self::Thinking, Move::SetOut(hp @ 1..=LARGEST_GUESS)) => {
                *self = Self::Walking(Attempt::new(hp));
            }
            (Self::Thinking, _) => {}
            (Self::Walking(attempt), _) => attempt.play(dungeon, chosen),
        }
    }

    pub fn is_over(&self, dungeon: &Dungeon) -> bool {
        self.attempt().is_some_and(|attempt| attempt.is_over(dungeon))
    }

    pub fn moves(&self) -> Vec<Move> {
        let Self::Walking(attempt) = self else { return Vec::new() };
        [vec![Move::SetOut(attempt.start_hp)], attempt.steps()].concat()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Thinking => None,
            Self::Walking(attempt) => Some(attempt),
        }
    }
}
