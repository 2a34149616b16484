//! Presenting the lesson, one step at a time.

use std::rc::Rc;
use std::time::Duration;

use strum::VariantArray;

use super::anywhere::{self, Anywhere};
use super::changing::{self, Changing};
use crate::dungeon::{Dungeon, Position};
use crate::lesson::changes::Changes;
use crate::lesson::code::Language;
use crate::lesson::news::{self, News};
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, Course, Script, SolvedDungeon, Verdict, next_problem};
use crate::text::commands::Named;
use crate::text::{Text, keys, lesson};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, Exit};
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screen::{Destination, Next, Screen, StepChoice};
use crate::ui::screens::room_editor::RoomEdit;
use crate::view::block::Block;
use crate::view::{Ink, Panel, Target, View, scene};

const AUTOPLAY_STEP: Duration = Duration::from_secs(2);

pub struct Lesson {
    course: Course,
    chapter: Chapter,
    script: Rc<Script>,
    /// This step may lie past the end of a chapter that a change has cut, so that undoing returns.
    wanted_step: usize,
    /// What the step shows, kept so that drawing it again costs nothing.
    scene: Option<Scene>,
    unchanged_scene: Option<Scene>,
    news: Option<News>,
    /// `None` unless the lesson is playing by itself.
    next_step_at: Option<Duration>,
    changing: Option<Changing>,
    /// When this step's animation began. The next input clears the time, to cut the motion short.
    shown_at: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Command {
    NextStop,
    PreviousStop,
    NextStep,
    PreviousStep,
    GoToStep(StepChoice),
    Open(Chapter),
    Choose(usize),
    AnotherProblem,
    Play,
    PlayOn,
    Pause,
    NextLanguage,
    StartChanging(Option<Position>),
    Edit(RoomEdit),
    KeepTheChange,
    DropTheChange,
    UndoAllChanges,
    Anywhere(Anywhere),
}

impl Lesson {
    pub fn new(course: Course, chapter: Chapter, step: StepChoice) -> Self {
        let mut lesson = Self {
            script: course.script(chapter),
            course,
            chapter,
            wanted_step: 0,
            scene: None,
            unchanged_scene: None,
            news: None,
            next_step_at: None,
            changing: None,
            shown_at: None,
        };
        lesson.go_to(step);
        lesson
    }

    fn step(&self) -> usize {
        self.wanted_step.min(self.script.len().saturating_sub(1))
    }

    fn go_to(&mut self, step: StepChoice) {
        let stops = self.script.stops();
        self.show(match step {
            StepChoice::Index(index) => index,
            StepChoice::Last => self.script.len().saturating_sub(1),
            StepChoice::FirstStop => stops.first().copied().unwrap_or(0),
            StepChoice::LastStop => stops.last().copied().unwrap_or(0),
        });
    }

    fn show(&mut self, step: usize) {
        self.wanted_step = step;
        let step = self.step();
        let scene = self.script.scene(step);
        self.news = match (&self.scene, &scene) {
            (Some(before), Some(now)) => news::between(&self.course, self.chapter, before, now),
            _ => None,
        };
        self.scene = scene;
        self.unchanged_scene = self.scene_to_compare_with();
    }

    /// Shows the same step after rooms have changed. Whoever changed them needs no news of it.
    fn show_again(&mut self) {
        self.show(self.wanted_step);
        self.news = None;
    }

    /// This step as it was before any room was changed. A step on a borrowed dungeon has none.
    fn scene_to_compare_with(&self) -> Option<Scene> {
        let unchanged = self.script.unchanged.as_ref()?.scene(self.step())?;
        let stand_in = self.script.stand_in;
        let is_on = |scene: &Scene, solved: SolvedDungeon| {
            news::is_much_the_same(&scene.solved.dungeon, &solved.dungeon)
        };
        let is_comparable = is_on(&unchanged, self.course.unchanged(stand_in))
            && is_on(self.scene.as_ref()?, self.course.present(stand_in));
        if is_comparable { Some(unchanged) } else { None }
    }

    fn open(&mut self, chapter: Option<Chapter>, step: StepChoice) -> Next<Command> {
        let Some(chapter) = chapter else { return Next::Stay };
        if chapter == Chapter::Quiz {
            let course = Box::new(self.course.clone());
            return Next::Replace(Destination::Lesson { course, chapter, step });
        }
        self.chapter = chapter;
        self.script = self.course.script(chapter);
        self.go_to(step);
        Next::Stay
    }

    /// With no such step, the lesson goes on into the next chapter.
    fn go_on(&mut self, step: Option<usize>, in_the_next: StepChoice) -> Next<Command> {
        let Some(step) = step.filter(|&step| step < self.script.len()) else {
            return self.open(self.course.after(self.chapter), in_the_next);
        };
        self.show(step);
        Next::Stay
    }

    fn go_back(&mut self, step: Option<usize>, in_the_last: StepChoice) -> Next<Command> {
        let Some(step) = step else {
            return self.open(self.course.before(self.chapter), in_the_last);
        };
        self.show(step);
        Next::Stay
    }

    fn choose(&mut self, option: usize) {
        match self.scene.as_ref().and_then(|scene| scene.choose(option)) {
            Some(Verdict::Right) => self.show(self.step() + 1),
            Some(Verdict::Wrong(scene)) => self.scene = Some(*scene),
            None => {}
        }
    }

    fn shows(&self, dungeon: &Rc<Dungeon>) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.solved.dungeon == *dungeon)
    }

    /// A few steps show another dungeon than their chapter's. A change there is not kept.
    fn shows_the_chapters_dungeon(&self) -> bool {
        self.shows(&self.course.present(self.script.stand_in).dungeon)
    }

    fn start_changing(&mut self, at: Option<Position>) {
        let Some(scene) = &self.scene else { return };
        let at = at.or(scene.focus).unwrap_or(Position::START);
        let stand_in = self.script.stand_in;
        let (original, earlier) = if self.shows_the_chapters_dungeon() {
            (self.course.unchanged(stand_in), self.course.changes.rooms(stand_in))
        } else {
            (scene.solved.clone(), &[][..])
        };
        self.changing = Some(Changing::new(self.chapter, &original, earlier, at));
    }

    fn keep_the_change(&mut self, context: &mut Context) {
        let Some(changing) = self.changing.take() else { return };
        let dungeon = Rc::clone(changing.dungeon());
        if self.shows(&dungeon) {
            return;
        }
        if !self.shows_the_chapters_dungeon() {
            return context.notify(lesson::POINT_LOST);
        }
        let mut course = self.course.clone();
        let script = course.try_change(self.chapter, self.script.stand_in, Rc::clone(&dungeon));
        // A step that would go on with a borrowed dungeon has lost its point too.
        let keeps_its_dungeon = |script: &Rc<Script>| {
            let scene = script.scene(self.wanted_step.min(script.len() - 1));
            scene.is_some_and(|scene| news::is_much_the_same(&scene.solved.dungeon, &dungeon))
        };
        match script.filter(keeps_its_dungeon) {
            Some(script) => {
                self.course = course;
                self.script = script;
                self.show_again();
            }
            None => context.notify(lesson::POINT_LOST),
        }
    }

    fn presenting_keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let mut table = anywhere::chapters(&self.course, Command::Open);
        table.push(Binding::named(Named::NextStep, Command::NextStop).or(Key::Enter).repeating());
        table.push(anywhere::previous_key(Command::PreviousStop).or(Key::Backspace));
        table.extend(self.keys_of_this_step());
        table.push(match self.next_step_at {
            Some(_) => Binding::letter(' ', Command::Pause, keys::PAUSE),
            None => Binding::letter(' ', Command::Play, keys::AUTOPLAY).quiet(),
        });
        table.extend([
            Binding::named(Named::OneStep, Command::NextStep).or(Key::Down).repeating(),
            Binding::key(Key::Left, Command::PreviousStep, keys::ONE_STEP_BACK).or(Key::Up).quiet(),
            Binding::key(Key::Home, Command::GoToStep(StepChoice::FIRST), keys::CHAPTER_START)
                .quiet(),
            Binding::key(Key::End, Command::GoToStep(StepChoice::Last), keys::CHAPTER_END).quiet(),
        ]);
        let scene = self.scene.as_ref();
        let code = Binding::named(Named::CodeLanguage, Command::NextLanguage);
        let shows_code = scene.is_some_and(|scene| scene.code.is_some());
        table.push(if shows_code { code } else { code.quiet() });
        if scene.is_some_and(|scene| scene.has_board) {
            table.push(Binding::letter('e', Command::StartChanging(None), keys::CHANGE_ROOM));
        }
        let to_the_quiz =
            if self.course.is_revising { Some(Command::Open(Chapter::Quiz)) } else { None };
        table.extend(Anywhere::keys(Command::Anywhere, to_the_quiz, context));
        table
    }

    fn keys_of_this_step(&self) -> Vec<Binding<Command>> {
        let mut table = Vec::new();
        if let Some(count @ 1..) = self.scene.as_ref().map(Scene::option_count) {
            let options = ('1'..='9').map(Key::Char).zip((0..count).map(Command::Choose));
            table.push(Binding::each(options, keys::CHOOSE));
        }
        if self.chapter == Chapter::Transfer {
            let another = Binding::named(Named::AnotherProblem, Command::AnotherProblem);
            let is_solved = self.scene.as_ref().is_some_and(Scene::shows_a_solved_problem);
            table.push(if is_solved { another } else { another.quiet() });
        }
        if !self.course.changes.all().is_empty() {
            table.push(Binding::letter('u', Command::UndoAllChanges, keys::RESTORE));
        }
        table
    }

    fn view_of(&self, scene: &Scene, language: Language) -> View<'static> {
        let mut view = scene::view(scene, Some(language));
        if let Some(now) = self.shown_at {
            scene::animate(&mut view, scene, now);
        }
        if let Some(Block::Heading(_, command)) = view.panel.blocks.first_mut() {
            *command = Some(Named::CodeLanguage);
        }
        if let Some(news) = self.news {
            let mut first = Panel::saying(lesson::news(news), Ink::Source);
            first.gap().blocks.append(&mut view.panel.blocks);
            view.panel = first;
        }
        match &self.unchanged_scene {
            Some(unchanged) => changing::marked(view, scene.clone(), unchanged.clone()),
            None => view,
        }
    }
}

impl Screen for Lesson {
    type Command = Command;

    fn link(&self) -> Result<String, Text> {
        link::to_lesson(&self.course, self.chapter, self.step())
    }

    fn help(&self) -> Text {
        lesson::HELP
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        match &self.changing {
            Some(changing) => {
                changing.keys(Command::Edit, Command::KeepTheChange, Command::DropTheChange)
            }
            None => self.presenting_keys(context),
        }
    }

    fn settle(&mut self) {
        self.shown_at = None;
    }

    fn leave(&mut self, exit: Exit, _: &mut Context) -> Next<Command> {
        Anywhere::ask_before_leaving(exit, Command::Anywhere)
    }

    fn menu_start(&self) -> usize {
        if self.changing.is_some() { 0 } else { self.course.index_of(self.chapter).unwrap_or(0) }
    }

    fn click(&self, target: Target) -> Option<Command> {
        match target {
            Target::Room(at) if self.changing.is_some() => {
                Some(Command::Edit(RoomEdit::Move(Motion::To(at))))
            }
            Target::Room(at) => Some(Command::StartChanging(Some(at))),
            Target::Entry(option) => Some(Command::Choose(option)),
            _ => None,
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        // Most keys stop autoplay.
        if !matches!(command, Command::NextLanguage) {
            self.next_step_at = None;
        }
        let (script, step) = (&self.script, self.step());
        let goes_on = matches!(command, Command::NextStop | Command::NextStep | Command::PlayOn);
        self.shown_at = if goes_on { Some(context.now) } else { None };
        match command {
            Command::NextStop => return self.go_on(script.stop_after(step), StepChoice::FirstStop),
            Command::PreviousStop => {
                return self.go_back(script.stop_before(step), StepChoice::LastStop);
            }
            Command::NextStep => return self.go_on(Some(step + 1), StepChoice::FIRST),
            Command::PreviousStep => return self.go_back(step.checked_sub(1), StepChoice::Last),
            Command::GoToStep(step) => self.go_to(step),
            Command::Open(chapter) => return self.open(Some(chapter), StepChoice::FirstStop),
            Command::Choose(option) => self.choose(option),
            Command::AnotherProblem => {
                self.course.practice_seed = Some(context.host.fresh_seed());
                return self.open(Some(self.chapter), StepChoice::Index(next_problem(step)));
            }
            Command::Play => self.next_step_at = Some(context.now + AUTOPLAY_STEP),
            Command::PlayOn => {
                self.next_step_at = Some(context.now + AUTOPLAY_STEP);
                return self.go_on(Some(step + 1), StepChoice::FIRST);
            }
            Command::Pause => {}
            Command::NextLanguage => {
                context.code_language =
                    Arrow::Right.cycle(context.code_language, Language::VARIANTS);
            }
            Command::StartChanging(at) => self.start_changing(at),
            Command::Edit(edit) => {
                if let Some(changing) = &mut self.changing {
                    changing.edit(edit);
                }
            }
            Command::KeepTheChange => self.keep_the_change(context),
            Command::DropTheChange => self.changing = None,
            Command::UndoAllChanges => {
                self.course.changes = Changes::default();
                self.script = self.course.script(self.chapter);
                self.show_again();
            }
            Command::Anywhere(command) => return command.act(context),
        }
        Next::Stay
    }

    fn alarm(&self) -> Option<(Duration, Command)> {
        Some((self.next_step_at?, Command::PlayOn))
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let view = match (&self.changing, &self.scene) {
            (Some(changing), _) => changing.view(),
            (None, Some(scene)) => self.view_of(scene, context.code_language),
            (None, None) => View::default(),
        };
        let status = match self.next_step_at {
            Some(_) => keys::AUTOPLAY,
            None => Text::same(format!("{}/{}", self.step() + 1, self.script.len())),
        };
        let title = lesson::chapter(self.chapter, &self.course);
        anywhere::for_the_class(View { title, status, ..view }, context)
    }
}
