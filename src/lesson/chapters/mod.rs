//! One file a chapter. Each writes its script, or gives `None` if the dungeon does not show its
//! point.

mod border;
mod fill;
mod forward;
mod recurrence;
mod rolling;
mod route;
mod rules;
mod search;
mod shortcuts;

pub use border::border;
pub use fill::fill;
pub use forward::forward;
pub use recurrence::recurrence;
pub use rolling::rolling;
pub use route::route;
pub use rules::rules;
pub use search::search;
pub use shortcuts::shortcuts;

use super::say::Say;
use super::scene::{Aside, Meaning, Scene};
use super::{Exhibit, Script};
use crate::dungeon::{Hp, Route};

/// How many rooms of a route one jump skips.
const ROUTE_STRIDE: usize = 10;

/// The knight follows `route` on `start` HP, a room a step, until he arrives or dies.
fn walk(exhibit: &Exhibit, script: &mut Script, start: Hp, route: &Route) {
    let hps: Vec<Hp> = route.totals(&exhibit.dungeon).map(|total| start + total).collect();
    let rooms = match hps.iter().position(|&hp| hp < 1) {
        Some(fatal) => fatal + 1,
        None => hps.len(),
    };
    let exhibit = exhibit.clone();
    let route = route.clone();
    script.repeat(rooms, ROUTE_STRIDE, move |steps| {
        let so_far = route.first(steps);
        let at = so_far.end();
        let room = exhibit.dungeon.room(at);
        let is_last = at == exhibit.dungeon.princess();
        let scene = exhibit.scene(Say::Enters { hp: hps[steps] - room, room, is_last }).focus(at);
        let scene = scene.running(Meaning::HpAfter, start, &so_far).other(so_far);
        Scene { knight: Some((at, hps[steps])), aside: Aside::Health { start }, ..scene }
    });
}
