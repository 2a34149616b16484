use super::*;
use crate::game::expedition::{Expedition, FIRST_RESERVE, LAST_FLOOR_BEFORE_THE_SWAP, Stage, Turn};
use crate::game::progress::Change;

impl Player {
    fn on_an_expedition(reserve: i64) -> Self {
        let mut player = Self::new(None);
        player.app.context.record([Change::SetOut(Expedition { reserve, ..Expedition::new(7) })]);
        player.restart(Some(Destination::Expedition))
    }

    fn expedition(&self) -> Expedition {
        self.on_disk().expedition.unwrap()
    }

    fn take(&mut self, turn: Turn) -> &mut Self {
        self.sees_everything().walk(&[turn.step].into_iter().collect()).sees_everything();
        self.press(if turn.slays { "s Enter" } else { "Enter" }).sees_everything()
    }

    fn take_the_best_turn(&mut self) -> &mut Self {
        let run = self.expedition();
        self.take(run.castle().best_turn_after(&run.turns, 1).unwrap())
    }
}

#[test]
fn a_whole_run_can_be_won_and_fits_in_both_languages() {
    for &lang in Lang::VARIANTS {
        let look = Look::new(lang, ThemeName::Default, Depth::Indexed, false, false);
        let mut player = Player::on_an_expedition(FIRST_RESERVE).looking(look);
        while player.expedition().stage != Stage::Won {
            let floor = player.take_the_best_turn().on_disk().floor_in_play().unwrap();
            let new_puzzle = Series::Expedition(floor).set_up().unwrap();
            player.solve(&new_puzzle.dungeon, &new_puzzle.puzzle);
            player.sees("★★★").does_not_see("easy").sees_everything().press("Enter");
        }
        player.sees("★ 36/36").sees_everything().press("r").sees("★ 36/36").sees_everything();
        assert!(player.expedition().is_over());
    }
}

#[test]
fn one_enter_too_many_chooses_no_way() {
    let mut player = Player::new(Some(Destination::Expedition));
    player.sees_everything().press("Enter Enter").sees("First draw where to go");
    assert_eq!(player.expedition().turns, []);
}

#[test]
fn a_drawn_route_is_kept_and_followed_until_the_king_spoils_it() {
    for &lang in Lang::VARIANTS {
        let mut player = Player::on_an_expedition(FIRST_RESERVE).looking(plain(lang));
        let best = player.expedition().castle().best_turns(1);
        for turn in &best {
            player.walk(&[turn.step].into_iter().collect()).sees_everything();
            player.press(if turn.slays { "s" } else { "" });
        }
        let mut player = player.restart(Some(Destination::Expedition)).looking(plain(lang));
        player.sees("=4").sees_everything();
        for _ in 0..LAST_FLOOR_BEFORE_THE_SWAP {
            let floor = player.press("Enter").on_disk().floor_in_play().unwrap();
            let new_puzzle = Series::Expedition(floor).set_up().unwrap();
            player.solve(&new_puzzle.dungeon, &new_puzzle.puzzle);
            player.press("Enter");
        }
        player.sees("Δ").sees_everything().press("Enter Enter");
        assert_eq!(player.expedition().turns, best[..LAST_FLOOR_BEFORE_THE_SWAP as usize]);
    }
}

#[test]
fn quitting_takes_back_neither_a_turn_nor_a_hint() {
    let mut player = Player::on_an_expedition(30);
    player.take_the_best_turn().press("i").sees("takes 1 HP").press("Enter");
    let reserve = player.expedition().reserve;
    let mut player = player.restart(Some(Destination::Expedition));
    player.sees_everything().press("Enter").sees(&format!("reserve {reserve} → {}", reserve - 1));
    player.press("g Enter").sees(&format!("Reserve: {reserve} → {}", reserve - 3));
    player.press("Enter").sees("floor 2").sees(&format!("Your reserve: {}", reserve - 3));
}

#[test]
fn after_missed_stars_a_harder_puzzle_wins_hp_back() {
    for &lang in Lang::VARIANTS {
        let mut player = Player::on_an_expedition(FIRST_RESERVE - 1).looking(plain(lang));
        player.take_the_best_turn().press("g Enter Enter");
        if lang == Lang::En {
            player.reads("you must win back 1 HP");
        }
        player.take_the_best_turn().press("Down Enter").sees("★★★").sees_everything();
        let floor = player.on_disk().floor_in_play().unwrap();
        let new_puzzle = Series::Expedition(floor.clone()).set_up().unwrap();
        player.solve(&new_puzzle.dungeon, &new_puzzle.puzzle);
        player.sees(&format!("{} → {}", floor.reserve, floor.reserve + 2)).sees_everything();
        assert_eq!(player.expedition().lost_to_stars, 1);
    }
}

#[test]
fn a_fatal_floor_is_entered_only_after_a_warning_and_the_summary_follows() {
    for &lang in Lang::VARIANTS {
        let mut player = Player::on_an_expedition(1).looking(plain(lang));
        let castle = player.expedition().castle();
        let is_fatal = |&turn: &Turn| castle.gain(Room::START, turn) < 0;
        let fatal = castle.turns_from(Room::START, 0).into_iter().find(is_fatal).unwrap();
        player.take(fatal).press("Enter");
        if lang == Lang::En {
            player.reads("no route gets you past the king");
        }
        assert!(!player.expedition().is_over());
        player.press("Enter Down Enter").sees("†").sees("━").sees_everything();
        assert!(player.expedition().is_over());
    }
}

#[test]
fn a_run_that_is_given_up_says_where_its_hp_went() {
    for &lang in Lang::VARIANTS {
        let mut player = Player::on_an_expedition(30).looking(plain(lang));
        let best = player.expedition().castle().best_turns(1)[0];
        player
            .take(Turn { step: best.step.other(), slays: false })
            .press("g Enter Enter g Down Enter");
        player.sees("★ 0/3").sees_everything();
        if lang == Lang::En {
            player.reads("Your first slip was on floor 1").reads("Missed stars cost you 3 HP");
            player.press("Enter").sees("floor 1").sees(&format!("Your reserve: {FIRST_RESERVE}"));
        }
    }
}
