//! Why the table runs backwards, in five minutes. It is no part of the lectures, but borrows
//! their pictures.

use super::forward::{self, Fork};
use crate::dungeon::{Position, Step};
use crate::lesson::say::{Demo, Say};
use crate::lesson::scene::{Aside, Meaning, Scene, Unfolding};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::Keep;

pub fn demo(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let princess = solved.dungeon.princess();
    let arrivals = solved.arrivals(Keep::Cheapest);
    let claimed = arrivals.kept(princess).cost;
    let min_hp = solved.solution.min_hp();

    script.add(say(solved, Demo::Question).beside(Aside::Rules));
    let first_choice = solved.dungeon.size().clamp(Position::new(1, 1));
    let one_room = say(solved, Demo::FromTheStart).costs(move |at| at <= first_choice);
    script.add(one_room.lighting_forwards(first_choice));
    let from_the_start = |demo| say(solved, demo).costs(|_| true).focus(princess);
    let its_route = arrivals.route_to(&solved.dungeon, princess);
    script.add(from_the_start(Demo::Claims(claimed)).other(its_route.clone()));
    match Fork::find(solved) {
        Some(fork) => refute(solved, &fork, script),
        None => {
            script.add(from_the_start(Demo::HappensToBeRight));
        }
    }

    turn_round(solved, script);
    let backwards = |demo| say(solved, demo).needs(|_| true).focus(Position::START);
    script.add(Scene { unfolding: Some(Unfolding::Table), ..backwards(Demo::Sweep(min_hp)) });
    let with_the_route = |demo| backwards(demo).best(solved.solution.route.clone());
    script.add(Scene { unfolding: Some(Unfolding::Route), ..with_the_route(Demo::Route) });
    let both = Demo::Both { claimed, min_hp };
    script.add_figure(with_the_route(both).next_to(from_the_start(both).other(its_route)));
    Some(())
}

/// He survives on less, because of a room where two ways meet.
fn refute(solved: &SolvedDungeon, fork: &Fork, script: &mut Script) {
    let (min_hp, best) = (solved.solution.min_hp(), &solved.solution.route);
    let survives = say(solved, Demo::Survives(min_hp)).running(Meaning::HpAfter, min_hp, best);
    script.add(Scene { unfolding: Some(Unfolding::Route), ..survives.best(best.clone()) });

    let [kept, lost] = fork.ways().map(|way| way.arrival);
    script.add(fork.question(solved, Say::Demo(Demo::TwoWaysMeet { kept, lost })));
    let [kept, lost] = fork.final_costs(solved);
    script.add(fork.answer(solved, Say::Demo(Demo::WrongWayKept { kept, lost })));
    let changed = fork.with_a_new_ending(solved);
    if let Some(changed) = &changed {
        let last_room = changed.dungeon.room(solved.dungeon.princess());
        let new_ending = fork.answer(changed, Say::Demo(Demo::NewEnding { last_room }));
        script.add(forward::with_the_last_room_lit(new_ending));
    }
    let shown = changed.as_ref().unwrap_or(solved);
    script.add(fork.answer(shown, Say::Demo(Demo::DependsOnWhatFollows)));
}

/// The princess's room, the room before hers, and the first room that has a choice.
fn turn_round(solved: &SolvedDungeon, script: &mut Script) {
    let princess = solved.dungeon.princess();
    let filled = |demo, at| say(solved, demo).needs(move |room| room >= at);
    script.add(filled(Demo::TurnRound(solved.working(princess)), princess).focus(princess));

    let Some(beside_hers) = princess.before(Step::Right) else { return };
    let one_way_on = Demo::OneWayOn(solved.working(beside_hers));
    script.add(filled(one_way_on, beside_hers).lighting(beside_hers));

    let Some(at) = beside_hers.before(Step::Down) else { return };
    let working = solved.working(at);
    let question = say(solved, Demo::TwoWaysOn(working)).needs(move |room| room > at);
    script.add(question.lighting(at));
    script.add(filled(Demo::TakesTheSmaller(working), at).lighting(at).beside(Aside::Sum(working)));
}

fn say(solved: &SolvedDungeon, demo: Demo) -> Scene {
    solved.scene(Say::Demo(demo))
}
