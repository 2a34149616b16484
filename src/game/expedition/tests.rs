//! Whole expeditions, played by simulated players with no screen.

use strum::VariantArray;

use super::*;
use crate::dungeon::{Dungeon, Position, Route};
use crate::game::moves::Move;
use crate::game::progress::Change;
use crate::game::puzzle::sword::Sword;
use crate::game::save::read_progress;
use crate::game::series::Series;
use crate::game::tests::Game;
use crate::solve::swords::without_demons;
use crate::solve::{cost_so_far, lookahead, min_hp};

/// Nobody is followed further than the second king.
const DEEPEST: u32 = 18;
const SIGHTS: [usize; 6] = [1, 2, 3, 4, 5, 6];

fn set_out(expedition: Expedition) -> Game {
    let mut game = Game::default();
    game.progress.apply(&Change::SetOut(expedition));
    game
}

fn decide(game: &mut Game, choice: Choice) {
    game.progress.apply(&Change::Decided(game.progress.expedition.unwrap(), choice));
}

fn behind_the_guess_door(expedition: Expedition) -> Expedition {
    let door = expedition.doors().iter().position(|door| door.kind == Kind::Guess).unwrap();
    expedition.choose(Choice::Door(door))
}

/// Each sword in turn goes where it helps this route most.
fn blows(dungeon: &Dungeon, route: &Route, swords: usize) -> Vec<Position> {
    let mut slain = Vec::new();
    for _ in 0..swords {
        let cleared = without_demons(dungeon, &slain);
        let demons = cleared.demons().filter(|&at| route.visits(at));
        slain.extend(demons.min_by_key(|&at| cost_so_far(&cleared.with_room(at, 0), route)));
    }
    slain
}

/// He takes the guess door, picks his route by looking `sight` rooms ahead, adds it up without a
/// slip, and keeps his swords for the king.
fn run(seed: u32, sight: usize) -> Game {
    let mut game = set_out(Expedition::new(seed));
    while let Some(now) = game.progress.expedition_under_way().filter(|it| it.floor <= DEEPEST) {
        match (now.stage, behind_the_guess_door(now).stage) {
            (Stage::Won, _) => decide(&mut game, Choice::GoDeeper),
            (Stage::AtTheDoors, Stage::Behind(door)) => decide(&mut game, Choice::Door(door)),
            _ => play_a_floor(&mut game, now, sight),
        }
    }
    game
}

fn play_a_floor(game: &mut Game, floor: Expedition, sight: usize) {
    let mut round = game.start(Series::Expedition(floor));
    let route = lookahead::route(round.dungeon(), sight);
    let swords = if floor.is_at_the_king() { floor.swords } else { 0 };
    for at in blows(round.dungeon(), &route, swords) {
        game.play(&mut round, Move::Strike(at));
    }
    let cost = cost_so_far(round.as_it_stands(), &route);
    game.walk(&mut round, cost, &route);
    // This does nothing, unless the king's floor needed more than he had.
    game.play(&mut round, Move::GiveUp);
}

/// The mean floor reached, and the percentage of runs that beat the king.
fn results(sight: usize, runs: u32) -> (f64, u32) {
    let records: Vec<_> = (0..runs).map(|seed| run(seed, sight).progress.records).collect();
    let floors: u32 = records.iter().map(|it| it.deepest_floor.min(DEEPEST)).sum();
    let wins: u32 = records.iter().map(|it| it.kings_beaten.min(1)).sum();
    (f64::from(floors) / f64::from(runs), 100 * wins / runs)
}

/// For each sight, the percentage of dungeons on which it finds a best route, three floors at a time.
fn best_routes_found(runs: u32) -> [[usize; 4]; 6] {
    let stretches = [1, 4, 7, 10].map(|first| {
        let floors = (first..first + 3).flat_map(|floor| {
            (0..runs).map(move |seed| Expedition { floor, ..Expedition::new(seed) })
        });
        floors
            .map(|it| behind_the_guess_door(it).code().unwrap().set_up().unwrap().dungeon)
            .collect::<Vec<_>>()
    });
    SIGHTS.map(|sight| {
        stretches.each_ref().map(|dungeons| {
            let found = dungeons.iter().filter(|it| lookahead::answer(it, sight) == min_hp(it));
            100 * found.count() / dungeons.len()
        })
    })
}

#[test]
fn whoever_looks_further_ahead_gets_further() {
    let floors = [1, 2, 4, 6].map(|sight| results(sight, 10).0);
    assert!(floors.windows(2).all(|pair| pair[0] < pair[1]), "{floors:?}");
}

#[test]
fn the_floors_get_harder_whatever_he_sees() {
    for found in best_routes_found(10) {
        // One lucky dungeon in thirty is 3%.
        assert!(
            found.windows(2).all(|pair| pair[1] <= pair[0] + 7) && found[3] < found[0].max(1),
            "{found:?}"
        );
    }
}

#[test]
#[ignore = "prints the table in docs/modes.md"]
fn expedition_table() {
    for (sight, found) in SIGHTS.into_iter().zip(best_routes_found(300)) {
        let (floor, wins) = results(sight, 300);
        let [a, b, c, d] = found;
        println!("| {sight} | {floor:.1} | {wins}% | {a}% | {b}% | {c}% | {d}% |");
    }
}

#[test]
fn every_door_hides_the_small_puzzle_that_it_shows() {
    for seed in 0..3 {
        let mut kinds = Vec::new();
        for floor in 1..=20 {
            let expedition = Expedition { floor, ..Expedition::new(seed) };
            for (number, door) in expedition.doors().into_iter().enumerate() {
                let new_puzzle =
                    Series::Expedition(expedition.choose(Choice::Door(number))).set_up().unwrap();
                let size = new_puzzle.dungeon.size();
                assert_eq!((size, new_puzzle.unsuited), (expedition.size_behind(door), None));
                assert!(size.rows <= 5 && size.cols <= 5);
                assert!(
                    !expedition.is_at_the_king()
                        || KINGS_MINIMUM.contains(&min_hp(&new_puzzle.dungeon))
                );
                kinds.push(door.kind);
            }
        }
        assert!(Kind::VARIANTS.iter().all(|kind| kinds[..10].contains(kind)));
    }
}

/// A saved run relies on these. When it fails, fix the code.
#[test]
fn a_seed_keeps_its_floors() {
    let code = |floor, door| {
        Expedition { floor, ..Expedition::new(174) }
            .choose(Choice::Door(door))
            .code()
            .unwrap()
            .to_string()
    };
    let codes = [(1, 0), (1, 1), (5, 0), (5, 1), (9, 0), (9, 1), (12, 0)]
        .map(|(floor, door)| code(floor, door));
    let pinned = "easy-3x3-855377 easy-3x3-181243 expert-4x4-166205 normal-4x4-843803 \
                  sword-normal-3x4-754707 expert-4x5-893550 normal-5x5-289918";
    assert_eq!(codes.join(" "), pinned);
}

#[test]
fn a_sword_that_is_spent_fills_the_reserve_and_one_that_is_saved_is_kept() {
    let floor =
        behind_the_guess_door(Expedition { floor: 5, reserve: 5, swords: 1, ..Expedition::new(3) });
    let [spent, saved] = [1, 0].map(|swords| {
        let mut game = set_out(floor);
        let mut round = game.start(Series::Expedition(floor));
        let tables = &round.puzzle().as_kind::<Sword>().unwrap().tables.clone();
        let plan = tables.plan(round.dungeon(), swords);
        for at in plan.slain {
            game.play(&mut round, Move::Strike(at));
        }
        game.walk(&mut round, tables.with(swords).min_hp(), &plan.route);
        assert_eq!(round.stars(), Some(3));
        (game.progress.expedition.unwrap(), tables.with(swords).min_hp())
    });
    assert!(spent.1 < saved.1);
    assert_eq!(spent.0.reserve - saved.0.reserve, saved.1 - spent.1);
    assert_eq!(spent.0.swords + 1, saved.0.swords);
}

#[test]
fn the_king_is_met_with_the_reserve_and_whoever_beats_him_may_go_on() {
    let floor = |reserve| {
        behind_the_guess_door(Expedition { floor: KINGS_FLOOR, reserve, ..Expedition::new(1) })
    };
    let mut poor = set_out(floor(5));
    let mut round = poor.start(Series::Expedition(floor(5)));
    poor.win(&mut round, 0);
    assert_eq!(round.puzzle().guess(), None);

    let mut rich = set_out(floor(20));
    let mut round = rich.start(Series::Expedition(floor(20)));
    rich.win(&mut round, 0);
    let won = rich.progress.expedition.unwrap();
    assert_eq!((won.stage, rich.progress.records.kings_beaten), (Stage::Won, 1));
    assert_eq!(
        (won.choose(Choice::GoDeeper).floor, won.choose(Choice::GoDeeper).next_king()),
        (13, 18)
    );
    assert!(won.choose(Choice::Retire).is_over());
}

#[test]
fn a_version_1_expedition_goes_on_with_its_floor_its_reserve_and_its_guess() {
    let progress =
        read_progress(include_bytes!("../../../tests/fixtures/progress-v1.json")).unwrap();
    let mut game = Game::default();
    game.progress = progress;
    let mut round = game.start(Series::expedition(&game.progress).unwrap());
    assert_eq!(round.code().unwrap().to_string(), "normal-4x4-174004");
    assert_eq!(round.puzzle().guess(), Some(11));
    // That guess is too low, and the fall costs what it did in version 1.
    game.win(&mut round, 0);
    let after = game.progress.expedition.unwrap();
    assert_eq!((after.floor, after.reserve, after.stage), (5, 18 - 8, Stage::AtTheDoors));
}

#[test]
fn surviving_the_kings_floor_with_hp_to_spare_does_not_beat_him() {
    let floor =
        behind_the_guess_door(Expedition { floor: KINGS_FLOOR, reserve: 10, ..Expedition::new(1) });
    let after = |waste| floor.after(Score::wasting(Some(waste)));
    assert_eq!((after(2).stage, after(2).reserve), (Stage::Won, 10 - 2 + 6));
    assert!(after(3).is_over());
}

#[test]
fn no_sword_is_offered_to_someone_whose_hands_are_full() {
    let offers = |swords| {
        let doors = (0..30).flat_map(|seed| Expedition { swords, ..Expedition::new(seed) }.doors());
        doors.filter(|door| door.reward == Some(Reward::Sword)).count()
    };
    assert!(offers(1) > 0 && offers(MOST_SWORDS_CARRIED) == 0);
}

#[test]
fn a_trap_is_counted_though_he_carries_a_sword() {
    let floor = behind_the_guess_door(Expedition { floor: 6, swords: 1, ..Expedition::new(2) });
    let mut game = set_out(floor);
    let mut round = game.start(Series::Expedition(floor));
    let greedy = lookahead::route(round.dungeon(), 1);
    game.walk(&mut round, 99, &greedy);
    assert_eq!(game.progress.traps.values().sum::<u32>(), 1);
}
