use jiff::civil::Date;
use proptest::prelude::*;

use super::*;
use crate::dungeon::testing::seeded;
use crate::game::puzzle::Kind;
use crate::game::recipe::PuzzleCode;
use crate::game::save::read_progress;
use crate::ui::FrontEnd;
use crate::ui::link::Link;

fn follow(link: &str) -> Result<Player, String> {
    let link = Link::parse(link).map_err(|problem| problem.to_string())?;
    link.destination(date(2027, 1, 4)).map(Player::new).map_err(|problem| problem.to_string())
}

/// Like the catalogue of codes, this is a promise.
#[test]
fn a_link_opens_the_screen_whose_link_it_is() {
    for (link, shown) in [
        ("play=hard-5x5-42", "hard-5x5-42"),
        ("play=map-hard-4x4-42", "Put each tile"),
        ("play=hard-5x5-42&puzzle=needle", "exactly enough"),
        ("play=rich-road", "Level"),
        ("play=leetcode&puzzle=sword", "slay one demon"),
        ("play=%5B%5B-2,1%5D,%5B0,-3%5D%5D", "2×2"),
        ("daily=map", "A new kind of puzzle"),
        ("lesson=leetcode&chapter=fill&step=5", "5/34"),
        ("lesson=leetcode&chapter=search&step=2&short", "binary search"),
        ("lesson=leetcode&chapter=fill&step=1&short", "7. Filling"),
        ("lesson=random-200x200-1&chapter=memo&step=3", "need(197,197)"),
        ("lesson=%5B%5B-2,1%5D,%5B0,-3%5D%5D&chapter=quiz&step=1&quiz=own&seed=7", "0/4"),
    ] {
        assert_eq!(follow(link).unwrap().sees(shown).app.link().as_deref(), Ok(link));
    }
    follow("play=%5B%5B-2,+1%5D%5D&from=timeline").unwrap().sees("1×2");
    follow("play=[[-2,1],[0,-3]]").unwrap().sees("2×2");
    assert_eq!(follow("lang=zh&code=rust&bilingual").unwrap().app.link().unwrap(), "");
}

#[test]
fn the_link_follows_the_lesson_and_the_editor() {
    let mut player = follow("lesson=hard-5x5-42&chapter=fill").unwrap();
    assert_eq!(
        player.press("PageDown").app.link().unwrap(),
        "lesson=hard-5x5-42&chapter=fill&step=2"
    );
    assert!(player.press("e Home 7 Enter").app.link().unwrap().ends_with("step=2&change=0,0,7"));
    let mut player = Player::new(Some(Destination::Editor { dungeon: None, file: None }));
    assert_eq!(player.press("R R 9").app.link().unwrap(), "play=%5B%5B9,30,-5%5D%5D");
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (link, problem) in [
        ("lesson=&chapter=nope", "must be one of demo, rules, shortcuts"),
        ("lesson=&chapter=fill&step=0", "steps 1 to 34"),
        ("play=[[1,2],[3]]", "has 1 room"),
        ("play=[[1,%1Bc]]", "\\u{1b}"),
        ("section-2", "a link looks like"),
        (&"x".repeat(20_001), "longer than"),
    ] {
        let said = follow(link).err().unwrap();
        assert!(said.contains(problem), "{said}");
    }
}

/// Codes, and near misses of them.
const CODES: &str = "(sword-|Swap-|map-|-)?(easy|NORMAL|hard|expert|random|)-\
                     ([2-6][xX×][2-6]|[0-9]{0,1}x|[4-9][0-9]{7,20}x[0-9]{1,20})-\
                     ([0-9]{1,3}|[-+ ]?[0-9]{18,21}|\\PC?)";
const NAMES_AND_GRIDS: &str =
    r"leetcode|ties|rich-road|\[\[-?[0-9]{1,7}(,-?[0-9]|\],\[[0-9]){0,3}\]\]|(%[0-9a-f]{2}|.){0,6}";
const OPTIONS: &str = "(&chapter=(fill|memo|sword|proof|quiz|.?)|&step=[0-9]{1,2}|&step=[-0-9]{0,22}|\
                       &puzzle=(needle|potion|sword|swap|map|.?)|&short|&lang=zh|[&=%].?){0,3}";

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_code_is_refused_or_names_one_puzzle(text in CODES) {
        if let Ok(code) = PuzzleCode::parse(&text, Kind::Guess) {
            prop_assert_eq!(PuzzleCode::parse(&code.to_string(), Kind::Guess).ok(), Some(code));
            prop_assert!(code.set_up().is_some());
        }
    }

    #[test]
    fn a_link_is_refused_in_harmless_words_or_opens_a_screen_that_links_to_itself(
        start in "play=|lesson=|play=|lesson=|daily=map&|.{0,2}",
        source in prop_oneof![CODES, NAMES_AND_GRIDS],
        options in OPTIONS,
    ) {
        match follow(&format!("{start}{source}{options}")) {
            Err(problem) => prop_assert!(!problem.contains(|c: char| c.is_control() && c != '\n')),
            Ok(mut player) => {
                prop_assert!(!player.screen().trim().is_empty());
                if let Ok(link) = player.app.link() {
                    prop_assert_eq!(follow(&link).unwrap().app.link(), Ok(link));
                }
            }
        }
    }
}

#[test]
fn a_page_cannot_be_quit_and_imports_progress_without_losing_any() {
    let mut player = Player::new(round("[[0]]"));
    player.app.context.front_end = FrontEnd::Page;
    player.press("1 Enter q Tab q").does_not_see("quit");
    assert!(!player.app.has_quit());
    player.app.context.import(b"{}");
    assert_eq!(player.on_disk().records.rounds, 1);
    player.app.context.import(include_bytes!("../../../tests/fixtures/progress-v1.json"));
    assert_eq!(player.on_disk().records.rounds, 12);
    assert!(player.machine.data("progress.replaced-1.json").unwrap().contains("\"rounds\": 1,"));
}

fn on_a_page(machine: &Memory, start: Option<Destination>) -> Player {
    let mut player = Player::on(machine, start);
    player.app.context.front_end = FrontEnd::Page;
    player
}

/// Opens the page again, from its bookmark alone.
fn reload(mut player: Player, today: Date) -> Player {
    player.app.autosave();
    let written = serde_json::to_string(&player.app.bookmark()).unwrap();
    let bookmark = serde_json::from_str(&written).unwrap();
    let start = Destination::bookmarked(bookmark, &player.on_disk(), today);
    player.restart(start)
}

#[test]
fn forward_returns_to_a_screen_as_it_was_until_another_is_opened() {
    let mut player = on_a_page(&Memory::default(), daily());
    player.press("n 4");
    assert!(player.app.go_to_depth(1) && player.sees("Campaign").app.go_to_depth(2));
    player.press("2").sees("Your note: ≥42").press("Enter");
    assert!(player.on_disk().daily.is_empty());
    player.app.go_to_depth(1);
    player.click("Campaign").press("Esc");
    assert!(!player.app.go_to_depth(3));
}

#[test]
fn a_reload_keeps_the_reveal_and_scores_nothing_again() {
    for words in ["leetcode", "sword-easy-3x4-1", "swap-easy-3x3-1", "map-easy-3x3-1", "rich-road"]
    {
        let set_up = source(words).series(Kind::Guess).set_up().unwrap();
        let mut player = Player::new(round(words));
        player.solve(&set_up.dungeon, &set_up.puzzle).sees("★★★");
        let mut player = reload(player, date(2027, 1, 4));
        assert_eq!(
            player.sees("★★★").does_not_see("in your head").on_disk().records.rounds,
            1,
            "{words}"
        );
    }
}

#[test]
fn a_daily_begun_before_midnight_counts_after_a_reload() {
    let today = date(2027, 1, 4);
    let dungeon = Daily::Dungeon.code(today).unwrap().set_up().unwrap().dungeon;
    let mut player = Player::new(daily());
    player.press("Right").machine.pass_midnight();
    let mut player = reload(player, date(2027, 1, 5));
    player.sees("2027-01-04").solve(&dungeon, &Puzzle::GUESS).press("Enter");
    assert_eq!(player.on_disk().daily.streak(date(2027, 1, 5)), 1);
    player.does_not_see("★★★");
}

#[test]
fn a_reload_keeps_the_editor_and_what_was_typed() {
    let mut player = Player::new(Some(Destination::Editor { dungeon: None, file: None }));
    player.press("-41");
    let mut player = reload(player, date(2027, 1, 4));
    player.sees("Editor").sees("-41").sees("unsaved").does_not_see("was left");
}

#[test]
fn a_move_in_one_window_keeps_the_notes_from_another() {
    let machine = Memory::default();
    let mut one = Player::on(&machine, round("leetcode"));
    let mut other = Player::on(&machine, round("leetcode"));
    one.press("n 6 Enter 41 Enter Esc").wait(1);
    other.press("Right").sees("≥41").wait(1);
    one.app.refresh();
    one.sees("≥41").sees("=-5");
}

#[test]
fn on_a_page_what_loses_something_is_not_the_default() {
    let mut player = on_a_page(&Memory::default(), round("leetcode"));
    player.press("g Enter i Enter").sees("Your guess").does_not_see("tightest");
    player.press("g Down Enter").sees("Minimum HP: 7");
}

#[test]
fn a_large_grid_has_no_link_and_a_round_takes_no_paste() {
    let grid = format!("[[{}1]]", "1,".repeat(400));
    let mut player = Player::new(round(&grid));
    assert!(player.app.link().unwrap_err().to_string().contains("too large"));
    player.paste("[[1]]").sees("Nothing can be pasted here");
}

#[test]
fn an_export_has_what_could_not_be_saved() {
    let mut player = Player::new(round("[[0]]"));
    player.machine.set_full(true);
    let exported = player.press("1 Enter").app.context.export().unwrap();
    assert_eq!(read_progress(&exported).unwrap().records.rounds, 1);
}
