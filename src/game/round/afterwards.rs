//! What can be done with a round that is over.

use std::rc::Rc;

use super::{Round, Scoring};
use crate::game::hint::Hints;
use crate::game::origin::Origin;
use crate::game::progress::Progress;
use crate::game::review::WalkReview;
use crate::game::scratch::Scratch;

impl Round {
    /// The stars that the round won, unless it is unfinished or only practice.
    pub fn stars(&self) -> Option<u8> {
        match self.scoring {
            Scoring::Scored => Some(self.score?.stars()),
            Scoring::LookBack(stars) => Some(stars),
            Scoring::Practice | Scoring::Retry => None,
        }
    }

    /// What went right and wrong, if he had set out.
    pub fn review(&self) -> Option<WalkReview> {
        self.puzzle.review(self.dungeon(), self.solution())
    }

    /// Practice on exactly the minimum, from just before the step that cost the player.
    pub fn retry(&self) -> Option<Self> {
        let mut retry = Self {
            puzzle: self.puzzle.retry(self.dungeon(), self.solution())?,
            scratch: Scratch::new(self.dungeon(), self.scratch.shows_sums),
            hints: Hints::None,
            has_given_up: false,
            is_the_first_try: false,
            scoring: Scoring::Retry,
            ..self.clone()
        };
        retry.score = retry.work_out_the_score();
        Some(retry)
    }

    /// The same puzzle from its beginning: a level for more stars, or a daily for practice.
    pub fn again(&self, progress: &Progress) -> Self {
        Self::new(self.origin.clone(), Rc::clone(&self.new_puzzle), progress)
    }

    /// After a fall in the campaign, another try is offered before the answer.
    pub fn hides_its_answer(&self) -> bool {
        let is_a_level = matches!(self.origin, Origin::Campaign(_));
        is_a_level && self.stars() == Some(0) && !self.has_given_up && !self.knows_the_answer
    }

    pub fn is_revealed(&self) -> bool {
        self.score.is_some() && !self.hides_its_answer()
    }

    pub fn with_its_answer(&self) -> Self {
        Self { knows_the_answer: true, ..self.clone() }
    }
}
