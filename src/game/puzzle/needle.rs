//! Thread the needle: he is given exactly the minimum, and the player finds the route.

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
    /// Every step, forwards or back.
    log: Vec<Move>,
    /// How often he has turned back. If that were free, trying every route would be as good as
    /// thinking.
    retreats: u8,
}

impl Needle {
    pub fn new(dungeon: &Dungeon) -> Self {
        Self::starting_from(Attempt::new(min_hp(dungeon)))
    }

    fn starting_from(attempt: Attempt) -> Self {
        Self { log: attempt.steps(), attempt, retreats: 0 }
    }

    /// Several steps back in a row are one retreat.
    fn record(&mut self, step: Move) {
        if step == Move::StepBack && self.log.last() != Some(&Move::StepBack) {
            self.retreats = self.retreats.saturating_add(1);
        }
        self.log.push(step);
    }
}

impl Rules for Needle {
    fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        let before = self.attempt.route.end();
        self.attempt.play(dungeon, chosen);
        if self.attempt.route.end() != before {
            self.record(chosen);
        }
    }

    fn is_over(&self, dungeon: &Dungeon) -> bool {
        self.attempt.is_over(dungeon)
    }

    fn score(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Score> {
        let walked = self.review(dungeon, solution).map(Review::score)?;
        Some(if walked.is_won() { Score::after_misses(self.retreats) } else { walked })
    }

    fn moves(&self) -> Vec<Move> {
        self.log.clone()
    }

    /// Starting over is a retreat like any other.
    fn cleared(&self) -> Option<Puzzle> {
        let mut cleared = Self { attempt: self.attempt.first(0), ..self.clone() };
        for _ in self.attempt.route.steps() {
            cleared.record(Move::StepBack);
        }
        Some(Puzzle::Needle(cleared))
    }

    fn misses(&self) -> u8 {
        self.retreats
    }

    fn take_on_misses(&mut self, misses: u8) {
        self.retreats = self.retreats.max(misses);
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn retry(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Puzzle> {
        let attempt = self.review(dungeon, solution)?.retry(&self.attempt);
        Some(Puzzle::Needle(Self::starting_from(attempt)))
    }
}
