//! A judgement in words. The terminal, the JSON and the student's page all say the same.

use super::cases::Group;
use super::run::{Failure, Printed};
use super::{Diagnosis, Fault, Judgement, Shape, Verdict};
use crate::dungeon::write::Format;
use crate::dungeon::{Dungeon, Hp};
use crate::export::feedback::{Block, is_small};
use crate::lesson::Chapter;
use crate::solve::{Mistake, Slip, min_hp};
use crate::text::{Text, harmless, judge as words};

const LINES_FROM_EACH_END: usize = 6;
const LONGEST_LINE: usize = 200;

/// One sentence, for a gradebook or a list.
pub fn summary(judgement: &Judgement) -> Text {
    match &judgement.verdict {
        Verdict::Passed => words::PASSED,
        Verdict::CompileError(_) => words::DOES_NOT_COMPILE,
        Verdict::NotJudged(reason) => words::not_judged(reason.clone()),
        Verdict::Failed(Fault { diagnosis: Some(diagnosis), .. }) => diagnosed(*diagnosis),
        Verdict::Failed(fault) => match &fault.run.outcome {
            Ok(got) => words::wrong_on(fault.dungeon.size(), min_hp(&fault.dungeon), *got),
            Err(failure) => failed(failure, &fault.dungeon, judgement),
        },
    }
}

pub fn in_full(judgement: &Judgement) -> Vec<Block> {
    let mut blocks = Vec::new();
    match &judgement.verdict {
        Verdict::Failed(fault) if judgement.verdict.mishap().is_none() => {
            match &fault.run.outcome {
                Ok(got) => wrong_answer(fault, *got, &judgement.shape, &mut blocks),
                Err(failure) => no_answer(fault, failure, judgement, &mut blocks),
            }
        }
        Verdict::CompileError(said) => {
            // The first error is the one to mend, and often causes the rest.
            let start: Vec<&str> = said.lines().take(2 * LINES_FROM_EACH_END).collect();
            blocks.extend([Block::Sentence(words::DOES_NOT_COMPILE), quote(&start.join("\n"))]);
        }
        _ => blocks.push(Block::Sentence(summary(judgement))),
    }
    if matches!(judgement.shape, Shape::Program(_)) && judgement.score() == Some(0) {
        blocks.push(Block::Sentence(words::RUN_AS_A_PROGRAM));
    }
    blocks
}

/// Each group: what it is, the points won of those on offer, and whether they were.
pub fn groups(judgement: &Judgement) -> Vec<(Text, String, bool)> {
    let row = |group: Group| {
        let what = match group {
            Group::Small => words::SMALL,
            Group::Edges => words::EDGES,
            Group::Traps => words::TRAPS,
            Group::Large => words::LARGE,
        };
        let is_won = judgement.groups_passed.contains(&group);
        let won = judgement.points_in(group);
        (what, format!("{won}/{}", group.points()), is_won)
    };
    if judgement.score().is_some() { Group::ALL.map(row).into() } else { Vec::new() }
}

fn wrong_answer(fault: &Fault, got: Hp, shape: &Shape, blocks: &mut Vec<Block>) {
    let Fault { dungeon, run, diagnosis } = fault;
    blocks.extend([Block::Sentence(words::WRONG), Block::Dungeon(dungeon.clone())]);
    blocks.push(Block::Sentence(words::answers(min_hp(dungeon), got)));
    blocks.push(Block::Sentence(diagnosis.map_or(words::UNKNOWN, diagnosed)));
    what_was_sent(dungeon, shape, blocks);
    let printed_only_the_answer = run.printed.stdout.trim() == got.to_string();
    what_it_printed(&run.printed, !printed_only_the_answer, blocks);
    if is_small(dungeon) && *diagnosis != Some(Diagnosis::KeptState) {
        blocks.extend([Block::Sentence(words::SEE_LESSON), lesson(dungeon, *diagnosis)]);
    }
}

fn no_answer(fault: &Fault, failure: &Failure, judgement: &Judgement, blocks: &mut Vec<Block>) {
    let Fault { dungeon, run, diagnosis } = fault;
    blocks.push(Block::Sentence(failed(failure, dungeon, judgement)));
    what_it_printed(&run.printed, true, blocks);
    blocks.extend([Block::Sentence(words::ON_THIS), Block::Dungeon(dungeon.clone())]);
    what_was_sent(dungeon, &judgement.shape, blocks);
    blocks.extend(diagnosis.map(diagnosed).map(Block::Sentence));
}

fn failed(failure: &Failure, dungeon: &Dungeon, judgement: &Judgement) -> Text {
    match (failure, &judgement.shape) {
        (Failure::CannotStart(reason), Shape::Command(command, _)) => {
            words::cannot_start(command, reason)
        }
        (Failure::CannotStart(reason), _) => words::cannot_work(reason),
        (Failure::Crashed(Some(status)), _) => words::crashed(status),
        (Failure::Crashed(None), _) => words::THREW,
        (Failure::NotANumber(value), Shape::Function) => words::returned(value),
        (Failure::NotANumber(printed), _) if printed.trim().is_empty() => words::PRINTED_NOTHING,
        (Failure::NotANumber(_), Shape::Program(_)) => words::NO_NUMBER_AT_THE_END,
        (Failure::NotANumber(_), _) => words::NOT_JUST_A_NUMBER,
        (Failure::EndlessOutput, _) => words::ENDLESS_OUTPUT,
        (Failure::TimedOut, _) => words::timed_out(judgement.timeout, dungeon.size()),
        (Failure::Interrupted, _) => words::INTERRUPTED,
    }
}

fn diagnosed(diagnosis: Diagnosis) -> Text {
    match diagnosis {
        Diagnosis::Mistake(Mistake::Slip(Slip::OneWay(step))) => words::one_route(step),
        Diagnosis::Mistake(mistake) => words::answers_as_if(mistake),
        Diagnosis::PathMemo => words::PATH_MEMO,
        Diagnosis::Offset(offset) => words::always_off_by(offset),
        Diagnosis::Constant(answer) => words::always(answer),
        Diagnosis::TooLow => words::TOO_LOW,
        Diagnosis::KeptState => words::KEPT_STATE,
    }
}

fn what_was_sent(dungeon: &Dungeon, shape: &Shape, blocks: &mut Vec<Block>) {
    if let Shape::Command(_, input) | Shape::Program(input) = shape
        && is_small(dungeon)
    {
        blocks.extend([Block::Sentence(words::SENT), quote(&input.write(dungeon))]);
    }
}

fn what_it_printed(printed: &Printed, with_stdout: bool, blocks: &mut Vec<Block>) {
    if !printed.stderr.trim().is_empty() {
        blocks.extend([Block::Sentence(words::STDERR), quote(&printed.stderr)]);
    }
    if with_stdout && !printed.stdout.trim().is_empty() {
        blocks.extend([Block::Sentence(words::STDOUT), quote(&printed.stdout)]);
    }
}

fn lesson(dungeon: &Dungeon, diagnosis: Option<Diagnosis>) -> Block {
    let chapter = match diagnosis {
        Some(Diagnosis::Mistake(mistake)) => Chapter::explaining(mistake, dungeon),
        Some(Diagnosis::PathMemo) => Chapter::Memo,
        _ => Chapter::Fill,
    };
    // Double quotes work in every common shell, cmd.exe included.
    let grid = Format::Json.write(dungeon);
    Block::Command(format!("dungeon lesson \"{}\" --chapter {}", grid.trim(), chapter.name()))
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
