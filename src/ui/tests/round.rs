use insta::assert_snapshot;

use super::*;

#[test]
fn a_round_from_home_to_reveal() {
    let mut player = Player::new(None);
    assert_snapshot!("home", player.screen());
    player.paste("[[-2,-3,3],[-5,-10,1],[10,30,-5]]").press("Enter Right Down ９");
    assert_snapshot!("guess", player.screen());
    player.press("Enter Down Down");
    assert_snapshot!("walk", player.screen());
    player.press("Right Right");
    assert_eq!(player.on_disk().records.rounds, 1, "saved before the reveal is drawn");
    assert_snapshot!("reveal", player.screen());
    player.press("Right Down").sees("Your route needs 8").press("Home Right");
    assert_snapshot!("replay", player.screen());
    player.press("Enter").sees("easy-3x3-174");
}

#[test]
fn a_death_in_chinese() {
    let mut player = Player::new(round("leetcode")).looking(plain(Lang::Zh));
    assert_snapshot!("death", player.press("7 Enter Right Down").screen());
}

#[test]
fn he_can_fall_in_the_first_room_or_the_last() {
    Player::new(round("leetcode")).press("2 Enter").sees("Fallen").sees("5 too low");
    Player::new(round("[[-1,-1],[-1,-9]]"))
        .press("5 Enter Right Down")
        .sees("Fallen")
        .sees("Minimum HP: 12");
    Player::new(round("[[4]]")).press("1 Enter").sees("Rescued  ★★★");
}

#[test]
fn walls_do_nothing_and_backspace_undoes() {
    let mut player = Player::new(round("leetcode"));
    player
        .press("Enter 0 Enter")
        .sees("at least 1 HP")
        .press("20 Enter Left Up Backspace")
        .sees("HP 18");
    player.press("Right Right Right").sees("HP 18").press("Backspace").sees("HP 15");
}

#[test]
fn waste_on_the_best_route_is_blamed_on_the_guess() {
    let mut player = Player::new(round("leetcode"));
    player.press("9999 Enter Right Right Down Down").sees("★☆☆").sees("9992 more");
    player.does_not_see("● yours").does_not_see("×");
}

#[test]
fn a_retry_starts_before_the_mistake_and_is_not_scored() {
    let mut player = Player::new(round("leetcode"));
    player
        .press("9 Enter Right Down r")
        .sees("practice, not scored")
        .sees("HP 2")
        .press("Right Down Down")
        .sees("Rescued");
    assert_eq!((player.on_disk().records.rounds, player.on_disk().records.won), (1, 0));
}

#[test]
fn any_best_route_is_drawn_as_the_best_and_the_others_are_behind_a_key() {
    let mut player = Player::new(round("ties"));
    player.press("7 Enter Down Down Right Right").sees("★★★").does_not_see("●").does_not_see("◇");
    player.press("m").sees("◇").press("Esc").does_not_see("◇");
}

#[test]
fn hints_name_their_price_first() {
    let mut player = Player::new(round("leetcode"));
    player.press("i").sees("at most ★★☆").press("Esc").does_not_see("≥6");
    player.press("i Enter").sees("≥6").does_not_see("≥7");
    player.press("i Enter").sees("lowest HP: row 2, column 2").sees("at most ★★☆");
    player
        .press("i Enter")
        .sees("━ best route")
        .press("7 Enter Right Right Down Down")
        .sees("Rescued  ★☆☆");
}

#[test]
fn no_key_waits_for_an_animation() {
    let mut player =
        Player::new(round("leetcode")).looking(Look { animated: true, ..plain(Lang::En) });
    player.press("7 Enter Right Right Down Down").sees("Minimum HP: 7").does_not_see("11");
    assert!(player.drawn().is_moving);
    player.wait(2).sees("11");
    assert!(!player.drawn().is_moving && player.app.alarm().is_none(), "a settled screen sleeps");
}

#[test]
fn the_mouse_works_on_menus_rooms_and_the_footer() {
    let mut player = Player::new(None);
    player
        .click("Your own")
        .click("Load or enter")
        .click("leetcode")
        .click("leetcode")
        .press("7")
        .click("set out");
    player.click("-3").click("+30").sees("HP 2").click("+3 ").sees("HP 5");
}

#[test]
fn arrows_enter_and_tab_reach_what_letters_do() {
    Player::new(round("leetcode")).press("3 Enter Down Tab Down Down Enter").sees("runs backwards");
}

#[test]
fn a_large_dungeon_scrolls_with_the_knight() {
    let mut player = Player::new(round("random-200x200-1"));
    player
        .sees("rows 0-7 of 200")
        .press("End")
        .sees("rows 192-199 of 200")
        .press("Home 9999 Enter")
        .sees("rows 0-7 of 200");
    player
        .walk_best(&source("random-200x200-1").first())
        .sees("Rescued")
        .sees("of 200")
        .sees_everything();
}

#[test]
fn play_deals_at_once_and_each_next_round_suits_how_the_last_went() {
    let mut player = Player::new(None);
    player.press("Enter");
    for (title, waste) in [("easy-3x3", 0), ("normal-4x4", 1), ("normal-4x4", 0), ("hard-4x4", 99)]
    {
        let dungeon = source(player.on_disk().setting("dealt").unwrap()).first();
        player.sees(title).press(&format!("{} Enter", min_hp(&dungeon) + waste));
        player.walk_best(&dungeon).press("Enter");
    }
    player.sees("normal-4x4");
    player.restart(round("easy-3x3-5")).press("g Enter Enter").sees("easy-3x3-6");
}

#[test]
fn the_rules_go_once_three_rounds_are_won() {
    let mut player = Player::new(round("[[0]] [[0]] [[0]] [[0]]"));
    player.press("1 Enter Enter 1 Enter Enter").sees("He walks right or down");
    player.press("1 Enter Enter").sees("Your guess").does_not_see("He walks");
}

#[test]
fn backspace_erases_the_guess_and_then_drawn_steps() {
    let mut player = Player::new(round("leetcode"));
    player.press("Down Down 7 Backspace").sees("Your guess: _").sees("Running total: 3");
    player.press("Backspace").sees("Running total: -7");
    player.press("Backspace Backspace").does_not_see("Running total");
}

#[test]
fn a_paste_offers_three_things_and_plays_as_a_guess_whatever_was_chosen_before() {
    for (keys, opens) in
        [("Enter", "Your guess"), ("Down Enter", "The rules"), ("Up Enter", "Editor")]
    {
        let mut player = Player::new(None);
        player.app.context.recipe.kind = Kind::Swap;
        player.paste("[[-2,-3,3],[-5,-10,1],[10,30,-5]]").sees("Play").sees("Lesson").sees("Edit");
        player.press(keys).sees(opens);
    }
}

#[test]
fn several_dungeons_come_in_a_row() {
    Player::new(round("[[-1]] [[-8]]"))
        .sees("1/2")
        .press("2 Enter Enter")
        .sees("2/2")
        .press("9 Enter")
        .sees("Minimum HP: 9");
}

#[test]
fn load_shows_an_error_in_place_and_keeps_the_text() {
    let mut player = Player::new(None);
    player.paste("1 -2 3\r4 5o\x1b 6").sees("line 2, column 3: \"5o\\u{1b}\"").sees("1 -2 3");
    player.press("Right Delete Delete").sees("One dungeon, 2×3").press("Enter").sees("Your guess");
    Player::new(Some(Destination::Load(String::new())))
        .press("hard-5x5-42 Enter")
        .sees("Dungeon ▸ hard-5x5-42");
}

#[test]
fn a_folder_does_not_hide_the_built_in_of_its_name() {
    let machine = Memory::default().with_file("leetcode/notes.md", "").with_file("a.txt", "-8");
    let mut player = Player::on(&machine, Some(Destination::Load(String::new())));
    player.press("Down").sees("One dungeon, 3×3").press("Up Up").sees("One dungeon, 1×1");
}

#[test]
fn a_long_paste_with_a_typo_is_read_again_when_the_typing_pauses() {
    let grid = format!("{}1 x", "1 1\n".repeat(30_000));
    let mut player = Player::new(None);
    player.paste(&grid).sees("line 30001").press("Delete 2").sees("Reading…");
    player.wait(1).sees("One dungeon, 30001×2").press("Up Backspace 5 Enter").sees("Your guess");
}
