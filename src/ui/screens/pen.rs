//! Typing into the rooms of a draft, in the editor and in the middle of a lesson.

use std::rc::Rc;

use crossterm::event::KeyCode;

use crate::dungeon::{Dungeon, MAX_ROOM, Position};
use crate::game::draft::Draft;
use crate::text::{Text, editor, keys, names};
use crate::ui::keys::{Action, Binding, far_moves};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Tile, Trail};
use crate::ui::widgets::number::Number;

const CHANGED: &str = "*";

pub struct Pen {
    pub draft: Draft,
    pub cursor: Position,
    /// What has been typed into this room since the cursor came.
    typed: Option<Number>,
}

impl Pen {
    pub fn new(draft: Draft, cursor: Position) -> Self {
        Self { cursor: draft.dungeon().size().clamp(cursor), draft, typed: None }
    }

    /// The keys for the footer, and the lesser ones.
    pub fn keys(&self) -> (Vec<Binding>, Vec<Binding>) {
        let mut main = vec![Binding::digits(keys::TYPE), Binding::all_arrows(keys::MOVE).quiet()];
        main.extend(self.draft.can_undo().then(|| Binding::letter('u', Action::Undo, keys::UNDO)));
        let mut lesser = vec![
            Binding::letter('-', Action::Minus, keys::SIGN),
            Binding::letter(']', Action::More, keys::RAISE).or(KeyCode::Char('+')),
            Binding::letter('[', Action::Less, keys::LOWER),
            Binding::backspace(keys::ERASE).or(KeyCode::Delete),
        ];
        lesser
            .extend(self.draft.can_redo().then(|| Binding::letter('y', Action::Redo, keys::REDO)));
        (main, lesser.into_iter().map(Binding::quiet).chain(far_moves()).collect())
    }

    pub fn act(&mut self, action: Action) {
        let (at, room) = (self.cursor, self.draft.dungeon().room(self.cursor));
        // A minus sign after digits begins another number.
        let begun =
            self.typed.take().filter(|number| action != Action::Minus || number.value().is_none());
        let mut number = begun.clone().unwrap_or_default();
        if number.edit(action) {
            // A minus sign alone turns the room over until digits follow.
            let value = number.value().unwrap_or(if action == Action::Minus { -room } else { 0 });
            if value.abs() > MAX_ROOM.into() {
                self.typed = begun;
                return;
            }
            if begun.is_some() {
                self.draft.retype_room(at, value)
            } else {
                self.draft.set_room(at, value)
            }
            self.typed = Some(number);
        }
        match action {
            Action::More => self.draft.set_room(at, room + 1),
            Action::Less => self.draft.set_room(at, room - 1),
            Action::Undo => self.draft.undo(),
            Action::Redo => self.draft.redo(),
            _ => {}
        }
        let size = self.draft.dungeon().size();
        self.cursor = action.moved(at, size).unwrap_or(size.clamp(at));
    }

    pub fn replace(&mut self, dungeon: Rc<Dungeon>) {
        (self.cursor, self.typed) = (dungeon.size().clamp(self.cursor), None);
        self.draft.replace(dungeon);
    }

    pub fn tile(&self, at: Position) -> Tile {
        let tile = Tile::of(self.draft.dungeon(), at).needing(self.draft.solution().table.need(at));
        let is_off_route = !self.draft.solution().route.visits(at);
        let tile = self.marked(tile, at);
        Tile { ground: (is_off_route && self.draft.changed(at)).then_some(Ground::Source), ..tile }
            .focused_if(at == self.cursor)
    }

    pub fn marked(&self, tile: Tile, at: Position) -> Tile {
        Tile {
            mark: self.draft.changed(at).then_some((CHANGED, Ink::Source)).or(tile.mark),
            ..tile
        }
    }

    pub fn legend() -> Vec<(&'static str, Ink, Text)> {
        vec![
            ("≥", Ink::Strong, names::NEEDED),
            Trail::Best.legend(names::BEST_ROUTE),
            (CHANGED, Ink::Source, editor::CHANGED),
        ]
    }
}
