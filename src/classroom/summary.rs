//! How a class did, and what to teach again.

use std::cmp::Reverse;

use super::grades::Grade;
use crate::lesson::Chapter;
use crate::solve::Mistake;
use crate::text::{Text, classroom, marking as words, names};

const MOST_MISTAKES_LISTED: usize = 3;

/// `mistakes` has an entry for each student whose work fits that mistake.
pub fn of(grades: &[Grade], max: u32, mistakes: &[Mistake]) -> Text {
    let scores: Vec<u32> = grades.iter().filter_map(|grade| grade.score).collect();
    let possible = f64::from(max) * scores.len().max(1) as f64;
    let percent = 100.0 * f64::from(scores.iter().sum::<u32>()) / possible;
    let average = classroom::average(scores.len(), grades.len(), percent);

    let mut tallies = Vec::new();
    for mistake in Mistake::all() {
        tallies.push((mistakes.iter().filter(|&&made| made == mistake).count(), mistake));
    }
    tallies.retain(|&(students, _)| students > 0);
    tallies.sort_by_key(|&(students, _)| Reverse(students));
    let Some(&(_, commonest)) = tallies.first() else {
        return average.and(words::NO_COMMON_MISTAKE);
    };
    let mut summary = average.and(words::COMMONEST);
    for &(students, mistake) in tallies.iter().take(MOST_MISTAKES_LISTED) {
        summary = summary.and(words::tally(students, names::mistake(mistake)));
    }
    summary.and(words::show_again(Chapter::about(commonest)))
}
