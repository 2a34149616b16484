//! A starting HP and some steps. Everything else about a walk is derived from these.

use super::moves::Move;
use crate::dungeon::{Dungeon, Hp, Route, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub start_hp: Hp,
    pub route: Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Walking,
    Rescued,
    Fallen,
}

impl Attempt {
    /// He enters the first room at once, and may die there.
    pub fn new(start_hp: Hp) -> Self {
        Self { start_hp, route: Route::default() }
    }

    /// His HP after each room.
    pub fn hps(&self, dungeon: &Dungeon) -> Vec<Hp> {
        self.route.totals(dungeon).map(|total| self.start_hp + total).collect()
    }

    pub fn hp(&self, dungeon: &Dungeon) -> Hp {
        self.start_hp + self.route.totals(dungeon).last().unwrap_or(0)
    }

    pub fn fate(&self, dungeon: &Dungeon) -> Fate {
        if self.hp(dungeon) <= 0 {
            Fate::Fallen
        } else if self.route.end() == dungeon.princess() {
            Fate::Rescued
        } else {
            Fate::Walking
        }
    }

    pub fn is_over(&self, dungeon: &Dungeon) -> bool {
        self.fate(dungeon) != Fate::Walking
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match chosen {
            Move::Step(step) => self.follow(dungeon, &[step]),
            Move::StepBack => *self = self.first(self.route.step_count().saturating_sub(1)),
            _ => {}
        }
    }

    pub fn steps(&self) -> Vec<Move> {
        self.route.steps().map(Move::Step).collect()
    }

    /// A wall or his death stops him.
    pub fn follow(&mut self, dungeon: &Dungeon, steps: &[Step]) {
        let mut hp = self.hp(dungeon);
        for &step in steps {
            let next = self.route.end().after(step);
            if hp < 1 || !dungeon.size().contains(next) {
                return;
            }
            hp += dungeon.room(next);
            self.route.push(step);
        }
    }

    /// The attempt as it stood after `steps` steps.
    pub fn first(&self, steps: usize) -> Self {
        Self { start_hp: self.start_hp, route: self.route.first(steps) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::{dungeon, route};

    #[test]
    fn he_can_die_in_the_first_room_or_the_last() {
        let corridor = dungeon("-2 -3");
        let fate = |hp| Attempt::along(&corridor, hp, &route("R")).fate(&corridor);
        assert_eq!([fate(2), fate(5), fate(6)], [Fate::Fallen, Fate::Fallen, Fate::Rescued]);
    }

    #[test]
    fn the_dead_do_not_walk_and_nobody_walks_through_a_wall() {
        for (hp, step, steps_taken) in
            [(2, Step::Right, 0), (6, Step::Down, 0), (6, Step::Right, 1)]
        {
            let mut attempt = Attempt::new(hp);
            attempt.play(&dungeon("-2 -3"), Move::Step(step));
            assert_eq!(attempt.route.step_count(), steps_taken);
        }
    }
}
