//! Whole rounds and series, played with no screen.

use jiff::civil::date;

use super::expedition::Expedition;
use super::hint::Hints;
use super::moves::Move;
use super::progress::{Change, Progress};
use super::round::{News, Round, Turn};
use super::series::{Sequel, Series};
use crate::dungeon::{Hp, Route};
use crate::solve::{Shortcut, Table, min_hp};

/// What all of one player's windows share.
#[derive(Default)]
struct Game {
    progress: Progress,
    news: Vec<News>,
}

impl Game {
    fn on_an_expedition(seed: u32) -> Self {
        let mut game = Self::default();
        game.progress.apply(&Change::SetOut(Expedition::new(seed)));
        game
    }

    fn start(&mut self, series: Series) -> Round {
        let (round, turn) = Round::start(series, &self.progress).unwrap();
        self.record(turn);
        round
    }

    fn play(&mut self, round: &mut Round, chosen: Move) {
        let turn = round.play(chosen, &self.progress);
        self.record(turn);
    }

    fn record(&mut self, turn: Turn) {
        for change in &turn.changes {
            self.progress.apply(change);
        }
        self.news.extend(turn.news);
    }

    fn walk(&mut self, round: &mut Round, guess: Hp, route: &Route) {
        self.play(round, Move::SetOut(guess));
        for step in route.steps() {
            self.play(round, Move::Step(step));
        }
    }

    /// Walks the best route with this much more than the minimum.
    fn win(&mut self, round: &mut Round, waste: Hp) {
        let table = Table::new(round.dungeon());
        self.walk(round, table.min_hp() + waste, &table.best_route());
    }

    fn floor(&self) -> Series {
        Series::expedition(&self.progress).unwrap()
    }
}

fn daily() -> Series {
    Series::Daily { date: date(2027, 1, 4), today: date(2027, 1, 4) }
}

/// The floor on which each of 21 expeditions ends, in order.
fn last_floors(deepest: u32, play: impl Fn(&mut Game, &mut Round)) -> Vec<u32> {
    let mut floors = Vec::new();
    for seed in 0..21 {
        let mut game = Game::on_an_expedition(seed);
        let mut sequel = Sequel::Next(game.floor());
        while let Sequel::Next(series) = sequel
            && game.progress.records.deepest_floor < deepest
        {
            let mut round = game.start(series);
            play(&mut game, &mut round);
            sequel = round.series().sequel(&game.progress);
        }
        floors.push(game.progress.expedition.unwrap().floor);
    }
    floors.sort_unstable();
    floors
}

#[test]
fn players_get_as_deep_as_they_deserve() {
    assert_eq!(last_floors(20, |game, round| game.win(round, 9999)), [1; 21]);
    assert_eq!(last_floors(20, |game, round| game.win(round, -1)), [3; 21], "always dying");
    assert_eq!(last_floors(14, |game, round| game.win(round, 0)), [14; 21]);
    let greedy = last_floors(20, |game, round| {
        let guess = Shortcut::Greedy.answer(round.dungeon());
        let route = Shortcut::Greedy.route(round.dungeon());
        game.walk(round, guess, &route);
    });
    assert!((5..=8).contains(&greedy[10]) && greedy[20] <= 11, "{greedy:?}");
}

#[test]
fn a_daily_or_a_floor_finished_in_two_windows_counts_once() {
    for series in [daily(), Series::Expedition(Expedition::new(1))] {
        let mut game = Game::on_an_expedition(1);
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
    assert_eq!(second.score().unwrap().hints, Hints::TightestRoom);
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
