//! The whole of a scrolling dungeon in a few cells: the routes, and where the view is.

use ratatui::layout::Rect;

use super::Board;
use super::view::View;
use crate::dungeon::{Position, Step};
use crate::text::play;
use crate::ui::canvas::{Canvas, row};
use crate::ui::theme::{Ground, Ink};

/// A long route is sampled, so the cost does not grow with the dungeon.
const SAMPLES: usize = 128;
/// The bits of a Braille character, by row and column of its eight dots.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const NO_DOTS: u32 = 0x2800;

pub fn draw(canvas: &mut Canvas, board: &Board, view: View, area: Rect) {
    if area.is_empty() {
        return;
    }
    let theme = canvas.look.theme;
    let map = Rect { x: area.x + 1, width: (area.height * 4).min(area.width / 3), ..area };
    let dot = |at: Position| {
        (
            at.col * usize::from(map.width) * 2 / board.size.cols,
            at.row * usize::from(map.height) * 4 / board.size.rows,
        )
    };
    let cell = |at: Position| {
        Rect::new(map.x + (dot(at).0 / 2) as u16, map.y + (dot(at).1 / 4) as u16, 1, 1)
    };
    let window = cell(view.first).union(cell(view.last()));
    canvas.fill(
        map,
        if theme.paints() { " " } else { "·" },
        theme.on_ground(Ink::Dim, Ground::Room),
    );
    canvas.fill(window, " ", theme.on_ground(Ink::Plain, Ground::Focus));

    for (route, trail) in board.trails.iter().rev() {
        for &at in route.rooms().iter().step_by(route.rooms().len().div_ceil(SAMPLES)) {
            let place = cell(at);
            let style = theme.on_ground(
                trail.ink(),
                if window.intersects(place) { Ground::Focus } else { Ground::Room },
            );
            if canvas.look.ascii || !theme.paints() {
                canvas.put(place, trail.glyph(Step::Right), style);
            } else if let Some(cell) = canvas.cell(place.x, place.y) {
                let dots = cell.symbol().chars().next().map_or(0, u32::from).max(NO_DOTS)
                    | DOTS[dot(at).1 % 4][dot(at).0 % 2];
                cell.set_char(char::from_u32(dots).unwrap_or(' ')).set_style(style);
            }
        }
    }
    let numbered =
        |at: Position| Position::new(at.row + board.counts_from, at.col + board.counts_from);
    let words =
        Rect { x: map.right() + 2, width: area.right().saturating_sub(map.right() + 2), ..area };
    for (line, n) in
        play::window(numbered(view.first), numbered(view.last()), board.size).iter().zip(0..)
    {
        if canvas.width(&canvas.say(line)) <= words.width {
            canvas.put(row(words, n), &canvas.say(line), theme.on_ground(Ink::Dim, Ground::Slab));
        }
    }
}
