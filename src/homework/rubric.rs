//! What each part of the homework is worth.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;

use strum::IntoStaticStr;

/// A table loses all of its points with this many slips.
pub const SLIPS_TO_LOSE_ALL: usize = 4;
const MOST_POINTS: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Table,
    Hp,
    Route,
    /// The written question, which only a person can mark.
    Reason,
}

/// A number of points, exact to two decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    hundredths: u32,
}

/// The points for each of [`Part::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rubric(pub [Points; 4]);

/// The percentage of full marks for work with a named mistake, where the teacher has set one.
#[derive(Clone, Debug, Default)]
pub struct MistakeCredit(pub BTreeMap<String, Points>);

impl Part {
    pub const ALL: [Self; 4] = [Self::Table, Self::Hp, Self::Route, Self::Reason];

    /// Its name in a table of grades and in a file of points.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Points {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(points: u32) -> Self {
        Self { hundredths: 100 * points }
    }

    /// `None` if `points` is negative, huge or not a number.
    pub fn new(points: f64) -> Option<Self> {
        let hundredths = (points * 100.0).round() as u32;
        if (0.0..=MOST_POINTS).contains(&points) { Some(Self { hundredths }) } else { None }
    }

    /// Reads `1.5` or `1,5`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::new(text.trim().replace(',', ".").parse().ok()?)
    }

    pub fn value(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// `share` is from 0 to 1.
    pub fn times(self, share: f64) -> Self {
        Self { hundredths: (f64::from(self.hundredths) * share).round() as u32 }
    }

    /// From 0 to 1. The share is 0 if `max` is 0.
    pub fn share_of(self, max: Self) -> f64 {
        if max == Self::ZERO { 0.0 } else { self.value() / max.value() }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self { hundredths: points.map(|points| points.hundredths).sum() }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl Rubric {
    pub fn points(self, part: Part) -> Points {
        self.0[part as usize]
    }
}

impl Default for Rubric {
    fn default() -> Self {
        Self([4, 2, 2, 2].map(Points::whole))
    }
}

impl MistakeCredit {
    /// From 0 to 1. The usual shares rank work by what its author understood.
    pub fn share(&self, mistake: &str) -> f64 {
        if let Some(percent) = self.0.get(mistake) {
            return percent.value() / 100.0;
        }
        match mistake {
            // This answers another question.
            "no-sword" => 0.0,
            // These are wrong ideas.
            "greedy" | "richest" | "forward" | "one-way" | "path-memo" => 0.25,
            "strongest-demon" | "route-first" => 0.25,
            // This is the right recursion, with no memo.
            "exponential" => 0.5,
            // The rest are the right method, with one slip.
            _ => 0.75,
        }
    }
}
