//! Where a round comes from, and which comes after it.

use std::rc::Rc;

use jiff::civil::Date;

use super::campaign::{self, Level};
use super::daily::Daily;
use super::expedition::{Expedition, MOST_SWORDS_CARRIED};
use super::progress::{CountsFor, Progress};
use super::puzzle::sword::Sword;
use super::puzzle::{Kind, Puzzle};
use super::rating::Challenge;
use super::recipe::{Coded, NewPuzzle};
use super::saved_round::Origin;
use crate::dungeon::read::{Headers, read};
use crate::dungeon::write::Format;
use crate::dungeon::{Dungeon, Hp};

/// A round on a larger grid than this, unless it has a code, is not kept for later.
const MOST_ROOMS_KEPT: usize = 40_000;

/// One place in a series of puzzles.
#[derive(Clone, Debug)]
pub enum Series {
    Generated(Coded),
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
    /// A puzzle of the player's recipe, from a fresh seed.
    Fresh,
    /// A puzzle that suits the player's rating.
    Rated,
    /// The doors of an expedition's next floor, or its summary.
    Camp,
    /// The last level of the campaign is won.
    Ending,
    End,
}

impl Series {
    /// The floor that an expedition is on, if it has gone through a door.
    pub fn expedition(progress: &Progress) -> Option<Self> {
        progress.expedition_under_way().filter(|it| it.door().is_some()).map(Self::Expedition)
    }

    /// The next rated round, if its puzzle has been dealt.
    pub fn rated(progress: &Progress) -> Option<Self> {
        progress.ladder.dealt().cloned().map(Self::Rated)
    }

    /// The round that was left unfinished last, among those that would still count.
    pub fn last_unfinished(progress: &Progress, today: Date) -> Option<Self> {
        let begun = progress.unfinished.iter().rev().filter(|saved| !saved.moves.is_empty());
        let mut all = begun.filter_map(|saved| Self::from_origin(&saved.origin, today));
        all.find(|series| {
            series.counts_for().is_some_and(|counts_for| progress.is_open(counts_for))
        })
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
            Self::Expedition(expedition) => Origin::Floor(*expedition),
            Self::Rated(challenge) => Origin::Rated(challenge.clone()),
            Self::Daily { daily: Daily::Dungeon, date, .. } => Origin::Daily(*date),
            Self::Daily { daily: Daily::Map, date, .. } => Origin::DailyMap(*date),
        })
    }

    pub fn from_origin(origin: &Origin, today: Date) -> Option<Self> {
        Some(match origin.clone() {
            Origin::Code { code, kind } => Self::Generated(Coded::parse(&code, kind).ok()?),
            Origin::Grid { name, rooms, kind } => {
                let dungeon = read(rooms.as_bytes(), Headers::None).ok()?.dungeons.pop()?;
                Self::Listed { name, dungeons: [Rc::new(dungeon)].into(), index: 0, kind }
            }
            Origin::Level(id) => Self::Campaign(campaign::level(&id)?),
            Origin::Floor(expedition) => Self::Expedition(expedition),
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
            Self::Expedition(expedition) => {
                let new_puzzle = expedition.code()?.set_up()?;
                Some(with_carried_swords(new_puzzle, *expedition))
            }
            Self::Rated(challenge) => challenge.code()?.set_up(),
            Self::Daily { daily, date, .. } => daily.code(*date).ok()?.set_up(),
        }
    }

    /// The most that he can set out with, where there is a limit.
    pub fn most_hp(&self) -> Option<Hp> {
        let Self::Expedition(expedition) = self else { return None };
        expedition.is_at_the_king().then_some(expedition.reserve)
    }

    /// What the round counts towards, or `None` if it is only ever practice.
    pub fn counts_for(&self) -> Option<CountsFor> {
        match *self {
            Self::Generated(_) | Self::Listed { .. } => Some(CountsFor::Totals),
            Self::Trial(_) => None,
            Self::Campaign(level) => Some(CountsFor::Level(level)),
            Self::Expedition(expedition) => Some(CountsFor::Floor(expedition)),
            Self::Rated(Challenge { number, .. }) => Some(CountsFor::Rating(number)),
            Self::Daily { daily, date, today } => {
                Some(CountsFor::Daily { daily, date, on_the_day: date == today })
            }
        }
    }

    /// `progress` must include this round.
    pub fn next_round(&self, progress: &Progress) -> NextRound {
        match self.clone() {
            Self::Generated(code) => NextRound::Next(Self::Generated(code.plus(1))),
            // After the last dungeon of a file, generated ones carry on.
            Self::Listed { dungeons, index, .. } if index + 1 == dungeons.len() => NextRound::Fresh,
            Self::Listed { name, dungeons, index, kind } => {
                NextRound::Next(Self::Listed { name, dungeons, index: index + 1, kind })
            }
            Self::Campaign(level) => match level.next() {
                Some(next) => NextRound::Next(Self::Campaign(next)),
                None if progress.stars_on(level) > Some(0) => NextRound::Ending,
                None => NextRound::End,
            },
            Self::Expedition(_) => NextRound::Camp,
            Self::Rated(_) => NextRound::Rated,
            Self::Trial(_) | Self::Daily { .. } => NextRound::End,
        }
    }
}

/// An expedition's swords can be drawn in a plain guess. Before the king, saving them is no use.
fn with_carried_swords(new_puzzle: NewPuzzle, expedition: Expedition) -> NewPuzzle {
    if expedition.swords == 0 || !matches!(new_puzzle.puzzle, Puzzle::Guess(_)) {
        return new_puzzle;
    }
    let mut sword = Sword::new(&new_puzzle.dungeon, expedition.swords.min(MOST_SWORDS_CARRIED));
    sword.can_be_saved = !expedition.is_at_the_king();
    NewPuzzle { puzzle: Puzzle::Sword(sword), ..new_puzzle }
}
