use std::collections::HashSet;

use super::*;
use crate::dungeon::testing::all_routes;
use crate::dungeon::write::Format;
use crate::dungeon::{Hp, Position, Size, Step};
use crate::solve::{Solution, route_cost};

const GRADED: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];

/// The catalogue is a promise, not a snapshot: when this fails, fix the generator.
#[test]
fn codes_keep_their_dungeons() {
    for line in include_str!("../../tests/fixtures/catalogue.txt").lines() {
        let (code, grid) = line.split_once(' ').unwrap();
        let dungeon = code.parse::<Code>().unwrap().dungeon().unwrap();
        assert_eq!(Format::Json.write(&dungeon).trim(), grid.trim(), "{code}");
    }
}

#[test]
fn every_graded_size_keeps_its_promises() {
    for difficulty in GRADED {
        let sizes = Size::new(13, 13).positions().map(|at| Size::new(at.row, at.col));
        let codes: Vec<Code> =
            sizes.filter_map(|size| Code::new(difficulty, size, 7).ok()).collect();
        assert!(codes.len() >= 9 * 9, "{difficulty}");
        for code in codes {
            let dungeon = code.dungeon().unwrap();
            let solution = Solution::new(&dungeon);
            assert_eq!(dungeon.size(), code.size());
            let is_within = |at| dungeon.room(at).abs() <= difficulty.strongest_room();
            assert!(dungeon.size().positions().all(is_within), "{code}");
            assert!(solution.runner_up(&dungeon) > Some(solution.min_hp()), "{code}");
            assert!(solution.min_hp() > (1 - dungeon.room(Position::START)).max(1), "{code}");
            assert!(
                2 * solution.tightest.steps_from_start() >= solution.route.step_count(),
                "{code}"
            );
            for shortcut in difficulty.fools() {
                assert!(shortcut.answer(&dungeon) > solution.min_hp(), "{code}");
            }
        }
    }
}

#[test]
fn puzzles_vary_and_have_a_close_runner_up() {
    for difficulty in GRADED {
        let first = Code::new(difficulty, difficulty.default_size(), 0).unwrap();
        let mut right_first = 0;
        let mut close = 0;
        let mut answers = HashSet::new();
        for n in 0..100 {
            let dungeon = first.plus(n).dungeon().unwrap();
            let mut routes = all_routes(dungeon.size());
            routes.sort_by_cached_key(|route| route_cost(&dungeon, route));
            let costs: Vec<Hp> =
                routes[..2].iter().filter_map(|route| route_cost(&dungeon, route)).collect();
            right_first += usize::from(routes[0].steps().next() == Some(Step::Right));
            close += usize::from((1..=3).contains(&(costs[1] - costs[0])));
            answers.insert(costs[0]);
        }
        assert!((35..=65).contains(&right_first), "{difficulty}");
        assert!(close >= 90, "{difficulty}");
        assert!(answers.len() >= 10, "{difficulty}");
    }
}

#[test]
fn codes_are_checked() {
    assert_eq!(" Hard-4X9-7 ".parse::<Code>().unwrap().to_string(), "hard-4x9-7");
    assert_eq!("hard-5x5".parse::<Code>(), Err(GenerateError::NotACode));
    assert_eq!(
        "hard-3x3-1".parse::<Code>(),
        Err(GenerateError::UnsupportedSize(Difficulty::Hard, Size::new(3, 3)))
    );
    assert!("random-1x1-0".parse::<Code>().is_ok());
    assert!("random-2001x2000-0".parse::<Code>().is_err());
}
