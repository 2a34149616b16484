//! Routes, as lines that run from room to room. What is in a room is drawn over them.

use ratatui::layout::{Position as Spot, Rect};

use crate::cells::canvas::Canvas;
use crate::cells::theme::Ground;
use crate::dungeon::{Position, Step};
use crate::view::{Track, Trail};

/// The part of a room that routes are drawn in.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// The room and its walls.
    pub area: Rect,
    /// The pixel in which routes turn.
    pub centre: Spot,
    pub ground: Ground,
    /// The best route can be a whole pixel thick here.
    pub is_roomy: bool,
}

/// Across, down, and the two corners. Where the walls are thin lines too, a route needs a glyph
/// of its own.
pub fn glyphs(canvas: &Canvas, trail: Trail) -> [&'static str; 4] {
    match (trail, canvas.has_sprites()) {
        (Trail::Best, _) if canvas.look.ascii => ["#"; 4],
        (Trail::Best, _) => ["━", "┃", "┓", "┗"],
        (Trail::Yours, true) => ["─", "│", "╮", "╰"],
        (Trail::Pencil, true) => ["╌", "╎", "╮", "╰"],
        (Trail::Yours, false) => ["●"; 4],
        (Trail::Pencil, false) => ["○"; 4],
    }
}

/// The pieces of a line, in the order of their [`glyphs`].
#[derive(Clone, Copy)]
enum Piece {
    Across,
    Down,
    TurnDown,
    TurnRight,
}

/// The first track goes on top, so another shows only where it differs.
pub fn draw(canvas: &mut Canvas, tracks: &[Track], at: Position, crossing: Crossing) {
    for track in tracks.iter().rev().filter(|track| track.visits(at)) {
        let style = canvas.theme.on_ground(track.trail.ink(), crossing.ground);
        for (cells, piece) in pieces(track.step_into(at), track.step_from(at), crossing) {
            let glyph = if crossing.is_roomy && track.trail == Trail::Best {
                thick_glyph(piece, crossing.centre)
            } else {
                glyphs(canvas, track.trail)[piece as usize]
            };
            canvas.fill(cells, glyph, style);
        }
    }
}

/// A line runs from the wall that it comes through to the centre, and on to the next wall.
fn pieces(way_in: Option<Step>, way_out: Option<Step>, crossing: Crossing) -> Vec<(Rect, Piece)> {
    let (area, x, y) = (crossing.area, crossing.centre.x, crossing.centre.y / 2);
    let middle = match (way_in, way_out) {
        (None, None) => return Vec::new(),
        (Some(Step::Right), Some(Step::Down)) => Piece::TurnDown,
        (Some(Step::Down), Some(Step::Right)) => Piece::TurnRight,
        (Some(Step::Right), _) | (_, Some(Step::Right)) => Piece::Across,
        _ => Piece::Down,
    };
    let mut pieces = vec![(Rect::new(x, y, 1, 1), middle)];
    match way_in {
        Some(Step::Right) => pieces.push((Rect::new(area.x, y, x - area.x, 1), Piece::Across)),
        Some(Step::Down) => pieces.push((Rect::new(x, area.y, 1, y - area.y), Piece::Down)),
        None => {}
    }
    let (right, below) = (area.right() - x - 1, area.bottom() - y - 1);
    match way_out {
        Some(Step::Right) => pieces.push((Rect::new(x + 1, y, right, 1), Piece::Across)),
        Some(Step::Down) => pieces.push((Rect::new(x, y + 1, 1, below), Piece::Down)),
        None => {}
    }
    pieces
}

/// A cell holds two pixels. A line across takes one of them, and a line down takes both.
fn thick_glyph(piece: Piece, centre: Spot) -> &'static str {
    let is_in_the_upper_half = centre.y.is_multiple_of(2);
    match piece {
        Piece::Across | Piece::TurnRight if is_in_the_upper_half => "▀",
        Piece::Across | Piece::TurnDown if !is_in_the_upper_half => "▄",
        _ => "█",
    }
}
