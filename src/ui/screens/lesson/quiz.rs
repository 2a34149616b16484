//! The last chapter, in which the learner types the table.

use super::anywhere::{self, Anywhere};
use super::questions;
use crate::dungeon::{Hp, Position};
use crate::lesson::quiz::answers::Answer;
use crate::lesson::quiz::table::Outcome;
use crate::lesson::quiz::{Quiz, SavedQuiz};
use crate::lesson::say::Say;
use crate::lesson::{Chapter, Course};
use crate::text::commands::Named;
use crate::text::lesson::{self, quiz as words};
use crate::text::{Text, keys};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, Exit};
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::number::{Keystroke, Number};
use crate::ui::screen::{Destination, Next, Screen, StepChoice};
use crate::view::{Ink, Layout, Panel, Room, Sign, Target, View, scene};

const READY: Sign = Sign::new("?", Ink::Best, words::READY);

pub struct QuizScreen {
    course: Course,
    quiz: Quiz,
    /// The entry of the menu that Enter chooses.
    selected: usize,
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
    Revise(Chapter),
    Open(Chapter),
    Anywhere(Anywhere),
}

/// Why the learner leaves the quiz for another chapter.
#[derive(PartialEq, Eq)]
enum Leaving {
    /// Esc then leads back to the quiz.
    ToRevise,
    ToMoveOn,
}

impl QuizScreen {
    /// Carries on with the course's quiz, if it has been begun.
    pub fn new(mut course: Course, seed: u32) -> Self {
        course.is_revising = false;
        let mut saved = course.quiz.take().unwrap_or(SavedQuiz::new(seed, !course.is_given));
        let quiz = saved.begun.take().unwrap_or_else(|| Quiz::new(&saved, &course));
        course.quiz = Some(saved);
        Self {
            cursor: quiz.table.next_ready().unwrap_or(Position::START),
            course,
            quiz,
            selected: 0,
            typed: Number::default(),
            shows_feedback: false,
        }
    }

    /// `None` asks to be shown.
    fn answer(&mut self, at: Position, value: Option<Hp>) {
        self.shows_feedback = self.quiz.table.is_ready(at);
        self.quiz.table.answer(at, value);
        self.typed = Number::default();
        let is_done_with = self.quiz.table.is_filled(at);
        self.cursor = if is_done_with { self.quiz.table.next_ready().unwrap_or(at) } else { at };
    }

    fn leave_for(&self, chapter: Chapter, step: StepChoice, why: Leaving) -> Next<Command> {
        if chapter == Chapter::Quiz {
            return Next::Stay;
        }
        let mut course = Box::new(self.course.clone());
        course.is_revising = why == Leaving::ToRevise;
        if let Some(saved) = &mut course.quiz {
            saved.begun = Some(self.quiz.clone());
        }
        Next::Replace(Destination::Lesson { course, chapter, step })
    }

    fn step_back(&mut self) -> Next<Command> {
        if self.quiz.is_at_the_questions {
            let stepped_back = self.quiz.answers.step_back();
            // Before the first question comes the table.
            self.quiz.is_at_the_questions = stepped_back;
        } else {
            let Some(turn) = self.quiz.table.turns.last() else {
                let Some(previous) = self.course.before(Chapter::Quiz) else { return Next::Stay };
                return self.leave_for(previous, StepChoice::LastStop, Leaving::ToMoveOn);
            };
            self.cursor = turn.at;
            self.quiz.table.step_back();
        }
        self.shows_feedback = true;
        self.selected = 0;
        Next::Stay
    }

    /// What each entry of the menu on show does.
    fn choices(&self) -> Vec<Command> {
        match self.quiz.score() {
            Some(score) => {
                score.to_revisit.into_iter().map(Command::Revise).chain([Command::Afresh]).collect()
            }
            None => (0..3).map(|option| Command::Advance(Answer::Chose(option))).collect(),
        }
    }

    fn table_keys(&self) -> Vec<Binding<Command>> {
        let arrows = Motion::arrow_keys(Command::Move, keys::MOVE);
        let Some(next) = self.quiz.table.next_ready() else { return vec![go_on(), arrows] };
        let to_show = if self.quiz.table.is_ready(self.cursor) { self.cursor } else { next };
        vec![
            Binding::named(Named::Submit, Command::Check),
            Binding::key(Key::PageDown, Command::Show(to_show), keys::SHOW_ME),
            Keystroke::digit_keys(Command::Type, keys::TYPE).quiet(),
            Keystroke::minus_key(Command::Type),
            Keystroke::erase_key(Command::Type),
            arrows,
        ]
    }

    fn question_keys(&self) -> Vec<Binding<Command>> {
        let choices = self.choices();
        let select = Arrow::keys(&Arrow::UP_DOWN, Command::Select, keys::MOVE);
        let choose = Binding::key(Key::Enter, choices[self.selected], keys::CHOOSE).for_keys_only();
        let show_me = Command::Advance(Answer::AskedToBeShown);
        match self.quiz.answers.current() {
            None => vec![choose, select],
            Some((_, Some(_))) => vec![go_on()],
            Some((_, None)) => vec![
                Binding::each(('1'..='3').map(Key::Char).zip(choices), keys::ANSWER),
                Binding::key(Key::PageDown, show_me, keys::SHOW_ME),
                select.quiet(),
                choose.quiet(),
            ],
        }
    }

    fn caption(&self) -> Panel {
        let table = &self.quiz.table;
        if self.shows_feedback
            && let Some(turn) = table.turns.last()
        {
            return self.discuss(turn.outcome, turn.at);
        }
        if table.is_filled(self.cursor) {
            return self.discuss(Outcome::Shown, self.cursor);
        }
        let line = if !table.is_ready(self.cursor) {
            words::NOT_READY
        } else if table.turns.is_empty() {
            words::INTRODUCTION
        } else {
            words::question(table.solved.working(self.cursor))
        };
        Panel::saying(line, Ink::Plain)
    }

    fn discuss(&self, outcome: Outcome, at: Position) -> Panel {
        let (verdict, explanation) = words::feedback(outcome, self.quiz.table.solved.working(at));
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
        if self.quiz.has_a_stand_in && self.quiz.table.turns.is_empty() {
            panel.say(words::TOO_LARGE, Ink::Source).gap();
        }
        if self.quiz.table.is_ready(self.cursor) {
            let entry = Text::same(format!("{} = ", lesson::dp(self.cursor)));
            panel.add(self.typed.block(entry)).paragraph(words::HOW, Ink::Dim);
            panel.optional(words::FIRST_ANSWER_COUNTS, Ink::Dim);
        }
        panel
    }

    fn summary_panel(&self) -> Panel {
        let table = &self.quiz.table;
        let mut panel = Panel::default();
        panel.say(words::finished(table.solved.solution.min_hp()), Ink::Strong);
        if table.turns.iter().any(|turn| turn.outcome != Outcome::Shown) {
            let rooms = table.solved.dungeon.size().rooms();
            panel.paragraph(words::tally(table.right_first_time(), rooms), Ink::Heal);
        }
        panel.paragraph(words::ON_TO_THE_QUESTIONS, Ink::Best);
        panel
    }

    fn table_view(&self) -> View<'_> {
        let table = &self.quiz.table;
        let filled = table.filled();
        let status =
            Text::same(format!("{}/{}", filled.len(), table.solved.dungeon.size().rooms()));
        let bare = table.solved.scene(Say::QuizIntroduction).bordered();
        let mut scene = bare.needs(move |at| filled.contains(&at)).lighting(self.cursor);
        scene.asks = table.is_ready(self.cursor);
        let asking = |room: Room, at| {
            if room.note.is_none() && table.is_ready(at) {
                room.noted(READY.within("?"))
            } else {
                room
            }
        };
        let panel = match table.next_ready() {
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

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let mut table = anywhere::chapters(&self.course, Command::Open);
        table.extend(if self.quiz.is_at_the_questions {
            self.question_keys()
        } else {
            self.table_keys()
        });
        table.push(anywhere::previous_key(Command::Previous));
        table.extend(Anywhere::keys(Command::Anywhere, None, context));
        table
    }

    fn leave(&mut self, exit: Exit, _: &mut Context) -> Next<Command> {
        Anywhere::ask_before_leaving(exit, Command::Anywhere)
    }

    fn menu_start(&self) -> usize {
        self.course.index_of(Chapter::Quiz).unwrap_or(0)
    }

    fn click(&self, target: Target) -> Option<Command> {
        match target {
            Target::Room(at) if !self.quiz.is_at_the_questions => {
                Some(Command::Move(Motion::To(at)))
            }
            Target::Entry(index) => self.choices().get(index).copied(),
            _ => None,
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Type(keystroke) if self.quiz.table.is_ready(self.cursor) => {
                self.typed.edit(keystroke)
            }
            Command::Check if self.typed.value().is_some() => {
                self.answer(self.cursor, self.typed.value());
            }
            Command::Type(_) | Command::Check => {}
            Command::Move(motion) => {
                self.cursor = motion.apply(self.cursor, self.quiz.table.solved.dungeon.size());
                self.typed = Number::default();
                self.shows_feedback = false;
            }
            Command::Show(at) => self.answer(at, None),
            Command::Previous => return self.step_back(),
            Command::Select(arrow) => {
                self.selected = arrow.step(self.selected, self.choices().len())
            }
            Command::Advance(answer) if self.quiz.is_at_the_questions => {
                self.quiz.answers.advance(answer);
                self.selected = 0;
            }
            Command::Advance(_) => self.quiz.is_at_the_questions = true,
            Command::Afresh => {
                let seed = context.host.fresh_seed();
                let has_a_fresh_dungeon = true;
                let quiz = Some(SavedQuiz::new(seed, has_a_fresh_dungeon));
                *self = Self::new(Course { quiz, ..self.course.clone() }, seed);
            }
            Command::Revise(chapter) => {
                return self.leave_for(chapter, StepChoice::FirstStop, Leaving::ToRevise);
            }
            Command::Open(chapter) => {
                return self.leave_for(chapter, StepChoice::FirstStop, Leaving::ToMoveOn);
            }
            Command::Anywhere(command) => return command.act(context),
        }
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let answers = &self.quiz.answers;
        let view = if !self.quiz.is_at_the_questions {
            self.table_view()
        } else if let Some((question, answer)) = answers.current() {
            let status = lesson::questions::numbered(answers.page + 1, answers.questions.len());
            View { status, ..questions::question(question, answer, self.selected) }
        } else {
            questions::score(&answers.score(&self.quiz.table), &self.course, self.selected)
        };
        let title = lesson::chapter(Chapter::Quiz, &self.course);
        anywhere::for_the_class(View { title, ..view }, context)
    }
}
