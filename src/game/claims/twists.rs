//! What is said of swords, swaps and maps.

use proptest::prelude::*;

use super::cheapest;
use crate::dungeon::testing::{all_routes, any_dungeon, seeded};
use crate::dungeon::{Dungeon, Hp, Position, Route};
use crate::game::attempt::Attempt;
use crate::game::moves::Move;
use crate::game::puzzle::map::{Clash, MapPuzzle, Remark};
use crate::game::puzzle::sword::Sword;
use crate::game::puzzle::{Advice, Kind, Rules};
use crate::game::recipe::PuzzleCode;
use crate::game::score::Accuracy;
use crate::solve::swap::{Blockade, Reply, exchanges};
use crate::solve::{Solution, Table, cost_so_far};

fn minimum(dungeon: &Dungeon) -> Hp {
    cheapest(dungeon, |_| true).unwrap()
}

/// The least that he needs from the door of `at` on, if he may slay one room that `may_slay`.
fn with_a_sword(dungeon: &Dungeon, at: Position, may_slay: impl Fn(Position) -> bool) -> Hp {
    let rest = Dungeon::from_rows(dungeon.rows().skip(at.row).map(|row| &row[at.col..])).unwrap();
    let outcomes =
        rest.demons().filter(|&it| may_slay(it)).map(|it| minimum(&rest.with_room(it, 0)));
    outcomes.fold(minimum(&rest), Hp::min)
}

/// Expert and master maps, by turns.
fn map(seed: u64) -> MapPuzzle {
    let first = if seed.is_multiple_of(2) { "map-master-4x4-0" } else { "map-expert-4x4-0" };
    let code = PuzzleCode::parse(first, Kind::Map).unwrap().plus(seed);
    code.set_up().unwrap().puzzle.as_kind::<MapPuzzle>().unwrap().clone()
}

#[test]
fn hints_alone_mend_a_map_and_first_take_back_what_is_wrong() {
    for seed in 0..30 {
        let mut map_puzzle = map(seed);
        let map = map_puzzle.map.clone();
        let [first, second, ..] = map.blanks[..] else { panic!("too few blanks") };
        let wrong = (map.dungeon.room(second), map.table.need(second) + 1);
        for chosen in [Move::Lay(first, wrong.0), Move::Note(second, wrong.1), Move::TakeHint] {
            map_puzzle.play(&map.dungeon, chosen);
        }
        assert_eq!(map_puzzle.remark, Some(Remark::Misplaced(first, wrong.0)));
        map_puzzle.play(&map.dungeon, Move::TakeHint);
        assert_eq!(map_puzzle.remark, Some(Remark::Misnoted(second, wrong.1)));
        while !map_puzzle.is_full() {
            map_puzzle.play(&map.dungeon, Move::TakeHint);
            assert!(matches!(map_puzzle.remark, Some(Remark::Reasoning(_))));
        }
        map_puzzle.play(&map.dungeon, Move::Check);
        let score = map_puzzle.score(&map.dungeon, &Solution::new(&map.dungeon));
        assert_eq!(score.unwrap().accuracy, Accuracy::Perfect);
    }
}

#[test]
fn a_hint_does_not_tell_the_player_what_is_in_his_notes() {
    let mut map_puzzle = map(1);
    let map = map_puzzle.map.clone();
    for at in map.dungeon.size().positions() {
        map_puzzle.play(&map.dungeon, Move::Note(at, map.table.need(at)));
    }
    map_puzzle.play(&map.dungeon, Move::TakeHint);
    assert_eq!(map_puzzle.laid.len(), 1);
}

#[test]
fn only_a_wrong_tile_breaks_a_clue_and_the_sum_that_shows_it_is_true() {
    for seed in 0..30 {
        let mut map_puzzle = map(seed);
        let map = map_puzzle.map.clone();
        let wrong = map.dungeon.with_swap([map.blanks[0], map.blanks[1 + seed as usize % 5]]);
        for &at in map.blanks.iter().rev() {
            assert!(map_puzzle.clashes().is_empty() || map_puzzle.misplaced().count() > 0);
            map_puzzle.play(&map.dungeon, Move::Lay(at, wrong.room(at)));
        }
        let Clash { working, clue } = map_puzzle.clashes()[0];
        assert_eq!(working.value(), with_a_sword(&wrong, working.at, |_| false));
        assert!(map.clue(working.at) == Some(clue) && clue != working.value());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_said_of_a_sword_is_true(dungeon in any_dungeon(4)) {
        let mut sword = Sword::new(&dungeon, 1);
        let best = with_a_sword(&dungeon, Position::START, |_| true);
        for at in dungeon.size().positions() {
            let options = sword.tables.options(&dungeon, at, 1);
            prop_assert_eq!(options.fighting, with_a_sword(&dungeon, at, |it| it != Position::START));
            prop_assert_eq!(options.slaying, with_a_sword(&dungeon.with_room(at, 0), at, |_| false));
        }
        if let Some((room, needed)) = sword.temptation(&dungeon) {
            let at = dungeon.demons().min_by_key(|&at| dungeon.room(at)).unwrap();
            prop_assert_eq!((room, needed), (dungeon.room(at), minimum(&dungeon.with_room(at, 0))));
            prop_assert!(needed > best);
        }
        // Whoever follows the last hint wins on the minimum.
        sword.play(&dungeon, Move::SetOut(best));
        while !sword.is_over(&dungeon) {
            let route = sword.walk.attempt().unwrap().route.clone();
            sword.play(&dungeon, match sword.advice_after(&dungeon, &route).unwrap() {
                Advice::Strike => Move::Strike(route.end()),
                Advice::Go(step) => Move::Step(step),
            });
        }
        let score = sword.score(&dungeon, &Solution::new(&dungeon));
        prop_assert_eq!(score.unwrap().accuracy, Accuracy::Perfect);
    }

    #[test]
    fn what_is_said_of_a_swap_is_true(dungeon in any_dungeon(4)) {
        let old = Table::new(&dungeon).best_route();
        for exchange in exchanges(&dungeon) {
            let swapped = dungeon.with_swap(exchange.rooms);
            let (reply, route) = Reply::to(exchange, &dungeon);
            prop_assert_eq!(exchange.min_hp, minimum(&swapped));
            prop_assert_eq!(cost_so_far(&swapped, &route), exchange.min_hp);
            prop_assert_eq!(reply.is_new, route != old);
            let passed = exchange.rooms.iter().filter(|&&at| route.visits(at)).count();
            prop_assert_eq!(reply.worse.iter().chain(&reply.better).count(), passed);
            if exchange.min_hp > 1 {
                check_the_blockade(&swapped, exchange.min_hp - 1);
            }
        }
    }
}

fn check_the_blockade(dungeon: &Dungeon, start_hp: Hp) {
    let blockade = Blockade::new(dungeon, start_hp);
    let walk = |route: &Route| Attempt::along(dungeon, start_hp, route);
    let walks: Vec<Attempt> = all_routes(dungeon.size()).iter().map(walk).collect();
    for at in dungeon.size().positions() {
        let arrivals = walks.iter().filter(|walk| walk.route.visits(at));
        let most = arrivals.map(|walk| walk.hps(dungeon)[at.steps_from_start()]).max();
        assert_eq!(blockade.hp_after(at), most.filter(|&hp| hp > 0));
        assert_eq!(blockade.is_fatal(at), most.is_some_and(|hp| hp < 1));
    }
    assert_eq!(blockade.hp_after(dungeon.princess()), None);
}
