use super::*;
use crate::game::attempt::Attempt;
use crate::game::campaign::levels;
use crate::game::hint::Hints;
use crate::host::{Host, Lockable, Patience};
use crate::solve::{Shortcut, min_hp};

#[test]
fn the_whole_campaign_can_be_won_and_fits_in_both_languages() {
    for &lang in Lang::VARIANTS {
        let mut player = Player::new(Some(Destination::Campaign)).looking(plain(lang));
        player.sees("★ 0/135").press("Enter");
        for level in levels() {
            player.sees_everything().press(if level.opens_notes { "Esc" } else { "" });
            player.solve(&level.dungeon, &level.puzzle().unwrap());
            player.sees("★★★").sees_everything().press("Enter");
        }
        player.sees("◆ 45").sees_everything().press("Enter").sees("★ 135/135");
        for key in
            "Right Right Right Right Down Left Left Left Left Down ".repeat(5).split_whitespace()
        {
            player.press(key).sees_everything();
        }
    }
}

#[test]
fn the_wordiest_reveals_fit() {
    for &lang in Lang::VARIANTS {
        for level in levels().filter(|level| level.kind == Kind::Guess) {
            for guess in [min_hp(&level.dungeon), 9999] {
                let mut player = Player::new(round(&level.id)).looking(plain(lang));
                player.press(if level.opens_notes { "Esc" } else { "" });
                player.press(&format!("{guess} Enter"));
                let greedy = Shortcut::Greedy.route(&level.dungeon);
                player.walk(&Attempt::along(&level.dungeon, guess, &greedy).route);
                player.sees_everything();
                let has_fallen = player.on_disk().stars_on(level) == Some(0);
                player.press(if has_fallen { "g" } else { "" });
                player.sees("━").sees_everything().press("m").sees_everything();
            }
        }
    }
}

#[test]
fn the_first_daily_attempt_counts_and_leaves_a_line_to_share() {
    let dungeon = source("easy-4x4-20270104").first();
    let mut player = Player::new(daily());
    player.press("99 Enter").walk_best(&dungeon);
    let mut player = player.restart(daily());
    player.press("p").sees("not scored");
    player.press(&format!("{} Enter", min_hp(&dungeon))).walk_best(&dungeon);
    let parting: Vec<String> =
        player.app.context.parting_words.iter().map(ToString::to_string).collect();
    assert_eq!(parting, ["Dungeon daily 2027-01-04 ★☆☆ streak 1 ♞●●●●●●♛ +91"]);
    assert_eq!(player.on_disk().records.rounds, 1);
}

#[test]
fn the_stats_name_the_trap_that_catches_the_player() {
    let mut player = Player::new(round("bait"));
    player.press("9 Enter Right Down Down Right g m").reads("a name: greedy");
    player.restart(Some(Destination::Stats)).sees("greedy ×1").sees_everything();
}

#[test]
fn settings_are_saved() {
    let mut player = Player::new(None);
    player.click("More ways").click("Choose a puzzle").press("Down Right Esc Esc");
    player.click("theme").sees("high contrast").click("中文").sees("课程").sees("English");
    let progress = player.on_disk();
    assert_eq!(
        ["difficulty", "theme", "language"].map(|name| progress.setting(name)),
        ["normal", "contrast", "zh"].map(Some)
    );
}

#[test]
fn a_damaged_save_file_is_announced_and_play_goes_on() {
    let mut machine = Memory::default();
    machine.store("progress.json", "oops").unwrap();
    let mut player = Player::on(&machine, round("[[0]]"));
    player.sees("The save file was damaged").press("1 Enter").sees("Rescued");
}

#[test]
fn a_second_window_does_not_undo_a_guess_or_a_hint() {
    let dungeon = source("easy-4x4-20270104").first();
    let mut player = Player::new(daily());
    Player::on(&player.machine, daily()).press("i Enter 999 Enter");
    player
        .press(&format!("{} Enter", min_hp(&dungeon)))
        .sees("that guess stands")
        .walk_best(&dungeon)
        .sees("★☆☆");
    assert_eq!(player.on_disk().daily.on(date(2027, 1, 4)).unwrap().hints, Hints::First);
}

#[test]
fn the_second_window_to_finish_a_daily_shows_only_the_first_result() {
    let dungeon = source("easy-4x4-20270104").first();
    let mut second = Player::new(daily());
    Player::on(&second.machine, daily()).press("99 Enter").walk_best(&dungeon);
    second.press(&format!("{} Enter", min_hp(&dungeon))).sees("finished in another window");
    second.walk_best(&dungeon).sees("not scored").reads("★☆☆ streak 1").does_not_see("★★★");
    assert_eq!(second.on_disk().records.rounds, 1);
}

#[test]
fn the_home_screen_shows_todays_stars_only_today() {
    let mut player = Player::new(daily());
    player.press("99 Enter").walk_best(&source("easy-4x4-20270104").first());
    player.press("Esc Enter").sees("★☆☆").machine.pass_midnight();
    player.sees("★☆☆").press("Down").does_not_see("★☆☆");
}

#[test]
fn a_held_lock_gives_a_notice_and_the_round_is_saved_on_quitting() {
    for is_released in [true, false] {
        let mut player = Player::new(round("[[0]]"));
        let lock = player.machine.lock(Lockable::Progress, Patience::None).unwrap();
        player.press("1 Enter").sees("Rescued").sees("Another window is holding");
        let _lock = (!is_released).then_some(lock);
        player.press("q").app.shut_down();
        assert_eq!(player.on_disk().records.rounds, u32::from(is_released));
        assert_eq!(player.app.context.notices.is_empty(), is_released);
    }
}

#[test]
fn a_potion_round_with_no_room_that_matters_says_so() {
    let potion = |words| Some(Destination::Play(source(words).origin(Kind::Potion)));
    Player::new(potion("[[-9,5,-1]]")).sees("No potion after the first room").sees("Your guess");
    Player::new(potion("random-200x200-0")).sees("He needs 35 HP now");
}
