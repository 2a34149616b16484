//! Every sentence, English and Chinese side by side.
//!
//! A [`Text`] always holds both languages, so none can be left out and the reader can switch at any
//! moment. Whoever shows it picks one.

/// `text!("{n} HP", "{n} 点")` formats both languages. Arguments given by name are `Text`s.
macro_rules! text {
    ($en:literal, $zh:literal $(, $name:ident = $part:expr)* $(,)?) => {{
        $(let $name: &$crate::text::Text = &$part;)*
        $crate::text::Text::owned(
            format!($en $(, $name = $name.get($crate::text::Lang::En))*),
            format!($zh $(, $name = $name.get($crate::text::Lang::Zh))*),
        )
    }};
}

/// Declares constant `Text`s.
macro_rules! texts {
    ($($name:ident: $en:literal, $zh:literal;)*) => {
        $(pub const $name: $crate::text::Text = $crate::text::Text::fixed($en, $zh);)*
    };
}

pub mod ascii;
pub mod classroom;
pub mod commands;
pub mod confinement;
pub mod editor;
pub mod expedition;
pub mod export;
pub mod judge;
pub mod judge_doubts;
pub mod keys;
pub mod kinds;
pub mod lesson;
pub mod map;
pub mod map_reasoning;
pub mod marking;
pub mod menus;
pub mod names;
pub mod notes;
pub mod page;
pub mod play;
pub mod problems;
pub mod rating;
pub mod reveal;
pub mod review;
pub mod saving;
pub mod statement;
pub mod stats;
pub mod swap;
pub mod sword;
#[cfg(test)]
mod tests;
pub mod tint;
pub mod worksheet;
mod wrap;

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

pub use self::wrap::wrap;
use crate::dungeon::{Hp, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Lang {
    En,
    Zh,
}

/// What a piece of text means. A renderer turns that into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ink {
    Plain,
    Strong,
    Dim,
    Harm,
    Heal,
    Best,
    Yours,
    Pencil,
    /// What a room is worked out from. Where there are two, this is the one above or below it.
    Source,
    SourceBeside,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    en: Cow<'static, str>,
    zh: Cow<'static, str>,
}

impl Ink {
    /// Of an entry that a room is worked out from: the one above or below it, or the one beside it.
    pub fn of_a_source(step: Step) -> Self {
        if step == Step::Down { Self::Source } else { Self::SourceBeside }
    }

    pub fn of_a_room(room: Hp) -> Self {
        match room {
            ..0 => Self::Harm,
            0 => Self::Plain,
            1.. => Self::Heal,
        }
    }
}

impl Lang {
    pub fn other(self) -> Self {
        if self == Self::En { Self::Zh } else { Self::En }
    }

    /// As on the command line and in the save file.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }
}

impl Text {
    pub const fn fixed(en: &'static str, zh: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), zh: Cow::Borrowed(zh) }
    }

    fn owned(en: String, zh: String) -> Self {
        Self { en: en.into(), zh: zh.into() }
    }

    /// The same in both languages: a number, a symbol, a formula.
    pub fn same(text: impl fmt::Display) -> Self {
        Self::owned(text.to_string(), text.to_string())
    }

    pub fn get(&self, lang: Lang) -> &str {
        if lang == Lang::Zh { &self.zh } else { &self.en }
    }

    pub fn spelled(&self, lang: Lang, in_ascii: bool) -> Cow<'_, str> {
        if in_ascii { ascii::spell(self.get(lang), lang) } else { self.get(lang).into() }
    }

    /// With a colon after it.
    pub fn heading(self) -> Self {
        text!("{words}:", "{words}：", words = self)
    }

    pub fn is_empty(&self) -> bool {
        self.en.is_empty()
    }

    /// With spaces added up to `columns`. `format!` would count a wide character as one.
    pub fn padded(&self, columns: usize) -> Self {
        let pad =
            |text: &str| format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())));
        Self::owned(pad(&self.en), pad(&self.zh))
    }

    /// `sign`, padded to the width of the text that it hides.
    pub fn blanked(&self, sign: &str) -> Self {
        let blank = |text: &str| format!("{sign:<0$}", text.width());
        Self::owned(blank(&self.en), blank(&self.zh))
    }

    /// Sentences one after another. Chinese puts no space between them.
    pub fn prose(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, &Self::fixed(" ", ""))
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &Self) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let join = |lang| {
            parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(between.get(lang))
        };
        Self::owned(join(Lang::En), join(Lang::Zh))
    }

    /// This text, and `more` on a new line.
    pub fn and(self, more: Self) -> Self {
        text!("{first}\n{more}", "{first}\n{more}", first = self, more = more)
    }
}

impl From<&crate::game::campaign::Wording> for Text {
    fn from(wording: &crate::game::campaign::Wording) -> Self {
        Self::owned(wording.en.clone(), wording.zh.clone())
    }
}

/// A `Text` can be an error, so that it reaches the command line with both languages intact.
impl std::error::Error for Text {}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.en)
    }
}

/// Someone else's text, with whatever a terminal would obey spelled out.
pub fn harmless(text: impl fmt::Display) -> String {
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::new();
    for c in text.to_string().chars() {
        if is_command(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// The start of someone else's text, harmless and in quotation marks.
fn quoted(text: &str) -> Text {
    const LONGEST: usize = 60;
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    let start = harmless(text.chars().take(LONGEST).collect::<String>());
    text!("\"{start}{more}\"", "“{start}{more}”")
}

/// The plural ending of an English noun.
fn plural(count: impl TryInto<u8>) -> &'static str {
    if count.try_into().ok() == Some(1) { "" } else { "s" }
}
