//! A timeout is tried again while the judge runs nothing else, since its own work slows a program.

use std::sync::{PoisonError, RwLock};

use super::run::{Failure, Run, Solver};
use crate::dungeon::Dungeon;

/// Ordinary work shares this lock, and a second try holds it alone.
static MACHINE: RwLock<()> = RwLock::new(());

pub struct Retrying<'a> {
    solver: &'a mut dyn Solver,
    /// Once the solver has timed out alone, further tries would only hold up the class.
    is_known_to_be_slow: bool,
}

pub fn sharing_the_machine<T>(work: impl FnOnce() -> T) -> T {
    let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

impl<'a> Retrying<'a> {
    pub fn new(solver: &'a mut dyn Solver) -> Self {
        Self { solver, is_known_to_be_slow: false }
    }
}

impl Solver for Retrying<'_> {
    fn run(&mut self, dungeon: &Dungeon) -> Run {
        let first = sharing_the_machine(|| self.solver.run(dungeon));
        if first.outcome != Err(Failure::TimedOut) || self.is_known_to_be_slow {
            return first;
        }
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        let second = self.solver.run(dungeon);
        self.is_known_to_be_slow = second.outcome == Err(Failure::TimedOut);
        second
    }

    fn restart(&mut self) -> bool {
        self.solver.restart()
    }
}
