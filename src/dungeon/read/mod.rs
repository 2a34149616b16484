//! Reading dungeons as people type, paste and save them.
//!
//! Bytes are decoded and folded to plain punctuation, then read as nested lists or, if there are
//! none, as a table. A grid that is quoted is read in the same ways, without its margin. Whatever
//! could be read in two ways is refused or comes with a notice: a wrong dungeon read silently is
//! the worst outcome.

mod flat;
mod fold;
mod group;
mod lines;
mod lists;
mod markup;
mod number;
mod sizes;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use std::borrow::Cow;
use std::ops::Range;

pub use fold::fold_char;

use super::{Dungeon, Size};

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_DEPTH: usize = 64;
/// A small dungeon takes far more memory than its text does.
pub const MAX_DUNGEONS: usize = 1_000_000;
/// Text with more lines than this above its first row is not a dungeon with a title.
pub const MAX_TITLES: usize = 1000;
const QUOTE_LENGTH: usize = 24;
/// How `.xlsx` and `.ods` files begin, and how `.xls` files do.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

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
    /// The dungeon was in a quotation or a comment, and numbers outside that were left out.
    OnlyQuotationRead,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub cause: Cause,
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
pub enum Cause {
    NoDungeon,
    /// There is no dungeon, but there are numbers in the comments that were skipped.
    OnlyInComments,
    NotANumber,
    NotUtf8,
    /// A spreadsheet or a document in its own format, which is not text.
    Workbook,
    Fraction,
    /// `1,000` and `1.000` are a thousand in some countries and one in others.
    Grouped,
    RoomOutOfRange,
    EmptyCell,
    MissingComma,
    /// One list that is laid out over several lines or given with a size, and so may hold many rows.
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
    /// Numbers, rows and grids stand side by side in one list.
    UnevenNesting,
    TooDeep,
    TooManyRooms,
    TooManyDungeons,
    TooManyTitles,
    TooMuchText,
    TooMuchOnceDecoded,
}

pub fn read(bytes: &[u8], headers: Headers) -> Result<Reading, ReadError> {
    // A flat list is read either as one row or as a fault, so no other reading needs a second look.
    let is_sure = |reading: &Reading| match &reading.dungeons[..] {
        [] => false,
        [only] => only.size().rows > 1,
        _ => true,
    };
    let outcome = match read_folded(folded(bytes)?, headers) {
        Ok(reading) if is_sure(&reading) => return Ok(reading),
        doubtful => doubtful,
    };
    // The text is folded afresh, since holding a second copy all along would cost too much memory.
    let text = folded(bytes)?;
    if outcome.as_ref().is_ok_and(|reading| reading.dungeons.is_empty()) {
        return Err(why_none(&text));
    }
    if let Some(at) = flat::list_with_a_size(&text) {
        return Err(OwnedFault { cause: Cause::FlatList, at }.located_in(&text));
    }
    outcome.map_err(|fault| fault.located_in(&text))
}

fn why_none(text: &str) -> ReadError {
    let has_a_number_in_its_comment =
        |line: &str| markup::has_digit(&line[lines::without_comment(line).len()..]);
    if lines::split(text).any(has_a_number_in_its_comment) {
        return Cause::OnlyInComments.anywhere();
    }
    Cause::NoDungeon.anywhere()
}

fn folded(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooMuchText.anywhere());
    }
    if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(Cause::Workbook.anywhere());
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    // A byte that is not UTF-8 becomes three.
    if text.len() > MAX_BYTES {
        return Err(Cause::TooMuchOnceDecoded.anywhere());
    }
    Ok(fold::fold(text))
}

fn read_folded(mut text: Cow<'_, str>, headers: Headers) -> Result<Reading, OwnedFault> {
    if let Some(broken) = markup::with_line_breaks(&text) {
        text = broken.into();
    }
    let broken_list = match lists::read(&text) {
        Ok(dungeons) if dungeons.is_empty() => None,
        Ok(dungeons) => return Ok(Reading { dungeons, notices: Vec::new() }),
        Err(fault) => Some(fault.within(&text)),
    };
    match (broken_list, markup::find_quotation(&text)) {
        (None, None) => table::read(&text, headers).map_err(|fault| fault.within(&text)),
        (None, Some(quotation)) => read_quotation(text, quotation, headers),
        // A quotation's margin may be what broke the list. A fault outside the quotation stands.
        (Some(fault), Some(quotation)) if quotation.contains(&fault.at.start) => {
            read_quotation(text, quotation, headers)
        }
        (Some(fault), _) => Err(fault),
    }
}

fn read_quotation(
    mut text: Cow<'_, str>,
    quotation: Range<usize>,
    headers: Headers,
) -> Result<Reading, OwnedFault> {
    let leaves_numbers_out =
        markup::has_digit(&text[..quotation.start]) || markup::has_digit(&text[quotation.end..]);
    text = markup::unquoted(&text, quotation).into();
    let mut reading = lists_or_table(&text, headers).map_err(|fault| fault.within(&text))?;
    if leaves_numbers_out {
        reading.notices.push(Notice::OnlyQuotationRead);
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
    cause: Cause,
    at: &'a str,
}

/// A fault that has outlived its text.
struct OwnedFault {
    cause: Cause,
    at: Range<usize>,
}

impl Cause {
    fn at(self, at: &str) -> Fault<'_> {
        Fault { cause: self, at }
    }

    fn anywhere(self) -> ReadError {
        ReadError { cause: self, place: None }
    }
}

impl Fault<'_> {
    fn within(self, text: &str) -> OwnedFault {
        OwnedFault { cause: self.cause, at: range_of(self.at, text) }
    }
}

impl OwnedFault {
    fn located_in(self, text: &str) -> ReadError {
        let before = text.get(..self.at.start).unwrap_or_default();
        let bytes = before.as_bytes();
        let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes);
        let line = 1 + breaks.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count();
        let line_start = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |at| at + 1);
        let column = 1 + before[line_start..].chars().count();
        let quote = quote(text.get(self.at).unwrap_or_default());
        ReadError { cause: self.cause, place: Some(Place { line, column, quote }) }
    }
}

/// Where `part`, which is a slice of `text`, lies in it.
fn range_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(text.as_ptr().addr());
    start..start + part.len()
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
fn build(mut rooms: Vec<i32>, cols: usize, at: &str) -> Result<Dungeon, Fault<'_>> {
    // Spare capacity would add up over many dungeons.
    rooms.shrink_to_fit();
    Dungeon::from_rooms(rooms, cols).map_err(|_| Cause::TooManyRooms.at(at))
}
