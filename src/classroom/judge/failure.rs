//! The ways that a run can end without an answer.

use std::time::Duration;

use crate::dungeon::Hp;
use crate::text::{Text, judge as words};

/// How one run ended.
pub type Outcome = Result<Hp, Failure>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The system's reason.
    CannotStart(String),
    Crashed {
        status: String,
        stderr: String,
    },
    NotANumber(String),
    EndlessOutput,
    TimedOut,
    Interrupted,
}

impl Failure {
    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::CannotStart(_) => "cannot-start",
            Self::Crashed { .. } => "crash",
            Self::NotANumber(_) => "not-a-number",
            Self::EndlessOutput => "endless-output",
            Self::TimedOut => "timeout",
            Self::Interrupted => "interrupted",
        }
    }

    pub fn words(&self, command: &str, timeout: Duration) -> Text {
        match self {
            Self::CannotStart(reason) => words::cannot_start(command, reason),
            Self::Crashed { status, stderr } => words::crashed(status, stderr),
            Self::NotANumber(printed) if printed.trim().is_empty() => words::PRINTED_NOTHING,
            Self::NotANumber(printed) => words::not_a_number(printed),
            Self::EndlessOutput => words::ENDLESS_OUTPUT,
            Self::TimedOut => words::timed_out(timeout),
            Self::Interrupted => words::INTERRUPTED,
        }
    }
}
