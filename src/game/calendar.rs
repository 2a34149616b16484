//! The results of one daily puzzle, day by day.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::hint::Hints;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar(BTreeMap<Date, DailyResult>);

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
    #[serde(default)]
    pub story: String,
}

impl Calendar {
    pub fn on(&self, date: Date) -> Option<&DailyResult> {
        self.0.get(&date)
    }

    pub fn results_mut(&mut self) -> impl Iterator<Item = (Date, &mut DailyResult)> {
        self.0.iter_mut().map(|(&date, result)| (date, result))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Only the first attempt counts, but a look ahead does not use up the day itself.
    pub fn is_open(&self, date: Date, on_the_day: bool) -> bool {
        self.on(date).is_none_or(|earlier| on_the_day && !earlier.on_the_day)
    }

    pub fn record(&mut self, date: Date, result: DailyResult) {
        self.0.insert(date, result);
    }

    /// Days in a row up to today, or up to yesterday while today's is still to play.
    pub fn streak(&self, today: Date) -> usize {
        let up_to_yesterday = today.yesterday().map_or(0, |day| self.streak_ending(day));
        self.streak_ending(today).max(up_to_yesterday)
    }

    pub fn best_streak(&self) -> usize {
        let ends_a_streak = |day: &&Date| day.tomorrow().map_or(true, |next| !self.played_on(next));
        self.0.keys().filter(ends_a_streak).map(|&day| self.streak_ending(day)).max().unwrap_or(0)
    }

    fn streak_ending(&self, last: Date) -> usize {
        std::iter::successors(Some(last), |day| day.yesterday().ok())
            .take_while(|&day| self.played_on(day))
            .count()
    }

    fn played_on(&self, day: Date) -> bool {
        self.on(day).is_some_and(|result| result.on_the_day)
    }
}
