//! Where a round comes from, and which comes after it.

use std::rc::Rc;

use jiff::civil::Date;

use super::campaign::{self, Level};
use super::daily;
use super::expedition::Expedition;
use super::progress::{Change, Progress, Stake};
use super::puzzle::{Kind, Puzzle};
use super::saved_round::Origin;
use crate::dungeon::read::{Headers, read};
use crate::dungeon::write::Format;
use crate::dungeon::{Dungeon, Size};
use crate::generate::{Code, Difficulty, GenerateError};

/// A round on a larger grid than this, unless it has a code, is not kept for later.
const MOST_ROOMS_KEPT: usize = 40_000;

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

    /// The round that was left unfinished last, among those that would still count.
    pub fn last_unfinished(progress: &Progress, today: Date) -> Option<Self> {
        let begun = progress.unfinished.iter().rev().filter(|saved| !saved.moves.is_empty());
        let mut all = begun.filter_map(|saved| Self::from_origin(&saved.origin, today));
        all.find(|series| series.stake().is_some_and(|stake| progress.is_open(stake)))
    }

    /// How the save file names this round, if it can.
    pub fn origin(&self) -> Option<Origin> {
        Some(match self {
            Self::Generated { code, kind } => Origin::Code { code: code.to_string(), kind: *kind },
            Self::Listed { name, dungeons, index, kind } => {
                let dungeon = &dungeons[*index];
                if dungeon.size().rooms() > MOST_ROOMS_KEPT {
                    return None;
                }
                let rooms = Format::Json.write(dungeon).trim_end().into();
                Origin::Grid { name: name.clone(), rooms, kind: *kind }
            }
            Self::Trial(_) => return None,
            Self::Campaign(level) => Origin::Level(level.id.clone()),
            Self::Expedition(expedition) => Origin::Floor(*expedition),
            Self::Daily { date, .. } => Origin::Daily(*date),
        })
    }

    fn from_origin(origin: &Origin, today: Date) -> Option<Self> {
        Some(match origin.clone() {
            Origin::Code { code, kind } => Self::Generated { code: code.parse().ok()?, kind },
            Origin::Grid { name, rooms, kind } => {
                let dungeon = read(rooms.as_bytes(), Headers::None).ok()?.dungeons.pop()?;
                Self::Listed { name, dungeons: [Rc::new(dungeon)].into(), index: 0, kind }
            }
            Origin::Level(id) => Self::Campaign(campaign::level(&id)?),
            Origin::Floor(expedition) => Self::Expedition(expedition),
            Origin::Daily(date) => Self::Daily { date, today },
        })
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

    /// What the player chose last, as far as it still makes sense.
    pub fn saved_in(progress: &Progress) -> Self {
        let difficulty = progress.setting("difficulty").and_then(Difficulty::named);
        let kind =
            Kind::ALL.into_iter().find(|kind| progress.setting("puzzle") == Some(kind.name()));
        let usual = Self::new(difficulty.unwrap_or(Difficulty::Easy), kind.unwrap_or_default());
        let size = progress.setting("size").and_then(Size::parse);
        Self {
            size: size.filter(|&size| usual.difficulty.allows(size)).unwrap_or(usual.size),
            ..usual
        }
    }

    /// What saves it.
    pub fn changes(self) -> Vec<Change> {
        vec![
            Change::chose("difficulty", self.difficulty),
            Change::chose("size", self.size),
            Change::chose("puzzle", self.kind.name()),
        ]
    }

    pub fn series(self, seed: u32) -> Result<Series, GenerateError> {
        let code = Code::new(self.difficulty, self.size, seed.into())?;
        Ok(Series::Generated { code, kind: self.kind })
    }
}
