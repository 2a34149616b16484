//! A dungeon with one best demon to slay.

use super::hill_climb::{hill_climb, unmet};
use crate::dungeon::{Dungeon, Hp, Position, Route, Size};
use crate::generate::{Dice, Difficulty};
use crate::solve::{Shortcut, Solution, min_hp_rolling};

/// Which demon is best to slay. The route is the best one for a knight with no sword.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Victim {
    StrongestOfAllOnTheRoute,
    StrongestOfAllOffTheRoute,
    StrongestOnTheRoute,
    AtEitherEnd,
    LesserOnTheRoute,
    LesserOffTheRoute,
}

pub fn find(difficulty: Difficulty, size: Size, dice: &mut Dice) -> Option<Dungeon> {
    use Victim::*;
    let victims = [
        StrongestOfAllOnTheRoute,
        StrongestOfAllOffTheRoute,
        StrongestOnTheRoute,
        AtEitherEnd,
        LesserOnTheRoute,
        LesserOffTheRoute,
    ];
    let percentages = match difficulty {
        Difficulty::Easy => [25, 20, 20, 10, 10, 15],
        Difficulty::Normal => [12, 15, 15, 13, 20, 25],
        Difficulty::Hard => [7, 11, 11, 17, 20, 34],
        _ => [5, 12, 12, 16, 10, 45],
    };
    let victim = dice.weighted(victims, percentages);
    hill_climb(size, dice, |dungeon| faults(dungeon, difficulty, victim))
}

fn faults(dungeon: &Dungeon, difficulty: Difficulty, victim: Victim) -> usize {
    let swordless = Solution::new(dungeon);
    let outcome = |at| (min_hp_rolling(&dungeon.with_room(at, 0)), at);
    let mut outcomes: Vec<(Hp, Position)> = dungeon.demons().map(outcome).collect();
    outcomes.sort_unstable();
    let [(best, slain), (second_best, _), ..] = outcomes[..] else { return usize::MAX };
    let helpful = outcomes.iter().filter(|&&(min_hp, _)| min_hp < swordless.min_hp()).count();
    // The harder it is, the more demons are worth a look, and the closer the second comes.
    let (least_helpful, widest_margin): (usize, Hp) = match difficulty {
        Difficulty::Easy => (2, 9),
        Difficulty::Normal => (3, 4),
        Difficulty::Hard => (4, 2),
        _ => (5, 2),
    };
    let fools_greedy = || Shortcut::Greedy.answer(&dungeon.with_room(slain, 0)) > best;
    let conditions = [
        best > 1,
        best < second_best,
        second_best - best <= widest_margin,
        swordless.min_hp() - best >= 3,
        swordless.rooms_on_other_routes == 0,
        difficulty != Difficulty::Expert || fools_greedy(),
        Victim::of(dungeon, &swordless.route, slain) == Some(victim),
    ];
    unmet(conditions) + least_helpful.saturating_sub(helpful)
}

impl Victim {
    /// `None` for a demon that would be obvious twice over.
    fn of(dungeon: &Dungeon, route: &Route, slain: Position) -> Option<Self> {
        let is_no_stronger = |at: Position| dungeon.room(at) >= dungeon.room(slain);
        let is_strongest = dungeon.size().positions().all(is_no_stronger);
        let is_on_the_route = route.visits(slain);
        let is_strongest_there = route.rooms().iter().copied().all(is_no_stronger);
        if slain == Position::START || slain == dungeon.princess() {
            return if is_strongest_there { None } else { Some(Self::AtEitherEnd) };
        }
        Some(match (is_strongest, is_on_the_route) {
            (true, true) => Self::StrongestOfAllOnTheRoute,
            (true, false) => Self::StrongestOfAllOffTheRoute,
            (false, true) if is_strongest_there => Self::StrongestOnTheRoute,
            (false, true) => Self::LesserOnTheRoute,
            (false, false) => Self::LesserOffTheRoute,
        })
    }
}
