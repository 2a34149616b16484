//! Taking off what a page or a program puts around a grid that it quotes.
//!
//! Marks are overwritten and never removed, so a place in the result is a place in the original.

use std::ops::Range;

use super::lines::{self, Line};
use super::range_of;

const BREAK_TAGS: [&str; 4] = ["<br>", "<br/>", "<br />", "</br>"];

/// The text with HTML's line breaks as real ones, or `None` if there is surely none.
pub fn with_line_breaks(text: &str) -> Option<String> {
    memchr::memchr(b'<', text.as_bytes())?;
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        let mut rest = line;
        // In a Markdown table, a tag breaks a cell and not the row.
        let is_table = line.trim_start().starts_with('|');
        while !is_table && let Some(tag) = first_break_tag(rest) {
            let before = &rest[..tag.start];
            let after = &rest[tag.end..];
            // A tag beside a real line break must not add a blank line.
            let starts_line = rest.len() == line.len() && before.trim_start().is_empty();
            let ends_line = after.trim_start().is_empty();
            plain.push_str(before);
            plain.push_str(&" ".repeat(tag.len() - 1));
            plain.push(if starts_line || ends_line { ' ' } else { '\n' });
            rest = after;
        }
        plain.push_str(rest);
    }
    Some(plain)
}

fn first_break_tag(text: &str) -> Option<Range<usize>> {
    for at in memchr::memchr_iter(b'<', text.as_bytes()) {
        for tag in BREAK_TAGS {
            let range = at..at + tag.len();
            if text.get(range.clone()).is_some_and(|found| found.eq_ignore_ascii_case(tag)) {
                return Some(range);
            }
        }
    }
    None
}

/// The blocks of lines that have a margin and may hold a grid, from the first to the last.
///
/// There are none unless every row in the text has the same margin. A mark before only some rows
/// may stand for a room, or part two grids.
pub fn find_quotation(text: &str) -> Option<Range<usize>> {
    let mut quotation: Option<Range<usize>> = None;
    let mut shared_margin = None;
    let mut block_start = None;
    let mut block_has_grid = false;
    for line in lines::split(text) {
        let (margin, content) = split_margin(line);
        let is_row = is_like_a_row(content);
        if is_row {
            let first_rows_margin = *shared_margin.get_or_insert(margin);
            if margin == Margin::NONE || margin != first_rows_margin {
                return None;
            }
        }
        if margin == Margin::NONE {
            block_start = None;
            block_has_grid = false;
            continue;
        }
        let place = range_of(line, text);
        let start = *block_start.get_or_insert(place.start);
        block_has_grid |= is_row || (content.contains(['[', '{', '(']) && has_digit(content));
        if block_has_grid {
            let first_start = quotation.map_or(start, |earlier| earlier.start);
            quotation = Some(first_start..place.end);
        }
    }
    quotation
}

/// The quotation without its margins, and spaces in place of what comes before it.
pub fn unquoted(text: &str, quotation: Range<usize>) -> String {
    let mut plain = " ".repeat(quotation.start);
    // A line break keeps those spaces out of the quotation's first line.
    if plain.pop().is_some() {
        plain.push('\n');
    }
    for line in text[quotation].split_inclusive(['\n', '\r']) {
        let body = line.trim_end_matches(['\n', '\r']);
        let (_, content) = split_margin(body);
        let kept = range_of(content, body);
        plain.push_str(&" ".repeat(kept.start));
        plain.push_str(content);
        plain.push_str(&" ".repeat(body.len() - kept.end));
        plain.push_str(&line[body.len()..]);
    }
    plain
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The marks at the start of a line.
#[derive(Clone, Copy, PartialEq)]
struct Margin {
    /// How many `>` there are.
    depth: usize,
    in_comment: bool,
}

impl Margin {
    const NONE: Self = Self { depth: 0, in_comment: false };
}

/// A line's margin, and what follows it short of a comment's end.
fn split_margin(line: &str) -> (Margin, &str) {
    let rest = line.trim_start_matches(['>', ' ', '\t']);
    let depth = line[..line.len() - rest.len()].matches('>').count();
    let inside = rest.trim_end().strip_suffix("*/").unwrap_or(rest);
    for mark in ["/**", "/*", "*"] {
        // Without the space, a star begins bold type or a typo.
        if let Some(content) = inside.strip_prefix(mark)
            && (content.is_empty() || content.starts_with(' '))
        {
            return (Margin { depth, in_comment: true }, content);
        }
    }
    let content = if depth == 0 { line } else { rest };
    (Margin { depth, in_comment: false }, content)
}

/// A row of a table, or numbers among nothing but punctuation.
fn is_like_a_row(line: &str) -> bool {
    if !has_digit(line) {
        return false;
    }
    !line.contains(char::is_alphabetic)
        || matches!(lines::classify(line, &mut Vec::new()), Ok(Line::Row { .. }))
}
