//! The hints of a torn map. Each takes back a mistake, or else tells one step of the reasoning.

use std::collections::VecDeque;

use super::Marks;
use crate::dungeon::{Hp, Position};
use crate::solve::map::telling::{self, Line};
use crate::solve::map::{Knowledge, TornMap};

#[derive(Clone, Debug)]
pub struct Guide {
    /// What the hints have established.
    pub told: Knowledge,
    /// The rest of a case split that the hints are telling.
    lines_to_tell: VecDeque<Line>,
    /// Whether the hints have begun an argument that has yet to place a tile.
    pub owes_a_tile: bool,
}

#[derive(Clone, Debug)]
pub enum Remark {
    Reasoning(Line),
    /// This tile did not belong here, and has been lifted.
    Misplaced(Position, Hp),
    /// This note was wrong, and has been erased.
    Misnoted(Position, Hp),
}

impl Remark {
    /// The room that it is about.
    pub fn room(&self) -> Position {
        match *self {
            Self::Reasoning(ref line) => line.thought.room(),
            Self::Misplaced(at, _) | Self::Misnoted(at, _) => at,
        }
    }
}

impl Guide {
    pub fn new(map: &TornMap) -> Self {
        Self { told: Knowledge::of(map), lines_to_tell: VecDeque::new(), owes_a_tile: false }
    }

    /// Once the player has laid a tile of his own, there may be no need to suppose anything.
    pub fn forget_the_supposition(&mut self) {
        self.lines_to_tell.clear();
    }

    /// The next thing that takes thought, given what the player has rightly laid and noted.
    pub fn hint(&mut self, map: &TornMap, marks: &mut Marks) -> Option<Remark> {
        if let Some(correction) = self.take_in(map, marks) {
            return Some(correction);
        }
        if self.lines_to_tell.is_empty() {
            self.lines_to_tell = telling::next(self.told.clone()).into();
        }
        let line = self.lines_to_tell.pop_front()?;
        if !line.thought.is_only_supposed() {
            self.told = line.known.clone();
        }
        let tiles_before = marks.laid.len();
        for &at in &map.blanks {
            if let Some(tile) = self.told.value(at).exact() {
                marks.lay(at, tile);
            } else if at == line.thought.room() && !self.told.narrowed_candidates(at).is_empty() {
                marks.clear(at);
                marks.pencilled.extend(self.told.candidates(at).map(|tile| (at, tile)));
            }
        }
        self.owes_a_tile = marks.laid.len() == tiles_before;
        Some(Remark::Reasoning(line))
    }

    /// Learns the player's tiles and notes. If one of them is wrong, it is taken back instead.
    fn take_in(&mut self, map: &TornMap, marks: &mut Marks) -> Option<Remark> {
        for (at, tile) in marks.laid.clone().into_iter().rev() {
            if tile != map.dungeon.room(at) {
                marks.laid.remove(&at);
                return Some(Remark::Misplaced(at, tile));
            }
        }
        for (at, need) in marks.notes.clone().all() {
            if need != map.table.need(at) {
                marks.notes.erase(at);
                return Some(Remark::Misnoted(at, need));
            }
            self.told.accept(at, need);
        }
        for (&at, &tile) in &marks.laid {
            self.told.place(at, tile);
        }
        None
    }
}
