//! The kinds of puzzle. Each has a module of its own, and this one only passes things on.

pub mod guess;
mod kind;
pub mod map;
pub mod needle;
pub mod potion;
pub mod swap;
pub mod sword;

use self::guess::Guess;
pub use self::kind::{Kind, Unsuited};
use self::map::Mending;
use self::needle::Needle;
use self::potion::{Offer, Potion};
use self::swap::Swap;
use self::sword::Sword;
use super::attempt::Attempt;
use super::hint::Hints;
use super::moves::Move;
use super::review::Review;
use super::score::Score;
use super::scratch::pencil::Pencil;
use crate::dungeon::{Dungeon, Hp};
use crate::generate::twist::{self, Twist};
use crate::solve::Solution;

/// A puzzle, with as much of it as has been played.
#[derive(Clone, Debug)]
pub enum Puzzle {
    Guess(Guess),
    Needle(Needle),
    Potion(Potion),
    Sword(Sword),
    Swap(Swap),
    Map(Mending),
}

impl Puzzle {
    pub const GUESS: Self = Self::Guess(Guess::Thinking);

    pub fn new(kind: Kind, dungeon: &Dungeon) -> Result<Self, Unsuited> {
        let longer_side = dungeon.size().rows.max(dungeon.size().cols);
        if let Some(twist @ (Twist::Swap | Twist::Map)) = kind.twist()
            && longer_side > twist.largest_side()
        {
            return Err(Unsuited::TooLarge(twist));
        }
        Ok(match kind {
            Kind::Guess => Self::GUESS,
            Kind::Needle => Self::Needle(Needle::new(dungeon)),
            Kind::Potion => {
                Self::Potion(Potion::new(Offer::find(dungeon).ok_or(Unsuited::NoPotionHelps)?))
            }
            Kind::Sword => match Sword::new(dungeon, 1) {
                sword if sword.helps() => Self::Sword(sword),
                _ => return Err(Unsuited::NoSwordHelps),
            },
            Kind::Swap => Self::Swap(Swap::new(dungeon).ok_or(Unsuited::NoSwapHurts)?),
            Kind::Map => Self::Map(Mending::new(
                twist::map::of_dungeon(dungeon).ok_or(Unsuited::NoMapFound)?,
            )),
        })
    }

    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match self {
            Self::Guess(guess) => guess.play(dungeon, chosen),
            Self::Needle(needle) => needle.play(dungeon, chosen),
            Self::Potion(potion) => potion.play(chosen),
            Self::Sword(sword) => sword.play(dungeon, chosen),
            Self::Swap(swap) => swap.play(dungeon, chosen),
            Self::Map(mending) => mending.play(chosen),
        }
    }

    /// Walks the pencil's line from where he stands, in the kinds that have a walk.
    pub fn follow(&mut self, dungeon: &Dungeon, pencil: &Pencil) {
        let Some(mut attempt) = self.attempt().cloned() else { return };
        attempt.follow(self.as_it_stands(dungeon), &pencil.steps_from(attempt.route.end()));
        self.set_attempt(attempt);
    }

    /// The dungeon that he walks, which lacks any demons that are slain.
    pub fn as_it_stands<'a>(&'a self, dungeon: &'a Dungeon) -> &'a Dungeon {
        self.sword().map_or(dungeon, |sword| &sword.cleared)
    }

    pub fn is_over(&self, dungeon: &Dungeon) -> bool {
        match self {
            Self::Guess(_) | Self::Needle(_) => {
                self.attempt().is_some_and(|it| it.is_over(dungeon))
            }
            Self::Potion(potion) => potion.placed.is_some(),
            Self::Sword(sword) => sword.is_over(),
            Self::Swap(swap) => swap.chosen.is_some(),
            Self::Map(mending) => mending.score().is_some(),
        }
    }

    /// The moves that bring a new puzzle to this point.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = match self {
            Self::Guess(_) | Self::Needle(_) => Vec::new(),
            Self::Potion(potion) => Vec::from_iter(potion.placed.map(|spot| Move::Place(spot.at))),
            Self::Sword(sword) => sword.struck.iter().copied().map(Move::Strike).collect(),
            Self::Swap(swap) => {
                Vec::from_iter(swap.chosen.map(|it| Move::Swap(it.rooms[0], it.rooms[1])))
            }
            Self::Map(mending) => mending.log.clone(),
        };
        moves.extend(self.guess().map(Move::SetOut));
        if let Some(attempt) = self.attempt() {
            moves.extend(attempt.route.steps().map(Move::Step));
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
            // With his swords saved it was a plain guess, traps and all.
            Self::Sword(sword) if sword.counted() == 0 => {
                let attempt = self.attempt().filter(|_| sword.is_over())?;
                Some(Review::new(dungeon, solve(), attempt).score())
            }
            Self::Sword(sword) => sword.score(),
            Self::Swap(swap) => swap.score(),
            Self::Map(mending) => mending.score(),
        }
    }

    /// The walk, in the kinds that have one, once he has set out.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Guess(walk) | Self::Sword(Sword { walk, .. }) => walk.attempt(),
            Self::Needle(needle) => Some(&needle.attempt),
            Self::Potion(_) | Self::Swap(_) | Self::Map(_) => None,
        }
    }

    /// Puts another walk under way, and returns whether this kind has one.
    pub fn set_attempt(&mut self, attempt: Attempt) -> bool {
        match self {
            Self::Guess(walk) | Self::Sword(Sword { walk, .. }) => *walk = Guess::Walking(attempt),
            Self::Needle(needle) => needle.attempt = attempt,
            Self::Potion(_) | Self::Swap(_) | Self::Map(_) => return false,
        }
        true
    }

    /// The starting HP, if the player has chosen it.
    pub fn guess(&self) -> Option<Hp> {
        let is_given = matches!(self, Self::Needle(_));
        self.attempt().filter(|_| !is_given).map(|attempt| attempt.start_hp)
    }

    pub fn sword(&self) -> Option<&Sword> {
        if let Self::Sword(sword) = self { Some(sword) } else { None }
    }

    pub fn mending(&self) -> Option<&Mending> {
        if let Self::Map(mending) = self { Some(mending) } else { None }
    }

    /// The swords that the question is about.
    pub fn swords_granted(&self) -> usize {
        self.sword().map_or(0, Sword::granted)
    }

    /// Whether the board shows needs by itself while the sums are on, with no pencil.
    pub fn has_its_own_sums(&self) -> bool {
        matches!(self, Self::Swap(_) | Self::Map(_)) || self.swords_granted() > 0
    }

    pub fn hint_after(&self, taken: Hints) -> Option<Hints> {
        match self {
            Self::Guess(_) | Self::Needle(_) | Self::Sword(_) => taken.next(),
            // There is no walk, so no hint about its next step.
            Self::Potion(_) | Self::Swap(_) => taken.next().filter(|&hint| hint < Hints::Third),
            // Its hints go on until it is mended.
            Self::Map(_) => taken.next().or(Some(taken)),
        }
    }
}
