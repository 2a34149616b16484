//! The game as the page's scripts see it.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use super::blocks::{blocks, say};
use super::browser::Browser;
use super::{board, buttons, json};
use crate::dungeon::read::MAX_BYTES;
use crate::dungeon::{Position, Size};
use crate::game::save::{self, Unreadable};
use crate::text::{Lang, page};
use crate::ui::input::Input;
use crate::ui::visit::{Event, Surroundings, Visit};
use crate::ui::{Tool, link};
use crate::view::Target;

#[allow(unnameable_types, reason = "it is public to the page's scripts, and to no other crate")]
#[wasm_bindgen]
pub struct Game {
    visit: Visit,
    /// The browser's language. A link names the game's language only if the two differ.
    usual_lang: Lang,
    /// How long the visit had lasted before this page was loaded.
    time_before: Duration,
    is_restored: bool,
}

#[wasm_bindgen]
impl Game {
    /// Carries on from the `recording` if it can be played, and otherwise begins a visit.
    #[wasm_bindgen(constructor)]
    pub fn new(
        browser: Browser,
        locale: &str,
        is_served: bool,
        has_full_screen: bool,
        recording: &str,
    ) -> Self {
        let lang = if locale.starts_with("zh") { Lang::Zh } else { Lang::En };
        let mut tools = Tool::VARIANTS.to_vec();
        tools.retain(|tool| match tool {
            // A phone cannot open a file on someone else's disk.
            Tool::QrCode => is_served,
            Tool::FullScreen => has_full_screen,
            Tool::ShowTheText => false,
            _ => true,
        });
        let surroundings = Surroundings { browser: Rc::new(browser), lang, tools };
        let restored = Visit::restore(surroundings.clone(), recording);
        let is_restored = restored.is_some();
        let visit = restored.unwrap_or_else(|| Visit::begin(surroundings));
        Self { time_before: visit.app.context.now, visit, usual_lang: lang, is_restored }
    }

    #[wasm_bindgen(js_name = isRestored)]
    pub fn is_restored(&self) -> bool {
        self.is_restored
    }

    pub fn recording(&self) -> Option<String> {
        self.visit.recording()
    }

    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, millis: f64) {
        self.visit.app.context.now = self.time_before + Duration::from_millis(millis as u64);
    }

    fn give(&mut self, input: Input) -> bool {
        self.visit.happen(Event::Input(input))
    }

    /// Returns whether the key means anything here.
    pub fn press(&mut self, name: &str) -> bool {
        buttons::key_named(name).is_some_and(|key| self.give(Input::Key(key)))
    }

    pub fn command(&mut self, index: usize) {
        self.give(Input::Control(index));
    }

    #[wasm_bindgen(js_name = chooseRoom)]
    pub fn choose_room(&mut self, row: usize, col: usize) {
        self.give(Input::Choose(Target::Room(Position::new(row, col))));
    }

    #[wasm_bindgen(js_name = chooseEntry)]
    pub fn choose_entry(&mut self, index: usize) {
        self.give(Input::Choose(Target::Entry(index)));
    }

    #[wasm_bindgen(js_name = chooseEarlierValue)]
    pub fn choose_earlier_value(&mut self, index: usize) {
        self.give(Input::Choose(Target::EarlierValue(index)));
    }

    pub fn paste(&mut self, text: String) {
        self.give(Input::Paste(text));
    }

    pub fn retype(&mut self, text: String) {
        self.give(Input::Retype(text));
    }

    pub fn open(&mut self, name: String, bytes: &[u8]) {
        self.visit.happen(Event::file(name, bytes));
    }

    #[wasm_bindgen(js_name = importProgress)]
    pub fn import(&mut self, text: String) {
        self.visit.happen(Event::Import(text));
    }

    #[wasm_bindgen(js_name = exportProgress)]
    pub fn export(&mut self) -> Option<String> {
        String::from_utf8(self.visit.app.context.export().ok()?).ok()
    }

    pub fn follow(&mut self, link: String) {
        self.visit.happen(Event::Link(link));
    }

    pub fn depth(&self) -> usize {
        self.visit.app.depth()
    }

    #[wasm_bindgen(js_name = goForward)]
    pub fn go_forward(&mut self) -> bool {
        self.visit.go_forward()
    }

    pub fn refresh(&mut self) {
        self.visit.happen(Event::Refresh);
    }

    pub fn save(&mut self) {
        self.visit.happen(Event::Save);
    }

    /// Saves everything, since the page may be about to go.
    pub fn rest(&mut self) {
        self.visit.happen(Event::Autosave);
        self.save();
    }

    /// Lets time pass, and returns a [`json::Frame`].
    pub fn frame(&mut self) -> String {
        self.visit.tick();
        let tool = self.visit.app.context.chosen_tool.take();
        let context = &self.visit.app.context;
        let lang = context.look.lang;
        let frame = self.visit.app.frame();
        let link = self.visit.app.link();
        let view = &frame.view;
        let alarm = self.visit.app.alarm().map(|time| time.saturating_sub(self.time_before));
        written(json::Frame {
            lang: lang.code(),
            theme: context.look.theme.code(),
            is_bilingual: context.look.is_bilingual,
            screen: self.visit.app.screen_changes,
            depth: self.visit.app.depth(),
            why_no_link: link.as_ref().err().map(|why| say(why, lang)),
            link: link::with_settings(link.unwrap_or_default(), context, self.usual_lang),
            title: say(&view.title, lang),
            status: say(&view.status, lang),
            layout: view.layout.into(),
            board: view.board.as_ref().map(|board| board::outline(board, lang)),
            twin: view.twin.as_ref().map(|board| board::outline(board, lang)),
            panel: blocks(&view.panel.blocks, lang),
            caption: blocks(&view.caption.blocks, lang),
            buttons: buttons::place(&frame, lang),
            dialog: frame.dialog.as_ref().map(|dialog| buttons::dialog(dialog, lang)),
            notices: frame.notices.iter().map(|notice| say(notice, lang)).collect(),
            tool,
            alarm: alarm.map(|time| time.as_secs_f64() * 1000.0),
        })
    }

    /// Returns a [`json::Sight`].
    pub fn rooms(
        &self,
        is_twin: bool,
        top: usize,
        left: usize,
        rows: usize,
        cols: usize,
    ) -> String {
        let (first, size) = (Position::new(top, left), Size::new(rows, cols));
        let view = self.visit.app.frame().view;
        let board = if is_twin { view.twin } else { view.board };
        let lang = self.visit.app.context.look.lang;
        written(board.map(|board| board::sight(&board, first, size, lang)).unwrap_or_default())
    }

    /// Returns the page's own words, by their names.
    pub fn words(&self) -> String {
        let words =
            page::WORDS.map(|(name, text)| (name, say(&text, self.visit.app.context.look.lang)));
        written(BTreeMap::from(words))
    }
}

fn written(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

/// Whether a file is a save file, of this version or another.
#[wasm_bindgen(js_name = isProgress)]
pub fn is_progress(bytes: &[u8]) -> bool {
    !matches!(save::read_progress(bytes), Err(Unreadable::Damaged))
}

/// Returns SVG, or `None` if the address is too long for a QR code.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(address: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(address, EcLevel::L).ok()?;
    Some(code.render::<svg::Color>().build())
}

/// The apology is in both languages, since a game that has failed cannot be asked for its own.
#[wasm_bindgen]
pub fn apology() -> String {
    format!("{}\n{}", page::FAILED.get(Lang::En), page::FAILED.get(Lang::Zh))
}

/// The size of the largest file. The page reads one byte more, so that a larger file is refused.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    MAX_BYTES
}
