//! The player's record. It changes only by [`Change`]s, so that they can be replayed on top of
//! whatever another running game has saved.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::campaign::{self, Level};
use super::expedition::Expedition;
use super::hint::Hints;
use super::saved_round::{Origin, SavedRound};
use super::score::{MOST_STARS, Score};
use crate::dungeon::Hp;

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
    pub daily: BTreeMap<Date, DailyResult>,
    /// The one under way, or the last one if it is over.
    pub expedition: Option<Expedition>,
    /// Rounds that count only once and were left unfinished, by [`Stake::key`].
    pub commitments: BTreeMap<String, Commitment>,
    /// The latest comes last.
    #[serde(default)]
    pub unfinished: Vec<SavedRound>,
    #[serde(default)]
    activity: Option<Activity>,
}

/// What the player was doing last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Campaign,
    Daily,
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub stars: u8,
    pub hints: Hints,
    /// Other days' puzzles can be played, but build no streak.
    pub on_the_day: bool,
    #[serde(default)]
    pub unaided: bool,
    /// How it was played, so that it can be looked at again.
    #[serde(default)]
    pub moves: String,
}

/// What cannot be taken back by quitting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment {
    pub start_hp: Option<Hp>,
    pub hints: Hints,
}

#[derive(Clone, Debug)]
pub enum Change {
    Finished(Stake, Score, Option<SavedRound>),
    Committed(Stake, Commitment),
    /// An unfinished round, as it stands now.
    Kept(Stake, SavedRound),
    SetOut(Expedition),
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

    pub fn showing_sums(is_on: bool) -> Self {
        Self::chose("sums", if is_on { "on" } else { "off" })
    }
}

/// What a round counts towards. Every stake includes the totals.
#[derive(Clone, Copy, Debug)]
pub enum Stake {
    Totals,
    Level(&'static Level),
    Floor(Expedition),
    Daily { date: Date, on_the_day: bool },
}

impl Stake {
    pub fn activity(self) -> Activity {
        match self {
            Self::Totals => Activity::Play,
            Self::Level(_) => Activity::Campaign,
            Self::Floor(_) => Activity::Expedition,
            Self::Daily { .. } => Activity::Daily,
        }
    }

    /// Only rounds that count once have a key.
    pub fn key(self) -> Option<String> {
        match self {
            Self::Floor(Expedition { seed, floor, .. }) => {
                Some(format!("expedition {seed} floor {floor}"))
            }
            Self::Daily { date, .. } => Some(format!("daily {date}")),
            Self::Totals | Self::Level(_) => None,
        }
    }
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            // If another window has finished this round meanwhile, its result stands.
            Change::Finished(stake, ..) | Change::Committed(stake, _) | Change::Kept(stake, _)
                if !self.is_open(stake) => {}
            Change::Finished(stake, score, round) => self.finish(stake, score, round),
            Change::Committed(stake, commitment) => self.commit(stake, commitment),
            Change::Kept(stake, round) => self.keep(stake, round),
            Change::SetOut(expedition) => {
                self.expedition = self.expedition_under_way().or(Some(expedition));
            }
            Change::TookUp(activity) => self.activity = Some(activity),
            Change::Chose { setting, value } => {
                self.settings.insert(setting.into(), value);
            }
        }
    }

    /// Whether a round for this stake would count.
    pub fn is_open(&self, stake: Stake) -> bool {
        match stake {
            Stake::Totals | Stake::Level(_) => true,
            Stake::Floor(floor) => self.expedition.is_none_or(|current| current == floor),
            // Only the first attempt counts, but a look ahead does not use up the day itself.
            Stake::Daily { date, on_the_day } => {
                self.daily.get(&date).is_none_or(|earlier| on_the_day && !earlier.on_the_day)
            }
        }
    }

    /// The first guess stands, and so does the most help taken.
    fn commit(&mut self, stake: Stake, new: Commitment) {
        let Some(key) = stake.key() else { return };
        let known = self.commitments.entry(key).or_default();
        known.start_hp = known.start_hp.or(new.start_hp);
        known.hints = known.hints.max(new.hints);
    }

    fn keep(&mut self, stake: Stake, round: SavedRound) {
        self.activity = Some(stake.activity());
        self.unfinished.retain(|other| other.origin != round.origin);
        if round.moves.is_empty() && !round.saw_sums {
            return;
        }
        // A whole grid takes room, so only the latest round on one is kept.
        let is_on_a_grid = |round: &SavedRound| matches!(round.origin, Origin::Grid { .. });
        if is_on_a_grid(&round) {
            self.unfinished.retain(|other| !is_on_a_grid(other));
        }
        self.unfinished.push(round);
        let too_many = self.unfinished.len().saturating_sub(MOST_UNFINISHED);
        self.unfinished.drain(..too_many);
    }

    fn finish(&mut self, stake: Stake, score: Score, round: Option<SavedRound>) {
        self.activity = Some(stake.activity());
        if let Some(round) = &round {
            self.unfinished.retain(|other| other.origin != round.origin);
        }
        self.records.add(score);
        if let Some(trap) = score.trap {
            add(self.traps.entry(trap.name().into()).or_default(), 1);
        }
        if let Some(key) = stake.key() {
            self.commitments.remove(&key);
        }
        match stake {
            Stake::Totals => {}
            Stake::Level(level) => {
                // Another window may have shown the answer meanwhile.
                if score.is_at_first_sight && self.stars_on(level).is_none() {
                    self.first_sight.insert(level.id.clone(), score.stars());
                }
                let stars = self.levels.entry(level.id.clone()).or_default();
                *stars = score.stars().max(*stars);
            }
            Stake::Floor(expedition) => {
                let after = expedition.after(score);
                self.records.deepest_floor = self.records.deepest_floor.max(after.floor);
                self.expedition = Some(after);
            }
            Stake::Daily { date, on_the_day } => {
                let result = DailyResult {
                    stars: score.stars(),
                    hints: score.hints,
                    on_the_day,
                    unaided: score.is_unaided,
                    moves: round.map(|round| round.moves).unwrap_or_default(),
                };
                self.daily.insert(date, result);
            }
        }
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

    pub fn shows_sums(&self) -> bool {
        self.setting("sums") != Some("off")
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }

    pub fn commitment(&self, stake: Stake) -> Commitment {
        stake.key().and_then(|key| self.commitments.get(&key).copied()).unwrap_or_default()
    }

    pub fn stars_on(&self, level: &Level) -> Option<u8> {
        self.levels.get(&level.id).map(|&stars| stars.min(MOST_STARS))
    }

    /// The stars won in the campaign, and how many there are.
    pub fn campaign_stars(&self) -> (usize, usize) {
        let won =
            campaign::levels().filter_map(|level| self.stars_on(level)).map(usize::from).sum();
        (won, campaign::levels().count() * usize::from(MOST_STARS))
    }

    /// The first level not yet won, or else the first not yet perfect.
    pub fn next_level(&self) -> Option<&'static Level> {
        let below =
            |stars| campaign::levels().find(|level| self.stars_on(level).unwrap_or(0) < stars);
        below(1).or_else(|| below(MOST_STARS))
    }

    /// Days in a row up to today, or up to yesterday while today's is still to play.
    pub fn streak(&self, today: Date) -> usize {
        self.streak_ending(today).max(today.yesterday().map_or(0, |day| self.streak_ending(day)))
    }

    pub fn best_streak(&self) -> usize {
        let ends_one = |day: &&Date| day.tomorrow().map_or(true, |next| !self.played_on(next));
        self.daily.keys().filter(ends_one).map(|&day| self.streak_ending(day)).max().unwrap_or(0)
    }

    fn streak_ending(&self, last: Date) -> usize {
        std::iter::successors(Some(last), |day| day.yesterday().ok())
            .take_while(|&day| self.played_on(day))
            .count()
    }

    fn played_on(&self, day: Date) -> bool {
        self.daily.get(&day).is_some_and(|result| result.on_the_day)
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

    fn finish(progress: &mut Progress, stake: Stake, waste: Option<Hp>) {
        progress.apply(&Change::Finished(stake, Score::wasting(waste), None));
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
                Stake::Daily { date: date(2027, 3, day), on_the_day },
                Some(waste),
            );
        }
        assert_eq!(progress.daily[&date(2027, 3, 5)].stars, 1);
        assert_eq!([5, 6, 7].map(|day| progress.streak(date(2027, 3, day))), [1, 1, 0]);
        assert_eq!(progress.best_streak(), 3);
    }

    #[test]
    fn a_level_keeps_its_best_stars() {
        let mut progress = Progress::default();
        let first = campaign::level("corridor").unwrap();
        finish(&mut progress, Stake::Level(first), Some(1));
        finish(&mut progress, Stake::Level(first), None);
        assert_eq!(
            (progress.stars_on(first), progress.next_level().unwrap().number()),
            (Some(2), 2)
        );
        assert_eq!((progress.records.rounds, progress.records.won), (2, 1));
    }

    #[test]
    fn a_floor_is_paid_for_once_and_its_guess_is_final() {
        let mut progress = Progress::default();
        let expedition = Expedition::new(1);
        let floor = Stake::Floor(expedition);
        progress.apply(&Change::SetOut(expedition));
        for guess in [4, 9] {
            progress.apply(&Change::Committed(
                floor,
                Commitment { start_hp: Some(guess), hints: Hints::None },
            ));
        }
        assert_eq!(progress.commitment(floor).start_hp, Some(4));
        finish(&mut progress, floor, None);
        finish(&mut progress, floor, Some(0));
        progress.apply(&Change::SetOut(Expedition::new(2)));
        assert_eq!(progress.expedition, Some(Expedition { seed: 1, floor: 2, reserve: 12 }));
        assert_eq!(progress.records.rounds, 1);
        assert!(progress.commitments.is_empty());
    }
}
