//! Writing a round down as its moves, and setting it up again from them.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Round, Scoring};
use crate::game::calendar::DailyResult;
use crate::game::hint::Hints;
use crate::game::moves::{self, Move};
use crate::game::origin::Origin;
use crate::game::puzzle::Kind;
use crate::game::saved_round::SavedRound;
use crate::game::scratch::Scratch;

/// A round with more moves than this is saved without them, which keeps the save file small.
const MOST_MOVES_SAVED: usize = 5000;
/// Looking at every room of a huge dungeon would slow each key.
const ROOMS_IN_A_FINGERPRINT: usize = 400;

impl Round {
    /// `None` if the save file has no name for this round.
    pub(super) fn saved(&self) -> Option<SavedRound> {
        // A map's own moves hold its notes and its hints, because their order matters.
        let mut moves = if self.kind() == Kind::Map { Vec::new() } else { self.scratch.moves() };
        moves.extend(self.puzzle.moves());
        if moves.len() + usize::from(Hints::Third.count()) >= MOST_MOVES_SAVED {
            moves.clear();
        }
        if !moves.contains(&Move::TakeHint) {
            moves.splice(..0, vec![Move::TakeHint; self.hints.count().into()]);
        }
        if self.has_given_up {
            moves.push(Move::GiveUp);
        }
        Some(SavedRound {
            origin: self.origin.saved()?,
            moves: moves::write(&moves),
            saw_sums: self.scratch.saw_sums,
            on_the_day: matches!(self.origin, Origin::Daily { date, today, .. } if date == today),
        })
    }

    /// Begins again, and makes the moves that were written down.
    pub(super) fn replay(&mut self, written: &str) {
        self.puzzle = self.new_puzzle.puzzle.clone();
        self.hints = Hints::None;
        self.scratch.play(&self.new_puzzle.dungeon, Move::StartOver);
        for chosen in moves::read(written).take(MOST_MOVES_SAVED) {
            self.play(chosen);
        }
    }

    /// A daily that has been played opens as it ended.
    pub(super) fn look_back(&mut self, result: &DailyResult) {
        self.scoring = Scoring::LookBack(result.stars);
        self.scratch = Scratch::new(self.dungeon(), !result.unaided);
        self.replay(&result.moves);
        // A result that was saved without its moves just shows the answer.
        self.play(Move::GiveUp);
    }

    /// A number that stands for the puzzle. It is not compared between releases.
    pub(super) fn fingerprint(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        let dungeon = self.dungeon();
        let rooms: Vec<&i32> = dungeon.rows().flatten().take(ROOMS_IN_A_FINGERPRINT).collect();
        (dungeon.size().rows as u32, dungeon.size().cols as u32, self.kind().name(), rooms)
            .hash(&mut hasher);
        hasher.finish() as u32
    }
}
