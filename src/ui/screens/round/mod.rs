//! The screens of a round. They show it and pass it moves; `game` decides everything.

mod around;
mod hints;
mod potion;
mod reveal;
mod walk;

use crate::game::puzzle::Puzzle;
use crate::game::round::Round;
use crate::ui::context::Context;
use crate::ui::pane::{self, Pane};

/// The screen for this kind of puzzle at this stage.
pub fn open(round: Round, context: &Context) -> Box<dyn Pane> {
    if let Some(reveal) = reveal::Reveal::of(&round, context.now) {
        return pane::around(reveal);
    }
    match round.puzzle().clone() {
        Puzzle::Guess(_) | Puzzle::Needle(_) => pane::around(walk::Walk::new(round, context.now)),
        Puzzle::Potion(potion) => pane::around(potion::Placing::new(round, potion.offer)),
    }
}
