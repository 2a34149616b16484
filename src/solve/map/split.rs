//! Reasoning by cases: "if the +4 went here, then…", until something goes wrong.

use super::knowledge::{Contradiction, Deduction, Knowledge, Rule};
use crate::dungeon::{Hp, Position};

/// A room that can hold only two tiles. It is supposed to hold `tile`, and really holds `other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub at: Position,
    pub tile: Hp,
    pub other: Hp,
}

#[derive(Clone, Debug)]
pub struct Split {
    /// These narrow the room down to two tiles, and prepare for what follows.
    pub before: Vec<Deduction>,
    pub supposition: Supposition,
    /// These hold only under the supposition.
    pub after: Vec<Deduction>,
    pub contradiction: Contradiction,
}

impl Split {
    /// The steps that a player has to hold in mind or to think about.
    pub fn length(&self) -> usize {
        self.before.iter().filter(|step| !step.is_routine()).count() + self.after.len()
    }

    /// The same split with no step to spare.
    fn shortened(mut self, known: &Knowledge) -> Self {
        for index in (0..self.after.len()).rev() {
            let shorter = Self { after: without(&self.after, index), ..self.clone() };
            self = shorter.replayed(known).unwrap_or(self);
        }
        for index in (0..self.before.len()).rev() {
            let shorter = Self { before: without(&self.before, index), ..self.clone() };
            self = shorter.replayed(known).unwrap_or(self);
        }
        self
    }

    /// Applies the same rules in the same rooms, and returns what they find if it is still enough.
    fn replayed(&self, known: &Knowledge) -> Option<Self> {
        let mut known = known.clone();
        let Supposition { at, tile, other } = self.supposition;
        let before = apply(&mut known, &self.before);
        if !known.candidates(at).eq([tile.min(other), tile.max(other)]) {
            return None;
        }
        known.place(at, tile);
        let after = apply(&mut known, &self.after);
        let contradiction = known.contradiction(self.contradiction.at)?;
        Some(Self { before, supposition: self.supposition, after, contradiction })
    }
}

/// The shortest split, for a map on which no tile can be placed without one.
pub fn shortest(known: &Knowledge) -> Option<Split> {
    let splits = all(known).into_iter().map(|split| split.shortened(known));
    splits.min_by_key(Split::length)
}

/// Every supposition that can be refuted, with everything that was deduced on the way.
pub fn all(known: &Knowledge) -> Vec<Split> {
    let mut known = known.clone();
    let (before, _) = deduce_everything(&mut known);
    let mut splits = Vec::new();
    for at in known.positions().rev() {
        let [low, high] = known.candidates(at).collect::<Vec<_>>()[..] else { continue };
        for (tile, other) in [(low, high), (high, low)] {
            let mut supposed = known.clone();
            supposed.place(at, tile);
            if let (after, Some(contradiction)) = deduce_everything(&mut supposed) {
                let supposition = Supposition { at, tile, other };
                splits.push(Split { before: before.clone(), supposition, after, contradiction });
            }
        }
    }
    splits
}

/// Goes on until nothing more follows, or something impossible does.
fn deduce_everything(known: &mut Knowledge) -> (Vec<Deduction>, Option<Contradiction>) {
    let mut found = Vec::new();
    loop {
        let count = found.len();
        for at in known.positions().rev() {
            if let Some(contradiction) = known.contradiction(at) {
                return (found, Some(contradiction));
            }
            for rule in Rule::ALL {
                let Some(deduction) = known.deduce(rule, at) else { continue };
                known.learn(deduction);
                found.push(deduction);
            }
        }
        if found.len() == count {
            return (found, None);
        }
    }
}

fn apply(known: &mut Knowledge, steps: &[Deduction]) -> Vec<Deduction> {
    let mut found = Vec::new();
    for step in steps {
        let Some(deduction) = known.deduce(step.rule, step.at) else { continue };
        known.learn(deduction);
        found.push(deduction);
    }
    found
}

fn without(steps: &[Deduction], index: usize) -> Vec<Deduction> {
    let others = steps.iter().enumerate().filter(|&(n, _)| n != index);
    others.map(|(_, &step)| step).collect()
}
