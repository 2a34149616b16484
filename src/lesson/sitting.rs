//! One sitting of the quiz. It is a list of moves, so it outlasts a visit to another chapter, or a
//! reload of the page.

use serde::{Deserialize, Serialize};

use super::answers::Answer;
use crate::dungeon::Hp;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sitting {
    /// It decides the questions, and the dungeon if that is fresh.
    pub seed: u32,
    pub has_a_fresh_dungeon: bool,
    pub(super) moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// No value asks to be shown it.
    Fill {
        row: usize,
        col: usize,
        value: Option<Hp>,
    },
    /// Answers a question, or just goes on.
    Advance(Answer),
    Back,
}

impl Sitting {
    pub fn new(seed: u32, has_a_fresh_dungeon: bool) -> Self {
        Self { seed, has_a_fresh_dungeon, moves: Vec::new() }
    }
}
