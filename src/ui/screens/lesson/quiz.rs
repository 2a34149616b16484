//! The last chapter, in which the learner types the table.

use std::rc::Rc;

use super::anywhere::{self, Anywhere};
use super::questions;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::lesson::answers::{Answer, Answers};
use crate::lesson::quiz::{Outcome, Quiz, fresh_dungeon};
use crate::lesson::say::Say;
use crate::lesson::{Chapter, Course, SolvedDungeon};
use crate::text::commands::Named;
use crate::text::lesson::{self, quiz as words};
use crate::text::{Text, keys};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::number::{Keystroke, Number};
use crate::ui::screen::{Destination, Next, Screen, StepChoice};
use crate::view::{Ink, Layout, Panel, Room, Sign, Target, View, scene};

const READY: Sign = Sign::new("?", Ink::Best, words::READY);

pub struct QuizScreen {
    course: Course,
    quiz: Quiz,
    answers: Answers,
    /// The option that Enter chooses.
    selected: usize,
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
    Advance(Answer),
    Afresh,
    Open(Chapter),
    Anywhere(Anywhere),
}

impl QuizScreen {
    pub fn new(course: Course, seed: u32) -> Self {
        match course.is_given {
            true => Self::on(Rc::clone(&course.dungeon), course, seed),
            false => Self::fresh(course, seed),
        }
    }

    fn fresh(course: Course, seed: u32) -> Self {
        Self::on(fresh_dungeon(seed).unwrap_or(Rc::clone(&course.dungeon)), course, seed)
    }

    fn on(dungeon: Rc<Dungeon>, course: Course, seed: u32) -> Self {
        let (solved, opening) = match Chapter::Quiz.script(&dungeon).scene(0) {
            Some(first) => (first.solved, first.say),
            None => (SolvedDungeon::new(dungeon), Say::QuizIntroduction),
        };
        Self {
            answers: Answers::new(seed, &course),
            selected: 0,
            is_at_the_questions: false,
            course,
            cursor: solved.dungeon.princess(),
            quiz: Quiz::new(solved),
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

    fn leave_for(&self, chapter: Option<Chapter>, step: StepChoice) -> Next<Command> {
        let Some(chapter) = chapter else { return Next::Stay };
        Next::Replace(Destination::Lesson { course: self.course.clone(), chapter, step })
    }

    fn step_back(&mut self) -> Next<Command> {
        if self.is_at_the_questions {
            self.is_at_the_questions = self.answers.step_back();
            return Next::Stay;
        }
        let Some(turn) = self.quiz.turns.pop() else {
            return self.leave_for(self.course.before(Chapter::Quiz), StepChoice::Last);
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
            Binding::named(Named::Check, Command::Check),
            Binding::key(Key::PageDown, Command::Show(to_show), keys::SHOW_ME),
            Keystroke::digit_keys(Command::Type, keys::TYPE).quiet(),
            Keystroke::minus_key(Command::Type),
            Keystroke::erase_key(Command::Type),
            arrows,
        ]
    }

    fn question_keys(&self) -> Vec<Binding<Command>> {
        match self.answers.current() {
            None => return vec![Binding::named(Named::FreshQuiz, Command::Afresh)],
            Some((_, Some(_))) => return vec![go_on()],
            Some((_, None)) => {}
        }
        let digits = ('1'..='3')
            .zip(0..)
            .map(|(digit, option)| (Key::Char(digit), Command::Advance(Answer::Chose(option))));
        vec![
            Binding::each(digits, keys::ANSWER),
            Binding::key(Key::PageDown, Command::Advance(Answer::AskedToBeShown), keys::SHOW_ME),
            Arrow::keys(&Arrow::UP_DOWN, Command::Select, keys::MOVE).quiet(),
            Binding::key(Key::Enter, Command::Advance(Answer::Chose(self.selected)), keys::CHOOSE)
                .quiet()
                .for_keys_only(),
        ]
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
            words::question(quiz.solved.working(self.cursor))
        };
        Panel::saying(line, Ink::Plain)
    }

    fn discuss(&self, outcome: Outcome, at: Position) -> Panel {
        let (verdict, explanation) = words::feedback(outcome, self.quiz.solved.working(at));
        let ink = match outcome {
            Outcome::Right => Ink::Heal,
            Outcome::Shown => Ink::Plain,
            Outcome::Wrong(..) => Ink::Harm,
        };
        let mut panel = Panel::saying(verdict, ink);
        panel.say(explanation, Ink::Plain);
        panel
    }

    fn question_panel(&self) -> Panel {
        let mut panel = Panel::default();
        if self.quiz.is_ready(self.cursor) {
            let entry = Text::same(format!("dp[{}][{}] = ", self.cursor.row, self.cursor.col));
            panel.add(self.typed.block(entry)).paragraph(words::HOW, Ink::Dim);
        }
        panel
    }

    fn summary_panel(&self) -> Panel {
        let quiz = &self.quiz;
        let mut panel = Panel::default();
        panel.say(words::finished(quiz.solved.solution.min_hp()), Ink::Strong);
        if quiz.turns.iter().any(|turn| turn.outcome != Outcome::Shown) {
            let rooms = quiz.solved.dungeon.size().rooms();
            panel.paragraph(words::tally(quiz.right_first_time(), rooms), Ink::Heal);
        }
        for (diagnosis, count) in quiz.summary() {
            let count = Text::same(format!("{count} × "));
            panel.line([(count, Ink::Harm), (words::diagnosis(diagnosis), Ink::Plain)]);
        }
        panel.paragraph(words::ON_TO_THE_QUESTIONS, Ink::Best);
        panel
    }

    fn table_view(&self) -> View<'_> {
        let quiz = &self.quiz;
        let filled = quiz.filled();
        let status = Text::same(format!("{}/{}", filled.len(), quiz.solved.dungeon.size().rooms()));
        let bare = quiz.solved.scene(self.opening).bordered();
        let mut scene = bare.needs(move |at| filled.contains(&at)).lighting(self.cursor);
        scene.asks = quiz.is_ready(self.cursor);
        let asking = |room: Room, at| {
            if room.note.is_none() && quiz.is_ready(at) {
                room.noted(READY.within("?"))
            } else {
                room
            }
        };
        let panel = match quiz.next_ready() {
            Some(_) => self.question_panel(),
            None => self.summary_panel(),
        };
        let board = scene::view(&scene, None).board.map(|board| board.changed(asking));
        View {
            status,
            layout: Layout::Quiz,
            board,
            panel,
            caption: self.caption(),
            ..View::default()
        }
    }
}

fn go_on() -> Binding<Command> {
    Binding::named(Named::GoOn, Command::Advance(Answer::AskedToBeShown)).or(Key::PageDown)
}

impl Screen for QuizScreen {
    type Command = Command;

    fn link(&self) -> Result<String, Text> {
        link::to_lesson(&self.course, Chapter::Quiz, 0)
    }

    fn help(&self) -> Text {
        words::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let mut table = anywhere::chapters(&self.course, Command::Open);
        table.extend(if self.is_at_the_questions {
            self.question_keys()
        } else {
            self.table_keys()
        });
        table.push(anywhere::previous_key(Command::Previous));
        table.extend(Anywhere::keys(Command::Anywhere));
        table
    }

    fn menu_start(&self) -> usize {
        self.course.index_of(Chapter::Quiz)
    }

    fn click(&self, target: Target) -> Option<Command> {
        match target {
            Target::Room(at) if !self.is_at_the_questions => Some(Command::Move(Motion::To(at))),
            Target::Entry(option) => Some(Command::Advance(Answer::Chose(option))),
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
                self.cursor = motion.apply(self.cursor, self.quiz.solved.dungeon.size());
                self.typed = Number::default();
                self.shows_feedback = false;
            }
            Command::Show(at) => self.answer(at, None),
            Command::Previous => return self.step_back(),
            Command::Select(arrow) => self.selected = arrow.step(self.selected, 3),
            Command::Advance(answer) if self.is_at_the_questions => {
                self.answers.advance(answer);
                self.selected = 0;
            }
            Command::Advance(_) => self.is_at_the_questions = true,
            Command::Afresh => *self = Self::fresh(self.course.clone(), context.host.fresh_seed()),
            Command::Open(chapter) => return self.leave_for(Some(chapter), StepChoice::FIRST),
            Command::Anywhere(command) => return command.act(context),
        }
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let answers = &self.answers;
        let view = match answers.current() {
            _ if !self.is_at_the_questions => self.table_view(),
            Some((question, answer)) => View {
                status: lesson::questions::numbered(answers.page + 1, answers.questions.len()),
                ..questions::question(question, answer, self.selected)
            },
            None => questions::score(answers.score(&self.quiz, &self.course), &self.course),
        };
        let title = lesson::chapter(Chapter::Quiz, &self.course);
        anywhere::for_the_class(View { title, ..view }, context)
    }
}
