//! A dungeon with one best swap.

use super::hill_climb::{hill_climb, unmet};
use crate::dungeon::{Dungeon, Position, Route, Size};
use crate::generate::{Dice, Difficulty};
use crate::solve::Solution;
use crate::solve::swap::{exchanges, movable};

/// Which obvious idea gives the best swap.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Idea {
    /// The lowest room for the highest.
    Extremes,
    /// The lowest room off his route for the highest on it, where those are not the extremes.
    Ambush,
    Neither,
}

pub fn find(difficulty: Difficulty, size: Size, dice: &mut Dice) -> Option<Dungeon> {
    let percentages = match difficulty {
        Difficulty::Easy => [25, 20, 55],
        Difficulty::Normal => [17, 15, 68],
        Difficulty::Hard => [12, 10, 78],
        _ => [11, 9, 80],
    };
    let idea = dice.weighted([Idea::Extremes, Idea::Ambush, Idea::Neither], percentages);
    hill_climb(size, dice, |dungeon| faults(dungeon, difficulty, idea))
}

fn faults(dungeon: &Dungeon, difficulty: Difficulty, idea: Idea) -> usize {
    let before = Solution::new(dungeon);
    let [best, second_best, ..] = exchanges(dungeon)[..] else { return usize::MAX };
    let margin = best.min_hp - second_best.min_hp;
    // On an easy board the best swap stands out. On a hard one it beats his reply as well.
    let is_as_subtle = match difficulty {
        Difficulty::Easy => margin >= 3,
        Difficulty::Normal => margin >= 2,
        _ => margin <= 3 && Solution::new(&dungeon.with_swap(best.rooms)).route != before.route,
    };

    let moves_the_worst_demon = best.rooms.iter().any(|&at| {
        movable(dungeon).into_iter().all(|other| dungeon.room(other) >= dungeon.room(at))
    });

    unmet([
        margin > 0,
        best.min_hp - before.min_hp() >= 4,
        before.min_hp() > 1,
        before.rooms_on_other_routes == 0,
        is_as_subtle,
        Idea::of(dungeon, &before.route, best.rooms) == idea,
        difficulty != Difficulty::Expert || idea != Idea::Neither || !moves_the_worst_demon,
    ])
}

impl Idea {
    fn of(dungeon: &Dungeon, route: &Route, mut pair: [Position; 2]) -> Self {
        pair.sort_by_key(|&at| dungeon.room(at));
        let [low, high] = pair.map(|at| Some(dungeon.room(at)));
        let rooms = movable(dungeon);
        let value = |&at: &Position| dungeon.room(at);
        let all = || rooms.iter().map(value);
        let on_the_route = rooms.iter().filter(|&&at| route.visits(at)).map(value);
        let off_the_route = rooms.iter().filter(|&&at| !route.visits(at)).map(value);
        let is_an_ambush = low == off_the_route.min() && high == on_the_route.max();
        if low == all().min() && high == all().max() {
            Self::Extremes
        } else if is_an_ambush && route.visits(pair[1]) {
            Self::Ambush
        } else {
            Self::Neither
        }
    }
}
