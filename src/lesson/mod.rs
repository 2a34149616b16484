//! The lesson. A chapter is a [`Script`], and any step of it is computed from its number, so going
//! back stores nothing and the last step of a huge dungeon is as quick as the first.

mod chapters;
pub mod code;
mod contents;
pub mod quiz;
pub mod say;
pub mod scene;
mod script;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::dungeon::Dungeon;
use crate::dungeon::builtin::Builtin;
use crate::solve::{Mistake, Shortcut, Slip};
pub use contents::Chapter;
pub use scene::Exhibit;
pub use script::Script;

impl Chapter {
    /// The chapter that deals with a mistake, if it can do so on this dungeon. The fill always can.
    pub fn explaining(mistake: Mistake, dungeon: &Dungeon) -> Self {
        let chapter = match mistake {
            Mistake::Shortcut(Shortcut::Forward) => Self::Forward,
            Mistake::Shortcut(_) => Self::Shortcuts,
            Mistake::Slip(Slip::ZeroBorder) => Self::Border,
            Mistake::Slip(_) => Self::Recurrence,
        };
        if chapter.script(&Rc::new(dungeon.clone())).uses_stand_in() { Self::Fill } else { chapter }
    }

    /// The chapter on `dungeon` or, if that does not show its point, on a built-in one that does.
    /// The quiz's script is only its introduction.
    pub fn script(self, dungeon: &Rc<Dungeon>) -> Script {
        let mut script = Script::default();
        if self.write(&Exhibit::new(Rc::clone(dungeon)), &mut script).is_none() {
            let exhibit = Exhibit::builtin(self.stand_in());
            script = Script::default();
            script.add(exhibit.scene(say::Say::StandIn(self)));
            self.write(&exhibit, &mut script);
        }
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
            Self::Quiz => quiz::introduction(exhibit, script),
        }
    }

    fn stand_in(self) -> Builtin {
        match self {
            Self::Shortcuts => Builtin::Shortcuts,
            Self::Forward => Builtin::Forward,
            _ => Builtin::Leetcode,
        }
    }
}
