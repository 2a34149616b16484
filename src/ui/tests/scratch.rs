//! Notes and the pencil.

use insta::assert_snapshot;

use super::*;
use crate::solve::{Shortcut, Slip};

#[test]
fn an_expert_dungeon_is_solved_by_notes_alone() {
    let dungeon = source("expert-6x6-51").first();
    for &lang in Lang::VARIANTS {
        let mut player = Player::new(round("expert-6x6-51")).looking(plain(lang));
        player.press("n").sees_everything().note(&Table::new(&dungeon)).sees_everything();
        player.press("Enter").sees("≥48").walk_best(&dungeon);
        player.sees("★★★").sees("✓").sees_everything().press("m").sees("36");
    }
}

#[test]
fn a_note_shows_the_two_rooms_that_it_comes_from() {
    let mut player = Player::new(round("leetcode"));
    player.press("Tab").click("notes").sees("He must leave the last room");
    assert_snapshot!("notes", player.press("6 Enter 1 Enter 1 Enter 5 Enter 1").screen());
    player.press("1").click("-3").sees("≥11").sees("To the right:  no note");
    player.press("Down Backspace").does_not_see("≥11");
}

#[test]
fn a_wrong_note_looks_like_a_right_one_until_the_reveal() {
    let screens = ["6", "8"].map(|note| {
        let mut player = Player::new(round("leetcode"));
        player.press(&format!("n {note} Enter Esc 9 Enter Right"));
        let frame = player.frame();
        let styles: Vec<_> = frame.content.iter().map(|cell| cell.style()).collect();
        (player.screen().replace(&format!("≥{note}"), "≥n"), styles)
    });
    assert!(screens[0].0.contains("≥n"));
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn the_first_slip_is_named_and_the_rest_is_not_blamed() {
    let mut player = Player::new(round("leetcode"));
    player.press("n 6 Enter 1 Enter 1 Enter 7 Enter 11 Enter 6 Enter 4 Enter 7 Enter 8 Enter");
    player.sees("Your guess: 8").press("Enter Right Right Down Down");
    assert_snapshot!("marked", player.screen());
    player.sees("added the room").does_not_see("your note").press("m").sees("3 more notes");
    player.press("1").sees("Bottom number: your note");
}

#[test]
fn the_pencil_adds_up_from_either_end_and_is_walked_by_one_key() {
    let mut player = Player::new(round("leetcode"));
    player.press("Down Down").sees("Running total: 3").sees("Lowest so far: -7");
    player.press("b Up").reads("From row 1, column 2, this route needs 5");
    player.press("Up Left Left").sees("This whole route needs 7");
    player.press("7 Enter").sees("Rescued  ★★★");
    let mut player = Player::new(round("leetcode"));
    player.press("Right Right 7 Enter").sees("HP 5").press("Enter Down Down").sees("Rescued");
}

#[test]
fn only_a_round_that_never_showed_a_sum_is_unaided() {
    let walk = "7 Enter Right Right Down Down";
    let mut player = Player::new(round("leetcode"));
    player.press("Right a").does_not_see("Running total").press(walk).does_not_see("in your head");
    let mut player = player.restart(round("leetcode"));
    player.press("Right Right").does_not_see("Running total").press(walk).sees("in your head");
    player.restart(round("leetcode")).press("i Enter").press(walk).does_not_see("in your head");
}

#[test]
fn the_campaign_opens_the_notes_where_they_become_useful() {
    Player::new(round("needle"))
        .sees("He must leave the last room")
        .press("4 Enter")
        .reads("Not 4.")
        .reads("he must bring 5")
        .press("5 Enter")
        .sees("≥5")
        .press("Esc")
        .sees("Find a route");
}

#[test]
fn sundays_daily_fits_whole_with_every_line_of_its_reveal() {
    for &lang in Lang::VARIANTS {
        for (week, shortcut) in (0..6).zip(Shortcut::ALL.into_iter().cycle()) {
            let sunday = date(2027, 1, 3) + jiff::Span::new().weeks(week);
            let origin = Origin::Daily { daily: Daily::Dungeon, date: sunday, today: sunday };
            let dungeon = origin.set_up().unwrap().dungeon;
            let mut player = Player::new(Some(Destination::Play(origin))).looking(plain(lang));
            player.sees_everything().press("n").note(&Slip::LargerNeighbour.table(&dungeon));
            player.press("999 Enter").sees_everything().walk(&shortcut.route(&dungeon));
            player.sees("★☆☆").sees("≠").sees_everything();
            assert_eq!(player.screen().matches('┼').count(), 6 * 6, "{}", player.screen());
        }
    }
}
