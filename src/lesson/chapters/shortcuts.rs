//! Two natural ideas lose, and the one that cannot lose is too slow.

use super::ROUTE_STRIDE;
use crate::dungeon::{Size, Step};
use crate::lesson::say::{RouteCount, Say, Shortcuts};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Exhibit, Script};
use crate::solve::{Shortcut, cost_so_far, tightest_room};

pub fn shortcuts(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let Exhibit { dungeon, solution } = exhibit;
    let say = |shortcuts| exhibit.scene(Say::Shortcuts(shortcuts));
    let mut run = |shortcut: Shortcut| {
        let route = shortcut.route(dungeon);
        let cost = Some(cost_so_far(dungeon, &route)).filter(|&cost| cost > solution.min_hp())?;
        script.add(say(Shortcuts::Idea(shortcut)));
        let (shown, taken) = (exhibit.clone(), route.clone());
        script.repeat(route.step_count(), ROUTE_STRIDE, move |before| {
            let so_far = taken.first(before + 1);
            let (step, room) = (
                so_far.steps().next_back().unwrap_or(Step::Right),
                shown.dungeon.room(so_far.end()),
            );
            let total = so_far.totals(&shown.dungeon).last().unwrap_or(room);
            let scene =
                shown.scene(Say::Shortcuts(Shortcuts::Runs { shortcut, step, room, total }));
            scene.focus(so_far.end()).running(Meaning::Total, 0, &so_far).other(so_far)
        });
        let verdict =
            say(Shortcuts::Needs { lowest: 1 - cost, cost }).focus(tightest_room(dungeon, &route));
        script.add(verdict.running(Meaning::Total, 0, &route).other(route));
        Some(cost)
    };
    let (greedy, richest) = (run(Shortcut::Greedy)?, run(Shortcut::Richest)?);
    let best = say(Shortcuts::Best { min_hp: solution.min_hp(), greedy, richest })
        .focus(solution.tightest);
    script.add(best.running(Meaning::Total, 0, &solution.route).best(solution.route.clone()));
    script.add(say(Shortcuts::TryThemAll(route_count(dungeon.size()))));
    let counts =
        [3, 5, 10, 20, 200].map(|side| Size::new(side, side)).map(|size| (size, route_count(size)));
    script.add(say(Shortcuts::Explosion).beside(Aside::RouteCounts(counts.into())));
    Some(())
}

/// A route is a choice of which of its steps go down.
fn route_count(size: Size) -> RouteCount {
    let (fewer, more) = (size.rows.min(size.cols) as u64 - 1, size.rows.max(size.cols) as u64 - 1);
    let exact = (1..=fewer).try_fold(1u64, |count, k| Some(count.checked_mul(more + k)? / k));
    let digits =
        || (1..=fewer).map(|k| ((more + k) as f64 / k as f64).log10()).sum::<f64>() as usize + 1;
    exact.map_or_else(|| RouteCount::Digits(digits()), RouteCount::Exactly)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_counted() {
        let counts = [(1, 9), (3, 4), (20, 20), (200, 200)]
            .map(|(rows, cols)| route_count(Size::new(rows, cols)));
        let expected = [1, 10, 35_345_263_800].map(RouteCount::Exactly);
        assert_eq!((&counts[..3], counts[3]), (&expected[..], RouteCount::Digits(119)));
    }
}
