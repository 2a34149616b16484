//! Telling the lines of a table apart: rows, headings, and decoration.

use super::{Cause, Fault, number};
use crate::dungeon::{MAX_ROOMS, Size};

/// No title has more cells than this. The limit keeps the work on a line without numbers small.
const LONGEST_HEADING: usize = 4096;

pub enum Line<'a> {
    Blank,
    Comment,
    /// A drawn line, such as `---`.
    Rule,
    /// The row's rooms have been added to the list. They start after `indent` empty cells.
    Row {
        indent: usize,
    },
    Heading(Heading<'a>),
}

/// A line with something in it that is not a number: a title, labels, or a row with a typo.
pub struct Heading<'a> {
    pub text: &'a str,
    /// What is wrong with the line, should it be a row after all.
    pub fault: Fault<'a>,
    pub cells: usize,
    /// Cells that are numbers or were meant to be.
    numeric: usize,
    has_negative: bool,
    has_real_word: bool,
    /// In a judge's statement, the numbers below such a heading are answers.
    pub announces_answers: bool,
}

impl Heading<'_> {
    /// Whether no reader would take this for a mistyped row of `cols` rooms.
    pub fn is_title_for(&self, cols: usize) -> bool {
        if self.numeric == 0 {
            // `A B C` are labels, but a lone letter could be a mistyped digit.
            return self.has_real_word || self.cells > 1 || cols > 1;
        }
        let may_be_demons = self.has_negative && self.cells >= cols;
        if !self.has_real_word || may_be_demons {
            return false;
        }
        let words = self.cells - self.numeric;
        if self.numeric == 1 {
            let is_caption = self.text.contains(':');
            return is_caption || words > 1 || self.cells != cols;
        }
        self.cells != cols && (self.numeric < cols || words >= self.numeric)
    }

    /// Whether skipping this heading deserves a notice.
    pub fn is_doubtful_for(&self, cols: usize) -> bool {
        let is_row_shaped =
            self.cells == cols && (self.has_numbers() || cols == 1) && !self.text.contains(':');
        let labels_empty_column = self.cells > cols && self.text.contains([',', ';', '\t', '|']);
        is_row_shaped || labels_empty_column
    }

    /// Whether this heading clearly is no row, even with rows just above it.
    pub fn can_follow_rows(&self, cols: usize) -> bool {
        self.has_real_word
            && self.is_title_for(cols)
            && (self.cells != cols || self.text.contains(':'))
    }

    /// A line such as `3x4`.
    pub fn size(&self) -> Option<Size> {
        Size::parse(self.text.trim_matches([' ', ',', ';', '\t']))
    }

    pub fn has_numbers(&self) -> bool {
        self.numeric > 0
    }
}

/// The lines of `text`. In text of a single line, semicolons may end the rows: `1,2; 3,4`.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let body = text.trim();
    let is_single = memchr::memchr2(b'\n', b'\r', body.as_bytes()).is_none();
    let rows_inline = is_single
        && body.contains(';')
        && body.split(';').any(|row| row.trim().contains([',', ' ', '\t']));
    let third_ending = if rows_inline { b';' } else { b'\n' };
    let mut rest = Some(text.trim_end_matches(['\x1a', '\n', '\r']));
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(end) = memchr::memchr3(b'\n', b'\r', third_ending, text.as_bytes()) else {
            return Some(text);
        };
        let ending = if text[end..].starts_with("\r\n") { 2 } else { 1 };
        rest = Some(&text[end + ending..]);
        Some(&text[..end])
    })
}

/// Classifies a line and, if it is a row, adds its numbers to `rooms`.
pub fn classify<'a>(line: &'a str, rooms: &mut Vec<i32>) -> Result<Line<'a>, Fault<'a>> {
    let start = rooms.len();
    let plain = read_plain_row(line.trim_matches(' ').as_bytes(), rooms);
    if rooms.len() - start > MAX_ROOMS {
        return Err(Cause::TooManyRooms.at(line));
    }
    if plain {
        return Ok(Line::Row { indent: 0 });
    }
    rooms.truncate(start);
    let content = without_comment(line);
    if content.bytes().all(|byte| b" \t,;|\"".contains(&byte)) {
        return Ok(if content.len() < line.len() { Line::Comment } else { Line::Blank });
    }
    if is_rule(content) {
        return Ok(Line::Rule);
    }
    match read_row(content, rooms) {
        Ok(indent) => Ok(Line::Row { indent }),
        Err(fault) => {
            rooms.truncate(start);
            heading(content, fault).map(Line::Heading).ok_or(fault)
        }
    }
}

/// Plain integers with one separator throughout, as programs write them.
fn read_plain_row(mut line: &[u8], rooms: &mut Vec<i32>) -> bool {
    let mut separator = None;
    for _ in 0..=MAX_ROOMS {
        let Some((room, length)) = number::plain(line) else { return false };
        rooms.push(room);
        let Some(&next) = line.get(length) else { return true };
        if !matches!(next, b' ' | b',' | b'\t' | b';') {
            return false;
        }
        let first_separator = *separator.get_or_insert(next);
        if next != first_separator {
            return false;
        }
        line = &line[length + 1..];
        while next == b' ' && line.first() == Some(&b' ') {
            line = &line[1..];
        }
    }
    false
}

/// Adds the line's numbers to `rooms`, and returns how many empty cells came before them.
fn read_row<'a>(line: &'a str, rooms: &mut Vec<i32>) -> Result<usize, Fault<'a>> {
    let start = rooms.len();
    let mut indent = 0;
    // An empty cell after a number is fine only if no number follows.
    let mut gap = None;
    for cell in cells(line) {
        let is_empty = cell.is_empty() || cell == "\"\"";
        if is_empty && rooms.len() == start {
            indent += 1;
        } else if is_empty {
            gap.get_or_insert(cell);
        } else if let Some(gap) = gap {
            return Err(Cause::EmptyCell.at(gap));
        } else if rooms.len() - start == MAX_ROOMS {
            return Err(Cause::TooManyRooms.at(cell));
        } else {
            let room = match number::plain(cell.as_bytes()) {
                Some((room, length)) if length == cell.len() => room,
                _ => number::room(cell)?,
            };
            rooms.push(room);
        }
    }
    if rooms.len() == start { Err(Cause::EmptyCell.at(line)) } else { Ok(indent) }
}

/// Splits at the strongest separator in the line, so that `1,5;2` keeps `1,5` whole to complain of.
fn cells(line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let line = line.trim_matches(' ').trim_end_matches([';', ' ']);
    let line = line.strip_prefix('|').unwrap_or(line);
    let is_spaced_list = line.contains(",\t");
    let separator = ['|', ';', '\t', ',']
        .into_iter()
        .find(|&c| line.contains(c) && !(c == '\t' && is_spaced_list));
    match separator {
        Some('\t') => Box::new(line.split('\t').flat_map(cells_between_tabs)),
        Some(separator) => Box::new(line.split(separator).map(without_mark)),
        None => Box::new(words(line)),
    }
}

/// Hand-aligned text mixes tabs and spaces, but `1 000` may be one number.
fn cells_between_tabs(text: &str) -> impl Iterator<Item = &str> {
    let text = without_mark(text);
    let is_one_cell = number::is_grouped(text) || text.is_empty();
    let (whole_cell, to_split) = if is_one_cell { (Some(text), "") } else { (None, text) };
    whole_cell.into_iter().chain(words(to_split))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace().map(without_mark).filter(|word| !word.is_empty())
}

/// The cell without a `(K)` or `(P)` at either end.
fn without_mark(cell: &str) -> &str {
    let mut cell = cell.trim();
    if let Some(length) = number::mark_length(cell) {
        cell = &cell[length..];
    }
    if let Some(at) = cell.rfind('(')
        && number::mark_length(&cell[at..]) == Some(cell.len() - at)
    {
        cell = &cell[..at];
    }
    cell.trim()
}

pub fn without_comment(line: &str) -> &str {
    for at in memchr::memchr2_iter(b'#', b'/', line.as_bytes()) {
        let (before, rest) = line.split_at(at);
        let is_mark =
            rest.starts_with("//") || (rest.starts_with('#') && !is_spreadsheet_error(rest));
        let is_ordinal = rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        let stands_apart = before.ends_with([' ', '\t']) && !is_ordinal;
        if is_mark && (before.is_empty() || stands_apart) {
            return before;
        }
    }
    line
}

/// What a spreadsheet writes in place of a number: `#N/A`, or `####` in a narrow column.
fn is_spreadsheet_error(text: &str) -> bool {
    let is_too_narrow = text.strip_prefix("###").is_some_and(|rest| {
        let after = rest.bytes().take(64).find(|&byte| byte != b'#');
        after.is_some_and(|byte| b",;\t|".contains(&byte))
    });
    let errors = ["#N/A", "#REF!", "#DIV/", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    is_too_narrow || errors.iter().any(|error| text.starts_with(error))
}

/// `---`, `+--+--+`, `|:-:|` or a Markdown fence. Lone dashes are missing values, not a rule.
fn is_rule(line: &str) -> bool {
    let is_fence = line.trim_start().starts_with("```");
    let is_drawn = line.bytes().all(|byte| b"-=+|:_*~ \t".contains(&byte));
    let strokes = ["--", "==", "__", "**", "~~", ":-", "-:", "|-", "+-"];
    is_fence || (is_drawn && strokes.iter().any(|stroke| line.contains(stroke)))
}

fn heading<'a>(text: &'a str, fault: Fault<'a>) -> Option<Heading<'a>> {
    let mut heading = Heading {
        text,
        fault,
        cells: 0,
        numeric: 0,
        has_negative: false,
        has_real_word: false,
        announces_answers: announces_answers(text),
    };
    for cell in cells(text).filter(|cell| !cell.is_empty()).take(LONGEST_HEADING) {
        let is_missing_value =
            ["nan", "null", "none"].iter().any(|word| cell.eq_ignore_ascii_case(word));
        let is_numeric = number::looks_numeric(cell) || is_missing_value;
        // A Chinese character or an undecodable one takes three bytes, so it is a word by itself.
        let letters =
            cell.chars().filter(|&c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER);
        let is_garbled_number = cell.starts_with(char::REPLACEMENT_CHARACTER)
            && cell.ends_with(|c: char| c.is_ascii_digit());
        heading.cells += 1;
        if is_numeric {
            heading.numeric += 1;
        }
        heading.has_negative |= cell.starts_with('-') && cell.len() > 1;
        heading.has_real_word |= !is_missing_value
            && !is_garbled_number
            && !number::has_typed_minus(cell)
            && letters.map(char::len_utf8).sum::<usize>() >= 3;
    }
    let may_be_heading = heading.has_real_word || heading.size().is_some() || heading.numeric == 0;
    if !may_be_heading || fault.cause == Cause::TooManyRooms || text.contains('\0') {
        return None;
    }
    Some(heading)
}

fn announces_answers(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let names_output = text.contains("output") || text.contains("输出");
    let names_input = text.contains("input") || text.contains("输入");
    names_output && !names_input
}
