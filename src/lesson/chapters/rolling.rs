//! The same fill in one array.

use super::middle_room;
use crate::dungeon::{Position, Size};
use crate::lesson::code::{Listing, Stage};
use crate::lesson::say::{Rolling, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Exhibit, Script};
use crate::solve::INFINITY;

/// What is read, then what is overwritten.
const BEATS: usize = 2;

pub fn rolling(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    let size = exhibit.dungeon.size();
    if size.rows == 1 {
        return None;
    }
    let question = exhibit.scene(Say::Rolling(Rolling::Question));
    script.add(question.bordered().needs(|_| true).lighting(Position::START));
    let one_array = scene(exhibit, Rolling::OneArray, size.rows - 1, size.cols, &[Stage::Seed]);
    script.add(one_array.focus(exhibit.dungeon.princess()));

    let shown = exhibit.clone();
    script.repeat(BEATS * size.rooms(), BEATS * size.cols, move |step| {
        let at = shown.nth_filled(step / BEATS);
        let mut working = shown.working(at);
        if at.col + 1 == size.cols {
            // The array has one 1, below the princess, and that is enough.
            working.sources.right = INFINITY;
        }
        if step % BEATS == 0 {
            scene(&shown, Rolling::Reads(working), at.row, at.col + 1, &[Stage::Choose])
                .lighting(at)
        } else {
            scene(&shown, Rolling::Overwrites(working), at.row, at.col, &[Stage::Write]).focus(at)
        }
    });
    script.quote(middle_room(exhibit, BEATS));
    let answer = Rolling::Answer { min_hp: exhibit.solution.min_hp(), size };
    script.add(scene(exhibit, answer, 0, 0, &[Stage::Answer]).focus(Position::START));
    Some(())
}

/// The array while it works on `row`, with its first `stale` entries still from the row below.
fn scene(
    exhibit: &Exhibit,
    rolling: Rolling,
    row: usize,
    stale: usize,
    stages: &'static [Stage],
) -> Scene {
    let Size { cols, .. } = exhibit.dungeon.size();
    let home = move |col| Position::new(if col < stale { row + 1 } else { row }, col);
    let rooms = (0..cols).map(|col| exhibit.solution.table.need(home(col)));
    let entries: Vec<_> = rooms.chain([INFINITY]).collect();
    let on_the_board = entries.clone();
    let array = Aside::Array { entries, stale };
    let scene = exhibit
        .scene(Say::Rolling(rolling))
        .bordered()
        .beside(array)
        .coded(Listing::Rolling, stages);
    scene.values(Meaning::Need, move |at| (at == home(at.col)).then(|| on_the_board[at.col]))
}
