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
    let mut tried = HashSet::from([dungeon.clone()]);
    'shrinking: loop {
        for simpler in simpler_than(&dungeon.clone()) {
            if !tried.insert(simpler.clone()) {
                continue;
            }
            let again = solver.run(&simpler);
            if again.outcome == Err(Failure::Interrupted) {
                return (dungeon, again);
            } else if again.outcome == Err(Failure::TimedOut) || tried.len() > MOST_RUNS {
                break;
            } else if fails_alike(&run.outcome, &again.outcome, problem.answer(&simpler)) {
                (dungeon, run) = (simpler, again);
                continue 'shrinking;
            }
        }
        return (dungeon, run);
    }
}

fn fails_alike(before: &Outcome, again: &Outcome, expected: Hp) -> bool {
    match (before, again) {
        (Ok(_), Ok(got)) => *got != expected,
        (Err(first), Err(second)) => discriminant(first) == discriminant(second),
        _ => false,
    }
}

/// The boldest changes come first, since each costs a run of the program.
fn simpler_than(dungeon: &Dungeon) -> impl Iterator<Item = Dungeon> {
    let Size { rows, cols } = dungeon.size();
    let mut halves = Vec::new();
    for size in [Size::new(rows.div_ceil(2), cols), Size::new(rows, cols.div_ceil(2))] {
        for (top, left) in [(0, 0), (rows - size.rows, cols - size.cols)] {
            let room = |at: Position| dungeon.room(Position::new(top + at.row, left + at.col));
            halves.extend(Dungeon::from_fn(size, room));
        }
    }
    let without_a_row = (0..rows).filter_map(|row| without_line(dungeon, Step::Down, row));
    let without_a_column = (0..cols).filter_map(|col| without_line(dungeon, Step::Right, col));
    let weakened = dungeon.size().positions().flat_map(move |at| {
        let room = dungeon.room(at);
        [0, room / 2, room - room.signum()].map(|weaker| dungeon.with_room(at, weaker))
    });
    halves.into_iter().chain(without_a_row).chain(without_a_column).chain(weakened)
}

/// `None` if no room would be left.
fn without_line(dungeon: &Dungeon, step: Step, index: usize) -> Option<Dungeon> {
    let mut smaller = dungeon.clone();
    smaller.remove_line(step, index).ok()?;
    Some(smaller)
}
