//! Thread the needle: he is given exactly the minimum, and the player finds the way.

use super::Puzzle;
use super::rules::Rules;
use crate::dungeon::Dungeon;
use crate::game::attempt::Attempt;
use crate::game::moves::Move;
use crate::game::review::Review;
use crate::game::score::Score;
use crate::solve::{Solution, min_hp};

#[derive(Clone, Debug)]
pub struct Needle {
    pub attempt: Attempt,
}

impl Needle {
    pub fn new(dungeon: &Dungeon) -> Self {
        Self { attempt: Attempt::new(min_hp(dungeon)) }
    }
}

impl Rules for Needle {
    fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        self.attempt.play(dungeon, chosen);
    }

    fn is_over(&self, dungeon: &Dungeon) -> bool {
        self.attempt.is_over(dungeon)
    }

    fn score(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Score> {
        self.review(dungeon, solution).map(Review::score)
    }

    fn moves(&self) -> Vec<Move> {
        self.attempt.steps()
    }

    fn has_a_walk(&self) -> bool {
        true
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn set_attempt(&mut self, attempt: Attempt) -> bool {
        self.attempt = attempt;
        true
    }

    fn retry(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Puzzle> {
        Some(Puzzle::Needle(Self { attempt: self.review(dungeon, solution)?.retry(&self.attempt) }))
    }
}
