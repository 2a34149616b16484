//! The lecture's path, and the step numbers that links rely on.

use strum::VariantArray;

use crate::lesson::say::{Fill, Forward, Say};
use crate::lesson::scene::Scene;
use crate::lesson::{Chapter, Course, news};

/// Each stop before the quiz, and whether it announces another dungeon.
fn lecture(is_short: bool) -> Vec<(Scene, bool)> {
    let course = Course { is_short, ..Course::default() };
    let mut stops: Vec<(Scene, bool)> = Vec::new();
    for chapter in course.chapters().into_iter().filter(|&it| it != Chapter::Quiz) {
        let script = course.script(chapter);
        for &step in script.stops() {
            let scene = script.scene(step).unwrap();
            let is_announced = stops.last().is_some_and(|(before, _)| {
                news::between(&course, chapter, before, &scene).is_some()
            });
            stops.push((scene, is_announced));
        }
    }
    stops
}

#[test]
fn both_lectures_reach_the_quiz_in_good_time() {
    assert_eq!([false, true].map(|is_short| lecture(is_short).len()), [153, 67]);
}

#[test]
fn every_other_dungeon_is_announced_and_the_one_that_fooled_forward_dp_comes_back() {
    for stops in [false, true].map(lecture) {
        for pair in stops.windows(2) {
            let [(before, _), (now, is_announced)] = pair else { unreachable!() };
            let first_row = |scene: &Scene| scene.solved.dungeon.rows().next().unwrap().to_vec();
            assert_eq!(
                now.has_board && first_row(before) != first_row(now),
                *is_announced,
                "{:?}",
                now.say
            );
        }
        let board = |say| stops.iter().find(|it| it.0.say == say).unwrap().0.solved.dungeon.clone();
        let rematch = Fill::RematchWon { claimed: 5, min_hp: 3 };
        assert_eq!(board(Say::Forward(Forward::Claims(5))), board(Say::Fill(rematch)));
    }
}

/// Links name steps by number. If a step moves in this list, the changelog must say so.
#[test]
fn the_chapters_keep_their_steps() {
    let mut list = String::new();
    for &chapter in Chapter::VARIANTS {
        let script = Course::opening_at(chapter).script(chapter);
        for step in 0..script.len() {
            let scene = script.scene(step).unwrap();
            let say = format!("{:?}", scene.say);
            let name: Vec<&str> = say.split(|c: char| !c.is_alphabetic()).take(2).collect();
            let focus = scene.focus.map(|at| format!(" {},{}", at.row, at.col)).unwrap_or_default();
            list += &format!("{} {}: {}{focus}\n", chapter.name(), step + 1, name.join(" ").trim());
        }
    }
    insta::assert_snapshot!(list);
}
