//! A round in play. It takes moves and returns the changes that they make to the player's progress.

mod keeping;

use std::cell::OnceCell;
use std::rc::Rc;

use super::attempt::Attempt;
use super::expedition::HINT_COST;
use super::hint::Hints;
use super::moves::{LARGEST_GUESS, Move};
use super::progress::{Change, Commitment, Progress, Stake};
use super::puzzle::Puzzle;
use super::review::Review;
use super::score::{Grade, Score};
use super::scratch::Scratch;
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
    scratch: Scratch,
    hints: Hints,
    has_given_up: bool,
    purpose: Purpose,
    /// `None` until the round is over.
    score: Option<Score>,
    /// Whether the save file has every move so far.
    is_kept: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Scored(Stake),
    /// It leaves no record.
    Practice,
    /// Practice after the reveal, on exactly the minimum.
    Retry,
    /// Another look at a daily that won these stars.
    LookBack(u8),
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
    /// Carries on from wherever the player left it. A round can be over as it starts: he may die in
    /// the first room, or find the princess there.
    pub fn start(series: Series, progress: &Progress) -> Result<(Self, Turn), GenerateError> {
        let dungeon = series.dungeon()?;
        let mut round = Self::fresh(series, dungeon, progress);
        if let Purpose::Scored(_) = round.purpose {
            round.resume(progress);
        } else {
            round.look_back(progress);
        }
        let is_as_asked = round.puzzle.kind() == round.series.kind();
        let news = round.catch_up(progress).or((!is_as_asked).then_some(News::NoPotionHelps));
        let changes = round.settle(progress);
        Ok((round, Turn { changes, news }))
    }

    fn fresh(series: Series, dungeon: Rc<Dungeon>, progress: &Progress) -> Self {
        let purpose = match series.stake() {
            Some(stake) if progress.is_open(stake) => Purpose::Scored(stake),
            _ => Purpose::Practice,
        };
        Self {
            puzzle: series.puzzle(&dungeon),
            scratch: Scratch::new(&dungeon, progress.shows_sums()),
            series,
            dungeon,
            solution: Rc::default(),
            hints: Hints::None,
            has_given_up: false,
            purpose,
            score: None,
            is_kept: true,
        }
    }

    /// If the round [counts once](Self::counts_once), `progress` should be freshly read.
    pub fn play(&mut self, chosen: Move, progress: &Progress) -> Turn {
        if self.score.is_some() {
            return Turn::default();
        }
        let news = self.catch_up(progress);
        // After that news, the move was meant for a walk that is no longer the one under way.
        if news != Some(News::GuessStands) || chosen == Move::TakeHint {
            self.apply(chosen);
        }
        self.is_kept = false;
        let mut changes = self.settle(progress);
        match chosen {
            Move::SwitchSums => changes.push(Change::showing_sums(self.scratch.shows_sums)),
            // Closing the window must not take a hint back.
            Move::TakeHint => changes.extend(self.keep()),
            _ => {}
        }
        Turn { changes, news }
    }

    fn apply(&mut self, chosen: Move) {
        if self.has_given_up || self.puzzle.is_over(&self.dungeon) {
            return;
        }
        match chosen {
            Move::TakeHint => self.hints = self.next_hint().unwrap_or(self.hints),
            Move::GiveUp => self.has_given_up = true,
            Move::StartOver if self.counts_once() => return,
            Move::StartOver => self.puzzle = self.series.puzzle(&self.dungeon),
            Move::FollowPencil => self.puzzle.follow(&self.dungeon, &self.scratch.pencil),
            _ => self.puzzle.play(&self.dungeon, chosen),
        }
        self.scratch.play(&self.dungeon, chosen);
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
        self.score = self.work_out_the_score(progress);
        let Purpose::Scored(stake) = self.purpose else { return Vec::new() };
        let commitment = Commitment { start_hp: self.puzzle.guess(), hints: self.hints };
        if let Some(score) = self.score {
            vec![Change::Finished(stake, score, self.saved())]
        } else if self.counts_once() && commitment != progress.commitment(stake) {
            vec![Change::Committed(stake, commitment)]
        } else {
            Vec::new()
        }
    }

    fn work_out_the_score(&self, progress: &Progress) -> Option<Score> {
        let score = if self.has_given_up {
            Score::new(Grade::Lost)
        } else {
            self.puzzle.score(&self.dungeon, || self.solution())?
        };
        let is_at_first_sight = match self.purpose {
            Purpose::Scored(Stake::Level(level)) => progress.stars_on(level).is_none(),
            _ => false,
        };
        let is_unaided = self.hints == Hints::None && self.scratch.is_unaided();
        Some(Score {
            hints: self.hints,
            is_unaided: is_unaided && score.is_won(),
            is_at_first_sight: is_at_first_sight && score.is_won(),
            ..score
        })
    }

    /// Practice on exactly the minimum, from just before the step that cost the player.
    pub fn retry(&self) -> Option<Self> {
        let attempt = match (self.review(), self.puzzle.attempt()) {
            (Some(review), Some(attempt)) => review.retry(attempt),
            _ => Attempt::new(self.solution().min_hp()),
        };
        let mut retry = Self {
            puzzle: self.puzzle.with_attempt(attempt)?,
            scratch: Scratch::new(&self.dungeon, self.scratch.shows_sums),
            hints: Hints::None,
            has_given_up: false,
            purpose: Purpose::Retry,
            ..self.clone()
        };
        retry.score = retry.puzzle.score(&self.dungeon, || self.solution());
        Some(retry)
    }

    /// The same puzzle from its beginning: a level for more stars, or a daily for practice.
    pub fn again(&self, progress: &Progress) -> Option<Self> {
        let fresh = || Self::fresh(self.series.clone(), Rc::clone(&self.dungeon), progress);
        self.can_be_played_again().then(fresh)
    }

    pub fn can_be_played_again(&self) -> bool {
        matches!(self.series, Series::Campaign(_) | Series::Daily { .. })
    }

    /// Whether another window could play this very round, of which only one result may stand.
    pub fn counts_once(&self) -> bool {
        matches!(self.purpose, Purpose::Scored(stake) if stake.key().is_some())
    }

    /// Whether there is anything that starting over would clear.
    pub fn can_start_over(&self) -> bool {
        let is_begun = !self.scratch.moves().is_empty() || !self.puzzle.moves().is_empty();
        is_begun && self.score.is_none() && !self.counts_once()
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

    /// The stars that it won, unless it is unfinished or only practice.
    pub fn stars(&self) -> Option<u8> {
        match self.purpose {
            Purpose::Scored(_) => self.score.map(Score::stars),
            Purpose::LookBack(stars) => Some(stars),
            Purpose::Practice | Purpose::Retry => None,
        }
    }

    /// What went right and wrong, if the round is over and he had set out.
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

    pub fn scratch(&self) -> &Scratch {
        &self.scratch
    }

    pub fn hints(&self) -> Hints {
        self.hints
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    pub fn score(&self) -> Option<Score> {
        self.score
    }
}
