//! A rectangle of anything, and places in it.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::step::Step;

/// A room's place, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Position {
    /// The top-left room.
    pub const START: Self = Self::new(0, 0);

    /// The room in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(crate) fn after(self, step: Step) -> Self {
        match step {
            Step::Right => Self::new(self.row, self.col + 1),
            Step::Down => Self::new(self.row + 1, self.col),
        }
    }

    pub(crate) fn before(self, step: Step) -> Option<Self> {
        Some(match step {
            Step::Right => Self::new(self.row, self.col.checked_sub(1)?),
            Step::Down => Self::new(self.row.checked_sub(1)?, self.col),
        })
    }

    /// The coordinate that `step` increases.
    pub(crate) fn along(self, step: Step) -> usize {
        match step {
            Step::Right => self.col,
            Step::Down => self.row,
        }
    }

    /// Every route reaches this room after the same number of steps.
    pub(crate) fn steps_from_start(self) -> usize {
        self.row + self.col
    }
}

/// Rows by columns. Displays as `4x9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Reads `4x9`, also as `4X9`, `4×9` or `4*9`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (rows, cols) = text.split_once(['x', 'X', '×', '*'])?;
        Some(Self::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?))
    }

    pub(crate) fn rooms(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether one pass over every room can take long enough for a key to feel slow.
    pub(crate) fn is_huge(self) -> bool {
        self.rooms() > 250_000
    }

    pub(crate) fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// The room nearest to `at`.
    pub(crate) fn clamp(self, at: Position) -> Position {
        Position::new(at.row.min(self.rows - 1), at.col.min(self.cols - 1))
    }

    /// The top-left room of the last `side` rows and columns.
    pub(crate) fn start_of_last_square(self, side: usize) -> Position {
        Position::new(self.rows.saturating_sub(side), self.cols.saturating_sub(side))
    }

    /// Every position in reading order. Reversed, this is the order in which the table is filled.
    pub(crate) fn positions(self) -> impl DoubleEndedIterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.rooms()] }
    }

    /// `None` unless the cells make whole rows.
    pub fn from_cells(cells: Vec<T>, cols: usize) -> Option<Self> {
        if cols == 0 || !cells.len().is_multiple_of(cols) {
            return None;
        }
        Some(Self { size: Size::new(cells.len() / cols, cols), cells })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.cols)
    }

    fn offset(&self, at: Position) -> usize {
        assert!(at.col < self.size.cols, "no such column");
        at.row * self.size.cols + at.col
    }
}

/// These edits work in place, since finding memory to copy a huge grid takes longer than a frame.
impl<T: Copy> Grid<T> {
    pub fn insert_row(&mut self, row: usize, value: T) {
        let start = row * self.size.cols;
        self.cells.splice(start..start, vec![value; self.size.cols]);
        self.size.rows += 1;
    }

    pub fn remove_row(&mut self, row: usize) {
        let start = row * self.size.cols;
        self.cells.drain(start..start + self.size.cols);
        self.size.rows -= 1;
    }

    pub fn insert_column(&mut self, col: usize, value: T) {
        let old_cols = self.size.cols;
        self.size.cols += 1;
        self.cells.resize(self.size.rooms(), value);
        // The last row moves first, so that none lands on one that has yet to move.
        for row in (0..self.size.rows).rev() {
            let (old, new) = (row * old_cols, row * self.size.cols);
            self.cells.copy_within(old + col..old + old_cols, new + col + 1);
            self.cells.copy_within(old..old + col, new);
            self.cells[new + col] = value;
        }
    }

    pub fn remove_column(&mut self, col: usize) {
        let old_cols = self.size.cols;
        self.size.cols -= 1;
        for row in 0..self.size.rows {
            let (old, new) = (row * old_cols, row * self.size.cols);
            self.cells.copy_within(old..old + col, new);
            self.cells.copy_within(old + col + 1..old + old_cols, new + col);
        }
        self.cells.truncate(self.size.rooms());
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}
