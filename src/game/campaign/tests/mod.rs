mod twists;

use std::collections::HashSet;

use super::*;
use crate::dungeon::builtin::Builtin;
use crate::solve::{Shortcut, Solution, min_hp};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    OneRoute,
    OneBestRoute,
    SeveralBestRoutes,
    GreedyWorks,
    GreedyFails,
    RichestFails,
    ForwardFails,
    FirstRoomDecides,
    LastRoomIsTightest,
    LastRoomChangesFirstStep,
    LargestPotionIsUseless,
    ThroughTheWorstDemon,
    NeedsOnlyOne,
    TightTwice,
    OneBestSpot,
    SeveralBestSpots,
    PotionOpensARoute,
    #[serde(untagged)]
    Twist(twists::Claim),
}

fn holds(claim: Claim, level: &Level) -> bool {
    let dungeon = &level.dungeon;
    let solution = Solution::new(dungeon);
    let minimum = solution.min_hp();
    let route = &solution.route;
    let rooms = || dungeon.size().positions();
    let best_spots = || {
        let potion = level.offer().unwrap();
        potion
            .spots
            .iter()
            .filter(|spot| spot.min_hp == potion.best())
            .map(|spot| spot.at)
            .collect::<Vec<_>>()
    };
    match claim {
        Claim::OneRoute => solution.runner_up(dungeon).is_none(),
        Claim::OneBestRoute => solution.rooms_on_other_routes == 0,
        Claim::SeveralBestRoutes => solution.rooms_on_other_routes > 0,
        Claim::GreedyWorks => Shortcut::Greedy.answer(dungeon) == minimum,
        Claim::GreedyFails => Shortcut::Greedy.answer(dungeon) > minimum,
        Claim::RichestFails => Shortcut::Richest.answer(dungeon) > minimum,
        Claim::ForwardFails => Shortcut::Forward.answer(dungeon) > minimum,
        Claim::FirstRoomDecides => minimum == 1 - dungeon.room(Position::START),
        Claim::LastRoomIsTightest => solution.tightest == dungeon.princess(),
        Claim::LastRoomChangesFirstStep => {
            let unguarded = Solution::new(&dungeon.with_room(dungeon.princess(), 0));
            unguarded.rooms_on_other_routes == 0
                && unguarded.route.steps().next() != route.steps().next()
        }
        Claim::LargestPotionIsUseless => {
            let largest = rooms().max_by_key(|&at| dungeon.room(at)).unwrap();
            [0, 1000].iter().all(|&room| min_hp(&dungeon.with_room(largest, room)) == minimum)
        }
        Claim::ThroughTheWorstDemon => {
            route.visits(rooms().min_by_key(|&at| dungeon.room(at)).unwrap())
        }
        Claim::NeedsOnlyOne => minimum == 1,
        Claim::TightTwice => {
            route.totals(dungeon).filter(|total| minimum + total == 1).count() == 2
        }
        Claim::OneBestSpot => best_spots().len() == 1,
        Claim::SeveralBestSpots => best_spots().len() > 1,
        Claim::PotionOpensARoute => best_spots().iter().all(|&at| !solution.on_a_best_route[at]),
        Claim::Twist(claim) => twists::holds(claim, level),
    }
}

#[test]
fn every_level_shows_what_it_claims() {
    assert_eq!((levels().count(), level_count()), (45, 45));
    for level in levels() {
        assert!(!level.shows.is_empty(), "{}", level.id);
        assert_eq!(level.kind == Kind::Potion, level.offer().is_some(), "{}", level.id);
        for &claim in &level.shows {
            assert!(holds(claim, level), "{}: {claim:?}", level.id);
        }
    }
}

#[test]
fn the_liars_say_what_they_are_quoted_as_saying() {
    assert_eq!(
        Shortcut::ALL.map(|shortcut| shortcut.answer(&level("three-liars").unwrap().dungeon)),
        [10, 11, 9]
    );
}

#[test]
fn names_are_unique_and_every_line_is_in_both_languages() {
    let mut names: HashSet<&str> = Builtin::ALL.map(Builtin::name).into();
    for level in levels() {
        assert!(names.insert(&level.id), "{}", level.id);
        for line in [&level.name, &level.before, &level.after] {
            assert!(!line.en.is_empty() && !line.zh.is_ascii(), "{}", level.id);
        }
    }
}
