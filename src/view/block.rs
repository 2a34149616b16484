//! The things that a panel is made of.

use std::fmt::Display;
use std::rc::Rc;

use serde::Serialize;

use super::Animation;
use super::curve::Curve;
use crate::dungeon::Hp;
use crate::lesson::calls::{CallNode, State};
use crate::lesson::transfer::roads::Signs;
use crate::text::commands::Named;
use crate::text::{Ink, Text};

/// Some words, and what they mean.
pub type Span = (Text, Ink);

#[derive(Clone)]
pub enum Block {
    Paragraph {
        text: Text,
        ink: Ink,
        /// A small window can do without an optional paragraph.
        is_optional: bool,
    },
    /// The name of what follows, and perhaps a command that changes what follows.
    Heading(Text, Option<Named>),
    Headline(Headline),
    Curve(Curve),
    /// A daily's result, for the player to send to friends.
    ShareLine(Text),
    /// One line in several inks.
    Line(Vec<Span>),
    /// The space between two paragraphs.
    Gap,
    /// Commands that a player with a keyboard might not find.
    Reminders(Vec<Named>),
    /// A number that is being typed, or one that is offered until the first digit comes.
    Number {
        label: Text,
        number: String,
        is_offered: bool,
    },
    Field(Field),
    Bar(Bar),
    Table(TextTable),
    Menu(Menu),
    Listing(Vec<CodeLine>),
    /// The map of the towns, with what is written on each road.
    Roads(Signs<String>),
    Tree(Vec<CallNode>),
    NumberLine(NumberLine),
    /// The tiles of a torn map.
    Tray(Vec<(Hp, Tile)>),
    /// The campaign's chapters, each with its name.
    Levels(Vec<(Text, Vec<Level>)>),
    /// The name of a picture in `assets/sprites.txt`.
    Picture(&'static str),
}

/// The answer to a puzzle. Its minimum is the largest thing on the screen.
#[derive(Clone)]
pub struct Headline {
    /// How it went, and the stars.
    pub verdict: Vec<Span>,
    pub minimum: Hp,
    /// Short lines, such as the guess, to compare it with.
    pub facts: Vec<Vec<Span>>,
    pub lands_after: Option<Animation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tile {
    Loose,
    /// The tile is loose, and choosing it only pencils it in.
    InPencil,
    Laid,
}

#[derive(Clone)]
pub struct CodeLine {
    /// What stands for a number on the board has that number's ink.
    pub pieces: Vec<(&'static str, Ink)>,
    pub is_running: bool,
}

#[derive(Clone)]
pub struct Field {
    /// The text may be megabytes long, so it is shared.
    pub text: Rc<String>,
    /// In bytes. `None` while the keys go elsewhere.
    pub cursor: Option<usize>,
    pub has_many_lines: bool,
}

/// Each number is a share of the bar's length, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Bar {
    pub full: f64,
    pub ink: Ink,
    /// How full the bar was before, if the change may be animated.
    pub moves_from: Option<(f64, Animation)>,
}

#[derive(Clone, Default)]
pub struct TextTable {
    /// Empty if the columns need none.
    pub headings: Vec<Text>,
    pub rows: Vec<Vec<Span>>,
}

#[derive(Clone)]
pub struct Menu {
    pub entries: Vec<MenuEntry>,
    pub selected: Option<usize>,
}

#[derive(Clone)]
pub struct MenuEntry {
    pub label: Text,
    pub detail: Text,
    pub ink: Ink,
    /// Such as a tick beside the right answer.
    pub mark: &'static str,
    /// Whether the detail is a setting, which choosing the entry changes.
    pub is_a_setting: bool,
}

/// The line runs from 1 to `end`, and the answer is from `low` to `high`.
#[derive(Clone, Copy)]
pub struct NumberLine {
    pub end: Hp,
    pub low: Hp,
    pub high: Hp,
    pub asked: Option<Hp>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Level {
    /// Counted from 1.
    pub number: usize,
    /// The stars won on the level, or `None` if it has not been played.
    pub stars: Option<String>,
    pub is_won: bool,
    pub is_next: bool,
    pub is_selected: bool,
}

impl Headline {
    pub fn new(minimum: Hp) -> Self {
        Self { verdict: Vec::new(), minimum, facts: Vec::new(), lands_after: None }
    }

    pub fn fact(&mut self, words: Text, number: impl Display, ink: Ink) {
        self.facts.push(vec![(words, Ink::Plain), (Text::same(format!(" {number}")), ink)]);
    }
}

impl CodeLine {
    pub fn code(&self) -> String {
        self.pieces.iter().map(|&(code, _)| code).collect()
    }
}

impl Bar {
    pub fn new(full: f64, ink: Ink) -> Self {
        Self { full, ink, moves_from: None }
    }
}

impl TextTable {
    pub fn headed(headings: impl IntoIterator<Item = Text>) -> Self {
        Self { headings: headings.into_iter().collect(), ..Self::default() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Span>) {
        self.rows.push(cells.into_iter().collect());
    }

    /// The cells of every row, under a row of the headings if there are any.
    pub fn all_rows(&self) -> Vec<Vec<Span>> {
        let mut rows = Vec::new();
        if !self.headings.is_empty() {
            rows.push(self.headings.iter().map(|heading| (heading.clone(), Ink::Dim)).collect());
        }
        rows.extend(self.rows.iter().cloned());
        rows
    }
}

impl MenuEntry {
    pub fn new(label: Text, detail: Text) -> Self {
        Self { label, detail, ink: Ink::Plain, mark: "", is_a_setting: false }
    }

    /// An option that its digit chooses.
    pub fn numbered(number: usize, label: Text) -> Self {
        Self::new(Text::joined([Text::same(number), label], &Text::same(") ")), Text::default())
    }
}

impl NumberLine {
    pub fn range(self) -> String {
        if self.low == self.high {
            self.low.to_string()
        } else {
            format!("{}..{}", self.low, self.high)
        }
    }

    /// Where a number's own stretch of the line begins, from 0 to 1.
    pub fn share(self, hp: Hp) -> f64 {
        (hp - 1) as f64 / self.end as f64
    }
}

/// What a call is labelled with in a tree: its room and, if it has returned, its value.
pub fn call_label(node: CallNode) -> (String, Ink) {
    let (name, ink) = call_name(node);
    match node.state {
        State::Returned(hp) => (format!("{name}={hp}"), ink),
        _ => (name, ink),
    }
}

/// A call's room alone, for a tree that has no space for the values.
pub fn call_name(node: CallNode) -> (String, Ink) {
    let name = format!("{},{}", node.at.row, node.at.col);
    let ink = if node.is_current {
        Ink::Yours
    } else if node.state == State::NotMade {
        Ink::Dim
    } else if node.is_repeat {
        Ink::Harm
    } else {
        Ink::Strong
    };
    (name, ink)
}
