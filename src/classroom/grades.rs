//! Each student's grade, and the table of them that we write.

use super::spreadsheet::FileTable;
use super::students::Student;
use crate::homework::rubric::Points;
use crate::text::{Lang, Text, classroom as words};

const HEADINGS: [&str; 6] = ["id", "name", "score", "max", "mistake", "feedback"];

pub struct Grade {
    pub student: Student,
    /// `None` where nothing was marked, which is not the same as 0.
    pub score: Option<Points>,
    pub mistake: String,
    pub feedback: Text,
    /// The cells under the command's own headings.
    pub details: Vec<String>,
    /// Why the teacher should look. With no score, the student is held; with one, only flagged.
    pub review: Vec<Text>,
}

/// Turns scores out of `max` into scores out of `out_of`.
#[derive(Clone, Copy)]
pub struct Scale {
    pub max: Points,
    pub out_of: Points,
}

impl Grade {
    /// `doubt` is a reason to think that some work may be this student's after all.
    pub fn missing(student: Student, doubt: Option<Text>) -> Self {
        Self {
            student,
            score: None,
            mistake: "missing".into(),
            feedback: words::NOTHING_HANDED_IN,
            details: Vec::new(),
            review: doubt.into_iter().collect(),
        }
    }

    pub fn is_missing(&self) -> bool {
        self.mistake == "missing"
    }
}

impl Scale {
    pub fn apply(self, score: Points) -> Points {
        self.out_of.times(score.share_of(self.max))
    }
}

/// `details` are the headings of each grade's own cells.
pub fn table(grades: &[Grade], details: &[&str], scale: Scale, lang: Lang) -> FileTable {
    let headings = HEADINGS.iter().chain(details).chain(&["review"]);
    let mut rows = vec![headings.map(|&heading| heading.into()).collect()];
    for grade in grades {
        let mut row = vec![
            grade.student.id.clone(),
            grade.student.name.clone(),
            grade.score.map(|score| scale.apply(score).to_string()).unwrap_or_default(),
            scale.out_of.to_string(),
            grade.mistake.clone(),
            grade.feedback.get(lang).into(),
        ];
        row.extend(grade.details.iter().cloned());
        row.resize(HEADINGS.len() + details.len(), String::new());
        row.push(Text::prose(grade.review.clone()).get(lang).into());
        rows.push(row);
    }
    FileTable::new(rows)
}
