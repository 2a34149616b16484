//! A run of twelve puzzles on one reserve of HP. The floors are laid out as a dungeon, so the way
//! through them is a puzzle too.

mod castle;
mod floor;
mod generate;
mod plan;
mod review;
mod short_sighted;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::castle::{Castle, FIRST_KINGS_FLOOR, FLOORS_BETWEEN_KINGS, Turn, route_of, slain_by};
pub use self::floor::{
    Floor, Stakes, cost_of_missed_stars, is_a_kings_floor, stars_to_beat_the_king,
};
pub use self::generate::CASTLES_MINIMUM;
pub use self::plan::Plan;
pub use self::review::{RunReview, WrongTurn};
use super::puzzle::Kind;
use super::rating::Challenge;
use crate::dungeon::{Hp, Position};

pub const FIRST_RESERVE: Hp = 15;
/// What the reserve pays for each star that a floor's puzzle does not win.
pub const HP_FOR_A_STAR: Hp = 1;
/// It is all that a flawless run has to spare. A second missed star there loses in any case.
pub const HP_FOR_A_KINGS_STAR: Hp = FIRST_RESERVE - CASTLES_MINIMUM;
/// After it, the king swaps two of the floors ahead, so that one plan does not last the whole run.
pub const LAST_FLOOR_BEFORE_THE_SWAP: u32 = 4;
pub const MOST_SWORDS_CARRIED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expedition {
    pub seed: u32,
    /// The floor to be played, or the one on which it ended. The first is 1.
    pub floor: u32,
    pub reserve: Hp,
    #[serde(default)]
    pub swords: usize,
    #[serde(default)]
    pub stage: Stage,
    /// His way from the gate of the present castle.
    #[serde(default)]
    pub turns: Vec<Turn>,
    /// Whether the game made up the first of those turns, so that he cannot be blamed for them.
    #[serde(default)]
    pub is_repaired: bool,
    /// The turns that he has drawn from where he is. `Plan` says which of them are possible.
    #[serde(default)]
    pub plan: Vec<Turn>,
    /// What missed stars have cost in this castle, and he has not won back. The king's do not count.
    #[serde(default)]
    pub lost_to_stars: Hp,
    /// What three stars win back in the puzzle that he is playing.
    #[serde(default)]
    pub prize: Hp,
    /// How many kings the player had beaten when he set out.
    #[serde(default)]
    pub earlier_wins: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    AtTheDoors,
    /// He has entered the floor, and this is its puzzle.
    Inside(Challenge),
    /// The king is beaten, and the player has yet to say whether to go on.
    Won,
    Retired,
    GivenUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Draw(Vec<Turn>),
    /// `gain` is what the turn adds to the reserve.
    Enter {
        turn: Turn,
        gain: Hp,
        puzzle: Challenge,
        stakes: Stakes,
    },
    GoDeeper,
    Retire,
    GiveUp,
}

/// A finished floor, for the summary of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub floor: u32,
    pub kind: Kind,
    pub stars: u8,
    /// What was left afterwards.
    pub reserve: Hp,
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
            lost_to_stars: 0,
            prize: 0,
            earlier_wins: 0,
        }
    }

    pub fn castle(&self) -> Castle {
        generate::castle(self.seed, self.floor)
    }

    /// Where he is in the castle.
    pub fn position(&self) -> Position {
        route_of(&self.turns).end()
    }

    /// What he can lose and still get past the king. It is below 0 if he has too little.
    pub fn spare(&self, castle: &Castle) -> Hp {
        self.reserve - castle.need_after(self.position(), self.swords)
    }

    pub fn is_over(&self) -> bool {
        self.reserve <= 0 || matches!(self.stage, Stage::Retired | Stage::GivenUp)
    }

    pub fn floor_in_play(&self) -> Option<Floor> {
        let Stage::Inside(challenge) = self.stage.clone() else { return None };
        let Self { seed, reserve, prize, .. } = *self;
        (!self.is_over()).then_some(Floor { seed, reserve, challenge, prize })
    }

    /// The choice of this turn, with this puzzle on the floor that it leads to.
    pub fn entry(&self, turn: Turn, castle: &Castle, puzzle: Challenge, stakes: Stakes) -> Choice {
        Choice::Enter { turn, gain: castle.gain(self.position(), turn), puzzle, stakes }
    }

    pub fn choose(&mut self, choice: Choice) {
        match (&self.stage, choice) {
            (Stage::AtTheDoors, Choice::Draw(plan)) => self.plan = plan,
            (Stage::AtTheDoors, Choice::Enter { turn, gain, puzzle, stakes }) => {
                self.prize = if stakes == Stakes::ForAPrize { self.prize_on_offer() } else { 0 };
                self.gain(gain);
                self.swords = self.swords.saturating_sub(turn.slays.into());
                self.turns.push(turn);
                self.plan = self.plan.get(1..).unwrap_or_default().to_vec();
                self.stage = Stage::Inside(puzzle);
            }
            (Stage::Won, Choice::GoDeeper) => self.go_deeper(),
            (Stage::Won, Choice::Retire) => self.stage = Stage::Retired,
            (Stage::AtTheDoors | Stage::Inside(_), Choice::GiveUp) => self.stage = Stage::GivenUp,
            _ => {}
        }
    }

    /// He is given just what the next castle needs, so only what he had left over is to spare.
    fn go_deeper(&mut self) {
        self.gain(CASTLES_MINIMUM);
        self.swords = self.swords.saturating_add(1).min(MOST_SWORDS_CARRIED);
        self.turns.clear();
        self.is_repaired = false;
        self.lost_to_stars = 0;
        self.descend();
    }

    /// Pays for the floor's puzzle, and goes on if anything is left.
    pub fn finish_the_floor(&mut self, stars: u8) {
        let Some(floor) = self.floor_in_play() else { return };
        self.reserve = floor.reserve_after(stars);
        self.prize = 0;
        if !floor.is_the_kings() {
            self.lost_to_stars = self.lost_to_stars.saturating_add(floor.reserve - self.reserve);
        }
        match self.reserve {
            0 => {}
            _ if floor.is_the_kings() => self.stage = Stage::Won,
            _ => self.descend(),
        }
    }

    fn gain(&mut self, hp: Hp) {
        self.reserve = self.reserve.saturating_add(hp).max(0);
    }

    fn descend(&mut self) {
        self.floor = self.floor.saturating_add(1);
        self.stage = Stage::AtTheDoors;
    }

    /// Earlier releases kept only the journey.
    pub fn count_what_stars_have_cost(&mut self, journey: &[Visit]) {
        let paid_for = |it: &&Visit| it.floor > self.gate() && !is_a_kings_floor(it.floor);
        self.lost_to_stars =
            journey.iter().filter(paid_for).map(|it| cost_of_missed_stars(it.stars)).sum();
    }

    /// The last floor before this castle.
    fn gate(&self) -> u32 {
        self.floor - castle::steps_to(self.floor) as u32
    }

    /// A run from an earlier release has no turns, and one that was edited by hand may have
    /// impossible ones. Such a run is put on the best route, as far along as its floor.
    pub fn repair_its_turns(&mut self) {
        self.floor = self.floor.max(1);
        let steps = castle::steps_to(self.floor);
        let expected = match self.stage {
            Stage::AtTheDoors => steps - 1..=steps - 1,
            Stage::GivenUp => steps - 1..=steps,
            Stage::Inside(_) | Stage::Won | Stage::Retired => steps..=steps,
        };
        if expected.contains(&self.turns.len())
            && castle::size(self.floor).contains(self.position())
        {
            return;
        }
        let best = self.castle().best_turns(self.swords).into_iter().take(*expected.start());
        self.turns = best.map(|turn| Turn { slays: false, ..turn }).collect();
        self.is_repaired = true;
    }
}
