//! One room of a board, as a screen wants it shown.

use serde::Serialize;

use super::sign::{self, Note, Sign};
use crate::dungeon::{Dungeon, Hp, Position, Route, Step};
use crate::text::{Ink, Text, names};

#[derive(Clone, Default)]
pub struct Room {
    pub content: Content,
    /// The knight has been through: its demon is beaten, or its potion drunk.
    pub is_spent: bool,
    pub figure: Option<Figure>,
    /// What the legend says of the figure, in place of its usual meaning.
    pub figure_meaning: Option<Text>,
    /// The tiles that may go in a torn room. They are shown in place of its `?`.
    pub pencilled: Vec<Hp>,
    pub note: Option<Note>,
    /// An entry of another table. It needs [`super::Board::note_lines`] to be 2.
    pub second_note: Option<Note>,
    /// A sign in the corner.
    pub mark: Option<Sign>,
    /// A highlight takes the place of the colour that a route would give.
    pub highlight: Option<Highlight>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    Number(Hp),
    /// The room's number has been torn out of a map.
    Torn,
    /// The room is left empty, to be filled by hand.
    Blank,
    /// The room is part of the border around the dungeon.
    #[default]
    Outside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Knight,
    Fallen,
    /// Where he would have died, had he started with the minimum.
    Failure,
    Princess,
    /// The knight and the princess together.
    Couple,
    King,
    /// Where a demon is slain.
    Sword,
}

/// Why a room stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Highlight {
    /// The room is under the cursor, or under discussion.
    Focus,
    /// The room can be chosen, or the room in focus is worked out from it.
    Source,
    SourceBeside,
    Wrong,
    Torn,
    Tie,
    Best,
    Yours,
    Pencil,
}

/// How strong a demon or a potion is, compared with the others in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Strength {
    Weak,
    Middling,
    Strong,
}

/// The strongest demon and potion in sight, which the others are measured against.
#[derive(Clone, Copy)]
pub struct Strongest {
    demon: Hp,
    potion: Hp,
}

impl Room {
    /// The room as it is, with the princess in hers.
    pub fn of(dungeon: &Dungeon, at: Position) -> Self {
        if !dungeon.size().contains(at) {
            return Self::default();
        }
        let figure = if at == dungeon.princess() { Some(Figure::Princess) } else { None };
        Self { content: Content::Number(dungeon.room(at)), figure, ..Self::default() }
    }

    /// Before he sets out, the knight is shown in the first room.
    pub fn at_rest(dungeon: &Dungeon, at: Position) -> Self {
        let room = Self::of(dungeon, at);
        if at == Position::START { Self { figure: Some(Figure::Knight), ..room } } else { room }
    }

    /// After he has walked `route`, and has `hp` left.
    pub fn after(dungeon: &Dungeon, at: Position, route: &Route, hp: Hp) -> Self {
        let room = Self { is_spent: route.visits(at), ..Self::of(dungeon, at) };
        if at != route.end() {
            return room;
        }
        let alive =
            if room.figure == Some(Figure::Princess) { Figure::Couple } else { Figure::Knight };
        let figure = if hp < 1 { Figure::Fallen } else { alive };
        Self { figure: Some(figure), ..room }
    }

    /// Nothing is left of its number, not even its sign.
    pub fn torn_out(self) -> Self {
        Self { content: Content::Torn, ..self }.highlighted(Highlight::Torn)
    }

    /// A sword stands in the room or, if someone is there, marks it.
    pub fn struck(self, ink: Ink) -> Self {
        self.with_figure_or_mark(Figure::Sword, sign::SLAIN.in_ink(ink))
    }

    /// Marks the room as one in which he would die, unless it has his grave already.
    pub fn failed(self, meaning: Text) -> Self {
        if self.figure == Some(Figure::Fallen) {
            return self;
        }
        self.with_figure_or_mark(Figure::Failure, Sign { meaning, ..sign::FAILS })
    }

    fn with_figure_or_mark(self, figure: Figure, mark: Sign) -> Self {
        match self.figure {
            Some(_) => self.marked(mark),
            None => Self { figure: Some(figure), figure_meaning: Some(mark.meaning), ..self },
        }
    }

    pub fn figure_sign(&self) -> Option<Sign> {
        let mut sign = self.figure?.sign()?;
        if let Some(meaning) = &self.figure_meaning {
            sign.meaning = meaning.clone();
        }
        Some(sign)
    }

    pub fn noted(self, note: Note) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn needing(self, need: Hp) -> Self {
        self.noted(sign::NEEDED.before(need))
    }

    /// On the board of an answer every room has its need, so no sign has to set it apart.
    pub fn answered(self, need: Hp) -> Self {
        self.noted(Sign::new("", Ink::Plain, names::NEEDED).before(need))
    }

    pub fn marked(self, mark: Sign) -> Self {
        Self { mark: Some(mark), ..self }
    }

    pub fn highlighted(self, highlight: Highlight) -> Self {
        Self { highlight: Some(highlight), ..self }
    }

    /// On a best route other than the one drawn.
    pub fn tied(self) -> Self {
        self.marked(sign::TIE).highlighted(Highlight::Tie)
    }

    pub fn focused_if(self, is_focus: bool) -> Self {
        if is_focus { self.highlighted(Highlight::Focus) } else { self }
    }

    /// Lights the room at `focus`, and the two that its need is worked out from.
    pub fn lit(self, at: Position, focus: Position) -> Self {
        let is_a_source = Step::BOTH.iter().any(|&step| focus.after(step) == at);
        if is_a_source { self.highlighted(Highlight::Source) } else { self.focused_if(at == focus) }
    }

    pub fn number(&self) -> Option<Hp> {
        if let Content::Number(number) = self.content { Some(number) } else { None }
    }

    /// The room's number, as it is written.
    pub fn label(&self) -> Option<String> {
        match self.content {
            Content::Number(number) => Some(names::signed(number)),
            Content::Torn if self.pencilled.is_empty() => Some(sign::TORN.glyph.into()),
            Content::Torn | Content::Blank | Content::Outside => None,
        }
    }

    /// Its pencil marks, as they are written. A mark that stands alone is a supposition.
    pub fn pencil_marks(&self) -> Vec<String> {
        let doubt = if self.pencilled.len() == 1 { "?" } else { "" };
        self.pencilled.iter().map(|&tile| names::signed(tile) + doubt).collect()
    }

    /// The ink of its number.
    pub fn ink(&self) -> Ink {
        Ink::of_a_room(self.number().unwrap_or(0))
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.note.iter().chain(&self.second_note)
    }

    /// The name of its picture in `assets/sprites.txt`.
    pub fn sprite(&self) -> Option<&'static str> {
        Some(match (self.figure, self.content) {
            (Some(Figure::Knight), _) => "knight",
            (Some(Figure::Fallen), _) => "fallen",
            (Some(Figure::Failure), _) => "failure",
            (Some(Figure::Princess), _) => "princess",
            (Some(Figure::Couple), _) => "couple",
            (Some(Figure::King), _) => "king",
            (Some(Figure::Sword), _) => "sword",
            (None, Content::Torn) => "torn",
            (None, Content::Number(..=-1)) if self.is_spent => "beaten",
            (None, Content::Number(1..)) if self.is_spent => "drunk",
            (None, Content::Number(..=-1)) => "demon",
            (None, Content::Number(1..)) => "potion",
            (None, _) => return None,
        })
    }
}

impl Figure {
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Knight => "♞",
            Self::Fallen => sign::FALLEN.glyph,
            Self::Failure => sign::FAILS.glyph,
            Self::Princess => "♛",
            Self::Couple => "♞♛",
            Self::King => sign::KING.glyph,
            Self::Sword => sign::SLAIN.glyph,
        }
    }

    /// The knight and the princess need no line in a legend.
    pub fn sign(self) -> Option<Sign> {
        match self {
            Self::Knight | Self::Princess | Self::Couple => None,
            Self::Fallen => Some(sign::FALLEN),
            Self::Failure => Some(sign::FAILS),
            Self::King => Some(sign::KING),
            Self::Sword => Some(sign::SLAIN),
        }
    }
}

impl Strongest {
    pub fn among<'a>(rooms: impl IntoIterator<Item = &'a Room>) -> Self {
        // Among small numbers only, none is shown as a giant.
        let mut strongest = Self { demon: 9, potion: 9 };
        for number in rooms.into_iter().filter_map(Room::number) {
            strongest.demon = strongest.demon.max(-number);
            strongest.potion = strongest.potion.max(number);
        }
        strongest
    }

    pub fn strength_of(self, room: &Room) -> Strength {
        let Some(number) = room.number() else { return Strength::Strong };
        let most = if number < 0 { self.demon } else { self.potion };
        match 3 * number.abs() {
            thrice if thrice <= most => Strength::Weak,
            thrice if thrice <= 2 * most => Strength::Middling,
            _ => Strength::Strong,
        }
    }
}
