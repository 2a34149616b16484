//! The whole of a scrolling dungeon in a few cells: the routes, and where the view is.

use ratatui::layout::Rect;

use super::lines;
use super::viewport::Viewport;
use crate::cells::canvas::{Canvas, pixels, row};
use crate::cells::theme::Ground;
use crate::dungeon::{Position, Size};
use crate::text::{Ink, play};
use crate::view::Track;

/// A long route is sampled, so the cost does not grow with the dungeon.
const SAMPLES: usize = 128;

pub fn draw(
    canvas: &mut Canvas,
    size: Size,
    tracks: &[Track],
    viewport: Viewport,
    area: Rect,
    wall: Ground,
) {
    if area.is_empty() {
        return;
    }
    let map = Rect { x: area.x + 1, width: (area.height * 4).min(area.width / 3), ..area };
    if canvas.has_sprites() {
        draw_in_pixels(canvas, size, tracks, viewport, map);
    } else {
        draw_in_glyphs(canvas, size, tracks, viewport, map);
    }
    let lines = play::window(viewport.first, viewport.last(), size);
    let left = map.right() + 2;
    let words = Rect { x: left, width: area.right().saturating_sub(left), ..area };
    let style = canvas.theme.on_ground(Ink::Plain, wall);
    for (line, n) in lines.iter().zip(0..) {
        if canvas.width(&canvas.say(line)) <= words.width {
            canvas.put(row(words, n), &canvas.say(line), style);
        }
    }
}

fn draw_in_pixels(
    canvas: &mut Canvas,
    size: Size,
    tracks: &[Track],
    viewport: Viewport,
    map: Rect,
) {
    let theme = canvas.theme;
    canvas.fill(map, " ", theme.on_ground(Ink::Plain, Ground::Room));
    let spot = |at| spot(size, at, pixels(map));
    let mut paint = |place: Rect, colour| {
        let Some(colour) = colour else { return };
        for at in place.positions() {
            canvas.dot(at.x, at.y, colour);
        }
    };
    paint(spot(viewport.first).union(spot(viewport.last())), theme.ground(Ground::Viewport));
    for track in tracks.iter().rev() {
        for at in track.sample(SAMPLES) {
            paint(spot(at), theme.on_ground(track.trail.ink(), Ground::Room).fg);
        }
    }
}

fn draw_in_glyphs(
    canvas: &mut Canvas,
    size: Size,
    tracks: &[Track],
    viewport: Viewport,
    map: Rect,
) {
    let theme = canvas.theme;
    let in_sight = spot(size, viewport.first, map).union(spot(size, viewport.last(), map));
    canvas.fill(map, "·", theme.on_ground(Ink::Dim, Ground::Room));
    canvas.fill(in_sight, ":", theme.on_ground(Ink::Strong, Ground::Viewport));
    for track in tracks.iter().rev() {
        for at in track.sample(SAMPLES) {
            let style = theme.on_ground(track.trail.ink(), Ground::Room);
            canvas.put(spot(size, at, map), lines::glyphs(canvas, track.trail)[0], style);
        }
    }
}

/// The pixel or cell of `map` that a room falls in.
fn spot(size: Size, at: Position, map: Rect) -> Rect {
    let x = at.col * usize::from(map.width) / size.cols;
    let y = at.row * usize::from(map.height) / size.rows;
    Rect::new(map.x + x as u16, map.y + y as u16, 1, 1)
}
