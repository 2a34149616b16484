mod claims;
mod path;
mod questions;

use strum::VariantArray;

use super::code::{Language, Listing};
use super::say::{self, Say};
use super::scene::{Aside, Meaning, Scene};
use super::*;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::testing::dungeon;
use crate::dungeon::{Hp, Position};
use crate::generate::Code;
use crate::solve::{INFINITY, Table, min_hp};

fn scenes(chapter: Chapter, dungeon: Dungeon) -> Vec<Scene> {
    let script = Course::on(&Rc::new(dungeon)).script(chapter);
    (0..script.len()).filter_map(|step| script.scene(step)).collect()
}

#[test]
fn every_step_agrees_with_the_solver() {
    let mut dungeons = Builtin::ALL.map(Builtin::dungeon).to_vec();
    dungeons.extend(["0", "-5", "-3 5 -9", "-3; 5; -9", "1 2; 3 4"].map(dungeon));
    for code in ["expert-4x7-1", "expert-6x6-2", "random-200x200-3"] {
        dungeons.push(code.parse::<Code>().unwrap().dungeon().unwrap());
    }
    for dungeon in dungeons.into_iter().map(Rc::new) {
        for &chapter in Chapter::VARIANTS {
            let script = Course::on(&dungeon).script(chapter);
            assert!(script.len() > usize::from(script.stand_in.is_some()), "{chapter:?}");
            assert!(script.scene(script.len()).is_none(), "{chapter:?}");
            let mut shown = Rc::clone(&dungeon);
            let mut table = Table::new(&shown);
            for step in 0..script.len() {
                let scene = script.scene(step).unwrap();
                if !Rc::ptr_eq(&shown, &scene.solved.dungeon) {
                    shown = Rc::clone(&scene.solved.dungeon);
                    table = Table::new(&shown);
                }
                check_board(&scene, &table);
                check_sentence(&scene, &table);
            }
        }
    }
}

/// Every need on the board is the table's. On a large one, only those under discussion are read.
fn check_board(scene: &Scene, table: &Table) {
    if scene.meaning != Some(Meaning::Need) {
        return;
    }
    let dungeon = &scene.solved.dungeon;
    let mut rooms = vec![Position::START, dungeon.princess()];
    rooms.extend(scene.focus);
    rooms.extend(&scene.sources);
    if dungeon.size().rooms() <= 64 {
        rooms.extend(dungeon.size().positions());
    }
    for at in rooms {
        if dungeon.size().contains(at)
            && let Some(value) = (scene.values)(at)
        {
            assert_eq!(value, table.need(at), "{:?}", scene.say);
        }
    }
}

fn check_sentence(scene: &Scene, table: &Table) {
    let dungeon = &scene.solved.dungeon;
    match scene.say {
        Say::Fill(say::Fill::Question(it) | say::Fill::Formula(it))
        | Say::Rolling(say::Rolling::Reads(it)) => {
            assert_eq!((scene.values)(it.at), None, "the answer shows before its question");
        }
        Say::Fill(say::Fill::Value(it)) | Say::Rolling(say::Rolling::Overwrites(it)) => {
            assert_eq!(it.value(), table.need(it.at));
            assert_eq!((scene.values)(it.at), Some(table.need(it.at)));
        }
        Say::Fill(say::Fill::NothingLost { at, need }) => assert_eq!(need, table.need(at)),
        Say::Fill(say::Fill::Answer(answer) | say::Fill::RematchWon { min_hp: answer, .. })
        | Say::Rolling(say::Rolling::Answer { min_hp: answer, .. })
        | Say::Search(say::Search::Answer { min_hp: answer, .. })
        | Say::Forward(
            say::Forward::NewEndingAnswer { kept: answer, .. }
            | say::Forward::Regret { lost: answer, .. },
        ) => {
            assert_eq!(answer, min_hp(dungeon));
        }
        Say::Search(say::Search::Finds(probe)) => {
            assert_eq!(probe.survives, (scene.values)(dungeon.princess()) > Some(0))
        }
        _ => {}
    }
}

#[test]
fn the_fill_writes_the_examples_table_backwards_and_keeps_what_it_wrote() {
    let solved = Builtin::Leetcode.dungeon();
    let mut written = Vec::new();
    for scene in scenes(Chapter::Fill, solved.clone()).into_iter().take(31) {
        if let Say::Fill(say::Fill::Value(working)) = scene.say {
            written.push(working.value());
        }
        let backwards = solved.size().positions().rev();
        let on_the_board: Vec<Hp> = backwards.filter_map(|at| (scene.values)(at)).collect();
        assert_eq!(on_the_board, written, "{:?}", scene.say);
    }
    assert_eq!(written, [6, 1, 1, 5, 11, 6, 2, 5, 7]);
}

#[test]
fn the_knight_arrives_on_7_and_dies_on_6() {
    let mut hps = Vec::new();
    for scene in scenes(Chapter::Rules, Builtin::Leetcode.dungeon()) {
        if let Some((_, hp)) = scene.knight {
            hps.push(hp);
        }
    }
    assert_eq!(hps, [5, 2, 5, 6, 1, 4, 1, 4, 5, 0]);
}

#[test]
fn the_short_lesson_passes_over_the_chapters_on_method() {
    let whole = Course::default();
    let short = Course { is_short: true, ..Course::default() };
    assert_eq!([whole.chapters().len(), short.chapters().len()], [17, 11]);
    assert_eq!(
        [&whole, &short].map(|it| it.after(Chapter::Fill)),
        [Chapter::Proof, Chapter::Route].map(Some)
    );
    assert_eq!(
        [&whole, &short].map(|it| it.before(Chapter::Recap)),
        [Chapter::Sword, Chapter::Route].map(Some)
    );
    assert_eq!((whole.before(Chapter::Rules), whole.after(Chapter::Quiz)), (None, None));
}

#[test]
fn only_someone_elses_dungeon_is_apologised_for() {
    let apologies = |dungeon: Dungeon| {
        let apologises =
            |&chapter: &Chapter| scenes(chapter, dungeon.clone())[0].say == Say::StandIn(chapter);
        Chapter::VARIANTS.iter().copied().filter(apologises).collect::<Vec<_>>()
    };
    let solved = Builtin::Leetcode.dungeon();
    assert_eq!(apologies(solved.clone()), []);
    assert_eq!(
        apologies(solved.with_room(Position::START, -3)),
        [Chapter::Shortcuts, Chapter::Forward]
    );
    let board = |chapter| scenes(chapter, solved.clone())[0].solved.dungeon.clone();
    assert_eq!(board(Chapter::Contrast), board(Chapter::Forward));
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
        say::Forward::NewEndingQuestion { last_room: 0 },
        say::Forward::NewEndingAnswer { kept: 2, lost: 3 },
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
    assert!(asides.contains(&Aside::Array { entries: vec![1, 11, 5, INFINITY], stale: 1 }));
}

#[test]
fn every_step_with_a_listing_lights_a_line_in_every_language() {
    let all = Chapter::VARIANTS.iter().flat_map(|&it| scenes(it, Builtin::Leetcode.dungeon()));
    let listings: Vec<_> = all.filter_map(|scene| scene.code).collect();
    assert!(listings.len() > 100);
    for (listing, parts) in listings {
        for language in Language::VARIANTS {
            for &part in parts {
                let is_lit = language.lines(listing, &[part]).iter().any(|&(_, is_lit)| is_lit);
                assert!(is_lit, "{language:?} {listing:?} {part:?}");
            }
        }
    }
}

#[test]
fn the_memo_is_two_more_lines() {
    for &language in Language::VARIANTS {
        let [plain, memo] =
            [Listing::Recursion, Listing::Memo].map(|it| language.lines(it, &[]).len());
        assert_eq!(memo, plain + 2);
        assert!(!language.program(Listing::Recursion).contains("memo"));
    }
}

#[test]
fn the_demonstration_tells_the_truth_about_any_dungeon() {
    use crate::dungeon::testing::all_routes;
    use crate::solve::{Shortcut, route_cost};

    let mut new_endings = 0;
    for seed in 0..60 {
        let code = format!("{}-4x4-{seed}", ["expert", "random"][seed % 2]);
        let given = code.parse::<Code>().unwrap().dungeon().unwrap();
        let scenes = scenes(Chapter::Demo, given.clone());
        assert!(scenes.len() <= 15);
        for scene in scenes {
            let Say::Demo(said) = scene.say else { panic!("{:?}", scene.say) };
            let dungeon = &scene.solved.dungeon;
            let cheapest_beginning = |start: &crate::dungeon::Route| {
                let routes = all_routes(dungeon.size()).into_iter();
                let matching = routes.filter(|route| route.rooms().starts_with(start.rooms()));
                matching.filter_map(|route| route_cost(dungeon, &route)).min().unwrap()
            };
            let ways = || {
                [&scene.other_route, &scene.best_route]
                    .map(|it| cheapest_beginning(it.as_ref().unwrap()))
            };
            let truth = cheapest_beginning(&Default::default());
            let claimed = Shortcut::Forward.answer(dungeon);
            match said {
                say::Demo::HappensToBeRight => assert_eq!(claimed, truth),
                say::Demo::Survives(hp) => assert!(hp == truth && hp < claimed),
                say::Demo::WrongWayKept { kept, lost } => {
                    assert!(ways() == [kept, lost] && lost < kept)
                }
                say::Demo::NewEnding { .. } => {
                    assert!(ways()[0] < ways()[1]);
                    new_endings += 1;
                }
                say::Demo::Both { claimed: first, min_hp } => {
                    assert_eq!([first, min_hp], [claimed, truth])
                }
                _ => {}
            }
        }
    }
    assert!(new_endings > 0);
}
