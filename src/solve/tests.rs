use proptest::prelude::*;

use super::*;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::testing::{all_routes, any_dungeon, dungeon, route, seeded};

#[test]
fn the_leetcode_example_has_its_known_table() {
    let example = Builtin::Leetcode.dungeon();
    let solution = Solution::new(&example);
    assert_eq!(solution.table.rows().collect::<Vec<_>>(), [[7, 5, 2], [6, 11, 5], [1, 1, 6]]);
    assert_eq!(solution.route.to_string(), "RRDD");
    assert_eq!(solution.tightest, Position::new(2, 2));
    assert_eq!(route_cost(&example, &route("DDRR")), Some(8));
    assert_eq!(route_cost(&example, &route("DD")), None);
    assert_eq!(route_cost(&example, &route("DDDD")), None);
}

#[test]
fn hp_outgrows_32_bits() {
    let corridor = Dungeon::from_rows([vec![-1_000_000; 3000]]).unwrap();
    assert_eq!(
        [min_hp(&corridor), min_hp_search(&corridor), Table::new(&corridor).min_hp()],
        [3_000_000_001; 3]
    );
}

#[test]
fn greedy_is_lucky_with_ties() {
    assert_eq!(Shortcut::Greedy.route(&dungeon("0 -1 -9; -1 -8 -9; 0 0 0")).to_string(), "DDRR");
}

#[test]
fn each_slip_has_its_own_answer() {
    let answers =
        Slip::ALL.map(|slip| slip.table(&dungeon("-1 -2 -6; 9 -3 -20; -4 -1 -2")).min_hp());
    assert_eq!(answers, [32, 1, -1, 1, 2, 2, 2, 32]);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_method_agrees_with_trying_all_routes(dungeon in any_dungeon(6)) {
        let routes = all_routes(dungeon.size());
        let cost = |route: &Route| route_cost(&dungeon, route).unwrap();
        let mut costs: Vec<Hp> = routes.iter().map(cost).collect();
        costs.sort_unstable();
        let solution = Solution::new(&dungeon);
        prop_assert_eq!(solution.min_hp(), costs[0]);
        prop_assert_eq!(min_hp(&dungeon), costs[0]);
        prop_assert_eq!(min_hp_rolling(&dungeon), costs[0]);
        prop_assert_eq!(min_hp_search(&dungeon), costs[0]);
        prop_assert_eq!(cost(&solution.route), costs[0]);
        prop_assert_eq!(solution.runner_up(&dungeon), costs.get(1).copied());
        for at in dungeon.size().positions() {
            let visited = routes.iter().any(|route| cost(route) == costs[0] && route.visits(at));
            prop_assert_eq!(solution.on_a_best_route[at], visited);
        }
    }

    #[test]
    fn the_cost_of_a_beginning_is_that_of_its_best_ending(
        dungeon in any_dungeon(5),
        pick: prop::sample::Index,
    ) {
        let routes = all_routes(dungeon.size());
        let walked = pick.get(&routes);
        let costs = Solution::new(&dungeon).costs_along(&dungeon, walked);
        prop_assert_eq!(costs.len(), walked.rooms().len());
        for (steps, cost) in costs.into_iter().enumerate() {
            let endings = routes.iter().filter(|route| route.first(steps) == walked.first(steps));
            let cheapest = endings.filter_map(|route| route_cost(&dungeon, route)).min();
            prop_assert_eq!(Some(cost), cheapest);
        }
    }

    #[test]
    fn shortcuts_do_what_they_say(dungeon in any_dungeon(5)) {
        let routes = all_routes(dungeon.size());
        let cost = |route: &Route| route_cost(&dungeon, route);
        let total = |route: &Route| route.totals(&dungeon).last();

        let greedy = routes.iter().filter(|route| Shortcut::Greedy.could_take(&dungeon, route));
        prop_assert_eq!(Some(Shortcut::Greedy.answer(&dungeon)), greedy.filter_map(cost).min());
        let highest = routes.iter().filter_map(total).max();
        prop_assert_eq!(total(&Shortcut::Richest.route(&dungeon)), highest);
        for shortcut in Shortcut::ALL {
            prop_assert_eq!(cost(&shortcut.route(&dungeon)), Some(shortcut.answer(&dungeon)));
        }
    }

    #[test]
    fn four_rows_at_once_is_the_same_recurrence(dungeon in any_dungeon(14)) {
        prop_assert_eq!(min_hp(&dungeon), Table::new(&dungeon).min_hp());
    }
}
