//! The quiz: a table to fill, and then some questions.

pub mod answers;
pub mod questions;
pub mod table;

use std::rc::Rc;

use self::answers::{Answer, Answers, Score};
use self::table::QuizTable;
use super::{Chapter, Course, SolvedDungeon};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::generate::{Code, Difficulty};

/// Nobody learns more from the hundredth room than from the fiftieth.
pub(super) const MOST_ROOMS: usize = 64;

/// A quiz as a list of moves, in which form it outlasts a visit to another chapter.
#[derive(Clone, Debug)]
pub struct SavedQuiz {
    /// The seed decides the questions, and a fresh dungeon too.
    pub seed: u32,
    pub has_a_fresh_dungeon: bool,
    moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// A `value` of `None` asks to be shown the entry.
    Fill {
        row: usize,
        col: usize,
        value: Option<Hp>,
    },
    /// Answers a question, or just goes on.
    Advance(Answer),
    Back,
}

/// The quiz as it stands after its saved moves.
pub struct Quiz {
    pub saved: SavedQuiz,
    /// Whether the dungeon that was given is too large to fill by hand.
    pub has_a_stand_in: bool,
    pub table: QuizTable,
    pub answers: Answers,
    /// Whether the table is done with.
    pub is_at_the_questions: bool,
}

/// An easy dungeon that the learner has not seen.
pub fn fresh_dungeon(seed: u32) -> Option<Rc<Dungeon>> {
    let code = Code::new(Difficulty::Easy, Difficulty::Easy.default_size(), seed.into());
    code.and_then(Code::dungeon).ok().map(Rc::new)
}

impl SavedQuiz {
    pub fn new(seed: u32, has_a_fresh_dungeon: bool) -> Self {
        Self { seed, has_a_fresh_dungeon, moves: Vec::new() }
    }
}

impl Quiz {
    pub fn new(saved: SavedQuiz, course: &Course) -> Self {
        let SavedQuiz { seed, has_a_fresh_dungeon, moves } = saved;
        let fresh = if has_a_fresh_dungeon { fresh_dungeon(seed) } else { None };
        let mut solved = match fresh {
            Some(dungeon) => SolvedDungeon::new(dungeon),
            None => course.original.clone(),
        };
        let has_a_stand_in = solved.dungeon.size().rooms() > MOST_ROOMS;
        if has_a_stand_in {
            solved = SolvedDungeon::builtin(Chapter::Quiz.stand_in());
        }
        let mut quiz = Self {
            saved: SavedQuiz::new(seed, has_a_fresh_dungeon),
            has_a_stand_in,
            table: QuizTable::new(solved),
            answers: Answers::new(seed),
            is_at_the_questions: false,
        };
        for made in moves {
            quiz.play(made);
        }
        quiz
    }

    pub fn play(&mut self, made: Move) {
        self.saved.moves.push(made);
        match made {
            Move::Fill { row, col, value } => self.table.answer(Position::new(row, col), value),
            Move::Advance(answer) if self.is_at_the_questions => self.answers.advance(answer),
            Move::Advance(_) => self.is_at_the_questions = true,
            Move::Back if self.is_at_the_questions => {
                self.is_at_the_questions = self.answers.step_back();
            }
            Move::Back => self.table.step_back(),
        }
    }

    /// `None` until the last question is done with.
    pub fn score(&self) -> Option<Score> {
        let is_over = self.is_at_the_questions && self.answers.current().is_none();
        if is_over { Some(self.answers.score(&self.table)) } else { None }
    }
}
