//! Presenting the lesson, one step at a time.

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::hall::{self, Hall};
use super::{aside, scene};
use crate::dungeon::Position;
use crate::game::draft::Draft;
use crate::lesson::code::Language;
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, Course, Exhibit, Script};
use crate::text::{Text, keys, lesson, names};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::screens::pen::{Pen, Stroke};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Trail};
use crate::ui::widgets::stage::Stage;

/// Seconds for each step of autoplay.
const PACES: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_PACE: usize = 4;
const LAST_STEP: usize = usize::MAX;

pub struct Lesson {
    course: Course,
    /// The course's dungeon, kept so that it is solved once for all chapters.
    exhibit: Exhibit,
    chapter: Chapter,
    script: Script,
    step: usize,
    /// The current step, kept so that drawing it again costs nothing.
    scene: Option<Scene>,
    pace: usize,
    mode: Mode,
    /// The changes made to rooms so far.
    pen: Option<Pen>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Stepping,
    Playing { next_step_at: Duration },
    Editing,
}

#[derive(Clone, Copy)]
pub enum Command {
    Next,
    Previous,
    NextRow,
    PreviousRow,
    GoToStep(usize),
    Open(Chapter),
    Play,
    PlayOn,
    Pause,
    Faster,
    Slower,
    NextLanguage,
    StartEditing(Option<Position>),
    Pen(Stroke),
    StopEditing,
    Hall(Hall),
}

impl Lesson {
    /// A step past the end is the last one.
    pub fn new(course: Course, chapter: Chapter, step: usize) -> Self {
        let exhibit = Exhibit::new(Rc::clone(&course.dungeon));
        let mut lesson = Self {
            script: chapter.script_on(&exhibit),
            exhibit,
            course,
            chapter,
            step: 0,
            scene: None,
            pace: USUAL_PACE,
            mode: Mode::Stepping,
            pen: None,
        };
        lesson.show(step);
        lesson
    }

    fn show(&mut self, step: usize) {
        self.step = step.min(self.script.len().saturating_sub(1));
        self.scene = self.script.scene(self.step);
    }

    fn open(&mut self, chapter: Option<Chapter>, step: usize) -> Next<Command> {
        let Some(chapter) = chapter else { return Next::Stay };
        if chapter == Chapter::Quiz {
            return Next::Replace(Destination::Lesson {
                course: self.course.clone(),
                chapter,
                step: 0,
            });
        }
        self.chapter = chapter;
        self.script = chapter.script_on(&self.exhibit);
        self.show(step);
        Next::Stay
    }

    fn advance_to(&mut self, step: usize) -> Next<Command> {
        if step >= self.script.len() {
            return self.open(self.course.after(self.chapter), 0);
        }
        self.show(step);
        Next::Stay
    }

    fn play(&mut self, pace: usize, now: Duration) {
        self.pace = pace.min(PACES.len() - 1);
        self.mode = Mode::Playing { next_step_at: now + Duration::from_secs_f32(PACES[self.pace]) };
    }

    fn pen_in_use(&self) -> Option<&Pen> {
        self.pen.as_ref().filter(|_| self.mode == Mode::Editing)
    }

    /// The pen works on the dungeon that is on screen, which may be a stand-in.
    fn start_editing(&mut self, at: Option<Position>) {
        let Some(scene) = &self.scene else { return };
        let shown = &scene.exhibit.dungeon;
        let draft = match self.pen.take() {
            Some(pen) if Rc::ptr_eq(pen.draft.dungeon(), shown) => pen.draft,
            _ => Draft::new(Rc::clone(shown)),
        };
        self.pen = Some(Pen::new(draft, at.or(scene.focus).unwrap_or(Position::START)));
        self.mode = Mode::Editing;
    }

    /// The chapter carries on with the changed dungeon. A changed stand-in lasts only for it.
    fn stop_editing(&mut self, context: &mut Context) {
        let Some(pen) = &self.pen else { return };
        let Some(scene) = &self.scene else { return };
        let changed = pen.draft.dungeon();
        let shown = &scene.exhibit.dungeon;
        if changed == shown {
            return;
        }
        let exhibit = Exhibit::new(Rc::clone(changed));
        if *shown == self.course.dungeon {
            self.exhibit = exhibit.clone();
            self.course.dungeon = Rc::clone(changed);
            self.course.code = None;
        }
        self.script = self.chapter.script_on(&exhibit);
        if self.script.uses_stand_in {
            context.notify(lesson::POINT_LOST);
            self.step = 0;
        }
        self.show(self.step);
    }

    fn presenting_keys(&self) -> Vec<Binding<Command>> {
        let next = Binding::key(Key::PageDown, Command::Next, keys::NEXT_STEP);
        let previous = Binding::key(Key::PageUp, Command::Previous, keys::PREVIOUS_STEP);
        let faster = Binding::letter('+', Command::Faster, keys::FASTER).or(Key::Char('='));
        let slower = Binding::letter('-', Command::Slower, keys::SLOWER);

        let mut table = hall::chapters(&self.course, Command::Open);
        table.push(next.or(Key::Right).or(Key::Down).or(Key::Enter));
        table.push(previous.or(Key::Left).or(Key::Up).or(Key::Backspace));
        table.extend(match self.mode {
            Mode::Playing { .. } => {
                [Binding::letter(' ', Command::Pause, keys::PAUSE), faster, slower]
            }
            _ => [
                Binding::letter(' ', Command::Play, keys::AUTOPLAY),
                faster.quiet(),
                slower.quiet(),
            ],
        });
        table.extend([
            Binding::letter(']', Command::NextRow, keys::NEXT_ROW),
            Binding::letter('[', Command::PreviousRow, keys::PREVIOUS_ROW).quiet(),
            Binding::letter('c', Command::NextLanguage, keys::CODE),
            Binding::letter('e', Command::StartEditing(None), keys::CHANGE_ROOM),
            Binding::key(Key::Home, Command::GoToStep(0), keys::CHAPTER_START).quiet(),
            Binding::key(Key::End, Command::GoToStep(LAST_STEP), keys::CHAPTER_END).quiet(),
        ]);
        table.extend(Hall::keys(Command::Hall));
        table
    }

    fn draw_scene(&self, scene: &Scene, canvas: &mut Canvas, area: Rect, language: Language) {
        let shown = &scene.exhibit.dungeon;
        let pen = self.pen.as_ref().filter(|pen| Rc::ptr_eq(pen.draft.dungeon(), shown));
        let tile = |at| {
            let tile = scene::tile(scene, at);
            let has_entry = tile.room.is_some() && (scene.values)(at).is_some();
            match pen {
                Some(pen) if has_entry => pen.marked(tile, at),
                _ => tile,
            }
        };
        let mut stage = aside::stage(scene, language, canvas);
        scene::caption(lesson::words(scene.say), Ink::Plain, &mut stage.caption, canvas.look);
        scene::draw(canvas, area, scene, stage, &tile);
    }
}

/// A clicker's two keys go back to the lesson, so they cannot also move the cursor.
fn editing_keys(pen: &Pen) -> Vec<Binding<Command>> {
    let done = Binding::key(Key::Enter, Command::StopEditing, keys::DONE);
    let mut table = vec![done.or(Key::Esc).or(Key::PageDown).or(Key::PageUp)];
    table.extend(pen.main_keys(Command::Pen));
    table.extend(pen.lesser_keys(Command::Pen));
    table.retain(|key| !matches!(key.main_key(), Some(Key::PageDown | Key::PageUp)));
    table
}

fn draw_editing(pen: &Pen, canvas: &mut Canvas, area: Rect) {
    let solution = pen.draft.solution();
    let tile = |at| pen.tile(at);
    let mut board = Board::new(pen.draft.dungeon().size(), pen.cursor, &tile);
    board.add(&solution.route, Trail::Best);
    board.is_a_table = true;
    let mut stage = Stage {
        legend: Pen::legend(),
        caption_rows: scene::CAPTION_ROWS,
        caption_leads: true,
        ..Stage::default()
    };
    stage.panel.say(names::minimum(solution.min_hp()), Ink::Strong).gap();
    stage.caption.say(lesson::WHAT_IF, Ink::Plain);
    stage.draw(canvas, area, &board);
}

impl Screen for Lesson {
    type Command = Command;

    fn heading(&self, _: &Context) -> Heading {
        let status = match self.mode {
            Mode::Playing { .. } => lesson::autoplay(PACES[self.pace]),
            _ => Text::same(format!("{}/{}", self.step + 1, self.script.len())),
        };
        Heading { title: lesson::chapter(self.chapter, &self.course), status }
    }

    fn link(&self) -> Option<String> {
        link::to_lesson(&self.course, self.chapter, self.step)
    }

    fn help(&self) -> Text {
        lesson::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        match self.pen_in_use() {
            Some(pen) => editing_keys(pen),
            None => self.presenting_keys(),
        }
    }

    fn menu_start(&self) -> usize {
        if self.mode == Mode::Editing { 0 } else { self.course.index_of(self.chapter) }
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(match self.mode {
            Mode::Editing => Command::Pen(Stroke::Move(Motion::To(at))),
            _ => Command::StartEditing(Some(at)),
        })
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        // Most keys stop autoplay.
        if !matches!(command, Command::Pen(_) | Command::NextLanguage) {
            self.mode = Mode::Stepping;
        }
        match command {
            Command::Next => return self.advance_to(self.step + 1),
            Command::NextRow => return self.advance_to(self.script.jump_forward(self.step)),
            Command::Previous | Command::PreviousRow if self.step == 0 => {
                return self.open(self.course.before(self.chapter), LAST_STEP);
            }
            Command::Previous => self.show(self.step - 1),
            Command::PreviousRow => self.show(self.script.jump_back(self.step)),
            Command::GoToStep(step) => self.show(step),
            Command::Open(chapter) => return self.open(Some(chapter), 0),
            Command::Play => self.play(self.pace, context.now),
            Command::PlayOn => {
                self.play(self.pace, context.now);
                return self.advance_to(self.step + 1);
            }
            Command::Pause => {}
            Command::Faster => self.play(self.pace.saturating_sub(1), context.now),
            Command::Slower => self.play(self.pace + 1, context.now),
            Command::NextLanguage => {
                context.code_language = Arrow::Right.cycle(context.code_language, &Language::ALL);
            }
            Command::StartEditing(at) => self.start_editing(at),
            Command::Pen(stroke) => {
                if let Some(pen) = &mut self.pen {
                    pen.act(stroke);
                }
            }
            Command::Hall(hall) => return hall.act(context),
            Command::StopEditing => self.stop_editing(context),
        }
        Next::Stay
    }

    fn alarm(&self) -> Option<(Duration, Command)> {
        let Mode::Playing { next_step_at } = self.mode else { return None };
        Some((next_step_at, Command::PlayOn))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        if let Some(pen) = self.pen_in_use() {
            draw_editing(pen, canvas, area);
        } else if let Some(scene) = &self.scene {
            self.draw_scene(scene, canvas, area, context.code_language);
        }
    }
}
