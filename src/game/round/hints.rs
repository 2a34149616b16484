//! What a round's hints show. The first gives what helps most in that kind of puzzle.

use super::Round;
use crate::dungeon::{Hp, Position, Route};
use crate::game::hint::{Hints, is_near_the_princess};
use crate::game::puzzle::Puzzle;

impl Round {
    /// The demons to slay.
    pub fn hinted_demons(&self) -> &[Position] {
        match &self.puzzle {
            Puzzle::Sword(sword) if self.hints >= Hints::First => &sword.victims,
            _ => &[],
        }
    }

    /// The room where the best route is tightest.
    pub fn hinted_room(&self) -> Option<Position> {
        let is_shown = match self.puzzle {
            Puzzle::Potion(_) => self.hints >= Hints::First,
            Puzzle::Guess(_) | Puzzle::Needle(_) => self.hints >= Hints::Second,
            _ => false,
        };
        if is_shown { Some(self.solution().tightest) } else { None }
    }

    pub fn hinted_need(&self, at: Position) -> Option<Hp> {
        let table = match &self.puzzle {
            Puzzle::Sword(sword) if self.hints >= Hints::Second => sword.tables.with(sword.swords),
            Puzzle::Guess(_) | Puzzle::Needle(_) if self.hints >= Hints::First => {
                &self.solution().table
            }
            _ => return None,
        };
        if is_near_the_princess(self.dungeon(), at) { Some(table.need(at)) } else { None }
    }

    pub fn hinted_route(&self) -> Option<Route> {
        if self.hints < Hints::Third {
            return None;
        }
        match &self.puzzle {
            Puzzle::Sword(sword) => Some(sword.tables.plan(self.dungeon(), sword.swords).route),
            _ => Some(self.solution().route.clone()),
        }
    }

    pub fn next_hint(&self) -> Option<Hints> {
        self.puzzle.hint_after(self.dungeon(), self.hints)
    }

    /// Some hints of a torn map only go on with the last one.
    pub fn is_the_next_hint_free(&self) -> bool {
        self.next_hint() == Some(self.hints)
    }
}
