//! What a screen is. Screens know the places they can lead to, but not each other.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::context::Context;
use super::keys::{Action, Binding};
use crate::dungeon::Dungeon;
use crate::game::attempt::Attempt;
use crate::game::hint::Hints;
use crate::game::round::{Round, Series};
use crate::lesson::Chapter;
use crate::text::Text;

pub trait Screen {
    /// The left and the right of the top line.
    fn heading(&self, context: &Context) -> (Text, Text);

    fn help(&self) -> Text;

    /// The keys that work at this moment.
    fn keys(&self, context: &Context) -> Vec<Binding>;

    fn act(&mut self, action: Action, context: &mut Context) -> Next;

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context);

    /// Called once, when it has just been opened.
    fn greet(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// The row at which the Tab menu opens.
    fn menu_start(&self) -> usize {
        0
    }

    /// When it next wants to move by itself.
    fn alarm(&self) -> Option<Duration> {
        None
    }

    /// Called when the time given by [`Screen::alarm`] has come.
    fn tick(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Called when the user pauses, and before the program ends for any reason.
    fn rest(&mut self, _context: &mut Context) {}

    /// If so, it is sent [`Action::Quit`] to deal with.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}

pub enum Next {
    Stay,
    Open(Destination),
    Replace(Destination),
    /// This round is finished with: on to whatever follows it.
    Finished(Series),
    /// Puts a question in a popup. The chosen option's action comes back; Esc sends nothing.
    Ask(Text, Vec<Binding>),
    Back,
    Quit,
}

pub enum Destination {
    Round(Series),
    Retry(Round, Attempt),
    Reveal(Round, Attempt, Hints),
    Lesson { dungeon: Rc<Dungeon>, chapter: Chapter, at_end: bool },
    Editor { dungeon: Option<Rc<Dungeon>>, file: Option<PathBuf> },
    Load(String),
    Campaign,
    Expedition,
    Stats,
}

impl Destination {
    pub fn lesson(dungeon: &Rc<Dungeon>, chapter: Chapter) -> Self {
        Self::Lesson { dungeon: Rc::clone(dungeon), chapter, at_end: false }
    }
}
