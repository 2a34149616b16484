//! What lies between rooms: gaps or lines, and the doors that routes take.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::view::View;
use super::{Board, Trail};
use crate::dungeon::{Position, Route, Step};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Ground, Ink};

/// The walls around the room whose inside is `area`.
pub fn draw(canvas: &mut Canvas, view: View, at: Position, area: Rect, ground: Ground) {
    let theme = canvas.look.theme;
    let style = theme.on_ground(Ink::Dim, Ground::Slab);
    let colours = theme.ground(ground).zip(theme.ground(Ground::Slab));
    if let Some(((colour, _), (slab, _))) = colours.filter(|_| canvas.look.has_sprites()) {
        // Half a row of the gap goes to the room, which makes it as thin as the gap between columns.
        canvas.fill(
            Rect { y: area.y - 1, height: 1, ..area },
            "▀",
            Style::new().fg(slab).bg(colour),
        );
        return;
    }
    let side = |line: usize, first: usize, last: usize| {
        if line == first { 0 } else { 1 + usize::from(line > last) }
    };
    for (y, row) in [(area.y - 1, at.row), (area.bottom(), at.row + 1)] {
        canvas.fill(Rect { y, height: 1, ..area }, "─", style);
        for (x, col) in [(area.x - 1, at.col), (area.right(), at.col + 1)] {
            let corners = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
            let corner = corners[side(row, view.first.row, view.last().row)]
                [side(col, view.first.col, view.last().col)];
            canvas.fill(Rect::new(x, y, 1, 1), corner, style);
            canvas.fill(Rect { x, width: 1, ..area }, "│", style);
        }
    }
}

/// Routes that share a door go through it side by side.
pub fn draw_doors(canvas: &mut Canvas, board: &Board, at: Position, area: Rect) {
    for step in Step::BOTH {
        let leaves = |(route, _): &&(&Route, Trail)| route.step_from(at) == Some(step);
        let lanes = if step == Step::Right { area.height.min(2) } else { 2 };
        let trails: Vec<Trail> = board
            .trails
            .iter()
            .filter(leaves)
            .map(|&(_, trail)| trail)
            .take(lanes.into())
            .collect();
        let count = trails.len() as u16;
        let lane_width = if area.width > 3 * count { 3 } else { 1 };
        for (trail, lane) in trails.into_iter().zip(0..) {
            let door = match step {
                Step::Right => {
                    Rect::new(area.right(), area.y + (area.height - count) / 2 + lane, 1, 1)
                }
                Step::Down => Rect::new(
                    area.x + (area.width - count * lane_width) / 2 + lane * lane_width,
                    area.bottom(),
                    lane_width,
                    1,
                ),
            };
            let theme = canvas.look.theme;
            let style = theme.on_ground(
                if theme.paints() && trail == Trail::Best { Ink::Strong } else { trail.ink() },
                trail.ground(),
            );
            canvas.fill(door, " ", style);
            canvas.put_centred(door, trail.glyph(step), style);
        }
    }
}
