use super::*;
use crate::game::expedition::{Choice, Expedition, FIRST_RESERVE, FIRST_TOLL, HINT_COST, Stage};
use crate::game::progress::Change;
use crate::host::Host;

fn camp() -> Option<Destination> {
    Some(Destination::Expedition)
}

impl Player {
    fn expedition(&self) -> Expedition {
        self.on_disk().expedition.unwrap()
    }

    /// From the doors, through the first one for which `wanted` is true, or else the last.
    fn enter(&mut self, wanted: impl Fn(Kind) -> bool) -> Series {
        let doors = self.expedition().doors();
        let door = doors.iter().position(|door| wanted(door.kind)).unwrap_or(doors.len() - 1);
        let floor = Series::Expedition(self.expedition().choose(Choice::Door(door)));
        self.sees_everything().press(&"Right ".repeat(door)).press("Enter").sees_everything();
        floor
    }
}

/// With this much, any doors lead to a win.
fn with_a_reserve(reserve: i64) -> Player {
    let mut player = Player::new(camp());
    player.app.context.record([Change::SetOut(Expedition { reserve, ..Expedition::new(174) })]);
    player
}

#[test]
fn a_whole_run_can_be_won_and_fits_in_both_languages() {
    for (lang, takes_guesses) in
        [(Lang::En, true), (Lang::En, false), (Lang::Zh, true), (Lang::Zh, false)]
    {
        let look = Look::new(lang, ThemeName::Default, Depth::Indexed, false, false);
        let mut player = with_a_reserve(44).looking(look);
        while player.expedition().stage != Stage::Won {
            let new_puzzle =
                player.enter(|kind| (kind == Kind::Guess) == takes_guesses).set_up().unwrap();
            player.solve(&new_puzzle.dungeon, &new_puzzle.puzzle);
            player.sees("★★★").does_not_see("easy").sees_everything().press("Enter");
        }
        player.sees("★ 36/36").sees_everything().press("r").sees("★ 36/36").sees_everything();
        assert!(player.expedition().is_over());
    }
}

#[test]
fn quitting_takes_back_neither_a_door_nor_a_guess() {
    let mut player = with_a_reserve(15);
    player.enter(|kind| kind == Kind::Guess);
    player.press("i Enter 9999 Enter Right");
    let left = 15 - player.expedition().danger() - HINT_COST - FIRST_TOLL;
    let mut player = player.restart(camp());
    player.press("Right Enter").sees("You started with 9999").press("Right").sees("lowest HP");
    player.press("Right Down Down").sees(&format!("Reserve: 15 → {left}"));
    player.restart(camp()).sees("floor 2").sees(&format!("reserve {left}"));
}

#[test]
fn a_lost_run_ends_in_a_summary() {
    let mut player = Player::new(camp());
    player.press("Enter");
    while !player.expedition().is_over() {
        player.enter(|_| true);
        player.press("g Enter").sees_everything().press("Enter");
    }
    let floor = player.expedition().floor;
    player.sees(&format!("ended on floor {floor}")).sees(&format!("★ 0/{}", 3 * floor));
    player.press("Enter").sees("floor 1").sees(&format!("reserve {FIRST_RESERVE}"));
}

#[test]
fn he_cannot_bring_the_king_more_than_the_reserve() {
    let mut machine = Memory::default();
    let saved = include_str!("../../../tests/fixtures/progress-v2.json")
        .replace("\"floor\": 4", "\"floor\": 12");
    machine.store("progress.json", &saved).unwrap();
    let mut player = Player::on(&machine, camp());
    player
        .sees("The demon king")
        .press("Enter 19 Enter")
        .sees("at most your 18")
        .sees("Your guess");
}
