//! The recipe on one screen, a line at a time.

use crate::lesson::say::{Recap, Say};
use crate::lesson::scene::{Aside, Scene};
use crate::lesson::{Script, SolvedDungeon};
use crate::solve::forward::Keep;

pub fn recap(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    use Recap::*;
    let min_hp = solved.solution.min_hp();
    let richest = Keep::Richest.sweep(&solved.dungeon, |_, _, _| {}).total;
    for part in [Question, State, Transition, Border, Order, Answer, Costs, Farewell] {
        let scene = solved.scene(Say::Recap(part)).beside(Aside::Recipe {
            as_far_as: part,
            min_hp,
            richest,
        });
        script.add(Scene { has_board: false, ..scene });
    }
    Some(())
}
