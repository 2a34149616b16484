//! The campaign's levels, chapter by chapter.

use ratatui::layout::Rect;

use super::canvas::{Canvas, first_visible, right_of, row};
use super::theme::Ground;
use crate::text::{Ink, Text};
use crate::view::block::Level;
use crate::view::{Figure, Highlight, Target};

/// With this many columns, the chapters' names are shown too.
pub const LEVELS_WIDTH: u16 = 68;
pub const CHAPTER_ROWS: u16 = 3;
const LEVEL_WIDTH: u16 = 5;

/// Scrolls to keep the selected level in view.
pub fn draw_levels(canvas: &mut Canvas, area: Rect, chapters: &[(Text, Vec<Level>)]) {
    let is_selected = |levels: &[Level]| levels.iter().any(|level| level.is_selected);
    let selected = chapters.iter().position(|(_, levels)| is_selected(levels)).unwrap_or(0);
    let has_names = area.width >= LEVELS_WIDTH;
    let (indent, pitch) = if has_names { (16, 11) } else { (0, 7) };
    let fitting = usize::from(area.height / CHAPTER_ROWS).max(1);
    let first = first_visible(selected, fitting, chapters.len());
    if first > 0 {
        canvas.put_right(row(area, 0), "▲", canvas.ink(Ink::Best));
    }
    if first + fitting < chapters.len() {
        canvas.put_right(row(area, fitting as u16 * CHAPTER_ROWS - 2), "▼", canvas.ink(Ink::Best));
    }
    for ((name, levels), n) in chapters.iter().skip(first).take(fitting).zip(0..) {
        let line = row(area, n * CHAPTER_ROWS);
        if has_names {
            let ink = if is_selected(levels) { Ink::Strong } else { Ink::Dim };
            canvas.put_text(Rect { width: indent, ..line }, name, ink);
        }
        let road = Rect { width: pitch * (levels.len() as u16 - 1), ..right_of(line, indent) };
        canvas.fill(road, "─", canvas.ink(Ink::Dim));
        for (level, n) in levels.iter().zip(0..) {
            draw_level(canvas, Rect::new(road.x + pitch * n, line.y, LEVEL_WIDTH, 2), level);
        }
    }
}

fn draw_level(canvas: &mut Canvas, area: Rect, level: &Level) {
    let ground = if level.is_won { Ground::Highlight(Highlight::Yours) } else { Ground::Field };
    let (pointer, style) = if level.is_selected {
        ("►", canvas.theme.highlight())
    } else {
        (" ", canvas.theme.on_ground(Ink::Strong, ground))
    };
    canvas.fill(row(area, 0), " ", style);
    canvas.put_centred(row(area, 0), &format!("{pointer}{:<2}", level.number), style);
    let (below, ink) = match &level.stars {
        Some(stars) => (stars.as_str(), Ink::Best),
        None if level.is_next => (Figure::Knight.glyph(), Ink::Strong),
        None => ("···", Ink::Dim),
    };
    canvas.put_centred(row(area, 1), below, canvas.ink(ink));
    canvas.on_click(area, Target::Entry(level.number - 1));
}
