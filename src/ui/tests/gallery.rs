//! Screens as a terminal with colours draws them: with walls, sprites, routes and marks.

use super::*;
use crate::lesson::Chapter;

#[test]
fn the_screens_look_as_they_did() {
    let lesson = |chapter| Some(Destination::lesson(&source("forward").first(), chapter));
    let castle = || Some(Destination::Expedition);
    for (name, start, keys) in [
        ("walk", round("leetcode"), "9 Enter Down"),
        ("reveal", round("leetcode"), "9 Enter Down Down Right Right"),
        ("notes", round("leetcode"), "n 6 Enter 2 Enter 1 Enter Esc g Enter m"),
        ("needle", round("needle"), "Esc Right"),
        ("sword_marked", round("sword-easy-3x3-1"), "Down s t"),
        ("swap_hinted", round("the-hole"), "i Enter Enter Enter Right Enter"),
        ("map_clash", round("loose-leaves"), "2"),
        ("map_given_up", round("loose-leaves"), "2 Left n 9 Enter g Enter"),
        ("map_hinted", round("map-hard-4x4-42"), "i Enter"),
        ("castle_begun", castle(), "Enter Right Right s Down Down"),
        ("castle_given_up", castle(), "Enter Right Enter g Down Enter"),
        ("fill", lesson(Chapter::Fill), "PageDown PageDown PageDown"),
        ("proof", lesson(Chapter::Proof), "End"),
        ("sword_tables", lesson(Chapter::Sword), "End Left Left Left"),
        ("recap", lesson(Chapter::Recap), "Right Right"),
        ("quiz", lesson(Chapter::Quiz), "PageDown 4"),
    ] {
        let look = Look { animated: false, ..Look::usual(Lang::En) };
        insta::assert_snapshot!(name, Player::new(start).looking(look).press(keys).screen());
    }
}
