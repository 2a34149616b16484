//! What lies between rooms: stone or lines, and the doors that routes take.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::room::Scale;
use super::viewport::Viewport;
use crate::cells::canvas::{Canvas, centred, pixels};
use crate::cells::sprite::Sprite;
use crate::cells::theme::Ground;
use crate::dungeon::{Position, Step};
use crate::text::Ink;
use crate::view::{Track, Trail};

/// The length of a stone, in pixels.
const STONE: u16 = 3;

/// The floor of the room whose inside is `area`, and the walls around it.
pub fn draw(canvas: &mut Canvas, viewport: Viewport, at: Position, area: Rect, ground: Ground) {
    let has_top = viewport.has_top_wall || at.row > viewport.first.row;
    canvas.fill(area, " ", canvas.theme.on_ground(Ink::Plain, ground));
    if canvas.has_sprites() {
        draw_stone(canvas, area, ground, has_top);
    } else {
        draw_lines(canvas, viewport, at, area, has_top);
    }
}

/// A wall is one pixel thick, so half of the row above a room is more of its floor.
fn draw_stone(canvas: &mut Canvas, area: Rect, ground: Ground, has_top: bool) {
    let theme = canvas.theme;
    let Some(floor) = theme.ground(ground) else { return };
    let stone = |x: u16, y: u16| theme.stone((x / STONE + y / STONE).is_multiple_of(2));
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

fn draw_lines(canvas: &mut Canvas, viewport: Viewport, at: Position, area: Rect, has_top: bool) {
    let style = canvas.theme.on_ground(Ink::Dim, Ground::Wall);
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

/// Routes that share a door go through it side by side.
pub fn draw_doors(canvas: &mut Canvas, tracks: &[Track], at: Position, area: Rect, scale: Scale) {
    for step in Step::BOTH {
        let most = if step == Step::Right { area.height.min(2) } else { 2 };
        let leaving = tracks.iter().filter(|track| track.step_from(at) == Some(step));
        let trails: Vec<Trail> = leaving.map(|track| track.trail).take(most.into()).collect();
        let lanes = trails.len() as u16;
        for (trail, lane) in trails.into_iter().zip(0..) {
            let door = Door { room: area, step, lane, lanes };
            match scale {
                Scale::Large { .. } if canvas.has_sprites() => door.draw_large(canvas, trail),
                _ => door.draw(canvas, trail),
            }
        }
    }
}

/// One route's share of a way out of a room.
struct Door {
    room: Rect,
    step: Step,
    lane: u16,
    lanes: u16,
}

impl Door {
    fn draw(&self, canvas: &mut Canvas, trail: Trail) {
        let room = self.room;
        let width = if room.width > 3 * self.lanes { 3 } else { 1 };
        let place = match self.step {
            Step::Right => {
                Rect::new(room.right(), room.y + (room.height - self.lanes) / 2 + self.lane, 1, 1)
            }
            Step::Down => {
                let left = room.x + (room.width - self.lanes * width) / 2;
                Rect::new(left + self.lane * width, room.bottom(), width, 1)
            }
        };
        let theme = canvas.theme;
        let is_strong = theme.has_many_colours() && trail != Trail::Yours;
        let ink = if is_strong { Ink::Strong } else { trail.ink() };
        let style = theme.on_ground(ink, Ground::Highlight(trail.highlight()));
        canvas.fill(place, " ", style);
        canvas.put_centred(place, trail.glyph(self.step), style);
    }

    /// A picture astride the wall. Going down, it keeps to the left, where no digits are.
    fn draw_large(&self, canvas: &mut Canvas, trail: Trail) {
        let inside = pixels(self.room);
        let lane = match self.step {
            Step::Right => {
                let top = (centred(inside, 1, 5 * self.lanes).y + 5 * self.lane).max(1) - 1;
                Rect::new(inside.right(), top, 3, 5)
            }
            Step::Down => Rect::new(inside.x + 2 + 5 * self.lane, inside.bottom() - 1, 5, 3),
        };
        let gap = match self.step {
            Step::Right => Rect { x: inside.right(), width: 1, ..lane },
            Step::Down => Rect { y: inside.bottom(), height: 1, ..lane },
        };
        let name = match (trail, self.step) {
            (Trail::Best, Step::Right) => "arrow right",
            (Trail::Best, Step::Down) => "arrow down",
            (Trail::Yours, _) => "dot",
            (Trail::Pencil, _) => "ring",
        };
        let ground = Ground::Highlight(trail.highlight());
        let style = canvas.theme.on_ground(trail.ink(), ground);
        if let Some(floor) = style.bg
            && let Some(sprite) = Sprite::named(name)
        {
            for at in gap.positions() {
                canvas.dot(at.x, at.y, floor);
            }
            sprite.draw(canvas, lane, style, ground);
        }
    }
}
