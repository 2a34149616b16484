//! Two natural ideas lose, and the one that cannot lose is too slow.

use crate::dungeon::{Hp, Step};
use crate::lesson::say::{Say, Shortcuts};
use crate::lesson::scene::{Aside, Meaning};
use crate::lesson::{Script, SolvedDungeon, count};
use crate::solve::{Shortcut, cost_so_far, tightest_room};

pub fn shortcuts(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let SolvedDungeon { dungeon, solution, .. } = solved;
    let say = |shortcuts| solved.scene(Say::Shortcuts(shortcuts));
    let greedy = run(Shortcut::Greedy, solved, script)?;
    let richest = run(Shortcut::Richest, solved, script)?;
    let best = say(Shortcuts::Best { min_hp: solution.min_hp(), greedy, richest });
    let best = best.focus(solution.tightest).running(Meaning::Total, 0, &solution.route);
    let rich_route = Shortcut::Richest.route(dungeon);
    let both = best.best(solution.route.clone()).other(rich_route.clone());
    script.add_figure(both.beside(Aside::Curve(rich_route)));
    script.add(say(Shortcuts::TryThemAll(count::routes(dungeon.size())))).unless_short();
    script.add(say(Shortcuts::Explosion).beside(Aside::RouteCounts));
    Some(())
}

/// Follows a shortcut to its defeat, and gives what it needs. `None` if it is not defeated.
fn run(shortcut: Shortcut, solved: &SolvedDungeon, script: &mut Script) -> Option<Hp> {
    let route = shortcut.route(&solved.dungeon);
    let cost = cost_so_far(&solved.dungeon, &route);
    if cost == solved.solution.min_hp() {
        return None;
    }
    script.add(solved.scene(Say::Shortcuts(Shortcuts::Idea(shortcut))));

    let shown = solved.clone();
    let taken = route.clone();
    script.repeat(route.step_count(), move |before| {
        let so_far = taken.first(before + 1);
        let step = so_far.steps().next_back().unwrap_or(Step::Right);
        let room = shown.dungeon.room(so_far.end());
        let total = so_far.totals(&shown.dungeon).last().unwrap_or(room);
        let scene = shown.scene(Say::Shortcuts(Shortcuts::Runs { shortcut, step, room, total }));
        scene.focus(so_far.end()).running(Meaning::Total, 0, &so_far).other(so_far)
    });
    script.stop_in_full_at([0]).leave_out_of_the_notes();

    let tightest = tightest_room(&solved.dungeon, &route);
    let verdict = solved.scene(Say::Shortcuts(Shortcuts::Needs { lowest: 1 - cost, cost }));
    script.add_figure(verdict.focus(tightest).running(Meaning::Total, 0, &route).other(route));
    Some(cost)
}
