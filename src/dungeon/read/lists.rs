//! Finding nested lists in whatever surrounds them, in one pass.
//!
//! Each pair of brackets is judged when it closes. Numbers make a row, rows make a grid, and
//! anything around a grid is ignored. A group with one row in it must be a flawless grid, so a
//! typo cannot make part of a dungeon vanish.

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
    /// Rows in round brackets may be coordinates or arguments, so they count only if nothing else
    /// does.
    tuples: Vec<Result<Dungeon, Fault<'a>>>,
    loose: LooseRows<'a>,
    /// Where the latest subscript ended: `dp[0][1]` holds no rows.
    subscript_end: usize,
    previous: Previous,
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
struct LooseRows<'a> {
    rooms: Vec<i32>,
    shape: Shape<'a>,
    /// Numbers stand outside the brackets too, so this is a table or prose.
    ruled_out: bool,
    /// Some are in square or curly brackets, so tuples found beside them cannot be trusted.
    has_lists: bool,
}

impl<'a> Reader<'a> {
    #[inline]
    fn take(&mut self, token: Token, span: Range<usize>) -> Result<(), Fault<'a>> {
        let written = &self.text[span.clone()];
        let depth = self.open.len();
        if self.rooms.len() + self.loose.rooms.len() > MAX_ROOMS {
            return Err(Cause::TooManyRooms.at(written));
        }
        match (token, self.open.last_mut()) {
            (Token::Open(_), _) if depth == MAX_DEPTH => return Err(Cause::TooDeep.at(written)),
            (Token::Open(bracket), _) => {
                self.open.push(Group::new(bracket, span.start, self.rooms.len()))
            }
            (Token::Close(bracket), Some(_)) => return self.close(bracket, span),
            (_, None) => return self.take_outside(token, span),
            (Token::Room(room), Some(group)) => {
                group.add_number(written);
                self.rooms.push(room);
            }
            (Token::Word, Some(group)) if number::looks_numeric(written) => {
                group.add_number(written);
                let room = number::room(written);
                if let Err(fault) = room {
                    group.shape.record_fault(fault);
                }
                self.rooms.push(room.unwrap_or(0));
            }
            (Token::Word, Some(group)) => {
                group.is_code |= written.ends_with([':', '=']) || written.contains("\":");
                group.pending_word.get_or_insert(written);
            }
            (Token::Comma, Some(group)) => group.add_comma(written),
            (Token::Semicolon | Token::LineBreak, Some(group)) if depth == 1 && group.is_row() => {
                if group.run > 0 && !(token == Token::LineBreak && group.has_commas) {
                    group.row_ends.push(group.numbers);
                }
                group.run = 0;
            }
            // After a number, as in `vec![0; 3]`, it repeats what came before.
            (Token::Semicolon, Some(group)) if group.is_row() => {
                group.shape.record_fault(Cause::NotANumber.at(written))
            }
            (Token::Semicolon, Some(group)) => group.is_code = true,
            (Token::LineBreak, Some(_)) => {}
        }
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
                self.loose.ruled_out |= self.follows(span.start, &['\n', '\r', ']', '}', ')', ',']);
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
        group.reject_pending_word();
        if bracket != group.bracket {
            group.shape.record_fault(Cause::Unbalanced.at(&self.text[closer.clone()]));
        }
        if group.has_commas
            && let Some(item) = group.unseparated
        {
            group.shape.record_fault(Cause::MissingComma.at(item));
        }
        // `array([1, 2])` and `rows.add(of(1, 2))` are the rows they wrap.
        let wraps_row =
            group.bracket == Bracket::Round && group.shape.rows == 1 && group.numbers == 0;
        if self.is_subscript(&group, closer.end) {
            self.subscript_end = closer.end;
            self.rooms.truncate(group.first_room);
        } else if group.is_row() || (wraps_row && !group.holds_grid && !group.has_commas) {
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
        let name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let before = &self.text[..group.start];
        let after = &self.text[end..];
        let is_size = group.numbers <= 1 && !group.has_commas;
        let names_type = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic());
        let in_go_type =
            is_size && (names_type(after) || (after.starts_with('[') && group.numbers == 0));
        let follows_subscript = group.start == self.subscript_end && group.start > 0;
        let in_array_type = group.numbers == 0 && after.trim_start_matches(' ').starts_with('{');
        let is_flat = group.shape.rows == 0 && !group.holds_grid;
        group.bracket == Bracket::Square
            && is_flat
            && (before.ends_with(name) || follows_subscript || in_go_type || in_array_type)
    }

    fn close_row(&mut self, row: &Group<'a>, written: &'a str) -> Result<(), Fault<'a>> {
        let Some(parent) = self.open.last_mut() else { return self.close_loose_row(row, written) };
        if let Some(fault) = row.shape.fault {
            parent.shape.record_fault(fault);
        }
        let may_precede_row = |word: &str| word.starts_with(char::is_alphabetic) || word == "&";
        if !parent.pending_word.is_none_or(may_precede_row) {
            parent.reject_pending_word();
        }
        parent.shape.add_row(self.rooms.len() - row.first_room, written);
        let is_tuple = row.bracket == Bracket::Round && !row.holds_lists;
        parent.holds_tuples |= is_tuple;
        parent.holds_lists |= !is_tuple;
        parent.pending_word = None;
        parent.run = 1;
        Ok(())
    }

    fn close_loose_row(&mut self, row: &Group<'a>, written: &'a str) -> Result<(), Fault<'a>> {
        if row.bracket != Bracket::Round {
            if self.previous == Previous::Grid {
                return Err(Cause::UnevenNesting.at(written));
            }
            self.previous = Previous::Row;
        }
        let is_listed = self.text[..row.start].ends_with("- ");
        let stands_alone = is_listed
            || row.shape.rows == 1
            || self.follows(row.start, &['\n', '\r', '=', ':', ',', ';', ']', '}', '!']);
        self.loose.has_lists |= row.bracket != Bracket::Round;
        if row.row_ends.is_empty()
            && written.trim_matches(|c: char| !c.is_ascii_digit()).contains(['\n', '\r'])
        {
            self.loose.shape.record_fault(Cause::FlatList.at(written));
        }
        // A lone `(4)` is how accountants write -4, and a list in mid-sentence is just prose.
        self.loose.ruled_out |=
            !stands_alone || (row.bracket == Bracket::Round && row.numbers == 1);
        if let Some(fault) = row.shape.fault {
            self.loose.shape.record_fault(fault);
        }
        let mut start = 0;
        for &end in row.row_ends.iter().chain([&self.rooms.len()]) {
            if end > start {
                self.loose.shape.add_row(end - start, written);
            }
            start = end;
        }
        self.loose.rooms.append(&mut self.rooms);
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
            self.note_grid(written)
        } else {
            match self.tuples.last() {
                // Only the first fault can be reported.
                Some(Err(_)) => {}
                _ if self.tuples.len() == MAX_DUNGEONS => {
                    self.tuples.push(Err(Cause::TooManyDungeons.at(written)));
                }
                _ => self.tuples.push(dungeon),
            }
            self.note_other(written);
            Ok(())
        }
    }

    fn close_other(&mut self, group: &Group<'a>, written: &'a str) -> Result<(), Fault<'a>> {
        self.rooms.truncate(group.first_room);
        if group.holds_grid && group.holds_lists && group.bracket == Bracket::Square {
            return Err(Cause::UnevenNesting.at(written));
        }
        if group.holds_grid {
            return self.note_grid(written);
        }
        if self.open.is_empty() && group.has_commas && self.previous == Previous::Row {
            self.loose.shape.record_fault(Cause::NotANumber.at(written));
        }
        self.note_other(written);
        Ok(())
    }

    fn note_grid(&mut self, written: &'a str) -> Result<(), Fault<'a>> {
        match self.open.last_mut() {
            Some(parent) => {
                parent.holds_grid = true;
                parent.run = 1;
            }
            None if self.previous == Previous::Row => return Err(Cause::UnevenNesting.at(written)),
            None => self.previous = Previous::Grid,
        }
        Ok(())
    }

    fn note_other(&mut self, written: &'a str) {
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
        if !self.grids.is_empty() {
            Ok(self.grids)
        } else if !self.tuples.is_empty() && !self.loose.has_lists {
            self.tuples.into_iter().collect()
        } else if self.loose.ruled_out || self.loose.rooms.is_empty() || !self.tuples.is_empty() {
            Ok(Vec::new())
        } else {
            Ok(vec![self.loose.shape.build(self.loose.rooms, self.text)?])
        }
    }
}
