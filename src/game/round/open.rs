//! A round that is open in one window. Another window may be playing the same round, so every move
//! first takes in what the save file says, and then returns what the save file should be told.

use std::rc::Rc;

use super::{Round, Scoring};
use crate::game::attempt::Attempt;
use crate::game::moves::{LARGEST_GUESS, Move};
use crate::game::origin::Origin;
use crate::game::progress::{Change, Commitment, Playthrough, Progress};
use crate::game::puzzle::{Kind, Puzzle, Unsuited};
use crate::game::review::WalkReview;

#[derive(Clone)]
pub struct OpenRound {
    pub round: Round,
    /// How many rounds the player had finished when he opened this one.
    rounds_before: u32,
    has_unsaved_moves: bool,
    /// The moves as this window last saved or read them. Any others come from another window.
    saved_moves: String,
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

impl OpenRound {
    pub fn new(round: Round, progress: &Progress) -> Self {
        let rounds_before = progress.records.rounds;
        Self { round, rounds_before, has_unsaved_moves: false, saved_moves: String::new() }
    }

    /// Carries on from wherever the player left the round. It can be over as it starts: he may die
    /// in the first room, or find the princess there.
    pub fn start(origin: Origin, progress: &Progress) -> Option<(Self, MoveResult)> {
        let new_puzzle = Rc::new(origin.set_up()?);
        let unsuited = new_puzzle.unsuited.map(News::Unsuited);
        let mut round = Round::new(progress.as_it_was_begun(origin), new_puzzle, progress);
        if let Origin::Daily { daily, date, .. } = round.origin
            && round.scoring == Scoring::Practice
            && let Some(result) = progress.calendar(daily).on(date)
        {
            round.look_back(result);
        }
        let mut open = Self::new(round, progress);
        open.take_in_saved_moves(progress);
        let news = open.take_in_the_commitment(progress).or(unsuited);
        open.round.score = open.round.work_out_the_score();
        let changes = open.changes_to_record(progress);
        Some((open, MoveResult { changes, news }))
    }

    /// Whether the save file should be read again before the next move.
    pub fn needs_fresh_progress(&self) -> bool {
        // After a pause, another window may have played on.
        self.round.counts_once() || !self.has_unsaved_moves
    }

    pub fn play(&mut self, chosen: Move, progress: &Progress) -> MoveResult {
        if self.round.score.is_some() {
            return MoveResult::default();
        }
        self.take_in_saved_moves(progress);
        let news = self.take_in_the_commitment(progress);
        let misses = self.round.puzzle.misses();
        // If an earlier guess stands, the move was meant for a walk that is no longer under way.
        if news != Some(News::GuessStands) || chosen == Move::TakeHint {
            self.round.play(chosen);
        }
        self.round.score = self.round.work_out_the_score();
        self.has_unsaved_moves = true;

        let mut changes = self.changes_to_record(progress);
        if chosen == Move::SwitchSums {
            changes.push(Change::showing_sums(self.round.scratch.shows_sums));
        } else if chosen == Move::TakeHint || self.round.puzzle.misses() > misses {
            // Closing the window must not take back a hint, or a mistake.
            if let Some(unfinished) = self.save_for_later() {
                changes.push(unfinished);
            }
        }
        MoveResult { changes, news }
    }

    /// What to save, if anything, so that the round can be offered again.
    pub fn save_for_later(&mut self) -> Option<Change> {
        let is_in_play = self.round.scoring == Scoring::Scored && self.round.score.is_none();
        if !is_in_play || !self.has_unsaved_moves {
            return None;
        }
        self.has_unsaved_moves = false;
        let saved = self.round.saved()?;
        self.saved_moves.clone_from(&saved.moves);
        Some(Change::Unfinished(self.round.origin.clone(), saved))
    }

    /// Carries on from the moves that were made in another window, or on another day.
    pub fn take_in_saved_moves(&mut self, progress: &Progress) {
        let round = &mut self.round;
        if round.scoring != Scoring::Scored || round.score.is_some() {
            return;
        }
        let Some(saved) = progress.unfinished_round(&round.origin) else { return };
        round.scratch.saw_sums |= saved.saw_sums;
        if saved.moves == self.saved_moves {
            return;
        }
        self.saved_moves.clone_from(&saved.moves);
        let has_them_already = round.saved().is_some_and(|own| own.moves == saved.moves);
        if !has_them_already {
            round.replay(&saved.moves);
        }
    }

    /// Takes in what quitting, or opening a second window, must not undo.
    fn take_in_the_commitment(&mut self, progress: &Progress) -> Option<News> {
        let round = &mut self.round;
        if round.scoring != Scoring::Scored {
            return None;
        }
        if !progress.would_score(&round.origin)
            || progress.has_finished_since(self.rounds_before, round.fingerprint())
        {
            round.scoring = Scoring::Practice;
            return Some(News::FinishedElsewhere);
        }
        let commitment = progress.commitment(&round.origin);
        round.hints = round.hints.max(commitment.hints);
        round.puzzle.take_on_misses(commitment.misses);
        // The file can be edited by hand, so its guess may be out of range, or out of place.
        let guess = commitment.start_hp?.clamp(1, LARGEST_GUESS);
        let takes_a_guess = matches!(round.kind(), Kind::Guess | Kind::Sword);
        if !takes_a_guess || round.puzzle.guess() == Some(guess) {
            return None;
        }
        round.puzzle.set_attempt(Attempt::new(guess));
        Some(News::GuessStands)
    }

    /// The result of a round that has just ended, or else whatever can no longer be taken back.
    fn changes_to_record(&self, progress: &Progress) -> Vec<Change> {
        let round = &self.round;
        if round.scoring != Scoring::Scored {
            return Vec::new();
        }
        if let Some(score) = round.score {
            let played = Playthrough {
                saved: round.saved(),
                story: self.story(),
                fingerprint: round.fingerprint(),
                rounds_before: self.rounds_before,
            };
            return vec![Change::Finished(round.origin.clone(), score, played)];
        }
        let misses = round.puzzle.misses();
        let commitment = Commitment { start_hp: round.puzzle.guess(), hints: round.hints, misses };
        if round.counts_once() && commitment != progress.commitment(&round.origin) {
            return vec![Change::Committed(round.origin.clone(), commitment)];
        }
        Vec::new()
    }

    /// The round in a few signs, to share. Only a daily is shared.
    fn story(&self) -> String {
        match (&self.round.origin, &self.round.puzzle) {
            (Origin::Daily { .. }, Puzzle::Map(map)) => map.story(),
            (Origin::Daily { .. }, _) => {
                self.round.review().map(WalkReview::story).unwrap_or_default()
            }
            _ => String::new(),
        }
    }
}
