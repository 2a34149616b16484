//! Saving a round as its moves, and setting it up again from them.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Purpose, Round};
use crate::game::hint::Hints;
use crate::game::moves::{self, Move};
use crate::game::progress::{Change, Progress};
use crate::game::saved_round::SavedRound;
use crate::game::scratch::Scratch;
use crate::game::series::Series;

/// A round with more moves than this is not kept, which keeps the save file small.
const MOST_MOVES_KEPT: usize = 5000;
/// Looking at every room of a huge dungeon would slow each key.
const ROOMS_IN_A_FINGERPRINT: usize = 400;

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

    /// A number that stands for its puzzle. It is not compared between releases.
    pub(super) fn fingerprint(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        let dungeon = self.dungeon();
        let rooms: Vec<&i32> = dungeon.rows().flatten().take(ROOMS_IN_A_FINGERPRINT).collect();
        (dungeon.size().rows as u32, dungeon.size().cols as u32, self.kind().name(), rooms)
            .hash(&mut hasher);
        hasher.finish() as u32
    }

    pub(super) fn was_finished_elsewhere(&self, progress: &Progress) -> bool {
        progress.has_finished_since(self.rounds_before, self.fingerprint())
    }

    /// A daily that has been played opens as it ended.
    pub(super) fn look_back(&mut self, progress: &Progress) {
        let Series::Daily { daily, date, .. } = self.series else { return };
        let Some(result) = progress.calendar(daily).on(date) else { return };
        self.purpose = Purpose::LookBack(result.stars);
        self.scratch = Scratch::new(self.dungeon(), !result.unaided);
        self.replay(&result.moves);
        // A result from version 1 has no moves, and just shows the answer.
        self.apply(Move::GiveUp);
    }

    fn replay(&mut self, written: &str) {
        for chosen in moves::read(written).take(MOST_MOVES_KEPT) {
            self.apply(chosen);
        }
    }
}
