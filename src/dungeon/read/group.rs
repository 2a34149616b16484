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
    pub first_room: usize,
    pub shape: Shape<'a>,
    /// Items that are numbers or were meant to be, and the first of them.
    pub numbers: usize,
    pub first_number: &'a str,
    /// Words are fine just before a bracket, as in `vec![` or `new int[]{`, and nowhere else.
    pub pending_word: Option<&'a str>,
    /// Items since the last comma.
    pub run: usize,
    pub has_commas: bool,
    pub unseparated: Option<&'a str>,
    /// In an outermost list: how many numbers had come at the end of each MATLAB row.
    pub row_ends: Vec<usize>,
    pub holds_grid: bool,
    pub holds_tuples: bool,
    pub holds_lists: bool,
    /// It has the punctuation of statements or of an object's fields.
    pub is_code: bool,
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
            run: 0,
            has_commas: false,
            unseparated: None,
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
        if self.run > 0 {
            self.unseparated.get_or_insert(written);
        }
        self.numbers += 1;
        self.run += 1;
    }

    pub fn add_comma(&mut self, written: &'a str) {
        if self.run == 0 && self.pending_word.is_none() {
            self.shape.record_fault(Cause::EmptyCell.at(written));
        }
        self.reject_pending_word();
        self.run = 0;
        self.has_commas = true;
    }

    pub fn reject_pending_word(&mut self) {
        if let Some(word) = self.pending_word.take()
            && let Err(fault) = number::room(word)
        {
            self.shape.record_fault(fault);
        }
    }

    pub fn is_row(&self) -> bool {
        self.numbers > 0 && !self.is_code && self.shape.rows == 0 && !self.holds_grid
    }

    pub fn is_grid(&self) -> bool {
        (self.holds_lists || self.holds_tuples)
            && (self.bracket == Bracket::Square || !self.is_code)
    }
}
