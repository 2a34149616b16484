//! The designed levels of `assets/campaign.toml`.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use super::puzzle::map::MapPuzzle;
use super::puzzle::potion::{Offer, Potion};
use super::puzzle::swap::Swap;
use super::puzzle::sword::Sword;
use super::puzzle::{Kind, Puzzle};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::solve::map::TornMap;

const SOURCE: &str = include_str!("../../../assets/campaign.toml");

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
    /// The level starts with the notes open, to introduce them.
    #[serde(default)]
    pub opens_notes: bool,
    /// The level corrects a wrong note at once.
    #[serde(default)]
    pub checks_notes: bool,
    potion: Option<DesignedOffer>,
    /// One, unless given.
    swords: Option<usize>,
    #[serde(default)]
    blanks: Vec<[usize; 2]>,
    #[serde(default)]
    clues: Vec<[usize; 2]>,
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
    static CAMPAIGN: LazyLock<Campaign> =
        LazyLock::new(|| toml::from_str(SOURCE).expect("a valid asset"));
    &CAMPAIGN.chapter
}

pub fn levels() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}

/// The home screen shows this count, and would open a sixth more slowly if the levels were parsed.
pub fn level_count() -> usize {
    SOURCE.matches("[[chapter.level]]").count()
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

    /// Whether this level, or one before it, introduces the notes.
    pub fn has_met_the_notes(&self) -> bool {
        levels().take(self.number()).any(|level| level.opens_notes)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(match self.kind {
            Kind::Potion => Puzzle::Potion(Potion::new(self.offer()?)),
            Kind::Sword => Puzzle::Sword(Sword::new(&self.dungeon, self.swords.unwrap_or(1))),
            Kind::Swap => Puzzle::Swap(Swap::new(&self.dungeon)?),
            Kind::Map => Puzzle::Map(Box::new(MapPuzzle::new(self.map()))),
            kind => Puzzle::new(kind, &self.dungeon).ok()?,
        })
    }

    pub fn offer(&self) -> Option<Offer> {
        let designed = self.potion.as_ref()?;
        Offer::new(&self.dungeon, designed.strength, places(&designed.spots))
    }

    /// The rooms that a preview must not give away.
    pub fn blanks(&self) -> Vec<Position> {
        places(&self.blanks)
    }

    fn map(&self) -> TornMap {
        TornMap::new(self.dungeon.clone(), self.blanks(), places(&self.clues))
    }
}

fn places(written: &[[usize; 2]]) -> Vec<Position> {
    written.iter().map(|&[row, col]| Position::new(row, col)).collect()
}

fn rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Dungeon, D::Error> {
    Dungeon::from_rows(Vec::<Vec<i32>>::deserialize(deserializer)?)
        .map_err(serde::de::Error::custom)
}
