//! Choosing among the files that one student handed in.

use std::path::{Path, PathBuf};

use super::folder::Submission;
use super::languages::is_an_archive;
use super::runner::Runner;
use super::scoring::Scoring;
use super::verdict::Judgement;
use crate::text::judge_doubts as words;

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
pub fn best_of(work: &Submission, runner: &Runner, scoring: &Scoring) -> Best {
    let candidates = work.candidates();
    let mut judged = Vec::new();
    for &file in candidates.iter().take(MOST_FILES_JUDGED) {
        let best =
            Best { file: file.clone(), judgement: runner.judge(file, &work.helpers, &|| {}) };
        if best.judgement.has_passed() {
            return best;
        }
        judged.push(best);
    }
    let mut unusable = work.files.iter().find(|file| may_hold_a_solution(file));
    if unusable.is_none() && judged.is_empty() {
        unusable = work.files.first();
    }
    if let Some(file) = unusable {
        // The runner says why it cannot run the file.
        return Best { file: file.clone(), judgement: runner.judge(file, &[], &|| {}) };
    }
    // A judgement with no score outranks every score, and so is chosen.
    let rank = |best: &Best| {
        let score = scoring.score(&best.judgement);
        (score.is_none(), score)
    };
    let Some(mut best) = judged.into_iter().rev().max_by_key(rank) else {
        return Best { file: work.path.clone(), judgement: Judgement::not_judged(words::NO_FILES) };
    };
    if candidates.len() > MOST_FILES_JUDGED {
        best.judgement.doubt.get_or_insert(words::too_many_files(MOST_FILES_JUDGED));
    }
    best
}

fn may_hold_a_solution(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    is_an_archive(file) || OTHER_LANGUAGES.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
