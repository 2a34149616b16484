use super::*;
use crate::game::expedition::{Expedition, FIRST_RESERVE, STEPS_BEFORE_THE_SWAP, Stage, Turn};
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

    fn take_the_best_turns_to_a_puzzle(&mut self) -> &mut Self {
        while self.on_disk().floor_in_play().is_none() {
            let run = self.expedition();
            self.take(run.castle().best_turn_after(&run.turns, 1).unwrap());
        }
        self.pass_any_introduction()
    }

    fn solve_the_floor(&mut self) -> &mut Self {
        let new_puzzle =
            Origin::Expedition(self.on_disk().floor_in_play().unwrap()).set_up().unwrap();
        self.solve(&new_puzzle.dungeon, &new_puzzle.puzzle)
    }
}

#[test]
fn a_whole_run_can_be_won_and_fits_in_both_languages() {
    for &lang in Lang::VARIANTS {
        let look = Look { depth: Depth::Indexed, animated: false, ..Look::usual(lang) };
        let mut player = Player::on_an_expedition(FIRST_RESERVE).looking(look);
        while player.expedition().stage != Stage::Won {
            player.take_the_best_turns_to_a_puzzle().solve_the_floor();
            player
                .does_not_see("0 missed")
                .sees("★★★")
                .does_not_see("easy")
                .sees_everything()
                .press("Enter");
        }
        player.sees("★ 18/18").sees_everything().press("Enter");
        assert_eq!((player.expedition().floor, player.on_disk().records.kings_beaten), (1, 1));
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
        player.sees("→4").sees_everything();
        for _ in 0..2 {
            player.does_not_see("Δ").press("Enter").pass_any_introduction();
            player.solve_the_floor().press("Enter");
        }
        if lang == Lang::En {
            player.reads("The king has swapped the two rooms");
        }
        player.sees("Δ").sees_everything().press("Enter Enter");
        assert_eq!(player.expedition().turns, best[..STEPS_BEFORE_THE_SWAP]);
    }
}

#[test]
fn quitting_takes_back_neither_a_turn_nor_a_hint() {
    let mut player = Player::on_an_expedition(30);
    player.take_the_best_turns_to_a_puzzle().press("i").sees("costs him 1 HP").press("Enter");
    let reserve = player.expedition().reserve;
    let mut player = player.restart(Some(Destination::Expedition));
    player.sees_everything().press("Enter").sees(&format!("{reserve} → {} HP", reserve - 1));
    player.press("g Enter").reads(&format!("3 missed stars: {reserve} → {}", reserve - 3));
    player.press("Enter").sees("floor 3").sees(&format!("HP {}", reserve - 3));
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
            player.reads("no route gets him past the king");
        }
        assert!(!player.expedition().is_over());
        player.press("Enter Down Enter").sees("†").sees("━").sees_everything();
        assert!(player.expedition().is_over());
    }
}

#[test]
fn a_run_that_is_given_up_says_where_its_hp_went() {
    for &lang in Lang::VARIANTS {
        let mut player = Player::on_an_expedition(40).looking(plain(lang));
        let best = player.expedition().castle().best_turns(1)[0];
        player.take(Turn { step: best.step.other(), slays: false });
        player.take_the_best_turns_to_a_puzzle().press("g Enter Enter g Down Enter");
        player.sees("★ 0/3").sees_everything();
        if lang == Lang::En {
            player.reads("The best route needs 12 HP at the gate. Yours needs at least");
            player.press("Enter").sees("floor 1").sees(&format!("HP {FIRST_RESERVE}"));
        }
    }
}

#[test]
fn the_castle_says_whether_he_survives_the_drawn_route() {
    let mut player = Player::on_an_expedition(FIRST_RESERVE);
    let best = player.expedition().castle().best_turns(1);
    for turn in &best {
        player.walk(&[turn.step].into_iter().collect()).press(if turn.slays { "s" } else { "" });
    }
    player.reads("gets him past the king, with 4 HP left").sees("to be slain");

    let mut player = Player::on_an_expedition(FIRST_RESERVE);
    player.walk(&best.iter().map(|turn| turn.step).collect());
    player.reads("He would die on the route that you drew").does_not_see("to be slain");
}
