//! Two natural ideas lose, and the one that cannot lose is too slow.

use super::ROUTE_STRIDE;
use crate::dungeon::{Hp, Step};
use crate::lesson::say::{Say, Shortcuts};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Exhibit, Script, count};
use crate::solve::{Shortcut, cost_so_far, tightest_room};

pub fn shortcuts(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let Exhibit { dungeon, solution } = exhibit;
    let say = |shortcuts| exhibit.scene(Say::Shortcuts(shortcuts));
    let greedy = run(Shortcut::Greedy, exhibit, script)?;
    let richest = run(Shortcut::Richest, exhibit, script)?;
    let best = say(Shortcuts::Best { min_hp: solution.min_hp(), greedy, richest })
        .focus(solution.tightest);
    script
        .add_figure(best.running(Meaning::Total, 0, &solution.route).best(solution.route.clone()));
    script.add(say(Shortcuts::TryThemAll(count::routes(dungeon.size()))));
    script.add(say(Shortcuts::Explosion).beside(Aside::RouteCounts));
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

    script.quote(0..0);
    let tightest = tightest_room(&exhibit.dungeon, &route);
    let verdict = exhibit.scene(Say::Shortcuts(Shortcuts::Needs { lowest: 1 - cost, cost }));
    script.add_figure(verdict.focus(tightest).running(Meaning::Total, 0, &route).other(route));
    Some(cost)
}
