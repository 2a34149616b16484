//! What the sword, swap and map levels claim.

use serde::Deserialize;

use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::campaign::{Level, level};
use crate::solve::map::proof::{self, Skill};
use crate::solve::map::{Deduction, Finding};
use crate::solve::swap::{exchanges, movable};
use crate::solve::swords::without_demons;
use crate::solve::{Solution, min_hp};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    OneBestBlow,
    SlaysTheStrongest,
    SparesTheStrongest,
    StrongestIsUseless,
    SlaysOffTheRoute,
    SlaysInTheLastRoom,
    PassesTheLargestPotionsBy,
    PairSparesTheBestSingle,
    OneBestSwap,
    SwapsTheExtremes,
    AmbushIsUseless,
    WallsADiagonal,
    MovesNoDemon,
    MovesOnlyLesserDemons,
    SubtractionWorks,
    TakesReadingForwards,
    TakesBounds,
    NeedOfOnePlacesATile,
    TileFitsNowhereElse,
}

pub fn holds(claim: Claim, level: &Level) -> bool {
    let dungeon = &level.dungeon;
    let before = Solution::new(dungeon);
    let victims = || best_victims(dungeon, level.swords.unwrap_or(1));
    let is_strongest =
        |at| dungeon.demons().all(|other| other == at || dungeon.room(other) > dungeon.room(at));
    let swaps = || exchanges(dungeon);
    let swapped = || swaps()[0].rooms.map(|at| dungeon.room(at));
    let movable_rooms = || movable(dungeon).into_iter().map(|at| dungeon.room(at));
    let is_solvable = |skill| proof::is_solvable(&level.map(), skill);
    let proof_has = |test: fn(&Deduction) -> bool| {
        proof::solve(&level.map()).is_some_and(|it| it.concat().iter().any(test))
    };
    match claim {
        Claim::OneBestBlow => victims().len() == 1,
        Claim::SlaysTheStrongest => victims()[0].iter().copied().any(is_strongest),
        Claim::SparesTheStrongest => {
            dungeon.demons().any(|at| is_strongest(at) && !victims()[0].contains(&at))
        }
        Claim::StrongestIsUseless => dungeon
            .demons()
            .any(|at| is_strongest(at) && min_hp(&dungeon.with_room(at, 0)) == before.min_hp()),
        Claim::SlaysOffTheRoute => victims()[0].iter().all(|&at| !before.on_a_best_route[at]),
        Claim::SlaysInTheLastRoom => victims()[0].contains(&dungeon.princess()),
        Claim::PassesTheLargestPotionsBy => {
            let after = Solution::new(&without_demons(dungeon, &victims()[0]));
            let largest = dungeon.size().positions().map(|at| dungeon.room(at)).max();
            dungeon
                .size()
                .positions()
                .all(|at| !after.on_a_best_route[at] || Some(dungeon.room(at)) < largest)
        }
        Claim::PairSparesTheBestSingle => {
            best_victims(dungeon, 1).concat().iter().all(|at| !victims()[0].contains(at))
        }
        Claim::OneBestSwap => swaps()[0].min_hp > swaps()[1].min_hp.max(before.min_hp()),
        Claim::SwapsTheExtremes => {
            swapped().iter().min().copied() == movable_rooms().min()
                && swapped().iter().max().copied() == movable_rooms().max()
        }
        Claim::AmbushIsUseless => {
            let worst = dungeon.demons().find(|&at| is_strongest(at) && !before.route.visits(at));
            let on_the_route =
                || movable(dungeon).into_iter().filter(|&at| before.route.visits(at));
            worst.is_some_and(|worst| {
                on_the_route().all(|at| min_hp(&dungeon.with_swap([worst, at])) <= before.min_hp())
            })
        }
        Claim::WallsADiagonal => {
            !has_a_wall(dungeon) && has_a_wall(&dungeon.with_swap(swaps()[0].rooms))
        }
        Claim::MovesNoDemon => swapped().iter().all(|&room| room >= 0),
        Claim::MovesOnlyLesserDemons => {
            swapped().iter().all(|&room| room < 0 && Some(room) > movable_rooms().min())
        }
        Claim::SubtractionWorks => is_solvable(Skill::Subtraction),
        Claim::TakesReadingForwards => {
            is_solvable(Skill::BothWays) && !is_solvable(Skill::Subtraction)
        }
        Claim::TakesBounds => is_solvable(Skill::ANY) && !is_solvable(Skill::BothWays),
        Claim::NeedOfOnePlacesATile => {
            proof_has(|it| matches!(it.finding, Finding::OnlyTile(_)) && it.need.exact() == Some(1))
        }
        Claim::TileFitsNowhereElse => proof_has(|it| matches!(it.finding, Finding::OnlyPlace(_))),
    }
}

/// Every best choice of so many demons, found by trying them all.
fn best_victims(dungeon: &Dungeon, swords: usize) -> Vec<Vec<Position>> {
    let mut choices: Vec<Vec<Position>> = vec![Vec::new()];
    for _ in 0..swords {
        let longer = |choice: &Vec<Position>| -> Vec<Vec<Position>> {
            let later = dungeon.demons().filter(|at| Some(at) > choice.last());
            later.map(|at| [choice, &[at][..]].concat()).collect()
        };
        choices = choices.iter().flat_map(longer).collect();
    }
    let outcome = |choice: &Vec<Position>| min_hp(&without_demons(dungeon, choice));
    let best: Option<Hp> = choices.iter().map(outcome).min();
    choices.retain(|choice| Some(outcome(choice)) == best);
    choices
}

/// Whether some diagonal, other than the first room or the last, holds nothing but demons.
fn has_a_wall(dungeon: &Dungeon) -> bool {
    (1..dungeon.princess().steps_from_start()).any(|steps| {
        let mut diagonal = dungeon.size().positions().filter(|at| at.steps_from_start() == steps);
        diagonal.all(|at| dungeon.room(at) < 0)
    })
}

#[test]
fn the_finale_is_one_dungeon_mended_then_swapped_then_stormed() {
    let [mended, swapped, stormed] =
        ["stolen-plans", "his-move", "demon-king"].map(|id| &level(id).unwrap().dungeon);
    assert_eq!(mended, swapped);
    assert_eq!(&swapped.with_swap(exchanges(swapped)[0].rooms), stormed);
}
