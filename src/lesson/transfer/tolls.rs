//! The least money with which a trader can start, if she may never have less than 0.

use super::roads::{self, A, B, C, D, E, Signs};
use super::{Choice, ENTRIES, Run};
use crate::dungeon::Hp;
use crate::generate::Dice;

pub(super) const WRONG: [&[Choice]; 4] = [
    &[Choice::OtherDirection, Choice::BestTotal],
    &[Choice::NoFloor, Choice::AddsTheRoad],
    &[Choice::Border(1), Choice::OtherBorder],
    &[Choice::OtherOrder],
];

/// What each road pays her. A toll is negative.
#[derive(Clone, Debug, PartialEq)]
pub struct Tolls(pub Signs<Hp>);

impl Tolls {
    pub(super) fn draw(dice: &mut Dice) -> Self {
        Self(std::array::from_fn(|_| dice.between(1, 9) * dice.weighted([-1, 1], [2, 1])))
    }

    pub(super) fn run(&self, choice: Choice) -> Run {
        match choice {
            Choice::OtherDirection => self.forwards(),
            // Nothing can be worked out backwards from A, so the table stays as it began.
            Choice::OtherBorder => Run { entries: [0; ENTRIES], answer: 0 },
            Choice::BestTotal => {
                let Run { entries, answer } = self.backwards(Choice::NoFloor);
                Run { entries: entries.map(|need| -need), answer: answer.max(0) }
            }
            _ => self.backwards(choice),
        }
    }

    fn backwards(&self, choice: Choice) -> Run {
        let mut need = [0; ENTRIES];
        need[E] = choice.border_or(0);
        for town in choice.order_or([D, C, B, A]) {
            let by_way_of = |(next, road): (usize, Hp)| match choice {
                Choice::NoFloor => need[next] - road,
                Choice::AddsTheRoad => (need[next] + road).max(0),
                _ => (need[next] - road).max(0),
            };
            need[town] = roads::out_of(town, self.0).map(by_way_of).min().unwrap_or(0);
        }
        Run { entries: need, answer: need[A] }
    }

    /// Each town keeps the way in that needs the least so far, and of two such the richer.
    fn forwards(&self) -> Run {
        let mut cost = [0; ENTRIES];
        let mut total = [0; ENTRIES];
        for town in [B, C, D, E] {
            let arrival = |(from, road): (usize, Hp)| {
                let total = total[from] + road;
                (Hp::max(cost[from], -total), total)
            };
            let arrivals = roads::into(town, self.0).map(arrival);
            let kept = arrivals.min_by_key(|&(cost, total)| (cost, -total));
            (cost[town], total[town]) = kept.unwrap_or_default();
        }
        Run { entries: cost, answer: cost[E] }
    }
}
