//! Thread the needle: he is given exactly the minimum, and the player finds the route.

use crate::dungeon::Dungeon;
use crate::game::attempt::Attempt;
use crate::game::moves::Move;
use crate::game::review::WalkReview;
use crate::game::score::Score;
use crate::solve::min_hp;

#[derive(Clone, Debug)]
pub struct Needle {
    pub attempt: Attempt,
    /// Every step, forwards or back.
    log: Vec<Move>,
    /// How often he has turned back. If that were free, trying every route would be as good as
    /// thinking.
    pub retreats: u8,
}

impl Needle {
    pub fn new(dungeon: &Dungeon) -> Self {
        Self::starting_from(Attempt::new(min_hp(dungeon)))
    }

    pub fn starting_from(attempt: Attempt) -> Self {
        Self { log: attempt.steps(), attempt, retreats: 0 }
    }

    /// Several steps back in a row are one retreat.
    fn record(&mut self, step: Move) {
        if step == Move::StepBack && self.log.last() != Some(&Move::StepBack) {
            self.retreats = self.retreats.saturating_add(1);
        }
        self.log.push(step);
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        let before = self.attempt.route.end();
        self.attempt.play(dungeon, chosen);
        if self.attempt.route.end() != before {
            self.record(chosen);
        }
    }

    pub fn score(&self, review: WalkReview) -> Score {
        if review.rescued { Score::after_misses(self.retreats) } else { review.score() }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.log.clone()
    }

    /// Starting over is a retreat like any other.
    pub fn started_over(&self) -> Self {
        let mut again = Self { attempt: self.attempt.first(0), ..self.clone() };
        for _ in self.attempt.route.steps() {
            again.record(Move::StepBack);
        }
        again
    }
}
