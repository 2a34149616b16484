//! A map's reasoning as it is told to a player, one thought at a time.

use super::knowledge::{Contradiction, Deduction, Knowledge};
use super::split::{self, Supposition};
use super::{TornMap, proof};
use crate::dungeon::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thought {
    Deduced(Deduction),
    Supposing(Supposition),
    /// It holds only under the supposition.
    Following(Supposition, Deduction),
    Refuted(Supposition, Contradiction),
    Concluded(Supposition),
}

/// A thought, and what is known or supposed after it.
#[derive(Clone, Debug)]
pub struct Line {
    pub thought: Thought,
    pub known: Knowledge,
}

impl Thought {
    /// The room that it is about.
    pub fn room(self) -> Position {
        match self {
            Self::Deduced(deduction) | Self::Following(_, deduction) => deduction.at,
            Self::Supposing(supposition) | Self::Concluded(supposition) => supposition.at,
            Self::Refuted(_, contradiction) => contradiction.at,
        }
    }

    /// Whether it is a step between "suppose" and the contradiction.
    pub fn follows_a_supposition(self) -> bool {
        matches!(self, Self::Following(..))
    }

    pub fn is_only_supposed(self) -> bool {
        !matches!(self, Self::Deduced(_) | Self::Concluded(_))
    }
}

/// Every line of the reasoning that mends a map.
pub fn whole(map: &TornMap) -> Vec<Line> {
    let mut lines = next(Knowledge::of(map));
    while let Some(last) = lines.last() {
        let more = next(last.known.clone());
        if more.is_empty() {
            break;
        }
        lines.extend(more);
    }
    lines
}

/// The blank rooms, in the order in which these lines place their tiles.
pub fn order_of_the_tiles(map: &TornMap, lines: &[Line]) -> Vec<Position> {
    let placed_by = |at: &Position| {
        let is_placed = |line: &Line| line.known.value(*at).exact().is_some();
        lines.iter().position(|line| is_placed(line) && !line.thought.is_only_supposed())
    };
    let mut blanks = map.blanks.clone();
    blanks.sort_by_key(placed_by);
    blanks
}

/// The next deduction that takes thought or, if there is none, a whole case split.
pub fn next(mut known: Knowledge) -> Vec<Line> {
    let line = |thought, known: &Knowledge| Line { thought, known: known.clone() };
    if let Some(deduction) = proof::next_insight(&mut known) {
        return vec![line(Thought::Deduced(deduction), &known)];
    }
    let Some(split) = split::shortest(&known) else { return Vec::new() };
    let supposition = split.supposition;
    let mut lines = Vec::new();
    for deduction in split.before {
        known.learn(deduction);
        if !deduction.is_routine() {
            lines.push(line(Thought::Deduced(deduction), &known));
        }
    }
    let mut supposed = known.clone();
    supposed.place(supposition.at, supposition.tile);
    lines.push(line(Thought::Supposing(supposition), &supposed));
    for deduction in split.after {
        supposed.learn(deduction);
        lines.push(line(Thought::Following(supposition, deduction), &supposed));
    }
    lines.push(line(Thought::Refuted(supposition, split.contradiction), &supposed));
    known.place(supposition.at, supposition.other);
    lines.push(line(Thought::Concluded(supposition), &known));
    lines
}
