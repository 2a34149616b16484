//! The puzzle on one floor of an expedition, and what its stars cost.

use serde::{Deserialize, Serialize};

use super::castle::{Castle, next_kings_floor};
use super::{Expedition, HP_FOR_A_KINGS_STAR, HP_FOR_A_STAR};
use crate::dungeon::{Hp, Step};
use crate::game::puzzle::Kind;
use crate::game::rating::Challenge;
use crate::game::score::MOST_STARS;
use crate::generate::Dice;

/// Placing the potion is left out, since it seldom takes thought.
const KINDS: [Kind; 5] = [Kind::Guess, Kind::Needle, Kind::Sword, Kind::Swap, Kind::Map];
/// Below this floor a guess or a needle would be mostly long sums.
const LAST_SHALLOW_FLOOR: u32 = 5;
const DEEP_KINDS: [Kind; 3] = [Kind::Sword, Kind::Swap, Kind::Map];
/// These have the hardest puzzles.
const KINGS_KINDS: [Kind; 2] = [Kind::Swap, Kind::Map];

// Puzzles are rated as they are in rated play.
const RATING_AT_THE_GATE: i32 = 700;
const RATING_FOR_EACH_FLOOR: i32 = 60;
const RATING_FOR_A_POTION: i32 = 250;
const KINGS_RATING: i32 = 1900;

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

    pub fn reserve_after(&self, stars: u8) -> Hp {
        reserve_after(self.number(), self.reserve, stars)
    }
}

pub fn is_a_kings_floor(floor: u32) -> bool {
    floor == next_kings_floor(floor)
}

pub fn cost_of_missed_stars(stars: u8) -> Hp {
    HP_FOR_A_STAR * Hp::from(MOST_STARS.saturating_sub(stars))
}

/// What is left when a floor's puzzle has won so many stars. It is 0 if that ends the run.
pub(super) fn reserve_after(floor: u32, reserve: Hp, stars: u8) -> Hp {
    let cost = match MOST_STARS.saturating_sub(stars) {
        1 if is_a_kings_floor(floor) => HP_FOR_A_KINGS_STAR,
        2.. if is_a_kings_floor(floor) => reserve,
        _ => cost_of_missed_stars(stars),
    };
    reserve.saturating_sub(cost).max(0)
}

/// For a knight who has this reserve on the king's floor.
pub fn stars_to_beat_the_king(reserve: Hp) -> u8 {
    if reserve > HP_FOR_A_KINGS_STAR { MOST_STARS - 1 } else { MOST_STARS }
}

impl Expedition {
    /// The kinds take turns, so that every route meets an even mix of them.
    pub fn next_kind(&self) -> Kind {
        let mut kinds = match self.floor {
            floor if is_a_kings_floor(floor) => KINGS_KINDS.to_vec(),
            ..=LAST_SHALLOW_FLOOR => KINDS.to_vec(),
            _ => DEEP_KINDS.to_vec(),
        };
        Dice::new(&[self.seed.into()]).shuffle(&mut kinds);
        kinds[self.floor as usize % kinds.len()]
    }

    /// `None` if a generator's search ran out.
    pub fn puzzle_after(&self, step: Step, castle: &Castle) -> Option<Challenge> {
        let usual = RATING_AT_THE_GATE + RATING_FOR_EACH_FLOOR * self.floor.min(100) as i32;
        let rating = match castle.dungeon.room(self.position().after(step)) {
            _ if is_a_kings_floor(self.floor) => KINGS_RATING,
            1.. => usual + RATING_FOR_A_POTION,
            _ => usual,
        };
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into(), step as u64]);
        Challenge::near(rating, self.next_kind(), self.floor, dice)
    }
}
