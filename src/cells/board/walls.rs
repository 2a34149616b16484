//! What lies between rooms: stone, or lines.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::viewport::Viewport;
use crate::cells::canvas::{Canvas, pixels};
use crate::cells::theme::Ground;
use crate::dungeon::Position;
use crate::text::Ink;

/// The length of a stone, in pixels.
const STONE: u16 = 3;

/// The floor of the room whose inside is `area`, and the walls around it.
pub fn draw(
    canvas: &mut Canvas,
    viewport: Viewport,
    at: Position,
    area: Rect,
    ground: Ground,
    wall: Ground,
) {
    let has_top = viewport.has_top_wall || at.row > viewport.first.row;
    canvas.fill(area, " ", canvas.theme.on_ground(Ink::Plain, ground));
    if canvas.has_sprites() {
        draw_stone(canvas, area, ground, wall, has_top);
    } else {
        draw_lines(canvas, viewport, at, area, wall, has_top);
    }
}

/// A wall is one pixel thick, so half of the row above a room is more of its floor.
fn draw_stone(canvas: &mut Canvas, area: Rect, ground: Ground, wall: Ground, has_top: bool) {
    let theme = canvas.theme;
    let Some(floor) = theme.ground(ground) else { return };
    let gap = if wall == Ground::Gap { theme.ground(wall) } else { None };
    let stone =
        |x: u16, y: u16| gap.unwrap_or(theme.stone((x / STONE + y / STONE).is_multiple_of(2)));
    let inside = pixels(area);
    if has_top {
        for x in area.left()..area.right() {
            let style = Style::new().fg(stone(x, inside.y - 2)).bg(floor);
            if let Some(cell) = canvas.cell(x, area.y - 1) {
                cell.set_char('▀').set_style(style);
            }
        }
    }
    for y in area.top()..area.bottom() {
        if let Some(cell) = canvas.cell(area.right(), y) {
            cell.set_bg(stone(area.right(), y * STONE));
        }
    }
}

fn draw_lines(
    canvas: &mut Canvas,
    viewport: Viewport,
    at: Position,
    area: Rect,
    wall: Ground,
    has_top: bool,
) {
    let style = canvas.theme.on_ground(Ink::Dim, wall);
    let above =
        if at.row == viewport.first.row { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] };
    let below =
        if at.row == viewport.last().row { ["└", "┴", "┘"] } else { ["├", "┼", "┤"] };
    let mut line = |y: u16, [first, between, last]: [&str; 3]| {
        let left = if at.col == viewport.first.col { first } else { between };
        let right = if at.col == viewport.last().col { last } else { between };
        canvas.fill(Rect { y, height: 1, ..area }, "─", style);
        canvas.fill(Rect::new(area.x - 1, y, 1, 1), left, style);
        canvas.fill(Rect::new(area.right(), y, 1, 1), right, style);
    };
    if has_top {
        line(area.y - 1, above);
    }
    line(area.bottom(), below);
    canvas.fill(Rect { x: area.x - 1, width: 1, ..area }, "│", style);
    canvas.fill(Rect { x: area.right(), width: 1, ..area }, "│", style);
}
