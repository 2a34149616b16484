//! A player who plans only a few floors ahead. Castles are chosen to defeat him.

use super::FIRST_RESERVE;
use super::castle::{Castle, Turn};
use crate::dungeon::{Hp, Position};

/// He expects about this much from a sword that he keeps.
const WORTH_OF_A_SWORD: Hp = 6;

#[derive(Clone, Copy)]
pub struct Knight {
    pub at: Position,
    pub reserve: Hp,
    pub swords: usize,
}

impl Knight {
    /// Whether he gets past the king, if he plans `sight` floors ahead and misses no star.
    pub fn gets_through(castle: &Castle, sight: usize) -> bool {
        let mut knight = Self { at: Position::START, reserve: FIRST_RESERVE, swords: 1 };
        while knight.reserve > 0
            && let Some(turn) = knight.plan(castle, sight)
        {
            knight = knight.after(castle, turn);
        }
        knight.reserve > 0
    }

    /// The turn that leaves him best off `sight` floors later. `None` at the king.
    pub fn plan(self, castle: &Castle, sight: usize) -> Option<Turn> {
        let turns = castle.turns_from(self.at, self.swords).into_iter();
        turns.max_by_key(|&turn| self.after(castle, turn).outlook(castle, sight - 1))
    }

    fn outlook(self, castle: &Castle, sight: usize) -> Hp {
        if self.reserve <= 0 {
            // A later death is better than an earlier one.
            return Hp::MIN + self.at.steps_from_start() as Hp;
        }
        if sight == 0 && self.at != castle.king() {
            return self.reserve + WORTH_OF_A_SWORD * self.swords as Hp;
        }
        let turns = castle.turns_from(self.at, self.swords).into_iter();
        let outlooks = turns.map(|turn| self.after(castle, turn).outlook(castle, sight - 1));
        outlooks.max().unwrap_or(self.reserve)
    }

    fn after(self, castle: &Castle, turn: Turn) -> Self {
        Self {
            at: self.at.after(turn.step),
            reserve: self.reserve + castle.gain(self.at, turn),
            swords: if turn.slays { self.swords - 1 } else { self.swords },
        }
    }
}
