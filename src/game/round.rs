//! A round in play. It takes moves and returns the changes that they make to the player's progress.

use std::cell::OnceCell;
use std::rc::Rc;

use super::attempt::Attempt;
use super::expedition::HINT_COST;
use super::hint::Hints;
use super::progress::{Change, Commitment, Progress, Stake};
use super::puzzle::guess::LARGEST_GUESS;
use super::puzzle::{Move, Puzzle};
use super::review::Review;
use super::score::Score;
use super::series::Series;
use crate::dungeon::{Dungeon, Hp};
use crate::generate::GenerateError;
use crate::solve::Solution;

#[derive(Clone)]
pub struct Round {
    series: Series,
    dungeon: Rc<Dungeon>,
    /// Worked out when it is first needed, which spares a huge dungeon the wait at the start.
    solution: Rc<OnceCell<Solution>>,
    puzzle: Puzzle,
    hints: Hints,
    purpose: Purpose,
    /// `None` until the round is over.
    score: Option<Score>,
}

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Scored(Stake),
    /// It leaves no record.
    Practice,
    /// Practice after the reveal, on exactly the minimum.
    Retry,
}

/// What came of a move.
#[derive(Debug, Default)]
#[must_use = "the changes have to be recorded"]
pub struct Turn {
    pub changes: Vec<Change>,
    pub news: Option<News>,
}

/// Something about this round that the player cannot have expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    GuessStands,
    FinishedElsewhere,
    /// That kind of puzzle was asked for, but this is an ordinary guess.
    NoPotionHelps,
}

impl Round {
    /// A round can be over as it starts: he may die in the first room, or find the princess there.
    pub fn start(series: Series, progress: &Progress) -> Result<(Self, Turn), GenerateError> {
        let dungeon = series.dungeon()?;
        let purpose = match series.stake() {
            Some(stake) if progress.is_open(stake) => Purpose::Scored(stake),
            _ => Purpose::Practice,
        };
        let mut round = Self {
            puzzle: series.puzzle(&dungeon),
            series,
            dungeon,
            solution: Rc::default(),
            hints: Hints::None,
            purpose,
            score: None,
        };
        let is_as_asked = round.puzzle.kind() == round.series.kind();
        let news = round.catch_up(progress).or((!is_as_asked).then_some(News::NoPotionHelps));
        let changes = round.settle(progress);
        Ok((round, Turn { changes, news }))
    }

    /// If the round [counts once](Self::counts_once), `progress` should be freshly read.
    pub fn play(&mut self, chosen: Move, progress: &Progress) -> Turn {
        if self.score.is_some() {
            return Turn::default();
        }
        let news = self.catch_up(progress);
        match chosen {
            Move::TakeHint => self.hints = self.next_hint().unwrap_or(self.hints),
            // The move was meant for a walk that is no longer the one under way.
            _ if news == Some(News::GuessStands) => {}
            _ => self.puzzle.play(&self.dungeon, chosen),
        }
        Turn { changes: self.settle(progress), news }
    }

    /// Takes in what quitting, or opening a second window, must not undo.
    fn catch_up(&mut self, progress: &Progress) -> Option<News> {
        let Purpose::Scored(stake) = self.purpose else { return None };
        if !progress.is_open(stake) {
            self.purpose = Purpose::Practice;
            return Some(News::FinishedElsewhere);
        }
        let commitment = progress.commitment(stake);
        self.hints = self.hints.max(commitment.hints);
        // The file can be edited by hand.
        let start_hp = commitment.start_hp?.clamp(1, LARGEST_GUESS);
        if self.puzzle.guess() == Some(start_hp) {
            return None;
        }
        self.puzzle = self.puzzle.with_attempt(Attempt::new(start_hp))?;
        Some(News::GuessStands)
    }

    /// Scores the round if it has just ended, and returns what there is to record.
    fn settle(&mut self, progress: &Progress) -> Vec<Change> {
        let score = self.puzzle.score(&self.dungeon, || self.solution());
        self.score = score.map(|score| Score { hints: self.hints, ..score });
        let Purpose::Scored(stake) = self.purpose else { return Vec::new() };
        let commitment = Commitment { start_hp: self.puzzle.guess(), hints: self.hints };
        if let Some(score) = self.score {
            vec![Change::Finished(stake, score)]
        } else if self.counts_once() && commitment != progress.commitment(stake) {
            vec![Change::Committed(stake, commitment)]
        } else {
            Vec::new()
        }
    }

    /// Practice on exactly the minimum, from just before the step that cost the player.
    pub fn retry(&self) -> Option<Self> {
        let attempt = self.review()?.retry(self.puzzle.attempt()?);
        let mut retry = Self {
            puzzle: self.puzzle.with_attempt(attempt)?,
            hints: Hints::None,
            purpose: Purpose::Retry,
            ..self.clone()
        };
        retry.score = retry.puzzle.score(&self.dungeon, || self.solution());
        Some(retry)
    }

    /// A level keeps its best stars, so it can be played again for more.
    pub fn again(&self) -> Option<Series> {
        matches!(self.series, Series::Campaign(_)).then(|| self.series.clone())
    }

    /// Whether another window could play this very round, of which only one result may stand.
    pub fn counts_once(&self) -> bool {
        matches!(self.purpose, Purpose::Scored(stake) if stake.key().is_some())
    }

    pub fn is_scored(&self) -> bool {
        matches!(self.purpose, Purpose::Scored(_))
    }

    /// Whether he was given exactly the minimum, so that only the way is in question.
    pub fn is_on_the_minimum(&self) -> bool {
        matches!(self.purpose, Purpose::Retry) || matches!(self.puzzle, Puzzle::Needle(_))
    }

    pub fn next_hint(&self) -> Option<Hints> {
        self.hints.next().filter(|&hint| hint <= self.puzzle.last_hint())
    }

    /// What a hint takes from an expedition's reserve, on top of the stars.
    pub fn hint_cost(&self) -> Option<Hp> {
        matches!(self.purpose, Purpose::Scored(Stake::Floor(_))).then_some(HINT_COST)
    }

    /// What went right and wrong, if the round is over and ended in a walk.
    pub fn review(&self) -> Option<Review> {
        self.score?;
        Some(Review::new(&self.dungeon, self.solution(), self.puzzle.attempt()?))
    }

    pub fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| Solution::new(&self.dungeon))
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        &self.dungeon
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn hints(&self) -> Hints {
        self.hints
    }

    pub fn score(&self) -> Option<Score> {
        self.score
    }
}
