//! A verdict for other programs to read.

use std::path::Path;

use serde_json::{Value, json};

use crate::classroom::judge::cases::Group;
use crate::classroom::judge::{Diagnosis, Judgement, Verdict, explain};
use crate::export::feedback;
use crate::solve::min_hp;

/// Only a file has a score.
pub fn report(judgement: &Judgement, file: Option<&Path>) -> Value {
    let verdict = &judgement.verdict;
    let mut report = json!({ "passed": *verdict == Verdict::Passed, "verdict": verdict.name() });
    if *verdict != Verdict::Passed {
        report["message"] = json!(feedback::text(&explain::in_full(judgement)).to_string());
    }
    if let Verdict::Failed(fault) = verdict {
        report["dungeon"] = json!(fault.dungeon.rows().collect::<Vec<_>>());
        if let Ok(got) = fault.run.outcome {
            report["expected"] = json!(min_hp(&fault.dungeon));
            report["got"] = json!(got);
            report["mistake"] = json!(fault.diagnosis.and_then(Diagnosis::name));
        }
    }
    if let Some(file) = file {
        report["file"] = json!(file.to_string_lossy());
        report["score"] = json!(judgement.score());
        report["max"] = json!(Group::all_points());
    }
    report
}
