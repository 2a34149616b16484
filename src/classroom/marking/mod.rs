//! Marking a class's answers to its sheets. Points are taken only on evidence, and all else is held.
//!
//! `answers` finds the columns, and `identity` whose each row is. `typed` and `typed_table` read a
//! cell, and `parts` marks it. `attempts` makes one set of marks from a student's rows, and `grade`
//! adds the teacher's decisions and the feedback. `misreading` checks the class as a whole.

mod answers;
mod attempts;
mod grade;
mod identity;
mod marked;
mod misreading;
mod parts;
mod table;
#[cfg(test)]
mod tests;
mod typed;
mod typed_table;

pub use self::answers::Answers;
use self::attempts::marks_that_count;
use self::identity::Identity;
use self::parts::Marker;
use super::grades::Grade;
use super::key::Key;
use super::review::Review;
use super::students::Student;
use super::summary;
use crate::homework::rubric::{MistakeCredit, Points};
use crate::solve::Mistake;
use crate::text::{Lang, Text};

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
    /// The evidence, if there is any, that the whole file was misread.
    pub misreading: Option<Text>,
}

pub fn mark(
    key: &Key,
    answers: &Answers,
    credit: &MistakeCredit,
    review: &mut Review,
    lang: Lang,
) -> Result<Marks, Text> {
    let max = answers.parts().map(|part| key.rubric.points(part)).sum();
    let students: Vec<Student> =
        key.assignments.iter().map(|sheet| sheet.student.clone()).collect();
    let identity = Identity::find(answers, &students)?;
    let marker = Marker::new(key, answers, credit);

    let mut grades = Vec::new();
    let mut mistakes = Vec::new();
    let mut every_part = Vec::new();
    for (assignment, work) in key.assignments.iter().zip(&identity.work) {
        let Some(parts) = marks_that_count(&marker, assignment, work, &identity.unknown) else {
            grades.push(Grade::missing(assignment.student.clone(), None));
            continue;
        };
        mistakes.extend(grade::suspects(&parts));
        grades.push(grade::of(assignment, key.rubric, parts.clone(), review, lang));
        every_part.extend(parts);
    }

    let misreading = misreading::evidence(&identity, &every_part);
    let mut notices = answers.notices();
    notices.extend(summary::first_few(identity.notices));
    let unknown_rows = identity.unknown.len();
    Ok(Marks { grades, max, mistakes, notices, unknown_rows, misreading })
}
