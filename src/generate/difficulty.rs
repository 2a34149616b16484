//! What each difficulty promises.

use std::fmt;

use crate::dungeon::{Hp, MAX_ROOMS, Size};
use crate::solve::Shortcut;

pub(crate) const LARGEST_GRADED_SIDE: usize = 12;

/// How subtle a puzzle is. Displays as its name in a code.
///
/// A graded dungeon, which is any but a random one, has exactly one best route, needs more than its
/// first room demands, and is tightest in the second half of that route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Rooms within ±9.
    Easy,
    /// Rooms within ±9, and greedy fails.
    Normal,
    /// Rooms within ±15, and the richest route fails too.
    Hard,
    /// Rooms within ±20, and forward DP fails too.
    Expert,
    /// Rooms within ±20, any size, no promises.
    Random,
    /// Only for torn maps, which then take a case split. No [`Code`](super::Code) has it.
    Master,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 6] =
        [Self::Easy, Self::Normal, Self::Hard, Self::Expert, Self::Master, Self::Random];

    /// The size used when none is asked for.
    pub fn default_size(self) -> Size {
        let side = match self {
            Self::Easy => 3,
            Self::Normal | Self::Master => 4,
            Self::Hard | Self::Random => 5,
            Self::Expert => 6,
        };
        Size::new(side, side)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Random => "random",
        }
    }

    pub(crate) fn smallest_side(self) -> usize {
        match self {
            Self::Random => 1,
            Self::Easy | Self::Normal => 3,
            Self::Hard | Self::Expert | Self::Master => 4,
        }
    }

    pub(crate) fn allows(self, size: Size) -> bool {
        let graded = |side| (self.smallest_side()..=LARGEST_GRADED_SIDE).contains(&side);
        match self {
            Self::Random => (1..=MAX_ROOMS).contains(&size.rooms()),
            Self::Master => false,
            _ => graded(size.rows) && graded(size.cols),
        }
    }

    /// The shortcuts that must fail.
    pub(crate) fn fools(self) -> &'static [Shortcut] {
        match self {
            Self::Easy | Self::Random | Self::Master => &[],
            Self::Normal => &[Shortcut::Greedy],
            Self::Hard => &[Shortcut::Greedy, Shortcut::Richest],
            Self::Expert => &Shortcut::ALL,
        }
    }

    pub(crate) fn strongest_room(self) -> Hp {
        match self {
            Self::Easy | Self::Normal | Self::Master => 9,
            Self::Hard => 15,
            Self::Expert | Self::Random => 20,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
