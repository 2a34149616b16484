//! What all screens share.

use std::io;
use std::time::Duration;

use serde::Serialize;
use strum::VariantArray;

use super::look::Look;
use crate::dungeon::read::Headers;
use crate::game::moves::Move;
use crate::game::origin::Origin;
use crate::game::progress::{Change, Progress};
use crate::game::recipe::Recipe;
use crate::game::round::{MoveResult, OpenRound, Round};
use crate::host::Host;
use crate::host::store::Store;
use crate::lesson::code::Language;
use crate::text::{Text, page, play, problems, reveal};

pub struct Context {
    pub look: Look,
    pub host: Box<dyn Host>,
    store: Store,
    pub headers: Headers,
    pub front_end: FrontEnd,
    /// What the front end adds to every screen's menu.
    pub tools: Vec<Tool>,
    /// The player has chosen this tool, and the front end has yet to run it.
    pub chosen_tool: Option<Tool>,
    /// The time since the program started. Only the front end reads the clock.
    pub now: Duration,
    /// The sort of puzzle that the player last chose by hand.
    pub recipe: Recipe,
    pub code_language: Language,

    /// Notices are shown until the next key.
    pub notices: Vec<Text>,
    /// These lines are left on the terminal after exit.
    pub parting_words: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    Terminal,
    /// A page cannot be quit, and may be worked by a thumb.
    Page,
}

/// Something that only a browser can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tool {
    CopyLink,
    QrCode,
    FullScreen,
    OpenFile,
    Export,
    Import,
    Licences,
    /// Shows the text of the last download, which may have failed. The menu does not list this.
    ShowTheText,
}

impl Tool {
    pub fn label(self) -> Text {
        match self {
            Self::CopyLink => page::COPY_LINK,
            Self::QrCode => page::QR_CODE,
            Self::FullScreen => page::FULL_SCREEN,
            Self::OpenFile => page::OPEN_FILE,
            Self::Export => page::EXPORT,
            Self::Import => page::IMPORT,
            Self::ShowTheText => page::SHOW_THE_TEXT,
            Self::Licences => page::LICENCES,
        }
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
            tools: Vec::new(),
            chosen_tool: None,
            now: Duration::ZERO,
            code_language: Language::Pseudocode,
            parting_words: Vec::new(),
        }
    }

    pub fn progress(&self) -> &Progress {
        self.store.progress()
    }

    /// Takes in what other windows have saved, and returns whether there was anything.
    pub fn refresh(&mut self) -> bool {
        self.store.refresh(self.host.as_mut())
    }

    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.store.record(changes.into_iter().collect(), self.host.as_mut());
        self.report_troubles();
    }

    fn report_troubles(&mut self) {
        for trouble in self.store.take_troubles() {
            self.notify(trouble);
        }
    }

    /// Replaces the save file, and keeps a copy of the old one. Returns whether that succeeded.
    pub fn import(&mut self, bytes: &[u8]) -> bool {
        let outcome = self.store.import(bytes, self.host.as_mut());
        let is_imported = outcome.is_ok();
        let (Ok(notice) | Err(notice)) = outcome;
        self.notify(notice);
        self.recipe = self.progress().recipe();
        is_imported
    }

    /// The save file as it would be if everything had been saved.
    pub fn export(&mut self) -> io::Result<Vec<u8>> {
        self.store.export(self.host.as_mut())
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.store.has_unsaved_changes()
    }

    /// Saves whatever had to wait for the lock.
    pub fn save(&mut self) {
        self.store.save_what_is_left(self.host.as_mut());
        self.report_troubles();
    }

    pub fn save_at_last(&mut self) {
        let loss = self.store.save_at_last(self.host.as_mut());
        self.notices.extend(self.store.take_troubles());
        if let Some(loss) = loss {
            self.notices.push(loss);
        }
    }

    /// Adds a notice, unless it is showing already.
    pub fn notify(&mut self, notice: Text) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn fresh_origin(&mut self) -> Result<Origin, Text> {
        Ok(Origin::Generated(self.recipe.code(self.host.fresh_seed().into())?))
    }

    pub fn suited_origin(&mut self) -> Result<Origin, Text> {
        self.refresh();
        let code = self.progress().suited_recipe().code(self.host.fresh_seed().into())?;
        self.record([Change::dealing(code)]);
        Ok(Origin::Generated(code))
    }

    /// The rated round that is waiting, or else a new one.
    pub fn rated_origin(&mut self) -> Result<Origin, Text> {
        self.refresh();
        if self.progress().ladder.dealt().is_none() {
            let seed = self.host.fresh_seed();
            let picked = self.progress().pick_a_rated_puzzle(seed);
            self.record(picked.map(Change::Dealt));
        }
        let puzzle = self.progress().ladder.dealt().ok_or(problems::NOT_FOUND)?;
        Ok(Origin::Rated(puzzle.clone()))
    }

    pub fn start_round(&mut self, origin: Origin) -> Result<OpenRound, Text> {
        self.refresh();
        let (open, result) =
            OpenRound::start(origin, self.progress()).ok_or(problems::NOT_FOUND)?;
        self.carry_out(result, &open.round);
        Ok(open)
    }

    /// Whatever the move changes is on disk before the next frame shows it.
    pub fn play(&mut self, open: &mut OpenRound, chosen: Move) {
        if open.needs_fresh_progress() {
            self.refresh();
        }
        let result = open.play(chosen, self.progress());
        self.carry_out(result, &open.round);
    }

    fn carry_out(&mut self, result: MoveResult, round: &Round) {
        if let Some(news) = result.news {
            self.notify(play::news(news));
        }
        self.record(result.changes);
        if round.score().is_some()
            && let Some(line) = self.share_line(round.origin())
            && !self.parting_words.contains(&line)
        {
            self.parting_words.push(line);
        }
    }

    pub fn share_line(&self, origin: &Origin) -> Option<Text> {
        let Origin::Daily { daily, date, today } = *origin else { return None };
        let calendar = self.progress().calendar(daily);
        Some(reveal::share_line(daily, date, calendar.on(date)?, calendar.streak(today)))
    }
}
