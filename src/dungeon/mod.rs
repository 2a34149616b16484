//! Dungeons, and routes through them.
//!
//! ```
//! use dungeon_game::dungeon::{Dungeon, Position};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1]])?;
//! assert_eq!((dungeon.size().rows, dungeon.size().cols), (2, 3));
//! assert_eq!(dungeon.room(Position::new(1, 1)), -10);
//! # Ok::<(), dungeon_game::dungeon::InvalidDungeon>(())
//! ```

pub(crate) mod builtin;
mod grid;
pub(crate) mod read;
mod route;
mod step;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod write;

pub(crate) use grid::Grid;
pub use grid::{Position, Size};
pub use route::Route;
pub use step::Step;

/// Health points. A long corridor of strong demons overflows 32 bits.
pub type Hp = i64;

/// No room heals or harms by more than this.
pub const MAX_ROOM: i32 = 1_000_000;

/// No dungeon has more rooms than this.
pub const MAX_ROOMS: usize = 4_000_000;

/// A rectangle of rooms, never empty and always within the limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dungeon {
    rooms: Grid<i32>,
}

/// Why some numbers are not a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidDungeon {
    /// There is no room at all.
    #[error("a dungeon needs at least one room")]
    Empty,
    /// The rows differ in length.
    #[error("the rows differ in length")]
    Ragged,
    /// A room is beyond ±[`MAX_ROOM`].
    #[error("a room is beyond ±{MAX_ROOM}")]
    RoomOutOfRange,
    /// There are more than [`MAX_ROOMS`] rooms.
    #[error("there are more than {MAX_ROOMS} rooms")]
    TooManyRooms,
}

impl Dungeon {
    /// Builds a dungeon from its rows, top row first.
    pub fn from_rows<Row: AsRef<[i32]>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<Self, InvalidDungeon> {
        let mut rooms = Vec::new();
        let mut cols = None;
        for row in rows {
            let row = row.as_ref();
            if row.len() != *cols.get_or_insert(row.len()) {
                return Err(InvalidDungeon::Ragged);
            }
            if rooms.len() + row.len() > MAX_ROOMS {
                return Err(InvalidDungeon::TooManyRooms);
            }
            rooms.extend_from_slice(row);
        }
        Self::from_rooms(rooms, cols.unwrap_or(0))
    }

    /// Builds a dungeon from all its rooms in reading order.
    pub(crate) fn from_rooms(rooms: Vec<i32>, cols: usize) -> Result<Self, InvalidDungeon> {
        if rooms.is_empty() {
            return Err(InvalidDungeon::Empty);
        }
        if rooms.len() > MAX_ROOMS {
            return Err(InvalidDungeon::TooManyRooms);
        }
        // A count checks several rooms at once, so it is quicker than stopping at a bad room.
        let beyond = rooms.iter().filter(|room| !(-MAX_ROOM..=MAX_ROOM).contains(room)).count();
        if beyond > 0 {
            return Err(InvalidDungeon::RoomOutOfRange);
        }
        let rooms = Grid::from_cells(rooms, cols).ok_or(InvalidDungeon::Ragged)?;
        Ok(Self { rooms })
    }

    /// Builds a dungeon room by room, in reading order. Rooms are clamped to the limit.
    pub(crate) fn from_fn(
        size: Size,
        mut room: impl FnMut(Position) -> Hp,
    ) -> Result<Self, InvalidDungeon> {
        if size.rooms() > MAX_ROOMS {
            return Err(InvalidDungeon::TooManyRooms);
        }
        let mut rooms = Vec::with_capacity(size.rooms());
        for row in 0..size.rows {
            rooms.extend((0..size.cols).map(|col| clamp_room(room(Position::new(row, col)))));
        }
        Self::from_rooms(rooms, size.cols)
    }

    /// How many rows and columns there are.
    pub fn size(&self) -> Size {
        self.rooms.size()
    }

    /// What entering a room adds to the knight's HP.
    ///
    /// # Panics
    ///
    /// If `at` is outside the dungeon.
    pub fn room(&self, at: Position) -> Hp {
        self.rooms[at].into()
    }

    /// The rows, top row first.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[i32]> + ExactSizeIterator {
        self.rooms.rows()
    }

    /// The bottom-right room.
    pub fn princess(&self) -> Position {
        Position::new(self.size().rows - 1, self.size().cols - 1)
    }

    /// Changes one room, clamping it to the limit.
    pub(crate) fn set(&mut self, at: Position, room: Hp) {
        self.rooms[at] = clamp_room(room);
    }

    /// A copy with one room changed.
    pub(crate) fn with_room(&self, at: Position, room: Hp) -> Self {
        let mut changed = self.clone();
        changed.set(at, room);
        changed
    }

    /// A copy in which two rooms have changed places.
    pub(crate) fn with_swap(&self, [one, other]: [Position; 2]) -> Self {
        let mut changed = self.with_room(one, self.room(other));
        changed.set(other, self.room(one));
        changed
    }

    /// The rooms that do harm, in reading order.
    pub(crate) fn demons(&self) -> impl Iterator<Item = Position> {
        self.size().positions().filter(|&at| self.room(at) < 0)
    }

    /// Takes out one row or column: the one that `step` would cross at `index`.
    pub(crate) fn remove_line(&mut self, step: Step, index: usize) -> Result<(), InvalidDungeon> {
        if self.princess().along(step) == 0 {
            return Err(InvalidDungeon::Empty);
        }
        match step {
            Step::Down => self.rooms.remove_row(index),
            Step::Right => self.rooms.remove_column(index),
        }
        Ok(())
    }

    /// Puts in a row or column of empty rooms at `index`.
    pub(crate) fn insert_line(&mut self, step: Step, index: usize) -> Result<(), InvalidDungeon> {
        let length = self.princess().along(step.other()) + 1;
        if self.size().rooms() + length > MAX_ROOMS {
            return Err(InvalidDungeon::TooManyRooms);
        }
        match step {
            Step::Down => self.rooms.insert_row(index, 0),
            Step::Right => self.rooms.insert_column(index, 0),
        }
        Ok(())
    }

    /// The steps that do not run into a wall, each with the room it enters. Right comes first.
    pub(crate) fn exits(
        &self,
        from: Position,
    ) -> impl Iterator<Item = (Step, Position)> + Clone + use<> {
        let size = self.size();
        Step::BOTH
            .into_iter()
            .map(move |step| (step, from.after(step)))
            .filter(move |&(_, to)| size.contains(to))
    }
}

fn clamp_room(room: Hp) -> i32 {
    room.clamp((-MAX_ROOM).into(), MAX_ROOM.into()) as i32
}

#[cfg(test)]
mod tests {
    use super::testing::dungeon;
    use super::*;

    #[test]
    fn only_rectangles_within_the_limits_are_dungeons() {
        assert_eq!(Dungeon::from_rows([[0; 0]]), Err(InvalidDungeon::Empty));
        assert_eq!(Dungeon::from_rows([vec![1, 2], vec![3]]), Err(InvalidDungeon::Ragged));
        // These six rooms would fill three rows of two.
        assert_eq!(Dungeon::from_rows([vec![0; 2], vec![0; 4]]), Err(InvalidDungeon::Ragged));
        assert_eq!(Dungeon::from_rows([[i32::MIN]]), Err(InvalidDungeon::RoomOutOfRange));
        assert_eq!(Dungeon::from_rows([vec![0; MAX_ROOMS + 1]]), Err(InvalidDungeon::TooManyRooms));
        assert_eq!(
            Dungeon::from_fn(Size::new(usize::MAX, 2), |_| 0),
            Err(InvalidDungeon::TooManyRooms)
        );
    }

    #[test]
    fn rows_and_columns_come_and_go() {
        let original = dungeon("1 -2 5; 3 4 6");
        for (step, index, larger) in [
            (Step::Down, 1, "1 -2 5; 0 0 0; 3 4 6"),
            (Step::Down, 2, "1 -2 5; 3 4 6; 0 0 0"),
            (Step::Right, 0, "0 1 -2 5; 0 3 4 6"),
            (Step::Right, 1, "1 0 -2 5; 3 0 4 6"),
            (Step::Right, 3, "1 -2 5 0; 3 4 6 0"),
        ] {
            let mut changed = original.clone();
            changed.insert_line(step, index).unwrap();
            assert_eq!(changed, dungeon(larger));
            changed.remove_line(step, index).unwrap();
            assert_eq!(changed, original);
        }
        assert_eq!(dungeon("1 -2").remove_line(Step::Down, 0), Err(InvalidDungeon::Empty));
        let mut largest = Dungeon::from_rows([vec![0; MAX_ROOMS]]).unwrap();
        assert_eq!(largest.insert_line(Step::Right, 0), Err(InvalidDungeon::TooManyRooms));
    }
}
