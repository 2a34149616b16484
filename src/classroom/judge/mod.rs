//! Testing a learner's own program, and explaining what is wrong with it.

mod cases;
mod diagnose;
mod failure;
pub mod program;
mod shrink;
#[cfg(test)]
mod tests;

pub use cases::cases;
pub use diagnose::Diagnosis;
pub use failure::Failure;

use self::failure::Outcome;
use crate::dungeon::{Dungeon, Hp};
use crate::solve::min_hp;

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Wrong { dungeon: Dungeon, expected: Hp, got: Hp, diagnosis: Option<Diagnosis> },
    Failed { dungeon: Dungeon, failure: Failure },
}

/// Runs the program on each case until one fails. `passed` is called after each that does not.
pub fn judge(
    cases: &[Dungeon],
    mut run: impl FnMut(&Dungeon) -> Outcome,
    mut passed: impl FnMut(),
) -> Verdict {
    for case in cases {
        let outcome = run(case);
        if outcome == Ok(min_hp(case)) {
            passed();
            continue;
        }
        let (dungeon, outcome) = shrink::shrink(case.clone(), outcome, &mut run);
        return match outcome {
            Err(failure) => Verdict::Failed { dungeon, failure },
            Ok(got) => {
                let diagnosis = diagnose::diagnose(&dungeon, got, &mut run);
                Verdict::Wrong { expected: min_hp(&dungeon), dungeon, got, diagnosis }
            }
        };
    }
    Verdict::Passed
}
