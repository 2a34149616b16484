//! The kinds of puzzle. Each has a module that implements [`Rules`], and a line in the lists here.

pub mod guess;
pub mod map;
pub mod needle;
pub mod potion;
mod rules;
pub mod swap;
pub mod sword;

use std::any::Any;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use self::guess::Guess;
use self::map::MapPuzzle;
use self::needle::Needle;
use self::potion::Potion;
pub use self::rules::Rules;
use self::swap::Swap;
use self::sword::Sword;
use crate::dungeon::{Dungeon, Size};
use crate::generate::Difficulty;
use crate::generate::twist::{Twist, TwistCode};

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

    /// The state of one kind of puzzle, such as a [`Sword`], if this is of that kind.
    pub fn as_kind<K: Rules>(&self) -> Option<&K> {
        let rules: &dyn Any = self.deref();
        rules.downcast_ref()
    }
}

/// So that the methods of [`Rules`] can be called on a puzzle of any kind.
impl Deref for Puzzle {
    type Target = dyn Rules;

    fn deref(&self) -> &dyn Rules {
        match self {
            Self::Guess(rules) => rules,
            Self::Needle(rules) => rules,
            Self::Potion(rules) => rules,
            Self::Sword(rules) => rules,
            Self::Swap(rules) => rules,
            Self::Map(rules) => rules.as_ref(),
        }
    }
}

impl DerefMut for Puzzle {
    fn deref_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Guess(rules) => rules,
            Self::Needle(rules) => rules,
            Self::Potion(rules) => rules,
            Self::Sword(rules) => rules,
            Self::Swap(rules) => rules,
            Self::Map(rules) => rules.as_mut(),
        }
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
        self.twist().map_or(difficulty.default_size(), |twist| twist.default_size(difficulty))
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
