//! Presenting the lesson, one step at a time.

use std::rc::Rc;
use std::time::Duration;

use strum::VariantArray;

use super::anywhere::{self, Anywhere};
use crate::dungeon::Position;
use crate::game::draft::Draft;
use crate::lesson::code::Language;
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, Course, Script, SolvedDungeon};
use crate::text::commands::Named;
use crate::text::{Text, keys, lesson, names};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screen::{Destination, Next, Screen, StepChoice};
use crate::ui::screens::room_editor::{RoomEdit, RoomEditor};
use crate::view::block::Block;
use crate::view::{Content, Ink, Layout, Panel, Room, Target, View, scene};

/// Seconds for each step of autoplay.
const PACES: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_PACE: usize = 4;

pub struct Lesson {
    course: Course,
    /// The course's dungeon, kept so that it is solved once for all chapters.
    solved: SolvedDungeon,
    chapter: Chapter,
    script: Script,
    step: usize,
    /// The current step, kept so that drawing it again costs nothing.
    scene: Option<Scene>,
    pace: usize,
    mode: Mode,
    /// The changes made to rooms so far.
    editor: Option<RoomEditor>,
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
    GoToStep(StepChoice),
    Open(Chapter),
    Play,
    PlayOn,
    Pause,
    Faster,
    Slower,
    NextLanguage,
    StartEditing(Option<Position>),
    Edit(RoomEdit),
    StopEditing,
    Anywhere(Anywhere),
}

impl Lesson {
    /// A step past the end is the last one.
    pub fn new(course: Course, chapter: Chapter, step: StepChoice) -> Self {
        let solved = SolvedDungeon::new(Rc::clone(&course.dungeon));
        let mut lesson = Self {
            script: chapter.script_on(&solved),
            solved,
            course,
            chapter,
            step: 0,
            scene: None,
            pace: USUAL_PACE,
            mode: Mode::Stepping,
            editor: None,
        };
        lesson.go_to(step);
        lesson
    }

    fn go_to(&mut self, step: StepChoice) {
        match step {
            StepChoice::Index(index) => self.show(index),
            StepChoice::Last => self.show(self.script.len().saturating_sub(1)),
        }
    }

    fn show(&mut self, step: usize) {
        self.step = step.min(self.script.len().saturating_sub(1));
        self.scene = self.script.scene(self.step);
    }

    fn open(&mut self, chapter: Option<Chapter>, step: StepChoice) -> Next<Command> {
        let Some(chapter) = chapter else { return Next::Stay };
        if chapter == Chapter::Quiz {
            return Next::Replace(Destination::Lesson {
                course: self.course.clone(),
                chapter,
                step,
            });
        }
        self.chapter = chapter;
        self.script = chapter.script_on(&self.solved);
        self.go_to(step);
        Next::Stay
    }

    fn advance_to(&mut self, step: usize) -> Next<Command> {
        if step >= self.script.len() {
            return self.open(self.course.after(self.chapter), StepChoice::FIRST);
        }
        self.show(step);
        Next::Stay
    }

    fn play(&mut self, pace: usize, now: Duration) {
        self.pace = pace.min(PACES.len() - 1);
        self.mode = Mode::Playing { next_step_at: now + Duration::from_secs_f32(PACES[self.pace]) };
    }

    fn editor_in_use(&self) -> Option<&RoomEditor> {
        self.editor.as_ref().filter(|_| self.mode == Mode::Editing)
    }

    /// The editor works on the dungeon that is on screen, which may be a stand-in.
    fn start_editing(&mut self, at: Option<Position>) {
        let Some(scene) = &self.scene else { return };
        let shown = &scene.solved.dungeon;
        let draft = match self.editor.take() {
            Some(editor) if Rc::ptr_eq(editor.draft.dungeon(), shown) => editor.draft,
            _ => Draft::new(Rc::clone(shown)),
        };
        self.editor = Some(RoomEditor::new(draft, at.or(scene.focus).unwrap_or(Position::START)));
        self.mode = Mode::Editing;
    }

    /// The chapter carries on with the changed dungeon. A changed stand-in lasts only for it.
    fn stop_editing(&mut self, context: &mut Context) {
        let Some(editor) = &self.editor else { return };
        let Some(scene) = &self.scene else { return };
        let changed = editor.draft.dungeon();
        let shown = &scene.solved.dungeon;
        if changed == shown {
            return;
        }
        let solved = SolvedDungeon::new(Rc::clone(changed));
        if *shown == self.course.dungeon {
            self.solved = solved.clone();
            self.course.dungeon = Rc::clone(changed);
            self.course.code = None;
        }
        self.script = self.chapter.script_on(&solved);
        if self.script.uses_stand_in {
            context.notify(lesson::POINT_LOST);
            self.step = 0;
        }
        self.show(self.step);
    }

    fn presenting_keys(&self) -> Vec<Binding<Command>> {
        let next = Binding::named(Named::NextStep, Command::Next);
        let previous = anywhere::previous_key(Command::Previous);
        let faster = Binding::letter('+', Command::Faster, keys::FASTER).or(Key::Char('='));
        let slower = Binding::letter('-', Command::Slower, keys::SLOWER);

        let mut table = anywhere::chapters(&self.course, Command::Open);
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
            Binding::named(Named::CodeLanguage, Command::NextLanguage),
            Binding::letter('e', Command::StartEditing(None), keys::CHANGE_ROOM),
            Binding::key(Key::Home, Command::GoToStep(StepChoice::FIRST), keys::CHAPTER_START)
                .quiet(),
            Binding::key(Key::End, Command::GoToStep(StepChoice::Last), keys::CHAPTER_END).quiet(),
        ]);
        table.extend(Anywhere::keys(Command::Anywhere));
        table
    }

    /// The entries that the last change of a room has changed are marked.
    fn view_of<'a>(&'a self, scene: &'a Scene, language: Language) -> View<'a> {
        let mut view = scene::view(scene, Some(language));
        if let Some(Block::Heading(_, command)) = view.panel.blocks.first_mut() {
            *command = Some(Named::CodeLanguage);
        }
        let shown = &scene.solved.dungeon;
        if let Some(editor) =
            self.editor.as_ref().filter(|editor| Rc::ptr_eq(editor.draft.dungeon(), shown))
        {
            let marked = |room: Room, at| {
                let has_an_entry = room.content != Content::Outside && (scene.values)(at).is_some();
                if has_an_entry { editor.marked(room, at) } else { room }
            };
            view.board = view.board.map(|board| board.changed(marked));
        }
        view
    }
}

/// A clicker's two keys go back to the lesson, so they cannot also move the cursor.
fn editing_keys(editor: &RoomEditor) -> Vec<Binding<Command>> {
    let done = Binding::named(Named::Done, Command::StopEditing);
    let mut table = vec![done.or(Key::Esc).or(Key::PageDown).or(Key::PageUp)];
    table.extend(editor.main_keys(Command::Edit));
    table.extend(editor.lesser_keys(Command::Edit));
    table.retain(|key| !matches!(key.main_key(), Some(Key::PageDown | Key::PageUp)));
    table
}

fn editing_view(editor: &RoomEditor) -> View<'_> {
    let mut board = editor.board();
    board.is_a_table = true;
    View {
        layout: Layout::Lesson,
        board: Some(board),
        panel: Panel::saying(names::minimum(editor.draft.solution().min_hp()), Ink::Strong),
        caption: Panel::saying(lesson::WHAT_IF, Ink::Plain),
        ..View::default()
    }
}

impl Screen for Lesson {
    type Command = Command;

    fn link(&self) -> Result<String, Text> {
        link::to_lesson(&self.course, self.chapter, self.step)
    }

    fn help(&self) -> Text {
        lesson::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        match self.editor_in_use() {
            Some(editor) => editing_keys(editor),
            None => self.presenting_keys(),
        }
    }

    fn menu_start(&self) -> usize {
        if self.mode == Mode::Editing { 0 } else { self.course.index_of(self.chapter) }
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(match self.mode {
            Mode::Editing => Command::Edit(RoomEdit::Move(Motion::To(at))),
            _ => Command::StartEditing(Some(at)),
        })
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        // Most keys stop autoplay.
        if !matches!(command, Command::Edit(_) | Command::NextLanguage) {
            self.mode = Mode::Stepping;
        }
        match command {
            Command::Next => return self.advance_to(self.step + 1),
            Command::NextRow => return self.advance_to(self.script.jump_forward(self.step)),
            Command::Previous | Command::PreviousRow if self.step == 0 => {
                return self.open(self.course.before(self.chapter), StepChoice::Last);
            }
            Command::Previous => self.show(self.step - 1),
            Command::PreviousRow => self.show(self.script.jump_back(self.step)),
            Command::GoToStep(step) => self.go_to(step),
            Command::Open(chapter) => return self.open(Some(chapter), StepChoice::FIRST),
            Command::Play => self.play(self.pace, context.now),
            Command::PlayOn => {
                self.play(self.pace, context.now);
                return self.advance_to(self.step + 1);
            }
            Command::Pause => {}
            Command::Faster => self.play(self.pace.saturating_sub(1), context.now),
            Command::Slower => self.play(self.pace + 1, context.now),
            Command::NextLanguage => {
                context.code_language =
                    Arrow::Right.cycle(context.code_language, Language::VARIANTS);
            }
            Command::StartEditing(at) => self.start_editing(at),
            Command::Edit(edit) => {
                if let Some(editor) = &mut self.editor {
                    editor.act(edit);
                }
            }
            Command::Anywhere(command) => return command.act(context),
            Command::StopEditing => self.stop_editing(context),
        }
        Next::Stay
    }

    fn alarm(&self) -> Option<(Duration, Command)> {
        let Mode::Playing { next_step_at } = self.mode else { return None };
        Some((next_step_at, Command::PlayOn))
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let view = match (self.editor_in_use(), &self.scene) {
            (Some(editor), _) => editing_view(editor),
            (None, Some(scene)) => self.view_of(scene, context.code_language),
            (None, None) => View::default(),
        };
        let status = match self.mode {
            Mode::Playing { .. } => lesson::autoplay(PACES[self.pace]),
            _ => Text::same(format!("{}/{}", self.step + 1, self.script.len())),
        };
        let title = lesson::chapter(self.chapter, &self.course);
        anywhere::for_the_class(View { title, status, ..view }, context)
    }
}
