//! The table, room by room.

use crate::dungeon::Position;
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Fill, Say};
use crate::lesson::scene::{Aside, Scene};
use crate::lesson::{Exhibit, Script};

/// The question, the formula, the value.
const BEATS: usize = 3;

pub fn fill(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let size = exhibit.dungeon.size();
    script.add(
        scene(exhibit, Fill::OrderQuestion, Stage::Seed).needs(|_| false).lighting(Position::START),
    );
    script.add(
        scene(exhibit, Fill::Order, Stage::Loop).needs(|_| false).focus(exhibit.dungeon.princess()),
    );
    let shown = exhibit.clone();
    script.repeat(BEATS * size.rooms(), BEATS * size.cols, move |step| {
        let at = shown.nth_filled(step / BEATS);
        let working = shown.working(at);
        let (say, stage, is_written) = match step % BEATS {
            0 => (Fill::Question(working), Stage::Loop, false),
            1 => (Fill::Formula(working), Stage::Choose, false),
            _ => (Fill::Value(working), Stage::Write, true),
        };
        scene(&shown, say, stage)
            .lighting(at)
            .needs(move |room| room > at || (is_written && room == at))
    });
    script.add(
        scene(exhibit, Fill::Answer(exhibit.solution.min_hp()), Stage::Answer)
            .needs(|_| true)
            .focus(Position::START),
    );
    script.add(scene(exhibit, Fill::Complexity(size), Stage::Loop).needs(|_| true));
    Some(())
}

fn scene(exhibit: &Exhibit, fill: Fill, stage: Stage) -> Scene {
    exhibit.scene(Say::Fill(fill)).bordered().beside(Aside::Code(Listing::Table, stage))
}
