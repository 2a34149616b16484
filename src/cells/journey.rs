//! How far the player has come: the campaign's levels, and an expedition's floors and doors.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, centred, first_visible, right_of, row, split_top};
use super::sprite;
use super::theme::Ground;
use crate::text::{Ink, Text};
use crate::view::block::{Door, Floor, Level};
use crate::view::{Figure, Highlight, Target};

/// With this much, the chapters' names are shown too.
pub const LEVELS_WIDTH: u16 = 68;
pub const CHAPTER_ROWS: u16 = 3;
const LEVEL_WIDTH: u16 = 5;
pub const DOOR_ROWS: u16 = PICTURE_ROWS + ROWS_OF_WORDS + 1;
const PICTURE_ROWS: u16 = 7;
const ROWS_OF_WORDS: u16 = 7;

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
    let (pointer, style) = match level.is_selected {
        true => ("►", canvas.theme.highlight()),
        false => (" ", canvas.theme.on_ground(Ink::Strong, ground)),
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

pub fn draw_floors(canvas: &mut Canvas, area: Rect, floors: &[Floor]) {
    let count = floors.len().max(1) as u16;
    let pitch = area.width / count;
    let road = centred(row(area, 0), pitch * count, 1);
    canvas.fill(road.inner(Margin::new(pitch / 2, 0)), "─", canvas.ink(Ink::Dim));
    for (floor, n) in floors.iter().zip(0..) {
        let place = Rect::new(road.x + n * pitch, road.y, pitch, 2);
        let (label, ink) = match floor {
            _ if floor.has_the_knight => (Figure::Knight.glyph().into(), Ink::Yours),
            _ if floor.has_the_king => ("♚".into(), Ink::Harm),
            _ => (floor.number.to_string(), Ink::Dim),
        };
        canvas.put_centred(row(place, 0), &label, canvas.ink(ink));
        if let Some(stars) = &floor.stars {
            canvas.put_centred(row(place, 1), stars, canvas.ink(Ink::Best));
        }
    }
}

/// Draws each door's picture and name, and returns where its words go.
pub fn draw_doors(canvas: &mut Canvas, area: Rect, doors: &[Door]) -> Vec<Rect> {
    let width = area.width / 2;
    let all = centred(area, width * doors.len() as u16, area.height);
    let mut places_for_words = Vec::new();
    for (index, door) in doors.iter().enumerate() {
        let place = Rect { x: all.x + index as u16 * width, width, ..all };
        canvas.on_click(place, Target::Entry(index));
        places_for_words.push(draw_door(canvas, place.inner(Margin::new(1, 0)), door));
    }
    places_for_words
}

fn draw_door(canvas: &mut Canvas, area: Rect, door: &Door) -> Rect {
    let has_picture = area.height >= PICTURE_ROWS + ROWS_OF_WORDS && canvas.has_sprites();
    let (above, below) = split_top(area, if has_picture { PICTURE_ROWS } else { 0 });
    sprite::draw_picture(canvas, above, door.picture, door.ink);

    let (pointer, style) = match door.is_selected {
        true => ("► ", canvas.theme.highlight()),
        false => ("  ", canvas.ink(Ink::Strong)),
    };
    let title = row(below, 0);
    let (_, words) = split_top(below, 1);
    canvas.fill(title, " ", style);
    let rest = canvas.put(title, &format!("{pointer}{}", canvas.say(&door.name)), style);
    let size = format!("{} ", door.size);
    if canvas.width(&size) < rest.width {
        canvas.put_right(rest, &size, style);
    }
    right_of(words, 2)
}
