//! What the page's scripts are given. The test in this folder writes these types as TypeScript.

use serde::Serialize;

use crate::dungeon::{Hp, Position};
use crate::text::Ink;
use crate::ui::Tool;
use crate::view::block::{Level, Tile};
use crate::view::curve::Point;
use crate::view::{Highlight, Strength, Trail};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub lang: &'static str,
    pub theme: &'static str,
    pub is_bilingual: bool,
    /// This number changes whenever another screen comes to the top.
    pub screen: u32,
    /// How many steps back the home screen is.
    pub depth: usize,
    pub link: String,
    pub why_no_link: Option<String>,
    pub title: String,
    pub status: String,
    pub layout: &'static str,
    pub board: Option<Outline>,
    /// A second table, to the left of the board.
    pub twin: Option<Outline>,
    pub panel: Vec<Block>,
    pub caption: Vec<Block>,
    pub buttons: Buttons,
    pub dialog: Option<Dialog>,
    pub notices: Vec<String>,
    /// The tool that has just been chosen from the menu.
    pub tool: Option<Tool>,
    /// When the screen will change by itself, in the page's milliseconds.
    pub alarm: Option<f64>,
}

/// Words, and what they mean. Each ink is a class in `styles/colours.css`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    pub text: String,
    pub ink: Ink,
}

/// A board without its rooms.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub title: String,
    pub rows: usize,
    pub cols: usize,
    pub focus: Position,
    pub focus_in_words: String,
    pub note_lines: u16,
    pub is_a_table: bool,
    pub is_an_answer: bool,
    pub is_traced: bool,
    pub sweeps: bool,
}

/// The rooms that are in sight, row by row.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sight {
    pub rooms: Vec<Room>,
    pub legend: Vec<LegendEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LegendEntry {
    pub glyphs: String,
    pub trail: Option<Trail>,
    pub ink: Ink,
    pub meaning: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Room {
    pub row: usize,
    pub col: usize,
    /// All that can be seen in the room, for a screen reader.
    pub name: String,
    pub label: Option<String>,
    pub pencilled: Vec<String>,
    pub ink: Ink,
    pub strength: Strength,
    pub sprite: Option<&'static str>,
    pub highlight: Option<Highlight>,
    pub is_outside: bool,
    pub notes: Vec<Span>,
    pub mark: Option<Span>,
    pub steps: Vec<RouteStep>,
    pub arrows: Vec<Arrow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RouteStep {
    pub way: &'static str,
    pub trail: Trail,
    pub is_animated: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Arrow {
    pub way: &'static str,
    pub is_backwards: bool,
    pub wins: bool,
    pub ink: Ink,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Block {
    Paragraph { spans: Vec<Span> },
    Line { spans: Vec<Span> },
    Heading { text: String },
    ShareLine { text: String },
    Headline { verdict: Vec<Span>, label: String, minimum: Hp, facts: Vec<Vec<Span>> },
    Curve(Curve),
    Gap,
    Number { label: String, number: String, is_offered: bool },
    Field { text: String, has_focus: bool, has_many_lines: bool },
    Bar { bar: Bar },
    Table { headings: Vec<String>, rows: Vec<Vec<Span>> },
    Menu { entries: Vec<Entry>, selected: Option<usize> },
    Listing { lines: Vec<Vec<Span>>, running: Vec<bool> },
    Roads { towns: Vec<(&'static str, (usize, usize))>, roads: Vec<((usize, usize), String)> },
    Tree { calls: Vec<Call> },
    NumberLine { range: String, from: f64, to: f64, asked: Option<(Hp, f64)> },
    Tray { tiles: Vec<(String, Ink, Tile)> },
    Levels { chapters: Vec<(String, Vec<Level>)> },
    Picture { name: &'static str },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Curve {
    pub title: String,
    pub death: f64,
    pub lines: Vec<(Trail, Vec<Point>)>,
    pub axis: Vec<(f64, Hp)>,
    pub marks: Vec<(Point, String, Ink)>,
    pub cursor: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bar {
    pub full: f64,
    pub ink: Ink,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub label: String,
    pub detail: String,
    pub ink: Ink,
    pub mark: &'static str,
    pub is_a_setting: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Call {
    pub label: String,
    pub ink: Ink,
    pub depth: usize,
    pub line: usize,
    pub parent_line: usize,
    pub is_repeat: bool,
    pub is_current: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dialog {
    pub words: String,
    pub rows: Vec<DialogRow>,
    pub selected: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DialogRow {
    pub label: String,
    pub hint: String,
    pub is_for_keys_only: bool,
    pub is_risky: bool,
}

/// A frame's commands, sorted by where on the page they belong.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Buttons {
    pub help: Option<Button>,
    pub menu: Option<Button>,
    /// The main button, which is usually the one that Enter stands for.
    pub main: Option<Button>,
    pub usual: Vec<Button>,
    /// The buttons that the panel reminds the user of, which come before its words.
    pub reminded: Vec<Button>,
    /// The buttons out of the thumb's way. A phone shows only those that a sentence names.
    pub aside: Vec<Button>,
    /// What only keys can do, and the keys that do it.
    pub key_hints: Vec<(String, String)>,
    pub has_digits: bool,
    /// The rest of the number pad.
    pub pad: Vec<Button>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Button {
    pub label: String,
    /// A tap presses this key or, if there is none, gives the command numbered `control`.
    pub key: Option<String>,
    pub control: usize,
    /// The name of the key, for a user who has a keyboard.
    pub hint: Option<String>,
    pub is_risky: bool,
    pub repeats: bool,
    pub is_named: bool,
}
