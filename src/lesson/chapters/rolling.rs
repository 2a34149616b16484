//! The same fill in one array.

use super::middle_room;
use crate::dungeon::{Position, Size};
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Rolling, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::INFINITY;

/// What is read, then what is overwritten.
const BEATS: usize = 2;

pub fn rolling(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let size = solved.dungeon.size();
    if size.rows == 1 {
        return None;
    }
    let question = solved.scene(Say::Rolling(Rolling::Question));
    script.add(question.bordered().needs(|_| true).lighting(Position::START)).unless_short();
    let one_array = scene(solved, Rolling::OneArray, size.rows - 1, size.cols, &[CodePart::Seed]);
    script.add(one_array.focus(solved.dungeon.princess()));

    let shown = solved.clone();
    script.repeat(BEATS * size.rooms(), BEATS * size.cols, move |step| {
        let at = shown.nth_filled(step / BEATS);
        let mut working = shown.working(at);
        if at.col + 1 == size.cols {
            // The array has one 1, below the princess, and that is enough.
            working.sources.right = INFINITY;
        }
        if step % BEATS == 0 {
            scene(&shown, Rolling::Reads(working), at.row, at.col + 1, &[CodePart::Choose])
                .lighting(at)
        } else {
            scene(&shown, Rolling::Overwrites(working), at.row, at.col, &[CodePart::Write])
                .focus(at)
        }
    });
    let middle = middle_room(solved, BEATS);
    script.stop_at([middle.start]).stop_in_full_at(middle.clone()).quote(middle);
    let answer = Rolling::Answer { min_hp: solved.solution.min_hp(), size };
    script.add(scene(solved, answer, 0, 0, &[CodePart::Answer]).focus(Position::START));
    Some(())
}

/// The array while it works on `row`, with its first `stale` entries still from the row below.
fn scene(
    solved: &SolvedDungeon,
    rolling: Rolling,
    row: usize,
    stale: usize,
    parts: &'static [CodePart],
) -> Scene {
    let Size { cols, .. } = solved.dungeon.size();
    let home = move |col| Position::new(if col < stale { row + 1 } else { row }, col);
    let rooms = (0..cols).map(|col| solved.solution.table.need(home(col)));
    let entries: Vec<_> = rooms.chain([INFINITY]).collect();
    let on_the_board = entries.clone();
    let array = Aside::Array { entries, stale };
    let scene =
        solved.scene(Say::Rolling(rolling)).bordered().beside(array).coded(Listing::Rolling, parts);
    scene.values(Meaning::Need, move |at| (at == home(at.col)).then(|| on_the_board[at.col]))
}
