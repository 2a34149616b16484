//! Filling a table from the start, which keeps one way into each room and may keep the wrong one.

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
    /// Shows `visit` the arrival kept in each room, in reading order, and returns the last.
    pub fn sweep(self, dungeon: &Dungeon, mut visit: impl FnMut(Position, Arrival)) -> Arrival {
        let mut row_above = vec![Arrival::OUTSIDE; dungeon.size().cols];
        let mut latest = Arrival::OUTSIDE;
        for (row, rooms) in dungeon.rows().enumerate() {
            for (col, (&room, kept)) in rooms.iter().zip(&mut row_above).enumerate() {
                let above = kept.entering(room.into());
                let left = latest.entering(room.into());
                let keeps_left = col > 0 && (row == 0 || self.prefers(left, above));
                latest = if keeps_left { left } else { above };
                *kept = latest;
                visit(Position::new(row, col), latest);
            }
        }
        latest
    }

    fn prefers(self, one: Arrival, other: Arrival) -> bool {
        let is_cheaper = one.cost < other.cost;
        let is_richer = one.total > other.total;
        match self {
            Self::Cheapest => is_cheaper || (one.cost == other.cost && is_richer),
            Self::Richest => is_richer || (one.total == other.total && is_cheaper),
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
        keep.sweep(dungeon, |at, arrival| kept[at] = arrival);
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
    pub fn last_step(&self, dungeon: &Dungeon, at: Position) -> Option<Step> {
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

    pub fn route_to(&self, dungeon: &Dungeon, mut at: Position) -> Route {
        let mut steps = Vec::new();
        while let Some(step) = self.last_step(dungeon, at)
            && let Some(from) = at.before(step)
        {
            steps.push(step);
            at = from;
        }
        steps.into_iter().rev().collect()
    }
}
