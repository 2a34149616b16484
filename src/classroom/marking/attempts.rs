//! One set of marks from all the rows that may be a student's. Only an attempt number chooses
//! between rows: we read no dates, and some systems list the newest row first and some last.

use super::identity::Work;
use super::marked::Marked;
use super::parts::Marker;
use crate::classroom::key::Assignment;
use crate::classroom::spreadsheet::Row;
use crate::homework::rubric::{Part, Points};
use crate::text::{Text, marking as words};

/// Each of these is tried on the sheet of each student who has no row.
const MOST_UNKNOWN_ROWS_TRIED: usize = 20;

/// `None` if the student handed in nothing. The `unknown` rows are those that name nobody.
pub fn marks_that_count(
    marker: &Marker,
    assignment: &Assignment,
    work: &Work,
    unknown: &[&Row],
) -> Option<Vec<Marked>> {
    let mark = |row: &&Row| marker.mark(row, assignment);
    let mut parts = if work.rows.is_empty() {
        // Whoever has no row may have mistyped an id. Right answers to this sheet would show it.
        let tried = unknown.iter().take(MOST_UNKNOWN_ROWS_TRIED).map(|row| (row.number, mark(row)));
        let (row, parts) = tried.max_by_key(|(_, parts)| earned_by_typing(parts))?;
        if earned_by_typing(&parts) == Points::ZERO {
            return None;
        }
        parts.into_iter().map(|it| it.held(words::may_be_unknown(row))).collect()
    } else {
        let attempts: Vec<Vec<Marked>> = work.rows.iter().map(mark).collect();
        let latest = marker.answers.latest(&work.rows);
        let rows: Vec<usize> = work.rows.iter().map(|row| row.number).collect();
        merged(&attempts, &rows, latest, work.doubt.as_ref())
    };
    // A total of 0 is more often our misreading than the student's due.
    if !parts.iter().any(|it| it.score() > Some(Points::ZERO)) {
        for marked in parts.iter_mut().filter(|it| it.doubt.is_none() && !it.is_blank()) {
            marked.doubt = Some(words::NO_POINTS_AT_ALL);
        }
    }
    Some(parts)
}

fn earned_by_typing(parts: &[Marked]) -> Points {
    parts.iter().filter(|it| it.part != Part::Reason).filter_map(|it| it.points).sum()
}

/// `latest` is an index into `attempts`. `doubt` says why they may not all be this student's.
fn merged(
    attempts: &[Vec<Marked>],
    rows: &[usize],
    mut latest: Option<usize>,
    doubt: Option<&Text>,
) -> Vec<Marked> {
    let total = |parts: &[Marked]| parts.iter().map(Marked::score).sum::<Option<Points>>();
    let first_total = total(&attempts[0]);
    if first_total.is_some() && attempts.iter().all(|parts| total(parts) == first_total) {
        latest = latest.or(Some(0));
    }
    let mut parts = Vec::new();
    for (index, first) in attempts[0].iter().enumerate() {
        let readings: Vec<&Marked> = attempts.iter().map(|parts| &parts[index]).collect();
        let hold = |reason| Marked::side_by_side(first.part, &readings, reason);
        let earns_the_same = |other: &&Marked| match first.score() {
            Some(score) => other.score() == Some(score),
            None => other.answers == first.answers,
        };
        parts.push(match (doubt, latest) {
            (Some(doubt), _) => hold(doubt.clone()),
            // Some students send a second form with only the answer that they want to change.
            (_, Some(latest))
                if readings[latest].is_blank() && !readings.iter().all(|it| it.is_blank()) =>
            {
                hold(words::left_out_of_an_attempt(rows))
            }
            (_, Some(latest)) => readings[latest].clone(),
            (_, None) if readings.iter().all(earns_the_same) => first.clone(),
            (_, None) => hold(words::which_attempt(rows)),
        });
    }
    parts
}
