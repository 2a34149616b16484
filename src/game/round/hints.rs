//! What a round's hints show.

use super::Round;
use crate::dungeon::{Hp, Position};
use crate::game::hint::Hints;
use crate::game::puzzle::Advice;

impl Round {
    /// What the last hint says is best where he stands, once it has been taken.
    pub fn hinted_advice(&self) -> Option<Advice> {
        if self.hints != Hints::Third {
            return None;
        }
        self.puzzle.advice(self.dungeon(), self.solution(), &self.scratch.pencil)
    }

    /// The room where the best route is tightest, once the first hint has been taken.
    pub fn hinted_room(&self) -> Option<Position> {
        (self.hints >= Hints::First).then(|| self.solution().tightest)
    }

    pub fn hinted_need(&self, at: Position) -> Option<Hp> {
        self.hints.show_need_of(self.dungeon(), at).then(|| self.solution().table.need(at))
    }

    pub fn next_hint(&self) -> Option<Hints> {
        self.puzzle.hint_after(self.hints)
    }

    /// A torn map's later hints cost nothing more.
    pub fn is_the_next_hint_free(&self) -> bool {
        self.next_hint() == Some(self.hints)
    }
}
