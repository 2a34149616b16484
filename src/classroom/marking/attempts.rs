//! One set of marks from all the rows that may be a student's. Only an attempt number chooses
//! between rows: we read no dates, and some systems list the newest row first and some last.

use super::identity::Work;
use super::marked::Marked;
use super::parts::Marker;
use crate::classroom::key::Assignment;
use crate::classroom::spreadsheet::Row;
use crate::homework::rubric::{Part, Points};
use crate::text::{Text, marking as words};

/// Each row that names nobody is tried on the sheet of each student who has no row.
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
        // Whoever has no row may have mistyped an id. Right answers to this sheet would show that.
        let tried = unknown.iter().take(MOST_UNKNOWN_ROWS_TRIED).map(|row| (row.number, mark(row)));
        let (row, parts) = tried.max_by_key(|(_, parts)| earned_by_typing(parts))?;
        if earned_by_typing(&parts) == Points::ZERO {
            return None;
        }
        parts.into_iter().map(|marked| marked.held(words::may_be_unknown(row))).collect()
    } else {
        let attempts: Vec<Vec<Marked>> = work.rows.iter().map(mark).collect();
        let latest = marker.answers.latest(&work.rows);
        let rows: Vec<usize> = work.rows.iter().map(|row| row.number).collect();
        merged(&attempts, &rows, latest, work.doubt.as_ref())
    };
    // A total of 0 is more often our misreading than the student's due.
    let has_points = parts.iter().filter_map(Marked::score).any(|score| score > Points::ZERO);
    if !has_points {
        for marked in parts.iter_mut().filter(|part| part.doubt.is_none() && !part.is_blank()) {
            marked.doubt = Some(words::NO_POINTS_AT_ALL);
        }
    }
    Some(parts)
}

fn earned_by_typing(parts: &[Marked]) -> Points {
    let typed_parts = parts.iter().filter(|marked| marked.part != Part::Reason);
    typed_parts.filter_map(|marked| marked.points).sum()
}

/// `latest` is an index into `attempts`. `doubt` says why the rows may not all be this student's.
fn merged(
    attempts: &[Vec<Marked>],
    rows: &[usize],
    mut latest: Option<usize>,
    doubt: Option<&Text>,
) -> Vec<Marked> {
    let total = |parts: &[Marked]| parts.iter().map(Marked::score).sum::<Option<Points>>();
    let first_total = total(&attempts[0]);
    let all_earn_the_same =
        first_total.is_some() && attempts.iter().all(|parts| total(parts) == first_total);
    if latest.is_none() && all_earn_the_same {
        latest = Some(0);
    }
    let mut parts = Vec::new();
    for (index, first) in attempts[0].iter().enumerate() {
        let readings: Vec<&Marked> = attempts.iter().map(|parts| &parts[index]).collect();
        let hold = |reason| Marked::side_by_side(first.part, &readings, reason);
        let earns_the_same = |other: &&Marked| match first.score() {
            Some(score) => other.score() == Some(score),
            None => other.answers == first.answers,
        };
        let is_answered = readings.iter().any(|reading| !reading.is_blank());
        parts.push(match (doubt, latest) {
            (Some(doubt), _) => hold(doubt.clone()),
            // Some students send a second form with only the answer that they want to change.
            (_, Some(latest)) if readings[latest].is_blank() && is_answered => {
                hold(words::left_out_of_an_attempt(rows))
            }
            (_, Some(latest)) => readings[latest].clone(),
            (_, None) if readings.iter().all(earns_the_same) => first.clone(),
            (_, None) => hold(words::which_attempt(rows)),
        });
    }
    parts
}
