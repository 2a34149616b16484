//! Presenting the lesson, one step at a time.

mod aside;
mod quiz;
mod scene;

use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

pub use self::quiz::QuizScreen;
use super::pen::Pen;
use crate::dungeon::{Dungeon, Position};
use crate::game::draft::Draft;
use crate::lesson::code::Language;
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, Script};
use crate::text::{Text, keys, lesson, names};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Notes, Trail};
use crate::ui::widgets::stage::Stage;

/// Seconds for each step of autoplay.
const PACES: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_PACE: usize = 4;

pub struct Lesson {
    dungeon: Rc<Dungeon>,
    chapter: Chapter,
    script: Script,
    step: usize,
    /// The current step, kept so that drawing it again costs nothing.
    scene: Option<Scene>,
    pace: usize,
    /// When autoplay takes its next step.
    alarm: Option<Duration>,
    /// The changes made to rooms so far, and whether one is being made now.
    pen: Option<Pen>,
    is_editing: bool,
}

impl Lesson {
    pub fn new(dungeon: Rc<Dungeon>, chapter: Chapter, at_end: bool) -> Self {
        let script = chapter.script(&dungeon);
        let mut lesson = Self {
            dungeon,
            chapter,
            script,
            step: 0,
            scene: None,
            pace: USUAL_PACE,
            alarm: None,
            pen: None,
            is_editing: false,
        };
        lesson.show(if at_end { usize::MAX } else { 0 });
        lesson
    }

    fn show(&mut self, step: usize) {
        self.step = step.min(self.script.len().saturating_sub(1));
        self.scene = self.script.scene(self.step);
    }

    fn open(&mut self, chapter: Option<Chapter>, step: usize) -> Next {
        match chapter {
            Some(Chapter::Quiz) => {
                return Next::Replace(Destination::lesson(&self.dungeon, Chapter::Quiz));
            }
            Some(chapter) => {
                (self.chapter, self.script) = (chapter, chapter.script(&self.dungeon));
                self.show(step);
            }
            None => {}
        }
        Next::Stay
    }

    fn advance_to(&mut self, step: usize) -> Next {
        if step >= self.script.len() {
            return self.open(self.chapter.next(), 0);
        }
        self.show(step);
        Next::Stay
    }

    fn set_alarm(&mut self, playing: bool, now: Duration) {
        self.alarm = playing.then(|| now + Duration::from_secs_f32(PACES[self.pace]));
    }

    /// The pen works on the dungeon that is on screen, which may be a stand-in.
    fn start_editing(&mut self, at: Option<Position>) {
        let Some(scene) = &self.scene else { return };
        let (shown, cursor) =
            (&scene.exhibit.dungeon, at.or(scene.focus).unwrap_or(Position::START));
        let draft =
            self.pen.take().map(|pen| pen.draft).filter(|draft| Rc::ptr_eq(draft.dungeon(), shown));
        self.pen = Some(Pen::new(draft.unwrap_or_else(|| Draft::new(Rc::clone(shown))), cursor));
        self.is_editing = true;
    }

    /// The chapter carries on with the changed dungeon. A changed stand-in lasts only for this chapter.
    fn stop_editing(&mut self, context: &mut Context) {
        self.is_editing = false;
        let (Some(pen), Some(scene)) = (&self.pen, &self.scene) else { return };
        let (changed, shown) = (pen.draft.dungeon(), &scene.exhibit.dungeon);
        if changed == shown {
            return;
        }
        if *shown == self.dungeon {
            self.dungeon = Rc::clone(changed);
        }
        self.script = self.chapter.script(changed);
        if self.script.uses_stand_in() {
            context.notices.push(lesson::POINT_LOST);
        }
        self.show(if self.script.uses_stand_in() { 0 } else { self.step });
    }

    fn draw_editing(pen: &Pen, canvas: &mut Canvas, area: Rect) {
        let (tile, solution) = (|at| pen.tile(at), pen.draft.solution());
        let trails = vec![(&solution.route, Trail::Best)];
        let board = Board {
            trails,
            notes: Notes::Small,
            counts_from: 0,
            ..Board::new(pen.draft.dungeon().size(), pen.cursor, &tile)
        };
        let mut stage =
            Stage { legend: Pen::legend(), caption_rows: scene::CAPTION_ROWS, ..Stage::default() };
        stage
            .panel
            .say(names::minimum(solution.min_hp()), Ink::Strong)
            .gap()
            .figure(solution.min_hp(), Ink::Best);
        stage.caption.say(lesson::WHAT_IF, Ink::Plain);
        stage.draw(canvas, area, &board);
    }
}

/// The chapters, as the first rows of the Tab menu.
fn chapter_keys() -> impl Iterator<Item = Binding> {
    Chapter::ALL
        .into_iter()
        .map(|chapter| Binding::option(Action::Choose(chapter as usize), lesson::chapter(chapter)))
}

fn chapters_key() -> Binding {
    Binding::key(KeyCode::Tab, Action::Menu, keys::CHAPTERS)
}

impl Screen for Lesson {
    fn heading(&self, _: &Context) -> (Text, Text) {
        let status = match self.alarm {
            Some(_) => lesson::autoplay(PACES[self.pace]),
            None => Text::same(format!("{}/{}", self.step + 1, self.script.len())),
        };
        (lesson::chapter(self.chapter), status)
    }

    fn help(&self) -> Text {
        lesson::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        if let Some(pen) = self.pen.as_ref().filter(|_| self.is_editing) {
            let (main, lesser) = pen.keys();
            let done = Binding::enter(keys::DONE)
                .or(KeyCode::Esc)
                .or(KeyCode::PageDown)
                .or(KeyCode::PageUp);
            return [done]
                .into_iter()
                .chain(main)
                .chain(
                    lesser
                        .into_iter()
                        .filter(|key| !matches!(key.action, Some(Action::Next | Action::Previous))),
                )
                .collect();
        }
        let playing = self.alarm.is_some();
        let pace = |key: Binding| if playing { key } else { key.quiet() };
        let keys = [
            Binding::key(KeyCode::PageDown, Action::Next, keys::NEXT_STEP)
                .or(KeyCode::Right)
                .or(KeyCode::Down)
                .or(KeyCode::Enter),
            Binding::key(KeyCode::PageUp, Action::Previous, keys::PREVIOUS_STEP)
                .or(KeyCode::Left)
                .or(KeyCode::Up)
                .or(KeyCode::Backspace),
            Binding::letter(
                ' ',
                Action::Autoplay,
                if playing { keys::PAUSE } else { keys::AUTOPLAY },
            ),
            pace(Binding::letter('+', Action::More, keys::FASTER).or(KeyCode::Char('='))),
            pace(Binding::letter('-', Action::Less, keys::SLOWER)),
            Binding::letter(']', Action::JumpForward, keys::NEXT_ROW),
            Binding::letter('[', Action::JumpBack, keys::PREVIOUS_ROW).quiet(),
            Binding::letter('c', Action::Code, keys::CODE),
            Binding::letter('e', Action::Edit, keys::CHANGE_ROOM),
            Binding::key(KeyCode::Home, Action::First, keys::CHAPTER_START).quiet(),
            Binding::key(KeyCode::End, Action::Last, keys::CHAPTER_END).quiet(),
            Binding::escape(keys::LEAVE_LESSON).quiet(),
            chapters_key(),
        ];
        chapter_keys().chain(keys).collect()
    }

    fn menu_start(&self) -> usize {
        if self.is_editing { 0 } else { self.chapter as usize }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        if let Some(pen) = self.pen.as_mut().filter(|_| self.is_editing) {
            if action == Action::Confirm {
                self.stop_editing(context)
            } else {
                pen.act(action)
            }
            return Next::Stay;
        }
        let was_playing = self.alarm.take().is_some();
        match action {
            Action::Next => return self.advance_to(self.step + 1),
            Action::JumpForward => return self.advance_to(self.script.jump_forward(self.step)),
            Action::Previous | Action::JumpBack if self.step == 0 => {
                return self.open(self.chapter.previous(), usize::MAX);
            }
            Action::Previous => self.show(self.step - 1),
            Action::JumpBack => self.show(self.script.jump_back(self.step)),
            Action::First => self.show(0),
            Action::Last => self.show(usize::MAX),
            Action::Choose(index) => return self.open(Chapter::ALL.get(index).copied(), 0),
            Action::Autoplay => self.set_alarm(!was_playing, context.now),
            Action::More | Action::Less => {
                self.pace = if action == Action::More {
                    self.pace.saturating_sub(1)
                } else {
                    (self.pace + 1).min(PACES.len() - 1)
                };
                self.set_alarm(true, context.now);
            }
            Action::Code => {
                context.code_language = Action::Right.cycled(context.code_language, &Language::ALL);
                self.set_alarm(was_playing, context.now);
            }
            Action::Edit => self.start_editing(None),
            Action::Room(at) => self.start_editing(Some(at)),
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn alarm(&self) -> Option<Duration> {
        self.alarm
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.set_alarm(true, context.now);
        self.advance_to(self.step + 1)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        match (&self.pen, &self.scene) {
            (Some(pen), _) if self.is_editing => Self::draw_editing(pen, canvas, area),
            (pen, Some(scene)) => {
                let pen = pen
                    .as_ref()
                    .filter(|pen| Rc::ptr_eq(pen.draft.dungeon(), &scene.exhibit.dungeon));
                let tile = |at| match (pen, scene::tile(scene, at)) {
                    (Some(pen), tile) if tile.room.is_some() && (scene.values)(at).is_some() => {
                        pen.marked(tile, at)
                    }
                    (_, tile) => tile,
                };
                let mut stage = aside::stage(scene, context.code_language, canvas);
                stage.caption.say(lesson::words(scene.say), Ink::Plain);
                scene::draw(canvas, area, scene, stage, &tile);
            }
            (_, None) => {}
        }
    }
}
