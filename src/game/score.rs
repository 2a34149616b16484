//! What a finished round is worth.

use super::hint::Hints;
use crate::dungeon::Hp;
use crate::solve::Shortcut;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub grade: Grade,
    pub hints: Hints,
    /// HP beyond what the best answer needs, in the kinds of puzzle that can waste any.
    pub waste: Hp,
    pub trap: Option<Shortcut>,
    pub swords_spent: usize,
    /// How much lower the minimum was for the swords that he chose to spend.
    pub saving: Hp,
    /// Won with no hint, and with the pencil's sums switched off throughout.
    pub is_unaided: bool,
    /// A level won before its answer had ever been shown.
    pub is_at_first_sight: bool,
}

/// How well it went, hints aside. Each kind of puzzle has its own way of deciding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Lost,
    Won,
    Close,
    Perfect,
}

impl Grade {
    /// For a choice that moves the minimum: lost if it did nothing, and close if it did half of
    /// what the best one does.
    pub fn of_gain(gain: Hp, best_gain: Hp) -> Self {
        if gain == best_gain {
            Self::Perfect
        } else if gain <= 0 {
            Self::Lost
        } else if 2 * gain >= best_gain {
            Self::Close
        } else {
            Self::Won
        }
    }

    /// For a knight who survived. Close is within 2 HP, or a tenth of a large minimum.
    pub fn of_waste(waste: Hp, min_hp: Hp) -> Self {
        match waste {
            0 => Self::Perfect,
            _ if waste <= (min_hp / 10).max(2) => Self::Close,
            _ => Self::Won,
        }
    }
}

impl Score {
    pub fn new(grade: Grade) -> Self {
        Self {
            grade,
            hints: Hints::None,
            waste: 0,
            trap: None,
            swords_spent: 0,
            saving: 0,
            is_unaided: false,
            is_at_first_sight: false,
        }
    }

    pub fn stars(self) -> u8 {
        let earned = match self.grade {
            Grade::Lost => 0,
            Grade::Won => 1,
            Grade::Close => 2,
            Grade::Perfect => MOST_STARS,
        };
        earned.min(stars_available(self.hints))
    }

    pub fn is_won(self) -> bool {
        self.grade != Grade::Lost
    }

    pub fn is_perfect(self) -> bool {
        self.stars() == MOST_STARS
    }
}

pub fn stars_available(hints: Hints) -> u8 {
    match hints {
        Hints::None => MOST_STARS,
        Hints::First | Hints::Second => 2,
        Hints::Third => 1,
    }
}

#[cfg(test)]
impl Score {
    /// A walk that wasted this much, or was lost.
    pub fn wasting(waste: Option<Hp>) -> Self {
        let grade = match waste {
            None => Grade::Lost,
            Some(0) => Grade::Perfect,
            Some(1 | 2) => Grade::Close,
            Some(_) => Grade::Won,
        };
        Self { waste: waste.unwrap_or(0), ..Self::new(grade) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hints_lower_the_stars() {
        let steps = std::iter::successors(Some(Hints::None), |hints| hints.next());
        let stars = steps.map(|hints| Score { hints, ..Score::new(Grade::Perfect) }.stars());
        assert_eq!(stars.collect::<Vec<_>>(), [3, 2, 2, 1]);
    }
}
