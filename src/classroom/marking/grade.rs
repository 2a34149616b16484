//! A student's grade, from our marks and the teacher's decisions.

use super::marked::{Fault, Marked};
use crate::classroom::grades::Grade;
use crate::classroom::key::Assignment;
use crate::classroom::review::{Entry, Review};
use crate::homework::rubric::{Part, Rubric};
use crate::solve::Mistake;
use crate::text::{Lang, Text, classroom, marking as words};

/// The line between the answers of a part that has several.
const BETWEEN_ANSWERS: &str = "\n— — —\n";

pub fn of(
    assignment: &Assignment,
    rubric: Rubric,
    mut parts: Vec<Marked>,
    review: &mut Review,
    lang: Lang,
) -> Grade {
    let student = &assignment.student;
    let owner = format!("{} {}", student.id, assignment.code);
    let mut reasons = Vec::new();
    let mut sentences = Vec::new();
    for marked in &mut parts {
        let (part, max) = (marked.part, rubric.points(marked.part));
        // The same answers in another order are no change.
        let mut sorted = marked.answers.clone();
        sorted.sort();
        let contents = sorted.join(BETWEEN_ANSWERS);
        let entry = Entry {
            student,
            part: part.name(),
            owner: &owner,
            contents: contents.as_bytes(),
            answer: marked.answers.join(BETWEEN_ANSWERS),
            expected: assignment.right_answer(part).get(lang).into(),
            max,
            points: marked.points,
            doubt: marked.doubt.take(),
        };
        match review.settle(entry, lang) {
            Ok(Some(points)) if Some(points) != marked.points => {
                marked.points = Some(points);
                marked.fault = None;
            }
            Ok(_) => {}
            Err(reason) => {
                reasons.push(words::about(part, reason.clone()));
                marked.doubt = Some(reason);
            }
        }
        match (&marked.fault, marked.points) {
            (Some(Fault::Blank), _) => sentences.push(words::blank(part)),
            (Some(Fault::Wrong { why, .. }), _) => sentences.push(why.clone()),
            (None, Some(points)) if points < max => {
                sentences.push(words::earned(part, points, max))
            }
            (None, _) => {}
        }
    }
    if let Some(sentence) = words::as_if(&suspects(&parts)) {
        sentences.push(sentence);
    }

    let score = parts.iter().map(Marked::score).sum();
    let feedback = match score {
        None => classroom::NOT_MARKED_YET,
        Some(_) if sentences.is_empty() => words::ALL_RIGHT,
        Some(_) => Text::prose(sentences),
    };
    let cell = |part: &Marked| part.score().map(|points| points.to_string()).unwrap_or_default();
    let details = parts.iter().map(cell).collect();
    Grade {
        student: student.clone(),
        score,
        mistake: mistake(&parts),
        feedback,
        details,
        review: reasons,
    }
}

/// The known mistakes that would give these answers. A table is evidence enough by itself.
pub fn suspects(parts: &[Marked]) -> Vec<Mistake> {
    let mut lists = Vec::new();
    for marked in parts.iter().filter(|marked| marked.points.is_some()) {
        match (marked.part, &marked.fault) {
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

/// What goes in the `mistake` column of the grades.
fn mistake(parts: &[Marked]) -> String {
    let mut names: Vec<&str> = suspects(parts).into_iter().map(Mistake::name).collect();
    names.dedup();
    if !names.is_empty() {
        return names.join(" or ");
    }
    if parts.iter().any(|marked| marked.points.is_none() && marked.part != Part::Reason) {
        return "unreadable".into();
    }
    match parts.iter().find_map(|marked| marked.fault.as_ref()) {
        Some(Fault::Blank) => "blank".into(),
        Some(Fault::Wrong { .. }) => "other".into(),
        None => String::new(),
    }
}
