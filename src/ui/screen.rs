//! What a screen is. Screens know the places they can lead to, but not each other.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::keys::{Binding, Exit};
use crate::dungeon::Dungeon;
use crate::game::origin::Origin;
use crate::game::round::{OpenRound, Round};
use crate::lesson::{Chapter, Course};
use crate::text::{Text, menus, page};
use crate::view::{Target, View};

pub trait Screen {
    /// What the user can do here.
    type Command: Copy;

    fn help(&self) -> Text;

    /// The keys that work at this moment.
    fn keys(&self, context: &Context) -> Vec<Binding<Self::Command>>;

    fn act(&mut self, command: Self::Command, context: &mut Context) -> Next<Self::Command>;

    fn view<'a>(&'a self, context: &'a Context) -> View<'a>;

    /// What a click on something in its view means.
    fn click(&self, _target: Target) -> Option<Self::Command> {
        None
    }

    fn paste(&mut self, _text: &str, context: &mut Context) -> Next<Self::Command> {
        context.notify(menus::PASTE_ELSEWHERE);
        Next::Stay
    }

    /// Replaces the text of the screen's field, if there is a field.
    fn retype(&mut self, _text: &str, _context: &mut Context) {}

    /// Opens a file that was dropped on the screen, and that the host has under this name.
    fn open_file(&mut self, name: &str, _context: &mut Context) -> Next<Self::Command> {
        Next::Open(Destination::Load(name.into()))
    }

    /// The address that opens what the screen shows, or why there is none.
    fn link(&self) -> Result<String, Text> {
        Err(page::NO_LINK)
    }

    /// Called before any input, even one that means nothing here, to cut an animation short.
    fn settle(&mut self) {}

    /// Called whenever the screen comes to the top of the stack, or another window may have saved.
    fn appear(&mut self, _context: &mut Context) -> Next<Self::Command> {
        Next::Stay
    }

    /// The user wants to go. A screen with unsaved work can ask a question first.
    fn leave(&mut self, exit: Exit, _context: &mut Context) -> Next<Self::Command> {
        Next::Leave(exit)
    }

    /// Called when the user pauses, and before the screen or the program ends for any reason.
    fn autosave(&mut self, _context: &mut Context) {}

    /// The row at which the Tab menu opens.
    fn menu_start(&self) -> usize {
        0
    }

    /// When the screen next moves by itself, and the command that moves it.
    fn alarm(&self) -> Option<(Duration, Self::Command)> {
        None
    }
}

pub enum Next<C> {
    Stay,
    Open(Destination),
    Replace(Destination),
    /// Puts a question in a popup. The chosen answer's command comes back; Esc sends nothing.
    Ask(Text, Vec<Binding<C>>),
    Leave(Exit),
}

pub enum Destination {
    /// A round. If it was begun earlier, the player is asked whether to carry on.
    Play(Origin),
    /// A round that was begun earlier, with no question asked.
    Continue(Origin),
    /// A round under way, or over.
    Round(Box<OpenRound>),
    Notes(Box<OpenRound>),
    Menu(Group),
    Setup,
    Lesson {
        course: Box<Course>,
        chapter: Chapter,
        step: StepChoice,
    },
    Editor {
        dungeon: Option<Rc<Dungeon>>,
        file: Option<PathBuf>,
    },
    Load(String),
    Campaign,
    Ending,
    Expedition,
    Stats,
}

/// A menu that the home screen leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Group {
    Dailies,
    MorePuzzles,
    Lessons,
    OwnDungeon,
}

/// Where in a chapter to open it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepChoice {
    /// Counted from 0.
    Index(usize),
    Last,
    /// The ends of the lecture's path through the chapter.
    FirstStop,
    LastStop,
}

impl StepChoice {
    pub const FIRST: Self = Self::Index(0);
}

impl Destination {
    /// A round that begins here, such as another try at one that is over.
    pub fn round(round: Round, context: &Context) -> Self {
        Self::Round(Box::new(OpenRound::new(round, context.progress())))
    }

    pub fn lesson(dungeon: &Rc<Dungeon>, chapter: Chapter) -> Self {
        Self::Lesson { course: Box::new(Course::on(dungeon)), chapter, step: StepChoice::FIRST }
    }
}
