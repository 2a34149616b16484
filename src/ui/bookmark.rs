//! What a page notes in the browser's history, to bring a screen back after a reload. Unlike a
//! link it is never shared, so it may change between releases.

use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::round::Round;
use crate::game::saved_round::{Origin, SavedRound};
use crate::game::series::Series;
use crate::lesson::quiz::SavedQuiz;

#[derive(Debug, Serialize, Deserialize)]
pub enum Bookmark {
    Campaign,
    Ending,
    Expedition,
    Load,
    Menu(Group),
    Setup,
    Stats,
    Editor {
        /// Empty for a large dungeon, which comes back as a draft if it has changed.
        rooms: Vec<Vec<i32>>,
        file: Option<PathBuf>,
    },
    Lesson {
        link: String,
        quiz: SavedQuiz,
        is_revising: bool,
    },
    /// Its moves are in the save file.
    Playing {
        origin: Origin,
        /// A daily counts for the streak if it was begun on its day.
        begun_on: Option<Date>,
    },
    /// It has been scored, and must not be scored again.
    Finished {
        saved: SavedRound,
        stars: Option<u8>,
    },
}

/// A menu that the home screen leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Group {
    Dailies,
    MorePuzzles,
    Lessons,
    OwnDungeon,
}

impl Bookmark {
    pub fn of(round: &Round) -> Option<Self> {
        if round.score().is_some() && !round.hides_its_answer() {
            return Some(Self::Finished { saved: round.saved()?, stars: round.stars() });
        }
        let begun_on = match round.series() {
            Series::Daily { today, .. } => Some(*today),
            _ => None,
        };
        Some(Self::Playing { origin: round.series().origin()?, begun_on })
    }
}
