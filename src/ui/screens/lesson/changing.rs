//! Changing a room in the middle of a lesson, and watching the table follow.

use std::rc::Rc;

use crate::dungeon::{Dungeon, Hp, Position};
use crate::lesson::changes::{differs, whole_table};
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, SolvedDungeon};
use crate::text::commands::Named;
use crate::text::{lesson, names};
use crate::ui::frame::Buttons;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::screens::room_editor::EditedDungeon;
use crate::ui::screens::room_editor::{RoomEdit, RoomEditor};
use crate::view::{Ink, Panel, Room, Sign, View, scene};

const CHANGED: Sign = Sign::new("Δ", Ink::Source, lesson::CHANGED);

pub struct Changing {
    chapter: Chapter,
    editor: RoomEditor,
    /// The table before any room was changed.
    original: Scene,
    /// The table with the changes.
    present: Scene,
}

impl Changing {
    /// The `earlier` changes can be undone here too.
    pub fn new(
        chapter: Chapter,
        original: &SolvedDungeon,
        earlier: &[(Position, Hp)],
        at: Position,
    ) -> Self {
        let mut edited = EditedDungeon::new(Rc::clone(&original.dungeon));
        for &(at, room) in earlier {
            edited.set_room(at, room);
        }
        let original = whole_table(chapter, original);
        let present = whole_table(chapter, &SolvedDungeon::new(Rc::clone(edited.dungeon())));
        Self { chapter, editor: RoomEditor::new(edited, at), original, present }
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        self.editor.edited.dungeon()
    }

    pub fn edit(&mut self, edit: RoomEdit) {
        let has_changed = self.editor.act(edit);
        if has_changed {
            let solved = SolvedDungeon::new(Rc::clone(self.dungeon()));
            self.present = whole_table(self.chapter, &solved);
        }
    }

    /// A clicker's two keys go back to the lesson, so they cannot also move the cursor.
    pub fn keys<C: Copy>(&self, edit: fn(RoomEdit) -> C, done: C, cancel: C) -> Vec<Binding<C>> {
        let mut table = vec![
            Binding::named(Named::Done, done).or(Key::PageDown).or(Key::PageUp),
            Binding::named(Named::Cancel, cancel).with(Buttons::One),
        ];
        table.extend(self.editor.main_keys(edit));
        table.extend(self.editor.lesser_keys(edit));
        table.retain(|key| !matches!(key.main_key(), Some(Key::PageDown | Key::PageUp)));
        table
    }

    pub fn view(&self) -> View<'static> {
        let minimum = names::minimum(self.present.solved.solution.min_hp());
        let panel = Panel::saying(minimum, Ink::Strong);
        let scene = Scene { focus: Some(self.editor.cursor), ..self.present.clone() };
        let view = View { panel, ..scene::view(&scene, None) };
        marked(view, scene, self.original.clone())
    }
}

/// The view of `scene`, with a mark in each room that differs from the `unchanged` scene.
pub fn marked(view: View<'static>, scene: Scene, unchanged: Scene) -> View<'static> {
    let mark = move |room: Room, at| {
        if differs(&scene, &unchanged, at) { room.marked(CHANGED) } else { room }
    };
    View { board: view.board.map(|board| board.changed(mark)), ..view }
}
