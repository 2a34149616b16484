//! The last chapter, in which the learner types the table.

use std::rc::Rc;

use ratatui::layout::Rect;

use super::{chapters, scene};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::generate::{Code, Difficulty};
use crate::lesson::quiz::{Outcome, Quiz};
use crate::lesson::say::Say;
use crate::lesson::{Chapter, Exhibit};
use crate::text::lesson::{self, quiz as words};
use crate::text::{Text, keys};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::number::{Keystroke, Number};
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

#[derive(Clone, Copy)]
pub enum Command {
    Type(Keystroke),
    Move(Motion),
    Check,
    Show(Position),
    Previous,
    FreshDungeon,
    Open(Chapter),
}

impl QuizScreen {
    pub fn new(dungeon: Rc<Dungeon>) -> Self {
        let (exhibit, opening) = match Chapter::Quiz.script(&dungeon).scene(0) {
            Some(first) => (first.exhibit, first.say),
            None => (Exhibit::new(Rc::clone(&dungeon)), Say::QuizIntroduction),
        };
        Self {
            dungeon,
            cursor: exhibit.dungeon.princess(),
            quiz: Quiz::new(exhibit),
            opening,
            typed: Number::default(),
            shows_feedback: false,
        }
    }

    /// `None` asks to be shown.
    fn answer(&mut self, at: Position, value: Option<Hp>) {
        self.shows_feedback = self.quiz.is_ready(at);
        self.quiz.answer(at, value);
        self.typed = Number::default();
        let is_done_with = self.quiz.is_filled(at);
        self.cursor = self.quiz.next_ready().filter(|_| is_done_with).unwrap_or(at);
    }

    fn leave_for(&self, chapter: Chapter, at_end: bool) -> Next<Command> {
        Next::Replace(Destination::Lesson { dungeon: Rc::clone(&self.dungeon), chapter, at_end })
    }

    fn start_afresh(&mut self, seed: u32) {
        let code = Code::new(Difficulty::Easy, Difficulty::Easy.default_size(), seed.into());
        if let Ok(fresh) = code.and_then(Code::dungeon) {
            *self = Self { dungeon: Rc::clone(&self.dungeon), ..Self::new(Rc::new(fresh)) };
        }
    }

    fn caption(&self) -> Panel {
        let quiz = &self.quiz;
        if let Some(turn) = quiz.turns.last().filter(|_| self.shows_feedback) {
            return self.discuss(turn.outcome, turn.at);
        }
        if quiz.is_filled(self.cursor) {
            return self.discuss(Outcome::Shown, self.cursor);
        }
        let line = if !quiz.is_ready(self.cursor) {
            words::NOT_READY
        } else if quiz.turns.is_empty() {
            lesson::words(self.opening)
        } else {
            words::question(quiz.exhibit.working(self.cursor))
        };
        let mut caption = Panel::default();
        caption.say(line, Ink::Plain);
        caption
    }

    fn discuss(&self, outcome: Outcome, at: Position) -> Panel {
        let (verdict, explanation) = words::feedback(outcome, self.quiz.exhibit.working(at));
        let ink = match outcome {
            Outcome::Right => Ink::Heal,
            Outcome::Shown => Ink::Plain,
            Outcome::Wrong(..) => Ink::Harm,
        };
        let mut caption = Panel::default();
        caption.say(verdict, ink).say(explanation, Ink::Plain);
        caption
    }

    fn question_panel(&self) -> Panel {
        let mut panel = Panel::default();
        if self.quiz.is_ready(self.cursor) {
            let entry = Text::same(format!("dp[{}][{}] = ", self.cursor.row, self.cursor.col));
            let typed = Text::same(format!("{}_", self.typed));
            panel.spans([(entry, Ink::Strong), (typed, Ink::Yours)]).gap();
            panel.say(words::HOW, Ink::Dim);
        }
        panel
    }

    fn summary_panel(&self) -> Panel {
        let quiz = &self.quiz;
        let mut panel = Panel::default();
        panel.say(words::finished(quiz.exhibit.solution.min_hp()), Ink::Strong);
        if quiz.turns.iter().any(|turn| turn.outcome != Outcome::Shown) {
            let rooms = quiz.exhibit.dungeon.size().rooms();
            panel.paragraph(words::tally(quiz.right_first_time(), rooms), Ink::Heal);
        }
        for (diagnosis, count) in quiz.summary() {
            let count = Text::same(format!("{count} × "));
            panel.spans([(count, Ink::Harm), (words::diagnosis(diagnosis), Ink::Plain)]);
        }
        panel.paragraph(words::AGAIN, Ink::Best);
        panel
    }

    fn filled(&self) -> Vec<Position> {
        let size = self.quiz.exhibit.dungeon.size();
        size.positions().filter(|&at| self.quiz.is_filled(at)).collect()
    }
}

impl Screen for QuizScreen {
    type Command = Command;

    fn heading(&self, _: &Context) -> Heading {
        let rooms = self.quiz.exhibit.dungeon.size().rooms();
        let status = Text::same(format!("{}/{rooms}", self.filled().len()));
        Heading { title: lesson::chapter(Chapter::Quiz), status }
    }

    fn help(&self) -> Text {
        words::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let mut table = chapters::rows(Command::Open);
        if let Some(next) = self.quiz.next_ready() {
            let to_show = if self.quiz.is_ready(self.cursor) { self.cursor } else { next };
            table.extend([
                Binding::key(Key::Enter, Command::Check, keys::CHECK),
                Binding::key(Key::PageDown, Command::Show(to_show), keys::SHOW_ME),
                Keystroke::digit_keys(Command::Type, keys::TYPE).quiet(),
                Keystroke::minus_key(Command::Type),
                Keystroke::erase_key(Command::Type),
            ]);
        } else {
            table.push(Binding::key(Key::Enter, Command::FreshDungeon, keys::FRESH));
        }
        table.extend([
            Motion::arrow_keys(Command::Move, keys::MOVE),
            Binding::key(Key::PageUp, Command::Previous, keys::PREVIOUS_STEP),
            Binding::back(keys::LEAVE_LESSON).quiet(),
            chapters::key(),
        ]);
        table
    }

    fn menu_start(&self) -> usize {
        chapters::row_of(Chapter::Quiz)
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(Command::Move(Motion::To(at)))
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Type(keystroke) if self.quiz.is_ready(self.cursor) => {
                self.typed.edit(keystroke)
            }
            Command::Check if self.typed.value().is_some() => {
                self.answer(self.cursor, self.typed.value());
            }
            Command::Type(_) | Command::Check => {}
            Command::Move(motion) => {
                self.cursor = motion.apply(self.cursor, self.quiz.exhibit.dungeon.size());
                self.typed = Number::default();
                self.shows_feedback = false;
            }
            Command::Show(at) => self.answer(at, None),
            Command::Previous => {
                let Some(turn) = self.quiz.turns.pop() else {
                    return self.leave_for(Chapter::Search, true);
                };
                self.cursor = turn.at;
                self.shows_feedback = true;
            }
            Command::FreshDungeon => self.start_afresh(context.host.fresh_seed()),
            Command::Open(chapter) => return self.leave_for(chapter, false),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let quiz = &self.quiz;
        let filled = self.filled();
        let bare = quiz.exhibit.scene(self.opening).bordered();
        let mut scene = bare.needs(move |at| filled.contains(&at)).lighting(self.cursor);
        scene.asks = quiz.is_ready(self.cursor);
        let tile = |at| {
            let mut tile = scene::tile(&scene, at);
            if tile.note.is_none() && quiz.is_ready(at) {
                tile.note = Some(("?".into(), Ink::Best));
            }
            tile
        };
        let panel = match quiz.next_ready() {
            Some(_) => self.question_panel(),
            None => self.summary_panel(),
        };
        let caption = self.caption();
        let stage = Stage { panel, panel_width: Some(32), caption, ..Stage::default() };
        scene::draw(canvas, area, &scene, stage, &tile);
    }
}
