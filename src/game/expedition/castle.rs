//! A castle is a dungeon whose rooms are an expedition's floors.

use serde::{Deserialize, Serialize};

use crate::dungeon::{Dungeon, Hp, Position, Route, Size, Step};
use crate::solve::swords::{need_with_a_sword, without_demons};
use crate::solve::{Table, cost_so_far};

pub const SIZE: Size = Size::new(7, 7);
pub const KING: Position = Position::new(6, 6);
pub const KINGS_FLOOR: u32 = 12;
/// He sets out with one sword, but a saved run may have two.
const MOST_SWORDS_CARRIED: usize = 2;

pub struct Castle {
    /// The first room is the gate, and the last is the king's.
    pub dungeon: Dungeon,
    /// The two rooms that the king has swapped, once he has.
    pub swapped: Option<[Position; 2]>,
    /// The tables for no sword, one sword, and so on.
    tables: Vec<Table>,
}

/// One step through the castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    #[serde(with = "SavedStep")]
    pub step: Step,
    /// Whether a sword is spent on the demon that it leads to.
    pub slays: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Step", rename_all = "kebab-case")]
enum SavedStep {
    Right,
    Down,
}

impl Castle {
    /// These are the tables of the sword puzzle, except that no sword can slay the king.
    pub fn new(dungeon: Dungeon) -> Self {
        let mut tables = vec![Table::new(&dungeon)];
        for fewer in 0..MOST_SWORDS_CARRIED {
            let next = Table::by_rule(&dungeon, |working| {
                if working.at == dungeon.princess() {
                    working.value()
                } else {
                    let spent = tables[fewer].sources(working.at);
                    need_with_a_sword(working.sources, spent, working.room)
                }
            });
            tables.push(next);
        }
        Self { dungeon, swapped: None, tables }
    }

    pub fn with_swap(&self, rooms: [Position; 2]) -> Self {
        Self { swapped: Some(rooms), ..Self::new(self.dungeon.with_swap(rooms)) }
    }

    pub fn king(&self) -> Position {
        self.dungeon.princess()
    }

    pub fn can_be_slain(&self, at: Position) -> bool {
        self.dungeon.room(at) < 0 && at != self.king()
    }

    /// Every way on for a knight who has so many swords.
    pub fn turns_from(&self, from: Position, swords: usize) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (step, to) in self.dungeon.exits(from) {
            turns.push(Turn { step, slays: false });
            if swords > 0 && self.can_be_slain(to) {
                turns.push(Turn { step, slays: true });
            }
        }
        turns
    }

    /// What the turn adds to the reserve.
    pub fn gain(&self, from: Position, turn: Turn) -> Hp {
        if turn.slays { 0 } else { self.dungeon.room(from.after(turn.step)) }
    }

    pub fn min_hp(&self, swords: usize) -> Hp {
        self.tables[swords.min(MOST_SWORDS_CARRIED)].min_hp()
    }

    /// What he must have on leaving this room, to get past the king in the best way.
    pub fn need_after(&self, at: Position, swords: usize) -> Hp {
        self.tables[swords.min(MOST_SWORDS_CARRIED)].sources(at).smaller()
    }

    /// The least reserve for a knight who passes the gate with so many swords, takes these turns,
    /// and goes on in the best way.
    pub fn cost(&self, turns: &[Turn], swords: usize) -> Hp {
        let route = route_of(turns);
        let cleared = without_demons(&self.dungeon, &slain_by(turns));
        let total = route.totals(&cleared).last().unwrap_or(0);
        let to_finish = self.need_after(route.end(), swords_left(turns, swords)) - total;
        cost_so_far(&cleared, &route).max(to_finish)
    }

    /// Every way on for a knight who passed the gate with so many swords, and took these turns.
    pub fn turns_after(&self, turns: &[Turn], swords: usize) -> Vec<Turn> {
        self.turns_from(route_of(turns).end(), swords_left(turns, swords))
    }

    /// `None` once he has reached the king.
    pub fn best_turn_after(&self, turns: &[Turn], swords: usize) -> Option<Turn> {
        let choices = self.turns_after(turns, swords).into_iter();
        choices.min_by_key(|&next| self.cost(&[turns, &[next]].concat(), swords))
    }

    pub fn best_turns(&self, swords: usize) -> Vec<Turn> {
        self.completed(Vec::new(), swords)
    }

    /// These turns, and then the best ones as far as the king.
    pub fn completed(&self, mut turns: Vec<Turn>, swords: usize) -> Vec<Turn> {
        while let Some(next) = self.best_turn_after(&turns, swords) {
            turns.push(next);
        }
        turns
    }
}

fn swords_left(turns: &[Turn], swords: usize) -> usize {
    swords.saturating_sub(slain_by(turns).len())
}

pub fn route_of(turns: &[Turn]) -> Route {
    turns.iter().map(|turn| turn.step).collect()
}

pub fn slain_by(turns: &[Turn]) -> Vec<Position> {
    let route = route_of(turns);
    let entered = route.rooms()[1..].iter().zip(turns);
    entered.filter(|(_, turn)| turn.slays).map(|(&at, _)| at).collect()
}
