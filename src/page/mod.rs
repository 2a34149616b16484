//! The front end for browsers. The scripts in `web/` give it input, and show what it draws.

mod browser;
mod keypad;
mod paint;

use std::collections::BTreeMap;
use std::time::Duration;

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use serde::Serialize;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use self::browser::{Browser, Tab};
use self::keypad::Keypad;
use crate::dungeon::read::{Headers, MAX_BYTES};
use crate::game::save;
use crate::host::store::Store;
use crate::text::{Lang, Text, page};
use crate::ui::input::Input;
use crate::ui::link::Link;
use crate::ui::{App, Context, Depth, FrontEnd, Host, Look, ThemeName};

#[wasm_bindgen]
pub struct Game {
    app: App,
    tab: Tab,
    /// What the renderer is showing.
    shown: Buffer,
    /// The browser's. A link names the language only where it is another.
    usual_lang: Lang,
}

/// `Frame` in `web/src/frame.ts` is the same.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Frame<'a> {
    codes: String,
    text: String,
    keypad: Keypad,
    link: String,
    lang: &'static str,
    share_line: Option<&'a str>,
    wants_a_qr_code: bool,
    /// When there will be something new to draw, in the page's milliseconds.
    wake_time: Option<f64>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser, locale: &str, is_served: bool, is_animated: bool) -> Self {
        let mut tab = Tab { browser, files: Default::default() };
        let store = Store::open(&mut tab);
        let saved = |setting| store.progress().setting(setting);
        let usual_lang = if locale.starts_with("zh") { Lang::Zh } else { Lang::En };
        let lang =
            Lang::VARIANTS.iter().copied().find(|lang| saved("language") == Some(lang.code()));
        let theme =
            ThemeName::VARIANTS.iter().copied().find(|theme| saved("theme") == Some(theme.code()));
        let look = Look::new(
            lang.unwrap_or(usual_lang),
            theme.unwrap_or(ThemeName::Default),
            Depth::True,
            false,
            is_animated,
        );
        let mut context = Context::new(look, Box::new(tab.clone()), store, Headers::Detect);
        context.front_end = if is_served { FrontEnd::Served } else { FrontEnd::File };
        Self { app: App::new(context, None), tab, shown: Buffer::default(), usual_lang }
    }

    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, millis: f64) {
        self.app.context.now = Duration::from_millis(millis as u64);
    }

    /// Returns whether the key means anything here.
    pub fn press(&mut self, name: &str) -> bool {
        keypad::key_named(name).is_some_and(|key| self.app.handle(&Input::Key(key)))
    }

    pub fn click(&mut self, column: u16, row: u16) {
        self.app.handle(&Input::Click(Position::new(column, row)));
    }

    pub fn scroll(&mut self, is_down: bool) {
        self.app.handle(if is_down { &Input::WheelDown } else { &Input::WheelUp });
    }

    pub fn paste(&mut self, text: String) {
        self.app.handle(&Input::Paste(text));
    }

    /// A save file is imported, and anything else is taken for dungeons.
    pub fn open(&mut self, name: String, bytes: Vec<u8>) {
        if save::read_progress(&bytes).is_ok() {
            return self.import(&bytes);
        }
        self.tab.files.borrow_mut().insert(name.clone().into(), bytes);
        self.app.handle(&Input::File(name));
    }

    #[wasm_bindgen(js_name = importProgress)]
    pub fn import(&mut self, bytes: &[u8]) {
        self.app.go_to(None);
        self.app.context.notices.clear();
        self.app.context.import(bytes);
        self.app.go_to(None);
    }

    pub fn follow(&mut self, link: &str) {
        if let Err(problem) = self.try_to_follow(link) {
            self.app.context.notify(page::bad_link(problem));
        }
    }

    fn try_to_follow(&mut self, link: &str) -> Result<(), Text> {
        let link = Link::parse(link)?;
        let look = &mut self.app.context.look;
        look.lang = link.lang()?.unwrap_or(look.lang);
        self.app.go_to(link.destination(self.tab.today())?);
        Ok(())
    }

    /// Takes in what another tab has saved.
    pub fn refresh(&mut self) {
        self.app.context.refresh();
    }

    /// Puts unsaved work away, since the page may be about to go.
    pub fn rest(&mut self) {
        self.app.rest();
    }

    /// Lets time pass, draws, and returns a [`Frame`] as JSON.
    pub fn frame(&mut self, columns: u16, rows: u16) -> String {
        self.app.tick();
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        let large_numbers = self.app.draw(&mut buffer).large_numbers;
        let mut codes = String::new();
        if self.shown.area != buffer.area {
            codes += "\x1b[0m\x1b[2J";
            self.shown = Buffer::empty(buffer.area);
        }
        codes += &paint::changes(&self.shown, &buffer);
        self.shown = buffer;
        let wants_a_qr_code = std::mem::take(&mut self.app.context.wants_a_qr_code);
        let lang = self.app.context.look.lang;
        let frame = Frame {
            codes,
            text: paint::text(&self.shown, &large_numbers),
            keypad: Keypad::new(self.app.offers(), lang),
            link: self.link(),
            lang: lang.code(),
            share_line: self.app.context.parting_words.last().map(|line| line.get(lang)),
            wants_a_qr_code,
            wake_time: self.app.wake_time().map(|time| time.as_secs_f64() * 1000.0),
        };
        serde_json::to_string(&frame).unwrap_or_default()
    }

    fn link(&self) -> String {
        let lang = self.app.context.look.lang;
        let named = (lang != self.usual_lang).then(|| format!("lang={}", lang.code()));
        self.app.link().into_iter().chain(named).collect::<Vec<_>>().join("&")
    }

    /// The words on the page's buttons, as a JSON object.
    pub fn labels(&self) -> String {
        let labels = page::LABELS
            .map(|(name, text)| (name, text.get(self.app.context.look.lang).to_owned()));
        serde_json::to_string(&BTreeMap::from(labels)).unwrap_or_default()
    }
}

/// As SVG, unless the address is too long for one.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(address: &str) -> Option<String> {
    Some(
        QrCode::with_error_correction_level(address, EcLevel::L)
            .ok()?
            .render::<svg::Color>()
            .build(),
    )
}

/// In both languages, since a game that has failed cannot be asked which.
#[wasm_bindgen]
pub fn apology() -> String {
    Lang::VARIANTS.map(|lang| page::FAILED.get(lang).to_owned()).join("\n")
}

/// Of a larger file, one byte more than this is enough to have it refused.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    MAX_BYTES
}
