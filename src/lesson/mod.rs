//! The lesson. A chapter is a [`Script`], and any step of it is computed from its number, so going
//! back stores nothing and the last step of a huge dungeon is as quick as the first.

pub mod calls;
mod chapters;
pub mod code;
mod contents;
pub mod count;
mod course;
pub mod questions;
pub mod quiz;
pub mod rubric;
pub mod say;
pub mod scene;
mod script;
#[cfg(test)]
mod tests;
pub mod what_if;

use std::rc::Rc;

use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;
use crate::solve::{Mistake, Shortcut, Slip};
pub use contents::Chapter;
pub use course::Course;
pub use scene::Exhibit;
pub use script::Script;

impl Chapter {
    /// The chapter that deals with a mistake, if it can do so on this dungeon. The fill always can.
    pub fn explaining(mistake: Mistake, dungeon: &Dungeon) -> Self {
        let chapter = Self::about(mistake);
        if chapter.script(&Rc::new(dungeon.clone())).uses_stand_in { Self::Fill } else { chapter }
    }

    pub fn about(mistake: Mistake) -> Self {
        match mistake {
            Mistake::Shortcut(Shortcut::Forward) => Self::Forward,
            Mistake::Shortcut(_) => Self::Shortcuts,
            Mistake::Slip(Slip::ZeroBorder | Slip::OnesBorder) => Self::Border,
            Mistake::Slip(_) => Self::Recurrence,
        }
    }

    /// The chapter on `dungeon` or, if that does not show its point, on a built-in one that does.
    /// The quiz's script is only its introduction.
    pub fn script(self, dungeon: &Rc<Dungeon>) -> Script {
        self.script_on(&Exhibit::new(Rc::clone(dungeon)))
    }

    /// The same, for chapters that share one solution.
    pub fn script_on(self, exhibit: &Exhibit) -> Script {
        // The example's lesson is planned with its stand-ins, and makes no excuse for them.
        let is_the_example = *exhibit.dungeon == Builtin::Leetcode.dungeon();
        // The richest route is found on the board where the minimum then goes wrong, and with a
        // sword, nearly every entry of the example is 1.
        let prefers_its_own = is_the_example && matches!(self, Self::Contrast | Self::Sword);
        let mut script = Script::default();
        if !prefers_its_own && self.write(exhibit, &mut script).is_some() {
            return script;
        }
        let exhibit = Exhibit::builtin(self.stand_in());
        script = Script::default();
        script.uses_stand_in = true;
        if !is_the_example {
            script.add(exhibit.scene(say::Say::StandIn(self)));
        }
        self.write(&exhibit, &mut script);
        script
    }

    fn write(self, exhibit: &Exhibit, script: &mut Script) -> Option<()> {
        match self {
            Self::Rules => chapters::rules(exhibit, script),
            Self::Shortcuts => chapters::shortcuts(exhibit, script),
            Self::Forward => chapters::forward(exhibit, script),
            Self::Recurrence => chapters::recurrence(exhibit, script),
            Self::Border => chapters::border(exhibit, script),
            Self::Fill => chapters::fill(exhibit, script),
            Self::Route => chapters::route(exhibit, script),
            Self::Rolling => chapters::rolling(exhibit, script),
            Self::Search => chapters::search(exhibit, script),
            Self::Contrast => chapters::contrast(exhibit, script),
            Self::Recursion => chapters::recursion(exhibit, script),
            Self::Memo => chapters::memo(exhibit, script),
            Self::Proof => chapters::proof(exhibit, script),
            Self::Sword => chapters::sword(exhibit, script),
            Self::Recap => chapters::recap(exhibit, script),
            Self::Quiz => quiz::introduction(exhibit, script),
        }
    }

    fn stand_in(self) -> Builtin {
        match self {
            Self::Shortcuts => Builtin::Shortcuts,
            Self::Contrast | Self::Forward => Builtin::Forward,
            Self::Sword => Builtin::Armoury,
            _ => Builtin::Leetcode,
        }
    }
}
