//! The second half of the quiz: questions of understanding, and then the score.

use ratatui::layout::Rect;

use super::{aside, scene};
use crate::lesson::Course;
use crate::lesson::code::Language;
use crate::lesson::questions::{Question, questions};
use crate::lesson::quiz::Quiz;
use crate::text::Text;
use crate::text::lesson::{self, questions as words, quiz};
use crate::ui::canvas::{Canvas, Target, centred};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::{Button, Panel};

const SCORE_WIDTH: u16 = 48;

pub struct Questions {
    all: Vec<Question>,
    /// The option chosen for each so far. `None` asked to be shown.
    answers: Vec<Option<usize>>,
    /// Past the last question comes the score.
    page: usize,
    pub selected: usize,
}

impl Questions {
    pub fn new(seed: u32, course: &Course) -> Self {
        Self { all: questions(seed, &course.chapters()), answers: Vec::new(), page: 0, selected: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.page == self.all.len()
    }

    pub fn is_asking(&self) -> bool {
        !self.is_over() && self.answers.len() == self.page
    }

    pub fn status(&self) -> Text {
        if self.is_over() {
            Text::default()
        } else {
            words::numbered(self.page + 1, self.all.len())
        }
    }

    /// Answers the question or, if that is done, goes on.
    pub fn advance(&mut self, answer: Option<usize>) {
        if self.is_asking() {
            self.answers.push(answer);
        } else if !self.is_over() {
            self.page += 1;
        }
        self.selected = 0;
    }

    /// Returns whether there was anything to take back.
    pub fn step_back(&mut self) -> bool {
        if self.answers.len() > self.page {
            return self.answers.pop().is_some();
        }
        let was_at = self.page;
        self.page = was_at.saturating_sub(1);
        was_at > 0
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, table: &Quiz, course: &Course) {
        let Some(question) = self.all.get(self.page) else {
            return self
                .score(table, course)
                .draw_centred(canvas, centred(area, SCORE_WIDTH, area.height));
        };
        let answer = self.answers.get(self.page).copied();
        let shown = &question.scenes[usize::from(answer.is_some())];
        let mut stage = aside::stage(shown, Language::Pseudocode, canvas);
        for (index, option) in words::options(question.asks).iter().enumerate() {
            let (mark, style) = match answer {
                None if index == self.selected => ("►", canvas.look.theme.highlight()),
                Some(_) if index == question.right => ("√", canvas.ink(Ink::Heal)),
                Some(Some(chosen)) if index == chosen => ("×", canvas.ink(Ink::Harm)),
                _ => (" ", canvas.ink(Ink::Plain)),
            };
            let label = format!("{mark} {}) {} ", index + 1, canvas.say(option));
            stage.panel.buttons(vec![Button { label, style, target: Target::Entry(index) }]);
        }
        let mut say = |words, ink| scene::caption(words, ink, &mut stage.caption, canvas.look);
        match answer {
            None => say(words::question(question.asks), Ink::Plain),
            Some(chosen) if chosen == Some(question.right) => say(words::RIGHT, Ink::Heal),
            Some(Some(_)) => say(words::not_that(question.right), Ink::Harm),
            Some(None) => say(words::not_that(question.right), Ink::Strong),
        }
        if answer.is_some() {
            say(words::explanation(question.asks), Ink::Plain);
        }
        // The options cannot be done without, as another aside can.
        stage.is_panel_essential = true;
        scene::draw(canvas, area, shown, stage, &|at| scene::tile(shown, at));
    }

    fn score(&self, table: &Quiz, course: &Course) -> Panel {
        let answered = self.all.iter().zip(&self.answers);
        let missed: Vec<_> =
            answered.filter(|&(question, &answer)| answer != Some(question.right)).collect();
        let rooms = (table.right_first_time(), table.exhibit.dungeon.size().rooms());
        let questions = (self.all.len() - missed.len(), self.all.len());
        let (right, all) = (rooms.0 + questions.0, rooms.1 + questions.1);
        let mut weak = table.to_revisit();
        weak.extend(missed.iter().map(|(question, _)| question.chapter()));

        let mut panel = Panel::default();
        panel.say(words::score(right, all), Ink::Strong);
        panel.bar(String::new(), right as f64 / all as f64, None, Ink::Heal);
        panel.say(words::parts(rooms, questions), Ink::Plain);
        panel.paragraph(
            if weak.is_empty() { words::ALL_RIGHT } else { words::REVISIT },
            Ink::Strong,
        );
        for chapter in course.chapters().into_iter().filter(|chapter| weak.contains(chapter)) {
            panel.say(lesson::chapter(chapter, course), Ink::Best);
        }
        panel.paragraph(quiz::AGAIN, Ink::Dim);
        panel
    }
}
