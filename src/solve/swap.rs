//! The demon king exchanges two rooms, to make the minimum as high as he can.

use super::rolling::min_hp_rolling;
use super::{Table, cost_so_far};
use crate::dungeon::{Dungeon, Hp, Position, Route};

/// A player has to weigh every pair of rooms, so the board stays small.
pub const LARGEST_SIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// In reading order.
    pub rooms: [Position; 2],
    /// The minimum afterwards.
    pub min_hp: Hp,
}

impl Exchange {
    pub fn new(dungeon: &Dungeon, one: Position, other: Position) -> Self {
        let rooms = [one.min(other), one.max(other)];
        Self { rooms, min_hp: min_hp_rolling(&dungeon.with_swap(rooms)) }
    }
}

/// Every route passes the first and last rooms, so moving a demon there would take no thought.
pub fn can_move(dungeon: &Dungeon, at: Position) -> bool {
    dungeon.size().contains(at) && at != Position::START && at != dungeon.princess()
}

pub fn movable(dungeon: &Dungeon) -> Vec<Position> {
    dungeon.size().positions().filter(|&at| can_move(dungeon, at)).collect()
}

/// Every exchange, the best for the king first.
pub fn exchanges(dungeon: &Dungeon) -> Vec<Exchange> {
    let rooms = movable(dungeon);
    let mut all = Vec::new();
    for (index, &one) in rooms.iter().enumerate() {
        for &other in &rooms[index + 1..] {
            all.push(Exchange::new(dungeon, one, other));
        }
    }
    all.sort_by_key(|exchange| -exchange.min_hp);
    all
}

/// What the knight makes of an exchange.
#[derive(Clone, Copy, Debug)]
pub struct Reply {
    /// Whether his old route is no longer among the best.
    pub is_new: bool,
    /// What is now in the room that got worse, if he passes through it.
    pub worse: Option<Hp>,
    pub better: Option<Hp>,
}

impl Reply {
    /// His reply and his route. He keeps the old route while it is as good as any.
    pub fn to(exchange: Exchange, dungeon: &Dungeon) -> (Self, Route) {
        let swapped = dungeon.with_swap(exchange.rooms);
        let old = Table::new(dungeon).best_route();
        let is_new = cost_so_far(&swapped, &old) > exchange.min_hp;
        let route = if is_new { Table::new(&swapped).best_route() } else { old };
        let mut rooms = exchange.rooms;
        rooms.sort_by_key(|&at| swapped.room(at));
        let if_visited = |at| if route.visits(at) { Some(swapped.room(at)) } else { None };
        let [worse, better] = rooms.map(if_visited);
        (Self { is_new, worse, better }, route)
    }
}
