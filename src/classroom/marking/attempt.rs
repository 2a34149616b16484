//! One row of answers with each part marked, and the grade that it makes.

use super::parts::{Fault, Marked, Scored};
use crate::classroom::grades::Grade;
use crate::classroom::spreadsheet::Row;
use crate::classroom::students::Student;
use crate::homework::rubric::{Part, Points};
use crate::solve::Mistake;
use crate::text::{Text, classroom, marking as words};

pub struct Attempt<'a> {
    pub row: &'a Row,
    pub parts: Vec<Marked>,
}

impl Attempt<'_> {
    fn scored(&self) -> impl Iterator<Item = (Part, &Scored)> {
        self.parts.iter().filter_map(|it| Some((it.part, it.result.as_ref().ok()?)))
    }

    /// `None` if a part could not be marked.
    pub fn score(&self) -> Option<Points> {
        self.parts.iter().map(|it| Some(it.result.as_ref().ok()?.points)).sum()
    }

    pub fn is_blank(&self, part: Part) -> bool {
        self.scored().any(|(it, scored)| it == part && matches!(scored.fault, Some(Fault::Blank)))
    }

    pub fn earns_nothing(&self, part: Part) -> bool {
        let earns = |scored: &Scored| scored.points > Points::ZERO || scored.fault.is_none();
        !self.scored().any(|(it, scored)| it == part && earns(scored))
    }

    pub fn grade(&self, student: Student, mut review: Vec<Text>) -> Grade {
        let is_in_doubt = !review.is_empty();
        let points = |it: &Marked| match &it.result {
            Ok(scored) if !is_in_doubt => scored.points.to_string(),
            _ => String::new(),
        };
        let details = self.parts.iter().map(points).collect();
        review.extend(self.parts.iter().filter_map(|it| it.result.as_ref().err().cloned()));
        if !review.is_empty() {
            let mistake =
                if self.parts.iter().any(|it| it.is_unreadable) { "unreadable" } else { "" };
            let feedback = classroom::NOT_MARKED_YET;
            return Grade {
                student,
                score: None,
                mistake: mistake.into(),
                feedback,
                details,
                review,
            };
        }
        let (mistake, feedback) = (self.mistake(), self.feedback());
        Grade { student, score: self.score(), mistake, feedback, details, review }
    }

    fn feedback(&self) -> Text {
        let mut sentences = Vec::new();
        for (part, scored) in self.scored() {
            match &scored.fault {
                Some(Fault::Blank) => sentences.push(words::blank(part)),
                Some(Fault::Wrong { why, .. }) => sentences.push(why.clone()),
                None => {}
            }
            sentences.extend(scored.remark.clone());
        }
        sentences.extend(words::as_if(&self.suspects()));
        if sentences.is_empty() { words::ALL_RIGHT } else { Text::prose(sentences) }
    }

    /// The known mistakes that would give these answers. A table is evidence enough by itself.
    pub fn suspects(&self) -> Vec<Mistake> {
        let mut lists = Vec::new();
        for (part, scored) in self.scored() {
            match (part, &scored.fault) {
                (Part::Reason, _) | (_, Some(Fault::Blank)) => {}
                (Part::Table, Some(Fault::Wrong { suspects, .. })) => return suspects.clone(),
                (_, Some(Fault::Wrong { suspects, .. })) => lists.push(suspects),
                (_, None) => return Vec::new(),
            }
        }
        // There are so many slips that one of them matches a lone answer by chance.
        let is_evident = |mistake: &Mistake| match mistake {
            Mistake::Shortcut(_) => !lists.is_empty(),
            Mistake::Slip(_) => lists.len() > 1,
        };
        let fits_all = |mistake: &Mistake| lists.iter().all(|list| list.contains(mistake));
        Mistake::all().filter(is_evident).filter(fits_all).collect()
    }

    /// For the `mistake` column.
    fn mistake(&self) -> String {
        let mut names: Vec<&str> = self.suspects().into_iter().map(Mistake::name).collect();
        names.dedup();
        if !names.is_empty() {
            return names.join(" or ");
        }
        match self.scored().find_map(|(_, scored)| scored.fault.as_ref()) {
            Some(Fault::Blank) => "blank".into(),
            Some(Fault::Wrong { .. }) => "other".into(),
            None => String::new(),
        }
    }
}
