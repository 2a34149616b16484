//! The recurrence. Every right method in this crate is a way of calling [`need`].

use crate::dungeon::{Hp, Position};

/// The least HP with which the knight can enter a room and still reach the princess.
///
/// `down` and `right` are what the two rooms after it need, and `room` is what it adds to his HP.
pub fn need(down: Hp, right: Hp, room: Hp) -> Hp {
    // He chooses his way, so he has to leave with only the smaller need.
    let next = down.min(right);
    // Going backwards undoes the room. However large a potion is, he must arrive alive.
    (next - room).max(1)
}

/// What a wall needs: more than any dungeon does, with room to add to it.
pub const INFINITY: Hp = Hp::MAX / 4;

/// The two entries that a room's own is computed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sources {
    pub down: Hp,
    pub right: Hp,
}

impl Sources {
    /// What he must have on leaving the room.
    pub fn smaller(self) -> Hp {
        self.down.min(self.right)
    }
}

/// The recurrence with one room's numbers in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Working {
    pub at: Position,
    pub room: Hp,
    pub sources: Sources,
}

impl Working {
    pub fn value(self) -> Hp {
        need(self.sources.down, self.sources.right, self.room)
    }

    /// What it would be if he did not have to arrive alive.
    pub fn unclamped(self) -> Hp {
        self.sources.smaller() - self.room
    }
}
