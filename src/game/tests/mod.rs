//! Whole rounds, played with no screen.

mod claims;
pub mod players;
mod twist_claims;

use jiff::civil::date;

use self::players::Player;
use super::attempt::Attempt;
use super::campaign;
use super::daily::Daily;
use super::expedition::{Choice, Expedition};
use super::hint::Hints;
use super::moves::Move;
use super::origin::Origin;
use super::progress::{Change, Progress, ROUNDS_TO_FORGET};
use super::puzzle::{Kind, Puzzle};
use super::rating::RatedPuzzle;
use super::recipe::PuzzleCode;
use super::round::{MoveResult, News, OpenRound};
use crate::dungeon::testing::dungeon;
use crate::dungeon::{Dungeon, Hp, Position, Route};
use crate::generate::Dice;
use crate::solve::{Table, min_hp};

/// What all of one player's windows share.
#[derive(Default)]
pub struct Game {
    pub progress: Progress,
    news: Vec<News>,
}

impl Game {
    pub fn start(&mut self, origin: Origin) -> OpenRound {
        let (open, result) = OpenRound::start(origin, &self.progress).unwrap();
        self.record(result);
        open
    }

    pub fn play(&mut self, open: &mut OpenRound, chosen: Move) {
        let result = open.play(chosen, &self.progress);
        self.record(result);
    }

    fn record(&mut self, result: MoveResult) {
        for change in &result.changes {
            self.progress.apply(change);
        }
        self.news.extend(result.news);
    }

    pub fn walk(&mut self, open: &mut OpenRound, guess: Hp, route: &Route) {
        self.play(open, Move::SetOut(guess));
        for step in route.steps() {
            self.play(open, Move::Step(step));
        }
    }

    /// Walks the best route with this much more than the minimum.
    pub fn win(&mut self, open: &mut OpenRound, waste: Hp) {
        let table = Table::new(open.round.dungeon());
        self.walk(open, table.min_hp() + waste, &table.best_route());
    }
}

impl Attempt {
    /// As much of `route` as he lives to walk.
    pub fn along(dungeon: &Dungeon, start_hp: Hp, route: &Route) -> Self {
        let fatal = route.totals(dungeon).position(|total| start_hp + total < 1);
        Self { start_hp, route: route.first(fatal.unwrap_or(usize::MAX)) }
    }
}

/// A run that has just entered its first floor, whose puzzle is a guess.
pub(super) fn on_a_guess_floor() -> Expedition {
    let mut run = Expedition::new(1);
    let puzzle = RatedPuzzle::near(0, Kind::Guess, run.floor, &mut Dice::new(&[]));
    let turn = run.castle().best_turns(run.swords)[0];
    run.choose(Choice::Enter { turn, gain: 0, puzzle });
    run
}

pub fn any_round() -> Origin {
    Origin::Generated(PuzzleCode::parse("easy-3x3-1", Kind::Guess).unwrap())
}

fn daily() -> Origin {
    Origin::Daily { daily: Daily::Dungeon, date: date(2027, 1, 4), today: date(2027, 1, 4) }
}

#[test]
fn a_daily_or_a_floor_finished_in_two_windows_counts_once() {
    let run = on_a_guess_floor();
    for origin in [daily(), Origin::Expedition(run.floor_in_play().unwrap())] {
        let mut game = Game::default();
        game.progress.apply(&Change::SetOut(run.clone()));
        let mut first = game.start(origin.clone());
        let mut second = game.start(origin);
        game.win(&mut first, 5);
        let after_the_first = game.progress.clone();
        game.win(&mut second, 0);
        assert_eq!(game.progress, after_the_first);
        assert_eq!(game.progress.records.rounds, 1);
        assert_eq!(game.news, [News::FinishedElsewhere]);
        assert_eq!((first.round.stars(), second.round.stars()), (Some(1), None));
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
    assert_eq!(second.round.puzzle().guess(), Some(99));
    assert_eq!(second.round.score().unwrap().hints, Hints::First);
    assert_eq!(game.news, [News::GuessStands]);
    assert!(game.progress.commitments.is_empty() && game.progress.unfinished.is_empty());
}

#[test]
fn a_finished_round_takes_no_more_moves_and_its_retry_leaves_no_record() {
    let mut game = Game::default();
    let mut open = game.start(daily());
    game.win(&mut open, -1);
    game.play(&mut open, Move::StepBack);
    let after_the_round = game.progress.clone();
    assert_eq!(after_the_round.records.rounds, 1);

    let mut retry = OpenRound::new(open.round.retry().unwrap(), &game.progress);
    assert_eq!(retry.round.puzzle().guess(), Some(min_hp(open.round.dungeon())));
    game.win(&mut retry, 0);
    assert!(retry.round.score().unwrap().is_won());
    assert_eq!(game.progress, after_the_round);
}

#[test]
fn turning_back_in_a_needle_costs_a_star_even_after_starting_over() {
    let origin = Origin::Generated(PuzzleCode::parse("easy-4x4-1", Kind::Needle).unwrap());
    let mut game = Game::default();
    let mut open = game.start(origin.clone());
    let best: Vec<Move> = open.round.solution().route.steps().map(Move::Step).collect();
    for chosen in [Move::StepBack, best[0], best[1], Move::StepBack, Move::StepBack] {
        game.play(&mut open, chosen);
    }
    let mut open = game.start(origin);
    assert_eq!(open.round.stars_available(), 2);
    game.play(&mut open, best[0]);
    game.play(&mut open, Move::StartOver);
    game.win(&mut open, 0);
    assert_eq!(open.round.stars(), Some(1));
}

/// For each difficulty, the percentage of maps on which trying tiles blindly wins two stars or more.
#[test]
fn trying_tiles_blindly_does_not_pay() {
    let dice = &mut Dice::new(&[]);
    let percentages = ["easy-3x3", "normal-3x4", "hard-4x4", "master-4x4"].map(|name| {
        let first = PuzzleCode::parse(&format!("map-{name}-0"), Kind::Map).unwrap();
        let pays = |&n: &u64| {
            let mut game = Game::default();
            let mut open = game.start(Origin::Generated(first.plus(n)));
            Player { sight: 1 }.play(&mut game, &mut open, dice);
            open.round.stars().unwrap() >= 2
        };
        2 * (0..50).filter(pays).count()
    });
    assert_eq!(percentages, [10, 14, 0, 0]);
}

#[test]
fn one_hint_pays_for_every_step_to_the_next_tile() {
    let mut game = Game::default();
    let code = PuzzleCode::parse("map-master-4x4-72799", Kind::Map).unwrap();
    let mut open = game.start(Origin::Generated(code));
    let mut prices = Vec::new();
    while open.round.score().is_none() {
        let tiles_before = open.round.puzzle().torn_map().unwrap().marks.laid.len();
        game.play(&mut open, Move::TakeHint);
        prices.push((tiles_before, open.round.stars_available()));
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
        let mut open = game.start(Origin::Campaign(level));
        game.win(&mut open, 0);
        stars.push(open.round.stars().unwrap());
    }
    assert_eq!(stars, [2, 2, 2, 2, 2, 3]);
}

#[test]
fn a_daily_keeps_the_streak_only_if_it_was_begun_on_its_day() {
    let day = date(2027, 1, 4);
    for (begun, streak) in [(day, 1), (date(2027, 1, 3), 0)] {
        let mut game = Game::default();
        let mut open = game.start(Origin::Daily { daily: Daily::Dungeon, date: day, today: begun });
        game.play(&mut open, Move::TakeHint);
        let after_midnight = date(2027, 1, 5);
        let mut open = game.start(game.progress.last_unfinished(after_midnight).unwrap());
        game.win(&mut open, 0);
        assert_eq!(game.progress.daily.streak(after_midnight), streak);
    }
}

#[test]
fn one_sword_marks_one_demon_and_nothing_else() {
    let dungeon = dungeon("0 -2 5; -7 -3 -1");
    let mut puzzle = Puzzle::new(Kind::Sword, &dungeon).unwrap();
    let (small, large, potion) = (Position::new(0, 1), Position::new(1, 0), Position::new(0, 2));
    let struck = [small, potion, large, large].map(|at| {
        puzzle.play(&dungeon, Move::Strike(at));
        puzzle.sword().unwrap().struck.clone()
    });
    assert_eq!(struck, [vec![small], vec![small], vec![large], vec![]]);
}

#[test]
fn only_the_latest_round_on_a_grid_is_offered_again_and_none_that_was_started_over() {
    let mut game = Game::default();
    let mut play = |rooms, moves: &[Move]| {
        let dungeons = [dungeon(rooms).into()].into();
        let origin = Origin::Listed { name: "mine".into(), dungeons, index: 0, kind: Kind::Guess };
        let mut open = game.start(origin);
        moves.iter().for_each(|&chosen| game.play(&mut open, chosen));
        game.progress.apply(&open.save_for_later().unwrap());
        game.progress.unfinished.iter().map(|saved| saved.moves.clone()).collect::<Vec<_>>()
    };
    assert_eq!(play("0 -1", &[Move::SetOut(5)]), ["guess:5"]);
    assert_eq!(play("0 -2", &[Move::SetOut(6)]), ["guess:6"]);
    assert!(play("0 -2", &[Move::StartOver]).is_empty());
}
