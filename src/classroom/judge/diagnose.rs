//! Naming a mistake, but only on evidence.

use std::collections::HashSet;

use super::cases::traps;
use super::run::{Failure, Outcome, Solver};
use super::source::Source;
use crate::dungeon::{Dungeon, Hp, Position, Step};
use crate::generate::Dice;
use crate::solve::{Mistake, Slip, min_hp, need};

const PROBES: usize = 28;
const LEAST_EVIDENCE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Mistake(Mistake),
    /// A memo for each room, of something that depends on the way there.
    PathMemo,
    /// Every answer is off by this much.
    Offset(Hp),
    /// Every answer is this.
    Constant(Hp),
    /// It is right until the answers grow large, and then too low.
    TooLow,
    /// It gets the same dungeon right when that is its first case.
    KeptState,
}

impl Diagnosis {
    /// Its name in JSON and in a gradebook. Only a mistake in the method has one.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Mistake(mistake) => Some(mistake.name()),
            Self::PathMemo => Some("path-memo"),
            Self::KeptState => Some("kept-state"),
            Self::Offset(_) | Self::Constant(_) | Self::TooLow => None,
        }
    }
}

/// Asks more questions, then looks for the one mistake that explains the wrong answers.
pub fn diagnose(
    failing: &Dungeon,
    outcome: &Outcome,
    solver: &mut dyn Solver,
    source: Option<&Source>,
) -> Option<Diagnosis> {
    let could_be_state = matches!(outcome, Ok(_) | Err(Failure::Crashed(_)));
    if could_be_state && solver.restart() && solver.run(failing).outcome == Ok(min_hp(failing)) {
        return Some(Diagnosis::KeptState);
    }
    let mut answers = vec![Answer { dungeon: failing.clone(), got: *outcome.as_ref().ok()? }];
    for dungeon in probes() {
        let got = solver.run(&dungeon).outcome.ok()?;
        answers.push(Answer { dungeon, got });
    }
    pattern(&answers).or_else(|| method(&answers, source))
}

/// What shows in the numbers themselves. The first answer is the one known to be wrong.
fn pattern(answers: &[Answer]) -> Option<Diagnosis> {
    let (first, others) = answers.split_first()?;
    let is_right_and_smaller = |other: &Answer| other.offset() == 0 && other.got < first.got;
    if others.iter().all(|other| other.got == first.got) {
        Some(Diagnosis::Constant(first.got))
    } else if others.iter().all(|other| other.offset() == first.offset()) {
        Some(Diagnosis::Offset(first.offset()))
    } else if first.offset() < 0 && others.iter().all(is_right_and_smaller) {
        Some(Diagnosis::TooLow)
    } else {
        None
    }
}

fn method(answers: &[Answer], source: Option<&Source>) -> Option<Diagnosis> {
    for first in [Step::Right, Step::Down] {
        if answers.iter().all(|answer| answer.got == with_path_memo(&answer.dungeon, first)) {
            return Some(Diagnosis::PathMemo);
        }
    }
    let suspects = Mistake::all().filter(|&mistake| explains(mistake, answers));
    match suspects.max_by_key(|&mistake| agreeing(mistake, answers).len())? {
        // If the princess is in the memo too, the first route tried is the only one that counts.
        Mistake::Slip(Slip::OneWay(_)) if source.is_some_and(Source::recurses_both_ways) => {
            Some(Diagnosis::PathMemo)
        }
        likeliest => Some(Diagnosis::Mistake(likeliest)),
    }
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
}

impl Answer {
    fn offset(&self) -> Hp {
        self.got.wrapping_sub(min_hp(&self.dungeon))
    }
}

fn explains(mistake: Mistake, answers: &[Answer]) -> bool {
    let agreeing = agreeing(mistake, answers);
    // Different wrong numbers: a program that always prints 1 agrees with some slips very often.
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
/// chance.
/// Every fourth has demons and potions swapped, since some slips show only among potions.
fn probes() -> Vec<Dungeon> {
    let mut dice = Dice::new(&[1174]);
    let mut probes = Vec::new();
    for (index, trap) in traps().take(PROBES).enumerate() {
        let scale = if index % 4 == 3 { -45 } else { 45 };
        let spread = |at| trap.room(at) * scale + dice.between(-5, 5);
        probes.extend(Dungeon::from_fn(trap.size(), spread));
    }
    probes
}
