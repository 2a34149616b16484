//! One file a chapter. Each writes its script, or gives `None` if the dungeon does not show its
//! point. The course then tries again on a built-in dungeon that does.
//!
//! A step begins as `solved.scene(say)`, gains numbers and routes from the methods of [`Scene`], and
//! goes into the [`Script`] by `add`. `rules.rs` is the one to read first.

mod border;
mod contrast;
mod demo;
mod fill;
mod forward;
mod memo;
mod proof;
mod quiz;
mod recap;
mod recurrence;
mod recursion;
mod rolling;
mod route;
mod rules;
mod search;
mod shortcuts;
mod sword;
pub mod transfer;

use std::ops::Range;

use super::code::CodePart;
use super::contents::Chapter;
use super::say::Say;
use super::scene::{Aside, Meaning, Scene, SolvedDungeon};
use super::script::Script;
use crate::dungeon::{Dungeon, Hp, Position, Route, Step};

pub fn write(
    chapter: Chapter,
    solved: &SolvedDungeon,
    practice_seed: u32,
    script: &mut Script,
) -> Option<()> {
    match chapter {
        Chapter::Demo => demo::demo(solved, script),
        Chapter::Rules => rules::rules(solved, script),
        Chapter::Shortcuts => shortcuts::shortcuts(solved, script),
        Chapter::Contrast => contrast::contrast(solved, script),
        Chapter::Forward => forward::forward(solved, script),
        Chapter::Recurrence => recurrence::recurrence(solved, script),
        Chapter::Recursion => recursion::recursion(solved, script),
        Chapter::Memo => memo::memo(solved, script),
        Chapter::Border => border::border(solved, script),
        Chapter::Fill => fill::fill(solved, script),
        Chapter::Proof => proof::proof(solved, script),
        Chapter::Route => route::route(solved, script),
        Chapter::Rolling => rolling::rolling(solved, script),
        Chapter::Search => search::search(solved, script),
        Chapter::Sword => sword::sword(solved, script),
        Chapter::Recap => recap::recap(solved, script),
        Chapter::Transfer => transfer::transfer(solved, practice_seed, script),
        Chapter::Quiz => quiz::quiz(solved, script),
    }
}

/// The knight follows `route` on `start` HP, a room a step, until he arrives or dies. The lecture
/// stops only at the end.
fn walk(solved: &SolvedDungeon, script: &mut Script, start: Hp, route: &Route) {
    let hps: Vec<Hp> = route.totals(&solved.dungeon).map(|total| start + total).collect();
    let rooms = match hps.iter().position(|&hp| hp < 1) {
        Some(fatal) => fatal + 1,
        None => hps.len(),
    };
    let solved = solved.clone();
    let route = route.clone();
    script.repeat(rooms, move |steps| {
        let so_far = route.first(steps);
        let at = so_far.end();
        let room = solved.dungeon.room(at);
        let is_last = at == solved.dungeon.princess();
        let scene = solved.scene(Say::Enters { hp: hps[steps] - room, room, is_last }).focus(at);
        let scene = scene.running(Meaning::HpAfter, start, &so_far).other(so_far);
        Scene { knight: Some((at, hps[steps])), aside: Aside::Health { start }, ..scene }
    });
    script.stop_at([rooms - 1]);
}

/// One step for each room, in reading order. Its sources are the rooms above and to the left.
fn each_room_forwards(
    solved: &SolvedDungeon,
    script: &mut Script,
    scene: impl Fn(&SolvedDungeon, Position) -> Scene + 'static,
) {
    let solved = solved.clone();
    let size = solved.dungeon.size();
    script.repeat(size.rooms(), move |filled| {
        let at = Position::new(filled / size.cols, filled % size.cols);
        scene(&solved, at).lighting_forwards(at)
    });
}

/// Several steps for each room, from the princess back. `scene` is told which of them to make.
fn each_room_backwards(
    solved: &SolvedDungeon,
    script: &mut Script,
    steps_per_room: usize,
    scene: impl Fn(&SolvedDungeon, Position, usize) -> Scene + 'static,
) {
    let solved = solved.clone();
    let size = solved.dungeon.size();
    script.repeat(steps_per_room * size.rooms(), move |step| {
        scene(&solved, solved.nth_filled(step / steps_per_room), step % steps_per_room)
    });
}

/// The steps of [`each_room_backwards`] that are about the middle room.
fn middle_room(solved: &SolvedDungeon, steps_per_room: usize) -> Range<usize> {
    let first = solved.dungeon.size().rooms() / 2 * steps_per_room;
    first..first + steps_per_room
}

/// The line that makes a call. It depends on which next rooms the caller has.
fn calling(dungeon: &Dungeon, caller: Option<Position>) -> &'static [CodePart] {
    let Some(caller) = caller else { return &[CodePart::Call] };
    match dungeon.exits(caller).map(|(step, _)| step).collect::<Vec<_>>()[..] {
        [Step::Down] => &[CodePart::Down],
        [Step::Right] => &[CodePart::Right],
        _ => &[CodePart::Choose],
    }
}
