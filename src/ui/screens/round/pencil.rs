//! The pencil on the board and in the panel.

use crate::dungeon::{Hp, Position, Route};
use crate::game::round::Round;
use crate::game::scratch::pencil::Pencil;
use crate::text::{Text, names, play};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Tile, Trail};
use crate::ui::widgets::panel::Panel;

/// The pencil's line and its sums, worked out once for a frame.
pub struct Sketch<'a> {
    pencil: &'a Pencil,
    from: Position,
    route: Route,
    /// Empty while the sums are switched off.
    sums: Vec<Hp>,
}

impl<'a> Sketch<'a> {
    /// `None` until something is drawn.
    pub fn of(round: &'a Round) -> Option<Self> {
        let scratch = round.scratch();
        let pencil = &scratch.pencil;
        if !pencil.is_drawn() {
            return None;
        }
        let (from, route) = pencil.forwards();
        let sums = if scratch.shows_sums { pencil.sums(round.as_it_stands()) } else { Vec::new() };
        Some(Self { pencil, from, route, sums })
    }

    pub fn add_to<'b>(&'b self, board: &mut Board<'b>) {
        board.add_from(self.from, &self.route, Trail::Pencil);
    }

    /// A note of the player's own is not written over.
    pub fn decorate(&self, mut tile: Tile, at: Position) -> Tile {
        if let Some(&sum) = self.pencil.index_of(at).and_then(|index| self.sums.get(index)) {
            let sign = if self.pencil.is_backwards { "≥" } else { "=" };
            tile.note.get_or_insert((format!("{sign}{sum}"), Ink::Pencil));
        }
        if at == self.pencil.tip() {
            tile.ground = Some(Ground::Focus);
        }
        tile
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

    pub fn legend(&self, with_sums: bool) -> Vec<Legend> {
        let mut legend = vec![Trail::Pencil.legend(names::PENCIL)];
        let sums = |glyph, meaning: Text| Legend::new(glyph, Ink::Pencil, meaning);
        if with_sums && !self.sums.is_empty() {
            legend.push(match self.pencil.is_backwards {
                true => sums("≥", names::NEEDED_THIS_WAY),
                false => sums("=", names::RUNNING_TOTAL),
            });
        }
        legend
    }
}
