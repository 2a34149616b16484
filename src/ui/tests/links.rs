use proptest::prelude::*;

use super::*;
use crate::dungeon::testing::seeded;
use crate::game::puzzle::Kind;
use crate::game::recipe::Coded;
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
        ("play=map-hard-4x4-42", "Put the tiles back"),
        ("play=hard-5x5-42&puzzle=needle", "exactly enough"),
        ("play=rich-road", "Level"),
        ("play=leetcode&puzzle=sword", "slay one demon"),
        ("play=[[-2,1],[0,-3]]", "2×2"),
        ("daily=map", "Daily map 2027-01-04"),
        ("lesson=leetcode&chapter=fill&step=5", "5/31"),
        ("lesson=leetcode&chapter=fill&step=1&short", "6. Filling"),
        ("lesson=random-200x200-1&chapter=memo&step=3", "need(197,197)"),
        ("lesson=[[-2,1],[0,-3]]&chapter=quiz&step=1", "0/4"),
    ] {
        assert_eq!(follow(link).unwrap().sees(shown).app.link().as_deref(), Some(link));
    }
    follow("play=%5B%5B-2,+1%5D%5D&from=timeline").unwrap().sees("1×2");
    assert_eq!(follow("lang=zh").unwrap().app.link(), None);
}

#[test]
fn the_link_follows_the_lesson_and_the_editor() {
    let mut player = follow("lesson=hard-5x5-42&chapter=fill").unwrap();
    assert_eq!(
        player.press("PageDown").app.link().unwrap(),
        "lesson=hard-5x5-42&chapter=fill&step=2"
    );
    assert!(player.press("e Home 7 Enter").app.link().unwrap().starts_with("lesson=[[7,6,"));
    let mut player = Player::new(Some(Destination::Editor { dungeon: None, file: None }));
    assert_eq!(player.press("R R 9").app.link().unwrap(), "play=[[9,30,-5]]");
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (link, problem) in [
        ("lesson=&chapter=nope", "must be one of rules, shortcuts"),
        ("lesson=&chapter=fill&step=0", "steps 1 to 31"),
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
        if let Ok(code) = Coded::parse(&text, Kind::Guess) {
            prop_assert_eq!(Coded::parse(&code.to_string(), Kind::Guess).ok(), Some(code));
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
                if let Some(link) = player.app.link() {
                    prop_assert_eq!(follow(&link).unwrap().app.link(), Some(link));
                }
            }
        }
    }
}

#[test]
fn a_page_cannot_be_quit_and_imports_progress_without_losing_any() {
    let mut player = Player::new(round("[[0]]"));
    player.app.context.front_end = FrontEnd::File;
    player.press("1 Enter q Tab q").does_not_see("quit");
    assert!(!player.app.has_quit());
    player.app.context.import(b"{}");
    assert_eq!(player.on_disk().records.rounds, 1);
    player.app.context.import(include_bytes!("../../../tests/fixtures/progress-v1.json"));
    assert_eq!(player.on_disk().records.rounds, 12);
    assert!(player.machine.data("progress.replaced-1.json").unwrap().contains("\"rounds\": 1,"));
}
