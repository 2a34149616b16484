//! A judgement in words. The terminal, the JSON and the student's page all say the same.

use std::time::Duration;

use super::cases::Group;
use super::diagnose::{FEW_ROUTES, MANY_ROUTES, ProgramMistake};
use super::problem::{JudgedProblem, SwordMistake};
use super::run::Failure;
use super::scoring::Scoring;
use super::verdict::{Fault, Judgement, RunAs, Verdict};
use crate::dungeon::write::Format;
use crate::export::feedback::{Block, is_small};
use crate::lesson::Chapter;
use crate::solve::{Mistake, Slip};
use crate::text::{Text, harmless, judge as words};

const LINES_FROM_EACH_END: usize = 6;
const LONGEST_LINE: usize = 200;

/// What an explanation depends on, besides the judgement.
pub struct Explainer<'a> {
    pub problem: JudgedProblem,
    pub timeout: Duration,
    pub scoring: &'a Scoring,
}

impl Explainer<'_> {
    /// A sentence or two, for a gradebook or a list.
    pub fn summary(&self, judgement: &Judgement) -> Text {
        match (&judgement.doubt, &judgement.verdict) {
            (Some(doubt), _) => words::not_judged(doubt.clone()),
            (None, Verdict::Passed) => words::PASSED,
            (None, Verdict::CompileError(_) | Verdict::NotRun(_)) => words::DOES_NOT_COMPILE,
            (None, Verdict::Failed(fault)) if !fault.diagnoses.is_empty() => diagnosed(fault),
            (None, Verdict::Failed(fault)) => self.what_happened(fault, &judgement.run_as),
        }
    }

    pub fn in_full(&self, judgement: &Judgement) -> Vec<Block> {
        let mut blocks = Vec::new();
        if !judgement.has_a_score() {
            blocks.push(Block::Sentence(self.summary(judgement)));
        }
        blocks.extend(self.evidence(judgement));
        if let Some(points) = self.scoring.for_its_mistake(judgement) {
            blocks.push(Block::Sentence(words::points_for_the_mistake(points, self.scoring.max())));
        }
        blocks
    }

    /// What the program did, without anything that is meant only for the teacher.
    pub fn evidence(&self, judgement: &Judgement) -> Vec<Block> {
        match &judgement.verdict {
            Verdict::Passed => vec![Block::Sentence(words::PASSED)],
            Verdict::NotRun(said) if said.trim().is_empty() => Vec::new(),
            Verdict::NotRun(said) => vec![quote(said)],
            Verdict::CompileError(said) => {
                // The first error is the one to mend, and often causes the rest.
                let start: Vec<&str> = said.lines().take(2 * LINES_FROM_EACH_END).collect();
                vec![Block::Sentence(words::DOES_NOT_COMPILE), quote(&start.join("\n"))]
            }
            Verdict::Failed(_) if judgement.our_failure().is_some() => Vec::new(),
            Verdict::Failed(fault) => self.failure_in_full(fault, &judgement.run_as),
        }
    }

    /// Each group: what it is, the points won of those on offer, and whether the group was passed.
    pub fn groups(&self, judgement: &Judgement) -> Vec<(Text, String, bool)> {
        let row = |group: Group| {
            let what = match (group, self.problem) {
                (Group::Small, _) => words::SMALL,
                (Group::Edges, _) => words::EDGES,
                (Group::Traps, JudgedProblem::Classic) => words::TRAPS,
                (Group::Traps, JudgedProblem::Sword) => words::SWORD_TRAPS,
                (Group::Large, _) => words::LARGE,
            };
            let points =
                format!("{}/{}", self.scoring.won_in(group, judgement), self.scoring.worth(group));
            (what, points, judgement.groups_passed.contains(&group))
        };
        let is_scored_by_groups =
            judgement.has_a_score() && self.scoring.for_its_mistake(judgement).is_none();
        if is_scored_by_groups { Group::ALL.map(row).into() } else { Vec::new() }
    }

    fn failure_in_full(&self, fault: &Fault, run_as: &RunAs) -> Vec<Block> {
        let Fault { dungeon, run, diagnoses, .. } = fault;
        let mut blocks = vec![Block::Sentence(self.what_happened(fault, run_as))];
        blocks.extend(captioned(words::STDERR, &run.printed.stderr));
        let is_only_the_answer =
            run.outcome.as_ref().is_ok_and(|got| run.printed.stdout.trim() == got.to_string());
        if !is_only_the_answer {
            blocks.extend(captioned(words::STDOUT, &run.printed.stdout));
        }
        blocks.extend([Block::Sentence(words::ON_THIS), Block::Dungeon(dungeon.clone())]);
        if is_small(dungeon)
            && let RunAs::Command(_, input) | RunAs::Program(input) = run_as
        {
            blocks.extend(captioned(words::SENT, &input.write(dungeon)));
        }
        if run.outcome.is_ok() || !diagnoses.is_empty() {
            blocks.push(Block::Sentence(diagnosed(fault)));
        }
        if run.outcome.is_ok()
            && is_small(dungeon)
            && !diagnoses.contains(&ProgramMistake::KeptState)
        {
            blocks.extend([Block::Sentence(words::SEE_LESSON), self.lesson(fault)]);
        }
        blocks
    }

    fn what_happened(&self, fault: &Fault, run_as: &RunAs) -> Text {
        let size = fault.dungeon.size();
        match (&fault.run.outcome, run_as) {
            (Ok(got), _) => words::wrong_on(size, fault.expected, *got),
            (Err(Failure::CannotStart(reason)), RunAs::Command(command, _)) => {
                words::cannot_start(command, reason)
            }
            (Err(Failure::CannotStart(reason)), _) => words::not_judged(words::cannot_work(reason)),
            (Err(Failure::Crashed(Some(status))), _) => words::crashed(status),
            (Err(Failure::Crashed(None)), _) => words::THREW,
            (Err(Failure::NotANumber(value)), RunAs::Function) => words::returned(value),
            (Err(Failure::NotANumber(_)), _) => words::NOT_A_NUMBER,
            (Err(Failure::EndlessOutput), _) => words::ENDLESS_OUTPUT,
            (Err(Failure::TimedOut), _) => words::timed_out(self.timeout, size),
            (Err(Failure::Interrupted), _) => words::INTERRUPTED,
        }
    }

    fn lesson(&self, fault: &Fault) -> Block {
        let chapter = match (self.problem, fault.diagnoses.first()) {
            (JudgedProblem::Sword, _) => Chapter::Sword,
            (_, Some(&ProgramMistake::Mistake(made))) => Chapter::explaining(made, &fault.dungeon),
            (_, Some(ProgramMistake::FromTheStart)) => Chapter::Contrast,
            (_, Some(ProgramMistake::PathMemo)) => Chapter::Memo,
            _ => Chapter::Fill,
        };
        // Double quotes work in every common shell, cmd.exe included.
        let grid = Format::Json.write(&fault.dungeon);
        Block::Command(format!("dungeon lesson \"{}\" --chapter {}", grid.trim(), chapter.name()))
    }
}

fn diagnosed(fault: &Fault) -> Text {
    let sentence = |diagnosis: &ProgramMistake| match *diagnosis {
        ProgramMistake::Mistake(Mistake::Slip(Slip::OneWay(step))) => words::one_route(step),
        ProgramMistake::Mistake(mistake) => words::answers_as_if(mistake),
        ProgramMistake::Sword(SwordMistake::NoSword) => words::NO_SWORD,
        ProgramMistake::Sword(SwordMistake::StrongestDemon) => words::STRONGEST_DEMON,
        ProgramMistake::Sword(SwordMistake::RouteFirst) => words::ROUTE_FIRST,
        ProgramMistake::FromTheStart => words::FROM_THE_START,
        ProgramMistake::PathMemo => words::PATH_MEMO,
        ProgramMistake::Offset(offset) => words::always_off_by(offset),
        ProgramMistake::Constant(answer) => words::always(answer),
        ProgramMistake::SmallInfinity => words::TOO_LOW,
        ProgramMistake::KeptState => words::KEPT_STATE,
        ProgramMistake::Exponential => words::exponential(FEW_ROUTES, MANY_ROUTES),
    };
    if fault.diagnoses.is_empty() {
        words::UNKNOWN
    } else {
        Text::prose(fault.diagnoses.iter().map(sentence))
    }
}

/// A stream on which nothing was printed gets no caption either.
fn captioned(caption: Text, output: &str) -> Vec<Block> {
    if output.trim().is_empty() {
        Vec::new()
    } else {
        vec![Block::Sentence(caption), quote(output)]
    }
}

/// The first and last lines of a program's output.
fn quote(output: &str) -> Block {
    let mut lines: Vec<&str> = output.trim_matches(['\r', '\n']).lines().collect();
    if lines.len() > 2 * LINES_FROM_EACH_END {
        lines.splice(LINES_FROM_EACH_END..lines.len() - LINES_FROM_EACH_END, ["…"]);
    }
    let tidy = |line: &str| {
        harmless(line.replace('\t', "  ").chars().take(LONGEST_LINE).collect::<String>())
    };
    Block::Quote(lines.into_iter().map(tidy).collect())
}
