//! The one board. It has no modes: screens differ only in the tile they give for each position,
//! and only the visible positions are asked for.

mod minimap;
mod plan;
mod room;
mod tile;
mod view;
mod walls;

use ratatui::layout::Rect;

pub use self::plan::Plan;
use self::tile::Track;
pub use self::tile::{Figure, Legend, SWORD, TIE, Tile, Trail};
use crate::dungeon::{Position, Route, Size};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::theme::Ground;

pub struct Board<'a> {
    pub size: Size,
    /// Kept in view when the dungeon scrolls.
    pub focus: Position,
    /// The lines that each room keeps below its number, even while it has no note.
    pub note_lines: u16,
    /// Columns kept for numbers even while all are shorter, so that the board stays still.
    pub least_digits: u16,
    /// Its numbers are the subject, so it has no pictures of demons, and its rooms can be narrower.
    pub is_a_table: bool,
    /// Where routes share a room, the first one colours it.
    tracks: Vec<Track<'a>>,
    tile: &'a dyn Fn(Position) -> Tile,
}

impl<'a> Board<'a> {
    pub fn new(size: Size, focus: Position, tile: &'a dyn Fn(Position) -> Tile) -> Self {
        let tracks = Vec::new();
        Self { size, focus, note_lines: 1, least_digits: 3, is_a_table: false, tracks, tile }
    }

    /// A dungeon that is only looked at, and so needs no room for notes.
    pub fn preview(size: Size, tile: &'a dyn Fn(Position) -> Tile) -> Self {
        Self { note_lines: 0, ..Self::new(size, Position::START, tile) }
    }

    pub fn add(&mut self, route: &'a Route, trail: Trail) {
        self.add_from(Position::START, route, trail);
    }

    pub fn add_from(&mut self, from: Position, route: &'a Route, trail: Trail) {
        self.tracks.push(Track { from, route, trail });
    }

    /// The fewest rows that show it all.
    pub fn least_height(&self) -> u16 {
        let rows = 1 + self.size.rows * usize::from(self.least_room_height() + 1);
        rows.try_into().unwrap_or(u16::MAX)
    }

    /// Draws it in the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let plan = Plan::new(self, canvas, area);
        plan.draw(canvas, centred(area, plan.width(), plan.height()));
    }

    fn least_room_height(&self) -> u16 {
        1 + self.note_lines
    }

    fn ground(&self, at: Position, tile: &Tile) -> Ground {
        let track = self.tracks.iter().find(|track| track.visits(at));
        match (tile.ground, track, tile.room) {
            (Some(ground), ..) => ground,
            (None, Some(track), _) => track.trail.ground(),
            (None, None, Some(_)) => Ground::Room,
            (None, None, None) => Ground::Outside,
        }
    }
}
