//! The homework's written question: what would the minimum be if one room gave more HP, and why?
//!
//! There are several possible reasons, and each sheet draws one, so a neighbour's does not help.

use std::mem::discriminant;

use crate::dungeon::{Dungeon, Hp, MAX_ROOM, Position, Route};
use crate::generate::Dice;
use crate::solve::{Solution, Table, cost_so_far, min_hp};

pub struct WhatIf {
    pub at: Position,
    pub old_room: Hp,
    pub new_room: Hp,
    pub new_min_hp: Hp,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The best route takes the extra HP to the room where he is weakest.
    InTime { weakest: Position },
    /// The best route passes the room only after he has been at his weakest.
    TooLate { weakest: Position },
    /// The room is off the best route, and makes this route the best.
    NewRoute { route: Route, old_cost: Hp },
    /// The room is off the best route, and the cheapest route through it still needs this much.
    StillWorse { cost: Hp },
    /// He starts with 1 HP already.
    NoLower,
}

impl WhatIf {
    pub fn new(dungeon: &Dungeon, solution: &Solution, seed: u64) -> Self {
        let mut dice = Dice::new(&[seed]);
        let gain = dice.between(2, 5);
        let mut rooms: Vec<Position> = dungeon.size().positions().skip(1).collect();
        dice.shuffle(&mut rooms);

        // One room for each reason, so that a rare reason is drawn as often as a common one.
        let mut choices: Vec<Self> = Vec::new();
        for at in rooms {
            let Some(question) = Self::about(dungeon, solution, at, gain) else { continue };
            let reason = discriminant(&question.reason);
            if choices.iter().all(|chosen| discriminant(&chosen.reason) != reason) {
                choices.push(question);
            }
        }
        dice.shuffle(&mut choices);
        choices.pop().unwrap_or_else(|| Self::about_the_first_room(dungeon, solution, gain))
    }

    /// `None` if no one reason tells the whole story.
    fn about(dungeon: &Dungeon, solution: &Solution, at: Position, gain: Hp) -> Option<Self> {
        if solution.min_hp() == 1 {
            return None;
        }
        let old_room = dungeon.room(at);
        let changed = dungeon.with_room(at, old_room + gain);
        let table = Table::new(&changed);
        let new_min_hp = table.min_hp();
        let is_lower = new_min_hp < solution.min_hp();
        let weakest = solution.tightest;
        let is_after_the_weakest = at.steps_from_start() > weakest.steps_from_start();
        let reason = match (solution.route.visits(at), is_lower) {
            (true, true) if cost_so_far(&changed, &solution.route) == new_min_hp => {
                Reason::InTime { weakest }
            }
            (true, false) if is_after_the_weakest => Reason::TooLate { weakest },
            (true, _) => return None,
            (false, true) => {
                let route = table.best_route();
                Reason::NewRoute { old_cost: cost_so_far(dungeon, &route), route }
            }
            (false, false) => Reason::StillWorse { cost: least_cost_through(&changed, at)? },
        };
        Some(Self { at, old_room, new_room: old_room + gain, new_min_hp, reason })
    }

    /// Every route passes the first room, so it serves a dungeon that offers nothing better.
    fn about_the_first_room(dungeon: &Dungeon, solution: &Solution, gain: Hp) -> Self {
        let old_room = dungeon.room(Position::START);
        let reason = match solution.min_hp() {
            1 => Reason::NoLower,
            _ => Reason::InTime { weakest: solution.tightest },
        };
        let new_min_hp = (solution.min_hp() - gain).max(1);
        Self { at: Position::START, old_room, new_room: old_room + gain, new_min_hp, reason }
    }
}

/// A route passes one room of each diagonal, so deadly demons in the others force it through `at`.
fn least_cost_through(dungeon: &Dungeon, at: Position) -> Option<Hp> {
    let is_a_rival =
        |other: Position| other != at && other.steps_from_start() == at.steps_from_start();
    let room = |here| if is_a_rival(here) { -Hp::from(MAX_ROOM) } else { dungeon.room(here) };
    Dungeon::from_fn(dungeon.size(), room).ok().map(|forced| min_hp(&forced))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::dungeon::testing::all_routes;
    use crate::generate::Code;

    fn questions(first: &str) -> impl Iterator<Item = (Dungeon, Solution, WhatIf)> {
        let first: Code = first.parse().unwrap();
        (0..200).map(move |n| {
            let dungeon = first.plus(n).dungeon().unwrap();
            let solution = Solution::new(&dungeon);
            let question = WhatIf::new(&dungeon, &solution, n);
            (dungeon, solution, question)
        })
    }

    #[test]
    fn every_reason_holds_when_all_routes_are_tried() {
        let firsts = ["easy-3x3-0", "hard-5x5-0", "random-1x1-0", "random-1x3-0", "random-3x3-0"];
        for (dungeon, solution, question) in firsts.into_iter().flat_map(questions) {
            let WhatIf { at, new_room, new_min_hp, reason, .. } = question;
            let changed = dungeon.with_room(at, new_room);
            let routes = all_routes(dungeon.size());
            let cost = |route: &Route| cost_so_far(&changed, route);
            let best = &solution.route;
            let step_of = |room| best.rooms().iter().position(|&it| it == room).unwrap();
            let hp_in =
                |room| solution.min_hp() + best.totals(&dungeon).nth(step_of(room)).unwrap();
            let is_lower = new_min_hp < solution.min_hp();
            assert_eq!(routes.iter().map(cost).min(), Some(new_min_hp));
            match reason {
                Reason::InTime { weakest } => {
                    assert!(is_lower && step_of(at) <= step_of(weakest));
                    assert_eq!((hp_in(weakest), cost(best)), (1, new_min_hp));
                }
                Reason::TooLate { weakest } => {
                    assert!(!is_lower && step_of(at) > step_of(weakest));
                    assert_eq!(hp_in(weakest), 1);
                }
                Reason::NewRoute { route, old_cost } => {
                    assert!(is_lower && route.visits(at) && !best.visits(at));
                    assert_eq!(
                        (cost_so_far(&dungeon, &route), cost(&route)),
                        (old_cost, new_min_hp)
                    );
                }
                Reason::StillWorse { cost: claimed } => {
                    let through = routes.iter().filter(|route| route.visits(at));
                    assert_eq!(through.map(cost).min(), Some(claimed));
                    assert!(!is_lower && !best.visits(at));
                }
                Reason::NoLower => assert_eq!(solution.min_hp(), 1),
            }
        }
    }

    #[test]
    fn a_class_meets_four_reasons_and_none_is_a_safe_bet() {
        let mut counts = HashMap::new();
        for (_, _, question) in questions("hard-5x5-0") {
            *counts.entry(discriminant(&question.reason)).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 4);
        assert!(counts.values().all(|count| (20..80).contains(count)), "{counts:?}");
    }
}
