//! Naming a mistake, but only on evidence.

use std::collections::HashSet;

use super::Failure;
use super::cases::traps;
use crate::dungeon::{Dungeon, Hp};
use crate::generate::Dice;
use crate::solve::{Mistake, Slip, min_hp};

const PROBES: usize = 28;
const LEAST_EVIDENCE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Mistake(Mistake),
    /// Every answer is off by this much.
    Offset(Hp),
}

/// Asks more questions, then looks for the one mistake that explains the wrong answers.
pub fn diagnose(
    failing: &Dungeon,
    got: Hp,
    run: &mut impl FnMut(&Dungeon) -> Result<Hp, Failure>,
) -> Option<Diagnosis> {
    let mut answers = vec![(failing.clone(), got)];
    for probe in probes() {
        let got = run(&probe).ok()?;
        answers.push((probe, got));
    }
    let offset = |(dungeon, got): &(Dungeon, Hp)| got.wrapping_sub(min_hp(dungeon));
    if answers.iter().all(|answer| offset(answer) == offset(&answers[0])) {
        return Some(Diagnosis::Offset(offset(&answers[0])));
    }
    let explains = |mistake: Mistake| {
        // Many programs clamp just the final answer, which hides nothing else.
        let forgives = matches!(mistake, Mistake::Slip(Slip::NoClamp | Slip::ClampToZero));
        let agrees = |(dungeon, got): &&(Dungeon, Hp)| {
            let predicted = mistake.answer(dungeon);
            *got == predicted || (forgives && *got == predicted.max(1))
        };
        let agreeing: Vec<_> = answers.iter().filter(agrees).collect();
        // Different wrong numbers: a program that always prints 1 agrees with some slips very often.
        let evidence = agreeing
            .iter()
            .filter(|answer| offset(answer) != 0)
            .map(|answer| answer.1)
            .collect::<HashSet<_>>()
            .len();
        // A few answers may differ, since people break ties in their own ways.
        (evidence >= LEAST_EVIDENCE && agreeing.len() * 5 >= answers.len() * 4)
            .then_some((agreeing.len(), mistake))
    };
    Mistake::all()
        .filter_map(explains)
        .max_by_key(|found| found.0)
        .map(|found| Diagnosis::Mistake(found.1))
}

/// Traps with their rooms spread apart, so that ties are rare and two mistakes seldom agree by chance.
/// Every fourth has demons and potions swapped, since some slips show only among potions.
fn probes() -> impl Iterator<Item = Dungeon> {
    let mut dice = Dice::new(&[1174]);
    let spread = move |(trap, scale): (Dungeon, Hp)| {
        Dungeon::from_fn(trap.size(), |at| trap.room(at) * scale + dice.between(-5, 5)).ok()
    };
    traps().zip([45, 45, 45, -45].into_iter().cycle()).filter_map(spread).take(PROBES)
}
