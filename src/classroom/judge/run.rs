//! What comes of giving a program one dungeon.

use std::io;
use std::process::ExitStatus;

use crate::dungeon::{Dungeon, Hp};

/// Someone's solution, ready to be asked.
pub trait Solver {
    fn run(&mut self, dungeon: &Dungeon) -> Run;

    /// Forgets all earlier runs. Returns whether it could have remembered any.
    fn restart(&mut self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub outcome: Outcome,
    pub printed: Printed,
}

pub type Outcome = Result<Hp, Failure>;

/// The start and the end of each stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

/// The ways that a run can end without an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The system's reason.
    CannotStart(String),
    /// There is no status if the harness caught an exception and lives on.
    Crashed(Option<ExitStatus>),
    /// What the program printed or returned instead.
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
            Self::Crashed(_) => "crash",
            Self::NotANumber(_) => "not-a-number",
            Self::EndlessOutput => "endless-output",
            Self::TimedOut => "timeout",
            Self::Interrupted => "interrupted",
        }
    }

    /// Whether the failure says nothing about the program, and so ends the judging.
    pub fn is_ours(&self) -> bool {
        matches!(self, Self::CannotStart(_) | Self::Interrupted)
    }

    /// Whether something else killed the program, as a system that is short of memory does.
    pub fn was_killed(&self) -> bool {
        const SIGKILL: i32 = 9;
        let Self::Crashed(Some(status)) = self else { return false };
        #[cfg(unix)]
        if std::os::unix::process::ExitStatusExt::signal(status) == Some(SIGKILL) {
            return true;
        }
        // A sandbox reports a signal as 128 more than its number.
        status.code() == Some(128 + SIGKILL)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::CannotStart(error.to_string())
    }
}

impl From<Outcome> for Run {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, printed: Printed::default() }
    }
}

/// Python and JavaScript may well give 7 as `7.0`.
pub fn whole_number(text: &str) -> Option<Hp> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

/// Whether the program chose to end. Shells and sandboxes report a signal as 128 or more.
pub fn is_an_exit(status: ExitStatus) -> bool {
    status.code().is_some_and(|code| (0..128).contains(&code))
}
