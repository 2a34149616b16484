//! The recipe on one screen, a line at a time.

use crate::lesson::say::{Recap, Say};
use crate::lesson::scene::{Aside, Scene};
use crate::lesson::{Script, SolvedDungeon};

pub fn recap(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    use Recap::*;
    for part in [Question, State, Transition, Border, Order, Answer, Costs, Farewell] {
        let scene = solved
            .scene(Say::Recap(part))
            .beside(Aside::Recipe { as_far_as: part, has_the_contrast: !script.is_short() });
        script.add(Scene { has_board: false, ..scene });
        if matches!(part, Question | Costs | Farewell) {
            script.unless_short();
        }
    }
    Some(())
}
