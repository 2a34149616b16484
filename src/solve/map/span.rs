//! Interval arithmetic: all that is known of a number is that it lies between two others.

use crate::dungeon::Hp;
use crate::solve::INFINITY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub least: Hp,
    /// [`INFINITY`] if no limit is known.
    pub most: Hp,
}

impl Span {
    /// All that is known of a need to begin with.
    pub const ANY_NEED: Self = Self { least: 1, most: INFINITY };

    pub const fn exactly(number: Hp) -> Self {
        Self { least: number, most: number }
    }

    pub fn exact(self) -> Option<Hp> {
        if self.least == self.most { Some(self.least) } else { None }
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    /// What is known of a number that lies in both spans.
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// What is known of the smaller of two numbers.
    pub fn smaller(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.min(other.most) }
    }

    /// The recurrence: from what the easier way on needs, what the room before it needs.
    pub fn before(self, room: Self) -> Self {
        let most = if self.most == INFINITY { INFINITY } else { (self.most - room.least).max(1) };
        Self { least: (self.least - room.most).max(1), most }
    }

    /// The recurrence read forwards: from what a room needs, what its easier way on needs.
    pub fn after(self, room: Self) -> Self {
        // A need of 1 may have been raised to 1, and so hides how little the way on needs.
        let least = if self.least == 1 { 1 } else { (self.least + room.least).max(1) };
        let most = if self.most == INFINITY { INFINITY } else { self.most + room.most };
        Self { least, most }
    }
}
