//! The screens of a round. They show it and pass it moves; `game` decides everything.

mod around;
mod hints;
mod notes;
mod pencil;
mod potion;
mod reveal;
mod verdict;
mod walk;

use crate::game::puzzle::Puzzle;
use crate::game::round::Round;
use crate::game::series::Series;
use crate::ui::context::Context;
use crate::ui::pane::{self, Pane};

pub use self::notes::Noting;

/// The first screen of a round that the player has asked for, and may have begun earlier.
pub fn enter(round: Round, context: &Context) -> Box<dyn Pane> {
    let opens_notes = matches!(round.series(), Series::Campaign(level) if level.opens_notes);
    if round.can_start_over() {
        open(round, true, context)
    } else if opens_notes && round.score().is_none() {
        pane::around(Noting::new(round))
    } else {
        open(round, false, context)
    }
}

/// The screen for this kind of puzzle at this stage.
pub fn open(round: Round, offers_to_start_over: bool, context: &Context) -> Box<dyn Pane> {
    let desk = around::Desk::new(round, offers_to_start_over);
    match desk.round.puzzle().clone() {
        Puzzle::Potion(potion) => pane::around(potion::Placing::new(desk, potion.offer)),
        _ if desk.round.score().is_some() => {
            pane::around(reveal::Reveal::new(desk.round, context.now))
        }
        Puzzle::Guess(_) | Puzzle::Needle(_) => pane::around(walk::Walk::new(desk, context.now)),
    }
}
