//! Random numbers that never change.
//!
//! `rand` may alter its standard generator and its range sampling in any release. Only the raw
//! output of a named algorithm is stable, so ranges are derived from that here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::dungeon::{Hp, Position, Size};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Different lists of numbers give unrelated dice.
    pub fn new(numbers: &[u64]) -> Self {
        let mut seed = 0;
        for number in numbers {
            seed = Xoshiro256PlusPlus::seed_from_u64(seed ^ number).next_u64();
        }
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: Hp, high: Hp) -> Hp {
        low + self.below((high - low + 1) as usize) as Hp
    }

    pub fn position(&mut self, size: Size) -> Position {
        Position::new(self.below(size.rows), self.below(size.cols))
    }

    /// One of some choices, each as likely as its weight.
    pub fn weighted<T: Copy, const N: usize>(&mut self, choices: [T; N], weights: [usize; N]) -> T {
        let mut roll = self.below(weights.iter().sum());
        let mut index = 0;
        while roll >= weights[index] {
            roll -= weights[index];
            index += 1;
        }
        choices[index]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Mostly demons, because with as many potions the first few rooms would decide everything.
    pub fn room(&mut self, strongest: Hp) -> Hp {
        match self.below(16) {
            0 => 0,
            1..=5 => self.between(1, strongest),
            _ => -self.between(1, strongest),
        }
    }
}
