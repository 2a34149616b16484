//! What a finished round is worth.

use super::hint::Hints;
use crate::dungeon::Hp;
use crate::solve::Shortcut;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub accuracy: Accuracy,
    pub hints: Hints,
    pub trap: Option<Shortcut>,
    /// Won with no hint, and with the pencil's sums switched off throughout.
    pub is_unaided: bool,
    /// A level won before its answer had ever been shown.
    pub is_at_first_sight: bool,
    /// A level whose answer had just been shown. That costs as much as a hint.
    pub knew_the_answer: bool,
}

/// How well it went, hints aside. Each kind of puzzle has its own way of deciding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accuracy {
    Lost,
    Won,
    Close,
    Perfect,
}

impl Score {
    pub fn new(accuracy: Accuracy) -> Self {
        Self {
            accuracy,
            hints: Hints::None,
            trap: None,
            is_unaided: false,
            is_at_first_sight: false,
            knew_the_answer: false,
        }
    }

    /// A walk on a guessed minimum. Close is within 2 HP, or a tenth of a large minimum.
    pub fn of_walk(is_rescued: bool, start_hp: Hp, min_hp: Hp) -> Self {
        let waste = start_hp - min_hp;
        let accuracy = if !is_rescued {
            Accuracy::Lost
        } else if waste == 0 {
            Accuracy::Perfect
        } else if waste <= (min_hp / 10).max(2) {
            Accuracy::Close
        } else {
            Accuracy::Won
        };
        Self::new(accuracy)
    }

    /// A choice that moves the minimum. It is lost if it did nothing, and close if it did half of
    /// what the best one does.
    pub fn of_gain(gain: Hp, best_gain: Hp) -> Self {
        let accuracy = if gain == best_gain {
            Accuracy::Perfect
        } else if gain <= 0 {
            Accuracy::Lost
        } else if 2 * gain >= best_gain {
            Accuracy::Close
        } else {
            Accuracy::Won
        };
        Self::new(accuracy)
    }

    /// A win, in a kind where each mistake costs a star.
    pub fn after_misses(misses: u8) -> Self {
        let accuracy = match misses {
            0 => Accuracy::Perfect,
            1 => Accuracy::Close,
            _ => Accuracy::Won,
        };
        Self::new(accuracy)
    }

    pub fn stars(self) -> u8 {
        let earned = match self.accuracy {
            Accuracy::Lost => 0,
            Accuracy::Won => 1,
            Accuracy::Close => 2,
            Accuracy::Perfect => MOST_STARS,
        };
        let help = if self.knew_the_answer { self.hints.max(Hints::First) } else { self.hints };
        earned.min(stars_available(help))
    }

    /// Whether only knowing the answer has kept it from three stars.
    pub fn was_typed_back(self) -> bool {
        self.knew_the_answer && Self { knew_the_answer: false, ..self }.is_perfect()
    }

    pub fn is_won(self) -> bool {
        self.accuracy != Accuracy::Lost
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
mod tests {
    use super::*;

    #[test]
    fn hints_lower_the_stars() {
        let steps = std::iter::successors(Some(Hints::None), |hints| hints.next());
        let stars = steps.map(|hints| Score { hints, ..Score::new(Accuracy::Perfect) }.stars());
        assert_eq!(stars.collect::<Vec<_>>(), [3, 2, 2, 1]);
    }

    #[test]
    fn half_of_the_best_gain_is_close() {
        assert_eq!([0, 4, 5, 9, 10].map(|gain| Score::of_gain(gain, 10).stars()), [0, 1, 2, 2, 3]);
    }
}
