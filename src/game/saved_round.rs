//! A round as the save file holds it: which puzzle it is, and the moves that set it up again.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::expedition::Floor;
use super::puzzle::Kind;
use super::rating::RatedPuzzle;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRound {
    pub origin: SavedOrigin,
    pub moves: String,
    pub saw_sums: bool,
    /// Whether it is a daily that was begun on its own day. Then it counts for the streak.
    #[serde(default)]
    pub on_the_day: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedOrigin {
    Code {
        code: String,
        kind: Kind,
    },
    /// The dungeon itself is kept, since its file may change or go.
    Grid {
        name: String,
        rooms: String,
        kind: Kind,
    },
    Level(String),
    Floor(Floor),
    Rated(RatedPuzzle),
    Daily(Date),
    DailyMap(Date),
}
