//! A box to type or paste text into.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use tui_input::Input;
pub use tui_input::InputRequest as Edit;

use crate::text::{harmless, keys};
use crate::ui::canvas::{Canvas, row};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::theme::{Ground, Ink};

/// Columns kept in view to the right of the cursor.
const LOOK_AHEAD: u16 = 8;

#[derive(Default)]
pub struct Field(Input);

impl Field {
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.insert(text);
        field
    }

    pub fn keys<C: Copy + 'static>(own: fn(Edit) -> C) -> [Binding<C>; 7] {
        let key = |key, edit, label| Binding::key(key, own(edit), label).quiet();
        let left_right =
            [(Key::Left, own(Edit::GoToPrevChar)), (Key::Right, own(Edit::GoToNextChar))];
        [
            Binding::typing(move |typed| own(Edit::InsertChar(typed)), keys::TYPE),
            Binding::each(left_right, keys::MOVE).without_letters().quiet(),
            key(Key::Control('u'), Edit::DeleteLine, keys::CLEAR),
            key(Key::Backspace, Edit::DeletePrevChar, keys::ERASE),
            key(Key::Delete, Edit::DeleteNextChar, keys::ERASE_AHEAD),
            key(Key::Home, Edit::GoToStart, keys::TEXT_START),
            key(Key::End, Edit::GoToEnd, keys::TEXT_END),
        ]
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Returns whether the text changed.
    pub fn edit(&mut self, edit: Edit) -> bool {
        self.0.handle(edit).is_some_and(|changed| changed.value)
    }

    pub fn insert(&mut self, pasted: &str) {
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let (before, after) = self.halves();
        let cursor = self.0.cursor() + pasted.chars().count();
        self.0 = Input::new(format!("{before}{pasted}{after}")).with_cursor(cursor);
    }

    /// Puts the cursor at a line and column, both counted from 1.
    pub fn go_to(&mut self, line: usize, column: usize) {
        let lines_above = self.text().split('\n').take(line - 1);
        let above: usize = lines_above.map(|line| line.chars().count() + 1).sum();
        self.0.handle(Edit::SetCursor(above + column - 1));
    }

    /// Moves the cursor a line up or down, and returns whether there is such a line.
    pub fn change_line(&mut self, arrow: Arrow) -> bool {
        let (before, after) = self.halves();
        let line = 1 + before.matches('\n').count();
        let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
        let target = match arrow {
            Arrow::Up if line > 1 => line - 1,
            Arrow::Down if after.contains('\n') => line + 1,
            _ => return false,
        };
        let length = self.text().split('\n').nth(target - 1).map_or(0, |line| line.chars().count());
        self.go_to(target, column.min(length + 1));
        true
    }

    /// The text before the cursor, and the rest.
    fn halves(&self) -> (&str, &str) {
        let text = self.text();
        let cursor = text.char_indices().nth(self.0.cursor());
        text.split_at(cursor.map_or(text.len(), |(at, _)| at))
    }

    /// Shows the lines around the cursor.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_cursor: bool) {
        let theme = canvas.look.theme;
        let style = theme.on_ground(Ink::Plain, Ground::Pencil);
        let edge = Rect { width: area.width.min(1), ..area };
        canvas.fill(area, " ", style);
        canvas.fill(edge, "│", theme.on_ground(Ink::Best, Ground::Pencil));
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
