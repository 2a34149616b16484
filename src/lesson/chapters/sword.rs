//! One sword breaks the table, and one more dimension mends it.

use std::rc::Rc;

use super::{each_room_backwards, middle_room};
use crate::dungeon::{Position, Step};
use crate::game::puzzle::sword::Sword as Puzzle;
use crate::lesson::code::{CodePart, Listing};
use crate::lesson::say::{Say, Sword};
use crate::lesson::scene::{Meaning, Scene, When};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::swords::SwordTables;

/// Each room takes two steps: the two options are weighed, and then the entry is written.
const STEPS_PER_ROOM: usize = 2;
const BOTH_OPTIONS: &[CodePart] = &[CodePart::Choose, CodePart::Strike];

pub fn sword(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let SolvedDungeon { dungeon, solution, .. } = solved;
    let puzzle = Puzzle::new(dungeon, 1);
    let tables = &puzzle.tables;
    let plan = puzzle.plan(dungeon);
    if !puzzle.helps() {
        return None;
    }
    let slain = *plan.slain.first()?;
    // The example is a room that he can enter either way: with the sword, or after using it.
    let differs = |at: &Position| tables.with(1).need(*at) < solution.table.need(*at);
    let follows_a_demon = |at: &Position| {
        let Some(demon) = dungeon.demons().next() else { return false };
        demon != *at && demon.row <= at.row && demon.col <= at.col
    };
    let at = dungeon.size().positions().rev().filter(differs).find(follows_a_demon)?;
    let say = |sword| solved.scene(Say::Sword(sword));

    let question = say(Sword::Question(solution.min_hp()));
    script.add(question.needs(|_| true).best(solution.route.clone()));
    if let Some((room, min_hp)) = puzzle.temptation(dungeon) {
        let slain = dungeon.demons().find(|&at| dungeon.room(at) == room);
        script.add(Scene { slain, focus: slain, ..say(Sword::Strongest { room, min_hp }) });
    }
    script.add(say(Sword::WhatIsNeeded(at)).needs(move |room| room != at).asking(at));
    let both =
        Sword::TwoAnswers { armed: tables.with(1).need(at), unarmed: solution.table.need(at) };
    let two_answers = armed(say(both), tables, move |room| room == at).focus(at);
    script.add_figure(two_answers.next_to(unarmed(solved, both).focus(at)));
    let empty = |sword| armed(say(sword), tables, |_| false).focus(dungeon.princess());
    script.add(empty(Sword::State).next_to(unarmed(solved, Sword::State)));
    script.add(empty(Sword::Transition).coded(Listing::Sword, BOTH_OPTIONS));
    fill(solved, Rc::clone(tables), script);

    let answer = Sword::Answer { min_hp: puzzle.min_hp(), slain, room: dungeon.room(slain) };
    for (sword, parts) in [(answer, &[CodePart::Answer]), (Sword::Moral, &[CodePart::Loop])] {
        let scene =
            armed(say(sword), tables, |_| true).focus(Position::START).best(plan.route.clone());
        script.add(Scene { slain: Some(slain), ..scene.coded(Listing::Sword, parts) });
    }
    Some(())
}

fn fill(solved: &SolvedDungeon, tables: Rc<SwordTables>, script: &mut Script) {
    each_room_backwards(solved, script, STEPS_PER_ROOM, move |solved, at, step| {
        let room = solved.dungeon.room(at);
        let options = tables.options(&solved.dungeon, at, 1);
        let (say, first_filled) = match step {
            0 => (Sword::Weighs { at, room, options }, at.after(Step::Right)),
            _ => (Sword::Writes { at, room, options }, at),
        };
        let is_filled = move |entry| entry >= first_filled;
        let scene = armed(solved.scene(Say::Sword(say)), &tables, is_filled);
        // Slaying leads into the other table, so in a demon's room both are read.
        let mut other = unarmed(solved, say);
        if room < 0 {
            other.sources = Step::BOTH.map(|step| at.after(step)).into();
        }
        // If he slays, the entry comes from the other table, and no arrow in this one wins.
        let slays = room < 0 && options.slaying < options.fighting;
        let when = if slays { When::Never } else { When::OnceWritten };
        scene.lighting(at).showing_the_winner(when).next_to(other)
    });
    let middle = middle_room(solved, STEPS_PER_ROOM);
    script.stop_at(0..STEPS_PER_ROOM).stop_at(middle.clone()).quote(middle);
}

fn unarmed(solved: &SolvedDungeon, say: Sword) -> Scene {
    Scene { is_unarmed: true, ..solved.scene(Say::Sword(say)).needs(|_| true) }
}

/// The table of a knight with the sword, wherever `shown` says.
fn armed(
    scene: Scene,
    tables: &Rc<SwordTables>,
    shown: impl Fn(Position) -> bool + 'static,
) -> Scene {
    let tables = Rc::clone(tables);
    scene.values(Meaning::NeedWithASword, move |at| {
        if shown(at) { Some(tables.with(1).need(at)) } else { None }
    })
}
