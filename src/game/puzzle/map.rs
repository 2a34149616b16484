//! Put the tiles of a torn map back.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Puzzle;
use super::rules::Rules;
use crate::dungeon::{Dungeon, Grid, Hp, Position, Step};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::score::{Accuracy, Score};
use crate::game::scratch::notes::Notes;
use crate::generate::twist;
use crate::solve::map::{Deduction, Knowledge, TornMap, proof};
use crate::solve::{INFINITY, Solution, Table, need};

/// With this many wrong answers the round is lost.
pub const MOST_MISSES: u8 = 3;
const WASTE_OF_A_MISS: Hp = 2;
const LONGEST_STORY: usize = 24;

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

    /// `None` if no way is found to tear this dungeon.
    pub fn find(dungeon: &Dungeon) -> Option<Self> {
        twist::map::of_dungeon(dungeon).map(Self::new)
    }

    fn make(&mut self, chosen: Move) {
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

    /// Every deduction that mends the map, each with what is known after it.
    pub fn reasoning(&self) -> Vec<(Deduction, Knowledge)> {
        let mut known = Knowledge::of(&self.map);
        let mut deductions = Vec::new();
        while let Some(deduction) = proof::next_insight(&mut known) {
            deductions.push((deduction, known.clone()));
        }
        deductions
    }

    /// The tiles that may go in a room, once the hints have ruled some out.
    pub fn still_possible(&self, at: Position) -> Option<Vec<Hp>> {
        let tiles: Vec<Hp> = self.told.candidates(at).collect();
        let is_narrowed = self.told.value(at).most < INFINITY && !tiles.is_empty();
        is_narrowed.then_some(tiles)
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
}

impl Rules for Mending {
    fn play(&mut self, _: &Dungeon, chosen: Move) {
        self.make(chosen);
    }

    fn is_over(&self, _: &Dungeon) -> bool {
        self.is_mended || self.misses >= MOST_MISSES
    }

    fn moves(&self) -> Vec<Move> {
        self.log.clone()
    }

    fn logs_every_move(&self) -> bool {
        true
    }

    /// Its hints go on until it is mended.
    fn hint_after(&self, taken: Hints) -> Option<Hints> {
        taken.next().or(Some(taken))
    }

    fn has_its_own_sums(&self) -> bool {
        true
    }

    /// What the hints and the wrong answers have told stays.
    fn cleared(&self) -> Option<Puzzle> {
        let mut cleared = self.clone();
        for at in self.map.dungeon.size().positions() {
            cleared.make(Move::Lift(at));
            cleared.make(Move::EraseNote(at));
        }
        Some(Puzzle::Map(cleared))
    }

    fn misses(&self) -> u8 {
        self.misses
    }

    fn take_on_misses(&mut self, misses: u8) {
        self.misses = self.misses.max(misses);
    }

    /// `■■□◇■×■√`: tiles laid rightly and wrongly, hints, and checks that failed and passed.
    fn story(&self) -> Option<String> {
        let sign = |made: &Move| match *made {
            Move::Lay(at, tile) if tile == self.map.dungeon.room(at) => Some('■'),
            Move::Lay(..) => Some('□'),
            Move::TakeHint => Some('◇'),
            Move::Check => Some('×'),
            _ => None,
        };
        let mut signs: Vec<char> = self.log.iter().filter_map(sign).collect();
        let is_won = self.is_mended && self.misses < MOST_MISSES;
        if is_won {
            signs.pop();
        }
        if signs.len() > LONGEST_STORY {
            signs.truncate(LONGEST_STORY);
            signs.push('…');
        }
        signs.push(if is_won { '√' } else { '†' });
        Some(signs.into_iter().collect())
    }

    fn score(&self, _: &Dungeon, _: &Solution) -> Option<Score> {
        let accuracy = match self.misses {
            MOST_MISSES.. => Accuracy::Lost,
            0 => Accuracy::Perfect,
            1 => Accuracy::Close,
            _ => Accuracy::Won,
        };
        Some(Score { waste: WASTE_OF_A_MISS * Hp::from(self.misses), ..Score::new(accuracy) })
    }
}
