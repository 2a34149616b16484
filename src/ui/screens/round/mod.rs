//! The screens of a round. They show it and pass it moves; `game` decides everything.
//!
//! Every kind of puzzle is played on the one `play` screen, and explained on the one `reveal`
//! screen. Its own module supplies only what differs.

mod heading;
mod map;
mod notes;
mod play;
mod potion;
mod reveal;
mod swap;
mod walk;
mod working;

use self::play::{Play, Playing};
use self::reveal::{Reveal, Revealing};
use crate::game::puzzle::Puzzle;
use crate::game::round::Round;
use crate::game::series::Series;
use crate::ui::context::Context;
use crate::ui::pane::{self, Pane};

/// The first screen of a round that the player has asked for, and may have begun earlier.
pub fn enter(round: Round, context: &Context) -> Box<dyn Pane> {
    let opens_notes = matches!(round.series(), Series::Campaign(level) if level.opens_notes);
    if round.can_start_over() {
        open(round, true, context)
    } else if opens_notes && round.score().is_none() {
        notes(round)
    } else {
        open(round, false, context)
    }
}

pub fn notes(round: Round) -> Box<dyn Pane> {
    pane::around(Play::new(notes::Noting::new(&round), round, false))
}

/// The screen for this kind of puzzle, in play or over.
pub fn open(round: Round, offers_to_start_over: bool, context: &Context) -> Box<dyn Pane> {
    // Solving it now spares a later key the wait.
    round.solution();
    let screens = Screens { round: &round, offers_to_start_over };
    let now = context.now;
    match round.puzzle() {
        Puzzle::Potion(it) => {
            screens.of(|| potion::Placing::new(it), || potion::Places::new(&round, it))
        }
        Puzzle::Swap(it) => {
            screens.of(|| swap::Picking::new(&round, it), || swap::Replies::new(&round, it, now))
        }
        Puzzle::Map(it) => screens.of(|| map::Laying::new(it), || map::Reasoning::new(it)),
        Puzzle::Sword(it) if it.counted() > 0 => {
            screens.of(walk::Walk::default, || walk::TwoTables::new(&round, it, now))
        }
        Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Sword(_) => {
            screens.of(walk::Walk::default, || walk::Answer::new(&round, now))
        }
    }
}

struct Screens<'a> {
    round: &'a Round,
    offers_to_start_over: bool,
}

impl Screens<'_> {
    /// Makes whichever of a kind's two parts is needed now.
    fn of<P: Playing, R: Revealing>(
        self,
        playing: impl FnOnce() -> P,
        revealing: impl FnOnce() -> R,
    ) -> Box<dyn Pane> {
        let round = self.round.clone();
        match round.score() {
            None => pane::around(Play::new(playing(), round, self.offers_to_start_over)),
            Some(_) => pane::around(Reveal::new(revealing(), round)),
        }
    }
}
