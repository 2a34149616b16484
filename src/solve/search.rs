//! Going forwards, which works once the starting HP is fixed.

use crate::dungeon::{Dungeon, Grid, Hp, Position, Route};

/// The minimum by binary search on the starting HP, checking each guess forwards.
pub fn min_hp_search(dungeon: &Dungeon) -> Hp {
    let survives = |hp| sweep(dungeon, hp, |_, _| {}) > 0;
    let probes = Probe::sequence(surely_enough(dungeon), survives);
    let Some(last) = probes.last() else { return 1 };
    let (low, _) = last.narrowed();
    low
}

/// One guess of the binary search, made knowing that the answer is in `low..=high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Probe {
    pub low: Hp,
    pub high: Hp,
    pub hp: Hp,
    pub survives: bool,
}

impl Probe {
    /// The whole search of `1..=high`.
    pub fn sequence(mut high: Hp, survives: impl Fn(Hp) -> bool) -> Vec<Self> {
        let mut low = 1;
        let mut probes = Vec::new();
        while low < high {
            let hp = Hp::midpoint(low, high);
            let probe = Self { low, high, hp, survives: survives(hp) };
            (low, high) = probe.narrowed();
            probes.push(probe);
        }
        probes
    }

    /// Where the answer is known to lie afterwards.
    pub fn narrowed(self) -> (Hp, Hp) {
        if self.survives { (self.low, self.hp) } else { (self.hp + 1, self.high) }
    }
}

/// An upper bound that takes no thought: enough for every demon on one route, potions ignored.
pub(crate) fn surely_enough(dungeon: &Dungeon) -> Hp {
    let mut along_the_wall = Route::default();
    along_the_wall.lead_to(dungeon.princess());
    let demons: Hp = along_the_wall.rooms().iter().map(|&at| -dungeon.room(at).min(0)).sum();
    1 + demons
}

/// The most HP he can have after each room, starting with `start`. It is 0 where he cannot be
/// alive.
pub(crate) fn most_hp(dungeon: &Dungeon, start: Hp) -> Grid<Hp> {
    let mut most = Grid::filled(dungeon.size(), 0);
    sweep(dungeon, start, |at, hp| most[at] = hp);
    most
}

/// Shows `visit` the most HP he can have after each room, in reading order, and returns the last.
pub(super) fn sweep(dungeon: &Dungeon, start: Hp, mut visit: impl FnMut(Position, Hp)) -> Hp {
    let mut row_above = vec![0; dungeon.size().cols];
    row_above[0] = start;
    let mut left = 0;
    for (row, rooms) in dungeon.rows().enumerate() {
        left = 0;
        for (col, (&room, above)) in rooms.iter().zip(&mut row_above).enumerate() {
            let brought = left.max(*above);
            left = if brought > 0 { (brought + Hp::from(room)).max(0) } else { 0 };
            *above = left;
            visit(Position::new(row, col), left);
        }
    }
    left
}
