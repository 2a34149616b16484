//! What a finished round is worth.

use super::hint::Hints;
use crate::dungeon::Hp;
use crate::solve::Shortcut;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// HP beyond what the best answer needs, or `None` if the round was lost.
    pub waste: Option<Hp>,
    /// The most waste that still counts as close.
    pub close: Hp,
    pub hints: Hints,
    pub trap: Option<Shortcut>,
}

impl Score {
    pub fn stars(self) -> u8 {
        let earned = match self.waste {
            None => 0,
            Some(0) => MOST_STARS,
            Some(waste) if waste <= self.close => 2,
            Some(_) => 1,
        };
        earned.min(self.hints.stars_available())
    }

    pub fn is_perfect(self) -> bool {
        self.stars() == MOST_STARS
    }
}

/// Within 2 HP, or a tenth of a large minimum.
pub fn close_to(min_hp: Hp) -> Hp {
    (min_hp / 10).max(2)
}

#[cfg(test)]
impl Score {
    pub fn wasting(waste: Option<Hp>) -> Self {
        Self { waste, close: 2, hints: Hints::None, trap: None }
    }
}
