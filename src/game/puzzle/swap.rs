//! Play the demon king: exchange two rooms, to make the minimum as high as it can be.

use crate::dungeon::{Dungeon, Hp};
use crate::game::moves::Move;
use crate::game::score::{Grade, Score};
use crate::solve::min_hp;
use crate::solve::swap::{Exchange, can_move, exchanges};

#[derive(Clone, Copy, Debug)]
pub struct Swap {
    /// The minimum with every room in its place.
    pub before: Hp,
    pub best: Exchange,
    pub chosen: Option<Exchange>,
}

impl Swap {
    /// `None` if no exchange raises the minimum.
    pub fn new(dungeon: &Dungeon) -> Option<Self> {
        let before = min_hp(dungeon);
        let best = *exchanges(dungeon).first()?;
        (best.min_hp > before).then_some(Self { before, best, chosen: None })
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        if let Move::Swap(one, other) = chosen
            && one != other
            && can_move(dungeon, one)
            && can_move(dungeon, other)
        {
            self.chosen = Some(Exchange::new(dungeon, one, other));
        }
    }

    pub fn score(&self) -> Option<Score> {
        let gain = self.chosen?.min_hp - self.before;
        let best_gain = self.best.min_hp - self.before;
        Some(Score { waste: best_gain - gain, ..Score::new(Grade::of_gain(gain, best_gain)) })
    }
}
