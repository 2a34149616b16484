//! Making a failing dungeon small enough to think about.

use std::collections::HashSet;
use std::mem::discriminant;

use super::problem::JudgedProblem;
use super::run::{Failure, Outcome, Run, Solver};
use crate::dungeon::{Dungeon, Hp, Position, Size, Step};

const MOST_RUNS: usize = 250;

/// Keeps any simpler dungeon that fails in the same way, until there is none or the runs are spent.
pub fn shrink(
    problem: JudgedProblem,
    mut dungeon: Dungeon,
    mut run: Run,
    solver: &mut dyn Solver,
) -> (Dungeon, Run) {
    // Each hang would cost a whole timeout, and the other failures do not depend on the dungeon.
    if !matches!(run.outcome, Ok(_) | Err(Failure::Crashed(_) | Failure::NotANumber(_))) {
        return (dungeon, run);
    }
    let mut tried = HashSet::new();
    let mut edits = edits_for(&dungeon).into_iter();
    while tried.len() < MOST_RUNS
        && let Some(edit) = edits.next()
    {
        let Some(simpler) = edit.apply(&dungeon) else { continue };
        if simpler == dungeon || !tried.insert(simpler.clone()) {
            continue;
        }
        let again = solver.run(&simpler);
        match &again.outcome {
            Err(Failure::Interrupted) => return (dungeon, again),
            Err(Failure::TimedOut) => break,
            outcome if fails_alike(&run.outcome, outcome, problem.answer(&simpler)) => {
                dungeon = simpler;
                run = again;
                edits = edits_for(&dungeon).into_iter();
            }
            _ => {}
        }
    }
    (dungeon, run)
}

fn fails_alike(before: &Outcome, again: &Outcome, expected: Hp) -> bool {
    match (before, again) {
        (Ok(_), Ok(got)) => *got != expected,
        (Err(first), Err(second)) => discriminant(first) == discriminant(second),
        _ => false,
    }
}

/// One way to make a dungeon simpler.
enum Edit {
    KeepPart { corner: Position, size: Size },
    ScaleRooms { percent: Hp },
    RemoveLine { step: Step, index: usize },
    SetRoom { at: Position, room: Hp },
}

impl Edit {
    /// `None` if no room would be left.
    fn apply(self, dungeon: &Dungeon) -> Option<Dungeon> {
        match self {
            Self::KeepPart { corner, size } => {
                let shifted =
                    |at: Position| Position::new(corner.row + at.row, corner.col + at.col);
                Dungeon::from_fn(size, |at| dungeon.room(shifted(at))).ok()
            }
            Self::ScaleRooms { percent } => {
                Dungeon::from_fn(dungeon.size(), |at| dungeon.room(at) * percent / 100).ok()
            }
            Self::RemoveLine { step, index } => {
                let mut smaller = dungeon.clone();
                smaller.remove_line(step, index).ok()?;
                Some(smaller)
            }
            Self::SetRoom { at, room } => Some(dungeon.with_room(at, room)),
        }
    }
}

/// The boldest edits come first, since each costs a run of the program.
fn edits_for(dungeon: &Dungeon) -> Vec<Edit> {
    let Size { rows, cols } = dungeon.size();
    let mut edits = Vec::new();

    // Cut off a half, a quarter or an eighth, from each side in turn.
    for share in [2, 4, 8] {
        let shorter = Size::new(rows - rows / share, cols);
        let narrower = Size::new(rows, cols - cols / share);
        for size in [shorter, narrower] {
            let far_corner = Position::new(rows - size.rows, cols - size.cols);
            edits.push(Edit::KeepPart { corner: Position::START, size });
            edits.push(Edit::KeepPart { corner: far_corner, size });
        }
    }
    for percent in [10, 50, 75] {
        edits.push(Edit::ScaleRooms { percent });
    }
    // At most eight rows and eight columns, evenly spread.
    for (step, lines) in [(Step::Down, rows), (Step::Right, cols)] {
        for index in (0..lines).step_by(lines.div_ceil(8)) {
            edits.push(Edit::RemoveLine { step, index });
        }
    }
    let emptied = |_| 0;
    let halved = |room: Hp| room / 2;
    let one_weaker = |room: Hp| room - room.signum();
    for weaken in [emptied, halved, one_weaker] {
        for at in dungeon.size().positions() {
            if dungeon.room(at) != 0 {
                edits.push(Edit::SetRoom { at, room: weaken(dungeon.room(at)) });
            }
        }
    }
    edits
}
