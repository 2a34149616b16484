//! Where a round comes from.

use std::rc::Rc;

use jiff::civil::Date;

use super::campaign::{self, Level};
use super::daily::Daily;
use super::expedition::Floor;
use super::puzzle::Kind;
use super::rating::RatedPuzzle;
use super::recipe::{NewPuzzle, PuzzleCode};
use super::saved_round::SavedOrigin;
use crate::dungeon::Dungeon;
use crate::dungeon::read::{Headers, read};
use crate::dungeon::write::Format;

/// A round on a larger grid than this, unless it has a code, is not kept for later.
const MOST_ROOMS_KEPT: usize = 40_000;

/// Where a round's puzzle comes from. That also decides what the round counts towards.
#[derive(Clone, Debug)]
pub enum Origin {
    Generated(PuzzleCode),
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
    Expedition(Floor),
    Rated(RatedPuzzle),
    Daily {
        daily: Daily,
        date: Date,
        today: Date,
    },
}

impl Origin {
    /// How the save file names this round, if it can.
    pub fn saved(&self) -> Option<SavedOrigin> {
        Some(match self {
            Self::Generated(code) => {
                SavedOrigin::Code { code: code.to_string(), kind: code.kind() }
            }
            Self::Listed { name, dungeons, index, kind } => {
                let dungeon = &dungeons[*index];
                if dungeon.size().rooms() > MOST_ROOMS_KEPT {
                    return None;
                }
                let rooms = Format::Json.write(dungeon).trim_end().into();
                SavedOrigin::Grid { name: name.clone(), rooms, kind: *kind }
            }
            Self::Trial(_) => return None,
            Self::Campaign(level) => SavedOrigin::Level(level.id.clone()),
            Self::Expedition(floor) => SavedOrigin::Floor(floor.clone()),
            Self::Rated(challenge) => SavedOrigin::Rated(challenge.clone()),
            Self::Daily { daily: Daily::Dungeon, date, .. } => SavedOrigin::Daily(*date),
            Self::Daily { daily: Daily::Map, date, .. } => SavedOrigin::DailyMap(*date),
        })
    }

    pub fn from_saved(origin: &SavedOrigin, today: Date) -> Option<Self> {
        Some(match origin.clone() {
            SavedOrigin::Code { code, kind } => {
                Self::Generated(PuzzleCode::parse(&code, kind).ok()?)
            }
            SavedOrigin::Grid { name, rooms, kind } => {
                let dungeon = read(rooms.as_bytes(), Headers::None).ok()?.dungeons.pop()?;
                Self::Listed { name, dungeons: [Rc::new(dungeon)].into(), index: 0, kind }
            }
            SavedOrigin::Level(id) => Self::Campaign(campaign::level(&id)?),
            SavedOrigin::Floor(floor) => Self::Expedition(floor),
            SavedOrigin::Rated(challenge) => Self::Rated(challenge),
            SavedOrigin::Daily(date) => Self::Daily { daily: Daily::Dungeon, date, today },
            SavedOrigin::DailyMap(date) => Self::Daily { daily: Daily::Map, date, today },
        })
    }

    /// `None` if a generator's search ran out.
    pub fn set_up(&self) -> Option<NewPuzzle> {
        match self {
            Self::Generated(code) => code.set_up(),
            Self::Listed { dungeons, index, kind, .. } => {
                Some(NewPuzzle::new(Rc::clone(&dungeons[*index]), *kind))
            }
            Self::Trial(dungeon) => Some(NewPuzzle::new(Rc::clone(dungeon), Kind::Guess)),
            Self::Campaign(level) => {
                Some(NewPuzzle::with_puzzle(level.dungeon.clone(), level.puzzle()?))
            }
            Self::Expedition(Floor { challenge, .. }) | Self::Rated(challenge) => {
                challenge.code()?.set_up()
            }
            Self::Daily { daily, date, .. } => daily.code(*date).ok()?.set_up(),
        }
    }

    /// The name of a round that counts only once. Other rounds have none.
    pub fn name_if_it_counts_once(&self) -> Option<String> {
        match self {
            Self::Expedition(floor) => Some(floor_name(floor.seed, floor.number())),
            Self::Daily { daily: Daily::Dungeon, date, .. } => Some(format!("daily {date}")),
            Self::Daily { daily: Daily::Map, date, .. } => Some(format!("daily map {date}")),
            Self::Rated(puzzle) => Some(format!("rated round {}", puzzle.number)),
            Self::Generated(_) | Self::Listed { .. } | Self::Trial(_) | Self::Campaign(_) => None,
        }
    }
}

pub fn floor_name(seed: u32, number: u32) -> String {
    format!("expedition {seed} floor {number}")
}
