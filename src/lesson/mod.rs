//! The lesson. A chapter is a [`Script`], and any step of it is computed from its number, so going
//! back stores nothing and the last step of a huge dungeon is as quick as the first.

pub mod calls;
pub mod changes;
mod chapters;
pub mod code;
mod contents;
pub mod count;
mod course;
pub mod news;
pub mod quiz;
pub mod say;
pub mod scene;
mod script;
#[cfg(test)]
mod tests;
pub mod transfer;

use std::rc::Rc;

use crate::dungeon::Dungeon;
use crate::solve::Mistake;
pub use chapters::transfer::{LECTURES_SEED, Verdict, next_problem};
pub(crate) use contents::Chapter;
pub use course::Course;
pub use scene::SolvedDungeon;
pub use script::Script;

impl Chapter {
    /// The chapter that deals with a mistake, if it can do so on this dungeon. The fill always can.
    pub fn explaining(mistake: Mistake, dungeon: &Dungeon) -> Self {
        let chapter = Self::about(mistake);
        let script = Course::on(&Rc::new(dungeon.clone())).script(chapter);
        if script.stand_in.is_some() { Self::Fill } else { chapter }
    }
}
