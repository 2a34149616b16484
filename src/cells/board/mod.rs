//! The board. It is measured first, so that the layout can place it, and then drawn.

mod animation;
mod arrows;
pub mod lines;
mod minimap;
mod room;
mod viewport;
mod walls;

use ratatui::layout::{Margin, Rect};

use self::animation::AnimationFrame;
use self::lines::Crossing;
use self::room::{Painter, Scale};
use self::viewport::Viewport;
pub use self::viewport::least_height;
use super::canvas::{Canvas, centred, split_bottom};
use super::theme::Ground;
use crate::dungeon::Position;
use crate::text::Ink;
use crate::view::sign::LegendEntry;
use crate::view::{Board, Content, Room, Strongest, Target, highlight};

/// A board with the size of its rooms chosen, ready to be placed and drawn.
pub struct MeasuredBoard<'a> {
    board: &'a Board<'a>,
    viewport: Viewport,
    scale: Scale,
    /// The rooms in sight, in reading order.
    rooms: Vec<Room>,
}

pub fn draw_centred(canvas: &mut Canvas, area: Rect, board: &Board) {
    let measured = MeasuredBoard::new(board, canvas, area);
    measured.draw(canvas, centred(area, measured.width(), measured.height()));
}

impl<'a> MeasuredBoard<'a> {
    /// Chooses the largest rooms that fit in `area`.
    pub fn new(board: &'a Board<'a>, canvas: &Canvas, area: Rect) -> Self {
        // The numbers in view decide the width of a room, and that decides which are in view.
        let mut digits = board.least_digits;
        loop {
            let viewport = Viewport::new(board, area, digits);
            let rooms: Vec<Room> = viewport.positions().map(|at| board.room(at)).collect();
            let needed = rooms.iter().map(|room| room::digits(canvas, room)).max().unwrap_or(0);
            if needed <= digits {
                let inside = Rect::new(0, 0, viewport.room_width, viewport.room_height);
                let scale = Scale::choose(canvas, inside, board, &rooms);
                return Self { board, viewport, scale, rooms };
            }
            digits = needed;
        }
    }

    /// How good a board fits in `area`, judged before any room is asked for. More is better.
    pub fn quality(board: &Board, area: Rect) -> impl Ord + use<> {
        Viewport::new(board, area, board.least_digits).quality(board)
    }

    pub fn width(&self) -> u16 {
        self.viewport.width()
    }

    pub fn height(&self) -> u16 {
        self.viewport.height()
    }

    pub fn legend(&self) -> Vec<LegendEntry> {
        self.board.legend(&self.rooms)
    }

    /// Draws the board at the top left of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let whole = Rect::new(area.x, area.y, self.width(), self.height());
        let strongest = Strongest::among(&self.rooms);
        let frame = AnimationFrame::now(canvas, self.board);
        canvas.fill(whole, " ", canvas.theme.on_ground(Ink::Plain, self.wall()));
        let ground = |room: &Room, at| match highlight(room, at, &frame.tracks) {
            Some(highlight) => Ground::Highlight(highlight),
            None if room.content == Content::Outside => Ground::Outside,
            None if self.board.is_an_answer => Ground::Unlit,
            None if self.board.is_a_table => Ground::Entry,
            None => Ground::Room,
        };
        // Every floor comes first, since a route crosses the walls that two rooms share.
        let mut floors = Vec::new();
        for (at, room) in self.viewport.positions().zip(&self.rooms) {
            let (room, area) = (frame.room(room, at), self.viewport.inside(at, whole));
            let ground = ground(&room, at);
            walls::draw(canvas, self.viewport, at, area, ground, self.wall());
            floors.push((at, room, area, ground));
        }
        for &(at, ref room, area, ground) in &floors {
            let (board, scale) = (self.board, self.scale);
            let has_space = scale.is_large || (board.is_plain() && area.height >= 3);
            let crossing = Crossing {
                area: area.outer(Margin::new(1, 1)).intersection(whole),
                centre: scale.crossing(area, board),
                ground,
                is_roomy: canvas.has_sprites() && has_space,
            };
            lines::draw(canvas, &frame.tracks, at, crossing);
            let strength = strongest.strength_of(room);
            Painter { canvas, board, scale, area, room, ground, strength }.draw(crossing.centre);
            if room.content != Content::Outside {
                canvas.on_click(area, Target::Room(at));
            }
        }
        for at in self.viewport.positions() {
            self.draw_labels(canvas, at, whole);
        }
        let is_in_sight = |end: &Position| self.viewport.positions().any(|at| at == *end);
        for &arrow in &self.board.arrows {
            let ends = [arrow.first, arrow.first.after(arrow.step)];
            if ends.iter().all(is_in_sight) {
                let first = self.viewport.inside(arrow.first, whole);
                let grounds = ends.map(|at| ground(&self.board.room(at), at));
                arrows::draw(canvas, arrow, first, self.scale.beside_the_note(first), grounds);
            }
        }
        let (grid, minimap) = split_bottom(whole, self.viewport.minimap_rows);
        self.draw_scroll_arrows(canvas, grid);
        minimap::draw(canvas, self.board.size, &frame.tracks, self.viewport, minimap, self.wall());
    }

    fn wall(&self) -> Ground {
        if self.board.is_plain() { Ground::Gap } else { Ground::Wall }
    }

    /// Rows are numbered in the left wall, and columns in the bottom one.
    fn draw_labels(&self, canvas: &mut Canvas, at: Position, whole: Rect) {
        let ink = if self.board.is_plain() { Ink::Dim } else { Ink::Plain };
        let style = canvas.theme.on_ground(ink, self.wall());
        let room = self.viewport.inside(at, whole);
        if at.row == self.viewport.last().row {
            let below = Rect { y: room.bottom(), height: 1, ..room };
            canvas.put_centred(below, &at.col.to_string(), style);
        }
        if at.col == self.viewport.first.col {
            let beside =
                Rect::new(whole.x, room.y + (room.height - 1) / 2, self.viewport.gutter, 1);
            canvas.put_right(beside, &at.row.to_string(), style);
        }
    }

    /// An arrow in a corner for each direction in which there is more.
    fn draw_scroll_arrows(&self, canvas: &mut Canvas, area: Rect) {
        let style = canvas.theme.on_ground(Ink::Best, self.wall());
        let viewport = self.viewport;
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        for (is_more, x, y, arrow) in [
            (viewport.first.row > 0, area.x, area.y, "▲"),
            (viewport.last().row + 1 < self.board.size.rows, area.x, bottom, "▼"),
            (viewport.first.col > 0, area.x + viewport.gutter, bottom, "◂"),
            (viewport.last().col + 1 < self.board.size.cols, right, bottom, "▸"),
        ] {
            if is_more {
                canvas.put(Rect::new(x, y, 1, 1), arrow, style);
            }
        }
    }
}
