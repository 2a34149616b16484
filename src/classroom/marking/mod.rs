//! Marking a class's answers to its sheets.
//!
//! `answers` finds the columns, `identity` whose each row is, and `order` which row counts.
//! `typed` and `typed_table` read a cell, `parts` marks it, and `attempt` makes a grade of the
//! whole row.

mod answers;
mod attempt;
mod identity;
mod order;
mod parts;
mod table;
#[cfg(test)]
mod tests;
mod timestamp;
mod typed;
mod typed_table;

use std::collections::HashMap;

pub use self::answers::Answers;
use self::attempt::Attempt;
use self::identity::Identity;
use self::order::AttemptOrder;
use self::parts::Marker;
use super::grades::Grade;
use super::key::{Assignment, Key};
use super::spreadsheet::Row;
use super::students::Student;
use super::summary;
use crate::dungeon::Hp;
use crate::homework::rubric::{MistakeCredit, Part, Points};
use crate::solve::{Mistake, Table};
use crate::text::{Text, marking as words};

/// A smaller class can all get one part wrong by chance.
const SMALLEST_CLASS_TO_CHECK: usize = 10;

pub struct Marks {
    /// One for each student, in the order of the key.
    pub grades: Vec<Grade>,
    pub max: Points,
    /// The mistakes that each student's answers fit, all together.
    pub mistakes: Vec<Mistake>,
    /// Which columns were used, and the rows that are nobody's.
    pub notices: Vec<Text>,
    /// How many rows are nobody's.
    pub unknown_rows: usize,
    /// Why the file was probably misread, if it was.
    pub misreading: Option<Text>,
}

pub fn mark(key: &Key, answers: &Answers, credit: &MistakeCredit) -> Result<Marks, Text> {
    let max = answers.parts().map(|part| key.rubric.points(part)).sum();
    if max == Points::ZERO {
        return Err(words::WORTH_NOTHING);
    }
    let students: Vec<Student> = key.assignments.iter().map(|it| it.student.clone()).collect();
    let order = AttemptOrder::find(answers);
    let identity = Identity::find(answers, &order, &students)?;
    let marker = Marker { rubric: key.rubric, credit, right_tables: right_tables(key) };

    let mut grades = Vec::new();
    let mut mistakes = Vec::new();
    let mut counted = Vec::new();
    for (assignment, work) in key.assignments.iter().zip(&identity.work) {
        let student = assignment.student.clone();
        let mark_row = |&row| Attempt { row, parts: marker.mark(answers, row, assignment) };
        let attempts: Vec<Attempt> = work.rows.iter().map(mark_row).collect();
        let Some((attempt, doubt)) = attempt_that_counts(attempts, &order) else {
            grades.push(Grade::missing(student, identity.doubt_about_the_missing()));
            continue;
        };
        let mut doubts = work.doubts.clone();
        doubts.extend(doubt);
        // Cells that have slipped sideways cannot all be right by chance.
        if answers.columns.is_too_long(attempt.row) && attempt.score() != Some(max) {
            doubts.push(words::row_too_long(attempt.row.number));
        }
        let grade = attempt.grade(student, doubts);
        if grade.score.is_some() {
            mistakes.extend(attempt.suspects());
        }
        grades.push(grade);
        counted.push(attempt);
    }

    let mut notices = vec![answers.what_was_chosen(), identity.what_was_chosen.clone()];
    notices.extend(answers.unmarked_question());
    if identity.work.iter().any(|work| work.rows.len() > 1) {
        notices.push(order.what_was_chosen());
    }
    let unknown = identity.unknown.iter().map(|(row, who)| words::unknown(*row, who));
    notices.extend(summary::first_few(unknown.collect()));
    let unknown_rows = identity.unknown.len();
    let is_large = students.len() >= SMALLEST_CLASS_TO_CHECK;
    let misreading = misreading(answers, &counted, unknown_rows).filter(|_| is_large);
    Ok(Marks { grades, max, mistakes, notices, unknown_rows, misreading })
}

fn right_tables(key: &Key) -> HashMap<Vec<Hp>, &Student> {
    let entries = |it: &Assignment| Table::new(&it.dungeon).rows().flatten().copied().collect();
    key.assignments.iter().map(|it| (entries(it), &it.student)).collect()
}

/// The latest, with a reason to doubt that it should count. `None` if there is no attempt.
fn attempt_that_counts<'a>(
    mut attempts: Vec<Attempt<'a>>,
    order: &AttemptOrder,
) -> Option<(Attempt<'a>, Option<Text>)> {
    let rows: Vec<&Row> = attempts.iter().map(|attempt| attempt.row).collect();
    let numbers: Vec<usize> = rows.iter().map(|row| row.number).collect();
    let Some(latest) = order.latest(&rows) else {
        let last = attempts.pop()?;
        let scores_differ = attempts.iter().any(|other| other.score() != last.score());
        return Some((last, scores_differ.then(|| words::which_attempt(&numbers))));
    };
    let latest = attempts.swap_remove(latest);
    // Some students send a second form with only the answer that they want to change.
    let was_answered = |part| attempts.iter().any(|earlier| !earlier.is_blank(part));
    let dropped = Part::ALL.into_iter().find(|&part| latest.is_blank(part) && was_answered(part));
    let doubt = dropped.map(|part| words::blank_in_the_latest(part, latest.row.number));
    Some((latest, doubt))
}

/// When most rows are nobody's, or earn nothing in one part, the fault is probably ours.
fn misreading(answers: &Answers, counted: &[Attempt], unknown_rows: usize) -> Option<Text> {
    let rows = counted.len() + unknown_rows;
    let is_most = |count: usize| 2 * count > rows.max(SMALLEST_CLASS_TO_CHECK);
    if is_most(unknown_rows) {
        return Some(words::mostly_unknown(unknown_rows, rows));
    }
    answers.parts().find_map(|part| {
        let failed: Vec<&Attempt> = counted.iter().filter(|it| it.earns_nothing(part)).collect();
        let example = failed.first()?.row;
        let count = failed.len() + unknown_rows;
        let (title, typed) = (answers.title(part), answers.typed(example, part));
        is_most(count)
            .then(|| words::mostly_nothing(count, rows, part, &title, example.number, &typed))
    })
}
