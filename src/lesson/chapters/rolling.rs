//! The same fill in one array.

use super::{each_room_backwards, middle_room};
use crate::dungeon::Position;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Rolling, Say};
use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::INFINITY;

/// Each room takes two steps: the array is read, and then one entry is overwritten.
const STEPS_PER_ROOM: usize = 2;

pub fn rolling(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let size = solved.dungeon.size();
    if size.rows == 1 {
        return None;
    }
    let question = solved.scene(Say::Rolling(Rolling::Question));
    script.add(question.bordered().needs(|_| true).lighting(Position::START));
    let one_array = scene(solved, Rolling::OneArray, size.rows - 1, size.cols, &[CodePart::Seed]);
    script.add(one_array.focus(solved.dungeon.princess()));

    each_room_backwards(solved, script, STEPS_PER_ROOM, fill_room);
    let middle = middle_room(solved, STEPS_PER_ROOM);
    script.stop_at(middle.clone()).quote(middle);
    let answer = Rolling::Answer { min_hp: solved.solution.min_hp(), size };
    script.add(scene(solved, answer, 0, 0, &[CodePart::Answer]).focus(Position::START));
    Some(())
}

fn fill_room(solved: &SolvedDungeon, at: Position, step: usize) -> Scene {
    let mut working = solved.working(at);
    if at.col + 1 == solved.dungeon.size().cols {
        // The array has one 1, below the princess, and that is enough.
        working.sources.right = INFINITY;
    }
    if step == 0 {
        scene(solved, Rolling::Reads(working), at.row, at.col + 1, &[CodePart::Choose]).lighting(at)
    } else {
        scene(solved, Rolling::Overwrites(working), at.row, at.col, &[CodePart::Write]).focus(at)
    }
}

/// The array while it works on `row`, with its first `stale` entries still from the row below.
fn scene(
    solved: &SolvedDungeon,
    rolling: Rolling,
    row: usize,
    stale: usize,
    parts: &'static [CodePart],
) -> Scene {
    let cols = solved.dungeon.size().cols;
    let room_of = move |col| Position::new(if col < stale { row + 1 } else { row }, col);
    let rooms = (0..cols).map(|col| solved.solution.table.need(room_of(col)));
    let entries: Vec<_> = rooms.chain([INFINITY]).collect();
    let on_the_board = entries.clone();
    let array = Aside::Array { entries, stale };
    let scene =
        solved.scene(Say::Rolling(rolling)).bordered().beside(array).coded(Listing::Rolling, parts);
    scene.values(Meaning::Need, move |at| {
        if at == room_of(at.col) { Some(on_the_board[at.col]) } else { None }
    })
}
