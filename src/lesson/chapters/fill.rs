//! The table, room by room.

use super::middle_room;
use crate::dungeon::Position;
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Fill, Say};
use crate::lesson::scene::Scene;
use crate::lesson::{Exhibit, Script};

/// The question, the formula, the value.
const BEATS: usize = 3;

pub fn fill(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let size = exhibit.dungeon.size();
    let question = scene(exhibit, Fill::OrderQuestion, &[Stage::Seed]);
    script.add(question.needs(|_| false).lighting(Position::START));
    let order = scene(exhibit, Fill::Order, &[Stage::Loop]);
    script.add(order.needs(|_| false).focus(exhibit.dungeon.princess()));

    let shown = exhibit.clone();
    script.repeat(BEATS * size.rooms(), BEATS * size.cols, move |step| {
        let at = shown.nth_filled(step / BEATS);
        let working = shown.working(at);
        let before = move |room| room > at;
        let after = move |room| room >= at;
        let beat = match step % BEATS {
            0 => scene(&shown, Fill::Question(working), &[Stage::Loop]).needs(before),
            1 => scene(&shown, Fill::Formula(working), &[Stage::Choose]).needs(before),
            _ => scene(&shown, Fill::Value(working), &[Stage::Write]).needs(after),
        };
        beat.lighting(at)
    });

    script.quote(middle_room(exhibit, BEATS));
    let answer = scene(exhibit, Fill::Answer(exhibit.solution.min_hp()), &[Stage::Answer]);
    script.add(answer.needs(|_| true).focus(Position::START));
    script.add(scene(exhibit, Fill::Complexity(size), &[Stage::Loop]).needs(|_| true));
    Some(())
}

fn scene(exhibit: &Exhibit, fill: Fill, stages: &'static [Stage]) -> Scene {
    exhibit.scene(Say::Fill(fill)).bordered().coded(Listing::Table, stages)
}
