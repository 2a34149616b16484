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
    let fork = workings().find(|working| {
        let has_two_doors = dungeon.exits(working.at).count() == 2;
        working.room < 0 && has_two_doors && working.sources.down != working.sources.right
    })?;
    let potion =
        workings().find(|working| working.unclamped() < 1 && working.at != dungeon.princess())?;
    let unclamped = Slip::NoClamp.table(dungeon);
    let claimed = unclamped.min_hp();
    if claimed.max(1) >= solution.min_hp() {
        return None;
    }

    // `lines` is how much of the formula has been derived.
    let say = |recurrence, lines| {
        solved.scene(Say::Recurrence(recurrence)).beside(Aside::Recurrence(lines))
    };
    script.add(say(Recurrence::Meaning, 0).asking(fork.at).needs(|_| false));

    // The worse door comes first, so that the choice between the two is still a question.
    let step = solution.table.best_step(fork.at)?.other();
    let door = fork.at.after(step);
    let room = fork.room;
    let next = solution.table.need(door);
    let one_door = |recurrence, lines| {
        let scene = say(recurrence, lines).asking(fork.at).needs(move |at| at == door);
        Scene { sources: vec![door], ..scene }
    };
    script.add(one_door(Recurrence::OneDoor { step, room, next }, 0));
    script.add(one_door(Recurrence::Inequality { step, room, next }, 1)).unless_short();
    script.add(one_door(Recurrence::Solved { step, room, next }, 2));

    script.add(question(say(Recurrence::WhichDoor(fork.sources), 2), fork.at));
    script.add_figure(answer(say(Recurrence::Smaller(fork), 3), fork.at));
    script.add(question(say(Recurrence::BigPotion(potion), 3), potion.at)).unless_short();
    script.add(question(say(Recurrence::Impossible(potion), 3), potion.at));
    script.add_figure(answer(say(Recurrence::Clamp(potion), 4), potion.at));

    let route = unclamped.best_route();
    let clamp_off = say(Recurrence::ClampOff { claimed }, 3).focus(Position::START);
    let clamp_off = clamp_off.values(Meaning::UnclampedNeed, move |at| Some(unclamped.need(at)));
    let clamp_off = clamp_off.other(route.clone());
    script.add(clamp_off.clone()).unless_short();
    walk(solved, script, claimed.max(1), &route);
    script.unless_short();
    script.add(Scene { say: Say::Recurrence(Recurrence::Borrowed), ..clamp_off }).unless_short();
    script.add(say(Recurrence::Complete, 4));
    Some(())
}

/// Shows only the two entries that `at` is computed from.
fn question(scene: Scene, at: Position) -> Scene {
    let sources = Step::BOTH.map(|step| at.after(step));
    scene.lighting(at).needs(move |room| sources.contains(&room))
}

/// Shows the entry of `at`, and the two entries that it is computed from.
fn answer(scene: Scene, at: Position) -> Scene {
    let sources = Step::BOTH.map(|step| at.after(step));
    scene.lighting(at).needs(move |room| sources.contains(&room) || room == at)
}
