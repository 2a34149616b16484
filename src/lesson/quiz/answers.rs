//! A learner's way through the questions, and the score for the whole quiz.

use strum::VariantArray;

use super::questions::{Question, questions};
use super::table::QuizTable;
use crate::lesson::Chapter;

#[derive(Clone)]
pub struct Answers {
    pub questions: Vec<Question>,
    /// One for each question so far.
    given: Vec<Answer>,
    /// The first answer to each question, which stands though the learner steps back.
    first_given: Vec<Answer>,
    /// The question on show. Past the last one comes the score.
    pub page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Chose(usize),
    AskedToBeShown,
}

/// Each pair is how many were right, and how many there were.
pub struct Score {
    pub rooms: (usize, usize),
    pub questions: (usize, usize),
    pub to_revisit: Vec<Chapter>,
}

impl Answers {
    pub fn new(seed: u32) -> Self {
        let questions = questions(seed);
        Self { questions, given: Vec::new(), first_given: Vec::new(), page: 0 }
    }

    /// The question on show, with its answer once that is given.
    pub fn current(&self) -> Option<(&Question, Option<Answer>)> {
        Some((self.questions.get(self.page)?, self.given.get(self.page).copied()))
    }

    /// Answers the question or, if that is done, goes on.
    pub fn advance(&mut self, answer: Answer) {
        match self.current() {
            Some((_, None)) => {
                self.given.push(answer);
                if self.first_given.len() < self.given.len() {
                    self.first_given.push(answer);
                }
            }
            Some(_) => self.page += 1,
            None => {}
        }
    }

    /// Returns whether there was anything to take back.
    pub fn step_back(&mut self) -> bool {
        if self.given.len() > self.page {
            self.given.pop();
        } else if self.page > 0 {
            self.page -= 1;
        } else {
            return false;
        }
        true
    }

    /// Only what was right at the first try counts.
    pub fn score(&self, table: &QuizTable) -> Score {
        let mut missed = Vec::new();
        for (question, &answer) in self.questions.iter().zip(&self.first_given) {
            if answer != Answer::Chose(question.right) {
                missed.push(question.chapter());
            }
        }
        let weak = [table.to_revisit(), missed.clone()].concat();
        let mut to_revisit = Chapter::VARIANTS.to_vec();
        to_revisit.retain(|chapter| weak.contains(chapter));
        Score {
            rooms: (table.right_first_time(), table.solved.dungeon.size().rooms()),
            questions: (self.first_given.len() - missed.len(), self.questions.len()),
            to_revisit,
        }
    }
}

impl Score {
    pub fn total(&self) -> (usize, usize) {
        (self.rooms.0 + self.questions.0, self.rooms.1 + self.questions.1)
    }
}
