//! Thread the needle: he is given exactly the minimum, and the player finds the way.

use crate::dungeon::Dungeon;
use crate::game::attempt::Attempt;
use crate::game::moves::Move;
use crate::solve::min_hp;

#[derive(Clone, Debug)]
pub struct Needle {
    pub attempt: Attempt,
}

impl Needle {
    pub fn new(dungeon: &Dungeon) -> Self {
        Self { attempt: Attempt::new(min_hp(dungeon)) }
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match chosen {
            Move::Step(step) => self.attempt.step(dungeon, step),
            Move::StepBack => self.attempt.step_back(),
            _ => {}
        }
    }
}
