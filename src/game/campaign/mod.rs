//! The designed levels of `assets/campaign.toml`.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use super::puzzle::potion::{Offer, Potion};
use super::puzzle::{Kind, Puzzle};
use crate::dungeon::{Dungeon, Hp, Position};

#[derive(Deserialize)]
struct Campaign {
    chapter: Vec<Chapter>,
}

#[derive(Debug, Deserialize)]
pub struct Chapter {
    pub name: Wording,
    #[serde(rename = "level")]
    pub levels: Vec<Level>,
}

#[derive(Debug, Deserialize)]
pub struct Level {
    pub id: String,
    pub name: Wording,
    pub before: Wording,
    pub after: Wording,
    #[serde(rename = "rooms", deserialize_with = "rows")]
    pub dungeon: Dungeon,
    #[serde(default)]
    pub kind: Kind,
    /// It starts with the notes open, to introduce them.
    #[serde(default)]
    pub opens_notes: bool,
    potion: Option<DesignedOffer>,
    #[cfg(test)]
    shows: Vec<tests::Claim>,
}

#[derive(Debug, Deserialize)]
pub struct Wording {
    pub en: String,
    pub zh: String,
}

#[derive(Debug, Deserialize)]
struct DesignedOffer {
    strength: Hp,
    spots: Vec<[usize; 2]>,
}

#[expect(clippy::expect_used, reason = "the file is part of the binary, and the tests read it")]
pub fn chapters() -> &'static [Chapter] {
    static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../assets/campaign.toml")).expect("a valid asset")
    });
    &CAMPAIGN.chapter
}

pub fn levels() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}

pub fn level(id: &str) -> Option<&'static Level> {
    levels().find(|level| level.id == id)
}

impl Level {
    /// Counted from 1 through the whole campaign.
    pub fn number(&self) -> usize {
        1 + levels().take_while(|level| level.id != self.id).count()
    }

    pub fn next(&self) -> Option<&'static Self> {
        levels().nth(self.number())
    }

    pub fn puzzle(&self) -> Puzzle {
        match self.offer() {
            Some(offer) => Puzzle::Potion(Potion::new(offer)),
            None => Puzzle::new(self.kind, &self.dungeon),
        }
    }

    pub fn offer(&self) -> Option<Offer> {
        let designed = self.potion.as_ref()?;
        let places = designed.spots.iter().map(|[row, col]| Position::new(row - 1, col - 1));
        Offer::new(&self.dungeon, designed.strength, places.collect())
    }
}

fn rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Dungeon, D::Error> {
    Dungeon::from_rows(Vec::<Vec<i32>>::deserialize(deserializer)?)
        .map_err(serde::de::Error::custom)
}
