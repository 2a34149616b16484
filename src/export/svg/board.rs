//! The rooms and the routes, with the rows and columns numbered from 0.

use std::ops::Range;

use super::drawing::{Drawing, Font, Point};
use crate::dungeon::{Position, Size, Step};
use crate::text::Ink;
use crate::view::{Board, Content, Figure, Highlight, Room, Trail, highlight};

/// For the numbers of the rows and columns.
const MARGIN: usize = 24;
const LEAST_SIDE: usize = 66;
const LINE: usize = 21;

/// Returns the rooms that it drew.
pub fn draw(drawing: &mut Drawing, board: &Board, most_in_sight: usize) -> Vec<Room> {
    let rows = in_sight(board.focus.row, board.size.rows, most_in_sight);
    let cols = in_sight(board.focus.col, board.size.cols, most_in_sight);
    let shifted = |at: Position| Position::new(rows.start + at.row, cols.start + at.col);
    let positions: Vec<Position> =
        Size::new(rows.len(), cols.len()).positions().map(shifted).collect();
    let rooms: Vec<Room> = positions.iter().map(|&at| board.room(at)).collect();

    let widths = rooms.iter().flat_map(lines).map(|(words, font)| font.width_of(&words) + 18);
    let width = widths.fold(LEAST_SIDE, usize::max);
    let height = LEAST_SIDE + usize::from(board.note_lines > 1) * LINE / 2;
    let corner = |at: Position| {
        Point::new(MARGIN + (at.col - cols.start) * width, LINE + (at.row - rows.start) * height)
    };

    let index = Font::new(14, Ink::Dim).centred();
    for (&at, room) in positions.iter().zip(&rooms) {
        drawing.rectangle(corner(at), width, height, fill(board, room, at), 1);
        let first_line = if board.note_lines == 0 { height / 2 + 8 } else { 32 };
        for ((words, font), n) in lines(room).zip(usize::from(room.label().is_none())..) {
            let baseline = corner(at).plus(width / 2, first_line + n * LINE);
            drawing.words(baseline, &words, font.centred());
        }
        let mark = room.mark.as_ref().map(|mark| mark.glyph);
        if let Some(glyph) = mark.or(room.figure.map(Figure::glyph)) {
            drawing.words(corner(at).plus(3, 14), glyph, Font::new(14, Ink::Plain));
        }
        if at.row == rows.start {
            drawing.words(Point::new(corner(at).x + width / 2, 14), &at.col.to_string(), index);
        }
        if at.col == cols.start {
            let in_the_margin = Point::new(10, corner(at).y + height / 2 + 5);
            drawing.words(in_the_margin, &at.row.to_string(), index);
        }
    }
    for (&at, room) in positions.iter().zip(&rooms) {
        if room.highlight == Some(Highlight::Focus) {
            drawing.rectangle(corner(at), width, height, "none", 3);
        }
    }
    // Two routes keep apart, since they may share a door.
    let lanes = board.tracks.len();
    for (lane, track) in board.tracks.iter().enumerate() {
        let across = |side: usize| side / 2 + 16 * lane + 8 - 8 * lanes;
        for &at in &positions {
            let (door, angle) = match track.step_from(at) {
                Some(Step::Right) => (corner(at).plus(width, across(height)), 0),
                Some(Step::Down) => (corner(at).plus(across(width), height), 90),
                None => continue,
            };
            if track.trail == Trail::Best { drawing.arrow(door, angle) } else { drawing.dot(door) }
        }
    }
    rooms
}

fn in_sight(focus: usize, count: usize, most: usize) -> Range<usize> {
    let first = focus.saturating_sub(most / 2).min(count.saturating_sub(most));
    first..count.min(first + most)
}

/// The room's number, and its notes.
fn lines(room: &Room) -> impl Iterator<Item = (String, Font)> + use<> {
    let ink = if room.ink() == Ink::Plain { Ink::Strong } else { room.ink() };
    let number = room.label().map(|label| (label, Font::new(21, ink)));
    let note = room.note.as_ref().map(|note| (note.text(), Font::new(17, Ink::Plain)));
    let second = room.second_note.as_ref().map(|note| (note.text(), Font::new(13, Ink::Dim)));
    [number, note, second].into_iter().flatten()
}

fn fill(board: &Board, room: &Room, at: Position) -> &'static str {
    match highlight(room, at, &board.tracks) {
        Some(Highlight::Source) => "#e6d6f5",
        Some(Highlight::Best) => "#fbe3a1",
        Some(Highlight::Yours) => "#d5e7fb",
        _ if room.content == Content::Outside => "#eee",
        _ => "#fff",
    }
}
