//! The learner fills the table.

use super::say::Say;
use super::{Exhibit, Script};
use crate::dungeon::{Hp, Position, Step};
use crate::solve::{Diagnosis, Slip};

/// Nobody learns more from the hundredth room than from the fiftieth.
const MOST_ROOMS: usize = 64;

pub(super) fn introduction(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    (exhibit.dungeon.size().rooms() <= MOST_ROOMS)
        .then(|| script.add(exhibit.scene(Say::QuizIntroduction).bordered().needs(|_| false)))
}

pub struct Quiz {
    pub exhibit: Exhibit,
    /// Everything that has happened, in order. The table so far and the summary are derived from it.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub at: Position,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Shown,
    Wrong(Hp, Diagnosis),
}

impl Quiz {
    pub fn new(exhibit: Exhibit) -> Self {
        Self { exhibit, turns: Vec::new() }
    }

    pub fn is_filled(&self, at: Position) -> bool {
        let fills = |turn: &Turn| turn.at == at && !matches!(turn.outcome, Outcome::Wrong(..));
        !self.exhibit.dungeon.size().contains(at) || self.turns.iter().any(fills)
    }

    pub fn is_ready(&self, at: Position) -> bool {
        !self.is_filled(at) && Step::BOTH.iter().all(|&step| self.is_filled(at.after(step)))
    }

    /// The next room in the usual order, unless the table is full.
    pub fn next_ready(&self) -> Option<Position> {
        self.exhibit.dungeon.size().positions().rev().find(|&at| self.is_ready(at))
    }

    /// `None` asks to be shown. Rooms that are not ready take no answer.
    pub fn answer(&mut self, at: Position, value: Option<Hp>) {
        if self.is_ready(at) {
            let outcome = match value {
                None => Outcome::Shown,
                Some(value) if value == self.exhibit.working(at).value() => Outcome::Right,
                Some(value) => Outcome::Wrong(value, self.diagnose(at, value)),
            };
            self.turns.push(Turn { at, outcome });
        }
    }

    fn diagnose(&self, at: Position, value: Hp) -> Diagnosis {
        Diagnosis::of(&self.exhibit.dungeon, self.exhibit.working(at), value)
    }

    pub fn right_first_time(&self) -> usize {
        let is_first = |(n, turn): &(usize, &Turn)| {
            self.turns[..*n].iter().all(|earlier| earlier.at != turn.at)
        };
        self.turns
            .iter()
            .enumerate()
            .filter(is_first)
            .filter(|(_, turn)| turn.outcome == Outcome::Right)
            .count()
    }

    /// How often each diagnosis was made, commonest first.
    pub fn summary(&self) -> Vec<(Diagnosis, usize)> {
        let wrong = |turn: &Turn| {
            if let Outcome::Wrong(_, diagnosis) = turn.outcome {
                Some((turn.at, diagnosis))
            } else {
                None
            }
        };
        let made: Vec<(Position, Diagnosis)> = self.turns.iter().filter_map(wrong).collect();
        let mut summary: Vec<(Diagnosis, usize)> = Vec::new();
        for &(at, diagnosis) in &made {
            let settled = match diagnosis {
                Diagnosis::WrongNeighbour(step)
                    if made.iter().any(|it| it.1 == Diagnosis::WrongNeighbour(step.other())) =>
                {
                    Diagnosis::Slip(Slip::LargerNeighbour)
                }
                Diagnosis::WrongNeighbour(step) if self.only_ever_looked(step, at) => {
                    Diagnosis::Slip(Slip::OneWay(step))
                }
                other => other,
            };
            match summary.iter_mut().find(|entry| entry.0 == settled) {
                Some(entry) => entry.1 += 1,
                None => summary.push((settled, 1)),
            }
        }
        summary.sort_by_key(|entry| std::cmp::Reverse(entry.1));
        summary
    }

    /// Whether every first answer fits looking only this way, and one elsewhere rules out taking the larger.
    fn only_ever_looked(&self, step: Step, besides: Position) -> bool {
        let first_value = |at| match self.turns.iter().find(|turn| turn.at == at)?.outcome {
            Outcome::Right => Some((at, self.exhibit.working(at).value())),
            Outcome::Wrong(value, _) => Some((at, value)),
            Outcome::Shown => None,
        };
        let fits = |slip: Slip, (at, value)| {
            slip.entry(&self.exhibit.dungeon, self.exhibit.working(at)) == value
        };
        let mut answers = self
            .exhibit
            .dungeon
            .size()
            .positions()
            .filter(|&at| at != besides)
            .filter_map(first_value)
            .collect::<Vec<_>>()
            .into_iter();
        answers.clone().all(|answer| fits(Slip::OneWay(step), answer))
            && answers.any(|answer| !fits(Slip::LargerNeighbour, answer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::builtin::Builtin;

    /// Fills the LeetCode example, first answering each room as `slip` would.
    fn quiz_with(slip: Slip) -> Quiz {
        let mut quiz = Quiz::new(Exhibit::builtin(Builtin::Leetcode));
        while let Some(at) = quiz.next_ready() {
            let working = quiz.exhibit.working(at);
            quiz.answer(at, Some(slip.entry(&quiz.exhibit.dungeon, working)));
            quiz.answer(at, Some(working.value()));
        }
        quiz
    }

    #[test]
    fn the_summary_names_each_slip_and_no_other() {
        for slip in Slip::ALL {
            let named: Vec<_> = quiz_with(slip)
                .summary()
                .into_iter()
                .map(|entry| entry.0)
                .filter(|&it| it != Diagnosis::Unclear)
                .collect();
            assert_eq!(named, [Diagnosis::Slip(slip)]);
        }
        assert_eq!(quiz_with(Slip::NoClamp).right_first_time(), 7);
    }

    #[test]
    fn it_does_not_guess_and_takes_only_rooms_that_are_ready() {
        let mut quiz = Quiz::new(Exhibit::builtin(Builtin::Leetcode));
        quiz.answer(Position::START, Some(7));
        quiz.answer(Position::new(2, 2), Some(99));
        assert_eq!(
            quiz.turns,
            [Turn { at: Position::new(2, 2), outcome: Outcome::Wrong(99, Diagnosis::Unclear) }]
        );
        quiz.answer(Position::new(2, 2), None);
        assert!(
            quiz.is_ready(Position::new(1, 2))
                && quiz.is_ready(Position::new(2, 1))
                && !quiz.is_ready(Position::new(1, 1))
        );
    }
}
