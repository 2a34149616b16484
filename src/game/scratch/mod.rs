//! The player's own working on the board. None of it is checked until the round is over.

pub mod notes;
pub mod pencil;

use self::notes::Notes;
use self::pencil::Pencil;
use super::moves::Move;
use crate::dungeon::Dungeon;

#[derive(Clone, Debug)]
pub struct Scratch {
    pub notes: Notes,
    pub pencil: Pencil,
    /// Whether the pencil adds up the rooms that it passes.
    pub shows_sums: bool,
    /// Whether the game has shown the player any sums in this round.
    pub saw_sums: bool,
    /// Whether the player has asked for the needs with one sword fewer.
    pub shows_the_other_table: bool,
}

impl Scratch {
    pub fn new(dungeon: &Dungeon, shows_sums: bool) -> Self {
        Self {
            notes: Notes::default(),
            pencil: Pencil::new(dungeon),
            shows_sums,
            saw_sums: false,
            shows_the_other_table: false,
        }
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        let size = dungeon.size();
        match chosen {
            Move::Note(at, need) if size.contains(at) => self.notes.write(at, need),
            Move::EraseNote(at) => self.notes.erase(at),
            Move::PencilTo(at) if size.contains(at) => self.pencil.lead_to(at),
            Move::TurnPencil => self.pencil.turn(),
            Move::SwitchSums => self.shows_sums = !self.shows_sums,
            Move::SwitchTable => self.shows_the_other_table = !self.shows_the_other_table,
            Move::StartOver => {
                *self = Self { saw_sums: self.saw_sums, ..Self::new(dungeon, self.shows_sums) };
            }
            _ => {}
        }
        self.saw_sums |= self.shows_the_other_table || (self.shows_sums && self.pencil.is_drawn());
    }

    /// The moves that set it up again.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> =
            self.notes.all().map(|(at, need)| Move::Note(at, need)).collect();
        moves.extend(self.pencil.moves());
        moves
    }

    pub fn is_unaided(&self) -> bool {
        !self.shows_sums && !self.saw_sums
    }
}
