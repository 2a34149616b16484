//! The puzzle of placing one potion.
//!
//! If any room could take it, the first room would always be right, because HP given at the door
//! helps everywhere. So a few marked rooms are offered, and the first is never among them.

use super::hint::Hints;
use super::score::Score;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::generate::Dice;
use crate::solve::min_hp;

/// The most rooms that are offered.
pub const SPOTS: usize = 5;
const DRAWS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Potion {
    pub strength: Hp,
    /// In reading order, and never empty.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub at: Position,
    /// The minimum with the potion here.
    pub min_hp: Hp,
}

impl Potion {
    pub fn new(dungeon: &Dungeon, strength: Hp, mut places: Vec<Position>) -> Option<Self> {
        places.sort_unstable();
        places.dedup();
        let spot = |at| Spot { at, min_hp: min_hp(&poured(dungeon, strength, at)) };
        (!places.is_empty())
            .then(|| Self { strength, spots: places.into_iter().map(spot).collect() })
    }

    /// The most interesting of some random offers, or `None` if no potion helps here.
    pub fn offer(dungeon: &Dungeon) -> Option<Self> {
        let (size, without) = (dungeon.size(), min_hp(dungeon));
        let mut dice = Dice::new(&[
            size.rooms() as u64,
            without.unsigned_abs(),
            dungeon.room(dungeon.princess()).unsigned_abs(),
        ]);
        let strongest = size.positions().map(|at| dungeon.room(at).abs()).max()?.max(2);
        let offers = (0..DRAWS.min(1 + 400_000 / size.rooms())).filter_map(|_| {
            let places = (0..SPOTS)
                .map(|_| dice.position(size))
                .filter(|&at| at != Position::START)
                .collect();
            Self::new(dungeon, dice.between(strongest / 2, strongest), places)
        });
        offers.filter(|offer| offer.best() < without).max_by_key(|offer| offer.interest(without))
    }

    /// One clear winner that is not simply the nearest, among rivals that help a little.
    fn interest(&self, without: Hp) -> (bool, bool, bool, usize) {
        let winners = self.spots.iter().filter(|spot| spot.min_hp == self.best()).count();
        let nearest_wins = self
            .spots
            .iter()
            .min_by_key(|spot| spot.at.steps_from_start())
            .is_some_and(|spot| spot.min_hp == self.best());
        let has_rival =
            self.spots.iter().any(|spot| self.best() < spot.min_hp && spot.min_hp < without);
        // Now and then the nearest must win, or never choosing it would be a rule.
        (
            winners == 1 && self.spots.len() > 2,
            !nearest_wins || without % 4 == 0,
            has_rival,
            self.spots.len(),
        )
    }

    pub fn best(&self) -> Hp {
        self.spots.iter().map(|spot| spot.min_hp).min().unwrap_or(1)
    }

    /// The round is lost if the potion did nothing, and close if it did half of what it could.
    pub fn score(&self, chosen: Spot, without: Hp, hints: Hints) -> Score {
        let waste = chosen.min_hp - self.best();
        let helped = chosen.min_hp < without || waste == 0;
        Score {
            waste: helped.then_some(waste),
            close: (without - self.best()) / 2,
            hints,
            trap: None,
        }
    }
}

pub fn poured(dungeon: &Dungeon, strength: Hp, at: Position) -> Dungeon {
    dungeon.with_room(at, dungeon.room(at) + strength)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;
    use crate::generate::Code;

    #[test]
    fn any_equally_good_room_is_right() {
        let corridor = dungeon("-2 0 -6 0 -1 9");
        let potion =
            Potion::new(&corridor, 4, (1..6).map(|col| Position::new(0, col)).collect()).unwrap();
        let stars: Vec<u8> =
            potion.spots.iter().map(|&spot| potion.score(spot, 10, Hints::None).stars()).collect();
        assert_eq!(stars, [3, 3, 1, 1, 0]);
    }

    #[test]
    fn offers_have_right_and_wrong_answers() {
        for n in 0..50 {
            let dungeon = "normal-4x4-0".parse::<Code>().unwrap().plus(n).dungeon().unwrap();
            let potion = Potion::offer(&dungeon).unwrap();
            assert!(potion.spots.iter().all(|spot| spot.at != Position::START));
            assert_eq!(potion.spots.iter().filter(|spot| spot.min_hp == potion.best()).count(), 1);
        }
        assert_eq!(Potion::offer(&dungeon("-9 5")), None);
    }
}
