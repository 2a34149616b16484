//! Two natural ideas lose, and the one that cannot lose is too slow.

use super::ROUTE_STRIDE;
use crate::dungeon::{Hp, Size, Step};
use crate::lesson::say::{RouteCount, Say, Shortcuts};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Exhibit, Script};
use crate::solve::{Shortcut, cost_so_far, tightest_room};

pub fn shortcuts(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let Exhibit { dungeon, solution } = exhibit;
    let say = |shortcuts| exhibit.scene(Say::Shortcuts(shortcuts));
    let greedy = run(Shortcut::Greedy, exhibit, script)?;
    let richest = run(Shortcut::Richest, exhibit, script)?;
    let best = say(Shortcuts::Best { min_hp: solution.min_hp(), greedy, richest })
        .focus(solution.tightest);
    script.add(best.running(Meaning::Total, 0, &solution.route).best(solution.route.clone()));
    script.add(say(Shortcuts::TryThemAll(route_count(dungeon.size()))));
    let counts =
        [3, 5, 10, 20, 200].map(|side| Size::new(side, side)).map(|size| (size, route_count(size)));
    script.add(say(Shortcuts::Explosion).beside(Aside::RouteCounts(counts.into())));
    Some(())
}

/// Follows a shortcut to its defeat, and gives what it needs. `None` if it is not defeated.
fn run(shortcut: Shortcut, exhibit: &Exhibit, script: &mut Script) -> Option<Hp> {
    let route = shortcut.route(&exhibit.dungeon);
    let cost = cost_so_far(&exhibit.dungeon, &route);
    if cost == exhibit.solution.min_hp() {
        return None;
    }
    script.add(exhibit.scene(Say::Shortcuts(Shortcuts::Idea(shortcut))));

    let shown = exhibit.clone();
    let taken = route.clone();
    script.repeat(route.step_count(), ROUTE_STRIDE, move |before| {
        let so_far = taken.first(before + 1);
        let step = so_far.steps().next_back().unwrap_or(Step::Right);
        let room = shown.dungeon.room(so_far.end());
        let total = so_far.totals(&shown.dungeon).last().unwrap_or(room);
        let scene = shown.scene(Say::Shortcuts(Shortcuts::Runs { shortcut, step, room, total }));
        scene.focus(so_far.end()).running(Meaning::Total, 0, &so_far).other(so_far)
    });

    let tightest = tightest_room(&exhibit.dungeon, &route);
    let verdict = exhibit.scene(Say::Shortcuts(Shortcuts::Needs { lowest: 1 - cost, cost }));
    script.add(verdict.focus(tightest).running(Meaning::Total, 0, &route).other(route));
    Some(cost)
}

/// A route is a choice of which of its steps go down.
fn route_count(size: Size) -> RouteCount {
    let fewer = size.rows.min(size.cols) as u64 - 1;
    let more = size.rows.max(size.cols) as u64 - 1;
    let mut count: u64 = 1;
    for k in 1..=fewer {
        let Some(product) = count.checked_mul(more + k) else {
            // The same product, as a sum of logarithms.
            let log: f64 = (1..=fewer).map(|k| ((more + k) as f64 / k as f64).log10()).sum();
            return RouteCount::Digits(log as usize + 1);
        };
        count = product / k;
    }
    RouteCount::Exactly(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_counted() {
        assert_eq!(route_count(Size::new(1, 9)), RouteCount::Exactly(1));
        assert_eq!(route_count(Size::new(3, 4)), RouteCount::Exactly(10));
        assert_eq!(route_count(Size::new(20, 20)), RouteCount::Exactly(35_345_263_800));
        assert_eq!(route_count(Size::new(200, 200)), RouteCount::Digits(119));
    }
}
