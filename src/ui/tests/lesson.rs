use insta::assert_snapshot;

use super::*;
use crate::lesson::Chapter;
use crate::text::lesson::words;

fn lesson(words: &str, chapter: Chapter) -> Player {
    Player::new(Some(Destination::lesson(&source(words).first(), chapter)))
}

#[test]
fn the_whole_lesson_runs_on_page_down_and_back_on_page_up() {
    for (lang, ascii) in [(Lang::En, false), (Lang::Zh, false), (Lang::En, true)] {
        let mut player = lesson("leetcode", Chapter::Rules).looking(Look { ascii, ..plain(lang) });
        let mut screens = vec![player.screen()];
        loop {
            let screen = player.press("PageDown").sees_everything().screen();
            assert!(!ascii || screen.is_ascii(), "{screen}");
            if screens.last() == Some(&screen) {
                break;
            }
            screens.push(screen);
        }
        player.sees("dp[0][0] = 7");
        screens.pop();
        for expected in screens.iter().rev() {
            assert_eq!(player.press("PageUp").screen(), *expected);
        }
    }
}

#[test]
fn a_step_is_at_most_three_short_lines() {
    for dungeon in ["leetcode", "expert-6x6-2", "expert-4x4-1", "[[-5]]", "[[-3,5,-9]]"]
        .map(|words| source(words).first())
    {
        for script in Chapter::ALL.map(|chapter| chapter.script(&dungeon)) {
            for text in (0..script.len())
                .filter_map(|step| script.scene(step))
                .map(|scene| words(scene.say))
            {
                for said in Lang::ALL.map(|lang| text.get(lang)) {
                    assert!(
                        said.lines().count() <= 3 && said.lines().all(|line| line.width() <= 76),
                        "{said}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_key_moments_look_right() {
    assert_snapshot!(
        "fill",
        lesson("leetcode", Chapter::Fill).press("] ] ] Right Right Right Right Right").screen()
    );
    assert_snapshot!(
        "forward",
        lesson("forward", Chapter::Forward).press("End Left Left Left Left").screen()
    );
}

#[test]
fn every_listing_fits_beside_the_board() {
    for chapter in [Chapter::Fill, Chapter::Rolling] {
        let mut player = lesson("leetcode", chapter);
        for language in ["Python", "C++", "Java", "Rust", "Pseudocode"] {
            player.press("PageDown c").sees(language).sees_everything();
        }
    }
}

#[test]
fn tab_lists_the_chapters_and_space_plays() {
    let mut player = lesson("leetcode", Chapter::Rules);
    player.press("Tab Down Down Enter").sees("Filling from the start").sees("we use this one");
    player
        .press("Space")
        .wait(2)
        .sees("two candidates")
        .press("+")
        .sees("autoplay 1 s")
        .press("Space")
        .wait(9)
        .sees("2/");
}

#[test]
fn changing_a_room_updates_the_table_and_marks_what_changed() {
    let mut player = lesson("leetcode", Chapter::Fill);
    player
        .press("End Left e End -9")
        .sees("Minimum HP: 8")
        .press("Enter")
        .sees("The answer is 8")
        .sees("*");
    player.press("e u Enter").sees("The answer is 7");
}

#[test]
fn changing_a_stand_in_leaves_the_lessons_own_dungeon_alone() {
    let mut player = lesson("leetcode", Chapter::Forward);
    player
        .press("e 9 Enter")
        .sees("no longer shows")
        .press("Tab Down Down Down Enter End Left")
        .sees("The answer is 7");
}

#[test]
fn the_quiz_answers_slips_in_words_and_sums_them_up() {
    let mut player = lesson("leetcode", Chapter::Quiz);
    player
        .press("Up 5 Enter")
        .sees("not ready")
        .press("Down 6 Enter -24 Enter")
        .sees("forgot max(1, …)");
    player
        .press("77 Enter")
        .sees("Here is the working")
        .press("1 Enter 1 Enter 5 Enter 11 Enter 6 Enter 2 Enter 5 Enter 7 Enter");
    player
        .sees("Right first time: 8 of 9")
        .sees("1 × forgot max")
        .sees_everything()
        .press("Enter")
        .sees("0/9");
}
