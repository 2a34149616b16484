//! Changing a room in the middle of a lesson, and watching the table follow.

use std::rc::Rc;
use std::time::Duration;

use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::draft::Draft;
use crate::lesson::changes::{differs, whole_table};
use crate::lesson::say::Say;
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, SolvedDungeon};
use crate::text::commands::Named;
use crate::text::{editor, lesson, names};
use crate::ui::frame::Buttons;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::screens::room_editor::{PAUSE, RoomEdit, RoomEditor};
use crate::view::{Ink, Panel, Room, Sign, View, scene};

const CHANGED: Sign = Sign::new("Δ", Ink::Source, lesson::CHANGED);

pub struct Changing {
    chapter: Chapter,
    editor: RoomEditor,
    /// The table before any room was changed, and now.
    original: Scene,
    present: Scene,
    /// While a huge dungeon waits for the typing to pause.
    pub solve_at: Option<Duration>,
}

impl Changing {
    /// The `earlier` changes can be undone here too.
    pub fn new(
        chapter: Chapter,
        original: &SolvedDungeon,
        earlier: &[(Position, Hp)],
        at: Position,
    ) -> Self {
        let mut draft = Draft::unsolved(Rc::clone(&original.dungeon));
        for &(at, room) in earlier {
            draft.set_room(at, room);
        }
        let original = whole_table(chapter, original);
        let editor = RoomEditor::new(draft, at);
        let mut changing =
            Self { chapter, editor, present: original.clone(), original, solve_at: None };
        if !earlier.is_empty() {
            changing.solve();
        }
        changing.present.focus = Some(changing.editor.cursor);
        changing
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        self.editor.draft.dungeon()
    }

    pub fn edit(&mut self, edit: RoomEdit, now: Duration) {
        self.editor.act(edit);
        self.present.focus = Some(self.editor.cursor);
        if Rc::ptr_eq(self.dungeon(), &self.present.solved.dungeon) {
            return;
        }
        if !self.dungeon().size().is_huge() {
            return self.solve();
        }
        self.show(|solved| solved.scene(Say::ChangeARoom));
        self.solve_at = Some(now + PAUSE);
    }

    pub fn solve(&mut self) {
        let chapter = self.chapter;
        self.show(|solved| whole_table(chapter, solved));
        self.solve_at = None;
    }

    fn show(&mut self, scene: impl FnOnce(&SolvedDungeon) -> Scene) {
        self.present = scene(&SolvedDungeon::new(Rc::clone(self.dungeon())));
        self.present.focus = Some(self.editor.cursor);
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

    pub fn view(&self) -> View<'_> {
        let panel = match self.solve_at {
            Some(_) => Panel::saying(editor::SOLVING, Ink::Dim),
            None => {
                Panel::saying(names::minimum(self.present.solved.solution.min_hp()), Ink::Strong)
            }
        };
        marked(View { panel, ..scene::view(&self.present, None) }, &self.present, &self.original)
    }
}

/// The view of `scene`, with a mark wherever that differs from the `unchanged` one.
pub fn marked<'a>(view: View<'a>, scene: &'a Scene, unchanged: &'a Scene) -> View<'a> {
    let mark = move |room: Room, at| {
        if differs(scene, unchanged, at) { room.marked(CHANGED) } else { room }
    };
    View { board: view.board.map(|board| board.changed(mark)), ..view }
}
