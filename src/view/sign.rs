//! The signs on a board. Each carries its meaning, so a legend can be made from whatever is shown.

use std::fmt::Display;

use serde::Serialize;

use crate::text::{Ink, Lang, Text, names};

pub const NEEDED: Sign = Sign::new("≥", Ink::Plain, names::NEEDED);
pub const TIE: Sign = Sign::new("◇", Ink::Best, names::EQUALLY_GOOD);
pub const SLAIN: Sign = Sign::new("Ø", Ink::Strong, names::SLAIN);
pub const FALLEN: Sign = Sign::new("†", Ink::Harm, names::DIES_HERE);
pub const FAILS: Sign = Sign::new("×", Ink::Harm, names::WOULD_DIE);
pub const KING: Sign = Sign::new("♚", Ink::Strong, names::KING);
pub const TORN: Sign = Sign::new("?", Ink::Strong, names::TORN_OUT);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    /// As the legend shows it. Brackets have a space between them.
    pub glyph: &'static str,
    pub ink: Ink,
    pub meaning: Text,
}

/// What is written in a room below its own number, such as `≥9` or `(7)`.
#[derive(Clone, Debug)]
pub struct Note {
    pub before: Text,
    pub value: String,
    pub after: &'static str,
    pub sign: Sign,
}

/// The sort of line that a route is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trail {
    Best,
    Yours,
    Pencil,
}

/// One line of a legend. Signs that mean the same share it.
pub struct LegendEntry {
    pub glyphs: Vec<String>,
    /// A route has no glyph. Each renderer draws a piece of its line.
    pub trail: Option<Trail>,
    pub ink: Ink,
    pub meaning: Text,
}

impl Sign {
    pub const fn new(glyph: &'static str, ink: Ink, meaning: Text) -> Self {
        Self { glyph, ink, meaning }
    }

    pub fn in_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// A note such as `≥9`.
    pub fn before(self, value: impl Display) -> Note {
        Note { before: Text::fixed(self.glyph, self.glyph), ..self.within(value) }
    }

    /// A note such as `(7)`.
    pub fn around(self, value: impl Display) -> Note {
        let (open, close) = self.halves();
        Note { before: Text::fixed(open, open), after: close, ..self.within(value) }
    }

    /// A note such as `3…7`, whose value has the glyph in it already.
    pub fn within(self, value: impl Display) -> Note {
        let value = value.to_string();
        Note { before: Text::default(), value, after: "", sign: self }
    }

    fn halves(&self) -> (&'static str, &'static str) {
        self.glyph.split_once(' ').unwrap_or_default()
    }
}

impl Trail {
    pub fn ink(self) -> Ink {
        match self {
            Self::Best => Ink::Best,
            Self::Yours => Ink::Yours,
            Self::Pencil => Ink::Pencil,
        }
    }
}

impl Note {
    pub fn text(&self, lang: Lang) -> String {
        [self.before.get(lang), &self.value, self.after].concat()
    }
}

/// One entry for each meaning, in the order in which they first come. A note's sign is shown as in
/// the first note that has it, such as `≥9`. A bare number is known by its place instead, and
/// a note that begins with a word needs no sign.
pub fn legend<'a>(notes: &[&Note], signs: impl IntoIterator<Item = &'a Sign>) -> Vec<LegendEntry> {
    let mut legend: Vec<LegendEntry> = Vec::new();
    let entry = |glyph, sign: &Sign| LegendEntry {
        glyphs: vec![glyph],
        trail: None,
        ink: sign.ink,
        meaning: sign.meaning.clone(),
    };
    let mut explained: Vec<&Text> = Vec::new();
    for note in notes {
        if explained.contains(&&note.sign.meaning) {
            continue;
        }
        explained.push(&note.sign.meaning);
        legend.push(if !note.sign.glyph.is_empty() {
            entry(note.text(Lang::En), &note.sign)
        } else if note.before.is_empty() {
            let meaning = names::lower_number(note.sign.meaning.clone());
            LegendEntry { meaning, ..entry(String::new(), &note.sign) }
        } else {
            entry(String::new(), &note.sign)
        });
    }
    for sign in signs {
        let glyph = sign.glyph.to_owned();
        match legend.iter_mut().find(|entry| entry.meaning == sign.meaning) {
            Some(entry) if entry.glyphs.contains(&glyph) => {}
            Some(entry) => entry.glyphs.push(glyph),
            None => legend.push(entry(glyph, sign)),
        }
    }
    legend.iter_mut().for_each(|entry| entry.glyphs.sort_unstable());
    legend
}
