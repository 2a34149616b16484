//! The ways people get the right idea slightly wrong.

use strum::IntoStaticStr;

use super::recurrence::{INFINITY, Sources, Working, need};
use super::shortcut::Shortcut;
use super::table::Table;
use crate::dungeon::{Dungeon, Hp, Step};

/// A wrong version of the recurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Slip {
    LargerNeighbour,
    AddedRoom,
    NoClamp,
    ClampToZero,
    ZeroBorder,
    /// The whole border is 1, so he may leave through any wall.
    OnesBorder,
    /// Looks only this way, unless a wall is there.
    OneWay(Step),
}

impl Slip {
    pub const ALL: [Self; 8] = [
        Self::LargerNeighbour,
        Self::AddedRoom,
        Self::NoClamp,
        Self::ClampToZero,
        Self::ZeroBorder,
        Self::OnesBorder,
        Self::OneWay(Step::Down),
        Self::OneWay(Step::Right),
    ];

    /// What someone making this slip writes in a room.
    pub fn entry(self, dungeon: &Dungeon, working: Working) -> Hp {
        let Working { at, room, sources: Sources { down, right } } = working;
        let looking_only_at = |next| match next {
            INFINITY => working.value(),
            _ => need(next, next, room),
        };
        let is_beside_the_border = dungeon.exits(at).count() < 2;
        match self {
            Self::LargerNeighbour => looking_only_at(down.max(right)),
            Self::AddedRoom => need(down, right, -room),
            Self::NoClamp => working.unclamped(),
            Self::ClampToZero => working.unclamped().max(0),
            Self::ZeroBorder if is_beside_the_border => need(0, 0, room),
            Self::OnesBorder if is_beside_the_border => need(1, 1, room),
            Self::ZeroBorder | Self::OnesBorder => working.value(),
            Self::OneWay(Step::Down) => looking_only_at(down),
            Self::OneWay(Step::Right) => looking_only_at(right),
        }
    }

    /// The table of someone who makes this slip in every room.
    pub fn table(self, dungeon: &Dungeon) -> Table {
        Table::by_rule(dungeon, |working| self.entry(dungeon, working))
    }

    /// Its name in JSON. Looking only down and only right are one slip.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What one wrong entry says about whoever wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Slip(Slip),
    /// Taking the larger neighbour and looking only its way always give the same number.
    /// One entry cannot tell them apart; several can.
    WrongNeighbour(Step),
    /// Several slips give this number, or none does.
    Unclear,
}

impl Diagnosis {
    pub fn of(dungeon: &Dungeon, working: Working, written: Hp) -> Self {
        let fits = |slip: &Slip| slip.entry(dungeon, working) == written;
        let suspects: Vec<Slip> = Slip::ALL.into_iter().filter(fits).collect();
        match suspects[..] {
            [slip] => Self::Slip(slip),
            [Slip::LargerNeighbour, Slip::OneWay(step)] => Self::WrongNeighbour(step),
            _ => Self::Unclear,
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
