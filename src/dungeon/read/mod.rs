//! Reading dungeons as people type, paste and save them.
//!
//! Bytes are decoded and folded to plain punctuation, then read as nested lists or, if there are
//! none, as a table. Whatever could be read in two ways is refused or comes with a notice: a wrong
//! dungeon read silently is the worst outcome.

mod fold;
mod group;
mod lines;
mod lists;
mod number;
mod sizes;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

pub use fold::fold_char;

use super::{Dungeon, Size};

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_DEPTH: usize = 64;
const QUOTE_LENGTH: usize = 24;

/// Whether leading numbers may be a size or labels instead of rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headers {
    Detect,
    None,
}

/// At least one dungeon, and what the user should know about how they were read.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub dungeons: Vec<Dungeon>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The first numbers were taken as a size, but could have been rooms.
    HeaderWon(Size),
    /// The first numbers look like the size of a two-column dungeon, but not of this one.
    HeaderReadAsRooms,
    /// Rows with blank lines between them were read as one dungeon.
    JoinedAcrossBlankLines(Size),
    /// A line that has the shape of a row was skipped as a title.
    SkippedTitle(String),
    /// The first row or column counts up like labels, but was read as rooms.
    CountingReadAsRooms,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub problem: Problem,
    pub place: Option<Place>,
}

/// Line and column count from 1. The quote is raw, and may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub quote: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoDungeon,
    NotANumber,
    NotUtf8,
    Fraction,
    /// `1,000` and `1.000` are a thousand in some countries and one in others.
    Grouped,
    RoomOutOfRange,
    EmptyCell,
    MissingComma,
    /// One list laid out over several lines, which may or may not be its rows.
    FlatList,
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    SizeMismatch {
        promised: Size,
    },
    CountMismatch {
        promised: usize,
        found: usize,
    },
    NumberedLabels,
    Unclosed,
    Unbalanced,
    TooDeep,
    TooManyRooms,
    TooMuchText,
}

pub fn read(bytes: &[u8], headers: Headers) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError { problem: Problem::TooMuchText, place: None });
    }
    let text = fold::fold(encoding_rs::UTF_8.decode(bytes).0);
    let reading = lists_or_table(&text, headers).map_err(|fault| fault.located_in(&text))?;
    if reading.dungeons.is_empty() {
        return Err(ReadError { problem: Problem::NoDungeon, place: None });
    }
    Ok(reading)
}

fn lists_or_table(text: &str, headers: Headers) -> Result<Reading, Fault<'_>> {
    let dungeons = lists::read(text)?;
    if dungeons.is_empty() {
        return table::read(text, headers);
    }
    Ok(Reading { dungeons, notices: Vec::new() })
}

/// A problem and the slice of the text that has it. Lines are counted only if it is reported.
#[derive(Clone, Copy, Debug)]
struct Fault<'a> {
    problem: Problem,
    at: &'a str,
}

impl Problem {
    fn at(self, at: &str) -> Fault<'_> {
        Fault { problem: self, at }
    }
}

impl Fault<'_> {
    fn located_in(self, text: &str) -> ReadError {
        let offset = self.at.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        let before = text.get(..offset).unwrap_or_default();
        let bytes = before.as_bytes();
        let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes);
        let line = 1 + breaks.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count();
        let line_start = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |at| at + 1);
        let column = 1 + before[line_start..].chars().count();
        ReadError {
            problem: self.problem,
            place: Some(Place { line, column, quote: quote(self.at) }),
        }
    }
}

/// The start of `text`, short enough for a message.
fn quote(text: &str) -> String {
    let first_line = text.split(['\n', '\r']).next().unwrap_or_default();
    match first_line.char_indices().nth(QUOTE_LENGTH) {
        Some((cut, _)) => format!("{}…", &first_line[..cut]),
        None => first_line.into(),
    }
}

/// Both readers have checked shape and range by now, so only the number of rooms can be wrong.
fn build(rooms: Vec<i32>, cols: usize, at: &str) -> Result<Dungeon, Fault<'_>> {
    Dungeon::from_rooms(rooms, cols).map_err(|_| Problem::TooManyRooms.at(at))
}
