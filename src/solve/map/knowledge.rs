//! What is known of a torn map, and the rules by which one fact leads to the next.

use super::TornMap;
use super::span::Span;
use crate::dungeon::{Grid, Hp, Position, Step};
use crate::solve::INFINITY;

#[derive(Clone, Debug)]
pub struct Knowledge {
    rooms: Grid<Known>,
    /// The tiles that have not been placed yet.
    loose: Vec<Hp>,
}

#[derive(Clone, Copy, Debug)]
struct Known {
    /// The room's own number. For a blank, the tiles that fit are those within this.
    value: Span,
    is_blank: bool,
    need: Span,
}

/// A way of reasoning about one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// From its number and its ways on, to its need.
    Backward,
    /// From its number and its need, to the need of one way on.
    Forward(Step),
    /// From its need and its ways on, to its tile.
    Tile,
    /// A tile that fits nowhere else.
    OnlyPlace,
}

/// A rule at work in a room: what was known there, and what was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub at: Position,
    pub rule: Rule,
    pub value: Span,
    pub need: Span,
    /// What the easier way on was known to need.
    pub onward: Span,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Need(Span),
    /// This way on can need no less than the easier one does.
    NoEasier {
        step: Step,
        least: Hp,
    },
    /// The other way needs more than the easier one does, or is a wall. So this is the easier.
    Easier {
        step: Step,
        need: Span,
        other: Span,
    },
    /// Only the tiles within this fit.
    Tiles(Span),
    /// No other tile fits.
    OnlyTile(Hp),
    /// Every other tile is taken, or was ruled out earlier.
    LastTile(Hp),
    OnlyPlace(Hp),
}

/// A room whose need cannot be what it is known to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub at: Position,
    /// `None` for a blank, which none of the tiles that are left for it fits.
    pub room: Option<Hp>,
    pub need: Span,
    /// What the easier next room is known to need.
    pub onward: Span,
}

impl Rule {
    pub const ALL: [Self; 5] = [
        Self::Backward,
        Self::Tile,
        Self::Forward(Step::Right),
        Self::Forward(Step::Down),
        Self::OnlyPlace,
    ];
}

impl Knowledge {
    /// What can be read off the map.
    pub fn of(map: &TornMap) -> Self {
        let any_tile = Span { least: -INFINITY, most: INFINITY };
        let unknown = Known { value: any_tile, is_blank: true, need: Span::ANY_NEED };
        let mut rooms = Grid::filled(map.dungeon.size(), unknown);
        for at in map.dungeon.size().positions().filter(|at| !map.blanks.contains(at)) {
            rooms[at].value = Span::exactly(map.dungeon.room(at));
            rooms[at].is_blank = false;
        }
        for &at in &map.clues {
            rooms[at].need = Span::exactly(map.table.need(at));
        }
        Self { rooms, loose: map.tiles() }
    }

    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + use<> {
        self.rooms.size().positions()
    }

    pub fn is_complete(&self) -> bool {
        self.loose.is_empty()
    }

    pub fn loose_tiles(&self) -> usize {
        self.loose.len()
    }

    pub fn need(&self, at: Position) -> Span {
        if self.rooms.size().contains(at) { self.rooms[at].need } else { Span::exactly(INFINITY) }
    }

    pub fn value(&self, at: Position) -> Span {
        self.rooms[at].value
    }

    /// The loose tiles that may still go in a room.
    pub fn candidates(&self, at: Position) -> impl Iterator<Item = Hp> {
        let Known { value, is_blank, .. } = self.rooms[at];
        let is_candidate = move |tile: &Hp| is_blank && (value.least..=value.most).contains(tile);
        self.loose.iter().copied().filter(is_candidate)
    }

    /// A room's candidates, but only once some tiles have been ruled out for it.
    pub fn narrowed_candidates(&self, at: Position) -> Vec<Hp> {
        if self.value(at).most == INFINITY { Vec::new() } else { self.candidates(at).collect() }
    }

    pub fn place(&mut self, at: Position, tile: Hp) {
        self.rooms[at].value = Span::exactly(tile);
        self.rooms[at].is_blank = false;
        self.loose.retain(|&other| other != tile);
    }

    /// Takes a need on trust.
    pub fn accept(&mut self, at: Position, need: Hp) {
        self.rooms[at].need = Span::exactly(need);
    }

    /// What a rule finds in a room, if that is anything new.
    pub fn deduce(&self, rule: Rule, at: Position) -> Option<Deduction> {
        let Known { need, is_blank, .. } = self.rooms[at];
        let value = if is_blank { span_of(self.candidates(at))? } else { self.rooms[at].value };
        let onward = self.onward(at);
        let finding = match rule {
            Rule::Backward => {
                let found = onward.before(value);
                let is_new = need.and(found) != need;
                if is_new { Some(Finding::Need(found)) } else { None }
            }
            Rule::Forward(step) => self.deduce_forward(at, step, need.after(value)),
            Rule::Tile | Rule::OnlyPlace if !is_blank => None,
            Rule::Tile => self.deduce_tile(at, value, onward),
            Rule::OnlyPlace => self.tile_with_no_other_place(at).map(Finding::OnlyPlace),
        }?;
        Some(Deduction { at, rule, value, need, onward, finding })
    }

    pub fn contradiction(&self, at: Position) -> Option<Contradiction> {
        let Known { value, need, is_blank } = self.rooms[at];
        let onward = self.onward(at);
        let room = if is_blank { None } else { Some(value.least) };
        let is_possible = match room {
            Some(room) => fits(room, need, onward),
            None => self.candidates(at).any(|tile| fits(tile, need, onward)),
        };
        if is_possible { None } else { Some(Contradiction { at, room, need, onward }) }
    }

    pub fn learn(&mut self, deduction: Deduction) {
        let at = deduction.at;
        let mut narrow = |at: Position, found| self.rooms[at].need = self.rooms[at].need.and(found);
        match deduction.finding {
            Finding::Need(found) => narrow(at, found),
            Finding::Easier { step, need, .. } => narrow(at.after(step), need),
            Finding::NoEasier { step, least } => {
                narrow(at.after(step), Span { least, most: INFINITY });
            }
            Finding::Tiles(fitting) => self.rooms[at].value = fitting,
            Finding::OnlyTile(tile) | Finding::LastTile(tile) | Finding::OnlyPlace(tile) => {
                self.place(at, tile);
            }
        }
    }

    /// What he must leave a room with.
    fn onward(&self, at: Position) -> Span {
        let easier = self.need(at.after(Step::Down)).smaller(self.need(at.after(Step::Right)));
        // Only the princess's room has walls both ways.
        if easier.least == INFINITY { Span::exactly(1) } else { easier }
    }

    fn deduce_forward(&self, at: Position, step: Step, easier: Span) -> Option<Finding> {
        if !self.rooms.size().contains(at.after(step)) {
            return None;
        }
        let known = self.need(at.after(step));
        let other = self.need(at.after(step.other()));
        if other.least == INFINITY || other.least > easier.most {
            let is_new = known.and(easier) != known;
            return if is_new { Some(Finding::Easier { step, need: easier, other }) } else { None };
        }
        let is_new = easier.least > known.least;
        if is_new { Some(Finding::NoEasier { step, least: easier.least }) } else { None }
    }

    fn deduce_tile(&self, at: Position, candidates: Span, onward: Span) -> Option<Finding> {
        if let Some(tile) = candidates.exact() {
            return Some(Finding::LastTile(tile));
        }
        let need = self.need(at);
        let fitting = span_of(self.candidates(at).filter(|&tile| fits(tile, need, onward)))?;
        match fitting.exact() {
            Some(tile) => Some(Finding::OnlyTile(tile)),
            None if fitting != candidates => Some(Finding::Tiles(fitting)),
            None => None,
        }
    }

    fn tile_with_no_other_place(&self, at: Position) -> Option<Hp> {
        self.candidates(at).find(|&tile| {
            let is_another_blank = |&other: &Position| other != at && self.rooms[other].is_blank;
            let takes_the_tile = |other| self.candidates(other).any(|candidate| candidate == tile);
            !self.positions().filter(is_another_blank).any(takes_the_tile)
        })
    }
}

impl Deduction {
    /// The tile that it puts in its room, if it does.
    pub fn tile(self) -> Option<Hp> {
        match self.finding {
            Finding::OnlyTile(tile) | Finding::LastTile(tile) | Finding::OnlyPlace(tile) => {
                Some(tile)
            }
            _ => None,
        }
    }

    /// The numbers that its room could hold, going only by its need and by the way on.
    pub fn numbers_that_fit(self) -> Span {
        let Self { need, onward, .. } = self;
        let least = if need.most == INFINITY { -INFINITY } else { onward.least - need.most };
        // A potion of any strength leaves a need of 1.
        let is_unbounded = need.least == 1 || onward.most == INFINITY;
        Span { least, most: if is_unbounded { INFINITY } else { onward.most - need.least } }
    }

    /// Whether it is just an entry of the table, filled in as always.
    pub fn is_routine(self) -> bool {
        self.rule == Rule::Backward && self.value.exact().is_some() && self.onward.exact().is_some()
    }
}

/// Whether a room with this number can have this need, given what its easier way on needs.
fn fits(room: Hp, need: Span, onward: Span) -> bool {
    !onward.before(Span::exactly(room)).and(need).is_empty()
}

/// From the first to the last of some tiles in order.
fn span_of(mut tiles: impl Iterator<Item = Hp>) -> Option<Span> {
    let least = tiles.next()?;
    Some(Span { least, most: tiles.last().unwrap_or(least) })
}
