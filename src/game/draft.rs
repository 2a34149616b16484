//! A dungeon being changed, in the editor or in the middle of a lesson.

use std::rc::Rc;

use crate::dungeon::{Dungeon, Hp, Position};
use crate::solve::{Solution, Table};

pub struct Draft {
    dungeon: Rc<Dungeon>,
    solution: Solution,
    /// The table before the latest change, to mark what that change did.
    earlier: Option<Table>,
    /// Counts every change, undoing included.
    revision: u64,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

/// Applying an edit gives the edit that reverses it.
enum Edit {
    Room(Position, Hp),
    Whole(Rc<Dungeon>),
}

impl Draft {
    pub fn new(dungeon: Rc<Dungeon>) -> Self {
        Self {
            solution: Solution::new(&dungeon),
            dungeon,
            earlier: None,
            revision: 0,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        &self.dungeon
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the latest change altered this room's need.
    pub fn changed(&self, at: Position) -> bool {
        let table = &self.solution.table;
        self.earlier.as_ref().is_some_and(|earlier| {
            earlier.size() == table.size() && earlier.need(at) != table.need(at)
        })
    }

    pub fn set_room(&mut self, at: Position, room: Hp) {
        self.make(Edit::Room(at, room));
    }

    /// Carries on with the latest change, so that the digits of one number are undone together.
    pub fn retype_room(&mut self, at: Position, room: Hp) {
        let earlier = self.earlier.take();
        self.apply(Edit::Room(at, room));
        self.earlier = earlier;
    }

    pub fn replace(&mut self, dungeon: Rc<Dungeon>) {
        self.make(Edit::Whole(dungeon));
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let Some(edit) = self.undo.pop() else { return };
        let reverse = self.apply(edit);
        self.redo.push(reverse);
    }

    pub fn redo(&mut self) {
        let Some(edit) = self.redo.pop() else { return };
        let reverse = self.apply(edit);
        self.undo.push(reverse);
    }

    fn make(&mut self, edit: Edit) {
        let reverse = self.apply(edit);
        self.undo.push(reverse);
        self.redo.clear();
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        let reverse = match edit {
            Edit::Whole(dungeon) => Edit::Whole(std::mem::replace(&mut self.dungeon, dungeon)),
            Edit::Room(at, room) => {
                let reverse = Edit::Room(at, self.dungeon.room(at));
                Rc::make_mut(&mut self.dungeon).set(at, room);
                reverse
            }
        };
        self.revision += 1;
        self.earlier =
            Some(std::mem::replace(&mut self.solution, Solution::new(&self.dungeon)).table);
        reverse
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn changes_are_marked_undone_and_redone() {
        let mut draft = Draft::new(Rc::new(dungeon("-1 -2 -3")));
        draft.set_room(Position::new(0, 1), -4);
        draft.retype_room(Position::new(0, 1), -40);
        assert_eq!([0, 1, 2].map(|col| draft.changed(Position::new(0, col))), [true, true, false]);
        draft.replace(Rc::new(dungeon("5")));
        draft.undo();
        assert_eq!(draft.solution().min_hp(), 45);
        draft.undo();
        assert_eq!((draft.solution().min_hp(), draft.can_undo()), (7, false));
        draft.redo();
        assert_eq!(**draft.dungeon(), dungeon("-1 -40 -3"));
    }
}
