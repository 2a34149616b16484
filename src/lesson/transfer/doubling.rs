//! The most coins with which a trader can arrive, where some roads pay her and some double her coins.

use super::roads::{self, A, B, C, D, E, Signs};
use super::{Choice, ENTRIES, Run};
use crate::dungeon::Hp;
use crate::generate::Dice;

pub const FIRST_COINS: Hp = 2;

pub(super) const WRONG: [&[Choice]; 4] = [
    &[Choice::OtherDirection],
    &[Choice::AddsEveryRoad, Choice::TakesTheLeast],
    &[Choice::Border(0), Choice::Border(1)],
    &[Choice::OtherOrder],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Road {
    Pays(Hp),
    Doubles,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doubling(pub Signs<Road>);

impl Road {
    pub fn after(self, coins: Hp) -> Hp {
        match self {
            Self::Pays(more) => coins + more,
            Self::Doubles => coins * 2,
        }
    }
}

impl Doubling {
    pub(super) fn draw(dice: &mut Dice) -> Self {
        let mut amounts = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        dice.shuffle(&mut amounts);
        Self(std::array::from_fn(|road| {
            dice.weighted([Road::Pays(amounts[road]), Road::Doubles], [2, 1])
        }))
    }

    pub(super) fn run(&self, choice: Choice) -> Run {
        if choice == Choice::OtherDirection {
            return self.backwards();
        }
        let mut most = [0; ENTRIES];
        most[A] = choice.border_or(FIRST_COINS);
        for town in choice.order_or([B, C, D, E]) {
            let arrivals = roads::into(town, self.0).map(|(from, road)| road.after(most[from]));
            most[town] = match choice {
                Choice::AddsEveryRoad => arrivals.sum(),
                Choice::TakesTheLeast => arrivals.min().unwrap_or(0),
                _ => arrivals.max().unwrap_or(0),
            };
        }
        Run { entries: most, answer: most[E] }
    }

    /// A backward table cannot know what she brings to a road, so it supposes her first coins.
    fn backwards(&self) -> Run {
        let mut gain = [0; ENTRIES];
        for town in [D, C, B, A] {
            let by_way_of =
                |(next, road): (usize, Road)| road.after(FIRST_COINS) - FIRST_COINS + gain[next];
            gain[town] = roads::out_of(town, self.0).map(by_way_of).max().unwrap_or(0);
        }
        Run { entries: gain, answer: FIRST_COINS + gain[A] }
    }
}
