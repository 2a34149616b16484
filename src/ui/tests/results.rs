//! What a round is worth, and what is kept of it.

use super::*;
use crate::host::Host;

fn with_progress(json: &str) -> Memory {
    let mut machine = Memory::default();
    machine.store("progress.json", json).unwrap();
    machine
}

#[test]
fn only_a_first_try_gets_a_mark_and_an_answer_typed_back_gets_two_stars() {
    let mut player = Player::new(round("corridor"));
    player.press("1 Enter Right Enter 6 Enter Right Right");
    player.sees("★★★").does_not_see("first try").press("Enter 4 Enter Down Down");
    player.sees("◆ Perfect on the first try").press("Enter 6 Enter Down Right Right");
    player.sees("★★☆◇").press("p").sees("at most ★★☆").press("5 Enter Down Right Right");
    player.reads("You had seen the answer").sees_everything();
    player.restart(Some(Destination::Campaign)).sees("★★★◆").sees("★★☆◇").sees("★ 8/135");
}

#[test]
fn dying_just_short_on_the_best_route_credits_the_route() {
    let mut player = Player::new(round("[[-1,-1],[-5,-2]]"));
    player.press("4 Enter Right Down").reads("Your route was right, but the guess was 1 too low.");
}

#[test]
fn practice_is_never_called_perfect() {
    let mut player = Player::new(round("corridor"));
    player.press("1 Enter Right g r Right Right").sees("Rescued").reads("Practice wins no stars");
    player.does_not_see("Perfect").does_not_see("★");
    assert_eq!(player.on_disk().levels["corridor"], 0);
}

#[test]
fn giving_up_asks_first_and_shows_the_answer() {
    let mut player = Player::new(round("leetcode"));
    player.press("g").sees("wins no stars").press("Esc").sees("Your guess");
    player.press("g Enter").sees("The answer").sees("Minimum HP: 7").sees("11");
    assert_eq!((player.on_disk().records.rounds, player.on_disk().records.won), (1, 0));
}

#[test]
fn an_unfinished_round_is_offered_again_with_its_notes_and_pencil() {
    for words in ["hard-5x5-42", "bait", "[[-2,-3,3],[-5,-10,1],[10,30,-5]]"] {
        for way_out in ["q", ""] {
            let mut player = Player::new(round(words));
            player.press("n 6 Enter 31 Enter Esc Down 99 Enter Down");
            let left = player.screen();
            player.press(way_out).wait(1);
            let mut player = player.restart(None);
            assert_eq!(player.sees("► Continue").press("Enter").screen(), left);
            let mut player = player.restart(round(words));
            player.sees("You left this round unfinished").click("Start over").does_not_see("≥31");
        }
    }
}

#[test]
fn a_finished_round_is_not_offered_again() {
    let mut player = Player::new(round("leetcode"));
    player.press("n 6 Enter Esc").wait(1).press("1 Enter").sees("Fallen");
    player.restart(None).does_not_see("Continue").sees("► Play");
}

#[test]
fn a_finished_daily_opens_as_it_was_played() {
    let dungeon = source("easy-4x4-20270104").first();
    let mut player = Player::new(daily());
    player.press("n 77 Enter Esc 99 Enter").walk_best(&dungeon);
    let board = |screen: String| screen.lines().skip(1).collect::<Vec<_>>().join("\n");
    let played = board(player.screen());
    let mut player = player.restart(None);
    player
        .sees("► Daily")
        .press("Enter")
        .sees("► Daily map")
        .press("Down Enter")
        .sees("as you played it")
        .sees("not 77");
    assert_eq!(board(player.screen()), played);
    assert_eq!(player.on_disk().records.rounds, 1);
}

#[test]
fn a_version_1_file_keeps_its_expedition_and_its_daily() {
    let machine = with_progress(include_str!("../../../tests/fixtures/progress-v1.json"));
    let mut player = Player::on(&machine, None);
    player.sees("★ 5/135").click("More ways").click("Expedition");
    player.sees("floor 4").sees("HP 18").press("Down Enter Enter g Enter").sees("missed stars");
    assert_eq!(player.on_disk().records.rounds, 13);

    let past =
        Origin::Daily { daily: Daily::Dungeon, date: date(2026, 12, 24), today: date(2027, 1, 4) };
    player.restart(Some(Destination::Play(past))).sees("The answer  ★★☆").sees("1 hint");
}

#[test]
fn the_cursor_starts_on_play_and_later_on_what_was_done_last() {
    let mut player = Player::new(None);
    player.sees("► Play").click("Lesson").click("25 minutes").sees("The rules");
    player.restart(None).sees("► Lesson").click("Play").sees("Your guess");
}

#[test]
fn after_a_fall_another_try_comes_before_the_answer() {
    let mut player = Player::new(round("corridor"));
    player.press("1 Enter Right").sees("Enter try again").does_not_see("6").does_not_see("plus 1");
    player.press("Enter").sees("Your guess").does_not_see("at most");
    player.press("1 Enter Right g").sees("Minimum HP: 6").sees("Enter retry");
    player.press("n").sees("The stairs");
}

#[test]
fn fixing_a_mistake_is_offered_only_to_one_who_has_moved() {
    Player::new(round("leetcode")).press("1 Enter Tab").sees("Fallen").does_not_see("fix my");
    Player::new(round("leetcode")).press("g Enter Tab").does_not_see("fix my");
    Player::new(round("leetcode")).press("3 Enter Down Tab").sees("fix my");
}

#[test]
fn turning_back_in_a_needle_costs_a_star() {
    let start = Some(Destination::Play(source("leetcode").origin(Kind::Needle)));
    let mut player = Player::new(start);
    player.press("Right Backspace").sees("at most ★★☆");
    player.press("Right Right Down Down").sees("Rescued  ★★☆");
}
