//! Moving a cursor over a board, or a selection through a list.

use super::input::Key;
use super::keys::Binding;
use crate::dungeon::{Position, Size};
use crate::text::{Text, keys};

const FAR: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Arrow(Arrow),
    FarUp,
    FarDown,
    ToStart,
    ToPrincess,
    To(Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

impl Motion {
    /// Where this motion takes a cursor, which stops at the walls.
    pub fn apply(self, cursor: Position, size: Size) -> Position {
        let Position { row, col } = cursor;
        size.clamp(match self {
            Self::Arrow(Arrow::Up) => Position::new(row.saturating_sub(1), col),
            Self::Arrow(Arrow::Down) => Position::new(row + 1, col),
            Self::Arrow(Arrow::Left) => Position::new(row, col.saturating_sub(1)),
            Self::Arrow(Arrow::Right) => Position::new(row, col + 1),
            Self::FarUp => Position::new(row.saturating_sub(FAR), col),
            Self::FarDown => Position::new(row + FAR, col),
            Self::ToStart => Position::START,
            Self::ToPrincess => Position::new(size.rows, size.cols),
            Self::To(at) => at,
        })
    }

    /// All four arrows, each giving the command that `command` makes of its motion.
    pub fn arrow_keys<C: Copy>(command: impl Fn(Self) -> C, label: Text) -> Binding<C> {
        Arrow::keys(&Arrow::ALL, |arrow| command(Self::Arrow(arrow)), label)
    }

    /// The keys that carry a cursor far across a large dungeon.
    pub fn far_keys<C: Copy>(command: impl Fn(Self) -> C) -> [Binding<C>; 4] {
        let far =
            |key, motion, label| Binding::key(key, command(motion), label).quiet().for_keys_only();
        [
            far(Key::PageUp, Self::FarUp, keys::FAR_UP),
            far(Key::PageDown, Self::FarDown, keys::FAR_DOWN),
            far(Key::Home, Self::ToStart, keys::TO_START),
            far(Key::End, Self::ToPrincess, keys::TO_PRINCESS),
        ]
    }
}

impl Arrow {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];
    pub const UP_DOWN: [Self; 2] = [Self::Up, Self::Down];
    pub const LEFT_RIGHT: [Self; 2] = [Self::Left, Self::Right];

    pub fn keys<C: Copy>(arrows: &[Self], command: impl Fn(Self) -> C, label: Text) -> Binding<C> {
        Binding::each(arrows.iter().map(|&arrow| (arrow.key(), command(arrow))), label)
    }

    /// Where this arrow takes the selection in a list of `count`, wrapping round.
    pub fn step(self, selected: usize, count: usize) -> usize {
        let unwrapped = match self {
            Self::Up | Self::Left => (selected + count).saturating_sub(1),
            Self::Down | Self::Right => selected + 1,
        };
        unwrapped % count.max(1)
    }

    /// The neighbour of `current` in `all`.
    pub fn cycle<T: Copy + PartialEq>(self, current: T, all: &[T]) -> T {
        let index = all.iter().position(|&item| item == current).unwrap_or(0);
        all.get(self.step(index, all.len())).copied().unwrap_or(current)
    }

    fn key(self) -> Key {
        match self {
            Self::Left => Key::Left,
            Self::Up => Key::Up,
            Self::Down => Key::Down,
            Self::Right => Key::Right,
        }
    }
}
