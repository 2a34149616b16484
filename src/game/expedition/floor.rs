//! The puzzle on one floor of an expedition, and what its stars cost.

use serde::{Deserialize, Serialize};

use super::castle::{Castle, next_kings_floor};
use super::{Expedition, HP_FOR_A_KINGS_STAR, HP_FOR_A_STAR};
use crate::dungeon::{Hp, Step};
use crate::game::puzzle::Kind;
use crate::game::rating::Challenge;
use crate::game::score::MOST_STARS;
use crate::generate::Dice;

/// Harder puzzles of these kinds would be mostly long sums, so they come first.
const OPENING_KINDS: [Kind; 2] = [Kind::Guess, Kind::Needle];
/// Placing the potion is left out, since it seldom takes thought.
const LATER_KINDS: [Kind; 3] = [Kind::Sword, Kind::Swap, Kind::Map];

// Puzzles are rated as they are in rated play.
const RATING_AT_THE_GATE: i32 = 700;
const RATING_FOR_EACH_FLOOR: i32 = 60;
const RATING_FOR_A_POTION: i32 = 250;
const RATING_FOR_A_PRIZE: i32 = 300;
const RATING_FOR_A_KING: i32 = 480;
const LARGEST_PRIZE: Hp = 2;
/// Beyond this, further wins make an expedition no harder.
const MOST_WINS_COUNTED: u32 = 8;

/// A floor that the knight has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub seed: u32,
    /// What he has while he plays the puzzle.
    pub reserve: Hp,
    /// Its number is the floor's.
    pub challenge: Challenge,
    /// What three stars win back.
    #[serde(default)]
    pub prize: Hp,
}

/// Which puzzle he takes on a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Usual,
    /// A harder one, which can win back HP that missed stars have cost.
    ForAPrize,
}

impl Floor {
    pub fn number(&self) -> u32 {
        self.challenge.number
    }

    pub fn is_the_kings(&self) -> bool {
        is_a_kings_floor(self.number())
    }

    /// What is left when the puzzle has won so many stars. It is 0 if that ends the run.
    pub fn reserve_after(&self, stars: u8) -> Hp {
        let change = match MOST_STARS.saturating_sub(stars) {
            0 => self.prize,
            1 if self.is_the_kings() => -HP_FOR_A_KINGS_STAR,
            2.. if self.is_the_kings() => return 0,
            _ => -cost_of_missed_stars(stars),
        };
        self.reserve.saturating_add(change).max(0)
    }
}

pub fn is_a_kings_floor(floor: u32) -> bool {
    floor == next_kings_floor(floor)
}

pub fn cost_of_missed_stars(stars: u8) -> Hp {
    HP_FOR_A_STAR * Hp::from(MOST_STARS.saturating_sub(stars))
}

/// For a knight who has this reserve on the king's floor.
pub fn stars_to_beat_the_king(reserve: Hp) -> u8 {
    if reserve > HP_FOR_A_KINGS_STAR { MOST_STARS - 1 } else { MOST_STARS }
}

impl Expedition {
    /// What ★★★ in a harder puzzle would win back on this floor. It is never more than missed
    /// stars have cost, so no puzzle can make up for a bad route.
    pub fn prize_on_offer(&self) -> Hp {
        if is_a_kings_floor(self.floor) { 0 } else { self.lost_to_stars.clamp(0, LARGEST_PRIZE) }
    }

    /// Each earlier win makes this floor's puzzle as hard as that of one floor further on.
    fn level(&self) -> u32 {
        self.floor.min(100) + self.earlier_wins.min(MOST_WINS_COUNTED)
    }

    /// The kinds take turns, so that every route meets an even mix of them.
    pub fn next_kind(&self, stakes: Stakes) -> Kind {
        let (mut opening, mut later) = (OPENING_KINDS, LATER_KINDS);
        let dice = &mut Dice::new(&[self.seed.into()]);
        dice.shuffle(&mut opening);
        dice.shuffle(&mut later);
        later.rotate_left(self.floor as usize % LATER_KINDS.len());
        let [in_turn, after_it, _] = later;
        if stakes == Stakes::ForAPrize || is_a_kings_floor(self.floor) {
            // Swaps and maps have the hardest puzzles.
            return if in_turn == Kind::Sword { after_it } else { in_turn };
        }
        opening.get(self.level().saturating_sub(1) as usize).copied().unwrap_or(in_turn)
    }

    /// `None` if a generator's search ran out.
    pub fn puzzle_after(&self, step: Step, stakes: Stakes, castle: &Castle) -> Option<Challenge> {
        let mut rating = RATING_AT_THE_GATE + RATING_FOR_EACH_FLOOR * self.level() as i32;
        if is_a_kings_floor(self.floor) {
            rating += RATING_FOR_A_KING;
        }
        if castle.dungeon.room(self.position().after(step)) > 0 {
            rating += RATING_FOR_A_POTION;
        }
        if stakes == Stakes::ForAPrize {
            rating += RATING_FOR_A_PRIZE;
        }
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into(), step as u64]);
        Challenge::near(rating, self.next_kind(stakes), self.floor, dice)
    }
}
