//! Rated play: the game deals puzzles to suit the player, whose rating moves after each.

mod glicko;
mod hardest;
mod puzzles;
mod reasoning;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::glicko::{LEAST_DEVIATION, Rating};
use super::puzzle::Kind;
use super::recipe::PuzzleCode;
use super::score::MOST_STARS;
use crate::generate::Dice;

const ROUNDS_KEPT: usize = 200;
/// The puzzle is at most this far below the player.
const HEAD_START: i32 = 360;
/// Each step takes this much off the head start, so a run of wins ends in a real test.
const STEP_UP: i32 = 60;
const MOST_STEPS_UP: i32 = 10;
/// In these first rounds a win is two steps, so that a strong player soon finds his level.
const FIRST_ROUNDS: u32 = 10;
/// Beyond these ratings, the same one or two kinds would always be dealt.
const BOTTOM: i32 = 680;
const TOP: i32 = 1800;
const MOST_REDRAWS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    rating: Rating,
    pub rounds: u32,
    /// The latest comes last.
    pub history: Vec<RatedRound>,
    /// A puzzle stays dealt until it is finished, so a hard one cannot be passed over.
    dealt: Option<RatedPuzzle>,
    /// Whether a move has been made in the dealt puzzle.
    is_begun: bool,
}

/// The puzzle of a rated round, or of an expedition's floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedPuzzle {
    /// The first round, or floor, is 1.
    pub number: u32,
    code: String,
    pub kind: Kind,
    pub rating: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedRound {
    pub challenge: RatedPuzzle,
    pub stars: u8,
    pub before: i32,
    pub after: i32,
}

impl RatedPuzzle {
    /// A puzzle of about the wanted rating. `None` if a generator's search ran out.
    pub fn near(wanted: i32, kind: Kind, number: u32, dice: &mut Dice) -> Option<Self> {
        let (code, rating) = puzzles::pick(wanted, kind, dice)?;
        Some(Self { number, code: code.to_string(), kind, rating })
    }

    /// `None` only in a save file that was edited by hand.
    pub fn code(&self) -> Option<PuzzleCode> {
        PuzzleCode::parse(&self.code, self.kind).ok()
    }
}

impl Ladder {
    /// The rating after the last finished round.
    pub fn settled_points(&self) -> i32 {
        self.rating.points
    }

    /// A puzzle that was begun and left counts as a loss, until it is finished.
    pub fn points(&self) -> i32 {
        match self.left_unfinished() {
            Some(challenge) => self.rating.after(challenge.rating, result(0)).points,
            None => self.rating.points,
        }
    }

    pub fn left_unfinished(&self) -> Option<&RatedPuzzle> {
        if self.is_begun { self.dealt() } else { None }
    }

    pub fn dealt(&self) -> Option<&RatedPuzzle> {
        self.dealt.as_ref().filter(|challenge| challenge.code().is_some())
    }

    pub fn round(&self, number: u32) -> Option<&RatedRound> {
        self.history.iter().rfind(|round| round.challenge.number == number)
    }

    pub fn is_next(&self, number: u32) -> bool {
        number == self.rounds.saturating_add(1)
    }

    /// A puzzle for the next round, of another kind than the last if one suits. A kind that the
    /// player has not `met` comes at its easiest.
    pub fn pick(&self, seed: u32, met: &[Kind]) -> Option<RatedPuzzle> {
        // While the rating is uncertain, an even match says most about it.
        let uncertainty = self.rating.deviation.saturating_sub(LEAST_DEVIATION) / 2;
        let head_start = HEAD_START - STEP_UP * self.steps_up();
        let wanted = self.rating.points.saturating_sub(head_start).saturating_add(uncertainty);
        let dice = &mut Dice::new(&[seed.into()]);
        let played: Vec<Kind> = self.history.iter().map(|round| round.challenge.kind).collect();
        let kind = if played.is_empty() && met.is_empty() {
            // The other kinds build on the rules that a guess explains.
            Kind::Guess
        } else {
            puzzles::choose_a_kind(wanted.clamp(BOTTOM, TOP), &played, dice)
        };
        let is_known = met.contains(&kind);
        let wanted = if is_known { wanted } else { 0 };
        self.unplayed_puzzle(wanted, kind, dice)
    }

    /// A loss undoes the steps of three wins, so the player wins most rounds.
    fn steps_up(&self) -> i32 {
        let mut steps = 0;
        for round in &self.history {
            steps += match round.stars {
                MOST_STARS if round.challenge.number <= FIRST_ROUNDS => 2,
                MOST_STARS => 1,
                2 => -2,
                _ => -3,
            };
            steps = steps.clamp(0, MOST_STEPS_UP);
        }
        steps
    }

    /// The hardest puzzles come from a list, so a draw can give one that he has played lately.
    fn unplayed_puzzle(&self, wanted: i32, kind: Kind, dice: &mut Dice) -> Option<RatedPuzzle> {
        let mut draw = || RatedPuzzle::near(wanted, kind, self.rounds.saturating_add(1), dice);
        let mut challenge = draw()?;
        for _ in 0..MOST_REDRAWS {
            if self.history.iter().all(|round| round.challenge.code != challenge.code) {
                break;
            }
            challenge = draw()?;
        }
        Some(challenge)
    }

    /// A puzzle that another window has dealt meanwhile stands.
    pub fn deal(&mut self, challenge: RatedPuzzle) {
        if self.dealt().is_none() && self.is_next(challenge.number) {
            self.dealt = Some(challenge);
        }
    }

    pub fn begin(&mut self) {
        self.is_begun = true;
    }

    pub fn finish(&mut self, stars: u8) {
        self.is_begun = false;
        let Some(challenge) = self.dealt.take() else { return };
        let before = self.rating.points;
        self.rating = self.rating.after(challenge.rating, result(stars));
        self.rounds = challenge.number;
        self.history.push(RatedRound { challenge, stars, before, after: self.rating.points });
        let too_many = self.history.len().saturating_sub(ROUNDS_KEPT);
        self.history.drain(..too_many);
    }
}

/// Three stars win and two draw. A hint costs a star, so a round with one cannot be won.
fn result(stars: u8) -> f64 {
    match stars {
        MOST_STARS => 1.0,
        2 => 0.5,
        _ => 0.0,
    }
}
