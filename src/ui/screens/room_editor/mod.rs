//! Typing into the rooms of a dungeon, in the editor and in the middle of a lesson.

mod edited;

use std::time::Duration;

pub use self::edited::{Analysis, EditedDungeon, Line};
use crate::dungeon::{Hp, MAX_ROOM, Position};
use crate::text::commands::Named;
use crate::text::{editor, keys};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::number::{Keystroke, Number};
use crate::view::{Board, Highlight, Ink, Room, Sign, Track};

const CHANGED: Sign = Sign::new("*", Ink::Source, editor::CHANGED);
/// A huge dungeon is solved again only when the typing pauses for this long.
const PAUSE: Duration = Duration::from_millis(250);

pub struct RoomEditor {
    pub edited: EditedDungeon,
    pub cursor: Position,
    /// When the latest key was pressed.
    pub last_key: Duration,
    /// What has been typed into this room since the cursor came.
    typed: Option<Number>,
}

#[derive(Clone, Copy)]
pub enum RoomEdit {
    Type(Keystroke),
    Move(Motion),
    Add(Hp),
    Undo,
    Redo,
}

impl RoomEditor {
    pub fn new(edited: EditedDungeon, cursor: Position) -> Self {
        let cursor = edited.dungeon().size().clamp(cursor);
        Self { edited, cursor, last_key: Duration::ZERO, typed: None }
    }

    /// When solving should resume, if it has been put off.
    pub fn solve_at(&self) -> Option<Duration> {
        if self.edited.is_solving_put_off() { Some(self.last_key + PAUSE) } else { None }
    }

    /// The keys that come first in a table.
    pub fn main_keys<C: Copy>(&self, own: fn(RoomEdit) -> C) -> Vec<Binding<C>> {
        vec![
            Keystroke::digit_keys(|key| own(RoomEdit::Type(key)), keys::TYPE),
            Motion::arrow_keys(|motion| own(RoomEdit::Move(motion)), keys::MOVE).quiet(),
            // Undo is offered even with nothing to undo, so that no other button takes its place.
            Binding::letter('u', own(RoomEdit::Undo), Named::Undo.label()).repeating(),
        ]
    }

    pub fn lesser_keys<C: Copy>(&self, own: fn(RoomEdit) -> C) -> Vec<Binding<C>> {
        let typing = |key| own(RoomEdit::Type(key));
        let mut table = vec![
            Keystroke::minus_key(typing),
            Binding::named(Named::Raise, own(RoomEdit::Add(1)))
                .or(Key::Char('+'))
                .quiet()
                .for_keys_only(),
            Binding::named(Named::Lower, own(RoomEdit::Add(-1))).quiet().for_keys_only(),
            Keystroke::erase_key(typing).or(Key::Delete),
        ];
        if self.edited.can_redo() {
            table.push(Binding::letter('y', own(RoomEdit::Redo), keys::REDO).quiet());
        }
        table.extend(Motion::far_keys(|motion| own(RoomEdit::Move(motion))));
        table
    }

    /// Returns whether the edit changed the dungeon.
    pub fn act(&mut self, edit: RoomEdit) -> bool {
        match edit {
            RoomEdit::Type(keystroke) => return self.type_into_room(keystroke),
            RoomEdit::Move(motion) => {
                self.cursor = motion.apply(self.cursor, self.edited.dungeon().size());
            }
            RoomEdit::Add(amount) => self.edited.set_room(self.cursor, self.room() + amount),
            RoomEdit::Undo => self.edited.undo(),
            RoomEdit::Redo => self.edited.redo(),
        }
        self.finish_the_number();
        !matches!(edit, RoomEdit::Move(_))
    }

    /// Makes a change that may alter the dungeon's size.
    pub fn reshape<T>(&mut self, change: impl FnOnce(&mut EditedDungeon) -> T) -> T {
        let outcome = change(&mut self.edited);
        self.finish_the_number();
        outcome
    }

    /// Ends the number being typed, and keeps the cursor inside a dungeon that may have shrunk.
    pub fn finish_the_number(&mut self) {
        self.typed = None;
        self.cursor = self.edited.dungeon().size().clamp(self.cursor);
    }

    /// Returns whether the keystroke was taken.
    fn type_into_room(&mut self, keystroke: Keystroke) -> bool {
        let has_digits = self.typed.as_ref().is_some_and(|typed| typed.value().is_some());
        if keystroke == Keystroke::Minus && has_digits {
            // This minus sign begins another number.
            self.typed = None;
        }
        let mut number = self.typed.clone().unwrap_or_default();
        number.edit(keystroke);
        let room = match number.value() {
            Some(value) => value,
            // A minus sign alone negates the room's number until digits follow.
            None if keystroke == Keystroke::Minus => -self.room(),
            None => 0,
        };
        if room.abs() > MAX_ROOM.into() {
            return false;
        }
        match self.typed {
            Some(_) => self.edited.retype_room(self.cursor, room),
            None => self.edited.set_room(self.cursor, room),
        }
        self.typed = Some(number);
        true
    }

    fn room(&self) -> Hp {
        self.edited.dungeon().room(self.cursor)
    }

    /// The dungeon with its table and its best route.
    pub fn board(&self) -> Board<'_> {
        let (dungeon, analysis) = (self.edited.dungeon(), self.edited.analysis());
        let room = move |at| {
            let mut room = Room::of(dungeon, at);
            if let Some(Analysis { table, route, .. }) = analysis {
                room = room.needing(table.need(at));
                if self.edited.changed(at) {
                    room = room.marked(CHANGED);
                    if !route.visits(at) {
                        room = room.highlighted(Highlight::Source);
                    }
                }
            }
            room.focused_if(at == self.cursor)
        };
        let best_route = analysis.map(|analysis| Track::best(&analysis.route));
        Board::new(dungeon.size(), self.cursor, room).with(best_route)
    }
}
