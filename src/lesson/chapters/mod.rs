//! One file a chapter. Each writes its script, or gives `None` if the dungeon does not show its
//! point.

mod border;
mod contrast;
mod fill;
mod forward;
mod memo;
mod proof;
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
use super::scene::SolvedDungeon;
use super::scene::{Aside, Meaning, Scene};
use super::{Script, quiz};
use crate::dungeon::{Dungeon, Hp, Position, Route, Step};

/// How many rooms of a route one jump skips.
const ROUTE_STRIDE: usize = 10;
const TREE_STRIDE: usize = 6;

pub fn write(
    chapter: Chapter,
    solved: &SolvedDungeon,
    seed: u32,
    script: &mut Script,
) -> Option<()> {
    match chapter {
        Chapter::Rules => rules::rules(solved, script),
        Chapter::Shortcuts => shortcuts::shortcuts(solved, script),
        Chapter::Forward => forward::forward(solved, script),
        Chapter::Recurrence => recurrence::recurrence(solved, script),
        Chapter::Border => border::border(solved, script),
        Chapter::Fill => fill::fill(solved, script),
        Chapter::Route => route::route(solved, script),
        Chapter::Rolling => rolling::rolling(solved, script),
        Chapter::Search => search::search(solved, script),
        Chapter::Contrast => contrast::contrast(solved, script),
        Chapter::Recursion => recursion::recursion(solved, script),
        Chapter::Memo => memo::memo(solved, script),
        Chapter::Proof => proof::proof(solved, script),
        Chapter::Sword => sword::sword(solved, script),
        Chapter::Recap => recap::recap(solved, script),
        Chapter::Transfer => transfer::transfer(solved, seed, script),
        Chapter::Quiz => quiz::introduction(solved, script),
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
    script.repeat(rooms, ROUTE_STRIDE, move |steps| {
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

/// The steps of a fill that are about its middle room, where each room takes `beats` steps.
fn middle_room(solved: &SolvedDungeon, beats: usize) -> Range<usize> {
    let first = solved.dungeon.size().rooms() / 2 * beats;
    first..first + beats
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
