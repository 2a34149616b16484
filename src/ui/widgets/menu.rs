//! A list to choose from.

use ratatui::layout::{Margin, Rect};

use crate::text::Text;
use crate::ui::canvas::{Canvas, Target, row};
use crate::ui::theme::Ink;

pub struct Entry {
    label: Text,
    detail: Text,
}

impl Entry {
    pub fn new(label: Text, detail: Text) -> Self {
        Self { label, detail }
    }
}

/// Scrolls to keep the selected entry in view.
pub fn draw(canvas: &mut Canvas, area: Rect, entries: &[Entry], selected: Option<usize>) {
    let height = usize::from(area.height);
    let first =
        selected.unwrap_or(0).saturating_sub(height / 2).min(entries.len().saturating_sub(height));
    for ((index, entry), n) in entries.iter().enumerate().skip(first).zip(0..area.height) {
        let line = row(area, n);
        let mut label = canvas.ink(Ink::Plain);
        let mut detail = canvas.ink(Ink::Dim);
        if selected == Some(index) {
            label = canvas.look.theme.highlight();
            detail = label;
            canvas.fill(line, " ", label);
            canvas.put(line, "►", label);
        }
        let rest = canvas.put(line.inner(Margin::new(2, 0)), &canvas.say(&entry.label), label);
        canvas.put_right(rest, &canvas.say(&entry.detail), detail);
        if n == 0 && index > 0 {
            canvas.put_right(line, "▲", detail);
        } else if n + 1 == area.height && index + 1 < entries.len() {
            canvas.put_right(line, "▼", detail);
        }
        canvas.on_click(line, Target::Entry(index));
    }
}
