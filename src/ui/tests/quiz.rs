use super::lesson::{follow, lesson};
use super::*;
use crate::host::Host;
use crate::lesson::Chapter;

#[test]
fn the_quiz_takes_a_fresh_dungeon_unless_it_is_given_one() {
    let quiz = Destination::Lesson {
        course: Box::default(),
        chapter: Chapter::Quiz,
        step: StepChoice::FIRST,
    };
    Player::new(Some(quiz)).sees("0/9").does_not_see("+30");
    lesson("leetcode", Chapter::Quiz).sees("+30");
}

#[test]
fn an_answer_that_has_been_shown_does_not_count() {
    let mut player = lesson("[[-1,2]]", Chapter::Quiz);
    player.press("PageDown PageUp 1 Enter 2 Enter").sees("Right first time: 1 of 2").press("Enter");
    let questions = crate::lesson::quiz::questions::questions(Memory::default().fresh_seed());
    for question in questions {
        player.press(&format!("PageDown PageUp {} Enter", question.right + 1));
    }
    player.sees("Score: 1 of 6");
}

#[test]
fn the_quiz_outlasts_other_chapters_and_its_link_is_exact() {
    let mut player = Player::new(follow("lesson=&chapter=quiz"));
    for _ in 0..2 {
        assert_eq!(Player::new(follow(&player.app.link().unwrap())).screen(), player.screen());
        let score = player.press(&"PageDown ".repeat(20)).sees("Score").screen();
        assert_eq!(
            player.press("Enter").sees("Filling from the start").press("Esc").screen(),
            score
        );
        assert_eq!(player.press("Enter End PageDown").screen(), score);
        assert_eq!(player.press("Tab Enter").screen(), score);
        player.click("The border").sees("The border");
        player.press("Esc").click("Take a new quiz").sees("0/9");
    }
}

#[test]
fn the_quiz_answers_slips_in_words_and_names_the_chapters_to_revisit() {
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
    player.sees("Right first time: 8 of 9").sees_everything();
    let questions = crate::lesson::quiz::questions::questions(Memory::default().fresh_seed());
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
    player.does_not_see("from the start").click("new quiz").sees("0/9").does_not_see("+30");
}

#[test]
fn the_quiz_says_what_to_do_when_it_replaces_a_large_dungeon() {
    let mut player = lesson("random-9x9-1", Chapter::Quiz);
    player.sees("0/9").reads("too large to fill by hand").sees("Your turn").sees_everything();
    player.press("Z").sees("Your turn").sees("轮到你").sees_everything();
    player.press("Z PageDown").does_not_see("too large");
    lesson("random-8x8-1", Chapter::Quiz).sees("0/64").does_not_see("too large");
}
