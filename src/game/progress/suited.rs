//! The guesses that Play deals. They get harder after a perfect round, and easier after a poor one.

use super::{Change, Progress};
use crate::dungeon::Size;
use crate::game::puzzle::Kind;
use crate::game::recipe::{PuzzleCode, Recipe};
use crate::game::score::MOST_STARS;
use crate::generate::Difficulty;

/// A difficulty and a side for each.
const RUNGS: [(Difficulty, usize); 6] = [
    (Difficulty::Easy, 3),
    (Difficulty::Normal, 4),
    (Difficulty::Hard, 4),
    (Difficulty::Hard, 5),
    (Difficulty::Expert, 5),
    (Difficulty::Expert, 6),
];

impl Progress {
    pub fn suited_recipe(&self) -> Recipe {
        let (difficulty, side) = RUNGS[self.rung()];
        Recipe { difficulty, size: Size::new(side, side), kind: Kind::Guess }
    }

    /// Whether this is the guess that Play dealt last, and not one that the player asked for.
    pub fn was_dealt(&self, code: PuzzleCode) -> bool {
        code.kind() == Kind::Guess && self.setting("dealt") == Some(&code.to_string())
    }

    pub(super) fn change_rung(&mut self, stars: u8) {
        let rung = match stars {
            MOST_STARS => (self.rung() + 1).min(RUNGS.len() - 1),
            2 => self.rung(),
            _ => self.rung().saturating_sub(1),
        };
        self.apply(&Change::chose("rung", rung));
    }

    fn rung(&self) -> usize {
        let saved = self.setting("rung").and_then(|rung| rung.parse().ok());
        saved.unwrap_or(0).min(RUNGS.len() - 1)
    }
}

impl Change {
    pub fn dealing(code: PuzzleCode) -> Self {
        Self::chose("dealt", code)
    }
}
