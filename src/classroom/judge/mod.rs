//! Testing a learner's own program, and explaining what is wrong with it.
//!
//! A `Source` is built in a `Workshop` into a `Solver`, which [`judge`] tries on the `cases`.

pub mod cases;
mod diagnose;
pub mod explain;
pub mod folder;
mod harness;
pub mod language;
pub mod process;
pub mod program;
mod recipe;
pub mod run;
mod shrink;
pub mod source;
#[cfg(test)]
mod tests;
pub mod workshop;

use std::ops::ControlFlow;
use std::time::Duration;

use self::cases::{Case, Group};
pub use self::diagnose::Diagnosis;
use self::program::Input;
use self::run::{Failure, Run, Solver};
use self::source::Source;
use crate::dungeon::Dungeon;
use crate::solve::{Mistake, min_hp};
use crate::text::Text;

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(Fault),
    /// What the compiler said.
    CompileError(String),
    /// The reason, which is not the solution's fault.
    NotJudged(Text),
}

/// The simplest dungeon that was found to go wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub dungeon: Dungeon,
    pub run: Run,
    pub diagnosis: Option<Diagnosis>,
}

/// What was run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A command that the user gave.
    Command(String, Input),
    /// A file with no function that we could call.
    Program(Input),
    Function,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub groups_passed: Vec<Group>,
    pub shape: Shape,
    pub timeout: Duration,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed(fault) => {
                fault.run.outcome.as_ref().err().map_or("wrong-answer", Failure::name)
            }
            Self::CompileError(_) => "compile-error",
            Self::NotJudged(_) => "not-judged",
        }
    }

    pub fn diagnosis(&self) -> Option<Diagnosis> {
        if let Self::Failed(fault) = self { fault.diagnosis } else { None }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        if let Some(Diagnosis::Mistake(mistake)) = self.diagnosis() { Some(mistake) } else { None }
    }

    /// Our own failure, if that is what ended the judging.
    pub fn mishap(&self) -> Option<&Failure> {
        let Self::Failed(fault) = self else { return None };
        fault.run.outcome.as_ref().err().filter(|failure| failure.is_ours())
    }
}

impl Judgement {
    pub fn points_in(&self, group: Group) -> u32 {
        if self.groups_passed.contains(&group) { group.points() } else { 0 }
    }

    /// `None` is not 0: nothing is known about the solution.
    pub fn score(&self) -> Option<u32> {
        if matches!(self.verdict, Verdict::NotJudged(_)) || self.verdict.mishap().is_some() {
            return None;
        }
        Some(self.groups_passed.iter().map(|group| group.points()).sum())
    }
}

/// Tries each group until a case of it fails, and looks into the first failure of all.
/// `source` is the solution's text, if that is known. `tried` hears whether each answer was right.
pub fn judge(
    cases: &[Case],
    solver: &mut dyn Solver,
    source: Option<&Source>,
    mut tried: impl FnMut(bool) -> ControlFlow<()>,
) -> (Verdict, Vec<Group>) {
    let mut groups = Group::ALL.to_vec();
    let mut first_failure = None;
    for case in cases {
        if !groups.contains(&case.group) {
            continue;
        }
        let run = solver.run(&case.dungeon);
        let is_right = run.outcome == Ok(min_hp(&case.dungeon));
        if run.outcome.as_ref().is_err_and(Failure::is_ours) {
            let fault = Fault { dungeon: case.dungeon.clone(), run, diagnosis: None };
            return (Verdict::Failed(fault), Vec::new());
        } else if !is_right {
            groups.retain(|&group| group != case.group);
            first_failure.get_or_insert((case.dungeon.clone(), run));
        }
        if tried(is_right).is_break() {
            break;
        }
    }
    let Some((dungeon, run)) = first_failure else { return (Verdict::Passed, groups) };
    let (dungeon, run) = shrink::shrink(dungeon, run, solver);
    let diagnosis = diagnose::diagnose(&dungeon, &run.outcome, solver, source);
    (Verdict::Failed(Fault { dungeon, run, diagnosis }), groups)
}
