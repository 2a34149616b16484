//! What went right and wrong on a finished walk.

use super::attempt::{Attempt, Fate};
use super::score::Score;
use crate::dungeon::{Dungeon, Hp, Position, Route, Step};
use crate::solve::{Shortcut, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WalkReview {
    pub rescued: bool,
    pub steps: usize,
    /// Whether the route got as far as the princess, even if he fell there.
    pub is_whole: bool,
    pub start_hp: Hp,
    pub min_hp: Hp,
    /// If he fell on the way, this is the cost with the best possible ending.
    pub route_cost: Hp,
    pub misstep: Option<Misstep>,
    pub trap: Option<Shortcut>,
}

/// The first step after which the minimum was no longer enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misstep {
    pub from: Position,
    pub taken: Step,
    pub taken_needs: Hp,
    pub other_needs: Hp,
}

impl WalkReview {
    pub fn new(dungeon: &Dungeon, solution: &Solution, attempt: &Attempt) -> Self {
        let route = &attempt.route;
        let min_hp = solution.min_hp();
        let costs = solution.costs_along(dungeon, route);
        let first_too_dear = costs.iter().position(|&cost| cost > min_hp);
        let misstep = first_too_dear.and_then(|room| {
            let from = route.rooms()[room.checked_sub(1)?];
            let taken = route.step_from(from)?;
            let taken_needs = solution.table.need(from.after(taken));
            let other_needs = solution.table.need(from.after(taken.other()));
            Some(Misstep { from, taken, taken_needs, other_needs })
        });
        // A step or two fit too many routes to say which one was meant.
        let went_far = 2 * route.step_count() >= solution.route.step_count();
        let is_trap = |&shortcut: &Shortcut| {
            went_far && misstep.is_some() && fell_for(shortcut, dungeon, solution, route)
        };
        Self {
            rescued: attempt.fate(dungeon) == Fate::Rescued,
            steps: route.step_count(),
            is_whole: route.end() == dungeon.princess(),
            start_hp: attempt.start_hp,
            min_hp,
            route_cost: costs[route.step_count()],
            misstep,
            trap: Shortcut::ALL.into_iter().find(is_trap),
        }
    }

    /// Negative if the guess was too low for the route.
    pub fn lost_to_guess(self) -> Hp {
        self.start_hp - self.route_cost
    }

    pub fn was_hopeless(self) -> bool {
        self.start_hp < self.min_hp
    }

    /// `♞●●●○○♛ +2`, to share: a sign for each step, hollow from the one that cost him, and the
    /// error of the guess. It gives away no number, step or room of the answer.
    pub fn story(self) -> String {
        let good = self.misstep.map_or(self.steps, |misstep| misstep.from.steps_from_start());
        let steps = "●".repeat(good) + &"○".repeat(self.steps - good);
        let ending = if self.rescued { '♛' } else { '†' };
        match self.start_hp - self.min_hp {
            0 => format!("♞{steps}{ending}"),
            error => format!("♞{steps}{ending} {error:+}"),
        }
    }

    pub fn score(self) -> Score {
        Score { trap: self.trap, ..Score::of_walk(self.rescued, self.start_hp, self.min_hp) }
    }

    /// Practice on exactly the minimum, from just before the misstep or else from the start.
    pub fn retry(self, attempt: &Attempt) -> Attempt {
        let steps = self.misstep.map_or(0, |misstep| misstep.from.steps_from_start());
        Attempt { start_hp: self.min_hp, route: attempt.route.first(steps) }
    }
}

/// Whether the route goes the shortcut's way, and for the shortcut's reason.
fn fell_for(shortcut: Shortcut, dungeon: &Dungeon, solution: &Solution, route: &Route) -> bool {
    let had_its_reason = match shortcut {
        // Between two equal rooms, nobody is tempted.
        Shortcut::Greedy => {
            let rooms_left = &route.rooms()[..route.step_count()];
            !rooms_left.iter().any(|&at| has_equal_exits(dungeon, at))
        }
        Shortcut::Richest => true,
        Shortcut::Forward => {
            let mut both = costs_so_far(dungeon, route).zip(costs_so_far(dungeon, &solution.route));
            both.any(|(taken, best)| taken < best)
        }
    };
    // Nobody follows a whole table's route through a huge dungeon, and checking would take a while.
    let is_humanly_possible = shortcut == Shortcut::Greedy || !dungeon.size().is_huge();
    had_its_reason && is_humanly_possible && shortcut.could_take(dungeon, route)
}

fn has_equal_exits(dungeon: &Dungeon, at: Position) -> bool {
    let next: Vec<Hp> = dungeon.exits(at).map(|(_, to)| dungeon.room(to)).collect();
    next.len() == 2 && next[0] == next[1]
}

/// After each room, the least starting HP that gets that far.
fn costs_so_far(dungeon: &Dungeon, route: &Route) -> impl Iterator<Item = Hp> {
    route.totals(dungeon).scan(1, |cost, total| {
        *cost = (1 - total).max(*cost);
        Some(*cost)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::builtin::Builtin;
    use crate::dungeon::testing::{dungeon, route};

    fn review(dungeon: &Dungeon, start_hp: Hp, steps: &str) -> WalkReview {
        WalkReview::new(
            dungeon,
            &Solution::new(dungeon),
            &Attempt::along(dungeon, start_hp, &route(steps)),
        )
    }

    #[test]
    fn stars_follow_the_waste() {
        let stars = |hp| review(&Builtin::Leetcode.dungeon(), hp, "RRDD").score().stars();
        assert_eq!([6, 7, 8, 9, 10, 9999].map(stars), [0, 3, 2, 2, 1, 1]);
    }

    #[test]
    fn waste_is_split_and_the_misstep_and_trap_are_named() {
        let review = review(&Builtin::Leetcode.dungeon(), 11, "DDRR");
        assert_eq!((review.route_cost, review.lost_to_guess()), (8, 3));
        let misstep =
            Misstep { from: Position::START, taken: Step::Down, taken_needs: 6, other_needs: 5 };
        assert_eq!((review.misstep, review.trap), (Some(misstep), Some(Shortcut::Richest)));
    }

    #[test]
    fn a_choice_between_equal_rooms_is_no_greedy_trap() {
        let review = review(&dungeon("1 -1; -1 -1; 0 0; 0 0"), 1, "RD");
        assert!(review.misstep.is_some() && review.trap.is_none());
    }

    #[test]
    fn one_fatal_step_names_no_trap() {
        assert_eq!(review(&Builtin::Leetcode.dungeon(), 7, "DDRR").trap, None);
    }

    #[test]
    fn a_best_route_against_the_arrows_is_perfect() {
        let review = review(&dungeon("-9 20 -5; -1 0 0"), 10, "RRD");
        assert_eq!((review.misstep, review.trap, review.score().stars()), (None, None, 3));
    }

    #[test]
    fn a_fall_is_blamed_on_the_guess_or_the_route() {
        let example = Builtin::Leetcode.dungeon();
        assert!(review(&example, 6, "RRDD").was_hopeless());
        let strayed = review(&example, 7, "RDRD");
        assert!(!strayed.rescued && !strayed.was_hopeless());
        assert_eq!(
            strayed.retry(&Attempt::along(&example, 7, &route("RD"))),
            Attempt { start_hp: 7, route: route("R") }
        );
    }
}
