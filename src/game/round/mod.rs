//! The rules of a round: its puzzle, the player's working and hints, and what it is worth.
//!
//! A [`Round`] knows nothing of saving. An [`OpenRound`] keeps one in step with the save file.

mod afterwards;
mod hints;
mod open;
mod saving;

use std::cell::OnceCell;
use std::rc::Rc;

pub use self::open::{MoveResult, News, OpenRound};
use super::hint::Hints;
use super::moves::Move;
use super::origin::Origin;
use super::progress::Progress;
use super::puzzle::{Kind, Puzzle};
use super::recipe::NewPuzzle;
use super::score::{Accuracy, Score};
use super::scratch::Scratch;
use crate::dungeon::{Dungeon, Position};
use crate::solve::Solution;

#[derive(Clone)]
pub struct Round {
    origin: Origin,
    /// As it was before the first move.
    new_puzzle: Rc<NewPuzzle>,
    /// Worked out when it is first needed, which spares a huge dungeon the wait at the start.
    solution: Rc<OnceCell<Solution>>,
    puzzle: Puzzle,
    scratch: Scratch,
    hints: Hints,
    has_given_up: bool,
    /// The answer was shown just before this round, or has been asked for after it.
    knows_the_answer: bool,
    /// The round is on a level that the player has never finished before.
    is_the_first_try: bool,
    scoring: Scoring,
    /// `None` until the round is over.
    score: Option<Score>,
}

/// Whether a round counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Scored,
    /// The round leaves no record.
    Practice,
    /// Practice after the reveal, on exactly the minimum.
    Retry,
    /// Another look at a round that won these stars.
    LookBack(u8),
}

impl Round {
    fn new(origin: Origin, new_puzzle: Rc<NewPuzzle>, progress: &Progress) -> Self {
        let level = if let Origin::Campaign(level) = origin { Some(level) } else { None };
        Self {
            knows_the_answer: level.is_some_and(|level| progress.remembers_the_answer(level)),
            is_the_first_try: level.is_some_and(|level| progress.stars_on(level).is_none()),
            scoring: if progress.would_score(&origin) {
                Scoring::Scored
            } else {
                Scoring::Practice
            },
            puzzle: new_puzzle.puzzle.clone(),
            scratch: Scratch::new(&new_puzzle.dungeon, progress.shows_sums()),
            origin,
            new_puzzle,
            solution: Rc::default(),
            hints: Hints::None,
            has_given_up: false,
            score: None,
        }
    }

    /// A move that is not allowed at the moment does nothing.
    fn play(&mut self, chosen: Move) {
        let dungeon = &Rc::clone(self.dungeon());
        if self.has_given_up || self.puzzle.is_over(dungeon) {
            return;
        }
        match chosen {
            Move::StartOver if self.counts_once() => return,
            Move::StartOver => self.puzzle = self.puzzle.started_over(&self.new_puzzle.puzzle),
            Move::TakeHint => self.hints = self.next_hint().unwrap_or(self.hints),
            Move::GiveUp => self.has_given_up = true,
            Move::FollowPencil => self.follow_the_pencil(),
            _ => {}
        }
        // The boards of these kinds show sums even where nothing is drawn.
        if self.scratch.shows_sums && matches!(self.kind(), Kind::Swap | Kind::Map) {
            self.scratch.saw_sums = true;
        }
        self.puzzle.play(dungeon, chosen);
        self.scratch.play(dungeon, chosen);
    }

    /// Walks the pencil's line from where he stands, in the kinds that have a walk.
    fn follow_the_pencil(&mut self) {
        let Some(mut attempt) = self.puzzle.attempt().cloned() else { return };
        attempt.follow(self.as_it_stands(), &self.scratch.pencil.steps_from(attempt.route.end()));
        self.puzzle.set_attempt(attempt);
    }

    /// `None` while the round goes on.
    fn work_out_the_score(&self) -> Option<Score> {
        let score = if self.has_given_up {
            Score::new(Accuracy::Lost)
        } else if self.puzzle.is_over(self.dungeon()) {
            self.puzzle.score(self.dungeon(), self.solution())?
        } else {
            return None;
        };
        let is_unaided = self.hints == Hints::None && self.scratch.is_unaided();
        Some(Score {
            hints: self.hints,
            knew_the_answer: self.knows_the_answer,
            is_unaided: is_unaided && score.is_won(),
            is_at_first_sight: self.is_the_first_try && score.is_won(),
            ..score
        })
    }

    /// Whether only one result of this round may stand, however many windows play it.
    fn counts_once(&self) -> bool {
        self.scoring == Scoring::Scored && self.origin.name_if_it_counts_once().is_some()
    }

    /// Whether there is anything that starting over would clear.
    pub fn can_start_over(&self) -> bool {
        let is_begun = !self.scratch.moves().is_empty() || !self.puzzle.moves().is_empty();
        is_begun && self.score.is_none() && !self.counts_once()
    }

    /// Whether he was given exactly the minimum, so that only the way is in question.
    pub fn is_on_the_minimum(&self) -> bool {
        self.kind() == Kind::Needle || self.scoring == Scoring::Retry
    }

    /// Where the knight is or, before he sets out, the pencil's tip.
    pub fn current_room(&self) -> Position {
        match self.puzzle.attempt() {
            Some(attempt) => attempt.route.end(),
            None => self.scratch.pencil.tip(),
        }
    }

    /// What the round can still win, after the hints and the mistakes so far.
    pub fn stars_available(&self) -> u8 {
        let best = Score::after_misses(self.puzzle.misses());
        Score { hints: self.hints, knew_the_answer: self.knows_the_answer, ..best }.stars()
    }

    pub fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| Solution::new(self.dungeon()))
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        &self.new_puzzle.dungeon
    }

    /// The dungeon without the demons that he has slain, or marked for it.
    pub fn as_it_stands(&self) -> &Dungeon {
        match &self.puzzle {
            Puzzle::Sword(sword) => &sword.cleared,
            _ => self.dungeon(),
        }
    }

    pub fn kind(&self) -> Kind {
        self.puzzle.kind()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn scratch(&self) -> &Scratch {
        &self.scratch
    }

    pub fn hints(&self) -> Hints {
        self.hints
    }

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    pub fn score(&self) -> Option<Score> {
        self.score
    }
}
