//! Whole expeditions, played by simulated players with no screen.

use super::short_sighted::Knight;
use super::*;
use crate::dungeon::Step;
use crate::game::moves::Move;
use crate::game::players::Player;
use crate::game::progress::{Change, Progress};
use crate::game::save;
use crate::game::series::Series;
use crate::game::tests::{Game, on_a_guess_floor};
use crate::generate::Dice;

const WHOLE_CASTLE: usize = 12;

/// Plays until the run ends or the king is beaten. With no `solver`, every puzzle wins three stars.
fn play(run: Expedition, sight: usize, solver: Option<Player>) -> Progress {
    let dice = &mut Dice::new(&[run.seed.into()]);
    let mut game = Game::default();
    game.progress.apply(&Change::SetOut(run));
    while let Some(run) = game.progress.expedition_under_way().filter(|it| it.stage != Stage::Won) {
        let castle = run.castle();
        let knight = Knight { at: run.position(), reserve: run.reserve, swords: run.swords };
        let turn = knight.plan(&castle, sight).unwrap();
        // He risks a harder puzzle when he can afford hardly another slip.
        let is_worth_the_risk = run.prize_on_offer() > 0 && run.spare(&castle) <= 1;
        let stakes = if is_worth_the_risk { Stakes::ForAPrize } else { Stakes::Usual };
        let puzzle = match solver {
            Some(_) => run.puzzle_after(turn.step, stakes, &castle),
            None => Challenge::near(0, Kind::Map, run.floor, dice),
        };
        game.progress.apply(&Change::Decided(
            run.clone(),
            run.entry(turn, &castle, puzzle.unwrap(), stakes),
        ));
        if let Some(floor) = game.progress.floor_in_play() {
            let mut round = game.start(Series::Expedition(floor));
            solver.unwrap_or(Player::FLAWLESS).play(&mut game, &mut round, dice);
        }
    }
    game.progress
}

/// The percentage of runs in which the king is beaten. Nobody plans equally far in every run.
fn wins(usual_sight: usize, solver: Option<Player>, count: u32) -> u32 {
    let kings = |seed: u32| {
        let sight = usual_sight - 1 + seed as usize % 3;
        play(Expedition::new(seed), sight, solver).records.kings_beaten
    };
    100 * (0..count).map(kings).sum::<u32>() / count
}

#[test]
fn with_no_slip_in_a_puzzle_it_is_the_planning_that_wins_or_loses() {
    let [careful, thorough] = [4, WHOLE_CASTLE + 1].map(|sight| wins(sight, None, 30));
    assert!((20..=40).contains(&careful) && thorough >= 90, "{careful} {thorough}");
}

#[test]
fn whoever_solves_puzzles_better_gets_further() {
    let floors = |sight| {
        let run = |seed| play(Expedition::new(seed), WHOLE_CASTLE, Some(Player { sight }));
        (0..4).map(|seed| run(seed).journey.len()).sum::<usize>()
    };
    assert!(floors(1) < floors(5));
}

#[test]
#[ignore = "prints the table in docs/modes.md"]
fn expedition_table() {
    for solver in [4, 6, Player::FLAWLESS.sight] {
        let cell = |sight| format!("{}%", wins(sight, Some(Player { sight: solver }), 210));
        println!("| {solver} | {} |", [3, 4, 5, 6, WHOLE_CASTLE + 1].map(cell).join(" | "));
    }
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
        let progress = play(Expedition::new(seed), 1 + seed as usize % 4, None);
        let run = progress.expedition.unwrap();
        let castle = run.castle();
        let review = RunReview::new(&run, &castle);
        let cost = |turns: &[Turn]| brute_force(&castle, turns, 1);
        assert_eq!([review.min_hp, cost(&[]), cost(&review.best_turns)], [CASTLES_MINIMUM; 3]);
        assert_eq!(review.route_cost, cost(&run.turns));
        assert_eq!(review.wrong_turn.is_some(), review.route_cost > review.min_hp);
        if let Some(WrongTurn { floor, taken, better }) = review.wrong_turn {
            let before = &run.turns[..floor as usize - 1];
            assert_eq!(cost(&[before, &[better]].concat()), CASTLES_MINIMUM);
            assert!(cost(&[before, &[taken]].concat()) > CASTLES_MINIMUM);
            // His way is blamed only if no use of the sword would have saved it.
            let mut his_way = castle.turns_after(before, 1);
            his_way.retain(|turn| turn.step == taken.step);
            let is_as_good = |&turn: &Turn| cost(&[before, &[turn]].concat()) == CASTLES_MINIMUM;
            assert_eq!(better.step == taken.step, his_way.iter().any(is_as_good));
        }
    }
}

#[test]
fn the_kings_swap_spoils_the_best_route_and_leaves_another_as_good() {
    for seed in 0..10 {
        let [before, after] = [4, 5].map(|floor| generate::castle(seed, floor));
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
        if run.floor == FIRST_KINGS_FLOOR {
            assert_eq!(choices, [turn]);
        }
        run.turns.push(turn);
        run.floor += 1;
    }
}

#[test]
fn the_floors_before_the_king_mix_the_kinds_evenly() {
    for seed in 0..20 {
        let kind_on =
            |floor| Expedition { floor, ..Expedition::new(seed) }.next_kind(Stakes::Usual);
        assert!((1..FIRST_KINGS_FLOOR).all(|floor| kind_on(floor) != kind_on(floor + 1)));
        let kinds: Vec<Kind> = (1..FIRST_KINGS_FLOOR).map(kind_on).collect();
        let count = |kind| kinds.iter().filter(|&&it| it == kind).count();
        let counts = [Kind::Guess, Kind::Needle, Kind::Sword, Kind::Swap, Kind::Map].map(count);
        assert_eq!(counts, [1, 1, 3, 3, 3]);
    }
}

/// A saved run relies on these. When it fails, fix the code.
#[test]
fn a_seed_keeps_its_castles() {
    let first_rows =
        [1, 13].map(|floor| generate::castle(174, floor).dungeon.rows().next().unwrap().to_vec());
    assert_eq!(generate::castle(174, 5).swapped, Some([Position::new(3, 5), Position::new(5, 5)]));
    assert_eq!(first_rows, [vec![0, 5, 0, -5, -8, -1, -2], vec![0, -3, -6, 8]]);
}

#[test]
fn whoever_beats_the_king_can_beat_the_next_one_too() {
    let mut run = play(Expedition::new(1), WHOLE_CASTLE, None).expedition.unwrap();
    run.choose(Choice::GoDeeper);
    assert_eq!((run.floor, run.position()), (13, Position::START));
    let mut run = play(run, WHOLE_CASTLE, None).expedition.unwrap();
    assert_eq!((run.floor, &run.stage), (18, &Stage::Won));
    run.choose(Choice::Retire);
    assert!(run.is_over());
}

#[test]
fn the_king_forgives_one_missed_star_if_the_reserve_can_pay_for_it() {
    for (reserve, needed) in [(1, 3), (3, 3), (4, 2), (30, 2)] {
        assert_eq!(stars_to_beat_the_king(reserve), needed);
        for stars in 0..=3 {
            let puzzle = Challenge::near(0, Kind::Map, FIRST_KINGS_FLOOR, &mut Dice::new(&[]));
            let stage = Stage::Inside(puzzle.unwrap());
            let mut run =
                Expedition { floor: FIRST_KINGS_FLOOR, reserve, stage, ..Expedition::new(1) };
            run.finish_the_floor(stars);
            assert_eq!((run.stage == Stage::Won, run.is_over()), (stars >= needed, stars < needed));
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
        for stop in plan.stops.iter().take_while(|stop| stop.reserve > 0) {
            let puzzle = on_a_guess_floor().floor_in_play().unwrap().challenge;
            run.choose(run.entry(run.plan[0], &castle, puzzle, Stakes::Usual));
            assert_eq!(
                (run.floor, run.position(), run.reserve),
                (stop.floor, stop.at, stop.reserve)
            );
            let spare = FIRST_RESERVE - brute_force(&castle, &run.turns, 1);
            // What he has survived already no longer limits what he can spare.
            assert!(run.spare(&castle) >= spare);
            assert!(run.spare(&castle) == spare || spare >= 0);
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
fn harder_puzzles_win_back_what_stars_have_cost_and_no_more() {
    let mut run = Expedition { reserve: 100, ..Expedition::new(7) };
    let castle = run.castle();
    let floors = [(Stakes::Usual, 0), (Stakes::Usual, 3), (Stakes::ForAPrize, 2)];
    let comeback = [(Stakes::ForAPrize, 3); 3];
    let mut changes = Vec::new();
    for ((stakes, stars), turn) in floors.into_iter().chain(comeback).zip(castle.best_turns(1)) {
        let [usual, harder] = [Stakes::Usual, Stakes::ForAPrize]
            .map(|stakes| run.puzzle_after(turn.step, stakes, &castle).unwrap());
        assert!(harder.rating > usual.rating);
        run.choose(run.entry(turn, &castle, usual, stakes));
        let before = run.reserve;
        run.finish_the_floor(stars);
        changes.push(run.reserve - before);
    }
    assert_eq!(changes, [-3, 0, -1, 2, 2, 0]);
}

#[test]
fn each_earlier_win_makes_the_puzzles_harder() {
    let castle = Expedition::new(7).castle();
    let total = |earlier_wins| -> i32 {
        let run = |floor| Expedition { floor, earlier_wins, ..Expedition::new(7) };
        let puzzle = |floor| run(floor).puzzle_after(Step::Down, Stakes::Usual, &castle).unwrap();
        (1..=FIRST_KINGS_FLOOR).map(|floor| puzzle(floor).rating).sum()
    };
    assert!([0, 2, 8].map(total).is_sorted_by(|fewer, more| fewer + 500 < *more));
}

#[test]
fn giving_up_a_run_leaves_no_round_to_carry_on() {
    let run = on_a_guess_floor();
    let mut game = Game::default();
    game.progress.apply(&Change::SetOut(run.clone()));
    let mut round = game.start(Series::Expedition(run.floor_in_play().unwrap()));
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
        assert!(RunReview::new(&run, &castle).route_cost > 0);
        assert!(castle.dungeon.size().contains(Plan::of(&run, &castle).end()));
    }
}
