//! Naming a mistake, but only on evidence.

use std::collections::HashSet;

use super::cases::traps;
use super::failure::Outcome;
use crate::dungeon::{Dungeon, Hp};
use crate::generate::Dice;
use crate::solve::{Mistake, Slip, min_hp};
use crate::text::{Text, judge as words};

const PROBES: usize = 28;
const LEAST_EVIDENCE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Mistake(Mistake),
    /// Every answer is off by this much.
    Offset(Hp),
}

impl Diagnosis {
    pub fn words(self) -> Text {
        match self {
            Self::Mistake(mistake) => words::answers_as_if(mistake),
            Self::Offset(offset) => words::always_off_by(offset),
        }
    }
}

/// Asks more questions, then looks for the one mistake that explains the wrong answers.
pub fn diagnose(
    failing: &Dungeon,
    got: Hp,
    run: &mut impl FnMut(&Dungeon) -> Outcome,
) -> Option<Diagnosis> {
    let mut answers = vec![Answer { dungeon: failing.clone(), got }];
    for dungeon in probes() {
        let got = run(&dungeon).ok()?;
        answers.push(Answer { dungeon, got });
    }
    let offset = answers[0].offset();
    if answers.iter().all(|answer| answer.offset() == offset) {
        return Some(Diagnosis::Offset(offset));
    }
    let suspects = Mistake::all().filter(|&mistake| explains(mistake, &answers));
    let likeliest = suspects.max_by_key(|&mistake| agreeing(mistake, &answers).len())?;
    Some(Diagnosis::Mistake(likeliest))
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
    // A few answers may differ, since people break ties in their own ways.
    evidence.len() >= LEAST_EVIDENCE && agreeing.len() * 5 >= answers.len() * 4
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
