//! A board that has been measured, and is ready to be drawn.

use ratatui::layout::Rect;

use super::room::{self, Scale, Strongest};
use super::tile::Tile;
use super::view::View;
use super::{Board, minimap, walls};
use crate::dungeon::Position;
use crate::ui::canvas::{Canvas, Target, split_bottom};
use crate::ui::theme::{Ground, Ink};

pub struct Plan<'a> {
    board: &'a Board<'a>,
    view: View,
    scale: Scale,
    tiles: Vec<Tile>,
}

impl<'a> Plan<'a> {
    /// Chooses the largest rooms that fit in `area`.
    pub fn new(board: &'a Board<'a>, canvas: &Canvas, area: Rect) -> Self {
        // The numbers in view decide the width of a room, and that decides which are in view.
        let mut digits = board.least_digits;
        loop {
            let view = View::new(board, area, digits);
            let tiles: Vec<Tile> = view.positions().map(board.tile).collect();
            let needed = tiles.iter().map(|tile| room::digits(canvas, tile)).max().unwrap_or(0);
            if needed <= digits {
                let room = Rect::new(0, 0, view.room_width, view.room_height);
                let scale = Scale::choose(canvas, room, board, &tiles);
                return Self { board, view, scale, tiles };
            }
            digits = needed;
        }
    }

    /// How good a board fits in `area`, judged before any tile is asked for. More is better.
    pub fn merit(board: &Board, area: Rect) -> impl Ord + use<> {
        View::new(board, area, board.least_digits).merit(board)
    }

    pub fn is_whole(board: &Board, area: Rect) -> bool {
        View::new(board, area, board.least_digits).visible == board.size
    }

    pub fn width(&self) -> u16 {
        self.view.width()
    }

    pub fn height(&self) -> u16 {
        self.view.height()
    }

    /// Draws it at the top left of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let whole = Rect::new(area.x, area.y, self.width(), self.height());
        let strongest = Strongest::among(&self.tiles);
        canvas.fill(whole, " ", canvas.look.theme.on_ground(Ink::Plain, Ground::Wall));
        for (at, tile) in self.view.positions().zip(&self.tiles) {
            let area = self.view.inside(at, whole);
            let ground = self.board.ground(at, tile);
            walls::draw(canvas, self.view, at, area, ground);
            room::draw(canvas, area, tile, ground, self.scale, strongest);
            if tile.room.is_some() {
                canvas.on_click(area, Target::Room(at));
            }
        }
        for at in self.view.positions() {
            self.draw_labels(canvas, at, whole);
            walls::draw_doors(
                canvas,
                &self.board.tracks,
                at,
                self.view.inside(at, whole),
                self.scale,
            );
        }
        let (grid, minimap) = split_bottom(whole, self.view.minimap_rows);
        self.draw_signposts(canvas, grid);
        minimap::draw(canvas, self.board, self.view, minimap);
    }

    /// Rows are numbered in the left wall, and columns in the bottom one.
    fn draw_labels(&self, canvas: &mut Canvas, at: Position, whole: Rect) {
        let style = canvas.look.theme.on_ground(Ink::Plain, Ground::Wall);
        let room = self.view.inside(at, whole);
        if at.row == self.view.last().row {
            let below = Rect { y: room.bottom(), height: 1, ..room };
            canvas.put_centred(below, &at.col.to_string(), style);
        }
        if at.col == self.view.first.col {
            let beside = Rect::new(whole.x, room.y + (room.height - 1) / 2, self.view.gutter, 1);
            canvas.put_right(beside, &at.row.to_string(), style);
        }
    }

    /// An arrow in a corner for each direction in which there is more.
    fn draw_signposts(&self, canvas: &mut Canvas, area: Rect) {
        let style = canvas.look.theme.on_ground(Ink::Best, Ground::Wall);
        let view = self.view;
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        for (is_more, x, y, arrow) in [
            (view.first.row > 0, area.x, area.y, "▲"),
            (view.last().row + 1 < self.board.size.rows, area.x, bottom, "▼"),
            (view.first.col > 0, area.x + view.gutter, bottom, "◂"),
            (view.last().col + 1 < self.board.size.cols, right, bottom, "▸"),
        ] {
            if is_more {
                canvas.put(Rect::new(x, y, 1, 1), arrow, style);
            }
        }
    }
}
