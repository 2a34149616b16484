use super::code::{Language, Listing, Stage};
use super::say::{self, Say};
use super::scene::{Aside, Meaning, Scene};
use super::*;
use crate::dungeon::Position;
use crate::dungeon::testing::dungeon;
use crate::generate::Code;
use crate::solve::{INFINITY, Table, min_hp};

fn scenes(chapter: Chapter, dungeon: Dungeon) -> Vec<Scene> {
    let script = chapter.script(&Rc::new(dungeon));
    (0..script.len()).filter_map(|step| script.scene(step)).collect()
}

/// What a step says and shows around its focus. Needs must agree with `table`.
fn checked(scene: &Scene, table: &Table) -> (Say, Vec<Option<i64>>) {
    let dungeon = &scene.exhibit.dungeon;
    let corners = [Position::START, dungeon.princess()];
    let rooms: Vec<Position> = if dungeon.size().rooms() <= 64 {
        dungeon.size().positions().collect()
    } else {
        scene
            .focus
            .iter()
            .chain(&scene.sources)
            .chain(&corners)
            .copied()
            .filter(|&at| dungeon.size().contains(at))
            .collect()
    };
    let values: Vec<_> = rooms.iter().map(|&at| (scene.values)(at)).collect();
    if scene.meaning == Some(Meaning::Need) {
        assert!(
            rooms
                .iter()
                .zip(&values)
                .all(|(&at, value)| value.is_none_or(|value| value == table.need(at))),
            "{:?}",
            scene.say
        );
    }
    match scene.say {
        Say::Fill(say::Fill::Question(it) | say::Fill::Formula(it))
        | Say::Rolling(say::Rolling::Reads(it)) => {
            assert_eq!((scene.values)(it.at), None, "the answer shows before its question");
        }
        Say::Fill(say::Fill::Value(it)) | Say::Rolling(say::Rolling::Overwrites(it)) => {
            assert_eq!([Some(it.value()), (scene.values)(it.at)], [Some(table.need(it.at)); 2]);
        }
        Say::Fill(say::Fill::Answer(answer))
        | Say::Rolling(say::Rolling::Answer { min_hp: answer, .. })
        | Say::Search(say::Search::Answer { min_hp: answer, .. })
        | Say::Forward(
            say::Forward::TwistAnswer { kept: answer, .. }
            | say::Forward::Regret { lost: answer, .. },
        ) => {
            assert_eq!(answer, min_hp(dungeon));
        }
        Say::Search(say::Search::Finds(probe)) => {
            assert_eq!(probe.survives, (scene.values)(dungeon.princess()) > Some(0))
        }
        _ => {}
    }
    (scene.say, values)
}

#[test]
fn every_step_forwards_and_back_agrees_with_the_solver() {
    let generated = ["expert-4x7-1", "expert-6x6-2", "random-200x200-3"]
        .map(|code| code.parse::<Code>().unwrap().dungeon().unwrap());
    let small = ["0", "-5", "-3 5 -9", "-3; 5; -9", "1 2; 3 4"].map(dungeon);
    for dungeon in
        small.into_iter().chain(generated).chain(Builtin::ALL.map(Builtin::dungeon)).map(Rc::new)
    {
        for chapter in Chapter::ALL {
            let script = chapter.script(&dungeon);
            let mut solved = (Rc::clone(&dungeon), Table::new(&dungeon));
            let mut step = |step| {
                let scene = script.scene(step).unwrap();
                if !Rc::ptr_eq(&solved.0, &scene.exhibit.dungeon) {
                    solved =
                        (Rc::clone(&scene.exhibit.dungeon), Table::new(&scene.exhibit.dungeon));
                }
                checked(&scene, &solved.1)
            };
            let forwards: Vec<_> = (0..script.len()).map(&mut step).collect();
            assert!(!matches!(forwards[..], [] | [(Say::StandIn(_), _)]), "{chapter:?}");
            assert!((0..script.len()).rev().all(|n| step(n) == forwards[n]), "{chapter:?}");
        }
    }
}

#[test]
fn the_example_needs_stand_ins_only_where_it_fools_nobody() {
    let stands_in = |&chapter: &Chapter| {
        scenes(chapter, Builtin::Leetcode.dungeon())[0].say == Say::StandIn(chapter)
    };
    assert_eq!(
        Chapter::ALL.into_iter().filter(stands_in).collect::<Vec<_>>(),
        [Chapter::Shortcuts, Chapter::Forward]
    );
}

#[test]
fn forward_dp_says_5_throws_away_3_and_is_right_once_the_last_room_is_empty() {
    let said: Vec<Say> = scenes(Chapter::Forward, Builtin::Forward.dungeon())
        .iter()
        .map(|scene| scene.say)
        .collect();
    for expected in [
        say::Forward::Refuted { claimed: 5, min_hp: 3 },
        say::Forward::ThrewAway { at: Position::new(1, 2), kept: 2, lost: 3 },
        say::Forward::TwistQuestion { last_room: 0 },
        say::Forward::TwistAnswer { kept: 2, lost: 3 },
    ] {
        assert!(said.contains(&Say::Forward(expected)), "{expected:?}");
    }
}

#[test]
fn the_rolling_array_is_half_this_row_and_half_the_row_below() {
    let asides: Vec<Aside> = scenes(Chapter::Rolling, Builtin::Leetcode.dungeon())
        .into_iter()
        .map(|scene| scene.aside)
        .collect();
    assert!(asides.contains(&Aside::Array {
        entries: vec![1, 11, 5, INFINITY],
        stale: 1,
        stage: Stage::Write
    }));
}

#[test]
fn a_fill_jumps_a_row_at_a_time() {
    let script = Chapter::Fill.script(&Rc::new(Builtin::Leetcode.dungeon()));
    assert_eq!([2, 5, 11, 20].map(|step| script.jump_forward(step)), [11, 11, 20, 29]);
    assert_eq!([29, 20, 15, 2].map(|step| script.jump_back(step)), [20, 11, 11, 1]);
}

#[test]
fn every_listing_marks_every_stage_and_fits_beside_the_board() {
    for language in Language::ALL {
        for listing in [Listing::Table, Listing::Rolling] {
            for stage in [
                Stage::Allocate,
                Stage::Seed,
                Stage::Loop,
                Stage::Choose,
                Stage::Write,
                Stage::Answer,
            ] {
                let lines: Vec<_> = language.lines(listing, stage).collect();
                assert!(lines.iter().any(|line| line.1), "{language:?} {listing:?} {stage:?}");
                assert!(
                    lines.len() <= 15 && lines.iter().all(|line| line.0.chars().count() <= 46),
                    "{language:?} {listing:?}"
                );
            }
        }
    }
}
