//! The rooms and the routes, with the rows and columns numbered from 0.

use std::ops::Range;

use super::drawing::{Drawing, Font, Point, Weight};
use crate::dungeon::{Position, Size, Step};
use crate::text::{Ink, Lang};
use crate::view::{Board, Content, Figure, Highlight, Room, highlight};

/// The space for the numbers of the rows and columns.
const MARGIN: usize = 24;
const LEAST_SIDE: usize = 66;
const LINE: usize = 21;
/// Routes run this far from a room's left wall, and between its number and its note.
const LANE: usize = 12;

/// Returns the rooms that it drew.
pub fn draw(
    drawing: &mut Drawing,
    board: &Board,
    origin: Point,
    most_in_sight: usize,
) -> Vec<Room> {
    let rows = in_sight(board.focus.row, board.size.rows, most_in_sight);
    let cols = in_sight(board.focus.col, board.size.cols, most_in_sight);
    let shifted = |at: Position| Position::new(rows.start + at.row, cols.start + at.col);
    let positions: Vec<Position> =
        Size::new(rows.len(), cols.len()).positions().map(shifted).collect();
    let rooms: Vec<Room> = positions.iter().map(|&at| board.room(at)).collect();

    let widths = rooms.iter().flat_map(lines).map(|(words, font)| font.width_of(&words) + 2 * LANE);
    let width = widths.fold(LEAST_SIDE, usize::max);
    let height = LEAST_SIDE;
    let corner = |at: Position| {
        origin.plus(MARGIN + (at.col - cols.start) * width, LINE + (at.row - rows.start) * height)
    };

    let index = Font::new(14, Ink::Dim).centred();
    for (&at, room) in positions.iter().zip(&rooms) {
        drawing.rectangle(corner(at), width, height, fill(board, room, at), 1);
        if at.row == rows.start {
            let above = Point::new(corner(at).x + width / 2, origin.y + 14);
            drawing.words(above, &at.col.to_string(), index);
        }
        if at.col == cols.start {
            let in_the_margin = Point::new(origin.x + 10, corner(at).y + height / 2 + 5);
            drawing.words(in_the_margin, &at.row.to_string(), index);
        }
    }
    let crossing = |at: Position| corner(at).plus(LANE, LEAST_SIDE / 2);
    for track in board.tracks.iter().rev() {
        let visited = positions.iter().filter(|&&at| track.visits(at));
        let through: Vec<Point> = visited.map(|&at| crossing(at)).collect();
        drawing.line(&through, Some(track.trail));
    }
    for (&at, room) in positions.iter().zip(&rooms) {
        if room.highlight == Some(Highlight::Focus) {
            drawing.rectangle(corner(at), width, height, "none", 3);
        }
        let is_lit = !board.is_an_answer || highlight(room, at, &board.tracks).is_some();
        let baselines = if board.note_lines == 0 { [height / 2 + 8; 2] } else { [25, 55] };
        let first = if room.label().is_some() { 0 } else { 1 };
        for ((words, font), &y) in lines(room).zip(&baselines[first..]) {
            let font = if is_lit { font } else { Font { ink: Ink::Dim, ..font } };
            drawing.words(corner(at).plus(width / 2 + LANE / 3, y), &words, font.centred());
        }
        let glyph = match &room.mark {
            Some(mark) => Some(mark.glyph),
            None => room.figure.map(Figure::glyph),
        };
        if let Some(glyph) = glyph {
            let middle = if board.is_an_answer { crossing(at) } else { corner(at).plus(11, 11) };
            drawing.disc(middle, fill(board, room, at));
            drawing.words(middle.plus(0, 5), glyph, Font::new(15, Ink::Plain).centred());
        }
    }
    for arrow in board.arrows.iter().filter(|arrow| positions.contains(&arrow.first)) {
        let first = corner(arrow.first);
        let mut ends = match arrow.step {
            Step::Down => [height - 11, height + 11].map(|y| first.plus(width - 9, y)),
            Step::Right => [width - 11, width + 11].map(|x| first.plus(x, 49)),
        };
        if arrow.is_backwards {
            ends.reverse();
        }
        let weight = if arrow.wins { Weight::Bold } else { Weight::Thin };
        drawing.arrow(ends[0], ends[1], arrow.ink(), weight);
    }
    rooms
}

fn in_sight(focus: usize, count: usize, most: usize) -> Range<usize> {
    let first = focus.saturating_sub(most / 2).min(count.saturating_sub(most));
    first..count.min(first + most)
}

/// The room's number, and its note.
fn lines(room: &Room) -> impl Iterator<Item = (String, Font)> + use<> {
    let ink = if room.ink() == Ink::Plain { Ink::Strong } else { room.ink() };
    let number = room.label().map(|label| (label, Font::new(21, ink)));
    let note = room.note.as_ref().map(|note| (note.text(Lang::En), Font::new(17, note.sign.ink)));
    [number, note].into_iter().flatten()
}

fn fill(board: &Board, room: &Room, at: Position) -> &'static str {
    match highlight(room, at, &board.tracks) {
        Some(Highlight::Source) => "#e6d6f5",
        Some(Highlight::Pencil | Highlight::SourceBeside) => "#d2f1f1",
        Some(Highlight::Best) => "#fbe3a1",
        Some(Highlight::Yours) => "#d5e7fb",
        _ if room.content == Content::Outside => "#eee",
        _ => "#fff",
    }
}
