//! One puzzle, and the series that decides which comes next.

use std::rc::Rc;

use jiff::civil::Date;

use super::campaign;
use super::daily;
use super::expedition::Expedition;
use super::potion::Potion;
use super::progress::Progress;
use crate::dungeon::Dungeon;
use crate::generate::{Code, GenerateError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Guess the minimum, then walk
    #[default]
    Guess,
    /// The minimum is given: find the way
    Needle,
    /// Place a potion where it lowers the minimum most
    Potion,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Guess, Self::Needle, Self::Potion];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Guess,
    Needle,
    Potion(Potion),
}

#[derive(Clone, Debug)]
pub enum Series {
    Generated {
        code: Code,
        kind: Kind,
    },
    /// The dungeons of one source. `name` is what the user called it.
    Listed {
        name: String,
        dungeons: Rc<[Rc<Dungeon>]>,
        index: usize,
        kind: Kind,
    },
    /// A dungeon from the editor, whose maker knows the answer.
    Trial(Rc<Dungeon>),
    Campaign(&'static campaign::Level),
    Expedition(Expedition),
    Daily {
        date: Date,
        today: Date,
    },
}

#[derive(Clone, Debug)]
pub struct Round {
    pub series: Series,
    pub dungeon: Rc<Dungeon>,
    pub task: Task,
    /// Practice leaves no record.
    pub scored: bool,
}

impl Series {
    pub fn round(self, progress: &Progress) -> Result<Round, GenerateError> {
        let generated = |code: Code| code.dungeon().map(Rc::new);
        let (dungeon, kind) = match &self {
            Self::Generated { code, kind } => (generated(*code)?, *kind),
            Self::Listed { dungeons, index, kind, .. } => (Rc::clone(&dungeons[*index]), *kind),
            Self::Trial(dungeon) => (Rc::clone(dungeon), Kind::Guess),
            Self::Campaign(level) => (Rc::new(level.dungeon.clone()), level.kind),
            Self::Expedition(expedition) => (generated(expedition.code()?)?, Kind::Guess),
            Self::Daily { date, .. } => (generated(daily::code(*date)?)?, Kind::Guess),
        };
        let task = match (kind, &self) {
            (Kind::Guess, _) => Task::Guess,
            (Kind::Needle, _) => Task::Needle,
            (Kind::Potion, Self::Campaign(level)) => {
                level.potion().map_or(Task::Guess, Task::Potion)
            }
            (Kind::Potion, _) => Potion::offer(&dungeon).map_or(Task::Guess, Task::Potion),
        };
        let scored = match &self {
            Self::Trial(_) => false,
            Self::Daily { date, today } => progress.daily_is_open(*date, date == today),
            _ => true,
        };
        Ok(Round { series: self, dungeon, task, scored })
    }

    /// What follows this round once it has been recorded, unless the series is over.
    pub fn next(&self, progress: &Progress) -> Option<Self> {
        match self.clone() {
            Self::Generated { code, kind } => Some(Self::Generated { code: code.plus(1), kind }),
            Self::Listed { name, dungeons, index, kind } => (index + 1 < dungeons.len())
                .then(|| Self::Listed { name, dungeons, index: index + 1, kind }),
            Self::Campaign(level) => level.next().map(Self::Campaign),
            Self::Expedition(_) => {
                progress.expedition.filter(|expedition| !expedition.is_over()).map(Self::Expedition)
            }
            Self::Trial(_) | Self::Daily { .. } => None,
        }
    }
}
