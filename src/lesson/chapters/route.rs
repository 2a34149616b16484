//! Reading the route off the table.

use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Position, Step};
use crate::lesson::say::{Route, Say};
use crate::lesson::scene::{Meaning, Scene, When};
use crate::lesson::{Script, SolvedDungeon};

pub fn route(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let SolvedDungeon { dungeon, solution, .. } = solved;
    let best = &solution.route;
    let min_hp = solution.min_hp();
    let tightest = solution.tightest;
    let steps: Vec<Step> = best.steps().collect();
    if steps.is_empty() {
        return None;
    }
    let question = scene(solved, Route::Question).lighting(Position::START);
    script.add(question.showing_the_winner(When::Never));
    let shown = solved.clone();
    script.repeat(steps.len(), move |taken| {
        let route = &shown.solution.route;
        let from = route.rooms()[taken];
        let say = Route::Steps { step: steps[taken], sources: shown.solution.table.sources(from) };
        scene(&shown, say).lighting(from).best(route.first(taken + 1))
    });
    script.stop_at([0]).quote(0..1);
    script.add(scene(solved, Route::TightestQuestion { min_hp }).best(best.clone())).unless_short();
    let hp = min_hp + best.totals(dungeon).min()?;
    let answer = scene(solved, Route::Tightest { at: tightest, hp, min_hp });
    let answer = answer.running(Meaning::HpAfter, min_hp, best).focus(tightest);
    script.add_figure(answer.best(best.clone())).unless_short();

    let mut tied = solved.clone();
    if solution.rooms_on_other_routes == 0 {
        tied = SolvedDungeon::builtin(Builtin::Ties);
        script.add(scene(&tied, Route::TiesNeedStandIn)).off_the_path();
    }
    let ties = scene(&tied, Route::Ties { min_hp: tied.solution.min_hp() });
    let ties = ties.best(tied.solution.route.clone());
    script.add(Scene { shades_ties: true, ..ties }).off_the_path();
    Some(())
}

fn scene(solved: &SolvedDungeon, route: Route) -> Scene {
    solved.scene(Say::Route(route)).needs(|_| true)
}
