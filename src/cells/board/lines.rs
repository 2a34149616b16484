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

/// The first track goes on top, so another shows only where it differs.
pub fn draw(canvas: &mut Canvas, tracks: &[Track], at: Position, crossing: Crossing) {
    let Crossing { area, centre, ground, is_roomy } = crossing;
    let (x, y) = (centre.x, centre.y / 2);
    for track in tracks.iter().rev().filter(|track| track.visits(at)) {
        let [across, down, turn_down, turn_right] = glyphs(canvas, track.trail);
        let (way_in, way_out) = (track.step_into(at), track.step_from(at));
        let mut parts = Vec::new();
        parts.extend(way_in.map(|step| match step {
            Step::Right => (Rect::new(area.x, y, x - area.x, 1), across),
            Step::Down => (Rect::new(x, area.y, 1, y - area.y), down),
        }));
        parts.extend(way_out.map(|step| match step {
            Step::Right => (Rect::new(x + 1, y, area.right() - x - 1, 1), across),
            Step::Down => (Rect::new(x, y + 1, 1, area.bottom() - y - 1), down),
        }));
        let middle = match (way_in.or(way_out), way_out.or(way_in)) {
            (Some(Step::Right), Some(Step::Right)) => across,
            (Some(Step::Right), _) => turn_down,
            (Some(Step::Down), Some(Step::Down)) => down,
            (Some(Step::Down), _) => turn_right,
            (None, _) => continue,
        };
        parts.push((Rect::new(x, y, 1, 1), middle));

        for (cells, glyph) in parts {
            let style = canvas.theme.on_ground(track.trail.ink(), ground);
            let is_thick = is_roomy && track.trail == Trail::Best;
            let goes_down = glyph == down || glyph == turn_down && centre.y % 2 == 0;
            let block = match centre.y % 2 {
                _ if goes_down => "█",
                1 if glyph == turn_right => "█",
                0 => "▀",
                _ => "▄",
            };
            canvas.fill(cells, if is_thick { block } else { glyph }, style);
        }
    }
}
