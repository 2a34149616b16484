//! How large the rooms are, and which of them are in view.

use ratatui::layout::Rect;

use super::room::{self, Scale};
use super::{Board, Tile, minimap, walls};
use crate::dungeon::{Position, Size};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Action;
use crate::ui::theme::{Ground, Ink};

const TALLEST_ROOM: u16 = 9;

pub struct Plan<'a> {
    pub(super) board: &'a Board<'a>,
    /// The top-left room in view, and how many are.
    pub(super) first: Position,
    pub(super) visible: Size,
    pub(super) room_width: u16,
    pub(super) room_height: u16,
    /// The columns that the row numbers take.
    gutter: u16,
    minimap_rows: u16,
    scale: Scale,
    tiles: Vec<Tile>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(board: &'a Board<'a>, canvas: &Canvas, area: Rect) -> Self {
        // The numbers in view decide the width of a room, and that decides which are in view.
        let mut digits = board.least_digits;
        loop {
            let mut plan = Self::with_digits(board, area, digits);
            plan.tiles = plan.positions().map(board.tile).collect();
            match plan.tiles.iter().map(|tile| room::digits(canvas, tile)).max() {
                Some(needed) if needed > digits => digits = needed,
                _ => {
                    let room = Rect::new(0, 0, plan.room_width, plan.room_height);
                    return Self {
                        scale: Scale::choose(canvas, room, digits, &plan.tiles, board.notes),
                        ..plan
                    };
                }
            }
        }
    }

    fn with_digits(board: &'a Board<'a>, area: Rect, digits: u16) -> Self {
        let Size { rows, cols } = board.size;
        let gutter = (rows - 1 + board.counts_from).to_string().len() as u16;
        let (across, down) = (area.width.saturating_sub(gutter + 1), area.height.saturating_sub(1));
        let share =
            |space: u16, count: usize| ((usize::from(space) / count) as u16).saturating_sub(1);
        let label = (cols - 1 + board.counts_from).to_string().len() as u16;
        // A glyph, the number, and a space; the space goes if that brings every column into view.
        let snug = (digits + 1).max(label);
        let least_width = if share(across, cols) == snug { snug } else { snug + 1 };
        let least_height = board.notes.least_rows();
        let (width, height) = (
            share(across, cols).max(least_width),
            share(down, rows).clamp(least_height, TALLEST_ROOM),
        );
        // A cell is twice as tall as it is wide, so these keep rooms roughly square.
        let room_width = width.min((height * 5 / 2 + 3).max(least_width + 1));
        let room_height = height.min((room_width / 2).max(least_height));

        let fitting =
            |space: u16, side: u16, count: usize| usize::from(space / (side + 1)).clamp(1, count);
        let mut visible =
            Size::new(fitting(down, room_height, rows), fitting(across, room_width, cols));
        let minimap_rows = if visible == board.size { 0 } else { minimap::rows(area) };
        visible.rows = fitting(down.saturating_sub(minimap_rows), room_height, rows);
        // The view moves a third at a time, so that the numbers stay still while they are being read.
        let start = |focus: usize, visible: usize, count: usize| {
            let third = (visible / 3).max(1);
            let centred = focus.saturating_sub((visible - third) / 2);
            (centred - centred % third).min(count - visible)
        };
        let first = Position::new(
            start(board.focus.row, visible.rows, rows),
            start(board.focus.col, visible.cols, cols),
        );
        Self {
            board,
            first,
            visible,
            room_width,
            room_height,
            gutter,
            minimap_rows,
            scale: Scale::Text,
            tiles: Vec::new(),
        }
    }

    pub fn width(&self) -> u16 {
        let grid = self.gutter + 1 + self.visible.cols as u16 * (self.room_width + 1);
        if self.minimap_rows > 0 { grid.max(minimap::LEAST_WIDTH) } else { grid }
    }

    pub fn height(&self) -> u16 {
        1 + self.visible.rows as u16 * (self.room_height + 1) + self.minimap_rows
    }

    pub fn draw(&self, canvas: &mut Canvas, x: u16, y: u16) {
        let theme = canvas.look.theme;
        let whole = Rect::new(x, y, self.width(), self.height());
        canvas.fill(whole, " ", theme.on_ground(Ink::Plain, Ground::Slab));
        let inside = |at: Position| {
            let (down, across) =
                ((at.row - self.first.row) as u16, (at.col - self.first.col) as u16);
            let (left, top) = (
                x + self.gutter + 1 + across * (self.room_width + 1),
                y + 1 + down * (self.room_height + 1),
            );
            Rect::new(left, top, self.room_width, self.room_height)
        };
        for (at, tile) in self.positions().zip(&self.tiles) {
            let (area, ground) = (inside(at), self.board.ground(at, tile));
            walls::draw(canvas, self, at, area, ground);
            room::draw(canvas, area, tile, ground, self.scale, self.board.notes);
            if tile.room.is_some() {
                canvas.on_click(area, Action::Room(at));
            }
        }
        let label = theme.on_ground(Ink::Dim, Ground::Slab);
        for at in self.positions() {
            let area = inside(at);
            if at.row == self.last().row {
                canvas.put_centred(
                    Rect { y: area.bottom(), height: 1, ..area },
                    &(at.col + self.board.counts_from).to_string(),
                    label,
                );
            }
            if at.col == self.first.col {
                let beside = Rect::new(x, area.y + (area.height - 1) / 2, self.gutter, 1);
                canvas.put_right(beside, &(at.row + self.board.counts_from).to_string(), label);
            }
            walls::draw_doors(canvas, self, at, area);
        }
        self.draw_signposts(canvas, Rect { height: whole.height - self.minimap_rows, ..whole });
        minimap::draw(
            canvas,
            self,
            Rect { y: whole.bottom() - self.minimap_rows, height: self.minimap_rows, ..whole },
        );
    }

    /// An arrow in a corner for each direction in which there is more.
    fn draw_signposts(&self, canvas: &mut Canvas, area: Rect) {
        let (size, style) = (self.board.size, canvas.look.theme.on_ground(Ink::Best, Ground::Slab));
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for (is_more, x, y, arrow) in [
            (self.first.row > 0, area.x, area.y, "▲"),
            (self.last().row + 1 < size.rows, area.x, bottom, "▼"),
            (self.first.col > 0, area.x + self.gutter, bottom, "◂"),
            (self.last().col + 1 < size.cols, right, bottom, "▸"),
        ] {
            if is_more {
                canvas.put(Rect::new(x, y, 1, 1), arrow, style);
            }
        }
    }

    /// The bottom-right room in view.
    pub(super) fn last(&self) -> Position {
        Position::new(
            self.first.row + self.visible.rows - 1,
            self.first.col + self.visible.cols - 1,
        )
    }

    fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let first = self.first;
        self.visible
            .positions()
            .map(move |at| Position::new(first.row + at.row, first.col + at.col))
    }
}
