//! Testing a learner's own program, and explaining what is wrong with it.
//!
//! The `Runner` builds a `Source` as its language describes, and makes a `Solver` of it. [`judge`]
//! tries that on the `cases`, and `diagnose` names the mistake where the answers show one.

pub mod best;
pub mod cases;
pub mod confinement;
mod diagnose;
pub mod duplicates;
pub mod explain;
pub mod folder;
mod functions;
mod harness;
pub mod languages;
pub mod probe;
pub mod problem;
pub mod process;
pub mod program;
mod retry;
mod run;
pub mod runner;
mod scoring;
mod shrink;
mod source;
mod stopwatch;
mod syntax;
#[cfg(test)]
mod tests;
mod tool;
mod verdict;
mod work_folder;

use std::ops::ControlFlow;

use self::cases::{Case, Group};
pub use self::diagnose::ProgramMistake;
use self::problem::JudgedProblem;
use self::run::{Failure, Solver};
pub use self::scoring::Scoring;
use self::source::Source;
pub use self::verdict::{Fault, Judgement, RunAs, Verdict};

/// Tries each group until a case of it fails, and looks into the first failure of all.
/// `source` is the solution's text, if that is known. `tried` hears whether each answer was right.
pub fn judge(
    problem: JudgedProblem,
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
        let is_right = run.outcome == Ok(problem.answer(&case.dungeon));
        if run.outcome.as_ref().is_err_and(Failure::is_ours) {
            return (Verdict::Failed(Fault::new(problem, case.dungeon.clone(), run)), Vec::new());
        }
        if !is_right {
            groups.retain(|&group| group != case.group);
            first_failure.get_or_insert((case.dungeon.clone(), run));
        }
        if tried(is_right).is_break() {
            break;
        }
    }
    let Some((dungeon, run)) = first_failure else { return (Verdict::Passed, groups) };
    let (dungeon, run) = shrink::shrink(problem, dungeon, run, solver);
    let mut fault = Fault::new(problem, dungeon, run);
    let diagnosis = diagnose::diagnose(problem, &fault.dungeon, &fault.run.outcome, solver, source);
    if let Some(mistake) = diagnosis {
        fault.diagnoses.push(mistake);
    }
    // A slip fails before the large cases, and would hide a method that is far too slow for them.
    let may_be_slow = diagnosis.is_some() || fault.run.outcome == Err(Failure::TimedOut);
    if may_be_slow && diagnose::is_exponential(solver) {
        fault.diagnoses.push(ProgramMistake::Exponential);
    }
    (Verdict::Failed(fault), groups)
}

/// How a solution that has passed the cases fails on dungeons that it cannot have seen, if it does.
fn fault_when_fresh(problem: JudgedProblem, seed: u64, solver: &mut dyn Solver) -> Option<Fault> {
    for dungeon in cases::fresh(problem, seed) {
        let run = solver.run(&dungeon);
        if run.outcome != Ok(problem.answer(&dungeon)) {
            let (dungeon, run) = shrink::shrink(problem, dungeon, run, solver);
            return Some(Fault::new(problem, dungeon, run));
        }
    }
    None
}
