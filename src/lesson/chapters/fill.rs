//! The table, room by room.

use super::{forward, middle_room};
use crate::dungeon::Position;
use crate::dungeon::builtin::Builtin;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Fill, Say};
use crate::lesson::scene::Scene;
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::Keep;

/// The question, the formula, the value.
const BEATS: usize = 3;

pub fn fill(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let size = solved.dungeon.size();
    let question = scene(solved, Fill::OrderQuestion, &[CodePart::Seed]);
    script.add(question.needs(|_| false).lighting(Position::START)).unless_short();
    let order = scene(solved, Fill::Order, &[CodePart::Loop]);
    script.add(order.needs(|_| false).focus(solved.dungeon.princess()));

    let shown = solved.clone();
    script.repeat(BEATS * size.rooms(), BEATS * size.cols, move |step| {
        let at = shown.nth_filled(step / BEATS);
        let working = shown.working(at);
        let before = move |room| room > at;
        let after = move |room| room >= at;
        let beat = match step % BEATS {
            0 => scene(&shown, Fill::Question(working), &[CodePart::Loop]).needs(before),
            1 => scene(&shown, Fill::Formula(working), &[CodePart::Choose]).needs(before),
            _ => scene(&shown, Fill::Value(working), &[CodePart::Write]).needs(after),
        };
        beat.lighting(at)
    });
    // The first two rooms show the pattern, and the middle one has a real choice.
    let middle = middle_room(solved, BEATS);
    script.stop_in_full_at([0, BEATS, BEATS + 2, middle.start + 1]);
    script.stop_at([2, middle.start, middle.start + 2]).quote(middle);

    let answer = scene(solved, Fill::Answer(solved.solution.min_hp()), &[CodePart::Answer]);
    script.add(answer.needs(|_| true).focus(Position::START));
    script
        .add(scene(solved, Fill::Complexity(size), &[CodePart::Loop]).needs(|_| true))
        .unless_short();
    rematch(solved, script)
}

/// The same fill, on the dungeon where the table from the start went wrong.
fn rematch(own: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let classic = SolvedDungeon::builtin(Builtin::Forward);
    let (solved, at) =
        [own, &classic].into_iter().find_map(|it| Some((it, forward::wrong_turn(it)?)))?;
    let arrivals = solved.arrivals(Keep::Cheapest);
    let princess = solved.dungeon.princess();
    let claimed = arrivals.kept(princess).cost;
    let min_hp = solved.solution.min_hp();
    let need = solved.solution.table.need(at);
    let say = |fill| solved.scene(Say::Fill(fill));
    let backwards = |fill| say(fill).needs(|_| true).best(solved.solution.route.clone());

    script.add(forward::costs(say(Fill::Rematch { claimed }), &arrivals, princess)).unless_short();
    script.add(backwards(Fill::RematchWon { claimed, min_hp }).focus(Position::START));
    script.add(backwards(Fill::NothingLost { at, need }).focus(at));
    Some(())
}

fn scene(solved: &SolvedDungeon, fill: Fill, parts: &'static [CodePart]) -> Scene {
    solved.scene(Say::Fill(fill)).bordered().coded(Listing::Table, parts)
}
