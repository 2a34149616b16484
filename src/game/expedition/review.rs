//! How a run's route compares with the best one.

use super::Expedition;
use super::castle::{Castle, Turn};
use crate::dungeon::Hp;

pub struct RunReview {
    /// The best turns begin as his own did, for as long as his were as good as any.
    pub best_turns: Vec<Turn>,
    /// The least reserve at the gate.
    pub min_hp: Hp,
    /// The least reserve at the gate for a route that begins as his did.
    pub route_cost: Hp,
    pub wrong_turn: Option<WrongTurn>,
}

/// The first turn after which the minimum was no longer enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongTurn {
    pub floor: u32,
    pub taken: Turn,
    pub better: Turn,
}

impl RunReview {
    pub fn new(run: &Expedition, castle: &Castle) -> Self {
        let swords = run.swords.saturating_add(super::slain_by(&run.turns).len());
        let min_hp = castle.min_hp(swords);
        let wrong_turn = run.turns.iter().enumerate().find_map(|(before, &taken)| {
            let earlier = &run.turns[..before];
            let cost = |turn| castle.cost(&[earlier, &[turn]].concat(), swords);
            // If his way was right, only the sword is to blame.
            let same_way = Turn { slays: !taken.slays, ..taken };
            let choices = castle.turns_after(earlier, swords).into_iter();
            let better = choices.min_by_key(|&turn| (cost(turn), turn != same_way))?;
            let floor = 1 + before as u32;
            if cost(taken) > min_hp { Some(WrongTurn { floor, taken, better }) } else { None }
        });
        let good_turns = match wrong_turn {
            Some(wrong) => [&run.turns[..wrong.floor as usize - 1], &[wrong.better]].concat(),
            None => run.turns.clone(),
        };
        Self {
            best_turns: castle.completed(good_turns, swords),
            min_hp,
            route_cost: castle.cost(&run.turns, swords),
            wrong_turn,
        }
    }
}
