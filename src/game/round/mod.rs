//! A round in play. It takes moves and returns the changes that they make to the player's progress.

mod hints;
mod saving;

use std::cell::OnceCell;
use std::rc::Rc;

use super::attempt::Attempt;
use super::hint::Hints;
use super::moves::{LARGEST_GUESS, Move};
use super::progress::{Change, Commitment, CountsFor, Playthrough, Progress};
use super::puzzle::{Kind, Puzzle, Unsuited};
use super::recipe::NewPuzzle;
use super::review::Review;
use super::score::{Accuracy, Score};
use super::scratch::Scratch;
use super::series::Series;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::solve::Solution;

#[derive(Clone)]
pub struct Round {
    series: Series,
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
    purpose: Purpose,
    /// `None` until the round is over.
    score: Option<Score>,
    /// How many rounds the player had finished when he opened this one.
    rounds_before: u32,
    is_kept: bool,
    /// The moves as this round last saved or read them. Any others come from another window.
    moves_kept: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Scored(CountsFor),
    /// It leaves no record.
    Practice,
    /// Practice after the reveal, on exactly the minimum.
    Retry,
    /// Another look at a round that won these stars.
    LookBack(u8),
}

/// What came of a move.
#[derive(Debug, Default)]
#[must_use = "the changes have to be recorded"]
pub struct MoveResult {
    pub changes: Vec<Change>,
    pub news: Option<News>,
}

/// Something about this round that the player cannot have expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    GuessStands,
    FinishedElsewhere,
    /// Another kind of puzzle was asked for, but this is an ordinary guess.
    Unsuited(Unsuited),
}

impl Round {
    /// Carries on from wherever the player left it. A round can be over as it starts: he may die in
    /// the first room, or find the princess there.
    pub fn start(series: Series, progress: &Progress) -> Option<(Self, MoveResult)> {
        let new_puzzle = Rc::new(series.set_up()?);
        let mut round = Self::new(series.as_it_was_begun(progress), new_puzzle, progress);
        if let Purpose::Scored(_) = round.purpose {
            round.resume(progress);
        } else {
            round.look_back(progress);
        }
        let news =
            round.restore_commitment(progress).or(round.new_puzzle.unsuited.map(News::Unsuited));
        let changes = round.update_score(progress);
        Some((round, MoveResult { changes, news }))
    }

    fn new(series: Series, new_puzzle: Rc<NewPuzzle>, progress: &Progress) -> Self {
        let purpose = match series.counts_for() {
            Some(counts_for) if progress.is_open(counts_for) => Purpose::Scored(counts_for),
            _ => Purpose::Practice,
        };
        let knows_the_answer =
            matches!(series, Series::Campaign(level) if progress.remembers_the_answer(level));
        Self {
            knows_the_answer,
            puzzle: new_puzzle.puzzle.clone(),
            scratch: Scratch::new(&new_puzzle.dungeon, progress.shows_sums()),
            series,
            new_puzzle,
            solution: Rc::default(),
            hints: Hints::None,
            has_given_up: false,
            purpose,
            score: None,
            rounds_before: progress.records.rounds,
            is_kept: true,
            moves_kept: String::new(),
        }
    }

    /// If the round [counts once](Self::counts_once), `progress` should be freshly read.
    pub fn play(&mut self, chosen: Move, progress: &Progress) -> MoveResult {
        if self.score.is_some() {
            return MoveResult::default();
        }
        self.resume(progress);
        let news = self.restore_commitment(progress);
        let misses = self.puzzle.misses();
        // After that news, the move was meant for a walk that is no longer the one under way.
        if news != Some(News::GuessStands) || chosen == Move::TakeHint {
            self.apply(chosen);
        }
        self.is_kept = false;
        let mut changes = self.update_score(progress);
        if chosen == Move::SwitchSums {
            changes.push(Change::showing_sums(self.scratch.shows_sums));
        } else if chosen == Move::TakeHint || self.puzzle.misses() > misses {
            // Closing the window must not take back a hint, or a mistake.
            changes.extend(self.keep());
        }
        MoveResult { changes, news }
    }

    fn apply(&mut self, chosen: Move) {
        let dungeon = &Rc::clone(self.dungeon());
        if self.has_given_up || self.puzzle.is_over(dungeon) {
            return;
        }
        match chosen {
            Move::StartOver if self.counts_once() => return,
            Move::StartOver => {
                self.puzzle = self.puzzle.cleared().unwrap_or(self.new_puzzle.puzzle.clone());
            }
            Move::TakeHint => self.hints = self.next_hint().unwrap_or(self.hints),
            Move::GiveUp => self.has_given_up = true,
            Move::FollowPencil => self.follow_the_pencil(),
            _ => {}
        }
        self.scratch.saw_sums |= self.scratch.shows_sums && self.puzzle.has_its_own_sums();
        self.puzzle.play(dungeon, chosen);
        self.scratch.play(dungeon, chosen);
    }

    /// Walks the pencil's line from where he stands, in the kinds that have a walk.
    fn follow_the_pencil(&mut self) {
        let Some(mut attempt) = self.puzzle.attempt().cloned() else { return };
        attempt.follow(self.as_it_stands(), &self.scratch.pencil.steps_from(attempt.route.end()));
        self.puzzle.set_attempt(attempt);
    }

    /// Takes in what quitting, or opening a second window, must not undo.
    fn restore_commitment(&mut self, progress: &Progress) -> Option<News> {
        let Purpose::Scored(counts_for) = self.purpose else { return None };
        if !progress.is_open(counts_for) || self.was_finished_elsewhere(progress) {
            self.purpose = Purpose::Practice;
            return Some(News::FinishedElsewhere);
        }
        let commitment = progress.commitment(counts_for);
        self.hints = self.hints.max(commitment.hints);
        self.puzzle.take_on_misses(commitment.misses);
        // The file can be edited by hand.
        let start_hp = commitment.start_hp?.clamp(1, LARGEST_GUESS);
        if self.puzzle.guess() == Some(start_hp) {
            return None;
        }
        self.puzzle.set_attempt(Attempt::new(start_hp)).then_some(News::GuessStands)
    }

    /// Scores the round if it has just ended, and returns what there is to record.
    fn update_score(&mut self, progress: &Progress) -> Vec<Change> {
        self.score = self.work_out_the_score(progress);
        let Purpose::Scored(counts_for) = self.purpose else { return Vec::new() };
        let misses = self.puzzle.misses();
        let commitment = Commitment { start_hp: self.puzzle.guess(), hints: self.hints, misses };
        if let Some(score) = self.score {
            let playthrough = Playthrough {
                saved: self.saved(),
                story: self.story(),
                fingerprint: self.fingerprint(),
                rounds_before: self.rounds_before,
            };
            vec![Change::Finished(counts_for, score, playthrough)]
        } else if self.counts_once() && commitment != progress.commitment(counts_for) {
            vec![Change::Committed(counts_for, commitment)]
        } else {
            Vec::new()
        }
    }

    /// Only a daily is shared.
    fn story(&self) -> String {
        let Series::Daily { .. } = self.series else { return String::new() };
        self.puzzle.story().or(self.review().map(Review::story)).unwrap_or_default()
    }

    /// The dungeon is not solved until the puzzle is over, which spares a huge one the wait.
    fn score_of_the_puzzle(&self) -> Option<Score> {
        if !self.puzzle.is_over(self.dungeon()) {
            return None;
        }
        self.puzzle.score(self.dungeon(), self.solution())
    }

    fn work_out_the_score(&self, progress: &Progress) -> Option<Score> {
        let score = if self.has_given_up {
            Score::new(Accuracy::Lost)
        } else {
            self.score_of_the_puzzle()?
        };
        let is_at_first_sight = match self.purpose {
            Purpose::Scored(CountsFor::Level(level)) => progress.stars_on(level).is_none(),
            _ => false,
        };
        let is_unaided = self.hints == Hints::None && self.scratch.is_unaided();
        Some(Score {
            hints: self.hints,
            knew_the_answer: self.knows_the_answer,
            is_unaided: is_unaided && score.is_won(),
            is_at_first_sight: is_at_first_sight && score.is_won(),
            ..score
        })
    }

    /// Practice on exactly the minimum, from just before the step that cost the player.
    pub fn retry(&self) -> Option<Self> {
        let puzzle = self.puzzle.retry(self.dungeon(), self.solution())?;
        let mut retry = Self {
            puzzle,
            scratch: Scratch::new(self.dungeon(), self.scratch.shows_sums),
            hints: Hints::None,
            has_given_up: false,
            purpose: Purpose::Retry,
            ..self.clone()
        };
        retry.score = retry.score_of_the_puzzle();
        Some(retry)
    }

    /// The same puzzle from its beginning: a level for more stars, or a daily for practice.
    pub fn again(&self, progress: &Progress) -> Option<Self> {
        let fresh = || Self::new(self.series.clone(), Rc::clone(&self.new_puzzle), progress);
        self.can_be_played_again().then(fresh)
    }

    pub fn can_be_played_again(&self) -> bool {
        matches!(self.series, Series::Campaign(_) | Series::Daily { .. })
    }

    /// After a fall in the campaign, another try is offered before the answer.
    pub fn hides_its_answer(&self) -> bool {
        let is_a_level = matches!(self.purpose, Purpose::Scored(CountsFor::Level(_)));
        is_a_level && self.stars() == Some(0) && !self.has_given_up && !self.knows_the_answer
    }

    pub fn with_its_answer(&self) -> Self {
        Self { knows_the_answer: true, ..self.clone() }
    }

    /// Whether it is a level that was lost just now, or has yet to be won.
    pub fn calls_for_another_try(&self, progress: &Progress) -> bool {
        let Series::Campaign(level) = self.series else { return false };
        self.stars() == Some(0) || matches!(progress.stars_on(level), None | Some(0))
    }

    /// The first levels do not mention the notes, which a later one introduces.
    pub fn suggests_notes(&self) -> bool {
        let Series::Campaign(level) = self.series else { return true };
        level.has_met_the_notes()
    }

    /// Whether another window could play this very round, of which only one result may stand.
    pub fn counts_once(&self) -> bool {
        matches!(self.purpose, Purpose::Scored(counts_for) if counts_for.key().is_some())
    }

    /// Whether there is anything that starting over would clear.
    pub fn can_start_over(&self) -> bool {
        let is_begun = !self.scratch.moves().is_empty() || !self.puzzle.moves().is_empty();
        is_begun && self.score.is_none() && !self.counts_once()
    }

    /// Whether he was given exactly the minimum, so that only the way is in question.
    pub fn is_on_the_minimum(&self) -> bool {
        let was_given_it = self.puzzle.attempt().is_some() && self.puzzle.guess().is_none();
        was_given_it || matches!(self.purpose, Purpose::Retry)
    }

    /// The knight's HP, once he has set out.
    pub fn hp(&self) -> Option<Hp> {
        self.puzzle.hp(self.dungeon())
    }

    /// Where the knight is or, before he sets out, the pencil's tip.
    pub fn current_room(&self) -> Position {
        self.puzzle.attempt().map_or(self.scratch.pencil.tip(), |attempt| attempt.route.end())
    }

    /// What it can still win, after the hints and the mistakes so far.
    pub fn stars_available(&self) -> u8 {
        let best = Score::after_misses(self.puzzle.misses());
        Score { hints: self.hints, knew_the_answer: self.knows_the_answer, ..best }.stars()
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
        self.puzzle.review(self.dungeon(), self.solution())
    }

    pub fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| Solution::new(self.dungeon()))
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        &self.new_puzzle.dungeon
    }

    /// The dungeon without the demons that he has slain, or marked for it.
    pub fn as_it_stands(&self) -> &Dungeon {
        self.puzzle.as_it_stands(self.dungeon())
    }

    pub fn kind(&self) -> Kind {
        self.new_puzzle.kind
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
