//! A verdict for other programs to read.

use std::path::Path;

use serde_json::{Value, json};

use crate::classroom::judge::explain::Explainer;
use crate::classroom::judge::{Judgement, ProgramMistake};
use crate::export::feedback;
use crate::homework::rubric::Points;

/// Only a file has a score.
pub fn report(
    judgement: &Judgement,
    file: Option<&Path>,
    score: Option<Points>,
    explainer: &Explainer,
) -> Value {
    let mut report = json!({ "passed": judgement.has_passed(), "verdict": judgement.name() });
    if !judgement.has_passed() {
        report["message"] = json!(feedback::text(&explainer.in_full(judgement)).to_string());
    }
    if judgement.doubt.is_none()
        && let Some(fault) = judgement.fault()
    {
        report["dungeon"] = json!(fault.dungeon.rows().collect::<Vec<_>>());
        if let Ok(got) = fault.run.outcome {
            report["expected"] = json!(fault.expected);
            report["got"] = json!(got);
            report["mistake"] = json!(fault.diagnoses.first().and_then(wrong_method));
        }
    }
    if let Some(file) = file {
        report["file"] = json!(file.to_string_lossy());
        report["score"] = json!(score.map(number));
        report["max"] = number(explainer.scoring.max());
    }
    report
}

/// `mistake` names only a wrong method. A wrong constant is told in `message`.
fn wrong_method(diagnosis: &ProgramMistake) -> Option<&'static str> {
    match diagnosis {
        ProgramMistake::Offset(_) | ProgramMistake::SmallInfinity => None,
        _ => diagnosis.name(),
    }
}

/// Whole points are written as integers.
fn number(points: Points) -> Value {
    points.to_string().parse().unwrap_or_default()
}
