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

pub use border::border;
pub use contrast::contrast;
pub use fill::fill;
pub use forward::forward;
pub use memo::memo;
pub use proof::proof;
pub use recap::recap;
pub use recurrence::recurrence;
pub use recursion::recursion;
pub use rolling::rolling;
pub use route::route;
pub use rules::rules;
pub use search::search;
pub use shortcuts::shortcuts;
pub use sword::sword;

use std::ops::Range;

use super::code::CodePart;
use super::say::Say;
use super::scene::{Aside, Meaning, Scene};
use super::{Script, SolvedDungeon};
use crate::dungeon::{Hp, Route, Step};

/// How many rooms of a route one jump skips.
const ROUTE_STRIDE: usize = 10;
const TREE_STRIDE: usize = 6;

/// The knight follows `route` on `start` HP, a room a step, until he arrives or dies.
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
}

/// The steps of a fill that are about its middle room, where each room takes `beats` steps.
fn middle_room(solved: &SolvedDungeon, beats: usize) -> Range<usize> {
    let first = solved.dungeon.size().rooms() / 2 * beats;
    first..first + beats
}

/// The line that makes a call, by the way that it goes.
fn calling(step: Option<Step>) -> &'static [CodePart] {
    match step {
        None => &[CodePart::Call],
        Some(Step::Down) => &[CodePart::Down],
        Some(Step::Right) => &[CodePart::Right],
    }
}
