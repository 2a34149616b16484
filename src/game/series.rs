//! Where a round comes from, and which comes after it.

use std::rc::Rc;

use jiff::civil::Date;

use super::campaign::{self, Level};
use super::daily::Daily;
use super::expedition::Floor;
use super::progress::{CountsFor, Progress};
use super::puzzle::Kind;
use super::rating::Challenge;
use super::recipe::{NewPuzzle, PuzzleCode};
use super::saved_round::{Origin, SavedRound};
use crate::dungeon::Dungeon;
use crate::dungeon::read::{Headers, read};
use crate::dungeon::write::Format;

/// A round on a larger grid than this, unless it has a code, is not kept for later.
const MOST_ROOMS_KEPT: usize = 40_000;

/// One place in a series of puzzles.
#[derive(Clone, Debug)]
pub enum Series {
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
    Rated(Challenge),
    Daily {
        daily: Daily,
        date: Date,
        today: Date,
    },
}

/// What follows a round.
#[derive(Clone, Debug)]
pub enum NextRound {
    Next(Series),
    /// A guess that suits how the player has been doing.
    Suited,
    /// A puzzle that suits the player's rating.
    Rated,
    /// The expedition's castle, for the next floor or the summary.
    Castle,
    /// The last level of the campaign is won.
    Ending,
    End,
}

impl Series {
    /// The next rated round, if its puzzle has been dealt.
    pub fn rated(progress: &Progress) -> Option<Self> {
        progress.ladder.dealt().cloned().map(Self::Rated)
    }

    /// The round that was left unfinished last, among those that would still count.
    pub fn last_unfinished(progress: &Progress, today: Date) -> Option<Self> {
        let begun = progress.unfinished.iter().rev().filter(|saved| !saved.moves.is_empty());
        let all = begun.filter_map(|saved| Self::from_origin(&saved.origin, today));
        let mut all = all.map(|series| series.as_it_was_begun(progress));
        all.find(|series| {
            series.counts_for().is_some_and(|counts_for| progress.is_open(counts_for))
        })
    }

    /// A daily that was begun on its own day is still that day's, however late it is finished.
    pub fn as_it_was_begun(&self, progress: &Progress) -> Self {
        let Self::Daily { daily, date, .. } = *self else { return self.clone() };
        let is_this = |saved: &SavedRound| Some(&saved.origin) == self.origin().as_ref();
        if progress.unfinished.iter().any(|saved| saved.on_the_day && is_this(saved)) {
            return Self::Daily { daily, date, today: date };
        }
        self.clone()
    }

    /// How the save file names this round, if it can.
    pub fn origin(&self) -> Option<Origin> {
        Some(match self {
            Self::Generated(code) => Origin::Code { code: code.to_string(), kind: code.kind() },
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
            Self::Expedition(floor) => Origin::Floor(floor.clone()),
            Self::Rated(challenge) => Origin::Rated(challenge.clone()),
            Self::Daily { daily: Daily::Dungeon, date, .. } => Origin::Daily(*date),
            Self::Daily { daily: Daily::Map, date, .. } => Origin::DailyMap(*date),
        })
    }

    pub fn from_origin(origin: &Origin, today: Date) -> Option<Self> {
        Some(match origin.clone() {
            Origin::Code { code, kind } => Self::Generated(PuzzleCode::parse(&code, kind).ok()?),
            Origin::Grid { name, rooms, kind } => {
                let dungeon = read(rooms.as_bytes(), Headers::None).ok()?.dungeons.pop()?;
                Self::Listed { name, dungeons: [Rc::new(dungeon)].into(), index: 0, kind }
            }
            Origin::Level(id) => Self::Campaign(campaign::level(&id)?),
            Origin::Floor(floor) => Self::Expedition(floor),
            Origin::Rated(challenge) => Self::Rated(challenge),
            Origin::Daily(date) => Self::Daily { daily: Daily::Dungeon, date, today },
            Origin::DailyMap(date) => Self::Daily { daily: Daily::Map, date, today },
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
                Some(NewPuzzle::with_puzzle(level.dungeon.clone(), level.puzzle()?, level.kind))
            }
            Self::Expedition(Floor { challenge, .. }) | Self::Rated(challenge) => {
                challenge.code()?.set_up()
            }
            Self::Daily { daily, date, .. } => daily.code(*date).ok()?.set_up(),
        }
    }

    /// What the round counts towards, or `None` if it is only ever practice.
    pub fn counts_for(&self) -> Option<CountsFor> {
        match *self {
            Self::Generated(_) | Self::Listed { .. } => Some(CountsFor::Totals),
            Self::Trial(_) => None,
            Self::Campaign(level) => Some(CountsFor::Level(level)),
            Self::Expedition(ref floor) => {
                Some(CountsFor::Floor { seed: floor.seed, number: floor.number() })
            }
            Self::Rated(Challenge { number, .. }) => Some(CountsFor::Rating(number)),
            Self::Daily { daily, date, today } => {
                Some(CountsFor::Daily { daily, date, on_the_day: date == today })
            }
        }
    }

    /// `progress` must include this round.
    pub fn next_round(&self, progress: &Progress) -> NextRound {
        match self.clone() {
            Self::Generated(code) if progress.was_dealt(&code.to_string(), code.kind()) => {
                NextRound::Suited
            }
            Self::Generated(code) => NextRound::Next(Self::Generated(code.plus(1))),
            // After the last dungeon of a file, generated ones carry on.
            Self::Listed { dungeons, index, .. } if index + 1 == dungeons.len() => {
                NextRound::Suited
            }
            Self::Listed { name, dungeons, index, kind } => {
                NextRound::Next(Self::Listed { name, dungeons, index: index + 1, kind })
            }
            Self::Campaign(level) => match level.next() {
                Some(next) => NextRound::Next(Self::Campaign(next)),
                None if progress.stars_on(level) > Some(0) => NextRound::Ending,
                None => NextRound::End,
            },
            Self::Expedition(_) => NextRound::Castle,
            Self::Rated(_) => NextRound::Rated,
            Self::Trial(_) | Self::Daily { .. } => NextRound::End,
        }
    }
}
