//! The screens of a round. They show the round and pass it moves; `game` decides everything.
//!
//! Every kind of puzzle is played on the one `play` screen, and explained on the one `reveal`
//! screen. Each kind's module supplies only what differs.

mod heading;
mod introduction;
mod map;
mod notes;
mod play;
mod potion;
mod reveal;
mod swap;
mod walk;
mod working;

use std::time::Duration;

use self::introduction::Introduction;
use self::map::{MapPlay, MapReveal};
use self::play::{Greeting, Play};
use self::potion::{PotionPlay, PotionReveal};
use self::reveal::Reveal;
use self::swap::{SwapPlay, SwapReveal};
use self::walk::{WalkPlay, WalkReveal};
use crate::game::origin::Origin;
use crate::game::puzzle::Puzzle;
use crate::game::round::{OpenRound, Round};
use crate::ui::context::Context;
use crate::ui::pane::{self, Pane};

/// The first screen of a round that the player has asked for, and may have begun earlier.
pub fn enter(open: OpenRound, context: &Context) -> Box<dyn Pane> {
    let opens_notes = matches!(open.round.origin(), Origin::Campaign(level) if level.opens_notes);
    if open.round.can_start_over() {
        screen_for(open, Greeting::OfferToStartOver, context)
    } else if opens_notes && open.round.score().is_none() {
        notes(open)
    } else {
        carry_on(open, context)
    }
}

pub fn carry_on(open: OpenRound, context: &Context) -> Box<dyn Pane> {
    screen_for(open, Greeting::None, context)
}

pub fn notes(open: OpenRound) -> Box<dyn Pane> {
    Play::pane(notes::NoteEditor::new(&open.round), open, Greeting::None)
}

/// The screen for this kind of puzzle, in play or over.
fn screen_for(open: OpenRound, greeting: Greeting, context: &Context) -> Box<dyn Pane> {
    let round = &open.round;
    // The round is solved at once, so that no later key has to wait for the solution.
    round.solution();
    if round.is_revealed() {
        return reveal_screen(open.round, context.now);
    }
    if introduction::is_due(round, context.progress()) {
        return pane::around(Introduction { open });
    }
    match round.puzzle() {
        Puzzle::Potion(_) => Play::pane(PotionPlay::default(), open, greeting),
        Puzzle::Swap(_) => Play::pane(SwapPlay::new(round), open, greeting),
        Puzzle::Map(map) => Play::pane(MapPlay::new(map), open, greeting),
        Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Sword(_) => {
            Play::pane(WalkPlay::new(context.progress()), open, greeting)
        }
    }
}

fn reveal_screen(round: Round, now: Duration) -> Box<dyn Pane> {
    match round.puzzle() {
        Puzzle::Potion(potion) => Reveal::pane(PotionReveal::new(&round, potion), round, now),
        Puzzle::Swap(swap) => Reveal::pane(SwapReveal::new(&round, swap), round, now),
        Puzzle::Map(map) => Reveal::pane(MapReveal::new(&round, map), round, now),
        Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Sword(_) => {
            Reveal::pane(WalkReveal::new(&round), round, now)
        }
    }
}
