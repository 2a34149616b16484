//! The two problems that the judge can set, and the ways in which the second is got wrong.

use strum::{IntoStaticStr, VariantArray};

use crate::dungeon::{Dungeon, Hp, Position};
use crate::solve::swords::min_hp_with_swords;
use crate::solve::{Table, cost_so_far, min_hp};

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum JudgedProblem {
    /// LeetCode 174.
    Classic,
    /// The same, but he may turn one demon's room into an empty one.
    Sword,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SwordMistake {
    NoSword,
    /// Slays the strongest demon in the dungeon.
    StrongestDemon,
    /// Finds the best route with no sword, and slays the best demon on that.
    RouteFirst,
}

impl JudgedProblem {
    pub fn answer(self, dungeon: &Dungeon) -> Hp {
        match self {
            Self::Classic => min_hp(dungeon),
            Self::Sword => min_hp_with_swords(dungeon, 1),
        }
    }

    /// The comment in a starter's function.
    pub fn task(self) -> &'static str {
        match self {
            Self::Classic => "Return the least HP that the knight can start with.",
            Self::Sword => "Return the least HP that he can start with, if he may slay one demon.",
        }
    }

    pub fn command(self) -> &'static str {
        match self {
            Self::Classic => "dungeon judge",
            Self::Sword => "dungeon judge --problem sword",
        }
    }
}

impl SwordMistake {
    /// Its name in JSON and in a file of points.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn answer(self, dungeon: &Dungeon) -> Hp {
        let slaying = |at: Position| dungeon.with_room(at, dungeon.room(at).max(0));
        match self {
            Self::NoSword => min_hp(dungeon),
            Self::StrongestDemon => {
                let strongest = dungeon.demons().min_by_key(|&at| dungeon.room(at));
                min_hp(&slaying(strongest.unwrap_or(Position::START)))
            }
            Self::RouteFirst => {
                let route = Table::new(dungeon).best_route();
                let costs = route.rooms().iter().map(|&at| cost_so_far(&slaying(at), &route));
                costs.min().unwrap_or(1)
            }
        }
    }
}
