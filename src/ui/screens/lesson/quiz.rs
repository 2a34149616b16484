//! The last chapter, in which the learner types the table.

use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{chapter_keys, chapters_key, scene};
use crate::dungeon::{Dungeon, Position};
use crate::generate::{Code, Difficulty};
use crate::lesson::quiz::{Outcome, Quiz};
use crate::lesson::say::Say;
use crate::lesson::{Chapter, Exhibit};
use crate::text::lesson::{self, quiz as words};
use crate::text::{Text, keys};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::number::Number;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

pub struct QuizScreen {
    /// The lesson's dungeon, to go back to.
    dungeon: Rc<Dungeon>,
    quiz: Quiz,
    opening: Say,
    cursor: Position,
    typed: Number,
    /// The last turn is being discussed, until the cursor is moved.
    shows_feedback: bool,
}

impl QuizScreen {
    pub fn new(dungeon: Rc<Dungeon>) -> Self {
        let first = Chapter::Quiz.script(&dungeon).scene(0);
        let (exhibit, opening) = first.map_or_else(
            || (Exhibit::new(Rc::clone(&dungeon)), Say::QuizIntroduction),
            |scene| (scene.exhibit, scene.say),
        );
        let cursor = exhibit.dungeon.princess();
        Self {
            dungeon,
            quiz: Quiz::new(exhibit),
            opening,
            cursor,
            typed: Number::default(),
            shows_feedback: false,
        }
    }

    fn answer(&mut self, at: Position, value: Option<i64>) {
        self.shows_feedback = self.quiz.is_ready(at);
        self.quiz.answer(at, value);
        self.typed = Number::default();
        self.cursor =
            if self.quiz.is_filled(at) { self.quiz.next_ready().unwrap_or(at) } else { at };
    }

    fn caption(&self) -> Panel {
        let (mut caption, quiz) = (Panel::default(), &self.quiz);
        let discuss = |caption: &mut Panel, outcome, at| {
            let (verdict, explanation) = words::feedback(outcome, quiz.exhibit.working(at));
            let ink = match outcome {
                Outcome::Right => Ink::Heal,
                Outcome::Shown => Ink::Plain,
                Outcome::Wrong(..) => Ink::Harm,
            };
            caption.say(verdict, ink).say(explanation, Ink::Plain);
        };
        if let Some(turn) = quiz.turns.last().filter(|_| self.shows_feedback) {
            discuss(&mut caption, turn.outcome, turn.at);
        } else if quiz.is_filled(self.cursor) {
            discuss(&mut caption, Outcome::Shown, self.cursor);
        } else if !quiz.is_ready(self.cursor) {
            caption.say(words::NOT_READY, Ink::Plain);
        } else if quiz.turns.is_empty() {
            caption.say(lesson::words(self.opening), Ink::Plain);
        } else {
            caption.say(words::question(quiz.exhibit.working(self.cursor)), Ink::Plain);
        }
        caption
    }

    fn panel(&self) -> Panel {
        let (mut panel, quiz) = (Panel::default(), &self.quiz);
        if quiz.next_ready().is_some() {
            let entry = format!("dp[{}][{}] = ", self.cursor.row, self.cursor.col);
            if quiz.is_ready(self.cursor) {
                panel
                    .spans([
                        (Text::same(entry), Ink::Strong),
                        (Text::same(format!("{}_", self.typed)), Ink::Yours),
                    ])
                    .gap();
                panel
                    .figure(
                        if self.typed.is_empty() { "?".into() } else { self.typed.to_string() },
                        Ink::Yours,
                    )
                    .say(words::HOW, Ink::Dim);
            }
            return panel;
        }
        panel.say(words::finished(quiz.exhibit.solution.min_hp()), Ink::Strong);
        if quiz.turns.iter().any(|turn| turn.outcome != Outcome::Shown) {
            panel.paragraph(
                words::tally(quiz.right_first_time(), quiz.exhibit.dungeon.size().rooms()),
                Ink::Heal,
            );
        }
        for (diagnosis, count) in quiz.summary() {
            panel.spans([
                (Text::same(format!("{count} × ")), Ink::Harm),
                (words::diagnosis(diagnosis), Ink::Plain),
            ]);
        }
        panel.paragraph(words::AGAIN, Ink::Best);
        panel
    }
}

impl Screen for QuizScreen {
    fn heading(&self, _: &Context) -> (Text, Text) {
        let size = self.quiz.exhibit.dungeon.size();
        let filled = size.positions().filter(|&at| self.quiz.is_filled(at)).count();
        (lesson::chapter(Chapter::Quiz), Text::same(format!("{filled}/{}", size.rooms())))
    }

    fn help(&self) -> Text {
        words::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys: Vec<Binding> = chapter_keys().collect();
        match self.quiz.next_ready() {
            None => keys.push(Binding::enter(keys::FRESH)),
            Some(_) => keys.extend([
                Binding::enter(keys::CHECK),
                Binding::key(KeyCode::PageDown, Action::Next, keys::SHOW_ME),
                Binding::digits(keys::TYPE).quiet(),
                Binding::letter('-', Action::Minus, keys::SIGN).quiet(),
                Binding::backspace(keys::ERASE).quiet(),
            ]),
        }
        keys.extend([
            Binding::all_arrows(keys::MOVE),
            Binding::key(KeyCode::PageUp, Action::Previous, keys::PREVIOUS_STEP),
            Binding::escape(keys::LEAVE_LESSON).quiet(),
            chapters_key(),
        ]);
        keys
    }

    fn menu_start(&self) -> usize {
        Chapter::Quiz as usize
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let lesson = |chapter, at_end| {
            Next::Replace(Destination::Lesson {
                dungeon: Rc::clone(&self.dungeon),
                chapter,
                at_end,
            })
        };
        match (action, self.quiz.next_ready()) {
            (Action::Back, _) => return Next::Back,
            (Action::Choose(index), _) => {
                return lesson(Chapter::ALL[index % Chapter::ALL.len()], false);
            }
            (Action::Previous, _) => match self.quiz.turns.pop() {
                Some(turn) => (self.cursor, self.shows_feedback) = (turn.at, true),
                None => return lesson(Chapter::Search, true),
            },
            (Action::Confirm, None) => {
                let code = Code::new(
                    Difficulty::Easy,
                    Difficulty::Easy.default_size(),
                    (context.fresh_seed)().into(),
                );
                if let Ok(fresh) = code.and_then(Code::dungeon) {
                    *self = Self { dungeon: Rc::clone(&self.dungeon), ..Self::new(Rc::new(fresh)) };
                }
            }
            (Action::Confirm, Some(_)) if self.typed.value().is_some() => {
                self.answer(self.cursor, self.typed.value())
            }
            (Action::Next, Some(next)) => {
                self.answer(if self.quiz.is_ready(self.cursor) { self.cursor } else { next }, None)
            }
            _ => match action.moved(self.cursor, self.quiz.exhibit.dungeon.size()) {
                Some(at) => {
                    (self.cursor, self.typed, self.shows_feedback) = (at, Number::default(), false)
                }
                None if self.quiz.is_ready(self.cursor) => {
                    self.typed.edit(action);
                }
                None => {}
            },
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let quiz = &self.quiz;
        let filled: Vec<Position> =
            quiz.exhibit.dungeon.size().positions().filter(|&at| quiz.is_filled(at)).collect();
        let mut scene = quiz
            .exhibit
            .scene(self.opening)
            .bordered()
            .needs(move |at| filled.contains(&at))
            .lighting(self.cursor);
        scene.asks = quiz.is_ready(self.cursor);
        let tile = |at| {
            let mut tile = scene::tile(&scene, at);
            tile.note = tile.note.or(quiz.is_ready(at).then(|| ("?".into(), Ink::Best)));
            tile
        };
        let stage = Stage {
            panel: self.panel(),
            panel_width: Some(32),
            caption: self.caption(),
            ..Stage::default()
        };
        scene::draw(canvas, area, &scene, stage, &tile);
    }
}
