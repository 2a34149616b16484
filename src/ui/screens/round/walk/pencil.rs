//! The pencil on the board and in the panel.

use std::borrow::Cow;

use crate::dungeon::{Hp, Position};
use crate::game::round::Round;
use crate::game::scratch::pencil::Pencil;
use crate::text::{names, play};
use crate::view::{Ink, Panel, Room, Sign, Track, Trail};

const NEEDED: Sign = Sign::new("≥", Ink::Pencil, names::NEEDED_THIS_WAY);
const TOTAL: Sign = Sign::new("=", Ink::Pencil, names::RUNNING_TOTAL);

/// The pencil's line and its sums, worked out once for a frame.
pub struct PencilLine<'a> {
    pencil: &'a Pencil,
    /// Empty while the sums are switched off.
    sums: Vec<Hp>,
}

impl<'a> PencilLine<'a> {
    /// `None` until something is drawn.
    pub fn of(round: &'a Round) -> Option<Self> {
        let scratch = round.scratch();
        let pencil = &scratch.pencil;
        if !pencil.is_drawn() {
            return None;
        }
        let sums = if scratch.shows_sums { pencil.sums(round.as_it_stands()) } else { Vec::new() };
        Some(Self { pencil, sums })
    }

    pub fn track(&self) -> Track<'static> {
        let (from, route) = self.pencil.forwards();
        Track { from, ..Track::new(Cow::Owned(route), Trail::Pencil) }
    }

    /// A note of the player's own is not written over.
    pub fn decorate(&self, mut room: Room, at: Position) -> Room {
        if let Some(&sum) = self.pencil.index_of(at).and_then(|index| self.sums.get(index)) {
            let sign = if self.pencil.is_backwards { NEEDED } else { TOTAL };
            room.note.get_or_insert(sign.before(sum));
        }
        room.focused_if(at == self.pencil.tip())
    }

    pub fn describe(&self, panel: &mut Panel) {
        let Some(&last) = self.sums.last() else { return };
        let lowest = self.sums.iter().copied().fold(last, Hp::min);
        let words = if self.pencil.is_backwards {
            play::pencil_needs(self.pencil.tip(), last)
        } else {
            play::pencil_totals(last, lowest)
        };
        panel.paragraph(words, Ink::Pencil);
    }
}
