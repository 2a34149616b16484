//! Spotting the same program in the work of two students.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::languages::Language;
use super::problem::JudgedProblem;
use super::source::Source;
use crate::classroom::grades::Grade;
use crate::text::judge_doubts as words;

/// Programs that differ only in comments and spacing share a fingerprint. A starter has none.
pub fn fingerprint(file: &Path) -> Option<u64> {
    let (language, source) = Language::read(file).ok()?;
    let code = source.bare_code();
    let is_a_starter = |is_a_function| {
        let starter = language.starter(JudgedProblem::Classic, is_a_function);
        Source::new("", language.syntax, &starter).bare_code() == code
    };
    if code.is_empty() || [true, false].into_iter().any(is_a_starter) {
        return None;
    }
    let mut hasher = DefaultHasher::new();
    code.hash(&mut hasher);
    Some(hasher.finish())
}

/// `fingerprints` has one entry for each of the first `grades`. The scores stand.
pub fn flag_identical(grades: &mut [Grade], fingerprints: &[Option<u64>]) {
    let mut groups: HashMap<u64, Vec<usize>> = HashMap::new();
    for (student, &fingerprint) in fingerprints.iter().enumerate() {
        if let Some(fingerprint) = fingerprint {
            groups.entry(fingerprint).or_default().push(student);
        }
    }
    for group in groups.values().filter(|group| group.len() > 1) {
        for &student in group {
            let others = group.iter().filter(|&&other| other != student);
            let others: Vec<String> = others.map(|&other| grades[other].student.label()).collect();
            grades[student].review.push(words::identical(&others));
        }
    }
}
