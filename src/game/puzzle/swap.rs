//! Play the demon king: exchange two rooms, to make the minimum as high as it can be.

use crate::dungeon::{Dungeon, Hp, Position, Route};
use crate::game::moves::Move;
use crate::game::score::Score;
use crate::solve::swap::{Exchange, Reply, can_move, exchanges};
use crate::solve::{Table, min_hp};

/// How the knight gets through after a swap.
pub struct Response {
    pub exchange: Exchange,
    pub swapped: Dungeon,
    pub table: Table,
    pub reply: Reply,
    pub route: Route,
}

impl Response {
    pub fn to(exchange: Exchange, dungeon: &Dungeon) -> Self {
        let swapped = dungeon.with_swap(exchange.rooms);
        let (reply, route) = Reply::to(exchange, dungeon);
        Self { exchange, table: Table::new(&swapped), swapped, reply, route }
    }
}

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
        if best.min_hp > before { Some(Self { before, best, chosen: None }) } else { None }
    }

    /// Whether exchanging `pair` could change a room's need. That depends only on the rooms that he
    /// can reach from it.
    pub fn may_change(pair: [Position; 2], at: Position) -> bool {
        pair.iter().any(|other| at.row <= other.row && at.col <= other.col)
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

    pub fn moves(&self) -> Vec<Move> {
        let Some(Exchange { rooms: [one, other], .. }) = self.chosen else { return Vec::new() };
        vec![Move::Swap(one, other)]
    }

    pub fn score(&self) -> Option<Score> {
        let gain = self.chosen?.min_hp - self.before;
        let best_gain = self.best.min_hp - self.before;
        Some(Score::of_gain(gain, best_gain))
    }
}
