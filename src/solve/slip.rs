//! The ways people get the right idea slightly wrong.

use super::{INFINITY, Shortcut, Sources, Table};
use crate::dungeon::{Dungeon, Hp, Position, Step};

/// A wrong version of the recurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    LargerNeighbour,
    AddedRoom,
    NoClamp,
    ClampToZero,
    ZeroBorder,
    /// Looks only this way, unless a wall is there.
    OneWay(Step),
}

impl Slip {
    pub const ALL: [Self; 7] = [
        Self::LargerNeighbour,
        Self::AddedRoom,
        Self::NoClamp,
        Self::ClampToZero,
        Self::ZeroBorder,
        Self::OneWay(Step::Down),
        Self::OneWay(Step::Right),
    ];

    /// What someone making this slip writes in a room, given its two sources.
    pub fn entry(self, dungeon: &Dungeon, at: Position, sources: Sources) -> Hp {
        let (room, Sources { down, right }) = (dungeon.room(at), sources);
        let unless_wall = |need| if need == INFINITY { sources.smaller() } else { need };
        match self {
            Self::LargerNeighbour => (unless_wall(down.max(right)) - room).max(1),
            Self::AddedRoom => (sources.smaller() + room).max(1),
            Self::NoClamp => sources.smaller() - room,
            Self::ClampToZero => (sources.smaller() - room).max(0),
            Self::ZeroBorder if dungeon.exits(at).count() < 2 => (-room).max(1),
            Self::ZeroBorder => (sources.smaller() - room).max(1),
            Self::OneWay(Step::Down) => (unless_wall(down) - room).max(1),
            Self::OneWay(Step::Right) => (unless_wall(right) - room).max(1),
        }
    }

    /// The table of someone who makes this slip in every room.
    pub fn table(self, dungeon: &Dungeon) -> Table {
        Table::by_rule(dungeon, |at, sources, _| self.entry(dungeon, at, sources))
    }

    /// Its name in JSON. Looking only down and only right are one slip.
    pub fn name(self) -> &'static str {
        match self {
            Self::LargerNeighbour => "larger-neighbour",
            Self::AddedRoom => "added-room",
            Self::NoClamp => "no-clamp",
            Self::ClampToZero => "clamp-to-zero",
            Self::ZeroBorder => "zero-border",
            Self::OneWay(_) => "one-way",
        }
    }
}

/// Any known wrong method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Shortcut(Shortcut),
    Slip(Slip),
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        Shortcut::ALL.map(Self::Shortcut).into_iter().chain(Slip::ALL.map(Self::Slip))
    }

    pub fn answer(self, dungeon: &Dungeon) -> Hp {
        match self {
            Self::Shortcut(shortcut) => shortcut.answer(dungeon),
            Self::Slip(slip) => slip.table(dungeon).min_hp(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Shortcut(shortcut) => shortcut.name(),
            Self::Slip(slip) => slip.name(),
        }
    }
}
