//! Whole rounds and series, played with no screen.

use jiff::civil::date;

use super::campaign;
use super::daily::Daily;
use super::expedition::{Choice, Expedition};
use super::hint::Hints;
use super::moves::Move;
use super::players::Player;
use super::progress::{Change, Progress, ROUNDS_TO_FORGET};
use super::puzzle::map::MapPuzzle;
use super::puzzle::{Kind, Puzzle};
use super::rating::Challenge;
use super::recipe::PuzzleCode;
use super::round::{MoveResult, News, Round};
use super::series::Series;
use crate::dungeon::testing::dungeon;
use crate::dungeon::{Hp, Route};
use crate::generate::Dice;
use crate::solve::{Table, min_hp};

/// What all of one player's windows share.
#[derive(Default)]
pub(super) struct Game {
    pub progress: Progress,
    news: Vec<News>,
}

impl Game {
    pub fn start(&mut self, series: Series) -> Round {
        let (round, result) = Round::start(series, &self.progress).unwrap();
        self.record(result);
        round
    }

    pub fn play(&mut self, round: &mut Round, chosen: Move) {
        let result = round.play(chosen, &self.progress);
        self.record(result);
    }

    fn record(&mut self, result: MoveResult) {
        for change in &result.changes {
            self.progress.apply(change);
        }
        self.news.extend(result.news);
    }

    pub fn walk(&mut self, round: &mut Round, guess: Hp, route: &Route) {
        self.play(round, Move::SetOut(guess));
        for step in route.steps() {
            self.play(round, Move::Step(step));
        }
    }

    /// Walks the best route with this much more than the minimum.
    pub fn win(&mut self, round: &mut Round, waste: Hp) {
        let table = Table::new(round.dungeon());
        self.walk(round, table.min_hp() + waste, &table.best_route());
    }
}

/// A run that has just entered its first floor, whose puzzle is a guess.
pub(super) fn on_a_guess_floor() -> Expedition {
    let mut run = Expedition::new(1);
    let puzzle = Challenge::near(0, Kind::Guess, run.floor, &mut Dice::new(&[]));
    let turn = run.castle().best_turns(run.swords)[0];
    run.choose(Choice::Enter { turn, gain: 0, puzzle });
    run
}

fn daily() -> Series {
    Series::Daily { daily: Daily::Dungeon, date: date(2027, 1, 4), today: date(2027, 1, 4) }
}

#[test]
fn a_daily_or_a_floor_finished_in_two_windows_counts_once() {
    let run = on_a_guess_floor();
    for series in [daily(), Series::Expedition(run.floor_in_play().unwrap())] {
        let mut game = Game::default();
        game.progress.apply(&Change::SetOut(run.clone()));
        let mut first = game.start(series.clone());
        let mut second = game.start(series);
        game.win(&mut first, 5);
        let after_the_first = game.progress.clone();
        game.win(&mut second, 0);
        assert_eq!(game.progress, after_the_first);
        assert_eq!(game.progress.records.rounds, 1);
        assert_eq!(game.news, [News::FinishedElsewhere]);
        assert_eq!((first.stars(), second.stars()), (Some(1), None));
    }
}

#[test]
fn a_guess_and_a_hint_outlast_their_window() {
    let mut game = Game::default();
    let mut first = game.start(daily());
    let mut second = game.start(daily());
    game.play(&mut first, Move::TakeHint);
    game.play(&mut first, Move::SetOut(99));
    game.win(&mut second, 0);
    assert_eq!(second.puzzle().guess(), Some(99));
    assert_eq!(second.score().unwrap().hints, Hints::First);
    assert_eq!(game.news, [News::GuessStands]);
    assert!(game.progress.commitments.is_empty() && game.progress.unfinished.is_empty());
}

#[test]
fn a_finished_round_takes_no_more_moves_and_its_retry_leaves_no_record() {
    let mut game = Game::default();
    let mut round = game.start(daily());
    game.win(&mut round, -1);
    game.play(&mut round, Move::StepBack);
    let after_the_round = game.progress.clone();
    assert_eq!(after_the_round.records.rounds, 1);

    let mut retry = round.retry().unwrap();
    assert_eq!(retry.puzzle().guess(), Some(min_hp(round.dungeon())));
    game.win(&mut retry, 0);
    assert!(retry.score().unwrap().is_won());
    assert_eq!(game.progress, after_the_round);
}

#[test]
fn turning_back_in_a_needle_costs_a_star_even_after_starting_over() {
    let series = Series::Generated(PuzzleCode::parse("easy-4x4-1", Kind::Needle).unwrap());
    let mut game = Game::default();
    let mut round = game.start(series.clone());
    let best: Vec<Move> = round.solution().route.steps().map(Move::Step).collect();
    for chosen in [Move::StepBack, best[0], best[1], Move::StepBack, Move::StepBack] {
        game.play(&mut round, chosen);
    }
    let mut round = game.start(series);
    assert_eq!(round.stars_available(), 2);
    game.play(&mut round, best[0]);
    game.play(&mut round, Move::StartOver);
    game.win(&mut round, 0);
    assert_eq!(round.stars(), Some(1));
}

/// For each difficulty, the percentage of maps on which trying tiles blindly wins two stars or more.
#[test]
fn trying_tiles_blindly_does_not_pay() {
    let dice = &mut Dice::new(&[]);
    let percentages = ["easy-3x3", "normal-3x4", "hard-4x4", "master-4x4"].map(|name| {
        let first = PuzzleCode::parse(&format!("map-{name}-0"), Kind::Map).unwrap();
        let pays = |&n: &u64| {
            let mut game = Game::default();
            let mut round = game.start(Series::Generated(first.plus(n)));
            Player { sight: 1 }.play(&mut game, &mut round, dice);
            round.stars().unwrap() >= 2
        };
        2 * (0..50).filter(pays).count()
    });
    assert_eq!(percentages, [10, 14, 0, 0]);
}

#[test]
fn one_hint_pays_for_every_step_to_the_next_tile() {
    let mut game = Game::default();
    let code = PuzzleCode::parse("map-master-4x4-72799", Kind::Map).unwrap();
    let mut round = game.start(Series::Generated(code));
    let mut prices = Vec::new();
    while round.score().is_none() {
        let tiles_before = round.puzzle().as_kind::<MapPuzzle>().unwrap().marks.laid.len();
        game.play(&mut round, Move::TakeHint);
        prices.push((tiles_before, round.stars_available()));
    }
    prices.dedup();
    assert_eq!(prices, [(0, 2), (1, 2), (2, 1), (3, 1), (4, 1), (5, 1)]);
}

#[test]
fn a_hint_is_not_offered_where_it_could_show_nothing() {
    let hints = |rooms, kind| {
        let dungeon = dungeon(rooms);
        let puzzle = Puzzle::new(kind, &dungeon).unwrap();
        std::iter::successors(Some(Hints::None), |&it| puzzle.hint_after(&dungeon, it)).count() - 1
    };
    assert_eq!(hints("-3", Kind::Guess), 0);
    assert_eq!(hints("0 -2 -3", Kind::Guess), 2);
    assert_eq!(hints("0 -2; -1 -3", Kind::Guess), 3);
    assert_eq!(hints("0 5 -7 0", Kind::Swap), 1);
}

#[test]
fn an_answer_that_was_just_shown_is_worth_two_stars_until_it_is_forgotten() {
    let level = campaign::level("fork").unwrap();
    let mut game = Game::default();
    let mut stars = Vec::new();
    game.progress.apply(&Change::SawTheAnswer(level));
    for _ in 0..=ROUNDS_TO_FORGET {
        let mut round = game.start(Series::Campaign(level));
        game.win(&mut round, 0);
        stars.push(round.stars().unwrap());
    }
    assert_eq!(stars, [2, 2, 2, 2, 2, 3]);
}

#[test]
fn a_daily_keeps_the_streak_only_if_it_was_begun_on_its_day() {
    let day = date(2027, 1, 4);
    for (begun, streak) in [(day, 1), (date(2027, 1, 3), 0)] {
        let mut game = Game::default();
        let mut round =
            game.start(Series::Daily { daily: Daily::Dungeon, date: day, today: begun });
        game.play(&mut round, Move::TakeHint);
        let after_midnight = date(2027, 1, 5);
        let mut round =
            game.start(Series::last_unfinished(&game.progress, after_midnight).unwrap());
        game.win(&mut round, 0);
        assert_eq!(game.progress.daily.streak(after_midnight), streak);
    }
}
