//! The last chapter, in which the learner types the table.

use std::rc::Rc;

use ratatui::layout::Rect;

use super::hall::{self, Hall};
use super::questions::Questions;
use super::scene;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::generate::{Code, Difficulty};
use crate::lesson::quiz::{Outcome, Quiz};
use crate::lesson::say::Say;
use crate::lesson::{Chapter, Course, Exhibit};
use crate::text::lesson::{self, quiz as words};
use crate::text::{Text, keys};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::number::{Keystroke, Number};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

pub struct QuizScreen {
    course: Course,
    quiz: Quiz,
    questions: Questions,
    /// Whether the table is done with.
    is_at_the_questions: bool,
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
    Select(Arrow),
    /// Chooses an option, or asks to be shown, or just goes on.
    Advance(Option<usize>),
    Afresh,
    Open(Chapter),
    Hall(Hall),
}

impl QuizScreen {
    pub fn new(course: Course, seed: u32) -> Self {
        let dungeon =
            if course.is_given { Rc::clone(&course.dungeon) } else { fresh_dungeon(seed, &course) };
        Self::on(dungeon, course, seed)
    }

    fn on(dungeon: Rc<Dungeon>, course: Course, seed: u32) -> Self {
        let (exhibit, opening) = match Chapter::Quiz.script(&dungeon).scene(0) {
            Some(first) => (first.exhibit, first.say),
            None => (Exhibit::new(dungeon), Say::QuizIntroduction),
        };
        Self {
            questions: Questions::new(seed, &course),
            is_at_the_questions: false,
            course,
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

    fn leave_for(&self, chapter: Option<Chapter>, step: usize) -> Next<Command> {
        let Some(chapter) = chapter else { return Next::Stay };
        Next::Replace(Destination::Lesson { course: self.course.clone(), chapter, step })
    }

    fn step_back(&mut self) -> Next<Command> {
        if self.is_at_the_questions {
            self.is_at_the_questions = self.questions.step_back();
            return Next::Stay;
        }
        let Some(turn) = self.quiz.turns.pop() else {
            return self.leave_for(self.course.before(Chapter::Quiz), usize::MAX);
        };
        self.cursor = turn.at;
        self.shows_feedback = true;
        Next::Stay
    }

    fn table_keys(&self) -> Vec<Binding<Command>> {
        let arrows = Motion::arrow_keys(Command::Move, keys::MOVE);
        let Some(next) = self.quiz.next_ready() else { return vec![go_on(), arrows] };
        let to_show = if self.quiz.is_ready(self.cursor) { self.cursor } else { next };
        vec![
            Binding::key(Key::Enter, Command::Check, keys::CHECK),
            Binding::key(Key::PageDown, Command::Show(to_show), keys::SHOW_ME),
            Keystroke::digit_keys(Command::Type, keys::TYPE).quiet(),
            Keystroke::minus_key(Command::Type),
            Keystroke::erase_key(Command::Type),
            arrows,
        ]
    }

    fn question_keys(&self) -> Vec<Binding<Command>> {
        if self.questions.is_over() {
            return vec![Binding::key(Key::Enter, Command::Afresh, keys::FRESH)];
        }
        if !self.questions.is_asking() {
            return vec![go_on()];
        }
        let digits = ('1'..='3')
            .zip(0..)
            .map(|(digit, option)| (Key::Char(digit), Command::Advance(Some(option))));
        vec![
            Binding::each(digits, keys::ANSWER),
            Binding::key(Key::PageDown, Command::Advance(None), keys::SHOW_ME),
            Arrow::keys(&Arrow::UP_DOWN, Command::Select, keys::MOVE).quiet(),
            Binding::key(Key::Enter, Command::Advance(Some(self.questions.selected)), keys::CHOOSE)
                .quiet(),
        ]
    }

    fn caption(&self) -> Vec<(Text, Ink)> {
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
        vec![(line, Ink::Plain)]
    }

    fn discuss(&self, outcome: Outcome, at: Position) -> Vec<(Text, Ink)> {
        let (verdict, explanation) = words::feedback(outcome, self.quiz.exhibit.working(at));
        let ink = match outcome {
            Outcome::Right => Ink::Heal,
            Outcome::Shown => Ink::Plain,
            Outcome::Wrong(..) => Ink::Harm,
        };
        vec![(verdict, ink), (explanation, Ink::Plain)]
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
        panel.paragraph(words::ON_TO_THE_QUESTIONS, Ink::Best);
        panel
    }

    fn filled(&self) -> Vec<Position> {
        let size = self.quiz.exhibit.dungeon.size();
        size.positions().filter(|&at| self.quiz.is_filled(at)).collect()
    }
}

fn go_on() -> Binding<Command> {
    Binding::key(Key::Enter, Command::Advance(None), keys::GO_ON).or(Key::PageDown)
}

fn fresh_dungeon(seed: u32, course: &Course) -> Rc<Dungeon> {
    let code = Code::new(Difficulty::Easy, Difficulty::Easy.default_size(), seed.into());
    code.and_then(Code::dungeon).map_or(Rc::clone(&course.dungeon), Rc::new)
}

impl Screen for QuizScreen {
    type Command = Command;

    fn heading(&self, _: &Context) -> Heading {
        let rooms = self.quiz.exhibit.dungeon.size().rooms();
        let status = match self.is_at_the_questions {
            true => self.questions.status(),
            false => Text::same(format!("{}/{rooms}", self.filled().len())),
        };
        Heading { title: lesson::chapter(Chapter::Quiz, &self.course), status }
    }

    fn link(&self) -> Option<String> {
        link::to_lesson(&self.course, Chapter::Quiz, 0)
    }

    fn help(&self) -> Text {
        words::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let mut table = hall::chapters(&self.course, Command::Open);
        table.extend(if self.is_at_the_questions {
            self.question_keys()
        } else {
            self.table_keys()
        });
        table.push(Binding::key(Key::PageUp, Command::Previous, keys::PREVIOUS_STEP));
        table.extend(Hall::keys(Command::Hall));
        table
    }

    fn menu_start(&self) -> usize {
        self.course.index_of(Chapter::Quiz)
    }

    fn click(&self, target: Target) -> Option<Command> {
        match target {
            Target::Room(at) if !self.is_at_the_questions => Some(Command::Move(Motion::To(at))),
            Target::Entry(option) => Some(Command::Advance(Some(option))),
            _ => None,
        }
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
            Command::Previous => return self.step_back(),
            Command::Select(arrow) => {
                self.questions.selected = arrow.step(self.questions.selected, 3)
            }
            Command::Advance(answer) if self.is_at_the_questions => self.questions.advance(answer),
            Command::Advance(_) => self.is_at_the_questions = true,
            Command::Afresh => {
                let seed = context.host.fresh_seed();
                *self = Self::on(fresh_dungeon(seed, &self.course), self.course.clone(), seed);
            }
            Command::Open(chapter) => return self.leave_for(Some(chapter), 0),
            Command::Hall(hall) => return hall.act(context),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        if self.is_at_the_questions {
            return self.questions.draw(canvas, area, &self.quiz, &self.course);
        }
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
        let mut stage =
            Stage { panel, panel_width: Some(32), is_panel_essential: true, ..Stage::default() };
        for (words, ink) in self.caption() {
            scene::caption(words, ink, &mut stage.caption, canvas.look);
        }
        scene::draw(canvas, area, &scene, stage, &tile);
    }
}
