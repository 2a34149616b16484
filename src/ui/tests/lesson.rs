use insta::assert_snapshot;

use super::*;
use crate::lesson::code::Language;
use crate::lesson::{Chapter, Course};
use crate::text::lesson::on_paper;
use crate::ui::link::Link;

pub fn lesson(words: &str, chapter: Chapter) -> Player {
    Player::new(Some(Destination::lesson(&source(words).first(), chapter)))
}

pub fn follow(link: &str) -> Option<Destination> {
    Link::parse(link).unwrap().destination(date(2027, 1, 4)).unwrap()
}

fn has_news(screen: &str) -> bool {
    let openings = [
        "This is a new",
        "This is our first",
        "This is the dungeon",
        "换了一座",
        "回到最初",
        "回到让",
    ];
    openings.iter().any(|words| screen.contains(words))
}

#[test]
fn the_class_is_told_of_another_dungeon_however_the_teacher_comes_to_it() {
    let mut player = lesson("leetcode", Chapter::Rules);
    player.press("End PageDown").sees("This is a new dungeon");
    player.press("PageUp").sees("This is our first dungeon");
    assert!(!has_news(&player.press("Tab").click("Finding the route").screen()));
    assert!(!has_news(&player.press("e -9 Enter").sees("Δ").screen()));
    assert!(!has_news(&player.press("u").screen()));
    for &lang in Lang::VARIANTS {
        for chapter in Course::default().chapters() {
            if chapter > Chapter::Shortcuts && chapter < Chapter::Recap {
                let title = crate::text::lesson::chapter(chapter, &Course::default());
                let mut player = lesson("leetcode", Chapter::Shortcuts).looking(plain(lang));
                assert!(has_news(
                    &player.press("Tab").click(title.get(lang)).sees_everything().screen()
                ));
            }
        }
    }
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
            let screen = player.press("PageUp").sees_everything().screen();
            // The news of another dungeon depends on the step that came before.
            if has_news(&screen) || has_news(expected) {
                assert_eq!(screen.lines().next(), expected.lines().next());
            } else {
                assert_eq!(screen, *expected);
            }
        }
    }
}

#[test]
fn the_demonstration_takes_fourteen_presses_and_stays_on_both_tables() {
    for &lang in Lang::VARIANTS {
        for (is_bilingual, ascii) in [(false, false), (true, false), (false, true)] {
            let look = Look { is_bilingual, ascii, ..plain(lang) };
            let mut player = Player::new(follow("lesson=&demo")).looking(look);
            for step in 1..=15 {
                player.sees(&format!("{step}/15")).sees_everything().press("PageDown");
            }
            player.sees("15/15");
        }
    }
    let mut player = Player::new(None);
    player.click("Lesson").click("5 minutes").press("PageDown PageDown").sees("he needs 5");
    player.press("PageDown").sees("starting with only 3").press("End");
    assert_snapshot!("demo", player.screen());
    assert_eq!(Player::new(follow(&player.app.link().unwrap())).screen(), player.screen());
}

#[test]
fn after_a_round_the_demonstration_is_on_that_dungeon_even_if_it_fools_nobody() {
    let mut player = Player::new(round("leetcode"));
    player.press("2 Enter t").sees("+30").press("PageDown PageDown PageDown");
    player.sees("happens to be right").press("PageDown").sees("So turn round");
    assert_eq!(Player::new(follow(&player.app.link().unwrap())).screen(), player.screen());
}

#[test]
fn arrows_point_backwards_in_the_table_and_the_winner_is_bold_only_once_it_is_told() {
    let mut player = Player::new(follow("lesson=&demo&step=2"));
    player.sees("►").sees("↓").does_not_see("◄");
    let mut player = Player::new(follow("lesson=&demo&step=11"));
    player.sees("←").sees("↑").does_not_see("◄").press("PageDown").sees("◄").sees("↑");
    player.sees("min(7, 4) - (-2) = 6");
}

#[test]
fn a_number_has_one_colour_on_the_board_in_the_sentence_and_in_the_code() {
    let look = Look { depth: Depth::Basic, animated: false, ..Look::usual(Lang::En) };
    let mut player = Player::new(follow("lesson=&chapter=fill&step=17")).looking(look);
    let frame = player.frame();
    let cyan = frame.content.iter().filter(|cell| cell.fg == ratatui::style::Color::Cyan);
    let written: String = cyan.map(|cell| cell.symbol()).filter(|it| it.is_ascii()).collect();
    assert_eq!(written, "dp[i][j+1]55");
}

#[test]
fn a_change_that_would_swap_the_dungeon_is_refused_and_a_borrowed_one_has_no_marks() {
    let link = "lesson=[[1,-4,4],[0,-2,0],[-4,-4,-4]]&chapter=fill&step=33";
    Player::new(follow(link)).press("e End 0 Enter").sees("is not kept").sees("+4");
    Player::new(follow(&format!("{link}&change=2,2,0"))).sees("+3").does_not_see("Δ");
}

#[test]
fn the_arrows_show_every_step_and_each_fits() {
    for &lang in Lang::VARIANTS {
        let mut player = lesson("leetcode", Chapter::Rules).looking(plain(lang));
        let course = Course::default();
        for chapter in course.chapters().into_iter().filter(|&it| it != Chapter::Quiz) {
            let steps = course.script(chapter).len();
            for step in 1..=steps {
                player.sees(&format!("{step}/{steps}")).sees_everything().press("Right");
            }
        }
        player.sees("0/9");
    }
}

#[test]
fn a_step_is_at_most_three_short_lines() {
    for dungeon in ["leetcode", "expert-6x6-2", "expert-4x4-1", "[[-5]]", "[[-3,5,-9]]"]
        .map(|words| source(words).first())
    {
        for script in Chapter::VARIANTS.iter().map(|chapter| Course::on(&dungeon).script(*chapter))
        {
            for text in (0..script.len())
                .filter_map(|step| script.scene(step))
                .map(|scene| on_paper(scene.say))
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
    assert_snapshot!("fill", Player::new(follow("lesson=&chapter=fill&step=17")).screen());
    assert_snapshot!("memo", Player::new(follow("lesson=&chapter=memo&step=22")).screen());
    assert_snapshot!(
        "forward",
        lesson("forward", Chapter::Forward).press("End Left Left Left Left").screen()
    );
}

#[test]
fn every_listing_is_whole_beside_the_board() {
    let mut listings = 0;
    for &chapter in Chapter::VARIANTS {
        let script = Course::default().script(chapter);
        let step = script.len() / 2;
        let Some((listing, _)) = script.scene(step).unwrap().code else { continue };
        let step = StepChoice::Index(step);
        let mut player =
            Player::new(Some(Destination::Lesson { course: Box::default(), chapter, step }));
        for &language in Language::VARIANTS {
            for (line, _) in language.lines(listing, &[]) {
                player.sees(line);
            }
            player.sees_everything().does_not_see("▸│").press("c");
        }
        listings += 1;
    }
    assert!(listings >= 4, "{listings}");
}

#[test]
fn the_listings_with_comments_fit_at_every_step() {
    for chapter in [Chapter::Search, Chapter::Sword] {
        let script = Course::default().script(chapter);
        for &lang in Lang::VARIANTS {
            let mut player = lesson("leetcode", chapter).looking(plain(lang));
            for scene in (0..script.len()).filter_map(|step| script.scene(step)) {
                for &language in Language::VARIANTS {
                    let lines = scene.code.map(|(listing, _)| language.lines(listing, &[]));
                    for (line, _) in lines.unwrap_or_default() {
                        player.sees(line);
                    }
                    player.sees_everything().press("c");
                }
                player.press("Right");
            }
        }
    }
}

#[test]
fn a_five_by_five_table_is_whole_with_its_border() {
    let mut player = lesson("hard-5x5-42", Chapter::Fill);
    for &_ in Language::VARIANTS {
        player
            .press("End Left Left Left Left c")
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
        .press("Right Right z")
        .sees("3/29")
        .sees("备忘录里还没有")
        .does_not_see("not in the memo");
    player.press("Z").sees("备忘录里还没有").sees("not in the memo").sees_everything();
    player.press("z Esc").sees("Leave the lesson?").press("Esc Esc PageDown Right").sees("4/29");
    player.press("Esc Down Enter").sees("Campaign");
}

#[test]
fn the_bilingual_lesson_fits_too() {
    let look = Look { is_bilingual: true, ..plain(Lang::En) };
    for is_short in [false, true] {
        let course = Box::new(Course { is_short, ..Course::default() });
        let start =
            Destination::Lesson { course, chapter: Chapter::Rules, step: StepChoice::FIRST };
        let mut player = Player::new(Some(start)).looking(look);
        while !player.screen().contains("Score") {
            player.sees_everything().press("PageDown");
        }
        while !player.screen().contains("1. The rules") {
            player.press("PageUp").sees_everything();
        }
    }
    lesson("leetcode", Chapter::Forward)
        .looking(look)
        .sees("A. From the start")
        .sees("A. 从起点到这里");
}

#[test]
fn tab_lists_the_chapters_and_space_plays() {
    let mut player = lesson("leetcode", Chapter::Rules);
    player.press("Tab Down Down Down Enter").sees("Filling from the start").sees("A or B");
    player
        .press("Space")
        .wait(2)
        .sees("Most people try A")
        .sees("autoplay")
        .press("Space")
        .wait(9)
        .sees("2/");
}

#[test]
fn a_change_and_its_undoing_give_the_same_view_and_link() {
    let mut player = Player::new(follow("lesson=hard-4x4-42&chapter=fill&step=17"));
    let before = (player.screen(), player.app.link());
    for there_and_back in
        ["e End -99 Enter u", "e End -99 Enter e u Enter", "e End -99 Esc", "e 5 u Enter"]
    {
        assert_eq!((player.press(there_and_back).screen(), player.app.link()), before);
    }
    player
        .press("e End -99 Enter")
        .sees("Δ")
        .press("Tab")
        .click("Quiz")
        .press("Tab")
        .click("Filling the table");
    let link = player.sees("undo my changes").app.link().unwrap();
    assert_eq!(link, "lesson=hard-4x4-42&chapter=fill&step=1&change=3,3,-99");
    Player::new(follow(&link))
        .sees("-99")
        .sees("Δ")
        .press("u")
        .does_not_see("-99")
        .does_not_see("Δ");
}

#[test]
fn the_forward_chapter_marks_its_own_table_and_keeps_its_place() {
    let mut player = Player::new(follow("lesson=&chapter=forward&step=12"));
    let before = player.screen();
    // One mark is the legend's, and one the caption's.
    assert_eq!(player.press("e End -4").screen().matches('Δ').count(), 3);
    player.press("Enter").sees("he needs 6").sees("12/").press("u");
    player.press("e End 0 Enter").sees("is not kept").sees("12/").press("Right Left");
    assert_eq!(player.screen(), before);
}

#[test]
fn a_wrong_design_is_run_and_the_right_one_stays_hidden() {
    for &lang in Lang::VARIANTS {
        let mut player = lesson("leetcode", Chapter::Transfer).looking(plain(lang));
        for _problem in 0..4 {
            player.press("PageDown");
            for _part in 0..4 {
                for option in ["1", "2", "3"] {
                    let step = player.app.link();
                    if player.press(option).sees_everything().app.link() != step {
                        player.sees("✓");
                        break;
                    }
                    player.sees("×").does_not_see("✓");
                }
                player.press("PageDown");
            }
            player.sees_everything().press("p");
        }
    }
    let mut player = lesson("leetcode", Chapter::Transfer);
    assert_snapshot!("transfer", player.press("PageDown").click("jobs that start by").screen());
}

#[test]
fn the_practice_problems_come_in_turn() {
    let mut player = lesson("leetcode", Chapter::Transfer);
    player.press("Right p").sees("11/30").press("p").sees("21/30").press("End p").sees("11/30");
}

#[test]
fn any_room_of_any_step_can_be_changed_and_changed_back() {
    for words in ["leetcode", "hard-4x5-1", "[[-3,4],[2,-5]]", "[[-3,5,-9]]"] {
        let course = Course::on(&source(words).first());
        for chapter in course.chapters().into_iter().filter(|&it| it < Chapter::Recap) {
            let last = course.script(chapter).len() - 1;
            for step in [0, last / 2, last] {
                let (course, step) = (Box::new(course.clone()), StepChoice::Index(step));
                let mut player = Player::new(Some(Destination::Lesson { course, chapter, step }));
                let before = player.screen();
                player.press("e End 9 Enter").screen();
                player.press("e Home -20 Enter u").app.context.notices.clear();
                assert_eq!(player.screen(), before);
            }
        }
    }
}

#[test]
fn the_memo_of_a_larger_dungeon_is_said_to_be_only_a_corner() {
    let mut player = Player::new(follow("lesson=hard-5x5-42&chapter=memo&short"));
    player.press("Z").sees("the last few rooms alone").sees("最后几间房").sees_everything();
    player.press("End Left Left").sees("corner of the table").sees("右下角").sees_everything();
    player.does_not_see("one number for each room");
    let mut player = lesson("leetcode", Chapter::Memo);
    player.does_not_see("last few rooms").press("End Left Left").sees("one number for each room");
}
