//! Put the tiles of a torn map back.

mod sums;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

pub use self::sums::{Clash, Sum};
use super::Puzzle;
use super::rules::Rules;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::score::{Accuracy, Score};
use crate::generate::twist;
use crate::solve::map::proof::{self, Skill};
use crate::solve::map::telling::{self, Line, Thought};
use crate::solve::map::{Knowledge, TornMap};
use crate::solve::{INFINITY, Solution};

/// With this many mistakes the round is lost.
pub const MOST_MISSES: u8 = 3;
const LONGEST_STORY: usize = 24;

#[derive(Clone, Debug)]
pub struct MapPuzzle {
    pub map: Rc<TornMap>,
    pub laid: BTreeMap<Position, Hp>,
    /// The notes that no hint has looked at yet.
    noted: BTreeMap<Position, Hp>,
    /// Each contradiction that the player has been shown, which costs a star the first time.
    clashes_seen: Vec<Clash>,
    pub misses: u8,
    /// On a map that takes a case split, trying the wrong case is no mistake.
    pub has_a_free_try: bool,
    is_mended: bool,
    /// What the hints have established.
    pub told: Knowledge,
    /// The rest of a case split that the hints are telling.
    lines_to_tell: VecDeque<Line>,
    /// What the last hint supposed, which the board shows in place of the player's tiles.
    pub supposed: Option<Knowledge>,
    /// What the last hint had to say. It stays until a tile moves.
    pub remark: Option<Remark>,
    /// The room whose tile that remark leads towards, if it placed none itself.
    pub goal: Option<Position>,
    /// A hint depends on what was laid at the time, so the whole round is kept.
    pub log: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Reasoning(Thought),
    /// This tile did not belong here, and has been lifted.
    Misplaced(Position, Hp),
    /// The player's note here is wrong.
    Misnoted(Position, Hp),
    NothingToTell,
}

impl Remark {
    /// The room that it is about.
    pub fn room(self) -> Option<Position> {
        match self {
            Self::Reasoning(thought) => Some(thought.room()),
            Self::Misplaced(at, _) | Self::Misnoted(at, _) => Some(at),
            Self::NothingToTell => None,
        }
    }
}

impl MapPuzzle {
    pub fn new(map: TornMap) -> Self {
        Self {
            told: Knowledge::of(&map),
            has_a_free_try: !proof::is_solvable(&map, Skill::ANY),
            map: Rc::new(map),
            clashes_seen: Vec::new(),
            lines_to_tell: VecDeque::new(),
            supposed: None,
            laid: BTreeMap::new(),
            noted: BTreeMap::new(),
            misses: 0,
            is_mended: false,
            remark: None,
            goal: None,
            log: Vec::new(),
        }
    }

    /// `None` if no way is found to tear this dungeon.
    pub fn find(dungeon: &Dungeon) -> Option<Self> {
        twist::map::of_dungeon(dungeon).map(Self::new)
    }

    fn forget_the_hint(&mut self) {
        self.remark = None;
        self.goal = None;
        self.supposed = None;
        self.lines_to_tell.clear();
    }

    /// If the right tile breaks a clue that was broken before, the mistake is still the old one.
    fn count_new_clashes(&mut self, is_the_right_tile: bool) {
        let is_old = |clash: &Clash, seen: &Clash| {
            clash == seen || (is_the_right_tile && clash.working.at == seen.working.at)
        };
        let mut new = self.clashes();
        new.retain(|clash| !self.clashes_seen.iter().any(|seen| is_old(clash, seen)));
        if new.is_empty() {
            return;
        }
        if self.has_a_free_try {
            self.has_a_free_try = false;
        } else {
            self.misses += 1;
        }
        self.clashes_seen.extend(new);
    }

    /// Whether a clue has been broken, and it has cost nothing so far.
    pub fn has_used_the_free_try(&self) -> bool {
        self.misses == 0 && !self.clashes_seen.is_empty()
    }

    pub fn place_of(&self, tile: Hp) -> Option<Position> {
        self.laid.iter().find(|&(_, &laid)| laid == tile).map(|(&at, _)| at)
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

    pub fn can_be_checked(&self) -> bool {
        self.is_full() && self.clashes().is_empty()
    }

    /// The next thing that takes thought, given what the player has rightly laid and noted.
    fn hint(&mut self) -> Remark {
        self.supposed = None;
        self.goal = None;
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
        if self.lines_to_tell.is_empty() {
            self.lines_to_tell = telling::next(self.told.clone()).into();
        }
        let Some(Line { thought, known }) = self.lines_to_tell.pop_front() else {
            return Remark::NothingToTell;
        };
        if thought.is_only_supposed() {
            self.supposed = Some(known);
        } else {
            self.told = known;
        }
        let tiles_before = self.laid.len();
        for &at in &self.map.blanks {
            if let Some(tile) = self.told.value(at).exact() {
                self.laid.insert(at, tile);
            }
        }
        if self.laid.len() == tiles_before && !thought.is_only_supposed() {
            self.goal = self.next_to_be_placed();
        }
        Remark::Reasoning(thought)
    }

    /// The room in which further hints would put a tile first.
    fn next_to_be_placed(&self) -> Option<Position> {
        let mut lines = Vec::from(self.lines_to_tell.clone());
        let mut known = self.told.clone();
        loop {
            for line in lines.into_iter().filter(|line| !line.thought.is_only_supposed()) {
                known = line.known;
                let is_new = |at: &Position| {
                    known.value(*at).exact().is_some() && !self.laid.contains_key(at)
                };
                if let Some(at) = self.map.blanks.iter().copied().find(is_new) {
                    return Some(at);
                }
            }
            lines = telling::next(known.clone());
            if lines.is_empty() {
                return None;
            }
        }
    }
}

impl Rules for MapPuzzle {
    fn play(&mut self, _: &Dungeon, chosen: Move) {
        match chosen {
            Move::Put(at, tile) | Move::Lay(at, tile)
                if self.map.blanks.contains(&at) && self.map.tiles().contains(&tile) =>
            {
                self.forget_the_hint();
                // A tile that lies elsewhere is taken from there.
                self.laid.retain(|_, &mut other| other != tile);
                self.laid.insert(at, tile);
                if let Move::Put(..) = chosen {
                    self.count_new_clashes(tile == self.map.dungeon.room(at));
                }
            }
            Move::Lift(at) if self.laid.contains_key(&at) => {
                self.forget_the_hint();
                self.laid.remove(&at);
            }
            Move::Note(at, need) if self.map.dungeon.size().contains(at) => {
                self.noted.insert(at, need);
            }
            Move::EraseNote(at) => {
                self.noted.remove(&at);
            }
            Move::Check if self.can_be_checked() => self.is_mended = true,
            Move::Check if self.is_full() => self.misses += 1,
            Move::TakeHint => self.remark = Some(self.hint()),
            _ => return,
        }
        self.log.push(chosen);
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

    /// What the hints and the mistakes have told stays.
    fn cleared(&self) -> Option<Puzzle> {
        let mut cleared = self.clone();
        for at in self.map.dungeon.size().positions() {
            cleared.play(&self.map.dungeon, Move::Lift(at));
            cleared.play(&self.map.dungeon, Move::EraseNote(at));
        }
        Some(Puzzle::Map(Box::new(cleared)))
    }

    fn misses(&self) -> u8 {
        self.misses
    }

    fn take_on_misses(&mut self, misses: u8) {
        self.misses = self.misses.max(misses);
    }

    /// `■■□◇■■✓`: tiles laid rightly and wrongly, a hint, and the map mended.
    fn story(&self) -> Option<String> {
        let sign = |made: &Move| match *made {
            Move::Put(at, tile) | Move::Lay(at, tile) if tile == self.map.dungeon.room(at) => {
                Some('■')
            }
            Move::Put(..) | Move::Lay(..) => Some('□'),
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
        signs.push(if is_won { '✓' } else { '†' });
        Some(signs.into_iter().collect())
    }

    fn score(&self, _: &Dungeon, _: &Solution) -> Option<Score> {
        let is_lost = self.misses >= MOST_MISSES;
        Some(if is_lost { Score::new(Accuracy::Lost) } else { Score::after_misses(self.misses) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn the_right_tile_is_not_blamed_for_a_clue_that_was_broken_before() {
        let [first, middle, last] = [0, 1, 2].map(|col| Position::new(0, col));
        let map = TornMap::new(dungeon("-1 -2 -4"), vec![first, middle, last], vec![middle]);
        let mut puzzle = MapPuzzle { has_a_free_try: false, ..MapPuzzle::new(map.clone()) };
        let misses = [(last, -1), (middle, -4), (middle, -2), (last, -4)].map(|(at, tile)| {
            puzzle.play(&map.dungeon, Move::Put(at, tile));
            (puzzle.clashes().len(), puzzle.misses)
        });
        assert_eq!(misses, [(0, 0), (1, 1), (1, 1), (0, 1)]);
    }
}
