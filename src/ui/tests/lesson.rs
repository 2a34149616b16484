use insta::assert_snapshot;

use super::*;
use crate::host::Host;
use crate::lesson::code::Language;
use crate::lesson::{Chapter, Course};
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
        player.sees(if lang == Lang::En { "Score: 0 of 13" } else { "得分：0 / 13" });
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
        for script in Chapter::VARIANTS.iter().map(|chapter| chapter.script(&dungeon)) {
            for text in (0..script.len())
                .filter_map(|step| script.scene(step))
                .map(|scene| words(scene.say))
            {
                for said in Lang::VARIANTS.iter().map(|&lang| text.get(lang)) {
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
    assert_snapshot!("memo", lesson("leetcode", Chapter::Memo).press("] ] ] ] ] Right").screen());
    assert_snapshot!(
        "forward",
        lesson("forward", Chapter::Forward).press("End Left Left Left Left").screen()
    );
}

#[test]
fn every_listing_is_whole_beside_the_board() {
    for &chapter in Chapter::VARIANTS {
        let script = chapter.script(&source("leetcode").first());
        let step = script.len() / 2;
        let Some((listing, _)) = script.scene(step).unwrap().code else { continue };
        let step = StepChoice::Index(step);
        let mut player =
            Player::new(Some(Destination::Lesson { course: Course::default(), chapter, step }));
        for &language in Language::VARIANTS {
            for (line, _) in language.lines(listing, &[]) {
                player.sees(line);
            }
            player.sees_everything().does_not_see("▸│").press("c");
        }
    }
}

#[test]
fn a_five_by_five_table_is_whole_with_its_border() {
    let mut player = lesson("hard-5x5-42", Chapter::Fill);
    for &_ in Language::VARIANTS {
        player
            .press("End Left c")
            .sees_everything()
            .sees("♛")
            .does_not_see("▼")
            .does_not_see("rows 0");
        assert_eq!(player.screen().matches(" ∞│").count(), 8, "{}", player.screen());
    }
}

#[test]
fn the_place_is_kept_through_a_change_of_language_and_a_clickers_esc() {
    let mut player = lesson("leetcode", Chapter::Memo);
    player
        .press("PageDown PageDown z")
        .sees("3/29")
        .sees("备忘录里还没有")
        .does_not_see("not in the memo");
    player.press("Z").sees("备忘录里还没有").sees("not in the memo").sees_everything();
    player.press("z Esc").sees("Leave the lesson?").press("Esc Esc PageDown PageDown").sees("4/29");
    player.press("Esc Down Enter").sees("Campaign");
}

#[test]
fn the_bilingual_lesson_fits_too() {
    let look = Look { is_bilingual: true, ..plain(Lang::En) };
    let mut player = lesson("leetcode", Chapter::Rules).looking(look);
    while !player.screen().contains("Score") {
        player.sees_everything().press("PageDown");
    }
}

#[test]
fn the_quiz_takes_a_fresh_dungeon_unless_it_is_given_one() {
    let quiz = Destination::Lesson {
        course: Course::default(),
        chapter: Chapter::Quiz,
        step: StepChoice::FIRST,
    };
    Player::new(Some(quiz)).sees("0/9").does_not_see("+30");
    lesson("leetcode", Chapter::Quiz).sees("+30");
}

#[test]
fn tab_lists_the_chapters_and_space_plays() {
    let mut player = lesson("leetcode", Chapter::Rules);
    player.press("Tab Down Down Down Enter").sees("Filling from the start").sees("two candidates");
    player
        .press("Space")
        .wait(2)
        .sees("Most people try A")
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
        .press("Tab Down Down Down Down Down Enter End Left")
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
    player.sees("Right first time: 8 of 9").sees("1 × forgot max").sees_everything();
    let questions =
        crate::lesson::questions::questions(Memory::default().fresh_seed(), Chapter::VARIANTS);
    player
        .press("Enter")
        .sees("question 1/4")
        .press(&(questions[0].right + 1).to_string())
        .sees("Right.");
    player
        .press("Enter")
        .press(&"Down ".repeat(questions[1].right + 1))
        .press("Enter")
        .sees("is the right one");
    player
        .press("Enter")
        .press(&(questions[2].right + 1).to_string())
        .press("Enter PageDown Enter");
    player.sees("Score: 10 of 13").sees("The recurrence").sees("The border").sees("The memo");
    player.does_not_see("from the start").press("Enter").sees("0/9").does_not_see("+30");
}
