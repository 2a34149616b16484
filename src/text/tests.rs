//! Sentences that change with their numbers say the right thing in each case.

use super::lesson::asides;
use super::*;
use crate::dungeon::Position;
use crate::game::moves::Move;
use crate::game::puzzle::Kind;
use crate::game::recipe::PuzzleCode;
use crate::lesson::say::{self, Say};
use crate::solve::{INFINITY, Sources, Working};

#[track_caller]
fn check(text: Text, english: &str, chinese: &str) {
    let text = text.untinted();
    assert!(text.get(Lang::En).contains(english), "{}", text.get(Lang::En));
    assert!(text.get(Lang::Zh).contains(chinese), "{}", text.get(Lang::Zh));
}

fn working(room: Hp, down: Hp, right: Hp) -> Working {
    Working { at: Position::START, room, sources: Sources { down, right } }
}

#[test]
fn a_rooms_sum_speaks_of_a_choice_only_where_there_is_one() {
    let sum = |down, right| notes::sum(working(-3, down, right), false);
    check(sum(5, 9), "need 5 and 9. Take the smaller. The demon", "5 点和 9 点。取较小的。恶魔");
    check(sum(5, 5), "Both next rooms need 5. The demon", "都需要 5 点。恶魔");
    check(sum(INFINITY, 5), "one next room, and it needs 5. The demon", "下一间房需要 5 点。恶魔");
}

#[test]
fn the_lesson_gives_the_true_reason_for_each_step_of_the_route() {
    let reason = |down, right| {
        let sources = Sources { down, right };
        lesson::words(Say::Route(say::Route::Steps { step: Step::Right, sources }))
    };
    check(reason(9, 5), "to the smaller need", "所需较少");
    check(reason(5, 5), "Both ways need the same", "一样");
    check(reason(INFINITY, 5), "Below is a wall", "下面是墙");
}

#[test]
fn the_demonstration_says_so_when_a_potion_covers_the_whole_need() {
    let step = |room| lesson::words(Say::Demo(say::Demo::OneWayOn(working(room, 5, INFINITY))));
    check(step(4), "he must enter with 1", "1 点");
    check(step(5), "he only has to enter alive", "活着进来就行");
}

#[test]
fn a_probe_of_the_search_says_whether_it_was_enough() {
    check(asides::probe(7, true), "7 is enough", "7 点够用");
    check(asides::probe(6, false), "6 is too little", "6 点不够");
}

#[test]
fn a_minimum_of_1_is_not_explained_by_a_start_of_0() {
    check(reveal::why_not_less(1, Position::START), "he must start alive", "至少得有 1 点");
    check(reveal::why_not_less(7, Position::START), "so 6 would kill him", "带 6 点就会倒下");
}

#[test]
fn a_potions_place_is_called_part_of_a_best_route_only_if_it_is() {
    check(reveal::potion_reason("A", true), "is on a best route", "就在最优路线上");
    check(reveal::potion_reason("A", false), "was not the best before", "原本并非最优");
}

#[test]
fn an_expeditions_route_is_praised_only_if_it_was_a_best_one() {
    check(expedition::routes_compared((12, 12)), "You kept to a best route", "你走的是最优路线");
    check(expedition::routes_compared((12, 15)), "Yours needs at least 15", "至少要 15 点");
}

#[test]
fn the_statement_of_the_problem_has_the_sword_only_if_the_judge_does() {
    check(statement::of(true, ""), "a sword that works once", "只能用一次的宝剑");
    assert!(!statement::of(false, "").get(Lang::En).contains("sword"));
}

#[test]
fn the_hints_of_a_master_map_read_as_one_proof() {
    let code = PuzzleCode::parse("map-master-4x4-72799", Kind::Map).unwrap();
    let mut puzzle = code.set_up().unwrap().puzzle.torn_map().unwrap().clone();
    let dungeon = puzzle.map.dungeon.clone();
    let mut proof = format!("{:?}\n", dungeon.rows().collect::<Vec<_>>());
    while !puzzle.is_over() {
        puzzle.play(Move::TakeHint);
        let hint = map::remark(puzzle.remark.as_ref().unwrap(), dungeon.princess()).untinted();
        proof += &format!("\n{}\n{}\n", hint.get(Lang::En), hint.get(Lang::Zh));
    }
    insta::assert_snapshot!(proof);
}
