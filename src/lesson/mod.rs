//! The lesson. A chapter is a [`Script`], and any step of it is computed from its number, so going
//! back stores nothing and the last step of a huge dungeon is as quick as the first.

mod chapters;
pub mod code;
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
pub use scene::Exhibit;
pub use script::Script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Rules,
    Shortcuts,
    Forward,
    Recurrence,
    Border,
    Fill,
    Route,
    Rolling,
    Search,
    Quiz,
}

impl Chapter {
    pub const ALL: [Self; 10] = [
        Self::Rules,
        Self::Shortcuts,
        Self::Forward,
        Self::Recurrence,
        Self::Border,
        Self::Fill,
        Self::Route,
        Self::Rolling,
        Self::Search,
        Self::Quiz,
    ];

    /// As on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Shortcuts => "shortcuts",
            Self::Forward => "forward",
            Self::Recurrence => "recurrence",
            Self::Border => "border",
            Self::Fill => "fill",
            Self::Route => "route",
            Self::Rolling => "rolling",
            Self::Search => "search",
            Self::Quiz => "quiz",
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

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
        let (write, stand_in): (fn(&Exhibit, &mut Script) -> Option<()>, _) = match self {
            Self::Rules => (chapters::rules, Builtin::Leetcode),
            Self::Shortcuts => (chapters::shortcuts, Builtin::Shortcuts),
            Self::Forward => (chapters::forward, Builtin::Forward),
            Self::Recurrence => (chapters::recurrence, Builtin::Leetcode),
            Self::Border => (chapters::border, Builtin::Leetcode),
            Self::Fill => (chapters::fill, Builtin::Leetcode),
            Self::Route => (chapters::route, Builtin::Leetcode),
            Self::Rolling => (chapters::rolling, Builtin::Leetcode),
            Self::Search => (chapters::search, Builtin::Leetcode),
            Self::Quiz => (quiz::introduction, Builtin::Leetcode),
        };
        let mut script = Script::default();
        if write(&Exhibit::new(Rc::clone(dungeon)), &mut script).is_none() {
            let exhibit = Exhibit::builtin(stand_in);
            script = Script::default();
            script.add(exhibit.scene(say::Say::StandIn(self)));
            write(&exhibit, &mut script);
        }
        script
    }
}
