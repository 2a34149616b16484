//! The two ways that the knight can go.

/// One move of the knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

impl Step {
    pub(crate) const BOTH: [Self; 2] = [Self::Right, Self::Down];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Right => Self::Down,
            Self::Down => Self::Right,
        }
    }
}
