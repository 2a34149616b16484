use std::collections::BTreeSet;

use super::*;
use crate::dungeon::Hp;
use crate::dungeon::testing::all_routes;
use crate::solve::cost_so_far;
use crate::solve::map::proof::{self, Skill};
use crate::solve::swap::movable;

const GRADES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];

fn puzzles(twist: Twist, difficulty: Difficulty, count: u64) -> impl Iterator<Item = Twisted> {
    let first = TwistCode::new(twist, difficulty, twist.default_size(difficulty), 0).unwrap();
    (0..count).map(move |n| first.plus(n).puzzle().unwrap())
}

fn brute_force(dungeon: &Dungeon) -> Hp {
    all_routes(dungeon.size()).iter().map(|route| cost_so_far(dungeon, route)).min().unwrap()
}

#[test]
fn a_sword_has_one_best_victim_who_is_only_sometimes_the_strongest() {
    for difficulty in GRADES {
        let mut obvious = 0;
        for puzzle in puzzles(Twist::Sword, difficulty, 60) {
            let dungeon = puzzle.dungeon();
            let outcome = |at| (brute_force(&dungeon.with_room(at, 0)), dungeon.room(at));
            let mut outcomes: Vec<(Hp, Hp)> = dungeon.demons().map(outcome).collect();
            outcomes.sort_unstable();
            let (best, victim) = outcomes[0];
            assert!(1 < best && best < outcomes[1].0 && best < brute_force(dungeon));
            obvious += usize::from(outcomes.iter().all(|&(_, room)| room >= victim));
        }
        assert!((3..36).contains(&obvious), "{difficulty}: {obvious}");
    }
}

#[test]
fn a_swap_has_one_best_pair_which_is_only_sometimes_the_extremes() {
    for difficulty in GRADES {
        let mut obvious = 0;
        for puzzle in puzzles(Twist::Swap, difficulty, 100) {
            let dungeon = puzzle.dungeon();
            let rooms = movable(dungeon);
            let mut outcomes: Vec<(Hp, Hp)> = Vec::new();
            for &one in &rooms {
                for &other in rooms.iter().filter(|&&other| other > one) {
                    let difference = (dungeon.room(one) - dungeon.room(other)).abs();
                    outcomes.push((brute_force(&dungeon.with_swap([one, other])), difference));
                }
            }
            outcomes.sort_unstable();
            let (best, difference) = outcomes.pop().unwrap();
            assert!(outcomes.iter().all(|&(other, _)| other < best) && best > brute_force(dungeon));
            obvious += usize::from(outcomes.iter().all(|&(_, other)| other <= difference));
        }
        assert!((3..40).contains(&obvious), "{difficulty}: {obvious}");
    }
}

#[test]
fn a_map_takes_no_guessing_but_more_than_subtraction_unless_it_is_easy() {
    for difficulty in GRADES {
        for puzzle in puzzles(Twist::Map, difficulty, 60) {
            let Twisted::Map(map) = puzzle else { panic!("not a map") };
            let sizes: BTreeSet<Hp> =
                map.blanks.iter().map(|&at| map.dungeon.room(at).abs()).collect();
            assert!(sizes.len() == map.blanks.len() && sizes.len() >= 4);
            assert!(proof::solve(&map).is_some());
            assert_eq!(
                proof::is_solvable(&map, Skill::Subtraction),
                difficulty == Difficulty::Easy
            );
        }
    }
}

#[test]
fn every_size_on_offer_generates() {
    for twist in Twist::ALL {
        for far_corner in Size::new(8, 8).positions() {
            let size = Size::new(far_corner.row, far_corner.col);
            for difficulty in GRADES {
                let code = TwistCode::new(twist, difficulty, size, 1);
                assert_eq!(code.is_ok_and(|code| code.puzzle().is_some()), twist.allows(size));
            }
        }
    }
}

#[test]
fn codes_are_checked() {
    let parse = |text: &str| text.parse::<TwistCode>().map(|code| code.to_string());
    assert_eq!(parse(" Map-Hard-4X4-42 ").unwrap(), "map-hard-4x4-42");
    assert_eq!(parse("hard-4x4-42"), Err(TwistError::NotACode));
    assert_eq!(parse("sword-random-4x4-1"), Err(TwistError::Ungraded(Twist::Sword)));
    assert_eq!(
        parse("swap-hard-5x4-1"),
        Err(TwistError::UnsupportedSize(Twist::Swap, Size::new(5, 4)))
    );
}
