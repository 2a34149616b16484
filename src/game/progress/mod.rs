//! The player's record. It changes only by [`Change`]s, so that they can be replayed on top of
//! whatever another running game has saved.

mod change;
mod next;
mod settings;
mod suited;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use self::change::{Change, Playthrough};
pub use self::next::{Activity, NextRound};
use super::calendar::Calendar;
use super::campaign::{self, Level};
use super::daily::Daily;
use super::expedition::{Expedition, FinishedFloor, Floor};
use super::hint::Hints;
use super::origin::Origin;
use super::puzzle::Kind;
use super::rating::{Ladder, RatedPuzzle};
use super::saved_round::SavedRound;
use super::score::MOST_STARS;
use crate::dungeon::Hp;

/// A level's answer counts as forgotten after so many other rounds.
pub const ROUNDS_TO_FORGET: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub settings: BTreeMap<String, String>,
    pub records: Records,
    /// How often each shortcut, by name, has caught the player.
    pub traps: BTreeMap<String, u32>,
    /// The most stars won on each level, by id.
    pub levels: BTreeMap<String, u8>,
    /// The stars of the levels that were won at first sight.
    #[serde(default)]
    pub first_sight: BTreeMap<String, u8>,
    /// For each level, how many rounds had been played when its answer was last shown.
    #[serde(default)]
    answers_seen: BTreeMap<String, u32>,
    /// The kinds of puzzle whose introduction has been shown.
    #[serde(default)]
    kinds_met: Vec<Kind>,
    pub daily: Calendar,
    #[serde(default)]
    pub daily_maps: Calendar,
    /// The expedition under way, or else the last to end.
    pub expedition: Option<Expedition>,
    /// The floors that were finished in that expedition.
    #[serde(default)]
    pub journey: Vec<FinishedFloor>,
    /// Rounds that count only once and were left unfinished, by [`Origin::name_if_it_counts_once`].
    pub commitments: BTreeMap<String, Commitment>,
    /// The fingerprints of the last few rounds, by which another window knows that they are over.
    #[serde(default)]
    lately_finished: Vec<u32>,
    /// The latest comes last.
    #[serde(default)]
    pub unfinished: Vec<SavedRound>,
    #[serde(default)]
    activity: Option<Activity>,
    #[serde(default)]
    pub ladder: Ladder,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub rounds: u32,
    pub won: u32,
    pub perfect: u32,
    pub stars: u32,
    pub perfect_run: u32,
    pub best_perfect_run: u32,
    pub deepest_floor: u32,
    #[serde(default)]
    pub kings_beaten: u32,
}

/// What cannot be taken back by quitting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    pub start_hp: Option<Hp>,
    pub hints: Hints,
    /// Mistakes on a torn map, or times that the knight turned back in a needle.
    #[serde(default)]
    pub misses: u8,
}

impl Progress {
    /// Whether a round from here would be scored, or only be practice.
    pub fn would_score(&self, origin: &Origin) -> bool {
        match origin {
            Origin::Generated(_) | Origin::Listed { .. } | Origin::Campaign(_) => true,
            Origin::Trial(_) => false,
            Origin::Expedition(floor) => self.floor_in_play().is_some_and(|in_play| {
                in_play.seed == floor.seed && in_play.number() == floor.number()
            }),
            Origin::Rated(puzzle) => self.ladder.is_next(puzzle.number),
            Origin::Daily { daily, date, today } => {
                self.calendar(*daily).is_open(*date, date == today)
            }
        }
    }

    pub fn unfinished_round(&self, origin: &Origin) -> Option<&SavedRound> {
        // Writing down a large dungeon takes a while, so it is done only if it may be found.
        if self.unfinished.is_empty() {
            return None;
        }
        let wanted = origin.saved()?;
        self.unfinished.iter().find(|saved| saved.origin == wanted)
    }

    /// Whether this puzzle has been finished since the player had played so many `rounds`.
    pub fn has_finished_since(&self, rounds: u32, fingerprint: u32) -> bool {
        let since = self.records.rounds.saturating_sub(rounds) as usize;
        self.lately_finished.iter().rev().take(since).any(|&finished| finished == fingerprint)
    }

    pub fn calendar(&self, daily: Daily) -> &Calendar {
        match daily {
            Daily::Dungeon => &self.daily,
            Daily::Map => &self.daily_maps,
        }
    }

    pub fn expedition_under_way(&self) -> Option<&Expedition> {
        self.expedition.as_ref().filter(|expedition| !expedition.is_over())
    }

    pub fn floor_in_play(&self) -> Option<Floor> {
        self.expedition.as_ref()?.floor_in_play()
    }

    /// The puzzle for the next rated round. `None` if a generator's search ran out.
    pub fn pick_a_rated_puzzle(&self, seed: u32) -> Option<RatedPuzzle> {
        let mut met = Kind::VARIANTS.to_vec();
        met.retain(|&kind| self.has_met(kind));
        self.ladder.pick(seed, &met)
    }

    /// Whether the player has been shown this kind of puzzle, or has played one.
    pub fn has_met(&self, kind: Kind) -> bool {
        self.kinds_met.contains(&kind)
            || campaign::levels().any(|level| level.kind == kind && self.stars_on(level).is_some())
            || self.ladder.history.iter().any(|round| round.challenge.kind == kind)
            || self.journey.iter().any(|visit| visit.kind == kind)
            || (kind == Kind::Map && !self.daily_maps.is_empty())
    }

    /// Whether the player has seen this level's answer so lately that he could simply type it back.
    pub fn remembers_the_answer(&self, level: &Level) -> bool {
        let Some(&seen) = self.answers_seen.get(&level.id) else { return false };
        self.records.rounds.saturating_sub(seen) < ROUNDS_TO_FORGET
    }

    /// A newcomer starts with a round.
    pub fn activity(&self) -> Activity {
        self.activity.unwrap_or(Activity::Play)
    }

    pub fn commitment(&self, origin: &Origin) -> Commitment {
        let Some(name) = origin.name_if_it_counts_once() else { return Commitment::default() };
        self.commitments.get(&name).copied().unwrap_or_default()
    }

    pub fn has_won(&self, level: &Level) -> bool {
        matches!(self.stars_on(level), Some(1..))
    }

    pub fn stars_on(&self, level: &Level) -> Option<u8> {
        self.levels.get(&level.id).map(|&stars| stars.min(MOST_STARS))
    }

    /// The stars won in the campaign, and how many there are.
    pub fn campaign_stars(&self) -> (usize, usize) {
        let all = campaign::level_count() * usize::from(MOST_STARS);
        let won = self.levels.values().map(|&stars| usize::from(stars.min(MOST_STARS)));
        (won.sum::<usize>().min(all), all)
    }

    /// The first level not yet won, or else the first not yet perfect.
    pub fn next_level(&self) -> Option<&'static Level> {
        let below =
            |stars| campaign::levels().find(|level| self.stars_on(level).unwrap_or(0) < stars);
        below(1).or_else(|| below(MOST_STARS))
    }
}
