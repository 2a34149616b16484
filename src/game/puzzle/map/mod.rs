//! Put the tiles of a torn map back.

mod hints;
mod sums;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use self::hints::{Guide, Remark};
pub use self::sums::{Clash, Sum};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::score::{Accuracy, Score};
use crate::game::scratch::notes::Notes;
use crate::generate::twist;
use crate::solve::map::TornMap;

/// With this many mistakes the round is lost.
pub const MOST_MISSES: u8 = 3;
const LONGEST_STORY: usize = 24;

#[derive(Clone, Debug)]
pub struct MapPuzzle {
    pub map: Rc<TornMap>,
    pub marks: Marks,
    /// What undo goes back to, with the room that was changed next. The latest comes last.
    earlier: Vec<(Marks, Position)>,
    /// Each contradiction that the player has been shown, which costs a star the first time.
    clashes_seen: Vec<Clash>,
    pub misses: u8,
    guide: Guide,
    /// What the last hint had to say. It stays until the player changes something.
    pub remark: Option<Remark>,
    /// A hint depends on what was laid at the time, so the whole round is kept.
    log: Vec<Move>,
}

/// All that has been put on the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub laid: BTreeMap<Position, Hp>,
    /// The game never says whether these are right, so trying them blindly teaches nothing.
    pencilled: BTreeSet<(Position, Hp)>,
    pub notes: Notes,
}

impl Marks {
    /// A tile that lies elsewhere is taken from there.
    fn lay(&mut self, at: Position, tile: Hp) {
        self.laid.retain(|_, &mut other| other != tile);
        self.laid.insert(at, tile);
    }

    fn clear(&mut self, at: Position) {
        self.laid.remove(&at);
        self.pencilled.retain(|&(room, _)| room != at);
    }

    fn switch_a_pencil_mark(&mut self, at: Position, tile: Hp) {
        self.laid.remove(&at);
        let was_there = self.pencilled.remove(&(at, tile));
        if !was_there {
            self.pencilled.insert((at, tile));
        }
    }

    pub fn is_laid(&self, tile: Hp) -> bool {
        self.laid.values().any(|&laid| laid == tile)
    }

    /// The tiles that are pencilled into a room, without those that have been laid since.
    pub fn pencilled_in(&self, at: Position) -> Vec<Hp> {
        if self.laid.contains_key(&at) {
            return Vec::new();
        }
        let in_the_room = self.pencilled.iter().filter(|&&(room, _)| room == at);
        in_the_room.map(|&(_, tile)| tile).filter(|&tile| !self.is_laid(tile)).collect()
    }
}

impl MapPuzzle {
    pub fn new(map: TornMap) -> Self {
        Self {
            guide: Guide::new(&map),
            map: Rc::new(map),
            marks: Marks::default(),
            earlier: Vec::new(),
            clashes_seen: Vec::new(),
            misses: 0,
            remark: None,
            log: Vec::new(),
        }
    }

    /// `None` if no way is found to tear this dungeon.
    pub fn find(dungeon: &Dungeon) -> Option<Self> {
        twist::map::of_dungeon(dungeon).map(Self::new)
    }

    /// A room's number as the player has it.
    pub fn room(&self, at: Position) -> Option<Hp> {
        if self.map.blanks.contains(&at) {
            self.marks.laid.get(&at).copied()
        } else {
            Some(self.map.dungeon.room(at))
        }
    }

    pub fn holds_a_wrong_tile(&self, at: Position) -> bool {
        self.room(at).is_some_and(|tile| tile != self.map.dungeon.room(at))
    }

    pub fn tiles_right(&self) -> usize {
        self.marks.laid.keys().filter(|&&at| !self.holds_a_wrong_tile(at)).count()
    }

    /// The room that undo would change, if there is anything to undo.
    pub fn last_changed(&self) -> Option<Position> {
        self.earlier.last().map(|&(_, at)| at)
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    fn can_go_in(&self, at: Position, tile: Hp) -> bool {
        self.map.blanks.contains(&at) && self.map.tiles().contains(&tile)
    }

    /// Makes a change to one room, which can be undone.
    fn change(&mut self, at: Position, change: impl FnOnce(&mut Marks)) {
        let before = self.marks.clone();
        change(&mut self.marks);
        if self.marks != before {
            self.earlier.push((before, at));
        }
    }

    /// If the right tile breaks a clue that was broken before, the mistake is still the old one.
    fn count_new_clashes(&mut self, is_the_right_tile: bool) {
        let is_old = |clash: &Clash, seen: &Clash| {
            clash == seen || (is_the_right_tile && clash.working.at == seen.working.at)
        };
        let mut new = self.clashes();
        new.retain(|clash| !self.clashes_seen.iter().any(|seen| is_old(clash, seen)));
        if !new.is_empty() {
            self.misses += 1;
            self.clashes_seen.extend(new);
        }
    }

    fn take_a_hint(&mut self) {
        let mut marks = self.marks.clone();
        self.remark = self.guide.hint(&self.map, &mut marks);
        if let Some(remark) = &self.remark {
            self.change(remark.room(), |own| *own = marks);
        }
    }

    pub fn play(&mut self, chosen: Move) {
        match chosen {
            Move::Put(at, tile) if self.can_go_in(at, tile) => {
                self.guide.forget_the_supposition();
                self.change(at, |marks| marks.lay(at, tile));
                self.count_new_clashes(tile == self.map.dungeon.room(at));
            }
            Move::Mark(at, tile) if self.can_go_in(at, tile) => {
                self.change(at, |marks| marks.switch_a_pencil_mark(at, tile));
            }
            Move::Lift(at) => self.change(at, |marks| marks.clear(at)),
            Move::Note(at, need) if self.map.dungeon.size().contains(at) => {
                self.change(at, |marks| marks.notes.write(at, need));
            }
            Move::EraseNote(at) => self.change(at, |marks| marks.notes.erase(at)),
            Move::Undo => {
                let Some((marks, _)) = self.earlier.pop() else { return };
                self.marks = marks;
            }
            Move::TakeHint => self.take_a_hint(),
            _ => return,
        }
        if chosen != Move::TakeHint {
            self.remark = None;
        }
        self.log.push(chosen);
    }

    pub fn is_over(&self) -> bool {
        self.tiles_right() == self.map.blanks.len() || self.misses >= MOST_MISSES
    }

    pub fn moves(&self) -> Vec<Move> {
        self.log.clone()
    }

    /// One hint pays for every step to the next tile. Hints go on until the map is mended.
    pub fn hint_after(&self, taken: Hints) -> Hints {
        if self.guide.owes_a_tile {
            return taken;
        }
        taken.next().unwrap_or(taken)
    }

    /// What the hints and the mistakes have told stays.
    pub fn started_over(&self) -> Self {
        let mut again = self.clone();
        while !again.earlier.is_empty() {
            again.play(Move::Undo);
        }
        again
    }

    /// `■■□◇■■✓`: tiles laid rightly and wrongly, a hint, and the map mended.
    pub fn story(&self) -> String {
        let sign = |made: &Move| match *made {
            Move::Put(at, tile) if tile == self.map.dungeon.room(at) => Some('■'),
            Move::Put(..) => Some('□'),
            Move::TakeHint => Some('◇'),
            _ => None,
        };
        let mut signs: Vec<char> = self.log.iter().filter_map(sign).collect();
        // The steps of one hint are one sign.
        signs.dedup_by(|one, other| (*one, *other) == ('◇', '◇'));
        if signs.len() > LONGEST_STORY {
            signs.truncate(LONGEST_STORY);
            signs.push('…');
        }
        let is_won = self.tiles_right() == self.map.blanks.len() && self.misses < MOST_MISSES;
        signs.push(if is_won { '✓' } else { '†' });
        signs.into_iter().collect()
    }

    pub fn score(&self) -> Score {
        if self.misses >= MOST_MISSES {
            return Score::new(Accuracy::Lost);
        }
        Score::after_misses(self.misses)
    }
}
