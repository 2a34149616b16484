//! The quiz as it stands after some moves.

use std::rc::Rc;

use super::answers::{Answers, Score};
use super::quiz::{Quiz, fresh_dungeon};
use super::say::Say;
use super::sitting::{Move, Sitting};
use super::{Chapter, Course};
use crate::dungeon::Position;

pub struct Paper {
    pub sitting: Sitting,
    /// What is said before the first move.
    pub opening: Say,
    pub table: Quiz,
    pub answers: Answers,
    /// Whether the table is done with.
    pub is_at_the_questions: bool,
}

impl Paper {
    pub fn new(Sitting { seed, has_a_fresh_dungeon, moves }: Sitting, course: &Course) -> Self {
        let fresh = if has_a_fresh_dungeon { fresh_dungeon(seed) } else { None };
        let on = Course::on(&fresh.unwrap_or(Rc::clone(&course.original.dungeon)));
        let first = on.script(Chapter::Quiz).scene(0);
        let first = first.unwrap_or(on.original.scene(Say::QuizIntroduction));
        let mut paper = Self {
            sitting: Sitting::new(seed, has_a_fresh_dungeon),
            opening: first.say,
            table: Quiz::new(first.solved),
            answers: Answers::new(seed),
            is_at_the_questions: false,
        };
        moves.into_iter().for_each(|made| paper.play(made));
        paper
    }

    pub fn play(&mut self, made: Move) {
        self.sitting.moves.push(made);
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
        is_over.then(|| self.answers.score(&self.table))
    }
}
