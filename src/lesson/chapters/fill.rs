//! The table, room by room.

use super::middle_room;
use crate::dungeon::Position;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Fill, Say};
use crate::lesson::scene::Scene;
use crate::lesson::{Script, SolvedDungeon};

/// The question, the formula, the value.
const BEATS: usize = 3;

pub fn fill(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let size = solved.dungeon.size();
    let question = scene(solved, Fill::OrderQuestion, &[CodePart::Seed]);
    script.add(question.needs(|_| false).lighting(Position::START));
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

    script.quote(middle_room(solved, BEATS));
    let answer = scene(solved, Fill::Answer(solved.solution.min_hp()), &[CodePart::Answer]);
    script.add(answer.needs(|_| true).focus(Position::START));
    script.add(scene(solved, Fill::Complexity(size), &[CodePart::Loop]).needs(|_| true));
    Some(())
}

fn scene(solved: &SolvedDungeon, fill: Fill, parts: &'static [CodePart]) -> Scene {
    solved.scene(Say::Fill(fill)).bordered().coded(Listing::Table, parts)
}
