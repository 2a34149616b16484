//! A box to type or paste text into.

use std::rc::Rc;

use super::input::Key;
use super::keys::Binding;
use super::motion::Arrow;
use crate::text::keys;
use crate::view::block::{self, Block};

/// A field may hold megabytes, so no key counts all its characters.
#[derive(Default)]
pub struct Field {
    text: Rc<String>,
    /// An offset in bytes.
    cursor: usize,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Type(char),
    Left,
    Right,
    ToStart,
    ToEnd,
    Erase,
    EraseAhead,
    Clear,
}

impl Field {
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.insert(text);
        field
    }

    pub fn keys<C: Copy + 'static>(own: fn(Edit) -> C) -> [Binding<C>; 7] {
        let key = |key, edit, label| Binding::key(key, own(edit), label).quiet().for_keys_only();
        let left_right = [(Key::Left, own(Edit::Left)), (Key::Right, own(Edit::Right))];
        [
            Binding::typing(move |typed| own(Edit::Type(typed)), keys::TYPE),
            Binding::each(left_right, keys::MOVE).without_letters().quiet(),
            key(Key::Control('u'), Edit::Clear, keys::CLEAR),
            key(Key::Backspace, Edit::Erase, keys::ERASE),
            key(Key::Delete, Edit::EraseAhead, keys::ERASE_AHEAD),
            key(Key::Home, Edit::ToStart, keys::TEXT_START),
            key(Key::End, Edit::ToEnd, keys::TEXT_END),
        ]
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns whether the text changed.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let length = self.text.len();
        let (before, after) = self.text.split_at(self.cursor);
        let previous = self.cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let next = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        match edit {
            Edit::Type(typed) => self.insert(&typed.to_string()),
            Edit::Left => self.cursor = previous,
            Edit::Right => self.cursor = next,
            Edit::ToStart => self.cursor = 0,
            Edit::ToEnd => self.cursor = length,
            Edit::Erase => {
                Rc::make_mut(&mut self.text).replace_range(previous..self.cursor, "");
                self.cursor = previous;
            }
            Edit::EraseAhead => Rc::make_mut(&mut self.text).replace_range(self.cursor..next, ""),
            Edit::Clear => *self = Self::default(),
        }
        self.text.len() != length
    }

    pub fn insert(&mut self, pasted: &str) {
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        Rc::make_mut(&mut self.text).insert_str(self.cursor, &pasted);
        self.cursor += pasted.len();
    }

    /// Puts the cursor at a line and column, both counted from 1.
    pub fn go_to(&mut self, line: usize, column: usize) {
        let start = self.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        self.go_along(start, column - 1);
    }

    /// Moves the cursor a line up or down, and returns whether there is such a line.
    pub fn change_line(&mut self, arrow: Arrow) -> bool {
        let start_of_line = |at: usize| self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        let start = start_of_line(self.cursor);
        let other_start = match arrow {
            Arrow::Up => start.checked_sub(1).map(start_of_line),
            _ => self.text[self.cursor..].find('\n').map(|end| self.cursor + end + 1),
        };
        let Some(other_start) = other_start else { return false };
        self.go_along(other_start, self.text[start..self.cursor].chars().count());
        true
    }

    /// Puts the cursor some characters into the line that begins at `start`, or at its end.
    fn go_along(&mut self, start: usize, characters: usize) {
        let passed = self.text[start..].chars().take_while(|&c| c != '\n').take(characters);
        self.cursor = start + passed.map(char::len_utf8).sum::<usize>();
    }

    pub fn one_line_block(&self) -> Block {
        let cursor = Some(self.cursor);
        Block::Field(block::Field { text: Rc::clone(&self.text), cursor, has_many_lines: false })
    }

    pub fn many_lines_block(&self, has_focus: bool) -> Block {
        let cursor = if has_focus { Some(self.cursor) } else { None };
        Block::Field(block::Field { text: Rc::clone(&self.text), cursor, has_many_lines: true })
    }
}
