//! Where a round comes from, and which comes after it.

use std::rc::Rc;

use jiff::civil::Date;

use super::campaign::Level;
use super::daily;
use super::expedition::Expedition;
use super::progress::{Progress, Stake};
use super::puzzle::{Kind, Puzzle};
use crate::dungeon::{Dungeon, Size};
use crate::generate::{Code, Difficulty, GenerateError};

/// One place in a series of puzzles.
#[derive(Clone, Debug)]
pub enum Series {
    Generated {
        code: Code,
        kind: Kind,
    },
    /// The dungeons of one source. `name` is what the user called it.
    Listed {
        name: String,
        dungeons: Rc<[Rc<Dungeon>]>,
        index: usize,
        kind: Kind,
    },
    /// A dungeon from the editor, whose maker knows the answer.
    Trial(Rc<Dungeon>),
    Campaign(&'static Level),
    Expedition(Expedition),
    Daily {
        date: Date,
        today: Date,
    },
}

/// What follows a round.
#[derive(Clone, Debug)]
pub enum Sequel {
    Next(Series),
    /// A puzzle of the player's recipe, from a fresh seed.
    Fresh,
    End,
}

/// The sort of puzzle that the player has asked for.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub difficulty: Difficulty,
    pub size: Size,
    pub kind: Kind,
}

impl Series {
    /// The floor to be played next, unless no expedition is under way.
    pub fn expedition(progress: &Progress) -> Option<Self> {
        progress.expedition_under_way().map(Self::Expedition)
    }

    pub fn dungeon(&self) -> Result<Rc<Dungeon>, GenerateError> {
        Ok(match self {
            Self::Generated { code, .. } => Rc::new(code.dungeon()?),
            Self::Listed { dungeons, index, .. } => Rc::clone(&dungeons[*index]),
            Self::Trial(dungeon) => Rc::clone(dungeon),
            Self::Campaign(level) => Rc::new(level.dungeon.clone()),
            Self::Expedition(expedition) => Rc::new(expedition.code()?.dungeon()?),
            Self::Daily { date, .. } => Rc::new(daily::code(*date)?.dungeon()?),
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Generated { kind, .. } | Self::Listed { kind, .. } => *kind,
            Self::Campaign(level) => level.kind,
            Self::Trial(_) | Self::Expedition(_) | Self::Daily { .. } => Kind::Guess,
        }
    }

    pub fn puzzle(&self, dungeon: &Dungeon) -> Puzzle {
        match self {
            Self::Campaign(level) => level.puzzle(),
            _ => Puzzle::new(self.kind(), dungeon),
        }
    }

    /// What the round counts towards, or `None` if it is only ever practice.
    pub fn stake(&self) -> Option<Stake> {
        match *self {
            Self::Generated { .. } | Self::Listed { .. } => Some(Stake::Totals),
            Self::Trial(_) => None,
            Self::Campaign(level) => Some(Stake::Level(level)),
            Self::Expedition(expedition) => Some(Stake::Floor(expedition)),
            Self::Daily { date, today } => Some(Stake::Daily { date, on_the_day: date == today }),
        }
    }

    /// `progress` must include this round.
    pub fn sequel(&self, progress: &Progress) -> Sequel {
        let next = match self.clone() {
            Self::Generated { code, kind } => Some(Self::Generated { code: code.plus(1), kind }),
            // After the last dungeon of a file, generated ones carry on.
            Self::Listed { dungeons, index, .. } if index + 1 == dungeons.len() => {
                return Sequel::Fresh;
            }
            Self::Listed { name, dungeons, index, kind } => {
                Some(Self::Listed { name, dungeons, index: index + 1, kind })
            }
            Self::Campaign(level) => level.next().map(Self::Campaign),
            Self::Expedition(_) => Self::expedition(progress),
            Self::Trial(_) | Self::Daily { .. } => None,
        };
        next.map_or(Sequel::End, Sequel::Next)
    }
}

impl Recipe {
    pub fn new(difficulty: Difficulty, kind: Kind) -> Self {
        Self { difficulty, size: difficulty.default_size(), kind }
    }

    pub fn series(self, seed: u32) -> Result<Series, GenerateError> {
        let code = Code::new(self.difficulty, self.size, seed.into())?;
        Ok(Series::Generated { code, kind: self.kind })
    }
}
