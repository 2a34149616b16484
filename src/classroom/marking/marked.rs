//! One part of one student's sheet, as we marked it.

use crate::homework::rubric::{Part, Points};
use crate::solve::Mistake;
use crate::text::Text;

#[derive(Clone)]
pub struct Marked {
    pub part: Part,
    /// What was typed. There are several if we cannot tell which counts.
    pub answers: Vec<String>,
    /// While there is a doubt, the points are only a suggestion, and there may be none.
    pub points: Option<Points>,
    /// Why the part is held for the teacher.
    pub doubt: Option<Text>,
    pub fault: Option<Fault>,
}

#[derive(Clone)]
pub enum Fault {
    Blank,
    /// `suspects` are all the known mistakes that give this answer. There may be none.
    Wrong {
        suspects: Vec<Mistake>,
        why: Text,
    },
}

impl Marked {
    /// Each of `readings` could be the one that counts. The best of them is suggested.
    pub fn side_by_side(part: Part, readings: &[&Self], reason: Text) -> Self {
        let answers = readings.iter().flat_map(|reading| reading.answers.clone()).collect();
        let points = readings.iter().filter_map(|reading| reading.points).max();
        Self { part, answers, points, doubt: Some(reason), fault: None }
    }

    pub fn held(self, reason: Text) -> Self {
        Self { doubt: Some(reason), ..self }
    }

    /// `None` while the part is held.
    pub fn score(&self) -> Option<Points> {
        if self.doubt.is_none() { self.points } else { None }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.fault, Some(Fault::Blank))
    }
}
