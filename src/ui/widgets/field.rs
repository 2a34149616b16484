//! A box to type or paste text into.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};

use crate::text::{harmless, keys};
use crate::ui::canvas::{Canvas, row};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::theme::{Ground, Ink};

/// Columns kept in view to the right of the cursor.
const LOOK_AHEAD: u16 = 8;

/// It may hold megabytes, so no key counts its characters.
#[derive(Default)]
pub struct Field {
    text: String,
    /// In bytes.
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
        let key = |key, edit, label| Binding::key(key, own(edit), label).quiet();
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
        let (before, after) = self.halves();
        let previous = self.cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let next = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        match edit {
            Edit::Type(typed) => self.insert(&typed.to_string()),
            Edit::Left => self.cursor = previous,
            Edit::Right => self.cursor = next,
            Edit::ToStart => self.cursor = 0,
            Edit::ToEnd => self.cursor = length,
            Edit::Erase => {
                self.text.replace_range(previous..self.cursor, "");
                self.cursor = previous;
            }
            Edit::EraseAhead => self.text.replace_range(self.cursor..next, ""),
            Edit::Clear => *self = Self::default(),
        }
        self.text.len() != length
    }

    pub fn insert(&mut self, pasted: &str) {
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        self.text.insert_str(self.cursor, &pasted);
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

    /// The text before the cursor, and the rest.
    fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    /// Shows the lines around the cursor.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_cursor: bool) {
        let theme = canvas.look.theme;
        let style = theme.on_ground(Ink::Plain, Ground::Field);
        let edge = Rect { width: area.width.min(1), ..area };
        canvas.fill(area, " ", style);
        canvas.fill(edge, "│", theme.on_ground(Ink::Best, Ground::Field));
        let area = area.inner(Margin::new(2, 0));
        let height = usize::from(area.height);

        let (before, after) = self.halves();
        let mut upwards = before.rsplit('\n');
        let mut downwards = after.split('\n');
        let left = upwards.next().unwrap_or_default();
        let right = downwards.next().unwrap_or_default();
        let below: Vec<&str> = downwards.take(height).collect();
        let room_above = height.saturating_sub(1 + below.len().min(height / 2));
        let above: Vec<&str> = upwards.take(room_above).collect();

        // Long lines are meant to run off the edge.
        let overflowed = canvas.overflowed;
        let cursor_row = above.len() as u16;
        for (line, n) in above.iter().rev().zip(0..).chain(below.iter().zip(cursor_row + 1..)) {
            canvas.put(row(area, n), &shown(line, area), style);
        }
        let rest = draw_end_of(left, canvas, row(area, cursor_row), style);
        let (under, right) = right.split_at(right.chars().next().map_or(0, char::len_utf8));
        let under = if under.is_empty() { " " } else { under };
        let cursor = if has_cursor { style.add_modifier(Modifier::REVERSED) } else { style };
        let rest = canvas.put(rest, &shown(under, area), cursor);
        canvas.put(rest, &shown(right, area), style);
        canvas.overflowed = overflowed;
    }
}

/// Draws as much of the end of `text` as leaves room after it, and returns that room.
fn draw_end_of(text: &str, canvas: &mut Canvas, line: Rect, style: Style) -> Rect {
    let earliest = text.char_indices().rev().take(line.width.into()).last();
    let mut end = shown(&text[earliest.map_or(0, |(at, _)| at)..], line);
    while !end.is_empty() && canvas.width(&end) + LOOK_AHEAD > line.width {
        end.remove(0);
    }
    canvas.put(line, &end, style)
}

fn shown(text: &str, area: Rect) -> String {
    let start: String = text.chars().take(area.width.into()).collect();
    harmless(start.replace('\t', "  "))
}
