//! Stringing deductions together, the simplest first, until a tile has its place.

use super::TornMap;
use super::knowledge::{Deduction, Finding, Knowledge, Rule};
use crate::dungeon::Step;

/// How much a solver has to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Filling the table from the princess, and subtracting at a legible need.
    Subtraction,
    /// Also reading the recurrence forwards, where every number is known exactly.
    BothWays,
    /// Also reasoning from "at least" and "at most", in this many passes for each tile.
    Bounds(usize),
}

impl Skill {
    pub const ANY: Self = Self::Bounds(usize::MAX);

    /// The least skill that a deduction takes.
    pub fn of(deduction: Deduction) -> Self {
        let Deduction { need, onward, .. } = deduction;
        match deduction.finding {
            Finding::Need(_) if deduction.is_routine() => Self::Subtraction,
            Finding::OnlyTile(_)
                if matches!(need.exact(), Some(2..)) && onward.exact().is_some() =>
            {
                Self::Subtraction
            }
            Finding::LastTile(_) => Self::Subtraction,
            Finding::Easier { need, .. } if need.exact().is_some() => Self::BothWays,
            _ => Self::Bounds(1),
        }
    }
}

/// Whether a solver of this skill places every tile.
pub fn is_solvable(map: &TornMap, skill: Skill) -> bool {
    place_tiles(&mut Knowledge::of(map), skill)
}

/// Places as many tiles as it can, and returns whether that is all of them.
pub fn place_tiles(known: &mut Knowledge, skill: Skill) -> bool {
    while !known.is_complete() {
        if explore(known, skill).is_none() {
            return false;
        }
    }
    true
}

/// For each tile in turn, the deductions that place it.
pub fn solve(map: &TornMap) -> Option<Vec<Vec<Deduction>>> {
    let mut known = Knowledge::of(map);
    let mut proofs = Vec::new();
    while !known.is_complete() {
        let proof = next_tile(&known)?;
        for &deduction in &proof {
            known.learn(deduction);
        }
        proofs.push(proof);
    }
    Some(proofs)
}

/// The deductions that place one more tile, with none to spare. The last one places it.
fn next_tile(known: &Knowledge) -> Option<Vec<Deduction>> {
    let mut proof = explore(&mut known.clone(), Skill::ANY)?;
    let mut index = proof.len() - 1;
    while index > 0 {
        index -= 1;
        let mut shorter = proof.clone();
        shorter.remove(index);
        if let Some(enough) = replay(known, &shorter) {
            proof = enough;
            index = index.min(proof.len() - 1);
        }
    }
    Some(proof)
}

/// Learns up to the next deduction that takes thought, and returns that one.
pub fn next_insight(known: &mut Knowledge) -> Option<Deduction> {
    // The player can see the table's routine entries, so no hint should argue from less.
    for at in known.positions().rev() {
        if let Some(entry) = known.deduce(Rule::Backward, at)
            && entry.is_routine()
        {
            known.learn(entry);
        }
    }
    for deduction in next_tile(known)? {
        known.learn(deduction);
        if !deduction.is_routine() {
            return Some(deduction);
        }
    }
    None
}

/// Deduces whatever it can until a tile is placed, and returns all of that.
fn explore(known: &mut Knowledge, skill: Skill) -> Option<Vec<Deduction>> {
    let mut found = Vec::new();
    let mut passes_with_bounds = 0;
    let mut level = Skill::Subtraction;
    loop {
        let before = found.len();
        if pass(known, level, &mut found) {
            return Some(found);
        }
        if found.len() > before {
            level = Skill::Subtraction;
            continue;
        }
        level = match level {
            Skill::Subtraction => Skill::BothWays,
            Skill::BothWays => {
                passes_with_bounds += 1;
                Skill::Bounds(passes_with_bounds)
            }
            Skill::Bounds(_) => return None,
        };
        if level > skill {
            return None;
        }
    }
}

/// Tries each rule in each room, from the princess back. Returns whether it placed a tile.
fn pass(known: &mut Knowledge, level: Skill, found: &mut Vec<Deduction>) -> bool {
    let rules: &[Rule] = match level {
        Skill::Subtraction => &[Rule::Backward, Rule::Tile],
        Skill::BothWays => &[Rule::Forward(Step::Right), Rule::Forward(Step::Down)],
        Skill::Bounds(_) => &Rule::ALL,
    };
    for at in known.positions().rev() {
        for &rule in rules {
            let within_reach = |&deduction: &Deduction| Skill::of(deduction) <= level;
            let Some(deduction) = known.deduce(rule, at).filter(within_reach) else { continue };
            known.learn(deduction);
            found.push(deduction);
            if deduction.tile().is_some() {
                return true;
            }
        }
    }
    false
}

/// Applies the same rules in the same rooms, and returns what they find if that places a tile.
fn replay(known: &Knowledge, steps: &[Deduction]) -> Option<Vec<Deduction>> {
    let mut known = known.clone();
    let mut found = Vec::with_capacity(steps.len());
    for step in steps {
        let Some(deduction) = known.deduce(step.rule, step.at) else { continue };
        found.push(deduction);
        if deduction.tile().is_some() {
            return Some(found);
        }
        known.learn(deduction);
    }
    None
}
