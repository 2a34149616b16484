//! Whether a failure is surely the student's. If a right program could fail so, it gets no score.

use super::diagnose::Diagnosis;
use super::functions::Function;
use super::languages::{Language, Obstacle};
use super::run::Failure;
use super::source::Source;
use super::verdict::{Fault, Judgement, Verdict};
use crate::classroom::compiled;
use crate::text::{Text, judge_doubts as words};

/// A file that did not pass, and how it was run.
pub struct FailedFile<'a> {
    pub language: &'a Language,
    pub source: &'a Source,
    /// `None` if it was run as a program.
    pub function: Option<&'a Function>,
    /// Whether the teacher or our starter settled what a program reads.
    pub is_input_known: bool,
    pub judgement: &'a Judgement,
}

impl FailedFile<'_> {
    pub fn doubt(&self) -> Option<Text> {
        let has_versions = self.function.is_some_and(|it| self.source.has_versions_of(it));
        let other_dialect = self.language.other_dialect.map(compiled);
        let is_another_dialect = other_dialect.is_some_and(|it| it.is_match(&self.source.text));
        let dialect_doubt = is_another_dialect.then_some(words::OTHER_VERSION);
        let is_garbled = self.source.code.contains(char::REPLACEMENT_CHARACTER);
        match &self.judgement.verdict {
            Verdict::Passed => None,
            Verdict::NotRun(printed) => self.obstacle_in(printed),
            _ if has_versions => Some(words::SEVERAL_VERSIONS),
            Verdict::CompileError(_) if is_garbled => Some(words::NOT_UTF_8),
            Verdict::CompileError(said) => self.obstacle_in(said).or(dialect_doubt),
            Verdict::Failed(fault) => {
                let is_unexplained =
                    fault.diagnoses.is_empty() && self.judgement.groups_passed.is_empty();
                self.obstacle_in(&fault.run.printed.stderr)
                    .or_else(|| self.doubt_about(fault))
                    .or(dialect_doubt.filter(|_| is_unexplained))
            }
        }
    }

    fn obstacle_in(&self, output: &str) -> Option<Text> {
        let mut obstacles = self.language.obstacles.iter();
        let &(_, obstacle) = obstacles.find(|(pattern, _)| compiled(pattern).is_match(output))?;
        Some(self.reason(obstacle))
    }

    fn reason(&self, obstacle: Obstacle) -> Text {
        match obstacle {
            Obstacle::MissingPart => words::MISSING_PART,
            Obstacle::OtherVersion => words::OTHER_VERSION,
            Obstacle::NameClash => words::NAME_CLASH,
            Obstacle::CannotCall => words::cannot_call(self.function.map_or("", |it| &it.name)),
        }
    }

    fn doubt_about(&self, fault: &Fault) -> Option<Text> {
        if fault.diagnoses.contains(&Diagnosis::OtherProblem) {
            return Some(words::OTHER_PROBLEM);
        } else if fault.diagnoses.contains(&Diagnosis::AnswerNotReturned) {
            return Some(words::ANSWER_NOT_RETURNED);
        } else if fault.run.outcome.as_ref().is_err_and(Failure::was_killed) {
            return Some(words::KILLED);
        }
        // A group won, or a method recognised, shows that we ran it as its author meant.
        let is_a_method =
            |it: &Diagnosis| !matches!(it, Diagnosis::Constant(_) | Diagnosis::KeptState);
        if !self.judgement.groups_passed.is_empty() || fault.diagnoses.iter().any(is_a_method) {
            return None;
        }
        let Some(function) = self.function else {
            return match self.source.reads_input() {
                true if self.is_input_known => None,
                true => Some(words::UNKNOWN_INPUT),
                false => Some(words::NOTHING_TO_CALL),
            };
        };
        let is_a_program = self.source.has_a_main() || self.source.reads_input();
        if function.parameters != self.language.parameters {
            Some(self.reason(Obstacle::CannotCall))
        } else if function.has_our_name() && (self.is_input_known || !is_a_program) {
            None
        } else if !function.has_leetcodes_name() {
            Some(words::guessed_function(&function.name))
        } else {
            is_a_program.then_some(words::NEEDS_ITS_MAIN)
        }
    }
}
