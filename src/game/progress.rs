//! The player's record. It changes only by [`Change`]s, so that they can be replayed on top of
//! whatever another running game has saved.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::calendar::{Calendar, DailyResult};
use super::campaign::{self, Level};
use super::daily::Daily;
use super::expedition::{Choice, Expedition, Stage, Visit};
use super::hint::Hints;
use super::puzzle::Kind;
use super::rating::{Challenge, Ladder};
use super::recipe::Recipe;
use super::saved_round::{Origin, SavedRound};
use super::score::{MOST_STARS, Score};
use crate::dungeon::{Hp, Size};
use crate::generate::Difficulty;

const MOST_UNFINISHED: usize = 20;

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
    pub daily: Calendar,
    #[serde(default)]
    pub daily_maps: Calendar,
    /// The one under way, or the last one if it is over.
    pub expedition: Option<Expedition>,
    /// The floors that it has finished.
    #[serde(default)]
    pub journey: Vec<Visit>,
    /// Rounds that count only once and were left unfinished, by [`CountsFor::key`].
    pub commitments: BTreeMap<String, Commitment>,
    /// The latest comes last.
    #[serde(default)]
    pub unfinished: Vec<SavedRound>,
    #[serde(default)]
    activity: Option<Activity>,
    #[serde(default)]
    pub ladder: Ladder,
}

/// What the player was doing last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Campaign,
    Daily,
    DailyMap,
    Expedition,
    Play,
    Lesson,
    Editor,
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

/// How a round was played.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub saved: Option<SavedRound>,
    pub story: String,
}

#[derive(Clone, Debug)]
pub enum Change {
    Finished(CountsFor, Score, Account),
    Committed(CountsFor, Commitment),
    /// An unfinished round, as it stands now.
    Kept(CountsFor, SavedRound),
    /// The puzzle for the next rated round.
    Dealt(Challenge),
    SetOut(Expedition),
    /// It counts only if the expedition still stands as it did.
    Decided(Expedition, Choice),
    TookUp(Activity),
    Chose {
        setting: &'static str,
        value: String,
    },
}

impl Change {
    pub fn chose(setting: &'static str, value: impl ToString) -> Self {
        Self::Chose { setting, value: value.to_string() }
    }

    /// Whether nothing of `earlier` would be left once this has been applied.
    pub fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Kept(_, new), Self::Kept(_, old)) => new.origin == old.origin,
            _ => false,
        }
    }

    pub fn choosing(recipe: Recipe) -> [Self; 3] {
        [
            Self::chose("difficulty", recipe.difficulty),
            Self::chose("size", recipe.size),
            Self::chose("puzzle", recipe.kind.name()),
        ]
    }

    pub fn playing_rated(is_rated: bool) -> Self {
        Self::chose("play", if is_rated { "rated" } else { "by-hand" })
    }

    pub fn showing_sums(is_on: bool) -> Self {
        Self::chose("sums", if is_on { "on" } else { "off" })
    }
}

/// What a round counts towards. Each includes the totals.
#[derive(Clone, Copy, Debug)]
pub enum CountsFor {
    Totals,
    Level(&'static Level),
    Floor(Expedition),
    /// The rated round of this number.
    Rating(u32),
    Daily {
        daily: Daily,
        date: Date,
        on_the_day: bool,
    },
}

impl From<Daily> for Activity {
    fn from(daily: Daily) -> Self {
        match daily {
            Daily::Dungeon => Self::Daily,
            Daily::Map => Self::DailyMap,
        }
    }
}

impl CountsFor {
    pub fn activity(self) -> Activity {
        match self {
            Self::Totals | Self::Rating(_) => Activity::Play,
            Self::Level(_) => Activity::Campaign,
            Self::Floor(_) => Activity::Expedition,
            Self::Daily { daily, .. } => daily.into(),
        }
    }

    /// Only rounds that count once have a key.
    pub fn key(self) -> Option<String> {
        match self {
            Self::Floor(Expedition { seed, floor, .. }) => {
                Some(format!("expedition {seed} floor {floor}"))
            }
            Self::Daily { daily: Daily::Dungeon, date, .. } => Some(format!("daily {date}")),
            Self::Daily { daily: Daily::Map, date, .. } => Some(format!("daily map {date}")),
            Self::Rating(number) => Some(format!("rated round {number}")),
            Self::Totals | Self::Level(_) => None,
        }
    }
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            // If another window has finished this round meanwhile, its result stands.
            Change::Finished(counts_for, ..)
            | Change::Committed(counts_for, _)
            | Change::Kept(counts_for, _)
                if !self.is_open(counts_for) => {}
            Change::Finished(counts_for, score, account) => self.finish(counts_for, score, account),
            Change::Committed(counts_for, commitment) => self.commit(counts_for, commitment),
            Change::Kept(counts_for, round) => self.keep(counts_for, round),
            Change::Dealt(challenge) => self.ladder.deal(challenge),
            Change::SetOut(expedition) if self.expedition_under_way().is_none() => {
                self.expedition = Some(expedition);
                self.journey.clear();
            }
            Change::Decided(before, choice) if self.expedition == Some(before) => {
                self.expedition = Some(before.choose(choice));
            }
            Change::SetOut(_) | Change::Decided(..) => {}
            Change::TookUp(activity) => self.activity = Some(activity),
            Change::Chose { setting, value } => {
                self.settings.insert(setting.into(), value);
            }
        }
    }

    /// Whether a round that is played for this would be scored.
    pub fn is_open(&self, counts_for: CountsFor) -> bool {
        match counts_for {
            CountsFor::Totals | CountsFor::Level(_) => true,
            CountsFor::Floor(floor) => self.expedition.is_none_or(|current| current == floor),
            CountsFor::Rating(number) => self.ladder.is_next(number),
            CountsFor::Daily { daily, date, on_the_day } => {
                self.calendar(daily).is_open(date, on_the_day)
            }
        }
    }

    /// The first guess stands, and so does the most help taken.
    fn commit(&mut self, counts_for: CountsFor, new: Commitment) {
        let Some(key) = counts_for.key() else { return };
        self.begin(counts_for);
        let known = self.commitments.entry(key).or_default();
        known.start_hp = known.start_hp.or(new.start_hp);
        known.hints = known.hints.max(new.hints);
        known.misses = known.misses.max(new.misses);
    }

    fn begin(&mut self, counts_for: CountsFor) {
        if let CountsFor::Rating(_) = counts_for {
            self.ladder.begin();
        }
    }

    fn keep(&mut self, counts_for: CountsFor, round: SavedRound) {
        self.activity = Some(counts_for.activity());
        self.unfinished.retain(|other| other.origin != round.origin);
        if round.moves.is_empty() && !round.saw_sums {
            return;
        }
        self.begin(counts_for);
        // A whole grid takes room, so only the latest round on one is kept.
        let is_on_a_grid = |round: &SavedRound| matches!(round.origin, Origin::Grid { .. });
        if is_on_a_grid(&round) {
            self.unfinished.retain(|other| !is_on_a_grid(other));
        }
        self.unfinished.push(round);
        let too_many = self.unfinished.len().saturating_sub(MOST_UNFINISHED);
        self.unfinished.drain(..too_many);
    }

    fn finish(&mut self, counts_for: CountsFor, score: Score, account: Account) {
        self.activity = Some(counts_for.activity());
        if let Some(round) = &account.saved {
            self.unfinished.retain(|other| other.origin != round.origin);
        }
        self.records.add(score);
        if let Some(trap) = score.trap {
            add(self.traps.entry(trap.name().into()).or_default(), 1);
        }
        if let Some(key) = counts_for.key() {
            self.commitments.remove(&key);
        }
        match counts_for {
            CountsFor::Totals => {}
            CountsFor::Level(level) => {
                // Another window may have shown the answer meanwhile.
                if score.is_at_first_sight && self.stars_on(level).is_none() {
                    self.first_sight.insert(level.id.clone(), score.stars());
                }
                let stars = self.levels.entry(level.id.clone()).or_default();
                *stars = score.stars().max(*stars);
            }
            CountsFor::Rating(_) => self.ladder.finish(score.stars()),
            CountsFor::Floor(expedition) => self.finish_a_floor(expedition, score),
            CountsFor::Daily { daily, date, on_the_day } => {
                let result = DailyResult {
                    stars: score.stars(),
                    hints: score.hints,
                    on_the_day,
                    unaided: score.is_unaided,
                    moves: account.saved.map(|round| round.moves).unwrap_or_default(),
                    story: account.story,
                };
                match daily {
                    Daily::Dungeon => self.daily.record(date, result),
                    Daily::Map => self.daily_maps.record(date, result),
                }
            }
        }
    }

    fn finish_a_floor(&mut self, before: Expedition, score: Score) {
        let after = before.after(score);
        let kind = before.door().map(|door| door.kind).unwrap_or_default();
        self.journey.push(Visit {
            floor: before.floor,
            kind,
            stars: score.stars(),
            reserve: after.reserve,
        });
        self.records.deepest_floor = self.records.deepest_floor.max(after.floor);
        add(&mut self.records.kings_beaten, (after.stage == Stage::Won).into());
        self.expedition = Some(after);
    }

    pub fn calendar(&self, daily: Daily) -> &Calendar {
        match daily {
            Daily::Dungeon => &self.daily,
            Daily::Map => &self.daily_maps,
        }
    }

    /// What the player chose last under Play, as far as it still makes sense.
    pub fn recipe(&self) -> Recipe {
        let difficulty = self.setting("difficulty").and_then(Difficulty::named);
        let kind =
            Kind::VARIANTS.iter().copied().find(|kind| self.setting("puzzle") == Some(kind.name()));
        let usual = Recipe::new(difficulty.unwrap_or(Difficulty::Easy), kind.unwrap_or_default());
        let size = self.setting("size").and_then(Size::parse);
        size.and_then(|size| usual.in_size(size)).unwrap_or(usual)
    }

    pub fn expedition_under_way(&self) -> Option<Expedition> {
        self.expedition.filter(|expedition| !expedition.is_over())
    }

    /// A newcomer starts with the campaign.
    pub fn activity(&self) -> Activity {
        match self.activity {
            Some(activity) => activity,
            None if self.expedition_under_way().is_some() => Activity::Expedition,
            None if self.records.rounds == 0 || !self.levels.is_empty() => Activity::Campaign,
            None if !self.daily.is_empty() => Activity::Daily,
            None => Activity::Play,
        }
    }

    /// Whether Play picks the puzzles. Otherwise it follows the [recipe](Self::recipe).
    pub fn plays_rated(&self) -> bool {
        self.setting("play") != Some("by-hand")
    }

    pub fn shows_sums(&self) -> bool {
        self.setting("sums") != Some("off")
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }

    pub fn commitment(&self, counts_for: CountsFor) -> Commitment {
        counts_for.key().and_then(|key| self.commitments.get(&key).copied()).unwrap_or_default()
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

impl Records {
    fn add(&mut self, score: Score) {
        add(&mut self.rounds, 1);
        add(&mut self.won, score.is_won().into());
        add(&mut self.perfect, score.is_perfect().into());
        add(&mut self.stars, score.stars().into());
        self.perfect_run = if score.is_perfect() { self.perfect_run.saturating_add(1) } else { 0 };
        self.best_perfect_run = self.best_perfect_run.max(self.perfect_run);
    }
}

/// The file can be edited by hand, so a count may already be at its limit.
fn add(count: &mut u32, more: u32) {
    *count = count.saturating_add(more);
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn finish(progress: &mut Progress, counts_for: CountsFor, waste: Option<Hp>) {
        progress.apply(&Change::Finished(counts_for, Score::wasting(waste), Account::default()));
    }

    #[test]
    fn the_first_daily_attempt_counts_and_only_days_played_on_the_day_make_a_streak() {
        let mut progress = Progress::default();
        for (day, on_the_day, waste) in [
            (1, false, 0),
            (1, true, 0),
            (2, true, 0),
            (3, true, 0),
            (4, false, 0),
            (5, true, 9),
            (5, true, 0),
        ] {
            finish(
                &mut progress,
                CountsFor::Daily { daily: Daily::Dungeon, date: date(2027, 3, day), on_the_day },
                Some(waste),
            );
        }
        assert_eq!(progress.daily.on(date(2027, 3, 5)).unwrap().stars, 1);
        assert_eq!([5, 6, 7].map(|day| progress.daily.streak(date(2027, 3, day))), [1, 1, 0]);
        assert_eq!(progress.daily.best_streak(), 3);
    }

    #[test]
    fn a_level_keeps_its_best_stars() {
        let mut progress = Progress::default();
        let first = campaign::level("corridor").unwrap();
        finish(&mut progress, CountsFor::Level(first), Some(1));
        finish(&mut progress, CountsFor::Level(first), None);
        assert_eq!(
            (progress.stars_on(first), progress.next_level().unwrap().number()),
            (Some(2), 2)
        );
        assert_eq!((progress.records.rounds, progress.records.won), (2, 1));
    }

    #[test]
    fn a_floor_is_paid_for_once_and_its_guess_is_final() {
        let mut progress = Progress::default();
        let expedition = Expedition { stage: Stage::Behind(0), ..Expedition::new(1) };
        let floor = CountsFor::Floor(expedition);
        progress.apply(&Change::SetOut(expedition));
        for guess in [4, 9] {
            progress.apply(&Change::Committed(
                floor,
                Commitment { start_hp: Some(guess), ..Commitment::default() },
            ));
        }
        assert_eq!(progress.commitment(floor).start_hp, Some(4));
        finish(&mut progress, floor, None);
        finish(&mut progress, floor, Some(0));
        progress.apply(&Change::SetOut(Expedition::new(2)));
        let reserve = expedition.reserve - expedition.danger() - expedition.toll();
        assert_eq!(
            progress.expedition,
            Some(Expedition { floor: 2, reserve, ..Expedition::new(1) })
        );
        assert_eq!(progress.records.rounds, 1);
        assert!(progress.commitments.is_empty());
    }
}
