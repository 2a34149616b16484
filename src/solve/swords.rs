//! A sword turns one demon's room into an empty one.
//!
//! What a room needs now depends on how many swords he brings into it, so there is one table for
//! each number of swords, and each leans on the one before.

use super::recurrence::{INFINITY, Sources, need};
use super::table::Table;
use crate::dungeon::{Dungeon, Hp, Position, Route, Size, Step};

pub const MOST_SWORDS: usize = 1000;
/// Whole tables are kept for at most this many rooms in all.
pub const MOST_ENTRIES: usize = 16_000_000;

/// What a room needs of a knight who has a sword. `kept` is what the two rooms after it need if he
/// still has it there, and `spent` is what they need if he does not.
pub fn need_with_a_sword(kept: Sources, spent: Sources, room: Hp) -> Hp {
    let fighting = need(kept.down, kept.right, room);
    let slaying = need(spent.down, spent.right, 0);
    fighting.min(slaying)
}

/// The minimum with up to `swords`, from one rolling row for each number of them.
pub fn min_hp_with_swords(dungeon: &Dungeon, swords: usize) -> Hp {
    let swords = usable(dungeon, swords);
    // Right and down obey the same rule, so the row can lie along the shorter side.
    let Size { rows, cols } = dungeon.size();
    let is_turned = cols > rows;
    let width = rows.min(cols);
    let mut dp = vec![vec![INFINITY; swords + 1]; width + 1];
    dp[width - 1].fill(1);
    for line in (0..rows.max(cols)).rev() {
        for i in (0..width).rev() {
            let at = if is_turned { Position::new(i, line) } else { Position::new(line, i) };
            let room = dungeon.room(at);
            // The most swords first, while the entries for fewer still hold the line below.
            for left in (1..=swords).rev() {
                let kept = Sources { down: dp[i][left], right: dp[i + 1][left] };
                let spent = Sources { down: dp[i][left - 1], right: dp[i + 1][left - 1] };
                dp[i][left] = need_with_a_sword(kept, spent, room);
            }
            dp[i][0] = need(dp[i][0], dp[i + 1][0], room);
        }
    }
    dp[0][swords]
}

/// No route has a use for more swords than it has rooms.
pub fn usable(dungeon: &Dungeon, swords: usize) -> usize {
    swords.min(dungeon.princess().steps_from_start() + 1)
}

/// The tables for no sword, one sword, and so on.
#[derive(Debug)]
pub struct SwordTables(Vec<Table>);

/// A best route, and the demons to slay on it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub route: Route,
    pub slain: Vec<Position>,
}

/// What a room needs if he fights in it, and if he strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub fighting: Hp,
    pub slaying: Hp,
    /// What the easier way on needs if he keeps the sword.
    pub kept: Hp,
}

impl SwordTables {
    pub fn new(dungeon: &Dungeon, swords: usize) -> Self {
        let mut tables = vec![Table::new(dungeon)];
        for fewer in 0..usable(dungeon, swords) {
            let spent = &tables[fewer];
            let next = Table::by_rule(dungeon, |working| {
                need_with_a_sword(working.sources, spent.sources(working.at), working.room)
            });
            tables.push(next);
        }
        Self(tables)
    }

    /// The table of a knight who enters each room with this many swords.
    pub fn with(&self, swords: usize) -> &Table {
        &self.0[swords.min(self.0.len() - 1)]
    }

    /// The table with the most swords.
    pub fn fullest(&self) -> &Table {
        self.with(usize::MAX)
    }

    /// For a knight who has at least one sword.
    pub fn options(&self, dungeon: &Dungeon, at: Position, swords: usize) -> Options {
        let working = self.with(swords).working(dungeon, at);
        let slaying = self.with(swords - 1).sources(at).smaller();
        Options { fighting: working.value(), slaying, kept: working.sources.smaller() }
    }

    /// Whether slaying this room's demon is better than fighting it.
    pub fn should_slay(&self, dungeon: &Dungeon, at: Position, swords: usize) -> bool {
        let table = self.with(swords);
        table.need(at) < table.working(dungeon, at).value()
    }

    pub fn plan(&self, dungeon: &Dungeon, swords: usize) -> Plan {
        let swords = usable(dungeon, swords);
        let mut slain = Vec::new();
        let route = Route::following(|at| -> Option<Step> {
            if self.should_slay(dungeon, at, swords - slain.len()) {
                slain.push(at);
            }
            self.with(swords - slain.len()).best_step(at)
        });
        Plan { route, slain }
    }
}

/// The dungeon with these rooms emptied.
pub fn without_demons(dungeon: &Dungeon, slain: &[Position]) -> Dungeon {
    let mut emptied = dungeon.clone();
    for &at in slain {
        emptied.set(at, 0);
    }
    emptied
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{all_routes, any_dungeon, dungeon, seeded};
    use crate::solve::{cost_so_far, route_cost};

    /// Tries every route with every choice of rooms on it.
    fn brute_force(dungeon: &Dungeon, swords: usize) -> Hp {
        let mut least = INFINITY;
        for route in all_routes(dungeon.size()) {
            for choice in 0..1u32 << route.rooms().len() {
                let mut slain = route.rooms().to_vec();
                slain.retain(|&at| choice >> at.steps_from_start() & 1 == 1);
                if slain.len() <= swords {
                    least = least.min(cost_so_far(&without_demons(dungeon, &slain), &route));
                }
            }
        }
        least
    }

    #[test]
    fn the_demon_to_slay_may_be_neither_the_strongest_nor_on_the_best_route() {
        let dungeon = dungeon("-1 -1 -4; -7 -3 -8; 4 -1 0");
        assert_eq!([0, 1, 2].map(|swords| min_hp_with_swords(&dungeon, swords)), [7, 2, 1]);
        assert_eq!(SwordTables::new(&dungeon, 1).plan(&dungeon, 1).slain, [Position::new(1, 0)]);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_row_the_tables_and_the_plan_agree_with_brute_force(
            dungeon in any_dungeon(4),
            swords in prop::sample::select(&[0, 1, 2, 3, 9][..]),
        ) {
            let expected = brute_force(&dungeon, swords);
            let tables = SwordTables::new(&dungeon, swords);
            let Plan { route, slain } = tables.plan(&dungeon, swords);
            prop_assert_eq!(min_hp_with_swords(&dungeon, swords), expected);
            prop_assert_eq!(tables.with(swords).min_hp(), expected);
            prop_assert_eq!(route_cost(&without_demons(&dungeon, &slain), &route), Some(expected));
            prop_assert!(slain.len() <= swords && slain.iter().all(|&at| dungeon.room(at) < 0));
        }
    }
}
