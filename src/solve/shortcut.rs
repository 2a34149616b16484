//! The three ideas that people try first.

use std::hint::select_unpredictable;

use super::forward::Keep;
use super::recurrence::{INFINITY, Sources, Working, need};
use super::rolling::below_the_dungeon;
use super::table::Table;
use crate::dungeon::{Dungeon, Hp, Position, Route, Step};

/// A way of choosing a route that sounds right, and sometimes is.
///
/// ```
/// use dungeon_game::dungeon::Dungeon;
/// use dungeon_game::solve::{Shortcut, min_hp};
///
/// let dungeon = Dungeon::from_rows([[1, -3, 3], [0, -2, 0], [-3, -3, -3]])?;
/// assert_eq!((Shortcut::Forward.answer(&dungeon), min_hp(&dungeon)), (5, 3));
/// # Ok::<(), dungeon_game::dungeon::InvalidDungeon>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shortcut {
    /// Always step into the higher of the two next rooms. Ties go the luckiest way.
    Greedy,
    /// Take the route with the highest total. Among equals, the cheapest.
    Richest,
    /// Fill from the start, keeping the arrival that has cost least so far. Among equals, the
    /// richer.
    Forward,
}

impl Shortcut {
    pub(crate) const ALL: [Self; 3] = [Self::Greedy, Self::Richest, Self::Forward];

    /// The route that this idea takes.
    pub fn route(self, dungeon: &Dungeon) -> Route {
        match self {
            Self::Greedy => greedy_route(dungeon),
            Self::Richest => Keep::Richest.route(dungeon),
            Self::Forward => Keep::Cheapest.route(dungeon),
        }
    }

    /// The starting HP that this idea asks for. It is never below the true minimum.
    pub fn answer(self, dungeon: &Dungeon) -> Hp {
        match self {
            Self::Greedy => greedy_answer(dungeon),
            Self::Richest => Keep::Richest.sweep(dungeon, |_, _, _| {}).cost,
            Self::Forward => Keep::Cheapest.sweep(dungeon, |_, _, _| {}).cost,
        }
    }

    /// Whether this idea could have taken these steps, which may stop short of the princess.
    pub(crate) fn could_take(self, dungeon: &Dungeon, route: &Route) -> bool {
        match self {
            Self::Greedy => {
                let mut moves = route.rooms().iter().zip(route.steps());
                moves.all(|(&from, step)| is_greedy(dungeon, from, step))
            }
            Self::Richest | Self::Forward => self.route(dungeon).rooms().starts_with(route.rooms()),
        }
    }

    /// Its name in JSON and in files.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::Richest => "richest",
            Self::Forward => "forward",
        }
    }
}

/// Luck with ties is the best route among the greedy ones, so this is the recurrence with fewer
/// doors.
fn greedy_need(dungeon: &Dungeon, Working { at, room, sources }: Working) -> Hp {
    let below = room_or_wall(dungeon, at.after(Step::Down));
    let beside = room_or_wall(dungeon, at.after(Step::Right));
    let down = select_unpredictable(below >= beside, sources.down, INFINITY);
    let right = select_unpredictable(beside >= below, sources.right, INFINITY);
    need(down, right, room)
}

/// The editor asks for the greedy answer after every key, so only one row is kept, and no table.
fn greedy_answer(dungeon: &Dungeon) -> Hp {
    let mut dp = below_the_dungeon(dungeon);
    for (row, rooms) in dungeon.rows().enumerate().rev() {
        let mut right = INFINITY;
        for (col, &room) in rooms.iter().enumerate().rev() {
            let at = Position::new(row, col);
            let sources = Sources { down: dp[col], right };
            dp[col] = greedy_need(dungeon, Working { at, room: room.into(), sources });
            right = dp[col];
        }
    }
    dp[0]
}

fn greedy_route(dungeon: &Dungeon) -> Route {
    let table = Table::by_rule(dungeon, |working| greedy_need(dungeon, working));
    Route::following(|at| {
        let open = dungeon.exits(at).filter(|&(step, _)| is_greedy(dungeon, at, step));
        let (luckiest, _) = open.min_by_key(|&(_, to)| table.need(to))?;
        Some(luckiest)
    })
}

fn is_greedy(dungeon: &Dungeon, from: Position, step: Step) -> bool {
    room_or_wall(dungeon, from.after(step)) >= room_or_wall(dungeon, from.after(step.other()))
}

/// A wall is less tempting than any room.
fn room_or_wall(dungeon: &Dungeon, at: Position) -> Hp {
    if dungeon.size().contains(at) { dungeon.room(at) } else { Hp::MIN }
}
