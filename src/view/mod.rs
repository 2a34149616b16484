//! What a screen shows, as plain data about meaning.
//!
//! A [`View`] holds no rectangle, colour or key. Each renderer decides those for itself: `cells`
//! for a terminal, `export::svg` for paper, and the scripts in `web/` for a browser.

mod aside;
pub mod bilingual;
pub mod block;
mod board;
pub mod curve;
mod panel;
pub mod problem;
mod room;
pub mod scene;
pub mod sign;

use std::time::Duration;

use strum::IntoStaticStr;

pub(crate) use self::board::{Arrow, Board, Track, highlight};
pub use self::panel::Panel;
pub(crate) use self::room::{Content, Figure, Highlight, Room, Strength, Strongest};
pub(crate) use self::sign::{Note, Sign, Trail};
use crate::dungeon::Position;
pub(crate) use crate::text::Ink;
use crate::text::Text;

#[derive(Default)]
pub struct View<'a> {
    pub title: Text,
    /// A few words opposite the title, such as the step's number.
    pub status: Text,
    pub layout: Layout,
    pub board: Option<Board<'a>>,
    /// A second table, to the left of the board. The two leave no room for a panel.
    pub twin: Option<Board<'a>>,
    /// What stands beside the board or, with no board, in the middle.
    pub panel: Panel,
    /// The words that speak of the whole screen, such as the lesson's sentence.
    pub caption: Panel,
}

/// What sort of screen it is, which tells a renderer what matters most in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layout {
    /// The panel alone.
    #[default]
    Page,
    /// The panel alone, where it holds only a few short lines.
    Card,
    /// The board comes first, then the panel.
    Puzzle,
    /// The caption comes first, then the board. A small window can do without the panel.
    Lesson,
    /// A lesson whose panel is needed to answer.
    Quiz,
    /// The game's name over a menu. The board is only a picture.
    Home,
    /// The panel holds the levels. The board and the caption show the selected one.
    Campaign,
    /// The caption holds the field to type in, and the panel a list. The board is a preview.
    Load,
    /// The board is a picture over the panel.
    Ending,
}

/// Something in a view that can be clicked or tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Target {
    Room(Position),
    /// An entry of a menu, a tile of the tray or a level, counted from 0.
    Entry(usize),
    /// The way back through the values of a menu's setting. The entry itself goes forwards.
    EarlierValue(usize),
    Field,
}

/// When a renderer may take a while to show something. The view itself is always the final state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animation {
    /// Since the program started.
    pub start: Duration,
    pub length: Duration,
}

impl Animation {
    pub fn new(start: Duration, millis: u64) -> Self {
        Self { start, length: Duration::from_millis(millis) }
    }

    /// An animation that starts as this one ends.
    pub fn then(self, millis: u64) -> Self {
        Self::new(self.start + self.length, millis)
    }
}
