//! A box of text. It shows the lines around the cursor.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, row};
use super::theme::Ground;
use crate::text::{Ink, harmless};
use crate::view::Target;
use crate::view::block::Field;

/// Columns kept in view to the right of the cursor.
const LOOK_AHEAD: u16 = 8;

/// The height of a box that has many lines.
pub fn rows(canvas: &Canvas) -> u16 {
    (canvas.area().height / 5 - 1).min(7)
}

pub fn draw(canvas: &mut Canvas, area: Rect, field: &Field) {
    canvas.on_click(area, Target::Field);
    let theme = canvas.theme;
    let style = theme.on_ground(Ink::Plain, Ground::Field);
    let edge = Rect { width: area.width.min(1), ..area };
    canvas.fill(area, " ", style);
    canvas.fill(edge, "│", theme.on_ground(Ink::Best, Ground::Field));
    let area = area.inner(Margin::new(2, 0));
    let height = usize::from(area.height);

    let (before, after) = field.text.split_at(field.cursor.unwrap_or(0));
    let mut upwards = before.rsplit('\n');
    let mut downwards = after.split('\n');
    let left = upwards.next().unwrap_or_default();
    let right = downwards.next().unwrap_or_default();
    let below: Vec<&str> = downwards.take(height).collect();
    let room_above = height.saturating_sub(1 + below.len().min(height / 2));
    let above: Vec<&str> = upwards.take(room_above).collect();

    // Long lines are meant to run off the edge.
    let overflowed = canvas.drawn.overflowed;
    let cursor_row = above.len() as u16;
    for (line, n) in above.iter().rev().zip(0..).chain(below.iter().zip(cursor_row + 1..)) {
        canvas.put(row(area, n), &shown(line, area), style);
    }
    let rest = draw_end_of(left, canvas, row(area, cursor_row), style);
    let (under, right) = right.split_at(right.chars().next().map_or(0, char::len_utf8));
    let under = if under.is_empty() { " " } else { under };
    let cursor =
        if field.cursor.is_some() { style.add_modifier(Modifier::REVERSED) } else { style };
    let rest = canvas.put(rest, &shown(under, area), cursor);
    canvas.put(rest, &shown(right, area), style);
    canvas.drawn.overflowed = overflowed;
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
