//! One sword breaks the table, and one more dimension mends it.

use std::rc::Rc;

use super::middle_room;
use crate::dungeon::Position;
use crate::game::puzzle::sword::Sword as Puzzle;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Say, Sword};
use crate::lesson::scene::{Meaning, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::swords::SwordTables;

/// The two options, and then the entry.
const BEATS: usize = 2;

pub fn sword(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let SolvedDungeon { dungeon, solution, .. } = solved;
    let puzzle = Puzzle::new(dungeon, 1);
    let tables = &puzzle.tables;
    let plan = puzzle.plan(dungeon);
    let slain = *plan.slain.first().filter(|_| puzzle.helps())?;
    // A room that he can enter either way: with the sword, or after slaying a demon.
    let differs = |at: &Position| tables.with(1).need(*at) < solution.table.need(*at);
    let follows_a_demon = |at: &Position| {
        dungeon.demons().next().is_some_and(|it| it != *at && it.row <= at.row && it.col <= at.col)
    };
    let at = dungeon.size().positions().rev().filter(differs).find(follows_a_demon)?;
    let say = |sword| solved.scene(Say::Sword(sword));

    script
        .add(say(Sword::Question(solution.min_hp())).needs(|_| true).best(solution.route.clone()));
    if let Some((room, min_hp)) = puzzle.temptation(dungeon) {
        let slain = dungeon.demons().find(|&at| dungeon.room(at) == room);
        script.add(Scene { slain, focus: slain, ..say(Sword::Strongest { room, min_hp }) });
    }
    script.add(say(Sword::WhatIsNeeded(at)).needs(move |room| room != at).asking(at));
    let both =
        Sword::TwoAnswers { armed: tables.with(1).need(at), unarmed: solution.table.need(at) };
    script.add_figure(armed(say(both), tables, move |room| room == at).focus(at));
    let empty = |sword, parts| {
        armed(say(sword), tables, |_| false).focus(dungeon.princess()).coded(Listing::Sword, parts)
    };
    script.add(empty(Sword::State, &[CodePart::Allocate]));
    script.add(empty(Sword::Transition, &[CodePart::Choose, CodePart::Strike]));
    fill(solved, tables, script);
    script.stop_at(0..BEATS).stop_at(middle_room(solved, BEATS)).quote(middle_room(solved, BEATS));

    let answer = Sword::Answer { min_hp: puzzle.min_hp(), slain, room: dungeon.room(slain) };
    for (sword, parts) in [(answer, &[CodePart::Answer]), (Sword::Moral, &[CodePart::Loop])] {
        let scene =
            armed(say(sword), tables, |_| true).focus(Position::START).best(plan.route.clone());
        script.add(Scene { slain: Some(slain), ..scene.coded(Listing::Sword, parts) });
    }
    Some(())
}

fn fill(solved: &SolvedDungeon, tables: &Rc<SwordTables>, script: &mut Script) {
    let solved = solved.clone();
    let tables = Rc::clone(tables);
    let size = solved.dungeon.size();
    script.repeat(BEATS * size.rooms(), BEATS * size.cols, move |step| {
        let at = solved.nth_filled(step / BEATS);
        let options = tables.options(&solved.dungeon, at, 1);
        let say = |sword| solved.scene(Say::Sword(sword)).lighting(at);
        if step % BEATS == 0 {
            let scene = say(Sword::Weighs { at, room: solved.dungeon.room(at), options });
            armed(scene, &tables, move |room| room > at)
                .coded(Listing::Sword, &[CodePart::Choose, CodePart::Strike])
        } else {
            let scene = say(Sword::Writes { at, room: solved.dungeon.room(at), options });
            armed(scene, &tables, move |room| room >= at).coded(Listing::Sword, &[CodePart::Write])
        }
    });
}

/// The table of a knight with the sword, wherever `shown` says.
fn armed(
    scene: Scene,
    tables: &Rc<SwordTables>,
    shown: impl Fn(Position) -> bool + 'static,
) -> Scene {
    let tables = Rc::clone(tables);
    scene.values(Meaning::NeedWithASword, move |at| shown(at).then(|| tables.with(1).need(at)))
}
