//! Put the tiles of a torn map back.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::dungeon::{Grid, Hp, Position, Step};
use crate::game::moves::Move;
use crate::game::score::{Grade, Score};
use crate::game::scratch::notes::Notes;
use crate::solve::map::{Deduction, Knowledge, TornMap, proof};
use crate::solve::{INFINITY, Table, need};

/// With this many wrong answers the round is lost.
pub const MOST_MISSES: u8 = 3;
const WASTE_OF_A_MISS: Hp = 2;

#[derive(Clone, Debug)]
pub struct Mending {
    pub map: Rc<TornMap>,
    pub laid: BTreeMap<Position, Hp>,
    /// The notes that no hint has looked at yet.
    noted: BTreeMap<Position, Hp>,
    /// How many wrong answers have been checked.
    pub misses: u8,
    is_mended: bool,
    /// What the hints have established.
    pub told: Knowledge,
    /// What the last hint or check had to say. It stays until a tile moves.
    pub remark: Option<Remark>,
    /// A hint depends on what was laid at the time, so the whole round is kept.
    pub log: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Deduced(Deduction),
    /// This tile did not belong here, and has been lifted.
    Misplaced(Position, Hp),
    /// The player's note here is wrong.
    Misnoted(Position, Hp),
    /// As the tiles lay, this room would need this, and not what is written in it.
    Mismatch(Position, Hp),
    NothingToTell,
}

impl Remark {
    /// The room that it is about.
    pub fn room(self) -> Option<Position> {
        match self {
            Self::Deduced(Deduction { at, .. })
            | Self::Misplaced(at, _)
            | Self::Misnoted(at, _)
            | Self::Mismatch(at, _) => Some(at),
            Self::NothingToTell => None,
        }
    }
}

impl Mending {
    pub fn new(map: TornMap) -> Self {
        Self {
            told: Knowledge::of(&map),
            map: Rc::new(map),
            laid: BTreeMap::new(),
            noted: BTreeMap::new(),
            misses: 0,
            is_mended: false,
            remark: None,
            log: Vec::new(),
        }
    }

    pub fn play(&mut self, chosen: Move) {
        match chosen {
            Move::Lay(at, tile)
                if self.map.blanks.contains(&at) && self.map.tiles().contains(&tile) =>
            {
                self.remark = None;
                // Going through the tiles in one room counts as one move.
                self.log.pop_if(|last| matches!(*last, Move::Lay(same, _) if same == at));
                self.lay(at, tile);
            }
            Move::Lift(at) if self.laid.contains_key(&at) => {
                self.remark = None;
                self.laid.remove(&at);
            }
            Move::Note(at, need) if self.map.dungeon.size().contains(at) => {
                self.noted.insert(at, need);
            }
            Move::EraseNote(at) => {
                self.noted.remove(&at);
            }
            Move::Check if self.can_be_checked() => self.check(),
            Move::TakeHint => self.remark = Some(self.hint()),
            _ => return,
        }
        self.log.push(chosen);
    }

    /// A tile that lies elsewhere is taken from there.
    fn lay(&mut self, at: Position, tile: Hp) {
        if let Some(from) = self.place_of(tile).filter(|&from| from != at) {
            self.laid.remove(&from);
            self.log.push(Move::Lift(from));
        }
        self.laid.insert(at, tile);
    }

    pub fn place_of(&self, tile: Hp) -> Option<Position> {
        self.laid.iter().find(|&(_, &laid)| laid == tile).map(|(&at, _)| at)
    }

    /// What the hints and the wrong answers have told stays.
    pub fn clear(&mut self) {
        for at in self.map.dungeon.size().positions() {
            self.play(Move::Lift(at));
            self.play(Move::EraseNote(at));
        }
    }

    pub fn is_full(&self) -> bool {
        self.laid.len() == self.map.blanks.len()
    }

    /// A room's number as the player has it.
    pub fn room(&self, at: Position) -> Option<Hp> {
        if self.map.blanks.contains(&at) {
            self.laid.get(&at).copied()
        } else {
            Some(self.map.dungeon.room(at))
        }
    }

    /// The rooms that hold a wrong tile.
    pub fn misplaced(&self) -> impl DoubleEndedIterator<Item = (Position, Hp)> {
        let all = self.laid.iter().map(|(&at, &tile)| (at, tile));
        all.filter(|&(at, tile)| tile != self.map.dungeon.room(at))
    }

    /// An answer that has just been refused cannot be checked again by a slip of the finger.
    pub fn can_be_checked(&self) -> bool {
        self.is_full() && !matches!(self.remark, Some(Remark::Mismatch(..)))
    }

    fn check(&mut self) {
        let mut as_laid = self.map.dungeon.clone();
        for (&at, &tile) in &self.laid {
            as_laid.set(at, tile);
        }
        let table = Table::new(&as_laid);
        let mismatch =
            self.map.clues.iter().rfind(|&&at| self.map.clue(at) != Some(table.need(at)));
        self.remark = mismatch.map(|&at| Remark::Mismatch(at, table.need(at)));
        self.is_mended = mismatch.is_none();
        self.misses += u8::from(mismatch.is_some());
    }

    /// The next thing that takes thought, given what the player has rightly laid and noted.
    fn hint(&mut self) -> Remark {
        let misplaced = self.misplaced().next_back();
        if let Some((at, tile)) = misplaced {
            self.laid.remove(&at);
            return Remark::Misplaced(at, tile);
        }
        while let Some((at, need)) = self.noted.pop_last() {
            if need != self.map.table.need(at) {
                return Remark::Misnoted(at, need);
            }
            self.told.accept(at, need);
        }
        for (&at, &tile) in &self.laid {
            self.told.place(at, tile);
        }
        let deduction = proof::next_insight(&mut self.told);
        for &at in &self.map.blanks {
            if let Some(tile) = self.told.value(at).exact() {
                self.laid.insert(at, tile);
            }
        }
        deduction.map_or(Remark::NothingToTell, Remark::Deduced)
    }

    /// The needs that follow from the map, the notes and the tiles by plain arithmetic.
    pub fn sums(&self, notes: &Notes) -> Grid<Option<Hp>> {
        let size = self.map.dungeon.size();
        let mut sums = Grid::filled(size, None);
        for at in size.positions().rev() {
            let way_on = |step: Step| match at.after(step) {
                _ if at == self.map.dungeon.princess() => Some(1),
                next if size.contains(next) => sums[next],
                _ => Some(INFINITY),
            };
            let worked_out =
                || Some(need(way_on(Step::Down)?, way_on(Step::Right)?, self.room(at)?));
            let given = self.map.clue(at).or(self.told.need(at).exact());
            sums[at] = given.or(notes.get(at)).or_else(worked_out);
        }
        sums
    }

    pub fn score(&self) -> Option<Score> {
        let grade = match self.misses {
            MOST_MISSES.. => Grade::Lost,
            _ if !self.is_mended => return None,
            0 => Grade::Perfect,
            1 => Grade::Close,
            _ => Grade::Won,
        };
        Some(Score { waste: WASTE_OF_A_MISS * Hp::from(self.misses), ..Score::new(grade) })
    }
}
