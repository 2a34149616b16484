//! The screens of a round. They show it and pass it moves; `game` decides everything.
//!
//! Every kind of puzzle is played on the one `play` screen, and explained on the one `reveal`
//! screen. Its own module supplies only what differs.

mod from_puzzle;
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
use self::play::Play;
use self::potion::{PotionPlay, PotionReveal};
use self::reveal::Reveal;
use self::swap::{SwapPlay, SwapReveal};
use self::walk::{WalkPlay, WalkReveal};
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
    Play::pane(notes::NoteEditor::new(&round), round, false)
}

/// The screen for this kind of puzzle, in play or over.
pub fn open(round: Round, offers_to_start_over: bool, context: &Context) -> Box<dyn Pane> {
    // Solving it now spares a later key the wait.
    round.solution();
    if round.score().is_some() && !round.hides_its_answer() {
        reveal_screen(round, context.now)
    } else if introduction::is_due(&round, context.progress()) {
        pane::around(Introduction::new(round))
    } else {
        play_screen(round, offers_to_start_over, context)
    }
}

fn play_screen(round: Round, offers_to_start_over: bool, context: &Context) -> Box<dyn Pane> {
    match round.puzzle() {
        Puzzle::Potion(_) => Play::pane(PotionPlay::default(), round, offers_to_start_over),
        Puzzle::Swap(it) => Play::pane(SwapPlay::new(&round, it), round, offers_to_start_over),
        Puzzle::Map(it) => Play::pane(MapPlay::new(it), round, offers_to_start_over),
        Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Sword(_) => {
            Play::pane(WalkPlay::new(context.progress()), round, offers_to_start_over)
        }
    }
}

fn reveal_screen(round: Round, now: Duration) -> Box<dyn Pane> {
    match round.puzzle() {
        Puzzle::Potion(it) => Reveal::pane(PotionReveal::new(&round, it), round, now),
        Puzzle::Swap(it) => Reveal::pane(SwapReveal::new(&round, it), round, now),
        Puzzle::Map(it) => Reveal::pane(MapReveal::new(&round, it), round, now),
        Puzzle::Guess(_) | Puzzle::Needle(_) | Puzzle::Sword(_) => {
            Reveal::pane(WalkReveal::new(&round), round, now)
        }
    }
}
