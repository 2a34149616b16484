//! The lesson. A chapter is a [`Script`], and any step of it is computed from its number, so going
//! back stores nothing and the last step of a huge dungeon is as quick as the first.

pub mod answers;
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
pub(crate) use contents::Chapter;
pub use course::Course;
pub use scene::SolvedDungeon;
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
        self.script_on(&SolvedDungeon::new(Rc::clone(dungeon)))
    }

    /// The same, for chapters that share one solution.
    pub fn script_on(self, solved: &SolvedDungeon) -> Script {
        // The example's lesson is planned with its stand-ins, and makes no excuse for them.
        let is_the_example = *solved.dungeon == Builtin::Leetcode.dungeon();
        // The richest route is found on the board where the minimum then goes wrong, and with a
        // sword, nearly every entry of the example is 1.
        let prefers_its_own = is_the_example && matches!(self, Self::Contrast | Self::Sword);
        let mut script = Script::default();
        if !prefers_its_own && chapters::write(self, solved, &mut script).is_some() {
            return script;
        }
        let solved = SolvedDungeon::builtin(self.stand_in());
        script = Script::default();
        script.uses_stand_in = true;
        if !is_the_example {
            script.add(solved.scene(say::Say::StandIn(self)));
        }
        chapters::write(self, &solved, &mut script);
        script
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
