//! Whole expeditions, played with no screen.

use super::generate::CASTLES_MINIMUM;
use super::short_sighted::Knight;
use super::*;
use crate::dungeon::Step;
use crate::game::moves::Move;
use crate::game::origin::Origin;
use crate::game::progress::{Change, Progress};
use crate::game::save;
use crate::game::tests::players::Player;
use crate::game::tests::{Game, on_a_guess_floor};

const WHOLE_CASTLE: usize = 12;

/// He plans `sight` floors ahead, and wins three stars in every puzzle.
fn play(run: Expedition, sight: usize) -> Progress {
    let dice = &mut Dice::new(&[run.seed.into()]);
    let mut game = Game::default();
    game.progress.apply(&Change::SetOut(run));
    while let Some(run) = game.progress.expedition_under_way() {
        let castle = run.castle();
        let knight = Knight { at: run.position(), reserve: run.reserve, swords: run.swords };
        let turn = knight.plan(&castle, sight).unwrap();
        game.progress.apply(&Change::Decided(run.clone(), run.entry(turn, &castle)));
        if let Some(floor) = game.progress.floor_in_play() {
            let mut round = game.start(Origin::Expedition(floor));
            Player::FLAWLESS.play(&mut game, &mut round, dice);
        }
    }
    game.progress
}

#[test]
fn with_no_slip_in_a_puzzle_it_is_the_planning_that_wins_or_loses() {
    let wins = |sight| {
        (0..8).map(|seed| play(Expedition::new(seed), sight).records.kings_beaten).sum::<u32>()
    };
    assert!(wins(2) <= 2 && wins(WHOLE_CASTLE) >= 7);
}

#[test]
fn every_second_floor_has_a_puzzle_and_the_run_ends_with_the_king() {
    use Kind::{Map, Swap, Sword};
    let progress = play(Expedition::new(1), WHOLE_CASTLE);
    let puzzles: Vec<(u32, Kind)> = progress.journey.iter().map(|it| (it.floor, it.kind)).collect();
    assert_eq!(puzzles, [(2, Map), (4, Swap), (6, Sword), (8, Map), (10, Swap), (12, Map)]);
    assert_eq!(progress.expedition_under_way(), None);
    assert_eq!(progress.expedition.unwrap().stage, Stage::Won);
}

/// Tries every way on from these turns, and returns the least reserve at the gate that survives one.
fn brute_force(castle: &Castle, turns: &[Turn], swords: usize) -> Hp {
    let (mut at, mut total, mut lowest, mut left) = (Position::START, 0, 0, swords);
    for &turn in turns {
        at = at.after(turn.step);
        total += if turn.slays { 0 } else { castle.dungeon.room(at) };
        lowest = lowest.min(total);
        left -= usize::from(turn.slays);
    }
    let ways_on = castle.turns_from(at, left).into_iter();
    let costs = ways_on.map(|next| brute_force(castle, &[turns, &[next]].concat(), swords));
    costs.min().unwrap_or(1 - lowest)
}

#[test]
fn what_the_summary_says_is_true() {
    for seed in 0..12 {
        let progress = play(Expedition::new(seed), 1 + seed as usize % 4);
        let run = progress.expedition.unwrap();
        let castle = run.castle();
        let best_turns = run.best_turns(&castle);
        let cost = |turns: &[Turn]| brute_force(&castle, turns, 1);
        assert_eq!([cost(&[]), cost(&best_turns)], [CASTLES_MINIMUM; 2]);
        assert_eq!(run.costs(&castle), (CASTLES_MINIMUM, cost(&run.turns)));
        // The two routes part only where he went wrong.
        let shared =
            run.turns.iter().zip(&best_turns).take_while(|(his, best)| his == best).count();
        assert!(shared == run.turns.len() || cost(&run.turns[..=shared]) > CASTLES_MINIMUM);
    }
}

#[test]
fn the_kings_swap_spoils_the_best_route_and_leaves_another_as_good() {
    for seed in 0..10 {
        let [before, after] = generate::castle(seed);
        let swapped = after.swapped.unwrap();
        assert_eq!(before.dungeon.with_swap(swapped), after.dungeon);
        assert!(before.swapped.is_none() && swapped.iter().all(|at| at.steps_from_start() > 4));
        let plan = before.best_turns(1);
        assert!(brute_force(&after, &plan, 1) > FIRST_RESERVE);
        assert_eq!(brute_force(&after, &plan[..4], 1), CASTLES_MINIMUM);
    }
}

#[test]
fn no_sword_slays_the_king() {
    let mut run = Expedition { swords: 2, ..Expedition::new(5) };
    let castle = run.castle();
    assert_eq!(castle.min_hp(2), brute_force(&castle, &[], 2));
    for turn in castle.best_turns(0) {
        let choices = castle.turns_from(run.position(), run.swords);
        if run.floor == KINGS_FLOOR {
            assert_eq!(choices, [turn]);
        }
        run.turns.push(turn);
        run.floor += 1;
    }
}

/// A saved run relies on it. When this fails, fix the code.
#[test]
fn a_seed_keeps_its_castle() {
    let [before, after] = generate::castle(174);
    assert_eq!(after.swapped, Some([Position::new(3, 5), Position::new(5, 5)]));
    assert_eq!(before.dungeon.rows().next().unwrap(), [0, 5, 0, -5, -8, -1, -2]);
}

#[test]
fn the_king_is_beaten_by_whoever_can_pay_for_his_missed_stars() {
    let puzzle = on_a_guess_floor().stage;
    for (reserve, needed) in [(1, 3), (2, 2), (4, 0)] {
        for stars in 0..=3 {
            let mut run = Expedition { reserve, stage: puzzle.clone(), ..Expedition::new(1) };
            run.put_on_the_best_route(WHOLE_CASTLE);
            run.finish_the_floor(stars);
            assert_eq!((run.stage == Stage::Won, run.is_over()), (stars >= needed, true));
        }
    }
}

#[test]
fn a_plan_foretells_the_reserve_on_every_floor() {
    for seed in 0..12 {
        let mut run = Expedition::new(seed);
        let castle = run.castle();
        let dice = &mut Dice::new(&[seed.into()]);
        for _ in 0..6 {
            let target = dice.position(castle.dungeon.size());
            run.plan = Plan::of(&run, &castle).led_to(target);
            assert_eq!(Plan::of(&run, &castle).end(), target);
            let plan = Plan::of(&run, &castle);
            if let Some(demon) = plan.next_victim(&castle) {
                run.plan = plan.with_the_sword_switched(demon);
            }
            assert!(slain_by(&run.plan).len() <= 1);
        }
        run.plan = Plan::of(&run, &castle).led_to(castle.king());
        let plan = Plan::of(&run, &castle);
        let is_survived = brute_force(&castle, &plan.turns(), 1) <= FIRST_RESERVE;
        assert_eq!(plan.first_fatal_stop().is_none(), is_survived);
        let mut lowest_so_far = 0;
        for stop in plan.stops.iter().take_while(|stop| stop.reserve > 0) {
            lowest_so_far = lowest_so_far.min(stop.reserve - FIRST_RESERVE);
            assert_eq!(run.floor, stop.floor);
            run.choose(run.entry(run.plan[0], &castle));
            assert_eq!((run.position(), run.reserve), (stop.at, stop.reserve));
            let spare = FIRST_RESERVE - brute_force(&castle, &run.turns, 1);
            // What he has survived already no longer limits what he can spare.
            assert_eq!(run.spare(&castle).min(FIRST_RESERVE - 1 + lowest_so_far), spare);
            run.finish_the_floor(3);
        }
    }
}

#[test]
fn on_a_whole_plan_the_sword_goes_to_each_demon_in_turn() {
    let mut run = Expedition::new(7);
    let castle = run.castle();
    run.plan = Plan::of(&run, &castle).led_to(castle.king());
    let mut demons = Plan::of(&run, &castle).demons(&castle);
    demons.sort_by_key(|&at| castle.dungeon.room(at));
    assert!(demons.len() > 1);
    for &demon in demons.iter().chain(&demons) {
        let plan = Plan::of(&run, &castle);
        run.plan = plan.with_the_sword_switched(plan.next_victim(&castle).unwrap());
        assert_eq!((slain_by(&run.plan), run.plan.len()), (vec![demon], 12));
    }
}

#[test]
fn giving_up_a_run_leaves_no_round_to_carry_on() {
    let run = on_a_guess_floor();
    let mut game = Game::default();
    game.progress.apply(&Change::SetOut(run.clone()));
    let mut round = game.start(Origin::Expedition(run.floor_in_play().unwrap()));
    game.play(&mut round, Move::TakeHint);
    game.progress.apply(&Change::Decided(run, Choice::GiveUp));
    assert!(game.progress.expedition_under_way().is_none());
    assert!(game.progress.unfinished.is_empty() && game.progress.commitments.is_empty());
}

#[test]
fn a_run_that_was_edited_by_hand_is_put_back_into_its_castle() {
    for floor in [0, 1, 7, 12, 13, 18, u32::MAX] {
        let turns = vec![Turn { step: Step::Down, slays: true }; 11];
        let plan = turns.clone();
        let run = Expedition { floor, turns, plan, swords: usize::MAX, ..Expedition::new(3) };
        let mut progress = Progress::default();
        progress.expedition = Some(run);
        let written = save::write_progress(&progress).unwrap();
        let run = save::read_progress(written.as_bytes()).unwrap().expedition.unwrap();
        let castle = run.castle();
        assert!(!castle.turns_from(run.position(), run.swords).is_empty());
        assert!(run.costs(&castle).1 > 0);
        assert!(castle.dungeon.size().contains(Plan::of(&run, &castle).end()));
    }
}
