//! The table, room by room.

use super::forward::Fork;
use super::{each_room_backwards, middle_room};
use crate::dungeon::Position;
use crate::dungeon::builtin::Builtin;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Fill, Say};
use crate::lesson::scene::{Scene, When};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::Keep;

/// Each room takes three steps: the question, the formula and the value.
const STEPS_PER_ROOM: usize = 3;

pub fn fill(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let question = scene(solved, Fill::OrderQuestion, &[CodePart::Seed]);
    script.add(question.needs(|_| false).lighting(Position::START)).unless_short();
    let order = scene(solved, Fill::Order, &[CodePart::Loop]);
    script.add(order.needs(|_| false).focus(solved.dungeon.princess()));

    each_room_backwards(solved, script, STEPS_PER_ROOM, fill_room);
    // The first two rooms show the pattern, and the middle one has a real choice.
    let middle = middle_room(solved, STEPS_PER_ROOM);
    script.stop_in_full_at([0, STEPS_PER_ROOM, STEPS_PER_ROOM + 2, middle.start + 1]);
    script.stop_at([2, middle.start, middle.start + 2]).quote(middle);

    let answer = scene(solved, Fill::Answer(solved.solution.min_hp()), &[CodePart::Answer]);
    script.add(answer.needs(|_| true).focus(Position::START));
    let complexity = scene(solved, Fill::Complexity(solved.dungeon.size()), &[CodePart::Loop]);
    script.add(complexity.needs(|_| true)).unless_short();
    rematch(solved, script)
}

fn fill_room(solved: &SolvedDungeon, at: Position, step: usize) -> Scene {
    let working = solved.working(at);
    let before = move |room| room > at;
    let after = move |room| room >= at;
    let scene = match step {
        0 => scene(solved, Fill::Question(working), &[CodePart::Loop]).needs(before),
        1 => scene(solved, Fill::Formula(working), &[CodePart::Choose])
            .needs(before)
            .showing_the_winner(When::AtOnce),
        _ => scene(solved, Fill::Value(working), &[CodePart::Write]).needs(after),
    };
    scene.lighting(at)
}

/// The same fill, on the dungeon where the table from the start went wrong.
fn rematch(own: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let stand_in = SolvedDungeon::builtin(Builtin::Forward);
    let (solved, at) = match Fork::find(own) {
        Some(fork) => (own, fork.at),
        None => (&stand_in, Fork::find(&stand_in)?.at),
    };
    let princess = solved.dungeon.princess();
    let claimed = solved.arrivals(Keep::Cheapest).kept(princess).cost;
    let min_hp = solved.solution.min_hp();
    let need = solved.solution.table.need(at);
    let say = |fill| solved.scene(Say::Fill(fill));
    let backwards = |fill| say(fill).needs(|_| true).best(solved.solution.route.clone());

    script.add(say(Fill::Rematch { claimed }).costs(|_| true).focus(princess)).unless_short();
    script.add(backwards(Fill::RematchWon { claimed, min_hp }).focus(Position::START));
    script.add(backwards(Fill::NothingLost { at, need }).focus(at));
    Some(())
}

fn scene(solved: &SolvedDungeon, fill: Fill, parts: &'static [CodePart]) -> Scene {
    solved.scene(Say::Fill(fill)).bordered().coded(Listing::Table, parts)
}
