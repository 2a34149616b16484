//! What the judge found.

use super::cases::Group;
use super::diagnose::ProgramMistake;
use super::problem::JudgedProblem;
use super::program::Input;
use super::run::{Failure, Run};
use crate::dungeon::{Dungeon, Hp};
use crate::text::Text;

pub struct Judgement {
    pub verdict: Verdict,
    pub groups_passed: Vec<Group>,
    pub run_as: RunAs,
    /// Why the verdict may not be the student's fault. With a doubt, there is no score.
    pub doubt: Option<Text>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(Fault),
    /// What the compiler said.
    CompileError(String),
    /// No case was tried. This is what the program printed instead, if anything.
    NotRun(String),
}

/// The simplest dungeon that was found to go wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub dungeon: Dungeon,
    pub expected: Hp,
    pub run: Run,
    /// What explains this failure comes first.
    pub diagnoses: Vec<ProgramMistake>,
}

pub enum RunAs {
    /// A command that the user gave.
    Command(String, Input),
    Program(Input),
    Function,
}

impl Fault {
    pub fn new(problem: JudgedProblem, dungeon: Dungeon, run: Run) -> Self {
        Self { expected: problem.answer(&dungeon), dungeon, run, diagnoses: Vec::new() }
    }
}

impl Judgement {
    pub fn new(verdict: Verdict, groups_passed: Vec<Group>, run_as: RunAs) -> Self {
        Self { verdict, groups_passed, run_as, doubt: None }
    }

    pub fn not_judged(reason: Text) -> Self {
        Self::not_run(reason, String::new())
    }

    pub fn not_run(reason: Text, printed: String) -> Self {
        let untried = Self::new(Verdict::NotRun(printed), Vec::new(), RunAs::Program(Input::Text));
        Self { doubt: Some(reason), ..untried }
    }

    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        if self.doubt.is_some() {
            return "not-judged";
        }
        match &self.verdict {
            Verdict::NotRun(_) => "not-judged",
            Verdict::Passed => "passed",
            Verdict::CompileError(_) => "compile-error",
            Verdict::Failed(fault) => match &fault.run.outcome {
                Ok(_) => "wrong-answer",
                Err(failure) => failure.name(),
            },
        }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Verdict::Failed(fault) = &self.verdict { Some(fault) } else { None }
    }

    /// There are no diagnoses while there is a doubt.
    pub fn diagnoses(&self) -> &[ProgramMistake] {
        match self.fault() {
            Some(fault) if self.doubt.is_none() => &fault.diagnoses,
            _ => &[],
        }
    }

    /// Our own failure, if that is what ended the judging.
    pub fn our_failure(&self) -> Option<&Failure> {
        self.fault()?.run.outcome.as_ref().err().filter(|failure| failure.is_ours())
    }

    pub fn has_a_score(&self) -> bool {
        self.doubt.is_none() && self.our_failure().is_none()
    }
}
