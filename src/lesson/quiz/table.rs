//! The first half of the quiz, in which the learner fills the table.

use crate::dungeon::{Hp, Position, Step};
use crate::lesson::{Chapter, SolvedDungeon};
use crate::solve::{Diagnosis, Mistake};

#[derive(Clone)]
pub struct QuizTable {
    pub solved: SolvedDungeon,
    /// The turns that lead to the table on show.
    pub turns: Vec<Turn>,
    /// Every turn, including those taken back. The score comes from the history, since an answer
    /// that has been seen cannot be unseen.
    history: Vec<Turn>,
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

impl QuizTable {
    pub fn new(solved: SolvedDungeon) -> Self {
        Self { solved, turns: Vec::new(), history: Vec::new() }
    }

    pub fn is_filled(&self, at: Position) -> bool {
        let fills = |turn: &Turn| turn.at == at && !matches!(turn.outcome, Outcome::Wrong(..));
        !self.solved.dungeon.size().contains(at) || self.turns.iter().any(fills)
    }

    pub fn filled(&self) -> Vec<Position> {
        self.solved.dungeon.size().positions().filter(|&at| self.is_filled(at)).collect()
    }

    pub fn is_ready(&self, at: Position) -> bool {
        !self.is_filled(at) && Step::BOTH.iter().all(|&step| self.is_filled(at.after(step)))
    }

    /// The next room in the usual order, unless the table is full.
    pub fn next_ready(&self) -> Option<Position> {
        self.solved.dungeon.size().positions().rev().find(|&at| self.is_ready(at))
    }

    /// `None` asks to be shown. Rooms that are not ready take no answer.
    pub fn answer(&mut self, at: Position, value: Option<Hp>) {
        if !self.is_ready(at) {
            return;
        }
        let working = self.solved.working(at);
        let outcome = match value {
            None => Outcome::Shown,
            Some(value) if value == working.value() => Outcome::Right,
            Some(value) => {
                Outcome::Wrong(value, Diagnosis::of(&self.solved.dungeon, working, value))
            }
        };
        self.turns.push(Turn { at, outcome });
        self.history.push(Turn { at, outcome });
    }

    pub fn step_back(&mut self) {
        self.turns.pop();
    }

    pub fn right_first_time(&self) -> usize {
        let rooms = self.solved.dungeon.size().positions();
        rooms.filter(|&at| self.first_outcome(at) == Some(Outcome::Right)).count()
    }

    fn first_outcome(&self, at: Position) -> Option<Outcome> {
        let turn = self.history.iter().find(|turn| turn.at == at)?;
        Some(turn.outcome)
    }

    /// The chapters that deal with what went wrong in the table.
    pub fn to_revisit(&self) -> Vec<Chapter> {
        let chapter = |turn: &Turn| match turn.outcome {
            Outcome::Right => None,
            Outcome::Shown | Outcome::Wrong(_, Diagnosis::Unclear) => Some(Chapter::Fill),
            Outcome::Wrong(_, Diagnosis::WrongNeighbour(_)) => Some(Chapter::Recurrence),
            Outcome::Wrong(_, Diagnosis::Slip(slip)) => Some(Chapter::about(Mistake::Slip(slip))),
        };
        self.history.iter().filter_map(chapter).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::builtin::Builtin;
    use crate::solve::Slip;

    /// Fills the LeetCode example, first answering each room as `slip` would.
    fn quiz_with(slip: Slip) -> QuizTable {
        let mut quiz = QuizTable::new(SolvedDungeon::builtin(Builtin::Leetcode));
        while let Some(at) = quiz.next_ready() {
            let working = quiz.solved.working(at);
            quiz.answer(at, Some(slip.entry(&quiz.solved.dungeon, working)));
            quiz.answer(at, Some(working.value()));
        }
        quiz
    }

    #[test]
    fn a_wrong_entry_is_put_down_to_the_slip_that_made_it_and_to_no_other() {
        for slip in Slip::ALL {
            let mut is_named = false;
            for turn in quiz_with(slip).turns {
                match turn.outcome {
                    Outcome::Wrong(_, Diagnosis::Slip(named)) => assert_eq!(named, slip),
                    Outcome::Wrong(_, Diagnosis::WrongNeighbour(step)) => {
                        assert!([Slip::LargerNeighbour, Slip::OneWay(step)].contains(&slip))
                    }
                    _ => continue,
                }
                is_named = true;
            }
            // On this dungeon, each wrong entry from a border of 1s also fits a border of 0s.
            assert_eq!(is_named, slip != Slip::OnesBorder, "{slip:?}");
        }
        assert_eq!(quiz_with(Slip::NoClamp).right_first_time(), 7);
    }

    #[test]
    fn it_does_not_guess_and_takes_only_rooms_that_are_ready() {
        let mut quiz = QuizTable::new(SolvedDungeon::builtin(Builtin::Leetcode));
        quiz.answer(Position::START, Some(7));
        quiz.answer(Position::new(2, 2), Some(99));
        assert_eq!(
            quiz.turns,
            [Turn { at: Position::new(2, 2), outcome: Outcome::Wrong(99, Diagnosis::Unclear) }]
        );
        quiz.answer(Position::new(2, 2), None);
        assert!(quiz.is_ready(Position::new(1, 2)));
        assert!(quiz.is_ready(Position::new(2, 1)));
        assert!(!quiz.is_ready(Position::new(1, 1)));
    }
}
