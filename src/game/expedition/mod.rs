//! A run of twelve floors on one reserve of HP, with a choice of doors before each.

mod door;
mod floor;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::door::{Danger, Door, Reward};
pub use self::floor::kings_minimum;
use super::puzzle::Kind;
use super::score::{Accuracy, Score};
use crate::dungeon::Hp;

pub const FIRST_RESERVE: Hp = 12;
/// What the stairs take after each floor. It grows by 1 every six floors.
pub const FIRST_TOLL: Hp = 2;
pub const HINT_COST: Hp = 1;
pub const MOST_SWORDS_CARRIED: usize = 2;
/// A door's reward takes this many stars.
pub const STARS_FOR_A_REWARD: u8 = 2;
pub const KINGS_FLOOR: u32 = 12;
/// For those who go deeper, the king comes back this often.
pub const FLOORS_BETWEEN_KINGS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expedition {
    pub seed: u32,
    /// The floor to be played, or the one on which it ended. The first is 1.
    pub floor: u32,
    pub reserve: Hp,
    #[serde(default)]
    pub swords: usize,
    #[serde(default)]
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    #[serde(alias = "doorless")]
    AtTheDoors,
    /// Behind the door of this number.
    Behind(usize),
    /// The king is beaten, and the player has yet to say whether to go on.
    Won,
    Retired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Door(usize),
    GoDeeper,
    Retire,
}

/// A finished floor, for the summary of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub floor: u32,
    pub kind: Kind,
    pub stars: u8,
    /// What was left afterwards.
    pub reserve: Hp,
}

/// What a round does to the reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bill {
    /// For waste, or for a fall.
    pub lost: Hp,
    pub hints: Hp,
    pub saved_by_swords: Hp,
    pub reward: Hp,
    pub toll: Hp,
}

impl Bill {
    pub fn total(self) -> Hp {
        self.reward + self.saved_by_swords - self.lost - self.hints - self.toll
    }
}

impl Expedition {
    pub fn new(seed: u32) -> Self {
        Self { seed, floor: 1, reserve: FIRST_RESERVE, swords: 0, stage: Stage::AtTheDoors }
    }

    pub fn is_over(self) -> bool {
        self.reserve <= 0 || self.stage == Stage::Retired
    }

    pub fn is_at_the_king(self) -> bool {
        is_a_kings_floor(self.floor)
    }

    /// The floor on which the king waits next.
    pub fn next_king(self) -> u32 {
        self.floor
            .max(KINGS_FLOOR)
            .checked_next_multiple_of(FLOORS_BETWEEN_KINGS)
            .unwrap_or(u32::MAX)
    }

    /// The door that he has gone through, while its floor is unfinished.
    pub fn door(self) -> Option<Door> {
        match self.stage {
            // The file can be edited by hand.
            Stage::Behind(number) => self.doors().get(number).or(self.doors().first()).copied(),
            Stage::AtTheDoors | Stage::Won | Stage::Retired => None,
        }
    }

    pub fn choose(self, choice: Choice) -> Self {
        match (self.stage, choice) {
            (Stage::AtTheDoors, Choice::Door(number)) => {
                Self { stage: Stage::Behind(number), ..self }
            }
            (Stage::Won, Choice::GoDeeper) => self.descend(),
            (Stage::Won, Choice::Retire) => Self { stage: Stage::Retired, ..self },
            _ => self,
        }
    }

    /// What the stairs down from this floor take. The king's are free.
    pub fn toll(self) -> Hp {
        let rises = self.floor.saturating_sub(1) / FLOORS_BETWEEN_KINGS;
        if self.is_at_the_king() { 0 } else { FIRST_TOLL + Hp::from(rises) }
    }

    /// What a fall costs. Waste never costs more.
    pub fn danger(self) -> Hp {
        match self.door() {
            Some(door) if !self.is_at_the_king() => door.danger.cost(),
            _ => self.reserve,
        }
    }

    /// Whether a round clears this floor. Surviving is not enough to beat the king.
    pub fn is_cleared_by(self, score: Score) -> bool {
        if self.is_at_the_king() {
            matches!(score.accuracy, Accuracy::Close | Accuracy::Perfect)
        } else {
            score.is_won()
        }
    }

    pub fn reward_for(self, score: Score) -> Option<Reward> {
        (score.stars() >= STARS_FOR_A_REWARD).then_some(self.door()?.reward)
    }

    pub fn bill(self, score: Score) -> Bill {
        let is_cleared = self.is_cleared_by(score);
        Bill {
            lost: if is_cleared { score.waste.min(self.danger()) } else { self.danger() },
            hints: HINT_COST * Hp::from(score.hints.count()),
            saved_by_swords: if is_cleared { score.saving } else { 0 },
            reward: match self.reward_for(score) {
                Some(Reward::Hp(hp)) => hp,
                _ => 0,
            },
            toll: self.toll(),
        }
    }

    /// Pays for a round, and goes down a floor if anything is left.
    pub fn after(self, score: Score) -> Self {
        let reserve = self.reserve.saturating_add(self.bill(score).total());
        let mut swords = self.swords;
        // A sword floor lends its own.
        if self.door().is_some_and(|door| door.kind == Kind::Guess) {
            swords = swords.saturating_sub(score.swords_spent);
        }
        if self.reward_for(score) == Some(Reward::Sword) {
            swords = swords.saturating_add(1);
        }
        let paid =
            Self { reserve: reserve.max(0), swords: swords.min(MOST_SWORDS_CARRIED), ..self };
        if self.is_at_the_king() && self.is_cleared_by(score) {
            Self { reserve: paid.reserve.max(1), stage: Stage::Won, ..paid }
        } else if paid.is_over() {
            paid
        } else {
            paid.descend()
        }
    }

    fn descend(self) -> Self {
        Self { floor: self.floor.saturating_add(1), stage: Stage::AtTheDoors, ..self }
    }
}

pub fn is_a_kings_floor(floor: u32) -> bool {
    floor >= KINGS_FLOOR && floor.is_multiple_of(FLOORS_BETWEEN_KINGS)
}
