//! A dungeon that is being changed, with its table and what can be undone.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::dungeon::{Dungeon, Hp, InvalidDungeon, MAX_ROOMS, Position, Route, Step};
use crate::solve::{Shortcut, Table};

/// The oldest changes are forgotten once undoing them all would take more than this many rooms.
const MOST_ROOMS_REMEMBERED: usize = 3 * MAX_ROOMS;
/// What any one change takes, in rooms, besides the rooms in it.
const ROOMS_PER_EDIT: usize = 12;

pub struct EditedDungeon {
    dungeon: Rc<Dungeon>,
    /// `None` after a change to a huge dungeon, since solving it would slow the typing.
    analysis: Option<Analysis>,
    /// The table that was shown before the latest change, to mark what that change did.
    earlier: Option<Table>,
    undo: VecDeque<Edit>,
    redo: Vec<Edit>,
    rooms_remembered: usize,
}

/// What the editor shows about the dungeon as it stands.
pub struct Analysis {
    pub table: Table,
    pub route: Route,
    /// What each of [`Shortcut::ALL`] answers.
    pub answers: [Hp; 3],
}

/// Applying an edit gives the edit that reverses it.
enum Edit {
    Room(Position, Hp),
    /// The rooms that are left out are empty.
    AddLine(Line, Vec<i32>),
    RemoveLine(Line),
    Whole(Rc<Dungeon>),
}

/// The row or column that `step` would cross at `index`.
#[derive(Clone, Copy)]
pub struct Line {
    pub step: Step,
    pub index: usize,
}

impl EditedDungeon {
    pub fn new(dungeon: Rc<Dungeon>) -> Self {
        Self {
            analysis: Some(Analysis::of(&dungeon)),
            dungeon,
            earlier: None,
            undo: VecDeque::new(),
            redo: Vec::new(),
            rooms_remembered: 0,
        }
    }

    pub fn dungeon(&self) -> &Rc<Dungeon> {
        &self.dungeon
    }

    pub fn is_solving_put_off(&self) -> bool {
        self.analysis.is_none()
    }

    pub fn resume_solving(&mut self) {
        self.analysis.get_or_insert_with(|| Analysis::of(&self.dungeon));
    }

    /// `None` while solving is put off.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// Whether the latest change altered this room's need.
    pub fn changed(&self, at: Position) -> bool {
        let Some(Analysis { table, .. }) = self.analysis() else { return false };
        let Some(earlier) = &self.earlier else { return false };
        earlier.size() == table.size() && earlier.need(at) != table.need(at)
    }

    pub fn set_room(&mut self, at: Position, room: Hp) {
        self.apply_and_remember(Edit::Room(at, room)).ok();
    }

    /// Carries on with the latest change, so that the digits of one number are undone together.
    pub fn retype_room(&mut self, at: Position, room: Hp) {
        self.analysis = None;
        self.apply(Edit::Room(at, room)).ok();
    }

    pub fn add_line(&mut self, line: Line) -> Result<(), InvalidDungeon> {
        self.apply_and_remember(Edit::AddLine(line, Vec::new()))
    }

    pub fn remove_line(&mut self, line: Line) -> Result<(), InvalidDungeon> {
        self.apply_and_remember(Edit::RemoveLine(line))
    }

    pub fn replace(&mut self, dungeon: Rc<Dungeon>) {
        self.apply_and_remember(Edit::Whole(dungeon)).ok();
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let Some(edit) = self.undo.pop_back() else { return };
        self.rooms_remembered -= edit.memory_in_rooms();
        if let Ok(reverse) = self.apply(edit) {
            self.redo.push(reverse);
        }
    }

    pub fn redo(&mut self) {
        let Some(edit) = self.redo.pop() else { return };
        if let Ok(reverse) = self.apply(edit) {
            self.remember(reverse);
        }
    }

    /// Only adding and removing lines can fail.
    fn apply_and_remember(&mut self, edit: Edit) -> Result<(), InvalidDungeon> {
        let reverse = self.apply(edit)?;
        self.redo.clear();
        self.remember(reverse);
        Ok(())
    }

    fn remember(&mut self, reverse: Edit) {
        self.rooms_remembered += reverse.memory_in_rooms();
        self.undo.push_back(reverse);
        while self.rooms_remembered > MOST_ROOMS_REMEMBERED
            && let Some(oldest) = self.undo.pop_front()
        {
            self.rooms_remembered -= oldest.memory_in_rooms();
        }
    }

    fn apply(&mut self, edit: Edit) -> Result<Edit, InvalidDungeon> {
        let reverse = match edit {
            Edit::Room(at, room) => {
                let reverse = Edit::Room(at, self.dungeon.room(at));
                Rc::make_mut(&mut self.dungeon).set(at, room);
                reverse
            }
            Edit::AddLine(line, rooms) => {
                let dungeon = Rc::make_mut(&mut self.dungeon);
                dungeon.insert_line(line.step, line.index)?;
                for (at, room) in line.positions().zip(rooms) {
                    dungeon.set(at, room.into());
                }
                Edit::RemoveLine(line)
            }
            Edit::RemoveLine(line) => {
                let inside = line.positions().take_while(|&at| self.dungeon.size().contains(at));
                let rooms = inside.map(|at| self.dungeon.room(at) as i32).collect();
                Rc::make_mut(&mut self.dungeon).remove_line(line.step, line.index)?;
                Edit::AddLine(line, rooms)
            }
            Edit::Whole(dungeon) => Edit::Whole(std::mem::replace(&mut self.dungeon, dungeon)),
        };
        if let Some(shown) = self.analysis.take() {
            self.earlier = Some(shown.table);
        }
        if !self.dungeon.size().is_huge() {
            self.resume_solving();
        }
        Ok(reverse)
    }
}

impl Analysis {
    fn of(dungeon: &Dungeon) -> Self {
        let table = Table::new(dungeon);
        let answers = Shortcut::ALL.map(|shortcut| shortcut.answer(dungeon));
        Self { route: table.best_route(), table, answers }
    }
}

impl Edit {
    fn memory_in_rooms(&self) -> usize {
        let held = match self {
            Self::Room(..) | Self::RemoveLine(_) => 0,
            Self::AddLine(_, rooms) => rooms.len(),
            Self::Whole(dungeon) => dungeon.size().rooms(),
        };
        ROOMS_PER_EDIT + held
    }
}

impl Line {
    /// The line's positions from one wall onwards, without end.
    fn positions(self) -> impl Iterator<Item = Position> {
        (0..).map(move |n| match self.step {
            Step::Down => Position::new(self.index, n),
            Step::Right => Position::new(n, self.index),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::Size;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn changes_are_marked_undone_and_redone() {
        let mut edited = EditedDungeon::new(Rc::new(dungeon("-1 -2 -3")));
        assert_eq!(edited.analysis().unwrap().table.min_hp(), 7);
        edited.set_room(Position::new(0, 1), -4);
        assert_eq!(edited.analysis().unwrap().table.min_hp(), 9);
        edited.retype_room(Position::new(0, 1), -40);
        assert_eq!([0, 1, 2].map(|col| edited.changed(Position::new(0, col))), [true, true, false]);
        edited.replace(Rc::new(dungeon("5")));
        edited.undo();
        assert_eq!(edited.analysis().unwrap().table.min_hp(), 45);
        edited.undo();
        assert_eq!(
            (edited.analysis().unwrap().table.min_hp(), !edited.undo.is_empty()),
            (7, false)
        );
        edited.redo();
        assert_eq!(**edited.dungeon(), dungeon("-1 -40 -3"));
    }

    #[test]
    fn a_line_is_remembered_by_its_own_rooms_and_comes_back_whole() {
        let original = dungeon("1 2 3; 4 5 6");
        let mut edited = EditedDungeon::new(Rc::new(original.clone()));
        edited.remove_line(Line { step: Step::Right, index: 1 }).unwrap();
        edited.add_line(Line { step: Step::Down, index: 2 }).unwrap();
        edited.remove_line(Line { step: Step::Down, index: 0 }).unwrap();
        assert_eq!(**edited.dungeon(), dungeon("4 6; 0 0"));
        assert_eq!(edited.rooms_remembered, 3 * ROOMS_PER_EDIT + 4);
        while !edited.undo.is_empty() {
            edited.undo();
        }
        assert_eq!((&**edited.dungeon(), edited.rooms_remembered), (&original, 0));
    }

    #[test]
    fn the_oldest_changes_are_forgotten_at_the_limit() {
        let large = Rc::new(Dungeon::from_fn(Size::new(1000, 1000), |_| 0).unwrap());
        let mut edited = EditedDungeon::new(Rc::new(dungeon("0")));
        for _ in 0..100 {
            edited.replace(Rc::clone(&large));
        }
        assert_eq!(edited.undo.len(), 11);
        assert!(edited.analysis().is_none(), "a huge dungeon was solved at once");
    }
}
