//! The kinds of puzzle. Each has a module of its own, and [`Puzzle`] passes every question on to it.

pub mod guess;
pub mod map;
pub mod needle;
pub mod potion;
pub mod swap;
pub mod sword;
mod walking;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use self::guess::Guess;
use self::map::MapPuzzle;
use self::needle::Needle;
use self::potion::Potion;
use self::swap::Swap;
use self::sword::Sword;
use super::hint::Hints;
use super::moves::Move;
use super::score::Score;
use crate::dungeon::{Dungeon, Size};
use crate::generate::Difficulty;
use crate::generate::twist::{Twist, TwistCode};
use crate::solve::Solution;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    #[default]
    Guess,
    Needle,
    Potion,
    Sword,
    Swap,
    Map,
}

/// A puzzle, with as much of it as has been played.
#[derive(Clone, Debug)]
pub enum Puzzle {
    Guess(Guess),
    Needle(Needle),
    Potion(Potion),
    Sword(Sword),
    Swap(Swap),
    Map(Box<MapPuzzle>),
}

/// Why a kind of puzzle cannot be set on a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuited {
    NoPotionHelps,
    NoSwordHelps,
    NoSwapHurts,
    NoMapFound,
    TooLarge(Twist),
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
        match kind {
            Kind::Guess => Ok(Self::GUESS),
            Kind::Needle => Ok(Self::Needle(Needle::new(dungeon))),
            Kind::Potion => Potion::find(dungeon).map(Self::Potion).ok_or(Unsuited::NoPotionHelps),
            Kind::Sword => Sword::find(dungeon).map(Self::Sword).ok_or(Unsuited::NoSwordHelps),
            Kind::Swap => Swap::new(dungeon).map(Self::Swap).ok_or(Unsuited::NoSwapHurts),
            Kind::Map => {
                MapPuzzle::find(dungeon).map(Box::new).map(Self::Map).ok_or(Unsuited::NoMapFound)
            }
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Guess(_) => Kind::Guess,
            Self::Needle(_) => Kind::Needle,
            Self::Potion(_) => Kind::Potion,
            Self::Sword(_) => Kind::Sword,
            Self::Swap(_) => Kind::Swap,
            Self::Map(_) => Kind::Map,
        }
    }

    /// A move that means nothing in this kind of puzzle does nothing.
    pub fn play(&mut self, dungeon: &Dungeon, chosen: Move) {
        match self {
            Self::Guess(guess) => guess.play(dungeon, chosen),
            Self::Needle(needle) => needle.play(dungeon, chosen),
            Self::Potion(potion) => potion.play(chosen),
            Self::Sword(sword) => sword.play(dungeon, chosen),
            Self::Swap(swap) => swap.play(dungeon, chosen),
            Self::Map(map) => map.play(chosen),
        }
    }

    pub fn is_over(&self, dungeon: &Dungeon) -> bool {
        match self {
            Self::Guess(guess) => guess.is_over(dungeon),
            Self::Needle(needle) => needle.attempt.is_over(dungeon),
            Self::Potion(potion) => potion.placed.is_some(),
            Self::Sword(sword) => sword.is_over(),
            Self::Swap(swap) => swap.chosen.is_some(),
            Self::Map(map) => map.is_over(),
        }
    }

    /// What the puzzle is worth, once it is over.
    pub fn score(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Score> {
        match self {
            Self::Guess(_) => Some(self.review(dungeon, solution)?.score()),
            Self::Needle(needle) => Some(needle.score(self.review(dungeon, solution)?)),
            Self::Potion(potion) => potion.score(),
            Self::Sword(sword) => sword.score(),
            Self::Swap(swap) => swap.score(),
            Self::Map(map) => Some(map.score()),
        }
    }

    /// The moves that bring a new puzzle to this point.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Guess(guess) => guess.moves(),
            Self::Needle(needle) => needle.moves(),
            Self::Potion(potion) => potion.moves(),
            Self::Sword(sword) => sword.moves(),
            Self::Swap(swap) => swap.moves(),
            Self::Map(map) => map.moves(),
        }
    }

    /// The next hint, unless none is left that would show anything.
    pub fn hint_after(&self, dungeon: &Dungeon, taken: Hints) -> Option<Hints> {
        let Size { rows, cols } = dungeon.size();
        match (self, taken) {
            (Self::Map(map), _) => Some(map.hint_after(taken)),
            (Self::Potion(_) | Self::Swap(_), Hints::First) => None,
            // The first hint shows the needs of other rooms, and the last shows which way to go.
            (_, Hints::None) if rows == 1 && cols == 1 => None,
            (_, Hints::Second) if rows == 1 || cols == 1 => None,
            _ => taken.next(),
        }
    }

    /// How many mistakes have been made, in a kind that allows several.
    pub fn misses(&self) -> u8 {
        match self {
            Self::Needle(needle) => needle.retreats,
            Self::Map(map) => map.misses,
            _ => 0,
        }
    }

    /// Counts the mistakes that were made in another window.
    pub fn take_on_misses(&mut self, misses: u8) {
        match self {
            Self::Needle(needle) => needle.retreats = needle.retreats.max(misses),
            Self::Map(map) => map.misses = map.misses.max(misses),
            _ => {}
        }
    }

    /// Starting over gives the `untouched` puzzle, except that it takes back no mistake.
    pub fn started_over(&self, untouched: &Self) -> Self {
        match self {
            Self::Needle(needle) => Self::Needle(needle.started_over()),
            Self::Map(map) => Self::Map(Box::new(map.started_over())),
            _ => untouched.clone(),
        }
    }

    pub fn sword(&self) -> Option<&Sword> {
        if let Self::Sword(sword) = self { Some(sword) } else { None }
    }

    pub fn torn_map(&self) -> Option<&MapPuzzle> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }
}

impl Kind {
    /// As on the command line and in the save file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// These kinds have generators and codes of their own. The others use any dungeon's.
    pub fn twist(self) -> Option<Twist> {
        Twist::ALL.into_iter().find(|&twist| Self::from(twist) == self)
    }

    pub fn default_size(self, difficulty: Difficulty) -> Size {
        match self.twist() {
            Some(twist) => twist.default_size(difficulty),
            None => difficulty.default_size(),
        }
    }

    pub fn comes_in(self, difficulty: Difficulty, size: Size) -> bool {
        match self.twist() {
            Some(twist) => TwistCode::new(twist, difficulty, size, 0).is_ok(),
            None => difficulty.allows(size),
        }
    }
}

impl From<Twist> for Kind {
    fn from(twist: Twist) -> Self {
        match twist {
            Twist::Sword => Self::Sword,
            Twist::Swap => Self::Swap,
            Twist::Map => Self::Map,
        }
    }
}
