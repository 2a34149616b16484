//! Filling a table from the start, which keeps one way into each room and may keep the wrong one.

use std::hint::select_unpredictable;

use crate::dungeon::{Dungeon, Grid, Hp, Position, Route, Step};

/// One way of getting to a room. Two numbers matter, and that is the whole trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The least starting HP that gets this far.
    pub cost: Hp,
    /// The sum of the rooms so far.
    pub total: Hp,
}

impl Arrival {
    const OUTSIDE: Self = Self { cost: 1, total: 0 };

    pub fn entering(self, room: Hp) -> Self {
        let total = self.total + room;
        Self { cost: self.cost.max(1 - total), total }
    }

    /// The HP he has here if he started with just enough.
    pub fn hp_left(self) -> Hp {
        self.cost + self.total
    }

    /// The starting HP needed to arrive this way and still hold `onward` HP.
    pub fn cost_leaving_with(self, onward: Hp) -> Hp {
        self.cost.max(onward - self.total)
    }
}

/// Which of two arrivals is kept.
#[derive(Clone, Copy, Debug)]
pub enum Keep {
    Cheapest,
    Richest,
}

impl Keep {
    /// Shows `visit` the arrival kept in each room and its last step, in reading order. Returns the
    /// arrival kept in the princess's room.
    pub fn sweep(
        self,
        dungeon: &Dungeon,
        mut visit: impl FnMut(Position, Arrival, Step),
    ) -> Arrival {
        let mut row_above = vec![Arrival::OUTSIDE; dungeon.size().cols];
        let mut latest = Arrival::OUTSIDE;
        for (row, rooms) in dungeon.rows().enumerate() {
            for (col, (&room, kept)) in rooms.iter().zip(&mut row_above).enumerate() {
                let above = kept.entering(room.into());
                let left = latest.entering(room.into());
                let keeps_left = (col > 0) & ((row == 0) | self.prefers(left, above));
                latest.cost = select_unpredictable(keeps_left, left.cost, above.cost);
                latest.total = select_unpredictable(keeps_left, left.total, above.total);
                *kept = latest;
                let step = if keeps_left { Step::Right } else { Step::Down };
                visit(Position::new(row, col), latest, step);
            }
        }
        latest
    }

    /// The route of the arrival that is kept in the princess's room.
    pub fn route(self, dungeon: &Dungeon) -> Route {
        let mut last_steps = Grid::filled(dungeon.size(), Step::Down);
        self.sweep(dungeon, |at, _, step| last_steps[at] = step);
        trace_back(dungeon.princess(), |at| Some(last_steps[at]))
    }

    /// `|` and `&` spare the processor a guess that it would get wrong half the time.
    fn prefers(self, one: Arrival, other: Arrival) -> bool {
        let is_cheaper = one.cost < other.cost;
        let is_richer = one.total > other.total;
        match self {
            Self::Cheapest => is_cheaper | ((one.cost == other.cost) & is_richer),
            Self::Richest => is_richer | ((one.total == other.total) & is_cheaper),
        }
    }
}

/// The arrival kept in each room.
pub struct Arrivals {
    kept: Grid<Arrival>,
}

impl Arrivals {
    pub fn new(dungeon: &Dungeon, keep: Keep) -> Self {
        let mut kept = Grid::filled(dungeon.size(), Arrival::OUTSIDE);
        keep.sweep(dungeon, |at, arrival, _| kept[at] = arrival);
        Self { kept }
    }

    pub fn kept(&self, at: Position) -> Arrival {
        self.kept[at]
    }

    /// The arrival that enters `at` by `step`, whether it was kept or not.
    pub fn by(&self, dungeon: &Dungeon, at: Position, step: Step) -> Option<Arrival> {
        at.before(step).map(|from| self.kept[from].entering(dungeon.room(at)))
    }

    /// The step by which the kept arrival came.
    pub(crate) fn last_step(&self, dungeon: &Dungeon, at: Position) -> Option<Step> {
        [Step::Down, Step::Right]
            .into_iter()
            .find(|&step| self.by(dungeon, at, step) == Some(self.kept[at]))
    }

    /// The route of the arrival that enters `at` by `step`.
    pub fn route_by(&self, dungeon: &Dungeon, at: Position, step: Step) -> Option<Route> {
        let mut route = self.route_to(dungeon, at.before(step)?);
        route.push(step);
        Some(route)
    }

    pub fn route_to(&self, dungeon: &Dungeon, end: Position) -> Route {
        trace_back(end, |at| self.last_step(dungeon, at))
    }
}

fn trace_back(mut at: Position, last_step: impl Fn(Position) -> Option<Step>) -> Route {
    let mut steps = Vec::new();
    while let Some(step) = last_step(at)
        && let Some(from) = at.before(step)
    {
        steps.push(step);
        at = from;
    }
    steps.into_iter().rev().collect()
}
