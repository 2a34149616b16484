//! The one board. Screens differ only in the room that they give for each position. A renderer
//! asks only for those in sight, so the size of a dungeon costs nothing.

use std::borrow::Cow;

use super::Animation;
use super::room::{Content, Highlight, Room};
use super::sign::{self, LegendEntry, Note, Sign, Trail};
use crate::dungeon::{Dungeon, Position, Route, Size, Step};
use crate::text::{Ink, Text, names};

pub struct Board<'a> {
    /// The title is shown only where there are two boards.
    pub title: Text,
    pub size: Size,
    /// The room that is kept in sight when the dungeon scrolls.
    pub focus: Position,
    /// The lines that each room keeps below its number, even while it has no note.
    pub note_lines: u16,
    /// Room is kept for numbers this long even while all are shorter, so that the board stays still.
    pub least_digits: u16,
    /// A table is about its numbers, so it has no pictures of demons, and can have narrower rooms.
    pub is_a_table: bool,
    /// A map's rooms are written in, so they have no space for pictures.
    pub is_a_map: bool,
    /// An answer is about its routes, so other rooms are dimmed, and no demon has a picture.
    pub is_an_answer: bool,
    /// The user is walking or drawing a route, which a finger can do as well as the arrows.
    pub is_traced: bool,
    /// Where routes share a room or a step, only the first is seen.
    pub tracks: Vec<Track<'a>>,
    pub arrows: Vec<Arrow>,
    /// The notes may sweep in from the princess, in the order in which they are worked out.
    pub sweep: Option<Animation>,
    room: Box<dyn Fn(Position) -> Room + 'a>,
}

/// A route on the board, which need not begin in the first room.
#[derive(Clone)]
pub struct Track<'a> {
    pub from: Position,
    pub route: Cow<'a, Route>,
    pub trail: Trail,
    pub meaning: Text,
    /// The route may draw itself from its beginning.
    pub animation: Option<Animation>,
    /// Whether the knight moves along the route during that animation.
    pub carries_the_knight: bool,
}

/// An arrow leads from a source to the entry that is worked out from that source.
#[derive(Clone, Copy)]
pub struct Arrow {
    /// The arrow lies between this room and the room one `step` after it.
    pub first: Position,
    pub step: Step,
    /// Whether the arrow points at `first`, as in a table that is filled from the princess.
    pub is_backwards: bool,
    pub wins: bool,
}

impl Arrow {
    /// `None` unless the two rooms are neighbours.
    pub fn between(source: Position, target: Position, wins: bool) -> Option<Self> {
        let (first, second) = (source.min(target), source.max(target));
        let step = Step::BOTH.into_iter().find(|&step| first.after(step) == second)?;
        Some(Self { first, step, is_backwards: first == target, wins })
    }

    pub fn ink(self) -> Ink {
        Ink::of_a_source(self.step)
    }
}

impl<'a> Board<'a> {
    pub fn new(size: Size, focus: Position, room: impl Fn(Position) -> Room + 'a) -> Self {
        Self {
            title: Text::default(),
            size,
            focus,
            note_lines: 1,
            least_digits: 3,
            is_a_table: false,
            is_a_map: false,
            is_an_answer: false,
            is_traced: false,
            tracks: Vec::new(),
            arrows: Vec::new(),
            sweep: None,
            room: Box::new(room),
        }
    }

    pub fn answer(size: Size, focus: Position, room: impl Fn(Position) -> Room + 'a) -> Self {
        Self { is_an_answer: true, ..Self::new(size, focus, room) }
    }

    /// A dungeon that is only looked at. It must not give away the `blanks` of a torn map.
    pub fn preview(dungeon: &'a Dungeon, blanks: Vec<Position>) -> Self {
        let room = move |at| {
            let room = Room::at_rest(dungeon, at);
            if blanks.contains(&at) { room.torn_out() } else { room }
        };
        Self { note_lines: 0, ..Self::new(dungeon.size(), Position::START, room) }
    }

    pub fn with(mut self, tracks: impl IntoIterator<Item = Track<'a>>) -> Self {
        self.tracks.extend(tracks);
        self
    }

    /// The same board, with `change` made to each room.
    pub fn changed(self, change: impl Fn(Room, Position) -> Room + 'a) -> Self {
        let room = self.room;
        Self { room: Box::new(move |at| change(room(at), at)), ..self }
    }

    pub fn room(&self, at: Position) -> Room {
        (self.room)(at)
    }

    /// What each sign means in these rooms, which are the ones in sight, and on the routes.
    pub fn legend(&self, rooms: &[Room]) -> Vec<LegendEntry> {
        let notes: Vec<&Note> = rooms.iter().flat_map(Room::notes).collect();
        let picture = |room: &Room| match room.content {
            Content::Torn if !self.is_a_map => Some(sign::TORN),
            _ => room.figure_sign(),
        };
        let pictures: Vec<Sign> = rooms.iter().filter_map(picture).collect();
        let marks = rooms.iter().filter_map(|room| room.mark.as_ref());
        let mut legend: Vec<LegendEntry> = self.tracks.iter().map(Track::legend_entry).collect();
        // What is on a route matters more than the numbers, should the legend run out of room.
        legend.extend(sign::legend(&[], &pictures));
        let is_new = |mark: &&Sign| pictures.iter().all(|picture| picture.meaning != mark.meaning);
        legend.extend(sign::legend(&notes, marks.filter(is_new)));
        legend
    }

    /// A plain board is about its numbers or its routes, so nothing on it is only for show.
    pub fn is_plain(&self) -> bool {
        self.is_a_table || self.is_an_answer
    }

    /// Whether a room has a picture of what is in it, if the renderer has room for one.
    pub fn is_pictured(&self, room: &Room) -> bool {
        if room.figure.is_some() {
            return room.pencilled.is_empty();
        }
        !self.is_plain() && !self.is_a_map
    }
}

impl<'a> Track<'a> {
    pub fn new(route: Cow<'a, Route>, trail: Trail) -> Self {
        let meaning = match trail {
            Trail::Best => names::BEST_ROUTE,
            Trail::Yours => names::YOUR_ROUTE,
            Trail::Pencil => names::PENCIL,
        };
        let from = Position::START;
        Self { from, route, trail, meaning, animation: None, carries_the_knight: false }
    }

    pub fn best(route: &'a Route) -> Self {
        Self::new(Cow::Borrowed(route), Trail::Best)
    }

    pub fn yours(route: &'a Route) -> Self {
        Self::new(Cow::Borrowed(route), Trail::Yours)
    }

    /// As far as its first `steps` steps.
    pub fn first(self, steps: usize) -> Self {
        Self { route: Cow::Owned(self.route.first(steps)), ..self }
    }

    pub fn meaning(self, meaning: Text) -> Self {
        Self { meaning, ..self }
    }

    pub fn animated(self, animation: Option<Animation>) -> Self {
        Self { animation, ..self }
    }

    pub fn walked(self, animation: Animation) -> Self {
        Self { animation: Some(animation), carries_the_knight: true, ..self }
    }

    pub fn visits(&self, at: Position) -> bool {
        self.along(at).is_some_and(|at| self.route.visits(at))
    }

    pub fn step_from(&self, at: Position) -> Option<Step> {
        self.route.step_from(self.along(at)?)
    }

    pub fn step_into(&self, at: Position) -> Option<Step> {
        let steps_before = self.along(at)?.steps_from_start().checked_sub(1)?;
        let room_before = *self.route.rooms().get(steps_before)?;
        self.route.step_from(room_before)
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

    fn legend_entry(&self) -> LegendEntry {
        let (trail, meaning) = (self.trail, self.meaning.clone());
        LegendEntry { glyphs: Vec::new(), trail: Some(trail), ink: trail.ink(), meaning }
    }
}

/// A room's own highlight or, failing that, the colour of the first track through it.
pub fn highlight(room: &Room, at: Position, tracks: &[Track]) -> Option<Highlight> {
    if room.highlight.is_some() {
        return room.highlight;
    }
    match tracks.iter().find(|track| track.visits(at))?.trail {
        Trail::Best => Some(Highlight::Best),
        Trail::Yours => Some(Highlight::Yours),
        Trail::Pencil => Some(Highlight::Pencil),
    }
}
