//! The screens that can be opened again from a few words, because they begin with no state.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::screen::{Destination, Group};
use crate::game::origin::Origin;
use crate::game::saved_round::SavedOrigin;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Bookmark {
    Campaign,
    Expedition,
    Menu(Group),
    Setup,
    /// A round's bookmark describes its screen only until the first input.
    Round(SavedOrigin),
}

impl Bookmark {
    pub fn of(destination: &Destination) -> Option<Self> {
        match destination {
            Destination::Campaign => Some(Self::Campaign),
            Destination::Expedition => Some(Self::Expedition),
            Destination::Menu(group) => Some(Self::Menu(*group)),
            Destination::Setup => Some(Self::Setup),
            // The origin of a file's round leaves out the file's other dungeons.
            Destination::Play(Origin::Listed { .. }) => None,
            Destination::Play(origin) => origin.saved().map(Self::Round),
            _ => None,
        }
    }

    pub fn destination(&self, today: Date) -> Option<Destination> {
        Some(match self {
            Self::Campaign => Destination::Campaign,
            Self::Expedition => Destination::Expedition,
            Self::Menu(group) => Destination::Menu(*group),
            Self::Setup => Destination::Setup,
            Self::Round(origin) => Destination::Play(Origin::from_saved(origin, today)?),
        })
    }
}
