//! A box to type or paste text into.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;
use tui_input::{Input, InputRequest};

use crate::text::{harmless, keys};
use crate::ui::canvas::{Canvas, row};
use crate::ui::keys::{Action, Binding};
use crate::ui::theme::{Ground, Ink};

#[derive(Default)]
pub struct Field(Input);

impl Field {
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.insert(text);
        field
    }

    pub fn keys() -> [Binding; 6] {
        [
            Binding::typing(keys::TYPE),
            Binding::arrows(&[Action::Left, Action::Right], keys::MOVE).quiet(),
            Binding::backspace(keys::ERASE).quiet(),
            Binding::key(KeyCode::Delete, Action::Delete, keys::ERASE_AHEAD).quiet(),
            Binding::key(KeyCode::Home, Action::First, keys::TEXT_START).quiet(),
            Binding::key(KeyCode::End, Action::Last, keys::TEXT_END).quiet(),
        ]
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Returns whether the text changed.
    pub fn edit(&mut self, action: Action) -> bool {
        let request = match action {
            Action::Type(typed) => InputRequest::InsertChar(typed),
            Action::Erase => InputRequest::DeletePrevChar,
            Action::Delete => InputRequest::DeleteNextChar,
            Action::Clear => InputRequest::DeleteLine,
            Action::Left => InputRequest::GoToPrevChar,
            Action::Right => InputRequest::GoToNextChar,
            Action::First => InputRequest::GoToStart,
            Action::Last => InputRequest::GoToEnd,
            _ => return false,
        };
        self.0.handle(request).is_some_and(|changed| changed.value)
    }

    pub fn insert(&mut self, pasted: &str) {
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let (before, after) = self.halves();
        self.0 = Input::new(format!("{before}{pasted}{after}"))
            .with_cursor(self.0.cursor() + pasted.chars().count());
    }

    /// Puts the cursor at a line and column, both counted from 1.
    pub fn go_to(&mut self, line: usize, column: usize) {
        let above: usize =
            self.text().split('\n').take(line - 1).map(|line| line.chars().count() + 1).sum();
        self.0.handle(InputRequest::SetCursor(above + column - 1));
    }

    /// Moves the cursor a line up or down, unless there is no such line.
    pub fn change_line(&mut self, action: Action) -> bool {
        let (before, after) = self.halves();
        let (line, column) = (
            1 + before.matches('\n').count(),
            1 + before.chars().rev().take_while(|&c| c != '\n').count(),
        );
        let target = match action {
            Action::Up if line > 1 => line - 1,
            Action::Down if after.contains('\n') => line + 1,
            _ => return false,
        };
        let length = self.text().split('\n').nth(target - 1).map_or(0, |line| line.chars().count());
        self.go_to(target, column.min(length + 1));
        true
    }

    /// The text before the cursor, and the rest.
    fn halves(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Shows the lines around the cursor.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_cursor: bool) {
        let theme = canvas.look.theme;
        let style = theme.on_ground(Ink::Plain, Ground::Pencil);
        canvas.fill(area, " ", style);
        canvas.fill(
            Rect { width: area.width.min(1), ..area },
            "│",
            theme.on_ground(Ink::Best, Ground::Pencil),
        );
        let area = area.inner(Margin::new(2, 0));
        let (before, after) = self.halves();
        let (mut above, mut below) = (before.rsplit('\n'), after.split('\n'));
        let (left, right) = (above.next().unwrap_or_default(), below.next().unwrap_or_default());
        let below: Vec<&str> = below.take(area.height.into()).collect();
        let room_above = usize::from(area.height)
            .saturating_sub(1 + below.len().min(usize::from(area.height) / 2));
        let above: Vec<&str> = above.take(room_above).collect();
        let columns = usize::from(area.width);
        let shown = |text: &str| {
            harmless(text.chars().take(columns).collect::<String>().replace('\t', "  "))
        };

        let overflowed = canvas.overflowed;
        let cursor_row = above.len() as u16;
        for (line, n) in above.iter().rev().zip(0..).chain(below.iter().zip(cursor_row + 1..)) {
            canvas.put(row(area, n), &shown(line), style);
        }
        let mut left =
            shown(&left[left.char_indices().rev().take(columns).last().map_or(0, |(at, _)| at)..]);
        while !left.is_empty() && canvas.width(&left) + 8 > area.width {
            left.remove(0);
        }
        let (under, right) = right.split_at(right.chars().next().map_or(0, char::len_utf8));
        let rest = canvas.put(row(area, cursor_row), &left, style);
        let cursor = if has_cursor { style.add_modifier(Modifier::REVERSED) } else { style };
        let rest =
            canvas.put(rest, &if under.is_empty() { " ".into() } else { shown(under) }, cursor);
        canvas.put(rest, &shown(right), style);
        // Long lines are meant to run off the edge.
        canvas.overflowed = overflowed;
    }
}
