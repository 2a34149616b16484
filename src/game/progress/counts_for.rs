//! What a round counts towards, and the part of the game that it belongs to.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::campaign::Level;
use crate::game::daily::Daily;

/// What a round counts towards. Each includes the totals.
#[derive(Clone, Copy, Debug)]
pub enum CountsFor {
    Totals,
    Level(&'static Level),
    /// A floor of the expedition that has this seed.
    Floor {
        seed: u32,
        number: u32,
    },
    /// The rated round of this number.
    Rating(u32),
    Daily {
        daily: Daily,
        date: Date,
        on_the_day: bool,
    },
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

impl CountsFor {
    pub fn activity(self) -> Activity {
        match self {
            Self::Totals | Self::Rating(_) => Activity::Play,
            Self::Level(_) => Activity::Campaign,
            Self::Floor { .. } => Activity::Expedition,
            Self::Daily { daily, .. } => daily.into(),
        }
    }

    /// Only rounds that count once have a key.
    pub fn key(self) -> Option<String> {
        match self {
            Self::Floor { seed, number } => Some(format!("expedition {seed} floor {number}")),
            Self::Daily { daily: Daily::Dungeon, date, .. } => Some(format!("daily {date}")),
            Self::Daily { daily: Daily::Map, date, .. } => Some(format!("daily map {date}")),
            Self::Rating(number) => Some(format!("rated round {number}")),
            Self::Totals | Self::Level(_) => None,
        }
    }
}

impl From<Daily> for Activity {
    fn from(daily: Daily) -> Self {
        match daily {
            Daily::Dungeon => Self::Daily,
            Daily::Map => Self::DailyMap,
        }
    }
}
