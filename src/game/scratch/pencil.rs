//! A route sketched before the walk, from either end.

use crate::dungeon::{Dungeon, Hp, Position, Route, Step};
use crate::game::moves::Move;
use crate::solve::need;

#[derive(Clone, Debug)]
pub struct Pencil {
    /// As seen from its fixed end. Drawn backwards, the dungeon is turned half round.
    line: Route,
    pub is_backwards: bool,
    princess: Position,
}

impl Pencil {
    pub fn new(dungeon: &Dungeon) -> Self {
        Self { line: Route::default(), is_backwards: false, princess: dungeon.princess() }
    }

    pub fn is_drawn(&self) -> bool {
        self.is_backwards || self.line.step_count() > 0
    }

    /// The end that moves.
    pub fn tip(&self) -> Position {
        self.turned(self.line.end())
    }

    /// Where the tip was one step ago, if any step is drawn.
    pub fn before_the_tip(&self) -> Option<Position> {
        let before = self.line.step_count().checked_sub(1)?;
        Some(self.turned(self.line.rooms()[before]))
    }

    pub fn lead_to(&mut self, target: Position) {
        self.line.lead_to(self.turned(target));
    }

    /// A whole route is kept, to be seen from its other end. Part of one is rubbed out.
    pub fn turn(&mut self) {
        let is_whole = self.line.end() == self.princess;
        self.line = if is_whole { self.line.steps().rev().collect() } else { Route::default() };
        self.is_backwards = !self.is_backwards;
    }

    /// Its first room and its steps, as the knight would walk them.
    pub fn forwards(&self) -> (Position, Route) {
        if self.is_backwards {
            (self.tip(), self.line.steps().rev().collect())
        } else {
            (Position::START, self.line.clone())
        }
    }

    /// What is left of the line from `at`, if it passes through there.
    pub fn steps_from(&self, at: Position) -> Vec<Step> {
        let Some(index) = self.index_of(at) else { return Vec::new() };
        if self.is_backwards {
            self.line.steps().take(index).rev().collect()
        } else {
            self.line.steps().skip(index).collect()
        }
    }

    /// How many steps a room is from the fixed end, if the line passes through it.
    pub fn index_of(&self, at: Position) -> Option<usize> {
        let at = self.turned(at);
        if self.line.visits(at) { Some(at.steps_from_start()) } else { None }
    }

    /// For each room from the fixed end: the running total or, backwards, what this route needs.
    pub fn sums(&self, dungeon: &Dungeon) -> Vec<Hp> {
        if !self.is_backwards {
            return self.line.totals(dungeon).collect();
        }
        let mut needs = Vec::new();
        for &at in self.line.rooms() {
            // There is no choice of way here, so both ways are the room just done.
            let next = needs.last().copied().unwrap_or(1);
            needs.push(need(next, next, dungeon.room(self.turned(at))));
        }
        needs
    }

    /// The moves that draw it again: one for each corner.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = if self.is_backwards { vec![Move::TurnPencil] } else { Vec::new() };
        for pair in self.line.rooms().windows(2) {
            if self.line.step_from(pair[0]) != self.line.step_from(pair[1]) {
                moves.push(Move::PencilTo(self.turned(pair[1])));
            }
        }
        moves
    }

    /// From the dungeon's point of view to the line's, or back again.
    fn turned(&self, at: Position) -> Position {
        if !self.is_backwards {
            return at;
        }
        Position::new(self.princess.row - at.row, self.princess.col - at.col)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::builtin::Builtin;
    use crate::dungeon::testing::all_routes;
    use crate::game::scratch::Scratch;
    use crate::solve::route_cost;

    #[test]
    fn every_route_is_priced_rightly_from_both_ends_and_drawn_again_from_its_moves() {
        let dungeon = Builtin::Shortcuts.dungeon();
        for route in all_routes(dungeon.size()) {
            let cost = route_cost(&dungeon, &route);
            let mut pencil = Pencil::new(&dungeon);
            for &at in route.rooms() {
                pencil.lead_to(at);
            }
            assert_eq!(pencil.sums(&dungeon).iter().map(|total| (1 - total).max(1)).max(), cost);
            pencil.turn();
            assert_eq!(pencil.sums(&dungeon).last().copied(), cost);
            assert_eq!(
                pencil.steps_from(route.rooms()[1]),
                route.steps().skip(1).collect::<Vec<_>>()
            );

            let mut again = Scratch::new(&dungeon, true);
            for chosen in pencil.moves() {
                again.play(&dungeon, chosen);
            }
            assert_eq!(again.pencil.forwards(), (Position::START, route));
        }
    }
}
