//! Saving a round as its moves, and setting it up again from them.

use std::rc::Rc;

use super::{Purpose, Round};
use crate::game::hint::Hints;
use crate::game::moves::{self, Move};
use crate::game::progress::{Change, Progress};
use crate::game::saved_round::SavedRound;
use crate::game::scratch::Scratch;
use crate::game::series::Series;

/// A round with more moves than this is not kept, which keeps the save file small.
const MOST_MOVES_KEPT: usize = 5000;

impl Round {
    /// What to save, if anything, so that the round can be offered again.
    pub fn keep(&mut self) -> Option<Change> {
        let Purpose::Scored(counts_for) = self.purpose else { return None };
        if self.is_kept || self.score.is_some() {
            return None;
        }
        self.is_kept = true;
        let saved = self.saved()?;
        self.moves_kept.clone_from(&saved.moves);
        Some(Change::Kept(counts_for, saved))
    }

    /// Whether the save file has every move so far.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    pub fn saved(&self) -> Option<SavedRound> {
        let mut moves = Vec::new();
        if !self.puzzle.logs_every_move() {
            moves.extend(self.scratch.moves());
        }
        moves.extend(self.puzzle.moves());
        if moves.len() + usize::from(Hints::Third.count()) >= MOST_MOVES_KEPT {
            moves.clear();
        }

        if !moves.contains(&Move::TakeHint) {
            moves.splice(..0, vec![Move::TakeHint; self.hints.count().into()]);
        }
        if self.has_given_up {
            moves.push(Move::GiveUp);
        }
        let origin = self.series.origin()?;
        Some(SavedRound {
            origin,
            moves: moves::write(&moves),
            saw_sums: self.scratch.saw_sums,
            on_the_day: matches!(self.series, Series::Daily { date, today, .. } if date == today),
        })
    }

    /// Carries on from the save file, if that has moves which were made in another window or on
    /// another day.
    pub fn resume(&mut self, progress: &Progress) {
        let Purpose::Scored(_) = self.purpose else { return };
        if self.score.is_some() || progress.unfinished.is_empty() {
            return;
        }
        let origin = self.series.origin();
        let is_this = |saved: &&SavedRound| Some(&saved.origin) == origin.as_ref();
        let Some(saved) = progress.unfinished.iter().find(is_this) else { return };
        self.scratch.saw_sums |= saved.saw_sums;
        if saved.moves == self.moves_kept {
            return;
        }
        self.moves_kept.clone_from(&saved.moves);
        if self.saved().is_some_and(|own| own.moves == saved.moves) {
            return;
        }
        self.puzzle = self.new_puzzle.puzzle.clone();
        self.hints = Hints::None;
        self.scratch.play(&self.new_puzzle.dungeon, Move::StartOver);
        self.replay(&saved.moves);
    }

    /// A daily that has been played opens as it ended.
    pub(super) fn look_back(&mut self, progress: &Progress) {
        let Series::Daily { daily, date, .. } = self.series else { return };
        let Some(result) = progress.calendar(daily).on(date) else { return };
        self.purpose = Purpose::LookBack(result.stars);
        self.replay_to_the_end(&result.moves, !result.unaided);
    }

    /// Another look at a finished round. It leaves no record.
    pub fn as_it_ended(
        series: Series,
        saved: &SavedRound,
        stars: Option<u8>,
        progress: &Progress,
    ) -> Option<Self> {
        let new_puzzle = Rc::new(series.set_up()?);
        let mut round = Self::new(series, new_puzzle, progress);
        round.knows_the_answer = false;
        round.purpose = stars.map_or(Purpose::Practice, Purpose::LookBack);
        round.replay_to_the_end(&saved.moves, saved.saw_sums || progress.shows_sums());
        round.score = round.work_out_the_score(progress);
        Some(round)
    }

    fn replay_to_the_end(&mut self, written: &str, shows_sums: bool) {
        self.scratch = Scratch::new(self.dungeon(), shows_sums);
        self.replay(written);
        // A result from version 1 has no moves, and just shows the answer.
        self.apply(Move::GiveUp);
    }

    fn replay(&mut self, written: &str) {
        for chosen in moves::read(written).take(MOST_MOVES_KEPT) {
            self.apply(chosen);
        }
    }
}
