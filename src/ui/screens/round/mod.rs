//! The screens of a round. They show it and pass it moves; `game` decides everything.

mod around;
mod hints;
mod map;
mod notes;
mod pencil;
mod potion;
mod reveal;
mod swap;
mod sword;
mod sword_reveal;
mod verdict;
mod walk;
mod walk_panel;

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
    let now = context.now;
    let is_over = desk.round.score().is_some();
    match (desk.round.puzzle().clone(), is_over) {
        (Puzzle::Potion(potion), _) => pane::around(potion::Placing::new(desk, potion.offer)),
        (Puzzle::Swap(swap), false) => pane::around(swap::Swapping::new(desk, swap)),
        (Puzzle::Swap(swap), true) => pane::around(swap::SwapReveal::new(desk.round, swap, now)),
        (Puzzle::Map(mending), false) => pane::around(map::Mend::new(desk, mending)),
        (Puzzle::Map(mending), true) => pane::around(map::MapReveal::new(desk.round, mending)),
        (Puzzle::Sword(sword), true) if sword.counted() > 0 => {
            pane::around(sword_reveal::SwordReveal::new(desk.round, sword, now))
        }
        (Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Sword(_), true) => {
            pane::around(reveal::Reveal::new(desk.round, now))
        }
        (Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Sword(_), false) => {
            pane::around(walk::Walk::new(desk, now))
        }
    }
}
