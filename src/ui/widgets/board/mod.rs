//! The one board. It has no modes: screens differ only in the tile they give for each position,
//! and only the visible positions are asked for.

mod minimap;
mod plan;
mod room;
mod view;
mod walls;

use ratatui::layout::Rect;

use self::plan::Plan;
use crate::dungeon::{Dungeon, Hp, Position, Route, Size, Step};
use crate::text::Text;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::theme::{Ground, Ink};

/// The mark of a room on another best route.
pub const TIE: &str = "◇";

pub struct Board<'a> {
    pub size: Size,
    /// Kept in view when the dungeon scrolls.
    pub focus: Position,
    /// Where routes share a room, the first one colours it.
    pub trails: Vec<(&'a Route, Trail)>,
    pub notes: Notes,
    /// The number of the first row and column: 1 for players, 0 beside code.
    pub counts_from: usize,
    /// Columns kept for numbers even while all are shorter, so that the board stays still.
    pub least_digits: u16,
    pub tile: &'a dyn Fn(Position) -> Tile,
}

/// How much room is kept for a second number in each tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notes {
    None,
    Small,
    /// The notes are the point, so they get the large digits.
    Large,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trail {
    Best,
    Yours,
    Pencil,
}

#[derive(Clone, Default)]
pub struct Tile {
    /// `None` outside the dungeon.
    pub room: Option<Hp>,
    pub figure: Option<Figure>,
    pub note: Option<(String, Ink)>,
    pub mark: Option<(&'static str, Ink)>,
    /// Overrides the colour that the room or a trail would give.
    pub ground: Option<Ground>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Knight,
    Fallen,
    Princess,
}

impl Notes {
    fn least_rows(self) -> u16 {
        if self == Self::None { 1 } else { 2 }
    }
}

impl Figure {
    pub fn knight(hp: Hp) -> Self {
        if hp > 0 { Self::Knight } else { Self::Fallen }
    }

    pub fn glyph(self) -> &'static str {
        match self {
            Self::Knight => "♞",
            Self::Fallen => "†",
            Self::Princess => "♛",
        }
    }
}

impl Trail {
    /// Its glyph in a door that leads this way.
    pub fn glyph(self, step: Step) -> &'static str {
        match (self, step) {
            (Self::Best, Step::Right) => "►",
            (Self::Best, Step::Down) => "▼",
            (Self::Yours, _) => "●",
            (Self::Pencil, _) => "·",
        }
    }

    pub fn ink(self) -> Ink {
        match self {
            Self::Best => Ink::Best,
            Self::Yours => Ink::Yours,
            Self::Pencil => Ink::Strong,
        }
    }

    pub fn legend(self, meaning: Text) -> Legend {
        Legend::new(self.glyph(Step::Right), self.ink(), meaning)
    }

    fn ground(self) -> Ground {
        match self {
            Self::Best => Ground::Best,
            Self::Yours => Ground::Yours,
            Self::Pencil => Ground::Pencil,
        }
    }
}

/// A glyph on the board, and what it means.
pub struct Legend {
    pub glyph: &'static str,
    pub ink: Ink,
    pub meaning: Text,
}

impl Legend {
    pub fn new(glyph: &'static str, ink: Ink, meaning: Text) -> Self {
        Self { glyph, ink, meaning }
    }
}

impl Tile {
    /// The room as it is, with the princess in hers.
    pub fn of(dungeon: &Dungeon, at: Position) -> Self {
        let room = dungeon.size().contains(at).then(|| dungeon.room(at));
        Self {
            room,
            figure: (at == dungeon.princess()).then_some(Figure::Princess),
            ..Self::default()
        }
    }

    /// Before he sets out, the knight is shown in the first room.
    pub fn at_rest(dungeon: &Dungeon, at: Position) -> Self {
        let tile = Self::of(dungeon, at);
        Self { figure: (at == Position::START).then_some(Figure::Knight).or(tile.figure), ..tile }
    }

    pub fn needing(self, need: Hp) -> Self {
        Self { note: Some((format!("≥{need}"), Ink::Plain)), ..self }
    }

    /// On a best route other than the one drawn.
    pub fn tied(self) -> Self {
        Self { mark: Some((TIE, Ink::Best)), ground: Some(Ground::Tie), ..self }
    }

    pub fn focused_if(self, is_focus: bool) -> Self {
        if is_focus { Self { ground: Some(Ground::Focus), ..self } } else { self }
    }
}

impl<'a> Board<'a> {
    pub fn new(size: Size, focus: Position, tile: &'a dyn Fn(Position) -> Tile) -> Self {
        Self {
            size,
            focus,
            trails: Vec::new(),
            notes: Notes::None,
            counts_from: 1,
            least_digits: 2,
            tile,
        }
    }

    /// Chooses the largest rooms that fit in `area`.
    pub fn plan(&'a self, canvas: &Canvas, area: Rect) -> Plan<'a> {
        Plan::new(self, canvas, area)
    }

    /// The fewest rows that show it all.
    pub fn least_height(&self) -> u16 {
        (1 + self.size.rows * usize::from(self.notes.least_rows() + 1))
            .try_into()
            .unwrap_or(u16::MAX)
    }

    /// Draws it in the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let plan = self.plan(canvas, area);
        let place = centred(area, plan.width(), plan.height());
        plan.draw(canvas, place.x, place.y);
    }

    fn ground(&self, at: Position, tile: &Tile) -> Ground {
        let trail = || {
            self.trails.iter().find(|(route, _)| route.visits(at)).map(|(_, trail)| trail.ground())
        };
        tile.ground.or_else(trail).unwrap_or(match tile.room {
            None => Ground::Outside,
            Some(..0) => Ground::Demon,
            Some(0) => Ground::Room,
            Some(1..) => Ground::Potion,
        })
    }
}
