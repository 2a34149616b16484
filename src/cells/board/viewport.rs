//! How large the rooms are, and which of them are in view.

use ratatui::layout::Rect;

use crate::dungeon::{Position, Size};
use crate::view::Board;

const TALLEST_ROOM: u16 = 9;
const SMALL_WINDOW: u16 = 17;
const LEAST_MINIMAP_WIDTH: u16 = 28;
/// In a room this wide, a number and a picture sit side by side at ease.
const PICTURED_WIDTH: u16 = 7;

#[derive(Clone, Copy)]
pub struct Viewport {
    /// The top-left room in view, and how many rows and columns are in view.
    pub first: Position,
    pub visible: Size,
    pub room_width: u16,
    pub room_height: u16,
    /// The thickness of the left wall, which holds the row numbers.
    pub gutter: u16,
    /// The top wall is left out where that one row brings the whole dungeon into view.
    pub has_top_wall: bool,
    pub minimap_rows: u16,
}

impl Viewport {
    /// The largest rooms that fit in `area`, if their numbers take `digits` columns.
    pub fn new(board: &Board, area: Rect, digits: u16) -> Self {
        let Size { rows, cols } = board.size;
        let gutter = (rows - 1).to_string().len() as u16;
        let across = area.width.saturating_sub(gutter);
        let has_top_wall = area.height != least_height(board) - 1;
        let down = if has_top_wall { area.height.saturating_sub(1) } else { area.height };
        let label = (cols - 1).to_string().len() as u16;
        // A glyph, the number, and a space; the space goes if that brings every column into view.
        let snug = (digits + 1).max(label);
        let can_be_tighter = (board.is_a_table || board.is_a_map) && digits >= label;
        let tightest = if can_be_tighter { snug - 1 } else { snug };
        let even_share = share(across, cols);
        let least_width =
            if (tightest..=snug).contains(&even_share) { even_share } else { snug + 1 };
        // A small window does without the second table, rather than show only a row or two.
        let is_cramped = area.height < least_height(board).min(SMALL_WINDOW) - 1;
        let lowest_room = (1 + board.note_lines).min(if is_cramped { 2 } else { 3 });
        let width = even_share.max(least_width);
        let height = share(down, rows).clamp(lowest_room, TALLEST_ROOM);
        // A cell is twice as tall as it is wide, so these keep rooms roughly square.
        let room_width = width.min((height * 5 / 2 + 3).max(least_width + 1));
        let room_height = height.min((room_width / 2).max(lowest_room));

        let mut visible =
            Size::new(fitting(down, room_height, rows), fitting(across, room_width, cols));
        let minimap_rows = if visible == board.size { 0 } else { minimap_rows(area) };
        visible.rows = fitting(down.saturating_sub(minimap_rows), room_height, rows);
        let first = Position::new(
            first_in_view(board.focus.row, visible.rows, rows),
            first_in_view(board.focus.col, visible.cols, cols),
        );
        Self { first, visible, room_width, room_height, gutter, has_top_wall, minimap_rows }
    }

    /// More is better: a whole dungeon first, then tall rooms, then room for pictures.
    pub fn quality(self, board: &Board) -> impl Ord + use<> {
        if self.visible != board.size {
            return None;
        }
        Some((self.room_height, self.has_top_wall, self.room_width.min(PICTURED_WIDTH)))
    }

    pub fn width(self) -> u16 {
        let grid = self.gutter + self.visible.cols as u16 * (self.room_width + 1);
        if self.minimap_rows > 0 { grid.max(LEAST_MINIMAP_WIDTH) } else { grid }
    }

    pub fn height(self) -> u16 {
        let rooms = self.visible.rows as u16 * (self.room_height + 1);
        self.top_wall_rows() + rooms + self.minimap_rows
    }

    fn top_wall_rows(self) -> u16 {
        if self.has_top_wall { 1 } else { 0 }
    }

    /// The bottom-right room in view.
    pub fn last(self) -> Position {
        Position::new(
            self.first.row + self.visible.rows - 1,
            self.first.col + self.visible.cols - 1,
        )
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        let first = self.first;
        self.visible
            .positions()
            .map(move |at| Position::new(first.row + at.row, first.col + at.col))
    }

    /// The inside of a room, when the whole board is drawn in `whole`.
    pub fn inside(self, at: Position, whole: Rect) -> Rect {
        let down = (at.row - self.first.row) as u16;
        let across = (at.col - self.first.col) as u16;
        let left = whole.x + self.gutter + across * (self.room_width + 1);
        let top = whole.y + self.top_wall_rows() + down * (self.room_height + 1);
        Rect::new(left, top, self.room_width, self.room_height)
    }
}

/// The fewest rows that show the whole board.
pub fn least_height(board: &Board) -> u16 {
    let rows = 1 + board.size.rows * usize::from(2 + board.note_lines);
    rows.try_into().unwrap_or(u16::MAX)
}

/// The side of each of `count` rooms, with a wall after each.
fn share(space: u16, count: usize) -> u16 {
    ((usize::from(space) / count) as u16).saturating_sub(1)
}

fn fitting(space: u16, side: u16, count: usize) -> usize {
    usize::from(space / (side + 1)).clamp(1, count)
}

/// The view moves a third at a time, so that the numbers stay still while they are being read.
fn first_in_view(focus: usize, visible: usize, count: usize) -> usize {
    let third = (visible / 3).max(1);
    let centred = focus.saturating_sub((visible - third) / 2);
    (centred - centred % third).min(count - visible)
}

fn minimap_rows(area: Rect) -> u16 {
    let has_room = area.height >= 13 && area.width >= LEAST_MINIMAP_WIDTH;
    if has_room { (area.height / 6).clamp(3, 8) } else { 0 }
}
