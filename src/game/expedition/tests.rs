//! Whole expeditions, played by simulated players with no screen.

use super::*;
use crate::game::moves::Move;
use crate::game::players::Player;
use crate::game::progress::Change;
use crate::game::puzzle::sword::Sword;
use crate::game::series::Series;
use crate::game::tests::{Game, behind_a_guess_door};
use crate::generate::Dice;
use crate::solve::swords::min_hp_with_swords;

/// What a simulated player does between the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plan {
    /// He takes the safer door, and keeps his swords for the king.
    Timid,
    /// He takes the more dangerous door, and keeps his swords for the king.
    Bold,
    /// He takes either door, and spends his swords in the next guess.
    Casual,
    /// He works out what each door is worth, and spends his swords where they save most.
    Shrewd,
}

/// A shrewd player expects about this much from a sword.
const WORTH_OF_A_SWORD: Hp = 5;

impl Plan {
    fn door(self, run: Expedition, dice: &mut Dice) -> usize {
        let doors = run.doors();
        let worth = |door: Door| match door.reward {
            _ if door.kind == Kind::Guess && run.swords > 0 => 2 * WORTH_OF_A_SWORD,
            Reward::Sword if run.floor < KINGS_FLOOR - 2 => WORTH_OF_A_SWORD,
            Reward::Sword => 2,
            Reward::Hp(hp) => hp,
        };
        let appeal = |&side: &usize| match self {
            Self::Timid => -doors[side].danger.cost(),
            Self::Bold => doors[side].danger.cost(),
            Self::Casual => dice.below(1000) as Hp,
            Self::Shrewd => worth(doors[side]),
        };
        (0..doors.len()).max_by_key(appeal).unwrap()
    }

    /// `saving` is what so many swords would save on this floor.
    fn swords_to_spend(self, run: Expedition, saving: impl Fn(usize) -> Hp) -> usize {
        match self {
            _ if run.is_at_the_king() => run.swords,
            Self::Timid | Self::Bold => 0,
            Self::Casual => run.swords,
            Self::Shrewd => {
                (0..=run.swords).max_by_key(|&swords| saving(swords) - 3 * swords as Hp).unwrap()
            }
        }
    }
}

fn set_out(expedition: Expedition) -> Game {
    let mut game = Game::default();
    game.progress.apply(&Change::SetOut(expedition));
    game
}

/// The run as it ended, or as it stood when the king was beaten.
fn run(seed: u32, player: Player, plan: Plan) -> Expedition {
    let dice = &mut Dice::new(&[seed.into()]);
    let mut game = set_out(Expedition::new(seed));
    loop {
        let now = game.progress.expedition.unwrap();
        if now.is_over() || now.stage == Stage::Won {
            return now;
        }
        game.progress.apply(&Change::Decided(now, Choice::Door(plan.door(now, dice))));
        let mut round = game.start(Series::expedition(&game.progress).unwrap());
        if round.kind() == Kind::Guess {
            let swords = plan.swords_to_spend(now, |swords| player.saving(round.dungeon(), swords));
            player.walk(&mut game, &mut round, swords);
        } else {
            player.play(&mut game, &mut round, dice);
        }
    }
}

/// The percentages of runs that reach the king, and that beat him.
fn results(player: Player, plan: Plan, count: u32) -> [usize; 2] {
    let runs: Vec<Expedition> = (0..count).map(|seed| run(seed, player, plan)).collect();
    let reached = runs.iter().filter(|run| run.floor == KINGS_FLOOR).count();
    let won = runs.iter().filter(|run| run.stage == Stage::Won).count();
    [reached, won].map(|some| 100 * some / runs.len())
}

#[test]
fn a_player_who_makes_no_mistake_wins_or_loses_by_his_choices() {
    let wins = [Plan::Timid, Plan::Casual, Plan::Shrewd]
        .map(|plan| results(Player::FLAWLESS, plan, 20)[1]);
    assert!(wins[0] < wins[1] && wins[1] <= 50 && wins[2] > 50, "{wins:?}");
}

#[test]
fn whoever_looks_further_ahead_gets_further() {
    let floors =
        |sight| (0..8).map(|seed| run(seed, Player { sight }, Plan::Casual).floor).sum::<u32>();
    let reached = [1, 3, 5].map(floors);
    assert!(reached[0] < reached[1] && reached[1] < reached[2], "{reached:?}");
}

#[test]
#[ignore = "prints the table in docs/modes.md"]
fn expedition_table() {
    for sight in [4, 6, Player::FLAWLESS.sight] {
        let cells = [Plan::Timid, Plan::Bold, Plan::Casual, Plan::Shrewd].map(|plan| {
            let [reached, won] = results(Player { sight }, plan, 200);
            format!("{won}% ({reached}%)")
        });
        println!("| {sight} | {} |", cells.join(" | "));
    }
}

#[test]
fn the_king_needs_what_was_announced_whatever_swords_are_brought() {
    for seed in 0..40 {
        for swords in 0..=MOST_SWORDS_CARRIED {
            let floor = Expedition { floor: KINGS_FLOOR, swords, ..Expedition::new(seed) };
            let dungeon =
                Series::Expedition(floor.choose(Choice::Door(0))).set_up().unwrap().dungeon;
            assert!(kings_minimum(swords).contains(&min_hp_with_swords(&dungeon, swords)));
        }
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
                kinds.push(door.kind);
            }
        }
        let is_offered_twice = |kind| kinds[..10].iter().filter(|&it| it == kind).count() == 2;
        assert!(kinds[..10].iter().all(is_offered_twice) && kinds[0] != kinds[1]);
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
    let pinned = "easy-3x3-181243 sword-easy-3x3-945875 map-normal-3x4-949586 normal-4x4-461506 \
                  expert-4x5-893550 map-normal-3x4-114686 expert-5x5-947659";
    assert_eq!(codes.join(" "), pinned);
}

#[test]
fn a_sword_that_is_spent_fills_the_reserve_and_one_that_is_saved_is_kept() {
    let floor =
        behind_a_guess_door(Expedition { floor: 5, reserve: 5, swords: 1, ..Expedition::new(3) });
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
        behind_a_guess_door(Expedition { floor: KINGS_FLOOR, reserve, ..Expedition::new(1) })
    };
    let mut poor = set_out(floor(5));
    let mut round = poor.start(Series::Expedition(floor(5)));
    poor.win(&mut round, 0);
    assert_eq!(round.puzzle().guess(), None);

    let mut rich = set_out(floor(22));
    let mut round = rich.start(Series::Expedition(floor(22)));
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
fn surviving_the_kings_floor_with_hp_to_spare_does_not_beat_him() {
    let floor =
        behind_a_guess_door(Expedition { floor: KINGS_FLOOR, reserve: 10, ..Expedition::new(1) });
    let after = |waste| floor.after(Score::wasting(Some(waste)));
    assert_eq!((after(2).stage, after(2).reserve), (Stage::Won, 10 - 2 + 6));
    assert!(after(3).is_over());
}

#[test]
fn no_sword_is_offered_to_someone_whose_hands_are_full() {
    let offers = |swords| {
        let doors = (0..30).flat_map(|seed| Expedition { swords, ..Expedition::new(seed) }.doors());
        doors.filter(|door| door.reward == Reward::Sword).count()
    };
    assert!(offers(1) > 0 && offers(MOST_SWORDS_CARRIED) == 0);
}

#[test]
fn a_trap_is_counted_though_he_carries_a_sword() {
    let floor = behind_a_guess_door(Expedition { floor: 6, swords: 1, ..Expedition::new(2) });
    let mut game = set_out(floor);
    let mut round = game.start(Series::Expedition(floor));
    let greedy = crate::solve::lookahead::route(round.dungeon(), 1);
    game.walk(&mut round, 99, &greedy);
    assert_eq!(game.progress.traps.values().sum::<u32>(), 1);
}
