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
        let mut on_a_best_route = Grid::filled(dungeon.size(), false);
        let mut rooms = 0;
        search::sweep(dungeon, table.min_hp(), |at, most_hp| {
            // Starting on the minimum, he can leave this room with enough for the rest.
            // Most rooms are out of his reach, and `> 0` spares looking up their needs.
            if most_hp > 0 && most_hp >= table.sources(at).smaller() {
                on_a_best_route[at] = true;
                rooms += 1;
            }
        });
        let tightest = tightest_room(dungeon, &route);
        let rooms_on_other_routes = rooms - route.rooms().len();
        Self { table, route, tightest, on_a_best_route, rooms_on_other_routes }
    }

    pub fn min_hp(&self) -> Hp {
        self.table.min_hp()
    }

    /// For each room of `route`, the least starting HP of any full route that begins as it does up
    /// to there.
    pub fn costs_along(&self, dungeon: &Dungeon, route: &Route) -> Vec<Hp> {
        let mut costs = Vec::new();
        let mut cost = 1;
        for (&at, total) in route.rooms().iter().zip(route.totals(dungeon)) {
            let to_survive = 1 - total;
            let to_finish = self.table.sources(at).smaller() - total;
            cost = cost.max(to_survive).max(to_finish);
            costs.push(cost);
        }
        costs
    }

    /// The cost of the cheapest route but this one, if there is another.
    pub fn runner_up(&self, dungeon: &Dungeon) -> Option<Hp> {
        // Any other route follows this one for a while, and then turns off.
        let mut costs = Vec::new();
        let mut total = 0;
        for (&at, step) in self.route.rooms().iter().zip(self.route.steps()) {
            total += dungeon.room(at);
            let turning = at.after(step.other());
            if dungeon.size().contains(turning) {
                let to_finish = self.table.need(turning) - total;
                costs.push(to_finish.max(self.min_hp()));
            }
        }
        costs.into_iter().min()
    }
}
