//! A player who sees only a few rooms ahead. How far he has to see says how subtle a dungeon is.

use super::cost_so_far;
use crate::dungeon::{Dungeon, Hp, Position, Route};

/// How a stretch of the way looks to him. The smaller is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    /// How far below its beginning it dips.
    dip: Hp,
    /// How much lower it ends than it began.
    loss: Hp,
}

/// At each step he takes the way that looks best over the next `sight` rooms.
pub fn route(dungeon: &Dungeon, sight: usize) -> Route {
    Route::following(|at| {
        let (step, _) = dungeon.exits(at).min_by_key(|&(_, to)| prospect(dungeon, to, sight))?;
        Some(step)
    })
}

/// What his route costs.
pub fn answer(dungeon: &Dungeon, sight: usize) -> Hp {
    cost_so_far(dungeon, &route(dungeon, sight))
}

/// The least sight with which he finds a best route, and with any more sight too.
pub fn sight_needed(dungeon: &Dungeon) -> usize {
    let whole_way = dungeon.princess().steps_from_start();
    let minimum = answer(dungeon, whole_way);
    let last_failure = (1..whole_way).rfind(|&sight| answer(dungeon, sight) > minimum);
    last_failure.map_or(1, |sight| sight + 1)
}

fn prospect(dungeon: &Dungeon, at: Position, sight: usize) -> Prospect {
    let ways_on = dungeon.exits(at).map(|(_, to)| prospect(dungeon, to, sight - 1));
    let best = if sight > 1 { ways_on.min() } else { None };
    let beyond = best.unwrap_or(Prospect { dip: 0, loss: 0 });
    let room = dungeon.room(at);
    Prospect { dip: (beyond.dip - room).max(0), loss: beyond.loss - room }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::testing::{any_dungeon, dungeon, seeded};
    use crate::solve::min_hp;

    #[test]
    fn a_demon_three_rooms_away_takes_three_rooms_of_sight() {
        let dungeon = dungeon("0 1 0 -9; -1 -9 -9 -9; 0 0 0 0");
        assert_eq!([1, 2, 3].map(|sight| answer(&dungeon, sight)), [18, 9, 2]);
        assert_eq!(sight_needed(&dungeon), 3);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn whoever_sees_the_whole_way_finds_the_minimum(dungeon in any_dungeon(4)) {
            prop_assert_eq!(answer(&dungeon, 6), min_hp(&dungeon));
        }
    }
}
