//! What the reveal says is a claim. Here each one is checked by trying every route.

use proptest::prelude::*;

use crate::dungeon::testing::{all_routes, any_dungeon, seeded};
use crate::dungeon::{Dungeon, Hp, Position, Route};
use crate::game::attempt::Attempt;
use crate::game::puzzle::potion::{Offer, poured};
use crate::game::review::WalkReview;
use crate::generate::Code;
use crate::solve::{Shortcut, Solution, cost_so_far};

/// The least cost among the routes that `counts`.
pub fn cheapest(dungeon: &Dungeon, counts: impl Fn(&Route) -> bool) -> Option<Hp> {
    let routes = all_routes(dungeon.size());
    routes.iter().filter(|route| counts(route)).map(|route| cost_so_far(dungeon, route)).min()
}

fn begins_with(route: &Route, beginning: &Route) -> bool {
    route.rooms().starts_with(beginning.rooms())
}

/// The least HP that gets from the door of a room to the princess.
fn need_of(dungeon: &Dungeon, at: Position) -> Hp {
    let rest = Dungeon::from_rows(dungeon.rows().skip(at.row).map(|row| &row[at.col..])).unwrap();
    cheapest(&rest, |_| true).unwrap()
}

/// Returns the trap that was named.
fn check_walk(dungeon: &Dungeon, start_hp: Hp, intended: &Route) -> Option<Shortcut> {
    let solution = Solution::new(dungeon);
    let attempt = Attempt::along(dungeon, start_hp, intended);
    let walked = &attempt.route;
    let review = WalkReview::new(dungeon, &solution, &attempt);
    let minimum = cheapest(dungeon, |_| true).unwrap();
    let with_best_ending = |beginning: &Route| cheapest(dungeon, |it| begins_with(it, beginning));

    assert_eq!(review.min_hp, minimum);
    assert_eq!(Some(review.route_cost), with_best_ending(walked));
    assert_eq!(review.rescued, start_hp >= cost_so_far(dungeon, intended));
    assert_eq!(review.was_hopeless(), start_hp < minimum);

    // "Even the best route falls to 1 HP here", or "never takes him below his start".
    let hps = Attempt::along(dungeon, minimum, &solution.route).hps(dungeon);
    assert!(minimum == 1 || hps[solution.tightest.steps_from_start()] == 1);
    assert!(minimum > 1 || hps.iter().all(|&hp| hp >= minimum));

    assert_eq!(review.misstep.is_some(), review.route_cost > minimum);
    if let Some(misstep) = review.misstep {
        let steps = misstep.from.steps_from_start();
        assert_eq!(with_best_ending(&walked.first(steps)), Some(minimum));
        assert!(with_best_ending(&walked.first(steps + 1)) > Some(minimum));
        assert_eq!(misstep.taken_needs, need_of(dungeon, misstep.from.after(misstep.taken)));
        assert_eq!(
            misstep.other_needs,
            need_of(dungeon, misstep.from.after(misstep.taken.other()))
        );
        assert!(misstep.other_needs < misstep.taken_needs);
    }
    if let Some(trap) = review.trap {
        assert!(review.route_cost > minimum);
        check_trap(trap, dungeon, walked, &solution.route);
    }
    review.trap
}

fn check_trap(trap: Shortcut, dungeon: &Dungeon, walked: &Route, best: &Route) {
    match trap {
        // "You always took the better next room."
        Shortcut::Greedy => {
            for pair in walked.rooms().windows(2) {
                for (_, other) in dungeon.exits(pair[0]).filter(|&(_, to)| to != pair[1]) {
                    assert!(dungeon.room(pair[1]) > dungeon.room(other));
                }
            }
        }
        // "The best total, but a deeper dip."
        Shortcut::Richest => {
            let total = |route: &Route| route.totals(dungeon).last();
            let highest = all_routes(dungeon.size()).iter().map(total).max().unwrap();
            assert!(
                cheapest(dungeon, |it| total(it) == highest && begins_with(it, walked)).is_some()
            );
            assert!(
                cheapest(dungeon, |it| total(it) == highest) > Some(cost_so_far(dungeon, best))
            );
        }
        // "Cheaper at first, dearer in the end."
        Shortcut::Forward => {
            let cost = |route: &Route, steps| cost_so_far(dungeon, &route.first(steps));
            assert!((0..=walked.step_count()).any(|steps| cost(walked, steps) < cost(best, steps)));
        }
    }
}

fn check_potion(dungeon: &Dungeon) {
    let minimum = cheapest(dungeon, |_| true).unwrap();
    let Some(offer) = Offer::find(dungeon) else {
        // "No potion after the first room would lower this minimum."
        for at in dungeon.size().positions().skip(1) {
            assert_eq!(cheapest(&poured(dungeon, 1000, at), |_| true), Some(minimum));
        }
        return;
    };
    let solution = Solution::new(dungeon);
    let was_best = |route: &Route| cost_so_far(dungeon, route) == minimum;
    assert!(offer.best() < minimum);
    for spot in &offer.spots {
        let with_potion = poured(dungeon, offer.strength, spot.at);
        assert_eq!(with_potion.room(spot.at), dungeon.room(spot.at) + offer.strength);
        assert_eq!(cheapest(&with_potion, |_| true), Some(spot.min_hp));
        if spot.min_hp < minimum {
            // "It is on a best route, and early enough", or "opens a route that was not the best".
            let is_enough = cheapest(&with_potion, was_best) == Some(spot.min_hp);
            assert_eq!(spot.mends_a_best_route(dungeon, &solution), is_enough);
            continue;
        }
        // "Too late: he has been down to 1 HP before it", or "on no best route".
        let mut through = all_routes(dungeon.size());
        through.retain(|route| was_best(route) && route.visits(spot.at));
        assert_eq!(solution.on_a_best_route[spot.at], !through.is_empty());
        for route in through {
            let before = route.first(spot.at.steps_from_start() - 1);
            assert_eq!(cost_so_far(dungeon, &before), minimum);
        }
    }
}

fn graded(first: &str, count: u64) -> impl Iterator<Item = Dungeon> {
    let first: Code = first.parse().unwrap();
    (0..count).map(move |n| first.plus(n).dungeon().unwrap())
}

#[test]
fn each_trap_is_named_and_only_where_its_sentence_is_true() {
    let mut named = Vec::new();
    for dungeon in graded("expert-5x5-0", 100) {
        for shortcut in Shortcut::ALL {
            for start_hp in [shortcut.answer(&dungeon) - 1, 999] {
                named.extend(check_walk(&dungeon, start_hp, &shortcut.route(&dungeon)));
            }
        }
    }
    for shortcut in Shortcut::ALL {
        assert!(named.iter().filter(|&&trap| trap == shortcut).count() > 20, "{shortcut:?}");
    }
}

#[test]
fn what_is_said_of_potions_in_graded_dungeons_is_true() {
    for dungeon in graded("expert-6x6-0", 100).chain(graded("easy-3x3-0", 200)) {
        check_potion(&dungeon);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn what_is_said_of_any_walk_is_true(dungeon in any_dungeon(4), spare in -3..4 as Hp) {
        for route in all_routes(dungeon.size()) {
            check_walk(&dungeon, (cost_so_far(&dungeon, &route) + spare).max(1), &route);
        }
    }

    #[test]
    fn what_is_said_of_any_potion_is_true(dungeon in any_dungeon(4)) {
        check_potion(&dungeon);
    }
}
