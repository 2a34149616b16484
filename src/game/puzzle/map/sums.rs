//! The arithmetic that the game does for the player, from the tiles as they lie.

use super::MapPuzzle;
use crate::dungeon::{Grid, Hp, Position, Step};
use crate::game::scratch::notes::Notes;
use crate::solve::{INFINITY, Sources, Working};

/// One room's recurrence, with `None` for each number that is not known yet.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub at: Position,
    pub room: Option<Hp>,
    pub down: Option<Hp>,
    pub right: Option<Hp>,
    /// From a clue, a hint or a note.
    pub given_need: Option<Hp>,
}

/// A clue that the tiles contradict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub working: Working,
    pub clue: Hp,
}

impl Sum {
    pub fn sources(self) -> Option<Sources> {
        Some(Sources { down: self.down?, right: self.right? })
    }

    pub fn working(self) -> Option<Working> {
        Some(Working { at: self.at, room: self.room?, sources: self.sources()? })
    }

    pub fn need(self) -> Option<Hp> {
        self.given_need.or(self.working().map(Working::value))
    }
}

impl MapPuzzle {
    pub fn sums(&self) -> Grid<Sum> {
        self.sums_from(|at| self.room(at), &self.marks.notes)
    }

    /// The sums if every tile that is pencilled alone into a room really went there.
    pub fn supposed_sums(&self) -> Grid<Sum> {
        let room = |at| match self.marks.pencilled_in(at)[..] {
            [supposed] => Some(supposed),
            _ => self.room(at),
        };
        self.sums_from(room, &self.marks.notes)
    }

    fn sums_from(&self, room: impl Fn(Position) -> Option<Hp>, notes: &Notes) -> Grid<Sum> {
        let size = self.map.dungeon.size();
        let unknown =
            Sum { at: Position::START, room: None, down: None, right: None, given_need: None };
        let mut sums = Grid::filled(size, unknown);
        for at in size.positions().rev() {
            let need_of =
                |next| if size.contains(next) { sums[next].need() } else { Some(INFINITY) };
            let (down, right) = if at == self.map.dungeon.princess() {
                (Some(1), Some(1))
            } else {
                (need_of(at.after(Step::Down)), need_of(at.after(Step::Right)))
            };
            let given_need = self.guide.told.need(at).exact().or(notes.get(at));
            sums[at] = Sum { at, room: room(at), down, right, given_need };
        }
        sums
    }

    /// The nearest to the princess comes first. Notes play no part, since they may be wrong.
    pub fn clashes(&self) -> Vec<Clash> {
        let sums = self.sums_from(|at| self.room(at), &Notes::default());
        let clash = |at| {
            let (working, clue) = (sums[at].working()?, sums[at].given_need?);
            if working.value() == clue { None } else { Some(Clash { working, clue }) }
        };
        self.map.dungeon.size().positions().rev().filter_map(clash).collect()
    }
}
