//! The puzzle on one floor of an expedition, and what its stars cost.

use serde::{Deserialize, Serialize};

use super::castle::{Castle, next_kings_floor};
use super::{Expedition, HP_FOR_A_STAR};
use crate::dungeon::{Hp, Step};
use crate::game::puzzle::Kind;
use crate::game::rating::Challenge;
use crate::game::score::MOST_STARS;
use crate::generate::Dice;

/// Placing the potion is left out, since it seldom takes thought.
const KINDS: [Kind; 5] = [Kind::Guess, Kind::Needle, Kind::Sword, Kind::Swap, Kind::Map];

// Puzzles are rated as they are in rated play.
const RATING_AT_THE_GATE: i32 = 550;
const RATING_FOR_EACH_FLOOR: i32 = 55;
const RATING_FOR_A_PRIZE: i32 = 250;

/// A floor that the knight has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub seed: u32,
    /// What he has while he plays the puzzle.
    pub reserve: Hp,
    /// Its number is the floor's.
    pub challenge: Challenge,
}

impl Floor {
    pub fn number(&self) -> u32 {
        self.challenge.number
    }

    pub fn is_the_kings(&self) -> bool {
        is_a_kings_floor(self.number())
    }
}

pub fn is_a_kings_floor(floor: u32) -> bool {
    floor == next_kings_floor(floor)
}

pub fn cost_of_missed_stars(stars: u8) -> Hp {
    HP_FOR_A_STAR * Hp::from(MOST_STARS.saturating_sub(stars))
}

impl Expedition {
    /// A step right goes one place on in the list, and a step down two. So the two ways on never
    /// offer the same kind, nor the one that he has just played.
    pub fn kind_after(&self, step: Step) -> Kind {
        if is_a_kings_floor(self.floor) {
            return Kind::Guess;
        }
        let mut kinds = KINDS;
        Dice::new(&[self.seed.into()]).shuffle(&mut kinds);
        let at = self.position().after(step);
        kinds[(at.col + 2 * at.row) % KINDS.len()]
    }

    /// A potion, or the king, comes with a harder one. `None` if a generator's search ran out.
    pub fn puzzle_after(&self, step: Step, castle: &Castle) -> Option<Challenge> {
        let depth = RATING_FOR_EACH_FLOOR * self.floor.min(100) as i32;
        let at = self.position().after(step);
        let has_a_prize = castle.dungeon.room(at) > 0 || at == castle.king();
        let prize = if has_a_prize { RATING_FOR_A_PRIZE } else { 0 };
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into(), step as u64]);
        Challenge::near(RATING_AT_THE_GATE + depth + prize, self.kind_after(step), self.floor, dice)
    }
}
