//! Choosing among the files that one student handed in, and spotting the same program twice.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::folder::HandIn;
use super::languages::Language;
use super::problem::Problem;
use super::runner::Runner;
use super::scoring::Scoring;
use super::source::Source;
use super::verdict::Judgement;
use crate::classroom::grades::Grade;
use crate::text::{judge, judge_doubts as words};

const MOST_FILES_JUDGED: usize = 4;
/// Files that may hold a solution, though we cannot run them.
const OTHER_LANGUAGES: [&str; 12] =
    ["go", "kt", "cs", "ts", "swift", "rb", "php", "scala", "ipynb", "m", "r", "dart"];

/// A student's best file, and how it did.
pub struct Best {
    pub file: PathBuf,
    pub judgement: Judgement,
}

/// Unless a file passes, one that could not be judged may be the real solution.
pub fn best_of(work: &HandIn, runner: &Runner, scoring: &Scoring) -> Best {
    let candidates = work.candidates();
    let mut judged = Vec::new();
    for &file in candidates.iter().take(MOST_FILES_JUDGED) {
        let best = Best { file: file.clone(), judgement: runner.judge(file, &work.files, &|| {}) };
        if best.judgement.has_passed() {
            return best;
        }
        judged.push(best);
    }
    let unopened = work.files.iter().find(|file| may_hold_a_solution(file));
    let Some(file) = unopened.or(work.files.first().filter(|_| judged.is_empty())) else {
        // A judgement with no score comes last here, and so is chosen.
        let rank = |it: &Best| scoring.score(&it.judgement).ok_or(());
        let Some(mut best) = judged.into_iter().rev().max_by_key(rank) else {
            return Best {
                file: work.path.clone(),
                judgement: Judgement::not_judged(words::NO_FILES),
            };
        };
        if candidates.len() > MOST_FILES_JUDGED {
            best.judgement.doubt.get_or_insert(words::too_many_files(MOST_FILES_JUDGED));
        }
        return best;
    };
    // The runner says why it cannot run this one.
    Best { file: file.clone(), judgement: runner.judge(file, &[], &|| {}) }
}

fn may_hold_a_solution(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    judge::is_an_archive(file)
        || OTHER_LANGUAGES.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// The same for programs that differ only in comments and spacing. A starter has none.
pub fn fingerprint(file: &Path) -> Option<u64> {
    let (language, source) = Language::read(file).ok()?;
    let code = source.bare_code();
    let starter = |is_a_function| language.starter(Problem::Classic, is_a_function);
    let is_it = |text: String| Source::new("", language.syntax, &text).bare_code() == code;
    if code.is_empty() || is_it(starter(true)) || is_it(starter(false)) {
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
