//! The recipe on one screen, a line at a time.

use crate::lesson::say::{Recap, Say};
use crate::lesson::scene::{Aside, Scene};
use crate::lesson::{Exhibit, Script};
use crate::solve::forward::Keep;

pub fn recap(exhibit: &Exhibit, script: &mut Script) -> Option<()> {
    use Recap::*;
    let min_hp = exhibit.solution.min_hp();
    let richest = Keep::Richest.sweep(&exhibit.dungeon, |_, _, _| {}).total;
    for part in [Question, State, Transition, Border, Order, Answer, Costs, Farewell] {
        let scene = exhibit.scene(Say::Recap(part)).beside(Aside::Recipe {
            as_far_as: part,
            min_hp,
            richest,
        });
        script.add(Scene { has_board: false, ..scene });
    }
    Some(())
}
