//! What is known about one pair of brackets while it is open.

use super::tokens::Bracket;
use super::{Cause, Fault, build, number};
use crate::dungeon::Dungeon;

/// Rows counted so far, and the first thing wrong with them.
#[derive(Default)]
pub struct Shape<'a> {
    pub rows: usize,
    pub cols: usize,
    pub fault: Option<Fault<'a>>,
}

impl<'a> Shape<'a> {
    pub fn record_fault(&mut self, fault: Fault<'a>) {
        self.fault.get_or_insert(fault);
    }

    pub fn add_row(&mut self, found: usize, written: &'a str) {
        self.rows += 1;
        if self.rows == 1 {
            self.cols = found;
        } else if found != self.cols {
            self.record_fault(
                Cause::Ragged { row: self.rows, found, expected: self.cols }.at(written),
            );
        }
    }

    pub fn build(&self, rooms: Vec<i32>, written: &'a str) -> Result<Dungeon, Fault<'a>> {
        match self.fault {
            Some(fault) => Err(fault),
            None => build(rooms, self.cols, written),
        }
    }
}

/// An open bracket and what has come since.
pub struct Group<'a> {
    pub bracket: Bracket,
    pub start: usize,
    /// Where the group's numbers begin among those of all open groups.
    pub first_room: usize,
    pub shape: Shape<'a>,
    /// Items that are numbers or were meant to be, and the first of them.
    pub numbers: usize,
    pub first_number: &'a str,
    /// Words are fine just before a bracket, as in `vec![` or `new int[]{`, and nowhere else.
    pending_word: Option<&'a str>,
    pub items_since_comma: usize,
    pub has_commas: bool,
    /// A number with no comma before it is a fault only in a group that has commas elsewhere.
    first_without_comma: Option<&'a str>,
    /// In an outermost list: how many numbers had come at the end of each MATLAB row.
    pub row_ends: Vec<usize>,
    pub holds_grid: bool,
    pub holds_tuples: bool,
    pub holds_lists: bool,
    /// The group has the punctuation of statements or of an object's fields.
    is_code: bool,
}

impl<'a> Group<'a> {
    pub fn new(bracket: Bracket, start: usize, first_room: usize) -> Self {
        Self {
            bracket,
            start,
            first_room,
            shape: Shape::default(),
            numbers: 0,
            first_number: "",
            pending_word: None,
            items_since_comma: 0,
            has_commas: false,
            first_without_comma: None,
            row_ends: Vec::new(),
            holds_grid: false,
            holds_tuples: false,
            holds_lists: false,
            is_code: false,
        }
    }

    pub fn add_number(&mut self, written: &'a str) {
        self.reject_pending_word();
        if self.numbers == 0 {
            self.first_number = written;
        }
        if self.items_since_comma > 0 {
            self.first_without_comma.get_or_insert(written);
        }
        self.numbers += 1;
        self.items_since_comma += 1;
    }

    /// Returns the room that the word stands for. A faulty word holds its place with a 0.
    pub fn add_numeric_word(&mut self, written: &'a str) -> i32 {
        self.add_number(written);
        let room = number::room(written);
        if let Err(fault) = room {
            self.shape.record_fault(fault);
        }
        room.unwrap_or(0)
    }

    pub fn add_word(&mut self, written: &'a str) {
        self.is_code |= written.ends_with([':', '=']) || written.contains("\":");
        self.pending_word.get_or_insert(written);
    }

    pub fn add_comma(&mut self, written: &'a str) {
        if self.items_since_comma == 0 && self.pending_word.is_none() {
            self.shape.record_fault(Cause::EmptyCell.at(written));
        }
        self.reject_pending_word();
        self.items_since_comma = 0;
        self.has_commas = true;
    }

    pub fn add_semicolon(&mut self, written: &'a str, is_outermost: bool) {
        if !self.is_row() {
            self.is_code = true;
        } else if is_outermost {
            self.end_matlab_row();
        } else {
            // In `vec![0; 3]` the semicolon repeats a number, so the 3 is no room.
            self.shape.record_fault(Cause::NotANumber.at(written));
        }
    }

    pub fn add_line_break(&mut self, is_outermost: bool) {
        if !is_outermost || !self.is_row() {
            return;
        }
        if self.has_commas {
            self.items_since_comma = 0;
        } else {
            self.end_matlab_row();
        }
    }

    fn end_matlab_row(&mut self) {
        if self.items_since_comma > 0 {
            self.row_ends.push(self.numbers);
        }
        self.items_since_comma = 0;
    }

    pub fn add_row(&mut self, row: &Self, length: usize, written: &'a str) {
        if let Some(fault) = row.shape.fault {
            self.shape.record_fault(fault);
        }
        let may_precede_row = |word: &str| word.starts_with(char::is_alphabetic) || word == "&";
        if self.pending_word.is_some_and(may_precede_row) {
            self.pending_word = None;
        }
        self.reject_pending_word();
        self.shape.add_row(length, written);
        let is_tuple = row.bracket == Bracket::Round && !row.holds_lists;
        self.holds_tuples |= is_tuple;
        self.holds_lists |= !is_tuple;
        self.items_since_comma = 1;
    }

    pub fn add_closer(&mut self, bracket: Bracket, written: &'a str) {
        self.reject_pending_word();
        if bracket != self.bracket {
            self.shape.record_fault(Cause::Unbalanced.at(written));
        }
        if self.has_commas
            && let Some(number) = self.first_without_comma
        {
            self.shape.record_fault(Cause::MissingComma.at(number));
        }
    }

    fn reject_pending_word(&mut self) {
        if let Some(word) = self.pending_word.take()
            && let Err(fault) = number::room(word)
        {
            self.shape.record_fault(fault);
        }
    }

    pub fn is_row(&self) -> bool {
        self.numbers > 0 && !self.is_code && self.shape.rows == 0 && !self.holds_grid
    }

    /// `array([1, 2])` and `rows.add(of(1, 2))` count as the rows that they wrap.
    pub fn only_wraps_a_row(&self) -> bool {
        let holds_more = self.numbers > 0 || self.holds_grid || self.has_commas;
        self.bracket == Bracket::Round && self.shape.rows == 1 && !holds_more
    }

    pub fn is_grid(&self) -> bool {
        let holds_rows = self.holds_lists || self.holds_tuples;
        holds_rows && (self.bracket == Bracket::Square || !self.is_code)
    }
}
