//! The kinds of puzzle. Each has a module of its own, and this one only passes things on.

pub mod guess;
pub mod needle;
pub mod potion;

use self::guess::Guess;
use self::needle::Needle;
use self::potion::{Offer, Potion};
use super::attempt::Attempt;
use super::hint::Hints;
use super::moves::Move;
use super::review::Review;
use super::score::Score;
use super::scratch::pencil::Pencil;
use crate::dungeon::{Dungeon, Hp};
use crate::solve::Solution;

/// A puzzle, with as much of it as has been played.
#[derive(Clone, Debug)]
pub enum Puzzle {
    Guess(Guess),
    Needle(Needle),
    Potion(Potion),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Guess,
    Needle,
    Potion,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Guess, Self::Needle, Self::Potion];

    /// As on the command line and in the save file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
            Self::Needle => "needle",
            Self::Potion => "potion",
        }
    }
}

impl Puzzle {
    /// Where no potion would help, the puzzle is an ordinary guess.
    pub fn new(kind: Kind, dungeon: &Dungeon) -> Self {
        match kind {
            Kind::Guess => Self::Guess(Guess::Thinking),
            Kind::Needle => Self::Needle(Needle::new(dungeon)),
            Kind::Potion => match Offer::find(dungeon) {
                Some(offer) => Self::Potion(Potion::new(offer)),
                None => Self::Guess(Guess::Thinking),
            },
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Guess(_) => Kind::Guess,
            Self::Needle(_) => Kind::Needle,
            Self::Potion(_) => Kind::Potion,
        }
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match self {
            Self::Guess(guess) => guess.play(dungeon, chosen),
            Self::Needle(needle) => needle.play(dungeon, chosen),
            Self::Potion(potion) => potion.play(chosen),
        }
    }

    /// Walks the pencil's line from where he stands, in the kinds that have a walk.
    pub fn follow(&mut self, dungeon: &Dungeon, pencil: &Pencil) {
        let (Self::Guess(Guess::Walking(attempt)) | Self::Needle(Needle { attempt })) = self else {
            return;
        };
        attempt.follow(dungeon, &pencil.steps_from(attempt.route.end()));
    }

    pub fn is_over(&self, dungeon: &Dungeon) -> bool {
        match self {
            Self::Guess(_) | Self::Needle(_) => {
                self.attempt().is_some_and(|it| it.is_over(dungeon))
            }
            Self::Potion(potion) => potion.placed.is_some(),
        }
    }

    /// The moves that bring a new puzzle to this point.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.guess().map(Move::SetOut));
        if let Some(attempt) = self.attempt() {
            moves.extend(attempt.route.steps().map(Move::Step));
        }
        if let Self::Potion(Potion { placed: Some(spot), .. }) = self {
            moves.push(Move::Place(spot.at));
        }
        moves
    }

    /// What it is worth, once it is over. The dungeon is solved only if that is needed.
    pub fn score<'a>(
        &self,
        dungeon: &Dungeon,
        solve: impl FnOnce() -> &'a Solution,
    ) -> Option<Score> {
        match self {
            Self::Guess(_) | Self::Needle(_) => {
                let attempt = self.attempt().filter(|attempt| attempt.is_over(dungeon))?;
                Some(Review::new(dungeon, solve(), attempt).score())
            }
            Self::Potion(potion) => potion.score(),
        }
    }

    /// The walk, in the kinds that have one, once he has set out.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Guess(Guess::Walking(attempt)) => Some(attempt),
            Self::Needle(needle) => Some(&needle.attempt),
            Self::Guess(Guess::Thinking) | Self::Potion(_) => None,
        }
    }

    /// The starting HP, if the player has chosen it.
    pub fn guess(&self) -> Option<Hp> {
        match self {
            Self::Guess(Guess::Walking(attempt)) => Some(attempt.start_hp),
            Self::Guess(Guess::Thinking) | Self::Needle(_) | Self::Potion(_) => None,
        }
    }

    /// The same puzzle with another walk under way, in the kinds that have one.
    pub fn with_attempt(&self, attempt: Attempt) -> Option<Self> {
        match self {
            Self::Guess(_) => Some(Self::Guess(Guess::Walking(attempt))),
            Self::Needle(_) => Some(Self::Needle(Needle { attempt })),
            Self::Potion(_) => None,
        }
    }

    pub fn last_hint(&self) -> Hints {
        match self {
            Self::Guess(_) | Self::Needle(_) => Hints::NextStep,
            // There is no walk, so no hint about its next step.
            Self::Potion(_) => Hints::NeedsNearPrincess,
        }
    }
}
