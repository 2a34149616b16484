//! The formula, derived one piece at a time.

use super::walk;
use crate::dungeon::{Position, Step};
use crate::lesson::say::{Recurrence, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::Slip;

pub fn recurrence(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let SolvedDungeon { dungeon, solution, .. } = solved;
    let workings = || dungeon.size().positions().rev().map(|at| solved.working(at));
    let fork = workings().find(|it| {
        it.room < 0 && dungeon.exits(it.at).count() == 2 && it.sources.down != it.sources.right
    })?;
    let potion = workings().find(|it| it.unclamped() < 1 && it.at != dungeon.princess())?;
    let unclamped = Slip::NoClamp.table(dungeon);
    let claimed = unclamped.min_hp();
    if claimed.max(1) >= solution.min_hp() {
        return None;
    }

    let say = |recurrence, parts| {
        solved.scene(Say::Recurrence(recurrence)).beside(Aside::Recurrence(parts))
    };
    let with_sources = |scene: Scene, at: Position, solved: bool| {
        scene.lighting(at).needs(move |room| {
            Step::BOTH.iter().any(|&step| room == at.after(step)) || (solved && room == at)
        })
    };
    script.add(say(Recurrence::Meaning, 0).asking(fork.at).needs(|_| false));

    // The worse door comes first, so that the choice between the two is still a question.
    let step = solution.table.best_step(fork.at)?.other();
    let door = fork.at.after(step);
    let room = fork.room;
    let next = solution.table.need(door);
    for (recurrence, parts) in [
        (Recurrence::OneDoor { step, room, next }, 0),
        (Recurrence::Inequality { room, next }, 1),
        (Recurrence::Solved { room, next }, 2),
    ] {
        let scene = say(recurrence, parts).asking(fork.at).needs(move |at| at == door);
        script.add(Scene { sources: vec![door], ..scene });
        if matches!(recurrence, Recurrence::Inequality { .. }) {
            script.unless_short();
        }
    }
    script.add(with_sources(say(Recurrence::WhichDoor(fork.sources), 2), fork.at, false));
    script.add_figure(with_sources(say(Recurrence::Smaller(fork), 3), fork.at, true));
    script
        .add(with_sources(say(Recurrence::BigPotion(potion), 3), potion.at, false))
        .unless_short();
    script.add(with_sources(say(Recurrence::Impossible(potion), 3), potion.at, false));
    script.add_figure(with_sources(say(Recurrence::Clamp(potion), 4), potion.at, true));

    let route = unclamped.best_route();
    let without_clamp =
        say(Recurrence::ClampOff { claimed }, 3).focus(Position::START).other(route.clone());
    let without_clamp =
        without_clamp.values(Meaning::UnclampedNeed, move |at| Some(unclamped.need(at)));
    script.add(without_clamp.clone()).unless_short();
    walk(solved, script, claimed.max(1), &route);
    script.unless_short();
    script
        .add(Scene { say: Say::Recurrence(Recurrence::Borrowed), ..without_clamp })
        .unless_short();
    script.add(say(Recurrence::Complete, 4));
    Some(())
}
