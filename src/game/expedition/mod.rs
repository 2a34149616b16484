//! A run through the demon king's castle. The castle is a dungeon itself, and every second floor
//! has a puzzle, whose missed stars are paid for in HP.

mod castle;
mod generate;
mod plan;
mod short_sighted;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::castle::{Castle, KINGS_FLOOR, Turn, route_of, slain_by};
pub use self::plan::Plan;
use super::puzzle::Kind;
use super::rating::RatedPuzzle;
use super::score::MOST_STARS;
use crate::dungeon::{Hp, Position};
use crate::generate::Dice;

pub const FIRST_RESERVE: Hp = 15;
/// After so many steps the king swaps two floors ahead, so that one plan does not last the run.
pub const STEPS_BEFORE_THE_SWAP: usize = 4;
/// The kind and the rating of each puzzle. The last is the king's.
const PUZZLES: [(Kind, i32); 6] = [
    (Kind::Map, 750),
    (Kind::Swap, 1000),
    (Kind::Sword, 950),
    (Kind::Map, 1100),
    (Kind::Swap, 1250),
    (Kind::Map, 1400),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expedition {
    pub seed: u32,
    /// The floor to be played, or the one on which it ended. The first is 1.
    pub floor: u32,
    /// His HP.
    pub reserve: Hp,
    #[serde(default)]
    pub swords: usize,
    #[serde(default)]
    pub stage: Stage,
    /// His way from the gate.
    #[serde(default)]
    pub turns: Vec<Turn>,
    /// Whether the game made up the first of those turns, so that he cannot be blamed for them.
    #[serde(default)]
    pub is_repaired: bool,
    /// The turns that he has drawn from where he is. `Plan` says which of them are possible.
    #[serde(default)]
    pub plan: Vec<Turn>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    AtTheDoors,
    /// He has entered the floor, and this is its puzzle.
    Inside(RatedPuzzle),
    Won,
    GivenUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Draw(Vec<Turn>),
    /// `gain` is what the turn adds to his HP.
    Enter {
        turn: Turn,
        gain: Hp,
        puzzle: Option<RatedPuzzle>,
    },
    GiveUp,
}

/// A floor whose puzzle he is playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub seed: u32,
    /// What he has while he plays the puzzle.
    pub reserve: Hp,
    /// Its number is the floor's.
    pub challenge: RatedPuzzle,
}

/// A finished puzzle, for the summary of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedFloor {
    pub floor: u32,
    pub kind: Kind,
    pub stars: u8,
    /// What was left afterwards.
    pub reserve: Hp,
}

/// The kind and the rating of the puzzle in a room of the castle, if it has one.
pub fn puzzle_in(at: Position) -> Option<(Kind, i32)> {
    let steps = at.steps_from_start();
    if steps == 0 || steps % 2 == 1 {
        return None;
    }
    PUZZLES.get(steps / 2 - 1).copied()
}

impl Floor {
    pub fn number(&self) -> u32 {
        self.challenge.number
    }

    /// Each missed star costs 1 HP.
    pub fn reserve_after(&self, stars: u8) -> Hp {
        self.reserve.saturating_sub(MOST_STARS.saturating_sub(stars).into()).max(0)
    }
}

impl Expedition {
    pub fn new(seed: u32) -> Self {
        Self {
            seed,
            floor: 1,
            reserve: FIRST_RESERVE,
            swords: 1,
            stage: Stage::AtTheDoors,
            turns: Vec::new(),
            is_repaired: false,
            plan: Vec::new(),
        }
    }

    /// The castle as it stands now. Finding it takes a search.
    pub fn castle(&self) -> Castle {
        let [before, after] = generate::castle(self.seed);
        if self.has_seen_the_swap() { after } else { before }
    }

    /// The king waits with his swap until the knight has finished the floor's puzzle.
    pub fn has_seen_the_swap(&self) -> bool {
        let is_in_a_puzzle = matches!(self.stage, Stage::Inside(_));
        let steps = if is_in_a_puzzle { STEPS_BEFORE_THE_SWAP + 1 } else { STEPS_BEFORE_THE_SWAP };
        self.turns.len() >= steps
    }

    /// Where he is in the castle.
    pub fn position(&self) -> Position {
        route_of(&self.turns).end()
    }

    /// What he can lose and still get past the king. It is below 0 if he has too little.
    pub fn spare(&self, castle: &Castle) -> Hp {
        self.reserve.saturating_sub(castle.need_after(self.position(), self.swords))
    }

    /// The least HP at the gate for the best route, and for one that begins as his did.
    pub fn costs(&self, castle: &Castle) -> (Hp, Hp) {
        let swords = self.swords_at_the_gate();
        (castle.min_hp(swords), castle.cost(&self.turns, swords))
    }

    /// The best turns that stay with his own for longest.
    pub fn best_turns(&self, castle: &Castle) -> Vec<Turn> {
        let swords = self.swords_at_the_gate();
        let mut good_turns = self.turns.clone();
        while !good_turns.is_empty() && castle.cost(&good_turns, swords) > castle.min_hp(swords) {
            good_turns.pop();
        }
        castle.completed(good_turns, swords)
    }

    fn swords_at_the_gate(&self) -> usize {
        self.swords.saturating_add(slain_by(&self.turns).len())
    }

    pub fn is_over(&self) -> bool {
        self.reserve <= 0 || matches!(self.stage, Stage::Won | Stage::GivenUp)
    }

    pub fn floor_in_play(&self) -> Option<Floor> {
        let Stage::Inside(challenge) = self.stage.clone() else { return None };
        if self.is_over() {
            return None;
        }
        Some(Floor { seed: self.seed, reserve: self.reserve, challenge })
    }

    /// The choice of this turn, with the puzzle of the floor that it leads to.
    pub fn entry(&self, turn: Turn, castle: &Castle) -> Choice {
        let dice = &mut Dice::new(&[self.seed.into(), self.floor.into()]);
        let puzzle = match puzzle_in(self.position().after(turn.step)) {
            Some((kind, rating)) => RatedPuzzle::near(rating, kind, self.floor, dice),
            None => None,
        };
        Choice::Enter { turn, gain: castle.gain(self.position(), turn), puzzle }
    }

    pub fn choose(&mut self, choice: Choice) {
        match (&self.stage, choice) {
            (Stage::AtTheDoors, Choice::Draw(plan)) => self.plan = plan,
            (Stage::AtTheDoors, Choice::Enter { turn, gain, puzzle }) => {
                self.reserve = self.reserve.saturating_add(gain).max(0);
                if turn.slays {
                    self.swords = self.swords.saturating_sub(1);
                }
                self.turns.push(turn);
                self.plan = self.plan.get(1..).unwrap_or_default().to_vec();
                match puzzle {
                    Some(puzzle) => self.stage = Stage::Inside(puzzle),
                    None => self.leave_the_floor(),
                }
            }
            (Stage::AtTheDoors | Stage::Inside(_), Choice::GiveUp) => self.stage = Stage::GivenUp,
            _ => {}
        }
    }

    /// Pays for the floor's puzzle, and goes on if anything is left.
    pub fn finish_the_floor(&mut self, stars: u8) {
        let Some(floor) = self.floor_in_play() else { return };
        self.reserve = floor.reserve_after(stars);
        self.leave_the_floor();
    }

    fn leave_the_floor(&mut self) {
        if self.reserve <= 0 {
            return;
        }
        if self.position() == castle::KING {
            self.stage = Stage::Won;
        } else {
            self.floor = self.floor.saturating_add(1);
            self.stage = Stage::AtTheDoors;
        }
    }

    /// A save file that was edited by hand may put him where no run can be.
    pub fn is_in_its_castle(&self) -> bool {
        let has_a_way_on = self.stage != Stage::AtTheDoors || self.position() != castle::KING;
        castle::SIZE.contains(self.position())
            && has_a_way_on
            && self.floor as usize >= self.turns.len()
    }

    /// Puts him so many steps along the best route.
    pub fn put_on_the_best_route(&mut self, steps: usize) {
        let [before, after] = generate::castle(self.seed);
        let mut turns = before.best_turns(1);
        turns.truncate(STEPS_BEFORE_THE_SWAP);
        let best = after.completed(turns, 1).into_iter().take(steps);
        self.turns = best.map(|turn| Turn { slays: false, ..turn }).collect();
        self.is_repaired = true;
    }
}
