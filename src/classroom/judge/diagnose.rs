//! Naming a mistake, but only on evidence.

use std::collections::HashSet;

use strum::VariantArray;

use super::cases::traps;
use super::problem::{JudgedProblem, SwordMistake};
use super::run::{Failure, Outcome, Solver};
use super::source::Source;
use crate::dungeon::{Dungeon, Hp, Position, Size, Step};
use crate::generate::Dice;
use crate::homework::from_the_start::with_our_recurrence;
use crate::solve::{Mistake, Shortcut, Slip, min_hp, need};

const PROBES: usize = 28;
const LEAST_EVIDENCE: usize = 4;
/// Both sizes have 400 rooms. The first has 200 routes, and the second over 35 billion.
pub const FEW_ROUTES: Size = Size::new(2, 200);
pub const MANY_ROUTES: Size = Size::new(20, 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramMistake {
    Mistake(Mistake),
    Sword(SwordMistake),
    /// The right formula, but run from the top left.
    FromTheStart,
    /// A memo for each room, of something that depends on the way there.
    PathMemo,
    /// Every answer is off by this much.
    Offset(Hp),
    /// Every answer is this.
    Constant(Hp),
    /// The program is right until the answers grow large, and then too low.
    SmallInfinity,
    /// The program gets the failing dungeon right when that is its first case.
    KeptState,
    /// The program's time grows with the number of routes.
    Exponential,
}

impl ProgramMistake {
    /// Its name in a gradebook and in a file of points.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Mistake(mistake) => Some(mistake.name()),
            Self::Sword(mistake) => Some(mistake.name()),
            Self::FromTheStart => Some(Shortcut::Forward.name()),
            Self::PathMemo => Some("path-memo"),
            Self::KeptState => Some("kept-state"),
            Self::Exponential => Some("exponential"),
            Self::SmallInfinity => Some("small-infinity"),
            Self::Offset(-1 | 1) => Some("off-by-one"),
            Self::Offset(_) | Self::Constant(_) => None,
        }
    }

    pub fn all_names() -> Vec<&'static str> {
        let mut all: Vec<Self> = Mistake::all().map(Self::Mistake).collect();
        all.extend([Self::Offset(1), Self::SmallInfinity, Self::KeptState, Self::PathMemo]);
        all.push(Self::Exponential);
        all.extend(SwordMistake::VARIANTS.iter().copied().map(Self::Sword));
        let mut names: Vec<&str> = all.into_iter().filter_map(Self::name).collect();
        names.dedup();
        names
    }
}

/// Asks more questions, then looks for the one mistake that explains the wrong answers.
pub fn diagnose(
    problem: JudgedProblem,
    failing: &Dungeon,
    outcome: &Outcome,
    solver: &mut dyn Solver,
    source: Option<&Source>,
) -> Option<ProgramMistake> {
    let expected = problem.answer(failing);
    let could_be_state = matches!(outcome, Ok(_) | Err(Failure::Crashed(_)));
    let mut is_right_alone = |dungeon: &Dungeon| {
        solver.restart() && solver.run(dungeon).outcome == Ok(problem.answer(dungeon))
    };
    // `KeptState` earns points, so a wrong method must not hide behind that diagnosis.
    if could_be_state
        && is_right_alone(failing)
        && probes(problem).iter().take(3).all(is_right_alone)
    {
        return Some(ProgramMistake::KeptState);
    }
    let got = *outcome.as_ref().ok()?;
    let mut answers = vec![Answer { dungeon: failing.clone(), got, expected }];
    for dungeon in probes(problem) {
        let got = solver.run(&dungeon).outcome.ok()?;
        answers.push(Answer { expected: problem.answer(&dungeon), dungeon, got });
    }
    if let Some(mistake) = pattern(&answers) {
        return Some(mistake);
    }
    match problem {
        JudgedProblem::Classic => method(&answers, source),
        JudgedProblem::Sword => sword_method(&answers),
    }
}

/// Whether the solver finishes a dungeon with few routes, but not one as large with many routes.
pub fn is_exponential(solver: &mut dyn Solver) -> bool {
    let mut dice = Dice::new(&[1175]);
    let mut outcome_on = |size| {
        let dungeon = Dungeon::from_fn(size, |_| dice.between(-9, 2)).ok()?;
        Some(solver.run(&dungeon).outcome)
    };
    matches!(outcome_on(FEW_ROUTES), Some(Ok(_)))
        && outcome_on(MANY_ROUTES) == Some(Err(Failure::TimedOut))
}

/// What shows in the numbers themselves. The first answer is the one known to be wrong.
fn pattern(answers: &[Answer]) -> Option<ProgramMistake> {
    let (first, others) = answers.split_first()?;
    let is_right_and_smaller = |other: &Answer| other.offset() == 0 && other.got < first.got;
    if others.iter().all(|other| other.got == first.got) {
        Some(ProgramMistake::Constant(first.got))
    } else if others.iter().all(|other| other.offset() == first.offset()) {
        Some(ProgramMistake::Offset(first.offset()))
    } else if first.offset() < 0 && others.iter().all(is_right_and_smaller) {
        Some(ProgramMistake::SmallInfinity)
    } else {
        None
    }
}

fn method(answers: &[Answer], source: Option<&Source>) -> Option<ProgramMistake> {
    let last_entry = |dungeon: &Dungeon| with_our_recurrence(dungeon).pop().unwrap_or_default();
    if always(answers, last_entry) {
        return Some(ProgramMistake::FromTheStart);
    }
    let fits_a_path_memo = |first| always(answers, |dungeon| with_path_memo(dungeon, first));
    if Step::BOTH.into_iter().any(fits_a_path_memo) {
        return Some(ProgramMistake::PathMemo);
    }
    let suspects = Mistake::all().filter(|&mistake| explains(mistake, answers));
    match suspects.max_by_key(|&mistake| agreeing(mistake, answers).len())? {
        // If the princess is in the memo too, the first route tried is the only one that counts.
        Mistake::Slip(Slip::OneWay(_)) if source.is_some_and(Source::recurses_both_ways) => {
            Some(ProgramMistake::PathMemo)
        }
        likeliest => Some(ProgramMistake::Mistake(likeliest)),
    }
}

/// The first answer is left out, since its dungeon was shrunk until it is full of ties.
fn sword_method(answers: &[Answer]) -> Option<ProgramMistake> {
    let fits = |mistake: &SwordMistake| always(&answers[1..], |dungeon| mistake.answer(dungeon));
    SwordMistake::VARIANTS.iter().copied().find(fits).map(ProgramMistake::Sword)
}

fn always(answers: &[Answer], method: impl Fn(&Dungeon) -> Hp) -> bool {
    answers.iter().all(|answer| answer.got == method(&answer.dungeon))
}

/// The answer of a search that tries `first` first, and remembers every room but the princess's.
/// Only the first route to each of her two neighbours is ever costed.
fn with_path_memo(dungeon: &Dungeon, first: Step) -> Hp {
    let princess = dungeon.princess();
    let cost_by_way_of = |neighbour: Position| {
        let mut needed = need(1, 1, dungeon.room(princess));
        let mut at = Some(neighbour);
        while let Some(here) = at {
            needed = need(needed, needed, dungeon.room(here));
            at = here.before(first.other()).or(here.before(first));
        }
        needed
    };
    let neighbours = Step::BOTH.into_iter().flat_map(|step| princess.before(step));
    neighbours.map(cost_by_way_of).min().unwrap_or_else(|| min_hp(dungeon))
}

/// What the program printed for a dungeon.
struct Answer {
    dungeon: Dungeon,
    got: Hp,
    expected: Hp,
}

impl Answer {
    fn offset(&self) -> Hp {
        self.got.wrapping_sub(self.expected)
    }
}

fn explains(mistake: Mistake, answers: &[Answer]) -> bool {
    let agreeing = agreeing(mistake, answers);
    // Only different wrong numbers count, since always printing 1 often agrees with some slips.
    let wrong = agreeing.iter().filter(|answer| answer.offset() != 0);
    let evidence: HashSet<Hp> = wrong.map(|answer| answer.got).collect();
    let allowed_to_differ = match mistake {
        // People break ties in their own ways.
        Mistake::Shortcut(_) => answers.len() / 5,
        Mistake::Slip(_) => 0,
    };
    evidence.len() >= LEAST_EVIDENCE && agreeing.len() + allowed_to_differ >= answers.len()
}

/// The answers that someone making this mistake would give too.
fn agreeing(mistake: Mistake, answers: &[Answer]) -> Vec<&Answer> {
    // Many programs clamp just the final answer, which hides nothing else.
    let may_clamp = matches!(mistake, Mistake::Slip(Slip::NoClamp | Slip::ClampToZero));
    let agrees = |answer: &&Answer| {
        let predicted = mistake.answer(&answer.dungeon);
        answer.got == predicted || (may_clamp && answer.got == predicted.max(1))
    };
    answers.iter().filter(agrees).collect()
}

/// Traps with their rooms spread apart, so that ties are rare and two mistakes seldom agree by
/// chance. Every fourth has demons and potions swapped, since some slips show only among potions.
fn probes(problem: JudgedProblem) -> Vec<Dungeon> {
    let mut dice = Dice::new(&[1174]);
    let mut probes = Vec::new();
    for (index, trap) in traps(problem, 0).take(PROBES).enumerate() {
        let scale = if index % 4 == 3 { -45 } else { 45 };
        let spread = |at| trap.room(at) * scale + dice.between(-5, 5);
        probes.extend(Dungeon::from_fn(trap.size(), spread));
    }
    probes
}
