//! The least HP that reaches the princess, and the routes that need no more.
//!
//! ```
//! use dungeon_game::dungeon::Dungeon;
//! use dungeon_game::solve::{self, Table};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(solve::min_hp(&dungeon), 7);
//!
//! let route = Table::new(&dungeon).best_route();
//! assert_eq!(route.to_string(), "RRDD");
//! assert_eq!(solve::route_cost(&dungeon, &route), Some(7));
//! # Ok::<(), dungeon_game::dungeon::InvalidDungeon>(())
//! ```

pub(crate) mod changed;
pub(crate) mod forward;
mod four_rows;
pub(crate) mod lookahead;
pub(crate) mod map;
mod recurrence;
mod rolling;
pub(crate) mod search;
mod shortcut;
mod slip;
mod solution;
pub(crate) mod swap;
pub(crate) mod swords;
mod table;
#[cfg(test)]
mod tests;

pub use four_rows::min_hp;
pub(crate) use recurrence::{INFINITY, Sources, Working, need};
pub use rolling::min_hp_rolling;
pub use search::min_hp_search;
pub use shortcut::Shortcut;
pub(crate) use slip::{Diagnosis, Mistake, Slip};
pub(crate) use solution::Solution;
pub use table::Table;

use crate::dungeon::{Dungeon, Hp, Position, Route};

/// The least starting HP that survives this one route, or `None` if it does not end at the
/// princess.
pub fn route_cost(dungeon: &Dungeon, route: &Route) -> Option<Hp> {
    if route.end() != dungeon.princess() {
        return None;
    }
    Some(cost_so_far(dungeon, route))
}

/// The least starting HP that survives a route as far as it goes.
pub(crate) fn cost_so_far(dungeon: &Dungeon, route: &Route) -> Hp {
    let lowest = route.totals(dungeon).min().unwrap_or(0);
    (1 - lowest).max(1)
}

/// The first room in which a knight on this route is at his lowest.
pub(crate) fn tightest_room(dungeon: &Dungeon, route: &Route) -> Position {
    let after_each_room = route.rooms().iter().zip(route.totals(dungeon));
    let lowest = after_each_room.min_by_key(|&(_, total)| total);
    lowest.map_or(Position::START, |(&at, _)| at)
}
