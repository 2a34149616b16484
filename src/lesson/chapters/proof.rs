//! Why each entry is enough and one less is not, by induction from the princess.

use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Position, Step};
use crate::lesson::say::{Proof, Say};
use crate::lesson::scene::{Aside, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::Keep;

/// Each room takes two steps: its need is enough, and one less is not.
const STEPS_PER_ROOM: usize = 2;

pub fn proof(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let size = solved.dungeon.size();
    let princess = solved.dungeon.princess();
    let min_hp = solved.solution.min_hp();
    if size.rooms() == 1 {
        return None;
    }
    let question = scene(solved, Proof::Question(min_hp)).beside(Aside::Nothing);
    script.add(question.focus(Position::START));
    script.add(scene(solved, Proof::Claim).focus(princess));
    script.add(prove(solved, 0));
    script.add_figure(prove(solved, 1));

    // The argument is the same in every room, so the lecture shows it in one that has a choice.
    let has_a_choice =
        |&filled: &usize| solved.dungeon.exits(solved.nth_filled(filled)).count() == 2;
    let example = (1..size.rooms()).find(has_a_choice).unwrap_or(1);
    let induction = scene(solved, Proof::Induction).lighting(solved.nth_filled(example));
    script.add(Scene { proved_from: Some(solved.nth_filled(example - 1)), ..induction });
    let shown = solved.clone();
    script.repeat(STEPS_PER_ROOM * (size.rooms() - 1), move |step| {
        prove(&shown, STEPS_PER_ROOM + step)
    });
    let examples_steps = STEPS_PER_ROOM * (example - 1)..STEPS_PER_ROOM * example;
    script.stop_at(examples_steps.clone()).quote(examples_steps);

    let conclusion = scene(solved, Proof::Conclusion(min_hp)).focus(Position::START);
    script.add_figure(Scene { proved_from: Some(Position::START), ..conclusion });
    why_not_forwards(script)
}

/// In this dungeon's last room, two correct entries lead to a wrong one.
fn why_not_forwards(script: &mut Script) -> Option<()> {
    let solved = SolvedDungeon::builtin(Builtin::Forward);
    let arrivals = solved.arrivals(Keep::Cheapest);
    let princess = solved.dungeon.princess();
    let sources = [princess.before(Step::Down)?, princess.before(Step::Right)?];
    let [above, left] = sources.map(|at| arrivals.kept(at).cost);
    let claimed = arrivals.kept(princess).cost;
    let scene = |proof| {
        let scene = solved.scene(Say::Proof(proof)).costs(|_| true).focus(princess);
        Scene { sources: sources.into(), ..scene }
    };
    script.add(scene(Proof::ForwardQuestion));
    let min_hp = solved.solution.min_hp();
    script.add_figure(scene(Proof::ForwardFails { above, left, claimed, min_hp }));
    Some(())
}

/// One step of the whole proof. A room is marked as proved once both halves of the claim are.
fn prove(solved: &SolvedDungeon, step: usize) -> Scene {
    let at = solved.nth_filled(step / STEPS_PER_ROOM);
    let working = solved.working(at);
    let is_last = at == solved.dungeon.princess();
    let half = match step % STEPS_PER_ROOM {
        0 => Proof::Enough { working, is_last },
        _ => Proof::TooLittle { working, is_last },
    };
    let proved = step.div_ceil(STEPS_PER_ROOM);
    let proved_from = proved.checked_sub(1).map(|last| solved.nth_filled(last));
    Scene { proved_from, ..scene(solved, half).lighting(at) }
}

fn scene(solved: &SolvedDungeon, proof: Proof) -> Scene {
    solved.scene(Say::Proof(proof)).needs(|_| true).beside(Aside::Proof)
}
