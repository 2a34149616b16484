//! What all screens share.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use crate::dungeon::read::Headers;
use crate::game::moves::Move;
use crate::game::progress::{Change, Progress};
use crate::game::recipe::Recipe;
use crate::game::round::{Round, Turn};
use crate::game::series::Series;
use crate::host::Host;
use crate::host::store::Store;
use crate::lesson::code::Language;
use crate::text::{Lang, Text, play, problems, reveal};

pub struct Context {
    pub look: Look,
    pub host: Box<dyn Host>,
    store: Store,
    pub headers: Headers,
    pub front_end: FrontEnd,
    /// The player has asked to see the link as a QR code, and the front end has yet to show it.
    pub wants_a_qr_code: bool,
    /// The time since the program started. Only the front end reads the clock.
    pub now: Duration,
    /// What Play gives.
    pub recipe: Recipe,
    pub code_language: Language,

    /// Shown until the next key.
    pub notices: Vec<Text>,
    /// Left on the terminal after exit.
    pub parting_words: Vec<Text>,
}

/// A page cannot be quit, and one that is served has an address to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    Terminal,
    File,
    Served,
}

/// How the user wants the screens to look.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub lang: Lang,
    pub theme: ThemeName,
    pub depth: Depth,
    pub ascii: bool,
    pub animated: bool,
    /// Whether the lesson says everything in both languages.
    pub is_bilingual: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ThemeName {
    Default,
    Contrast,
    ColourBlind,
}

/// How many colours the display has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Depth {
    None,
    Basic,
    Indexed,
    True,
}

impl Look {
    pub fn new(lang: Lang, theme: ThemeName, depth: Depth, ascii: bool, animated: bool) -> Self {
        Self { lang, theme, depth, ascii, animated, is_bilingual: false }
    }
}

impl ThemeName {
    /// As on the command line and in the save file.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Context {
    /// `store` is open already, because the look depends on the settings in it.
    pub fn new(look: Look, host: Box<dyn Host>, mut store: Store, headers: Headers) -> Self {
        Self {
            look,
            host,
            notices: store.take_troubles(),
            recipe: store.progress().recipe(),
            store,
            headers,
            front_end: FrontEnd::Terminal,
            wants_a_qr_code: false,
            now: Duration::ZERO,
            code_language: Language::Pseudocode,
            parting_words: Vec::new(),
        }
    }

    pub fn progress(&self) -> &Progress {
        self.store.progress()
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self) {
        self.store.refresh(self.host.as_mut());
    }

    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.store.record(changes.into_iter().collect(), self.host.as_mut());
        for trouble in self.store.take_troubles() {
            self.notify(trouble);
        }
    }

    /// Puts a save file from elsewhere in the place of this one, which is kept.
    pub fn import(&mut self, bytes: &[u8]) {
        let notice = self.store.import(bytes, self.host.as_mut());
        self.notify(notice);
        self.recipe = self.progress().recipe();
    }

    pub fn save_at_last(&mut self) {
        let loss = self.store.save_at_last(self.host.as_mut());
        self.notices.extend(self.store.take_troubles());
        self.notices.extend(loss);
    }

    /// Adds a notice, unless it is showing already.
    pub fn notify(&mut self, notice: Text) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn fresh_series(&mut self) -> Result<Series, Text> {
        Ok(Series::Generated(self.recipe.code(self.host.fresh_seed().into())?))
    }

    pub fn start_round(&mut self, series: Series) -> Result<Round, Text> {
        self.refresh();
        let (round, turn) = Round::start(series, self.progress()).ok_or(problems::NOT_FOUND)?;
        self.carry_out(turn, &round);
        Ok(round)
    }

    /// Whatever the move changes is on disk before the next frame shows it.
    pub fn play(&mut self, round: &mut Round, chosen: Move) {
        if round.counts_once() {
            self.refresh();
        }
        let turn = round.play(chosen, self.progress());
        self.carry_out(turn, round);
    }

    /// Saves an unfinished round, so that it can be offered again.
    pub fn keep(&mut self, round: &mut Round) {
        self.record(round.keep());
    }

    fn carry_out(&mut self, turn: Turn, round: &Round) {
        if let Some(news) = turn.news {
            self.notify(play::news(news));
        }
        self.record(turn.changes);
        if round.score().is_some()
            && let Some(line) = self.share_line(round.series())
            && !self.parting_words.contains(&line)
        {
            self.parting_words.push(line);
        }
    }

    pub fn share_line(&self, series: &Series) -> Option<Text> {
        let Series::Daily { daily, date, today } = *series else { return None };
        let calendar = self.progress().calendar(daily);
        Some(reveal::share_line(daily, date, calendar.on(date)?, calendar.streak(today)))
    }
}
