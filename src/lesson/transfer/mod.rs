//! Three problems that are not the dungeon, for which the learner designs the table.
//!
//! Each has a table of five entries. A wrong choice is run with every other choice right, and the
//! numbers are drawn until every wrong choice gives a wrong answer.

pub mod doubling;
pub mod jobs;
pub mod roads;
#[cfg(test)]
mod tests;
pub mod tolls;

use strum::VariantArray;

use self::doubling::Doubling;
use self::jobs::Jobs;
use self::tolls::Tolls;
use crate::dungeon::Hp;
use crate::generate::Dice;

pub const ENTRIES: usize = 5;
const TRIES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Kind {
    /// The days lie on a line, and the state is "from here on". The lecture works this problem.
    Jobs,
    /// The table must run backwards, for the same reason as the dungeon's.
    Tolls,
    /// Forwards is right.
    Doubling,
}

/// What has to be chosen, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Part {
    State,
    Transition,
    Border,
    Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Right,
    OtherDirection,
    BestTotal,
    NoFloor,
    AddsTheRoad,
    NeverRests,
    IgnoresLength,
    AddsEveryRoad,
    TakesTheLeast,
    Border(Hp),
    /// The entry that is taken to be 0 is not the one past the end.
    OtherBorder,
    OtherOrder,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Numbers {
    Tolls(Tolls),
    Jobs(Jobs),
    Doubling(Doubling),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub numbers: Numbers,
    /// For each part, in the order in which they are offered.
    options: [Vec<Choice>; 4],
}

/// The table that a choice fills, and the answer that it gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub entries: [Hp; ENTRIES],
    pub answer: Hp,
}

impl Problem {
    pub fn new(kind: Kind, seed: u32) -> Option<Self> {
        let dice = &mut Dice::new(&[seed.into(), kind as u64]);
        (0..TRIES).map(|_| Self::draw(kind, dice)).find(Self::defeats_every_wrong_choice)
    }

    fn draw(kind: Kind, dice: &mut Dice) -> Self {
        let (numbers, wrong) = match kind {
            Kind::Tolls => (Numbers::Tolls(Tolls::draw(dice)), tolls::WRONG),
            Kind::Jobs => (Numbers::Jobs(Jobs::draw(dice)), jobs::WRONG),
            Kind::Doubling => (Numbers::Doubling(Doubling::draw(dice)), doubling::WRONG),
        };
        let options = wrong.map(|wrong| {
            let mut options = [wrong, &[Choice::Right]].concat();
            dice.shuffle(&mut options);
            options
        });
        Self { numbers, options }
    }

    fn defeats_every_wrong_choice(&self) -> bool {
        let truth = self.run(Choice::Right).answer;
        let mut wrong = self.options.iter().flatten().filter(|&&choice| choice != Choice::Right);
        wrong.all(|&choice| self.run(choice).answer != truth)
    }

    pub fn kind(&self) -> Kind {
        match self.numbers {
            Numbers::Tolls(_) => Kind::Tolls,
            Numbers::Jobs(_) => Kind::Jobs,
            Numbers::Doubling(_) => Kind::Doubling,
        }
    }

    pub fn options(&self, part: Part) -> &[Choice] {
        &self.options[part as usize]
    }

    pub fn run(&self, choice: Choice) -> Run {
        match &self.numbers {
            Numbers::Tolls(tolls) => tolls.run(choice),
            Numbers::Jobs(jobs) => jobs.run(choice),
            Numbers::Doubling(doubling) => doubling.run(choice),
        }
    }
}

impl Choice {
    pub fn border_or(self, right: Hp) -> Hp {
        if let Self::Border(wrong) = self { wrong } else { right }
    }

    /// In the wrong order, an entry reads others while they are still 0.
    fn order_or<const N: usize>(self, mut right: [usize; N]) -> [usize; N] {
        if self == Self::OtherOrder {
            right.reverse();
        }
        right
    }
}
