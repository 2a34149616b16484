//! What all screens share.

use std::time::Duration;

use jiff::civil::Date;

use super::theme::{Depth, Theme, ThemeName};
use crate::dungeon::Size;
use crate::dungeon::read::Headers;
use crate::game::progress::{Change, Progress, Stake};
use crate::game::round::{Kind, Round, Series};
use crate::game::score::Score;
use crate::generate::{Code, Difficulty, GenerateError};
use crate::lesson::code::Language;
use crate::store::Store;
use crate::text::{Lang, Text, reveal};

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    pub ascii: bool,
    pub animated: bool,
}

pub struct Context {
    pub look: Look,
    pub store: Store,
    pub headers: Headers,
    /// The time since the program started. Only the loop reads the clock.
    pub now: Duration,
    pub today: fn() -> Date,
    pub fresh_seed: fn() -> u32,
    /// What the home screen's Play gives.
    pub difficulty: Difficulty,
    pub size: Size,
    pub kind: Kind,
    pub code_language: Language,
    /// Shown until the next key.
    pub notices: Vec<Text>,
    /// Left on the terminal after exit.
    pub parting_words: Vec<Text>,
}

impl Look {
    pub fn new(lang: Lang, name: ThemeName, depth: Depth, ascii: bool, animated: bool) -> Self {
        Self { lang, theme: Theme { name, depth }, ascii, animated }
    }

    pub fn has_sprites(self) -> bool {
        self.theme.paints() && !self.ascii
    }
}

impl Context {
    pub fn new(
        look: Look,
        store: Store,
        headers: Headers,
        today: fn() -> Date,
        fresh_seed: fn() -> u32,
    ) -> Self {
        let difficulty = store
            .progress()
            .setting("difficulty")
            .and_then(Difficulty::named)
            .unwrap_or(Difficulty::Easy);
        Self {
            look,
            store,
            headers,
            now: Duration::ZERO,
            today,
            fresh_seed,
            difficulty,
            size: difficulty.default_size(),
            kind: Kind::Guess,
            code_language: Language::Pseudocode,
            notices: Vec::new(),
            parting_words: Vec::new(),
        }
    }

    pub fn progress(&self) -> &Progress {
        self.store.progress()
    }

    /// Adds a notice, unless it is showing already.
    pub fn notify(&mut self, notice: Text) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn fresh_series(&self) -> Result<Series, GenerateError> {
        Ok(Series::Generated {
            code: Code::new(self.difficulty, self.size, (self.fresh_seed)().into())?,
            kind: self.kind,
        })
    }

    /// Puts a round on disk. This comes before its reveal is drawn.
    pub fn finish(&mut self, round: &Round, score: Score) {
        if round.scored {
            self.store.record(Change::Finished(Stake::of(&round.series), score));
        }
        if let Some(line) =
            self.share_line(&round.series).filter(|line| !self.parting_words.contains(line))
        {
            self.parting_words.push(line);
        }
    }

    pub fn share_line(&self, series: &Series) -> Option<Text> {
        let Series::Daily { date, today } = *series else { return None };
        Some(reveal::share_line(
            date,
            *self.progress().daily.get(&date)?,
            self.progress().streak(today),
        ))
    }
}
