//! The most that can be earned from jobs that each start on their own day, one at a time.

use super::{Choice, ENTRIES, Run};
use crate::dungeon::Hp;
use crate::generate::Dice;

const DAYS: usize = ENTRIES;

pub(super) const WRONG: [&[Choice]; 4] = [
    &[Choice::OtherDirection],
    &[Choice::NeverRests, Choice::IgnoresLength],
    &[Choice::Border(1), Choice::OtherBorder],
    &[Choice::OtherOrder],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job {
    pub pay: Hp,
    /// In days. Every job is over by the end of the last day.
    pub length: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Jobs(pub [Job; DAYS]);

impl Jobs {
    pub(super) fn draw(dice: &mut Dice) -> Self {
        let job =
            |day: usize| Job { pay: dice.between(1, 9), length: 1 + dice.below(3.min(DAYS - day)) };
        Self(std::array::from_fn(job))
    }

    pub(super) fn run(&self, choice: Choice) -> Run {
        if choice == Choice::OtherDirection {
            return self.forwards();
        }
        let mut best = [0; DAYS + 1];
        best[DAYS] = choice.border_or(0);
        for day in choice.order_or([4, 3, 2, 1, 0]) {
            let Job { pay, length } = self.0[day];
            let resting = best[day + 1];
            best[day] = match choice {
                Choice::OtherBorder if day == DAYS - 1 => 0,
                Choice::NeverRests => pay + best[day + length],
                Choice::IgnoresLength => resting.max(pay + best[day + 1]),
                _ => resting.max(pay + best[day + length]),
            };
        }
        Run { entries: std::array::from_fn(|day| best[day]), answer: best[0] }
    }

    /// Each day keeps only the best-paid plan so far. A job can follow any plan that was kept.
    fn forwards(&self) -> Run {
        let mut earned = [0; DAYS];
        let mut free_from = [0; DAYS];
        for (day, job) in self.0.iter().enumerate() {
            let finished = (0..day).filter(|&earlier| free_from[earlier] <= day);
            let working = job.pay + finished.map(|earlier| earned[earlier]).max().unwrap_or(0);
            (earned[day], free_from[day]) = match day.checked_sub(1) {
                Some(before) if earned[before] >= working => (earned[before], free_from[before]),
                _ => (working, day + job.length),
            };
        }
        Run { entries: earned, answer: earned[DAYS - 1] }
    }
}
