//! How a class did, what to teach again, and who needs a look.

use std::cmp::Reverse;
use std::path::Path;

use super::grades::Grade;
use crate::homework::rubric::Points;
use crate::lesson::Chapter;
use crate::solve::Mistake;
use crate::text::{Text, classroom, marking as words, names};

const MOST_MISTAKES_LISTED: usize = 3;
/// Past this many, notices of one kind would bury the rest.
const MOST_NOTICES: usize = 10;

/// `mistakes` has an entry for each student whose work fits that mistake. `file` holds the grades.
pub fn of(grades: &[Grade], max: Points, mistakes: &[Mistake], file: Option<&Path>) -> Text {
    let lines = [Some(average(grades, max)), commonest(mistakes), Some(reviews(grades, file))];
    Text::joined(lines.into_iter().flatten(), &Text::same('\n'))
}

/// Who is missing, and why others need a look. Held students are left to any review file.
pub fn notices(grades: &[Grade], has_a_review_file: bool) -> Vec<Text> {
    let (missing, present): (Vec<&Grade>, Vec<&Grade>) =
        grades.iter().partition(|grade| grade.is_missing());
    let is_to_be_told =
        |grade: &&Grade| !grade.review.is_empty() && (grade.score.is_some() || !has_a_review_file);
    let to_review = present.into_iter().filter(is_to_be_told);
    let notice = |grade: &Grade| {
        classroom::review(&grade.student.label(), Text::prose(grade.review.clone()))
    };
    let mut notices = first_few(to_review.map(notice).collect());
    if !missing.is_empty() {
        let labels: Vec<String> = missing.iter().map(|grade| grade.student.label()).collect();
        notices.push(classroom::missing(&labels));
    }
    notices
}

/// The first few of many notices of one kind, and a count of the others.
pub fn first_few(mut notices: Vec<Text>) -> Vec<Text> {
    if notices.len() > MOST_NOTICES + 1 {
        let others = notices.drain(MOST_NOTICES..).count();
        notices.push(classroom::and_more(others));
    }
    notices
}

fn average(grades: &[Grade], max: Points) -> Text {
    let scores = grades.iter().filter_map(|grade| grade.score);
    let shares: Vec<f64> = scores.map(|score| score.share_of(max)).collect();
    if shares.is_empty() {
        return classroom::NOBODY_SCORED;
    }
    let percent = 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
    classroom::average(shares.len(), grades.len(), percent)
}

fn commonest(mistakes: &[Mistake]) -> Option<Text> {
    let mut tallies = Vec::new();
    for mistake in Mistake::all() {
        tallies.push((mistakes.iter().filter(|&&made| made == mistake).count(), mistake));
    }
    tallies.retain(|&(students, _)| students > 0);
    tallies.sort_by_key(|&(students, _)| Reverse(students));
    let &(_, commonest) = tallies.first()?;
    let mut lines = words::COMMONEST;
    for &(students, mistake) in tallies.iter().take(MOST_MISTAKES_LISTED) {
        lines = lines.and(words::tally(students, names::mistake(mistake)));
    }
    Some(lines.and(words::show_again(Chapter::about(commonest))))
}

fn reviews(grades: &[Grade], file: Option<&Path>) -> Text {
    let to_review = grades.iter().filter(|grade| !grade.review.is_empty());
    let (held, flagged): (Vec<&Grade>, Vec<&Grade>) =
        to_review.partition(|grade| grade.score.is_none());
    if held.is_empty() && flagged.is_empty() {
        return classroom::NO_REVIEW;
    }
    classroom::need_review(held.len(), flagged.len(), file)
}
