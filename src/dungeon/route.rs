//! The way a knight takes.

use std::fmt;

use super::{Dungeon, Hp, Position, Step};

/// Steps from the top-left room, which may stop short of the princess. Displays as `RRDD`.
///
/// ```
/// use dungeon_game::dungeon::{Route, Step};
///
/// let route: Route = [Step::Right, Step::Down].into_iter().collect();
/// assert_eq!(route.to_string(), "RD");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// Never empty. The room after `n` steps is `rooms[n]`, so looking a room up takes no search.
    rooms: Vec<Position>,
}

impl Route {
    /// Every room entered, the first one included.
    pub fn rooms(&self) -> &[Position] {
        &self.rooms
    }

    /// The steps, in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step> + ExactSizeIterator {
        self.rooms
            .windows(2)
            .map(|pair| if pair[1].row > pair[0].row { Step::Down } else { Step::Right })
    }

    /// Walks from the start for as long as `choose` gives a step.
    pub(crate) fn following(mut choose: impl FnMut(Position) -> Option<Step>) -> Self {
        let mut route = Self::default();
        while let Some(step) = choose(route.end()) {
            route.push(step);
        }
        route
    }

    pub(crate) fn step_count(&self) -> usize {
        self.rooms.len() - 1
    }

    pub(crate) fn end(&self) -> Position {
        self.rooms[self.step_count()]
    }

    pub(crate) fn visits(&self, at: Position) -> bool {
        self.rooms.get(at.steps_from_start()) == Some(&at)
    }

    /// The step by which the route leaves a room, if it does.
    pub(crate) fn step_from(&self, at: Position) -> Option<Step> {
        if !self.visits(at) {
            return None;
        }
        Step::BOTH.into_iter().find(|&step| self.visits(at.after(step)))
    }

    pub(crate) fn push(&mut self, step: Step) {
        self.rooms.push(self.end().after(step));
    }

    /// The route as far as its first `steps` steps.
    pub(crate) fn first(&self, steps: usize) -> Self {
        Self { rooms: self.rooms[..=steps.min(self.step_count())].to_vec() }
    }

    /// The route's beginning: no step at a `share` of 0, and every step at 1.
    pub(crate) fn share(&self, share: f64) -> Self {
        self.first((share * self.step_count() as f64) as usize)
    }

    /// Makes the route end in `target`, keeping as much of it as can be kept.
    pub(crate) fn lead_to(&mut self, target: Position) {
        self.rooms.retain(|room| room.row <= target.row && room.col <= target.col);
        for step in Step::BOTH {
            while self.end().along(step) < target.along(step) {
                self.push(step);
            }
        }
    }

    /// The sum of the rooms so far, after each room.
    pub(crate) fn totals(&self, dungeon: &Dungeon) -> impl Iterator<Item = Hp> {
        let mut total = 0;
        self.rooms.iter().map(move |&at| {
            total += dungeon.room(at);
            total
        })
    }
}

impl Default for Route {
    /// Standing in the first room.
    fn default() -> Self {
        Self { rooms: vec![Position::START] }
    }
}

impl FromIterator<Step> for Route {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        let mut steps = steps.into_iter();
        Self::following(|_| steps.next())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |step| match step {
            Step::Right => 'R',
            Step::Down => 'D',
        };
        let letters: String = self.steps().map(letter).collect();
        f.pad(&letters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::route;

    #[test]
    fn leading_to_a_room_keeps_the_part_that_can_still_reach_it() {
        let mut pencil = route("DRRD");
        pencil.lead_to(Position::new(3, 1));
        assert_eq!(pencil.to_string(), "DRDD");
        pencil.lead_to(Position::new(0, 2));
        assert_eq!(pencil.to_string(), "RR");
    }
}
