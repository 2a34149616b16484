//! Marking a class's answers to its sheets.

mod answers;
mod parts;
#[cfg(test)]
mod tests;
mod typed;

pub use self::answers::Answers;
use self::answers::Entry;
use self::parts::{Fault, Marked};
use super::grades::Grade;
use super::homework::Assignment;
use super::register::Student;
use crate::solve::Mistake;
use crate::text::{Text, marking as words};

pub struct Marks {
    /// One for each student, in the order of the key.
    pub grades: Vec<Grade>,
    pub max: u32,
    /// The mistakes that each student's answers fit, all together.
    pub mistakes: Vec<Mistake>,
    /// Missing, repeated, unreadable and unknown entries.
    pub notices: Vec<Text>,
}

pub fn mark(key: &[Assignment], answers: &Answers) -> Marks {
    let max = answers.parts.iter().map(|(part, _)| part.points()).sum();
    let mut marks = Marks { grades: Vec::new(), max, mistakes: Vec::new(), notices: Vec::new() };
    let students: Vec<Student> = key.iter().map(|it| it.student.clone()).collect();
    let entries = answers.entries(&students, &mut marks.notices);
    for (assignment, entry) in key.iter().zip(entries) {
        let student = &assignment.student;
        let grade = match entry {
            Some(entry) => marks.grade(assignment, &entry),
            None => {
                marks.notices.push(words::missing(&student.label()));
                Grade::missing(student.clone())
            }
        };
        marks.grades.push(grade);
    }
    marks
}

impl Marks {
    fn grade(&mut self, assignment: &Assignment, entry: &Entry) -> Grade {
        let Assignment { student, dungeon, .. } = assignment;
        let mut marked = Vec::new();
        for (part, typed) in entry {
            let result = parts::mark(*part, typed, dungeon);
            if let Some(Fault::Unreadable) = result.fault {
                self.notices.push(words::unreadable(&student.label(), *part, typed));
            }
            marked.push(result);
        }
        let suspects = suspects(&marked);
        self.mistakes.extend(&suspects);

        let mut sentences = Vec::new();
        for Marked { part, fault, .. } in &marked {
            match fault {
                Some(Fault::Blank) => sentences.push(words::blank(*part)),
                Some(Fault::Unreadable) => sentences.push(words::not_read(*part, dungeon.size())),
                Some(Fault::Wrong { why, .. }) => sentences.push(why.clone()),
                None => {}
            }
        }
        sentences.extend(words::as_if(&suspects));
        Grade {
            student: student.clone(),
            score: Some(marked.iter().map(|it| it.points).sum()),
            mistake: name(&suspects, &marked),
            feedback: if sentences.is_empty() { words::ALL_RIGHT } else { Text::prose(sentences) },
            details: marked.iter().map(|it| it.points.to_string()).collect(),
        }
    }
}

/// The known mistakes that fit the first wrong part, narrowed by the later ones where they agree.
/// A wrong table comes first: after a slip in it, a wrong minimum is no sign of a shortcut.
fn suspects(marked: &[Marked]) -> Vec<Mistake> {
    let mut lists = marked.iter().filter_map(|it| match &it.fault {
        Some(Fault::Wrong { suspects, .. }) => Some(suspects),
        _ => None,
    });
    let mut narrowed = lists.next().cloned().unwrap_or_default();
    for list in lists {
        if narrowed.iter().any(|suspect| list.contains(suspect)) {
            narrowed.retain(|suspect| list.contains(suspect));
        }
    }
    narrowed
}

/// For the `mistake` column.
fn name(suspects: &[Mistake], marked: &[Marked]) -> String {
    let mut names: Vec<&str> = suspects.iter().map(|mistake| mistake.name()).collect();
    names.dedup();
    let name = match marked.iter().find_map(|it| it.fault.as_ref()) {
        _ if !names.is_empty() => return names.join(" or "),
        Some(Fault::Blank) => "blank",
        Some(Fault::Unreadable) => "unreadable",
        Some(Fault::Wrong { .. }) => "other",
        None => "",
    };
    name.into()
}
