//! The whole of a scrolling dungeon in a few cells: the routes, and where the view is.

use ratatui::layout::Rect;

use super::Board;
use super::view::View;
use crate::dungeon::{Position, Step};
use crate::text::play;
use crate::ui::canvas::{Canvas, pixels, row};
use crate::ui::theme::{Ground, Ink};

/// A long route is sampled, so the cost does not grow with the dungeon.
const SAMPLES: usize = 128;

pub fn draw(canvas: &mut Canvas, board: &Board, view: View, area: Rect) {
    if area.is_empty() {
        return;
    }
    let map = Rect { x: area.x + 1, width: (area.height * 4).min(area.width / 3), ..area };
    if canvas.look.has_sprites() {
        draw_in_pixels(canvas, board, view, map);
    } else {
        draw_in_glyphs(canvas, board, view, map);
    }
    let lines = play::window(view.first, view.last(), board.size);
    let left = map.right() + 2;
    let words = Rect { x: left, width: area.right().saturating_sub(left), ..area };
    let style = canvas.look.theme.on_ground(Ink::Plain, Ground::Wall);
    for (line, n) in lines.iter().zip(0..) {
        if canvas.width(&canvas.say(line)) <= words.width {
            canvas.put(row(words, n), &canvas.say(line), style);
        }
    }
}

fn draw_in_pixels(canvas: &mut Canvas, board: &Board, view: View, map: Rect) {
    let theme = canvas.look.theme;
    canvas.fill(map, " ", theme.on_ground(Ink::Plain, Ground::Room));
    let spot = |at| spot(board, at, pixels(map));
    let mut paint = |place: Rect, ground| {
        let Some(colour) = theme.ground(ground) else { return };
        for at in place.positions() {
            canvas.dot(at.x, at.y, colour);
        }
    };
    paint(spot(view.first).union(spot(view.last())), Ground::Window);
    for track in board.tracks.iter().rev() {
        for at in track.sample(SAMPLES) {
            paint(spot(at), track.trail.ground());
        }
    }
}

fn draw_in_glyphs(canvas: &mut Canvas, board: &Board, view: View, map: Rect) {
    let theme = canvas.look.theme;
    let window = spot(board, view.first, map).union(spot(board, view.last(), map));
    canvas.fill(map, "·", theme.on_ground(Ink::Dim, Ground::Room));
    canvas.fill(window, ":", theme.on_ground(Ink::Strong, Ground::Window));
    for track in board.tracks.iter().rev() {
        for at in track.sample(SAMPLES) {
            let style = theme.on_ground(track.trail.ink(), Ground::Room);
            canvas.put(spot(board, at, map), track.trail.glyph(Step::Right), style);
        }
    }
}

/// The pixel or cell of `map` that a room falls in.
fn spot(board: &Board, at: Position, map: Rect) -> Rect {
    let x = at.col * usize::from(map.width) / board.size.cols;
    let y = at.row * usize::from(map.height) / board.size.rows;
    Rect::new(map.x + x as u16, map.y + y as u16, 1, 1)
}
