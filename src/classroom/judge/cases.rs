//! The dungeons that a program is tried on, all within LeetCode's limits.

use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, Hp, Position, Size};
use crate::generate::{Code, Dice, Difficulty};

const LARGEST_SIDE: usize = 200;
const STRONGEST_ROOM: Hp = 1000;

/// Smallest first, so that the first failure is already easy to read. They are the same on every
/// run.
pub fn cases() -> Vec<Dungeon> {
    let mut dice = Dice::new(&[174]);
    let mut cases: Vec<Dungeon> = Builtin::ALL.map(Builtin::dungeon).into();
    let mut add = |rows, cols, room: &mut dyn FnMut(Position) -> Hp| {
        cases.extend(Dungeon::from_fn(Size::new(rows, cols), room))
    };

    for room in [-5, 0, 5, -1, 1, -STRONGEST_ROOM, STRONGEST_ROOM] {
        add(1, 1, &mut |_| room);
    }
    for (rows, cols) in
        [(1, 2), (2, 1), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2), (3, 3), (3, 7), (7, 3)]
    {
        add(rows, cols, &mut |_| 0);
        for strongest in [2, 5, 9, 9, 30, STRONGEST_ROOM] {
            add(rows, cols, &mut |_| dice.room(strongest));
        }
    }
    let side = LARGEST_SIDE;
    for (rows, cols) in
        [(1, side), (side, 1), (2, side), (side, 2), (17, 40), (40, 17), (side, side)]
    {
        add(rows, cols, &mut |_| -STRONGEST_ROOM);
        add(rows, cols, &mut |_| STRONGEST_ROOM);
        add(rows, cols, &mut |_| dice.room(STRONGEST_ROOM));
    }
    // All the harm first and all the healing after, and the other way round.
    for sign in [1, -1] {
        add(side, side, &mut |at| {
            if at.steps_from_start() < side {
                -sign * STRONGEST_ROOM
            } else {
                sign * STRONGEST_ROOM
            }
        });
    }
    cases.extend(traps().take(24));
    cases.sort_by_key(|case| case.size().rooms());
    cases
}

/// Dungeons that fool all three shortcuts.
pub fn traps() -> impl Iterator<Item = Dungeon> {
    let size = |seed: u64| Size::new(4 + seed as usize % 2, 4 + seed as usize % 3);
    (0..).filter_map(move |seed| {
        Code::new(Difficulty::Expert, size(seed), seed).and_then(Code::dungeon).ok()
    })
}
