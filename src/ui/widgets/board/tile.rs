//! What a screen puts on the board: a tile for each room, and routes.

use crate::dungeon::{Dungeon, Hp, Position, Route, Step};
use crate::text::{Text, names};
use crate::ui::theme::{Ground, Ink};

/// The mark of a room on another best route.
pub const TIE: &str = "◇";
pub const SWORD: &str = "‡";

#[derive(Clone, Default)]
pub struct Tile {
    /// `None` outside the dungeon.
    pub room: Option<Hp>,
    /// The knight has been through: its demon is beaten, or its potion drunk.
    pub is_spent: bool,
    /// Its number has been torn out of the map.
    pub is_blank: bool,
    pub figure: Option<Figure>,
    pub note: Option<(String, Ink)>,
    /// An entry of another table. It needs [`super::Board::note_lines`] to be 2.
    pub second_note: Option<(String, Ink)>,
    pub mark: Option<(&'static str, Ink)>,
    /// Overrides the colour that the room or a trail would give.
    pub ground: Option<Ground>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Knight,
    Fallen,
    Princess,
    /// The knight and the princess together.
    Couple,
    /// Where a demon is slain.
    Sword,
}

/// A route on the board, which need not begin in the first room.
pub struct Track<'a> {
    pub from: Position,
    pub route: &'a Route,
    pub trail: Trail,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trail {
    Best,
    Yours,
    Pencil,
}

/// A glyph on the board, and what it means.
pub struct Legend {
    pub glyph: &'static str,
    pub ink: Ink,
    pub meaning: Text,
}

impl Tile {
    /// The room as it is, with the princess in hers.
    pub fn of(dungeon: &Dungeon, at: Position) -> Self {
        let room = dungeon.size().contains(at).then(|| dungeon.room(at));
        let figure = (at == dungeon.princess()).then_some(Figure::Princess);
        Self { room, figure, ..Self::default() }
    }

    /// Before he sets out, the knight is shown in the first room.
    pub fn at_rest(dungeon: &Dungeon, at: Position) -> Self {
        let tile = Self::of(dungeon, at);
        if at == Position::START { Self { figure: Some(Figure::Knight), ..tile } } else { tile }
    }

    /// A preview must not give away what is torn out of a map.
    pub fn previewed(dungeon: &Dungeon, at: Position, blanks: &[Position]) -> Self {
        let tile = Self::at_rest(dungeon, at);
        if blanks.contains(&at) { tile.torn_out() } else { tile }
    }

    /// After he has walked `route`, and has `hp` left.
    pub fn after(dungeon: &Dungeon, at: Position, route: &Route, hp: Hp) -> Self {
        let tile = Self { is_spent: route.visits(at), ..Self::of(dungeon, at) };
        if at == route.end() { tile.with_knight(hp) } else { tile }
    }

    /// Nothing is left of its number, not even its sign.
    pub fn torn_out(self) -> Self {
        Self { room: Some(0), is_blank: true, ground: Some(Ground::Torn), ..self }
    }

    /// A sword stands in the room or, if someone is there, marks it.
    pub fn struck(self, ink: Ink) -> Self {
        match self.figure {
            Some(_) => Self { mark: Some((SWORD, ink)), ..self },
            None => Self { figure: Some(Figure::Sword), ..self },
        }
    }

    /// The room's number, as it is written.
    pub fn label(&self) -> Option<String> {
        let room = self.room?;
        Some(if self.is_blank { "?".into() } else { names::signed(room) })
    }

    pub fn notes(&self) -> impl Iterator<Item = &(String, Ink)> {
        self.note.iter().chain(&self.second_note)
    }

    pub fn with_knight(self, hp: Hp) -> Self {
        let figure = match self.figure {
            _ if hp < 1 => Figure::Fallen,
            Some(Figure::Princess) => Figure::Couple,
            _ => Figure::Knight,
        };
        Self { figure: Some(figure), ..self }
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

impl Figure {
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Knight => "♞",
            Self::Fallen => "†",
            Self::Princess => "♛",
            Self::Couple => "♞♛",
            Self::Sword => SWORD,
        }
    }
}

impl Track<'_> {
    pub fn visits(&self, at: Position) -> bool {
        self.along(at).is_some_and(|at| self.route.visits(at))
    }

    pub fn step_from(&self, at: Position) -> Option<Step> {
        self.route.step_from(self.along(at)?)
    }

    /// At most `most` of its rooms, evenly spread.
    pub fn sample(&self, most: usize) -> impl Iterator<Item = Position> {
        let rooms = self.route.rooms();
        let chosen = rooms.iter().step_by(rooms.len().div_ceil(most));
        chosen.map(|at| Position::new(self.from.row + at.row, self.from.col + at.col))
    }

    /// Where a room is, counted from the track's beginning.
    fn along(&self, at: Position) -> Option<Position> {
        Some(Position::new(at.row.checked_sub(self.from.row)?, at.col.checked_sub(self.from.col)?))
    }
}

impl Trail {
    /// Its glyph in a door that leads this way.
    pub fn glyph(self, step: Step) -> &'static str {
        match (self, step) {
            (Self::Best, Step::Right) => "►",
            (Self::Best, Step::Down) => "▼",
            (Self::Yours, _) => "●",
            (Self::Pencil, _) => "○",
        }
    }

    pub fn ink(self) -> Ink {
        match self {
            Self::Best => Ink::Best,
            Self::Yours => Ink::Yours,
            Self::Pencil => Ink::Pencil,
        }
    }

    pub fn ground(self) -> Ground {
        match self {
            Self::Best => Ground::Best,
            Self::Yours => Ground::Yours,
            Self::Pencil => Ground::Pencil,
        }
    }

    pub fn legend(self, meaning: Text) -> Legend {
        Legend::new(self.glyph(Step::Right), self.ink(), meaning)
    }
}

impl Legend {
    pub fn new(glyph: &'static str, ink: Ink, meaning: Text) -> Self {
        Self { glyph, ink, meaning }
    }
}
