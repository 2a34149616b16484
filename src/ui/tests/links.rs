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
        ("daily=map", "New: the torn map"),
        ("lesson=leetcode&chapter=transfer&step=11&seed=7", "11/30"),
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
fn a_link_names_the_settings_that_are_not_the_usual_ones_and_changes_no_room_outside() {
    let mut player = follow("lesson=&chapter=fill").unwrap();
    let context = &player.press("c z Z").app.context;
    let link = crate::ui::link::with_settings("lesson=".into(), context, Lang::En);
    assert_eq!(link, "lesson=&code=python&bilingual&lang=zh");
    assert!(follow("lesson=&change=3,0,-9").is_err());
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

#[test]
fn a_practice_problem_keeps_its_numbers_in_a_link() {
    let screen =
        |seed| follow(&format!("lesson=&chapter=transfer&step=12&seed={seed}")).unwrap().screen();
    assert_ne!(screen(1), screen(2));
    assert_eq!(screen(174), follow("lesson=&chapter=transfer&step=12").unwrap().screen());
}

#[test]
fn a_rated_round_and_a_screen_with_nothing_to_share_have_no_link() {
    let mut rated = Player::new(Some(Destination::Menu(crate::ui::screen::Group::MorePuzzles)));
    assert!(
        rated.app.link().is_err() && rated.press("Enter").sees("Rated round").app.link().is_err()
    );
    for screen in [Destination::Stats, Destination::Load(String::new())] {
        assert!(Player::new(Some(screen)).app.link().is_err());
    }
}

#[test]
fn any_round_that_is_finished_in_two_windows_counts_once() {
    for words in ["leetcode", "too-late", "easy-3x3-1"] {
        let dungeon = source(words).first();
        let mut one = Player::new(round(words));
        let mut other = Player::on(&one.machine, round(words));
        other.press("99 Enter");
        one.solve(&dungeon, &Puzzle::GUESS).sees("★★★");
        other.walk_best(&dungeon);
        assert_eq!(one.on_disk().records.rounds, 1, "{words}");
        one.restart(round(words)).solve(&dungeon, &Puzzle::GUESS);
        assert_eq!(other.on_disk().records.rounds, 2, "{words}");
    }
}
