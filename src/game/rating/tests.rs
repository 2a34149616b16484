//! The rating, tried on simulated players.

use strum::VariantArray;

use super::puzzles::RECIPES;
use super::reasoning::rate;
use super::*;
use crate::game::moves::Move;
use crate::game::origin::Origin;
use crate::game::progress::Change;
use crate::game::recipe::Recipe;
use crate::game::round::OpenRound;
use crate::game::tests::Game;
use crate::game::tests::players::Player;
use crate::generate::Dice;

const SETTLING: usize = 20;
const ROUNDS: usize = 60;

fn deal(game: &mut Game, seed: u32) -> OpenRound {
    let challenge = game.progress.pick_a_rated_puzzle(seed).unwrap();
    game.progress.apply(&Change::Dealt(challenge));
    game.start(Origin::Rated(game.progress.ladder.dealt().unwrap().clone()))
}

fn career(sight: usize, seed: u64) -> Vec<RatedRound> {
    let dice = &mut Dice::new(&[seed, sight as u64]);
    let mut game = Game::default();
    for _ in 0..ROUNDS {
        let mut round = deal(&mut game, dice.below(1 << 30) as u32);
        Player::on_a_day(sight, dice).play(&mut game, &mut round, dice);
    }
    game.progress.ladder.history
}

/// Means over some careers of one player.
#[derive(Debug)]
struct Report {
    after_settling: i32,
    /// How far the rating moves after that, in one career.
    drift: i32,
    percent_won: usize,
}

fn report(sight: usize, count: u64) -> Report {
    let careers: Vec<Vec<RatedRound>> = (0..count).map(|seed| career(sight, seed)).collect();
    let mean =
        |of: fn(&[RatedRound]) -> i32| careers.iter().map(|it| of(it)).sum::<i32>() / count as i32;
    let settled: Vec<&RatedRound> = careers.iter().flat_map(|it| &it[SETTLING..]).collect();
    Report {
        after_settling: mean(|it| it[SETTLING - 1].after),
        drift: mean(|it| (it[ROUNDS - 1].after - it[SETTLING - 1].after).abs()),
        percent_won: 100 * settled.iter().filter(|it| it.stars == MOST_STARS).count()
            / settled.len(),
    }
}

#[test]
fn it_orders_players_settles_and_lets_each_win_most_rounds() {
    let reports = [2, 4, 6].map(|sight| report(sight, 6));
    assert!(reports.is_sorted_by_key(|it| it.after_settling), "{reports:?}");
    for it in &reports {
        assert!(it.drift < 150 && (55..=85).contains(&it.percent_won), "{reports:?}");
    }
}

#[test]
fn each_recipe_is_small_and_has_about_the_rating_that_is_listed() {
    let mut misfits = Vec::new();
    for (kind, difficulty, size, listed) in RECIPES {
        let first = Recipe { difficulty, size, kind }.code(0).unwrap();
        let mut ratings: Vec<i32> =
            (0..31).map(|n| rate(&first.plus(n).set_up().unwrap())).collect();
        ratings.sort_unstable();
        assert!(size.rows <= 5 && size.cols <= 5);
        misfits
            .extend((ratings[15].abs_diff(listed) > 50).then(|| (first.to_string(), ratings[15])));
    }
    assert_eq!(misfits, []);
}

#[test]
fn the_formula_gives_what_is_worked_out_by_hand() {
    // At even odds the variance is 1 / (1/200² + q²/4) = 30,044, and a win adds half of q times that.
    let rating = Rating { points: 1500, deviation: 200 };
    assert_eq!(rating.after(1500, 1.0), Rating { points: 1586, deviation: 173 });
    assert_eq!(rating.after(1500, 0.5).points, 1500);
}

#[test]
fn a_hint_and_walking_away_both_count_against_the_player() {
    let dice = &mut Dice::new(&[]);
    let [unaided, helped] = [false, true].map(|takes_a_hint| {
        let mut game = Game::default();
        let mut round = deal(&mut game, 1);
        if takes_a_hint {
            game.play(&mut round, Move::TakeHint);
            assert!(game.progress.ladder.points() < game.progress.ladder.settled_points());
            round = deal(&mut game, 2);
            assert_eq!(round.round.stars_available(), 2);
        }
        Player::FLAWLESS.play(&mut game, &mut round, dice);
        game.progress.ladder
    });
    assert_eq!(unaided.history[0].challenge, helped.history[0].challenge);
    assert!(helped.points() < unaided.points() && helped.left_unfinished().is_none());
}

#[test]
fn a_round_that_is_open_in_two_windows_is_rated_once() {
    let mut game = Game::default();
    let mut windows = [deal(&mut game, 1), deal(&mut game, 2)];
    for round in &mut windows {
        game.play(round, Move::GiveUp);
    }
    assert_eq!((game.progress.ladder.rounds, game.progress.records.rounds), (1, 1));
}

#[test]
fn the_kinds_are_mixed_at_every_rating() {
    for points in [i32::MIN, 500, 1000, 1500, 2000, 3000, i32::MAX] {
        let mut ladder = Ladder { rating: Rating { points, deviation: 70 }, ..Ladder::default() };
        for seed in 0..12 {
            let challenge = ladder.pick(seed, Kind::VARIANTS).unwrap();
            ladder.history.push(RatedRound { challenge, stars: 3, before: points, after: points });
        }
        let kinds: Vec<Kind> = ladder.history.iter().map(|it| it.challenge.kind).collect();
        let different = kinds.iter().enumerate().filter(|&(n, kind)| !kinds[..n].contains(kind));
        assert!(different.count() >= 3, "{points}: {kinds:?}");
    }
}

#[test]
fn a_newcomer_starts_with_a_guess_and_meets_each_kind_at_its_easiest() {
    let rounds = career(6, 1);
    assert_eq!(rounds[0].challenge.kind, Kind::Guess);
    for kind in [Kind::Sword, Kind::Swap, Kind::Map] {
        let mut of_the_kind = rounds.iter().map(|it| &it.challenge).filter(|it| it.kind == kind);
        assert!(of_the_kind.next().unwrap().code.contains("easy"));
        assert!(of_the_kind.any(|it| !it.code.contains("easy")));
    }
}

#[test]
fn no_round_moves_a_newcomer_by_more_than_100() {
    for opponent in [500, 1000, 2500] {
        let [lost, won] = [0.0, 1.0].map(|result| Rating::default().after(opponent, result).points);
        assert!((900..=1000).contains(&lost) && (1000..=1100).contains(&won), "{lost} {won}");
    }
    assert_eq!(Rating::default().after(630, 0.0).points, 900);
}

#[test]
fn needles_and_potions_are_never_dealt() {
    for points in [0, 600, 900] {
        let ladder = Ladder { rating: Rating { points, deviation: 70 }, ..Ladder::default() };
        for seed in 0..20 {
            let kind = ladder.pick(seed, &[Kind::Needle, Kind::Potion]).unwrap().kind;
            assert!(!matches!(kind, Kind::Needle | Kind::Potion));
        }
    }
}
