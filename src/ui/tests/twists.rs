use super::*;
use crate::game::recipe::PuzzleCode;
use crate::view::Ink;
use crate::view::block::Block;

const SWORD: &str = "[[-1,-1,-4],[-7,-3,-8],[4,-1,0]]";

fn puzzle(words: &str, kind: Kind) -> Player {
    Player::new(Some(Destination::Play(source(words).origin(kind))))
}

#[test]
fn a_fatal_blow_waits_for_the_sword_and_the_reveal_shows_one_table_at_a_time() {
    let mut player = puzzle(SWORD, Kind::Sword);
    player
        .press("2 Enter Down")
        .sees("The -7 would kill him")
        .sees("HP 1")
        .press("Down")
        .sees("The -7 would");
    player.press("s Down s").sees("no sword left").press("Right Right").sees("★★★");
    insta::assert_snapshot!("sword", player.screen());
    player.click("-7").reads("the room is 0, and with one sword fewer he needs 1.");
    player.press("1").sees("with no sword").reads("To enter row 1, column 0, he needs 8 HP.");
}

#[test]
fn a_demon_can_be_marked_beforehand_and_slain_by_the_mouse() {
    let mut player = puzzle(SWORD, Kind::Sword);
    player.click("-7").click("-7").click("+4").sees("Lowest so far: -1");
    player.press("Right Right 2 Enter").sees("★★★");

    let mut player = puzzle(SWORD, Kind::Sword);
    player.press("9 Enter Right Down s Down Right").sees("★☆☆").reads("Slay the -7").press("m");
    player.reads("You slew the -3 at row 1, column 1. With that choice he needs at least 4.");
    player.press("r").sees("He set out with 2");
}

#[test]
fn notes_of_a_sword_are_marked_by_its_own_table() {
    let mut player = puzzle(SWORD, Kind::Sword);
    player.press("n 1 Enter 1 Enter 1 Enter 1 Enter 2 Enter 8 Enter Esc g Enter");
    player.reads("row 1, column 0 needs 1, not 8").sees_everything();
}

#[test]
fn a_swap_shows_how_he_slips_past_and_then_the_best_swap() {
    let mut player = Player::new(round("the-hole"));
    player
        .reads("make him need 16")
        .click("-2")
        .sees("stay where they are")
        .click("+3")
        .click("-9")
        .sees("≥?");
    player.press("Enter g").sees("No harm done").reads("He changes his route");
    insta::assert_snapshot!("swap", player.press("Right").screen());
}

#[test]
fn a_map_is_mended_by_mouse_and_each_miss_costs_a_star() {
    let mut player = Player::new(round("loose-leaves"));
    player.click("[+2]").reads("must need 4, and now it does not.").sees("Mistakes: 1");
    player.click("[-3]").does_not_see("broken").click("[+2]").click("[-4]");
    player.sees("Map mended").sees("★★☆").press("Right").reads("1 - 4 = -3");
}

#[test]
fn a_map_takes_one_digit_for_each_tile_and_its_notes_are_checked_at_the_reveal() {
    let mut player = Player::new(round("loose-leaves"));
    player.press("3 2 n 7 Enter 4").sees("Map mended").sees("★★★").reads("needs 6, not 7");
}

#[test]
fn the_pencil_shows_what_would_follow_and_costs_nothing() {
    let mut player = Player::new(round("easier-way"));
    player.go_to(Room::START).press("p 5 2").sees("-5 -2").does_not_see("if your pencil");
    player.press("2").sees("13?").press("Backspace").sees("-5 -2").press("Right 5");
    player.does_not_see("Mistakes").does_not_see("at most").sees_everything();
}

#[test]
fn the_words_of_a_hint_are_about_the_room_that_the_cursor_is_in() {
    for code in ["map-master-4x4-72799", "map-master-5x5-1", "map-expert-4x4-1"] {
        let mut player = Player::new(round(code)).in_window(200, 24);
        while !player.press("i").screen().contains("Map mended") {
            if player.screen().contains("Take the hint")
                && player.press("Enter").screen().contains("Map mended")
            {
                break;
            }
            let frame = player.app.frame();
            let Room { row, col } = frame.view.board.unwrap().focus;
            let is_the_hint =
                |block: &&Block| matches!(block, Block::Paragraph { ink: Ink::Best, .. });
            let Some(Block::Paragraph { text, .. }) =
                frame.view.panel.blocks.iter().find(is_the_hint)
            else {
                panic!("no hint")
            };
            let words = text.to_string().to_lowercase();
            assert!(words.contains(&format!("row {row}, column {col}")), "{words}");
            assert_eq!(words.matches("column").count(), 1, "{words}");
        }
    }
}

#[test]
fn the_sword_shows_its_second_table_only_when_asked() {
    puzzle(SWORD, Kind::Sword).does_not_see("≥").press("t").sees("≥9").press("t").does_not_see("≥");
}

#[test]
fn a_kind_is_shown_once_before_it_is_first_dealt() {
    let mut player = Player::new(daily_of(Daily::Map));
    player.sees("New: the torn map").sees("it is -7").sees_everything();
    player.press("Enter").sees("Put each tile");
    player.restart(daily_of(Daily::Map)).sees("Put each tile");
}

#[test]
fn a_map_gives_nothing_away_and_outlasts_its_window() {
    let mut player = Player::new(round("read-ahead"));
    insta::assert_snapshot!("map", player.press("Right n 8 Enter i Enter").screen());
    let before = player.wait(2).screen();
    assert_eq!(
        player.restart(None).press("Enter").screen().replace(' ', ""),
        before.replace(' ', "")
    );
    Player::new(Some(Destination::Load("loose-leaves".into())))
        .wait(1)
        .sees("?")
        .does_not_see("+2");
}

#[test]
fn the_daily_map_has_its_own_streak_and_story() {
    let new_puzzle = Daily::Map.code(date(2027, 1, 4)).unwrap().set_up().unwrap();
    let mut player = Player::new(daily_of(Daily::Map));
    player.press("Enter").solve(&new_puzzle.dungeon, &new_puzzle.puzzle).sees_everything();
    let line = player.app.context.parting_words[0].to_string();
    assert_eq!(line, "Dungeon daily map 2027-01-04 ★★★ streak 1 ■■■■✓");
    let mut player = player.restart(daily_of(Daily::Map));
    player.sees("as you played it").sees("Map mended");
    let mut player = player.restart(Some(Destination::Stats));
    insta::assert_snapshot!("stats", player.screen());
    player.sees("1 (best 1)  ······★").sees("0 (best 0)  ·······");
}

#[test]
fn every_hint_and_review_fits() {
    for &lang in Lang::VARIANTS {
        for first in
            ["map-expert-4x5-0", "map-master-4x4-0", "sword-expert-5x5-0", "swap-expert-4x4-0"]
        {
            for n in 0..6 {
                let code = PuzzleCode::parse(first, Kind::Guess).unwrap().plus(n);
                let mut player = Player::new(round(&code.to_string())).looking(plain(lang));
                player.press("i").sees_everything().press("Enter").sees_everything();
                player.press("i Enter").sees_everything().press("g Enter");
                for _ in 0..20 {
                    player.sees_everything().press("Left");
                }
            }
        }
    }
}

#[test]
fn a_dungeon_that_suits_no_such_puzzle_says_why() {
    puzzle("[[1,2]]", Kind::Sword).sees("Slaying one demon would not help").sees("Your guess");
    puzzle("[[-1,2,3]]", Kind::Swap).sees("No swap makes this dungeon any harder");
    puzzle("[[-1,-1],[-1,-1]]", Kind::Map).sees("three different tiles");
    puzzle("summit", Kind::Swap).sees("The summit");
    puzzle("hard-5x5-1", Kind::Swap).sees("4×4 at most");
    puzzle("leetcode", Kind::Map).sees("Put each tile");
}

#[test]
fn a_blow_that_ties_with_the_best_is_not_corrected() {
    let mut player = puzzle("[[0,-5,-5]]", Kind::Sword);
    player
        .press("6 Enter Right s Right")
        .sees("★★★")
        .press("m")
        .reads("Slay the -5 at row 0, column 1");
}

#[test]
fn a_small_window_still_shows_the_question_and_the_hint() {
    Player::new(round("sword-hard-4x4-42")).in_window(60, 18).sees("He may slay").sees("♛");
    Player::new(round("read-ahead")).in_window(44, 20).press("i Enter").sees("So the");
}

#[test]
fn a_route_does_not_show_through_a_large_letter() {
    let look = Look { depth: Depth::Indexed, animated: false, ..Look::usual(Lang::En) };
    let mut player = Player::new(round("swap-easy-3x3-1")).looking(look).in_window(160, 48);
    let frame = player.press("g Enter").frame();
    // The route runs down through this room, which has the letter B.
    let room = player.rooms()[3];
    let has = |x, y, colour| frame[(x, y)].fg == colour && frame[(x, y)].symbol() != " ";
    let x = (room.left()..room.right()).find(|&x| frame[(x, room.y)].symbol() == "█").unwrap();
    let gold = frame[(x, room.y)].fg;
    let shows_gold = |y| has(x, y, gold) || frame[(x, y)].bg == gold;
    let column: Vec<bool> = (room.top()..room.bottom()).map(shows_gold).collect();
    let stretches: Vec<(bool, usize)> =
        column.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
    assert!(matches!(stretches[..], [(true, _), (false, 3..), (true, _)]), "{stretches:?}");
}
