//! Finding nested lists in whatever surrounds them, in one pass.
//!
//! Each pair of brackets is judged when it closes. Numbers make a row, rows make a grid, and
//! anything around a grid is ignored. A group with one row in it must be a flawless grid, so a
//! typo cannot make part of a dungeon vanish.
//!
//! A row in square or curly brackets is called a list, and a row in round brackets a tuple.

use std::ops::Range;

use super::group::{Group, Shape};
use super::tokens::{Bracket, Token, Tokens};
use super::{Cause, Fault, MAX_DEPTH, MAX_DUNGEONS, number};
use crate::dungeon::{Dungeon, MAX_ROOMS};

/// The dungeons in `text`, or none if it is not written as lists.
pub fn read(text: &str) -> Result<Vec<Dungeon>, Fault<'_>> {
    if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(Vec::new());
    }
    let mut reader = Reader { text, ..Reader::default() };
    for (token, span) in Tokens::new(text) {
        reader.take(token, span)?;
    }
    reader.finish()
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    open: Vec<Group<'a>>,
    /// The numbers of all open groups, outermost first.
    rooms: Vec<i32>,
    grids: Vec<Dungeon>,
    /// Grids made of tuples, or enclosed in round brackets. They may be coordinates or arguments,
    /// so they count only if nothing else does.
    tuple_grids: Vec<Result<Dungeon, Fault<'a>>>,
    bare: BareRows<'a>,
    /// Where the latest subscript ended: `dp[0][1]` holds no rows.
    subscript_end: usize,
    previous: Previous,
    has_numbers_outside: bool,
}

/// What came last outside all brackets, commas and line breaks aside.
#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Row,
    Grid,
}

/// Rows with no brackets around them all: one list a line, or MATLAB's `[1 2; 3 4]`.
#[derive(Default)]
struct BareRows<'a> {
    rooms: Vec<i32>,
    shape: Shape<'a>,
    /// The text is a table or prose, in which brackets mark no rows.
    ruled_out: bool,
    /// Some of the rows are lists, so a grid of tuples beside them cannot be trusted.
    has_lists: bool,
}

impl<'a> Reader<'a> {
    #[inline]
    fn take(&mut self, token: Token, span: Range<usize>) -> Result<(), Fault<'a>> {
        let written = &self.text[span.clone()];
        if self.rooms.len() + self.bare.rooms.len() > MAX_ROOMS {
            return Err(Cause::TooManyRooms.at(written));
        }
        let is_outermost = self.open.len() == 1;
        match (token, self.open.last_mut()) {
            (Token::Open(bracket), _) => return self.open_group(bracket, span),
            (_, None) => return self.take_outside(token, span),
            (Token::Close(bracket), Some(_)) => return self.close(bracket, span),
            (Token::Room(room), Some(group)) => {
                group.add_number(written);
                self.rooms.push(room);
            }
            (Token::Word, Some(group)) if number::looks_numeric(written) => {
                let room = group.add_numeric_word(written);
                self.rooms.push(room);
            }
            (Token::Word, Some(group)) => group.add_word(written),
            (Token::Comma, Some(group)) => group.add_comma(written),
            (Token::Semicolon, Some(group)) => group.add_semicolon(written, is_outermost),
            (Token::LineBreak, Some(group)) => group.add_line_break(is_outermost),
        }
        Ok(())
    }

    fn open_group(&mut self, bracket: Bracket, opener: Range<usize>) -> Result<(), Fault<'a>> {
        if self.open.len() == MAX_DEPTH {
            return Err(Cause::TooDeep.at(&self.text[opener]));
        }
        self.open.push(Group::new(bracket, opener.start, self.rooms.len()));
        Ok(())
    }

    fn take_outside(&mut self, token: Token, span: Range<usize>) -> Result<(), Fault<'a>> {
        let written = &self.text[span.clone()];
        match token {
            Token::Comma | Token::LineBreak => return Ok(()),
            Token::Close(Bracket::Square) if self.previous != Previous::Other => {
                return Err(Cause::Unbalanced.at(written));
            }
            Token::Room(_) | Token::Word if written != "-" && number::looks_numeric(written) => {
                let is_a_cell = self.follows(span.start, &['\n', '\r', ']', '}', ')', ',']);
                self.bare.ruled_out |= is_a_cell;
                self.has_numbers_outside = true;
            }
            _ => {}
        }
        self.previous = Previous::Other;
        Ok(())
    }

    /// Whether only spaces stand between `at` and one of `marks` or the start of the text.
    fn follows(&self, at: usize, marks: &[char]) -> bool {
        let before = self.text[..at].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with(marks)
    }

    fn close(&mut self, bracket: Bracket, closer: Range<usize>) -> Result<(), Fault<'a>> {
        let Some(mut group) = self.open.pop() else { return Ok(()) };
        let written = &self.text[group.start..closer.end];
        group.add_closer(bracket, &self.text[closer.clone()]);
        if self.is_subscript(&group, closer.end) {
            self.subscript_end = closer.end;
            self.rooms.truncate(group.first_room);
        } else if group.is_row() || group.only_wraps_a_row() {
            self.close_row(&group, written)?;
        } else if group.is_grid() && !group.holds_grid {
            self.close_grid(group, written)?;
        } else {
            self.close_other(&group, written)?;
        }
        Ok(())
    }

    /// `dp[0][1]`, `int[3][4]` and Go's `[4]int`.
    fn is_subscript(&self, group: &Group, end: usize) -> bool {
        let is_flat = group.shape.rows == 0 && !group.holds_grid;
        if group.bracket != Bracket::Square || !is_flat {
            return false;
        }
        let before = &self.text[..group.start];
        let after = &self.text[end..];
        let follows_name = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let follows_subscript = group.start == self.subscript_end && group.start > 0;
        let is_empty = group.numbers == 0;
        let is_size = group.numbers <= 1 && !group.has_commas;
        let precedes_name = after.starts_with(|c: char| c.is_ascii_alphabetic());
        let in_go_type = is_size && (precedes_name || (is_empty && after.starts_with('[')));
        let in_array_type = is_empty && after.trim_start_matches(' ').starts_with('{');
        follows_name || follows_subscript || in_go_type || in_array_type
    }

    fn close_row(&mut self, row: &Group<'a>, written: &'a str) -> Result<(), Fault<'a>> {
        let Some(parent) = self.open.last_mut() else { return self.close_bare_row(row, written) };
        parent.add_row(row, self.rooms.len() - row.first_room, written);
        Ok(())
    }

    fn close_bare_row(&mut self, row: &Group<'a>, written: &'a str) -> Result<(), Fault<'a>> {
        if row.bracket != Bracket::Round {
            if self.previous == Previous::Grid {
                return Err(Cause::UnevenNesting.at(written));
            }
            self.previous = Previous::Row;
            self.bare.has_lists = true;
        }
        let first_to_last_digit = written.trim_matches(|c: char| !c.is_ascii_digit());
        if row.row_ends.is_empty() && first_to_last_digit.contains(['\n', '\r']) {
            self.bare.shape.record_fault(Cause::FlatList.at(written));
        }
        let follows_bullet = self.text[..row.start].ends_with("- ");
        let wraps_a_row = row.shape.rows == 1;
        let stands_alone = follows_bullet
            || wraps_a_row
            || self.follows(row.start, &['\n', '\r', '=', ':', ',', ';', ']', '}', '!']);
        // A lone `(4)` is how accountants write -4, and a list in mid-sentence is just prose.
        let may_be_negative = row.bracket == Bracket::Round && row.numbers == 1;
        self.bare.ruled_out |= may_be_negative || !stands_alone;
        if let Some(fault) = row.shape.fault {
            self.bare.shape.record_fault(fault);
        }
        let mut start = 0;
        for &end in row.row_ends.iter().chain([&self.rooms.len()]) {
            if end > start {
                self.bare.shape.add_row(end - start, written);
            }
            start = end;
        }
        self.bare.rooms.append(&mut self.rooms);
        Ok(())
    }

    fn close_grid(&mut self, mut grid: Group<'a>, written: &'a str) -> Result<(), Fault<'a>> {
        if grid.numbers > 0 {
            grid.shape.record_fault(Cause::UnevenNesting.at(grid.first_number));
        }
        let rooms = if grid.first_room == 0 {
            std::mem::take(&mut self.rooms)
        } else {
            self.rooms.split_off(grid.first_room)
        };
        let dungeon = grid.shape.build(rooms, written);
        // `f([1, 2], x)` is a call with a list among its arguments, not a broken grid.
        if grid.holds_lists && grid.bracket != Bracket::Round {
            if self.grids.len() == MAX_DUNGEONS {
                return Err(Cause::TooManyDungeons.at(written));
            }
            self.grids.push(dungeon?);
            self.count_as_grid(written)
        } else {
            self.keep_tuple_grid(dungeon, written);
            self.count_as_other(written);
            Ok(())
        }
    }

    fn keep_tuple_grid(&mut self, dungeon: Result<Dungeon, Fault<'a>>, written: &'a str) {
        // Only the first fault can be reported.
        if let Some(Err(_)) = self.tuple_grids.last() {
            return;
        }
        if self.tuple_grids.len() == MAX_DUNGEONS {
            self.tuple_grids.push(Err(Cause::TooManyDungeons.at(written)));
        } else {
            self.tuple_grids.push(dungeon);
        }
    }

    fn close_other(&mut self, group: &Group<'a>, written: &'a str) -> Result<(), Fault<'a>> {
        self.rooms.truncate(group.first_room);
        if group.holds_grid && group.holds_lists && group.bracket == Bracket::Square {
            return Err(Cause::UnevenNesting.at(written));
        }
        if group.holds_grid {
            return self.count_as_grid(written);
        }
        let follows_bare_row = self.open.is_empty() && self.previous == Previous::Row;
        if follows_bare_row && group.has_commas {
            self.bare.shape.record_fault(Cause::NotANumber.at(written));
        }
        self.count_as_other(written);
        Ok(())
    }

    /// Tells whatever surrounds the group just closed that the group is a grid, or holds one.
    fn count_as_grid(&mut self, written: &'a str) -> Result<(), Fault<'a>> {
        match self.open.last_mut() {
            Some(parent) => {
                parent.holds_grid = true;
                parent.items_since_comma = 1;
            }
            None if self.previous == Previous::Row => return Err(Cause::UnevenNesting.at(written)),
            None => self.previous = Previous::Grid,
        }
        Ok(())
    }

    /// Tells whatever surrounds the group just closed that the group is no row and no sure grid.
    fn count_as_other(&mut self, written: &'a str) {
        match self.open.last_mut() {
            Some(parent) => parent.shape.record_fault(Cause::NotANumber.at(written)),
            None => self.previous = Previous::Other,
        }
    }

    fn finish(self) -> Result<Vec<Dungeon>, Fault<'a>> {
        for group in &self.open {
            let is_list = group.bracket != Bracket::Round && (group.is_grid() || group.is_row());
            if is_list || group.holds_tuples {
                return Err(Cause::Unclosed.at(&self.text[group.start..]));
            }
        }
        let has_tuple_grids = !self.tuple_grids.is_empty();
        if !self.grids.is_empty() {
            Ok(self.grids)
        } else if has_tuple_grids && !self.bare.has_lists {
            let grids: Vec<Dungeon> = self.tuple_grids.into_iter().collect::<Result<_, _>>()?;
            // Tuples with no demon in them are coordinates, and the numbers beside them a table.
            let has_a_demon = grids.iter().any(|grid| grid.demons().next().is_some());
            if has_a_demon || !self.has_numbers_outside { Ok(grids) } else { Ok(Vec::new()) }
        } else if has_tuple_grids || self.bare.ruled_out || self.bare.rooms.is_empty() {
            Ok(Vec::new())
        } else {
            Ok(vec![self.bare.shape.build(self.bare.rooms, self.text)?])
        }
    }
}
