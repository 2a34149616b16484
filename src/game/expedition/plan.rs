//! The route that the player has drawn through the castle, and not yet walked.

use super::Expedition;
use super::castle::{Castle, Turn, route_of, slain_by};
use crate::dungeon::{Hp, Position};

#[derive(Clone)]
pub struct Plan {
    pub from: Position,
    pub stops: Vec<Stop>,
    swords: usize,
}

/// One floor of a plan.
#[derive(Clone, Copy)]
pub struct Stop {
    pub turn: Turn,
    pub at: Position,
    pub floor: u32,
    /// What he has once he is in, if he misses no star.
    pub reserve: Hp,
}

impl Plan {
    pub fn of(run: &Expedition, castle: &Castle) -> Self {
        let from = run.position();
        let mut drawn = run.plan.clone();
        // Where there is only one way on, he need not draw it.
        if let ([], [only]) = (&drawn[..], &castle.turns_from(from, 0)[..]) {
            drawn.push(*only);
        }
        let (mut at, mut reserve, mut swords) = (from, run.reserve, run.swords);
        let mut stops = Vec::new();
        for (wanted, floors_ahead) in drawn.into_iter().zip(0..) {
            // The king may have swapped a potion for the demon that he meant to slay.
            let sparing = Turn { slays: false, ..wanted };
            let allowed = castle.turns_from(at, swords);
            let Some(turn) = [wanted, sparing].into_iter().find(|turn| allowed.contains(turn))
            else {
                break;
            };
            reserve = reserve.saturating_add(castle.gain(at, turn));
            if turn.slays {
                swords -= 1;
            }
            at = at.after(turn.step);
            stops.push(Stop { turn, at, floor: run.floor.saturating_add(floors_ahead), reserve });
        }
        Self { from, stops, swords: run.swords }
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.stops.iter().map(|stop| stop.turn).collect()
    }

    pub fn end(&self) -> Position {
        self.stops.last().map_or(self.from, |stop| stop.at)
    }

    pub fn first_fatal_stop(&self) -> Option<Stop> {
        self.stops.iter().copied().find(|stop| stop.reserve <= 0)
    }

    /// The stops that he lives to enter.
    pub fn stops_reached(&self) -> impl Iterator<Item = &Stop> {
        let fatal = self.stops.iter().position(|stop| stop.reserve <= 0);
        self.stops.iter().take(fatal.map_or(usize::MAX, |index| index + 1))
    }

    /// The turns of a plan that ends in `target`, and keeps as much of this one as it can.
    pub fn led_to(&self, target: Position) -> Vec<Turn> {
        let down = target.row.saturating_sub(self.from.row);
        let across = target.col.saturating_sub(self.from.col);
        let slain = slain_by(&self.turns());
        let mut route = route_of(&self.turns());
        route.lead_to(Position::new(down, across));
        let entered = route.steps().zip(&route.rooms()[1..]);
        entered.map(|(step, at)| Turn { step, slays: slain.contains(at) }).collect()
    }

    /// The demons on the plan that a sword of his could slay.
    pub fn demons(&self, castle: &Castle) -> Vec<Position> {
        let squares = self.stops.iter().map(|stop| stop.at);
        squares.filter(|&at| self.swords > 0 && castle.can_be_slain(at)).collect()
    }

    /// The demon that the sword's key is for. It is the one at the end of the plan or, once the
    /// plan reaches the king, each of its demons in turn, the strongest first.
    pub fn next_victim(&self, castle: &Castle) -> Option<Position> {
        let mut demons = self.demons(castle);
        if self.end() != castle.king() {
            return demons.last().copied().filter(|&at| at == self.end());
        }
        demons.sort_by_key(|&at| castle.dungeon.room(at));
        let is_slain =
            |at: &Position| self.stops.iter().any(|stop| stop.at == *at && stop.turn.slays);
        let tried = demons.iter().rposition(is_slain).map_or(0, |index| index + 1);
        demons.rotate_left(tried);
        demons.iter().find(|at| !is_slain(at)).or(demons.first()).copied()
    }

    /// The turns of a plan that slays this demon, or spares it if this plan slays it.
    /// With no sword left over, it spares another.
    pub fn with_the_sword_switched(&self, demon: Position) -> Vec<Turn> {
        let mut turns = self.turns();
        let Some(index) = self.stops.iter().position(|stop| stop.at == demon) else { return turns };
        turns[index].slays = !turns[index].slays;
        if slain_by(&turns).len() > self.swords
            && let Some(other) =
                (0..turns.len()).find(|&other| other != index && turns[other].slays)
        {
            turns[other].slays = false;
        }
        turns
    }
}
