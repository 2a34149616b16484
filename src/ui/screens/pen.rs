//! Typing into the rooms of a draft, in the editor and in the middle of a lesson.

use crate::dungeon::{Hp, MAX_ROOM, Position};
use crate::game::draft::Draft;
use crate::text::{editor, keys, names};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Legend, Tile, Trail};
use crate::ui::widgets::number::{Keystroke, Number};

const CHANGED: &str = "*";

pub struct Pen {
    pub draft: Draft,
    pub cursor: Position,
    /// What has been typed into this room since the cursor came.
    typed: Option<Number>,
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Type(Keystroke),
    Move(Motion),
    Add(Hp),
    Undo,
    Redo,
}

impl Pen {
    pub fn new(draft: Draft, cursor: Position) -> Self {
        Self { cursor: draft.dungeon().size().clamp(cursor), draft, typed: None }
    }

    /// The keys that come first in a table.
    pub fn main_keys<C: Copy>(&self, own: fn(Stroke) -> C) -> Vec<Binding<C>> {
        let mut table = vec![
            Keystroke::digit_keys(|key| own(Stroke::Type(key)), keys::TYPE),
            Motion::arrow_keys(|motion| own(Stroke::Move(motion)), keys::MOVE).quiet(),
        ];
        if self.draft.can_undo() {
            table.push(Binding::letter('u', own(Stroke::Undo), keys::UNDO));
        }
        table
    }

    pub fn lesser_keys<C: Copy>(&self, own: fn(Stroke) -> C) -> Vec<Binding<C>> {
        let typing = |key| own(Stroke::Type(key));
        let mut table = vec![
            Keystroke::minus_key(typing),
            Binding::letter(']', own(Stroke::Add(1)), keys::RAISE).or(Key::Char('+')).quiet(),
            Binding::letter('[', own(Stroke::Add(-1)), keys::LOWER).quiet(),
            Keystroke::erase_key(typing).or(Key::Delete),
        ];
        if self.draft.can_redo() {
            table.push(Binding::letter('y', own(Stroke::Redo), keys::REDO).quiet());
        }
        table.extend(Motion::far_keys(|motion| own(Stroke::Move(motion))));
        table
    }

    pub fn act(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Type(keystroke) => return self.type_into_room(keystroke),
            Stroke::Move(motion) => {
                self.cursor = motion.apply(self.cursor, self.draft.dungeon().size());
            }
            Stroke::Add(amount) => self.draft.set_room(self.cursor, self.room() + amount),
            Stroke::Undo => self.draft.undo(),
            Stroke::Redo => self.draft.redo(),
        }
        self.lift();
    }

    /// Makes a change that may alter the dungeon's size.
    pub fn reshape<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let outcome = change(&mut self.draft);
        self.lift();
        outcome
    }

    /// Ends the number being typed, and keeps the cursor inside a dungeon that may have shrunk.
    fn lift(&mut self) {
        self.typed = None;
        self.cursor = self.draft.dungeon().size().clamp(self.cursor);
    }

    fn type_into_room(&mut self, keystroke: Keystroke) {
        let has_digits = self.typed.as_ref().is_some_and(|typed| typed.value().is_some());
        if keystroke == Keystroke::Minus && has_digits {
            // This minus sign begins another number.
            self.typed = None;
        }
        let mut number = self.typed.clone().unwrap_or_default();
        number.edit(keystroke);
        let room = match number.value() {
            Some(value) => value,
            // A minus sign alone turns the room over until digits follow.
            None if keystroke == Keystroke::Minus => -self.room(),
            None => 0,
        };
        if room.abs() > MAX_ROOM.into() {
            return;
        }
        match self.typed {
            Some(_) => self.draft.retype_room(self.cursor, room),
            None => self.draft.set_room(self.cursor, room),
        }
        self.typed = Some(number);
    }

    fn room(&self) -> Hp {
        self.draft.dungeon().room(self.cursor)
    }

    pub fn tile(&self, at: Position) -> Tile {
        let solution = self.draft.solution();
        let mut tile = Tile::of(self.draft.dungeon(), at).needing(solution.table.need(at));
        if self.draft.changed(at) && !solution.route.visits(at) {
            tile.ground = Some(Ground::Source);
        }
        self.marked(tile, at).focused_if(at == self.cursor)
    }

    pub fn marked(&self, mut tile: Tile, at: Position) -> Tile {
        if self.draft.changed(at) {
            tile.mark = Some((CHANGED, Ink::Source));
        }
        tile
    }

    pub fn legend() -> Vec<Legend> {
        vec![
            Legend::new("≥", Ink::Strong, names::NEEDED),
            Trail::Best.legend(names::BEST_ROUTE),
            Legend::new(CHANGED, Ink::Source, editor::CHANGED),
        ]
    }
}
