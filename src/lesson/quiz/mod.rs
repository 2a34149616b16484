//! The quiz: a table to fill, and then some questions.

pub mod answers;
pub mod questions;
pub mod table;

use std::rc::Rc;

use self::answers::{Answers, Score};
use self::table::QuizTable;
use super::{Chapter, Course, SolvedDungeon};
use crate::dungeon::Dungeon;
use crate::generate::{Code, Difficulty};

/// Nobody learns more from the hundredth room than from the fiftieth.
pub(super) const MOST_ROOMS: usize = 64;

/// What a course remembers of its quiz, so that the quiz outlasts a visit to another chapter.
#[derive(Clone)]
pub struct SavedQuiz {
    /// The seed decides the questions, and a fresh dungeon too.
    pub seed: u32,
    pub has_a_fresh_dungeon: bool,
    /// The quiz as the learner left it. A link names only a quiz that has not been begun.
    pub begun: Option<Quiz>,
}

#[derive(Clone)]
pub struct Quiz {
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
        Self { seed, has_a_fresh_dungeon, begun: None }
    }
}

impl Quiz {
    pub fn new(saved: &SavedQuiz, course: &Course) -> Self {
        let fresh = if saved.has_a_fresh_dungeon { fresh_dungeon(saved.seed) } else { None };
        let mut solved = match fresh {
            Some(dungeon) => SolvedDungeon::new(dungeon),
            None => course.original.clone(),
        };
        let has_a_stand_in = solved.dungeon.size().rooms() > MOST_ROOMS;
        if has_a_stand_in {
            solved = SolvedDungeon::builtin(Chapter::Quiz.stand_in());
        }
        Self {
            has_a_stand_in,
            table: QuizTable::new(solved),
            answers: Answers::new(saved.seed),
            is_at_the_questions: false,
        }
    }

    /// `None` until the last question is done with.
    pub fn score(&self) -> Option<Score> {
        let is_over = self.is_at_the_questions && self.answers.current().is_none();
        if is_over { Some(self.answers.score(&self.table)) } else { None }
    }
}
