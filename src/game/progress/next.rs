//! What the player is likely to want next.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::game::daily::Daily;
use crate::game::origin::Origin;

/// A part of the game. The home screen's cursor starts on the one that was used last.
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

/// What follows a round.
#[derive(Clone, Debug)]
pub enum NextRound {
    Next(Origin),
    /// A guess that suits how the player has been doing.
    Suited,
    /// A puzzle that suits the player's rating.
    Rated,
    /// The expedition's castle, for the next floor or the summary.
    Castle,
    /// The last level of the campaign is won.
    Ending,
    End,
}

impl Progress {
    /// The round that was left unfinished last, among those that would still count.
    pub fn last_unfinished(&self, today: Date) -> Option<Origin> {
        for saved in self.unfinished.iter().rev().filter(|saved| !saved.moves.is_empty()) {
            let Some(origin) = Origin::from_saved(&saved.origin, today) else { continue };
            let origin = self.as_it_was_begun(origin);
            if self.would_score(&origin) {
                return Some(origin);
            }
        }
        None
    }

    /// A daily that was begun on its own day is still that day's, however late it is finished.
    pub fn as_it_was_begun(&self, origin: Origin) -> Origin {
        if let Origin::Daily { daily, date, .. } = origin
            && self.unfinished_round(&origin).is_some_and(|saved| saved.on_the_day)
        {
            return Origin::Daily { daily, date, today: date };
        }
        origin
    }

    /// What follows a round whose result has been recorded.
    pub fn round_after(&self, origin: &Origin) -> NextRound {
        match origin.clone() {
            Origin::Generated(code) if self.was_dealt(code) => NextRound::Suited,
            Origin::Generated(code) => NextRound::Next(Origin::Generated(code.plus(1))),
            // After the last dungeon of a file, generated ones carry on.
            Origin::Listed { dungeons, index, .. } if index + 1 == dungeons.len() => {
                NextRound::Suited
            }
            Origin::Listed { name, dungeons, index, kind } => {
                NextRound::Next(Origin::Listed { name, dungeons, index: index + 1, kind })
            }
            Origin::Campaign(level) => match level.next() {
                Some(next) => NextRound::Next(Origin::Campaign(next)),
                None if self.has_won(level) => NextRound::Ending,
                None => NextRound::End,
            },
            Origin::Expedition(_) => NextRound::Castle,
            Origin::Rated(_) => NextRound::Rated,
            Origin::Trial(_) | Origin::Daily { .. } => NextRound::End,
        }
    }
}

impl Activity {
    pub fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Campaign(_) => Self::Campaign,
            Origin::Expedition(_) => Self::Expedition,
            Origin::Daily { daily, .. } => Self::from(*daily),
            _ => Self::Play,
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
