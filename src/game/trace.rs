//! The knight's HP along a route, and the two routes that a reveal compares.

use super::attempt::Attempt;
use crate::dungeon::{Dungeon, Hp, Position, Route};
use crate::solve::Solution;

#[derive(Clone, Debug)]
pub struct Trace {
    pub route: Route,
    pub start_hp: Hp,
    /// His HP after each room. It goes on past his death, to show how far he falls.
    pub hps: Vec<Hp>,
}

impl Trace {
    /// The demons in `slain` take nothing from him.
    pub fn new(dungeon: &Dungeon, slain: &[Position], route: Route, start_hp: Hp) -> Self {
        let mut hp = start_hp;
        let mut hps = Vec::new();
        for at in route.rooms() {
            hp += if slain.contains(at) { 0 } else { dungeon.room(*at) };
            hps.push(hp);
        }
        Self { route, start_hp, hps }
    }

    /// Of all the best routes, the one that stays with the player's for longest. So the two part
    /// only where he went wrong.
    pub fn best(dungeon: &Dungeon, solution: &Solution, walked: &Route) -> Self {
        let costs = solution.costs_along(dungeon, walked);
        let right_rooms = costs.iter().filter(|&&cost| cost == solution.min_hp()).count();
        let right = walked.first(right_rooms.saturating_sub(1));
        let route = Route::following(|at| right.step_from(at).or(solution.table.best_step(at)));
        Self::new(dungeon, &[], route, solution.min_hp())
    }

    /// The player's walk from the minimum, if that kills him. If he fell only because his guess
    /// was lower still, it starts from the guess. `None` if nothing went wrong on the way.
    pub fn failing(
        dungeon: &Dungeon,
        slain: &[Position],
        attempt: &Attempt,
        min_hp: Hp,
    ) -> Option<Self> {
        let from = |start_hp| Self::new(dungeon, slain, attempt.route.clone(), start_hp);
        [min_hp, attempt.start_hp].into_iter().map(from).find(|trace| trace.death().is_some())
    }

    /// How many steps he has taken when he dies.
    pub fn death(&self) -> Option<usize> {
        self.hps.iter().position(|&hp| hp < 1)
    }

    /// How many steps he has taken when he dies or, if he lives, when he is first down to 1.
    pub fn crisis(&self) -> Option<usize> {
        self.death().or(self.hps.iter().position(|&hp| hp == 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::builtin::Builtin;
    use crate::dungeon::testing::all_routes;
    use crate::solve::route_cost;

    #[test]
    fn the_best_just_touches_1_and_every_dearer_route_goes_under() {
        for builtin in [Builtin::Leetcode, Builtin::Shortcuts, Builtin::Forward, Builtin::Ties] {
            let dungeon = builtin.dungeon();
            let solution = Solution::new(&dungeon);
            let min_hp = solution.min_hp();
            for route in all_routes(dungeon.size()) {
                let is_best = route_cost(&dungeon, &route) == Some(min_hp);
                let best = Trace::best(&dungeon, &solution, &route);
                assert_eq!(route_cost(&dungeon, &best.route), Some(min_hp));
                assert_eq!(best.route == route, is_best);
                assert_eq!(best.hps.iter().copied().fold(min_hp, Hp::min), 1);

                let rich = Attempt::along(&dungeon, 999, &route);
                let failing = Trace::failing(&dungeon, &[], &rich, min_hp);
                assert_eq!(failing.map(|it| it.start_hp), (!is_best).then_some(min_hp));

                let poor = Attempt::along(&dungeon, min_hp - 1, &route);
                let failing = Trace::failing(&dungeon, &[], &poor, min_hp).unwrap();
                assert_eq!(failing.death(), Some(poor.route.step_count()));
            }
        }
    }
}
