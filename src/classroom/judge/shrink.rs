//! Making a failing dungeon small enough to think about.

use std::collections::HashSet;
use std::mem::discriminant;

use super::Failure;
use crate::dungeon::{Dungeon, Hp, Position, Size, Step};
use crate::solve::min_hp;

const MOST_RUNS: usize = 250;

type Outcome = Result<Hp, Failure>;

/// Keeps any simpler dungeon that fails in the same way, until there is none or the runs are spent.
pub fn shrink(
    mut dungeon: Dungeon,
    mut outcome: Outcome,
    run: &mut impl FnMut(&Dungeon) -> Outcome,
) -> (Dungeon, Outcome) {
    // Each hang would cost a whole timeout, and the others do not depend on the dungeon.
    if !matches!(outcome, Ok(_) | Err(Failure::Crashed { .. } | Failure::NotANumber(_))) {
        return (dungeon, outcome);
    }
    let mut tried = HashSet::new();
    'simpler: loop {
        for candidate in simpler(&dungeon.clone()) {
            if tried.len() == MOST_RUNS {
                break;
            }
            if !tried.insert(candidate.clone()) {
                continue;
            }
            let again = run(&candidate);
            let fails_alike = match (&outcome, &again) {
                (_, Err(Failure::Interrupted)) => return (dungeon, again),
                (_, Err(Failure::TimedOut)) => break,
                (Ok(_), Ok(got)) => *got != min_hp(&candidate),
                (Err(first), Err(second)) => discriminant(first) == discriminant(second),
                _ => false,
            };
            if fails_alike {
                (dungeon, outcome) = (candidate, again);
                continue 'simpler;
            }
        }
        return (dungeon, outcome);
    }
}

/// Boldest first: a corner of the dungeon, one line fewer, all rooms weaker, one room weaker.
fn simpler(dungeon: &Dungeon) -> impl Iterator<Item = Dungeon> {
    let size @ Size { rows, cols } = dungeon.size();
    let parts = [2, 4, 8]
        .into_iter()
        .flat_map(move |n| [Size::new(rows - rows / n, cols), Size::new(rows, cols - cols / n)]);
    let corners = parts.flat_map(move |part| {
        [(0, 0), (rows - part.rows, cols - part.cols)].map(|corner| (part, corner))
    });
    let corners = corners.map(|(part, (top, left))| {
        Dungeon::from_fn(part, |at| dungeon.room(Position::new(top + at.row, left + at.col)))
    });
    let lines =
        [(Step::Down, rows), (Step::Right, cols)].into_iter().flat_map(move |(step, count)| {
            (0..count)
                .step_by(count.div_ceil(8))
                .map(move |index| dungeon.without_line(step, index))
        });
    let weaker = [(1, 10), (1, 2), (3, 4)]
        .into_iter()
        .map(move |(times, over)| Dungeon::from_fn(size, |at| dungeon.room(at) * times / over));
    let one_room = |weaken: fn(Hp) -> Hp| {
        size.positions()
            .filter(|&at| dungeon.room(at) != 0)
            .map(move |at| dungeon.with_room(at, weaken(dungeon.room(at))))
    };
    let rooms = one_room(|_| 0)
        .chain(one_room(|room| room / 2))
        .chain(one_room(|room| room - room.signum()));
    corners
        .chain(weaker)
        .chain(lines)
        .flatten()
        .chain(rooms)
        .filter(move |candidate| candidate != dungeon)
}
