//! Everything worth showing about a solved dungeon.

use super::{Table, search, tightest_room};
use crate::dungeon::{Dungeon, Grid, Hp, Position, Route};

pub struct Solution {
    pub table: Table,
    pub route: Route,
    pub tightest: Position,
    /// The rooms on any best route. Some of those routes do not follow the table's arrows.
    pub on_a_best_route: Grid<bool>,
    /// How many of those rooms `route` does not visit. With none, it is the only best route.
    pub rooms_on_other_routes: usize,
}

impl Solution {
    pub fn new(dungeon: &Dungeon) -> Self {
        let table = Table::new(dungeon);
        let route = table.best_route();
        let most_hp = search::most_hp(dungeon, table.min_hp());
        let (mut on_a_best_route, mut rooms) = (Grid::filled(dungeon.size(), false), 0);
        for at in dungeon.size().positions() {
            // Starting on the minimum, he can leave this room with enough for the rest.
            on_a_best_route[at] = most_hp[at] >= table.sources(at).smaller();
            rooms += usize::from(on_a_best_route[at]);
        }
        let (tightest, rooms_on_other_routes) =
            (tightest_room(dungeon, &route), rooms - route.rooms().len());
        Self { table, route, tightest, on_a_best_route, rooms_on_other_routes }
    }

    pub fn min_hp(&self) -> Hp {
        self.table.min_hp()
    }

    /// For each room of `route`, the least starting HP of any full route that begins as it does up to there.
    pub fn costs_along(&self, dungeon: &Dungeon, route: &Route) -> Vec<Hp> {
        let mut cost = 1;
        let after_each_room = route.rooms().iter().zip(route.totals(dungeon));
        after_each_room
            .map(|(&at, total)| {
                cost = (self.table.sources(at).smaller() - total).max(1 - total).max(cost);
                cost
            })
            .collect()
    }

    /// The cost of the cheapest route but this one, if there is another.
    pub fn runner_up(&self, dungeon: &Dungeon) -> Option<Hp> {
        let path =
            self.route.rooms().iter().zip(self.route.steps()).zip(self.route.totals(dungeon));
        let turn_off = |((&at, step), total): ((&Position, crate::dungeon::Step), Hp)| {
            let other = at.after(step.other());
            dungeon
                .size()
                .contains(other)
                .then(|| (self.table.need(other) - total).max(self.min_hp()))
        };
        path.filter_map(turn_off).min()
    }
}
