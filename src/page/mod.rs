//! The front end for browsers. The scripts in `web/` give it input, and turn its frames into
//! elements.

mod board;
mod browser;
mod buttons;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde_json::json;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use self::browser::{Browser, BrowserHost};
use self::view::{list, name, say};
use crate::dungeon::read::{Headers, MAX_BYTES};
use crate::dungeon::{Position, Size};
use crate::game::progress::Progress;
use crate::game::save::{self, Unreadable};
use crate::host::Host;
use crate::host::store::Store;
use crate::text::{Lang, Text, page};
use crate::ui::input::Input;
use crate::ui::link::{self, Link};
use crate::ui::{App, Context, Depth, Destination, FrontEnd, Look, ThemeName, Tool};
use crate::view::Target;

#[allow(unnameable_types, reason = "it is public to the page's scripts, and to no other crate")]
#[wasm_bindgen]
pub struct Game {
    app: App,
    host: BrowserHost,
    /// The browser's. A link names the language only where it is another.
    usual_lang: Lang,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser, locale: &str, is_served: bool, has_full_screen: bool) -> Self {
        let mut host = BrowserHost { browser, files: Default::default() };
        let store = Store::open(&mut host);
        let usual_lang = if locale.starts_with("zh") { Lang::Zh } else { Lang::En };
        let usual_look = Look::new(usual_lang, ThemeName::Default, Depth::True, false, true);
        let look = as_saved(usual_look, store.progress());
        let mut context = Context::new(look, Box::new(host.clone()), store, Headers::Detect);
        context.front_end = FrontEnd::Page;
        context.tools = Tool::VARIANTS.to_vec();
        context.tools.retain(|tool| match tool {
            // A phone cannot open a file on someone else's disk.
            Tool::QrCode => is_served,
            Tool::FullScreen => has_full_screen,
            _ => true,
        });
        Self { app: App::new(context, None), host, usual_lang }
    }

    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, millis: f64) {
        self.app.context.now = Duration::from_millis(millis as u64);
    }

    /// Returns whether the key means anything here.
    pub fn press(&mut self, name: &str) -> bool {
        buttons::key_named(name).is_some_and(|key| self.app.handle(&Input::Key(key)))
    }

    pub fn command(&mut self, index: usize) {
        self.app.handle(&Input::Control(index));
    }

    #[wasm_bindgen(js_name = chooseRoom)]
    pub fn choose_room(&mut self, row: usize, col: usize) {
        self.app.handle(&Input::Choose(Target::Room(Position::new(row, col))));
    }

    #[wasm_bindgen(js_name = chooseEntry)]
    pub fn choose_entry(&mut self, index: usize) {
        self.app.handle(&Input::Choose(Target::Entry(index)));
    }

    #[wasm_bindgen(js_name = chooseEarlierValue)]
    pub fn choose_earlier_value(&mut self, index: usize) {
        self.app.handle(&Input::Choose(Target::EarlierValue(index)));
    }

    #[wasm_bindgen(js_name = closeDialog)]
    pub fn close_dialog(&mut self) {
        self.app.handle(&Input::CloseDialog);
    }

    pub fn paste(&mut self, text: String) {
        self.app.handle(&Input::Paste(text));
    }

    pub fn retype(&mut self, text: String) {
        self.app.handle(&Input::Retype(text));
    }

    pub fn open(&mut self, name: String, bytes: Vec<u8>) {
        self.host.files.borrow_mut().insert(name.clone().into(), bytes);
        self.app.handle(&Input::File(name));
    }

    #[wasm_bindgen(js_name = importProgress)]
    pub fn import(&mut self, bytes: &[u8]) {
        self.app.go_to(None);
        let context = &mut self.app.context;
        context.notices.clear();
        context.import(bytes);
        context.look = as_saved(context.look, context.progress());
        self.app.refresh();
    }

    #[wasm_bindgen(js_name = exportProgress)]
    pub fn export(&mut self) -> Option<String> {
        String::from_utf8(self.app.context.export().ok()?).ok()
    }

    /// Opens the bookmark's screen if there is one, and otherwise the link's.
    pub fn follow(&mut self, link: &str, bookmark: &str) {
        if let Err(problem) = self.try_to_follow(link, bookmark) {
            self.app.context.notify(page::bad_link(problem));
        }
    }

    fn try_to_follow(&mut self, link: &str, bookmark: &str) -> Result<(), Text> {
        let link = Link::parse(link)?;
        let today = self.host.today();
        let context = &mut self.app.context;
        context.look.lang = link.lang()?.unwrap_or(context.look.lang);
        context.look.is_bilingual = link.is_bilingual();
        context.code_language = link.code_language()?.unwrap_or(context.code_language);
        let bookmark = serde_json::from_str(bookmark).ok();
        match bookmark.and_then(|it| Destination::bookmarked(it, context.progress(), today)) {
            Some(destination) => self.app.go_to(Some(destination)),
            None => self.app.go_to(link.destination(today)?),
        }
        Ok(())
    }

    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    #[wasm_bindgen(js_name = goToDepth)]
    pub fn go_to_depth(&mut self, depth: usize) -> bool {
        self.app.go_to_depth(depth)
    }

    pub fn refresh(&mut self) {
        self.app.refresh();
    }

    /// Autosaves, since the page may be about to go.
    pub fn rest(&mut self) {
        self.app.autosave();
    }

    /// Lets time pass, and returns `Frame` of `web/src/frame.ts` as JSON.
    pub fn frame(&mut self) -> String {
        self.app.tick();
        let tool = self.app.context.chosen_tool.take();
        let context = &self.app.context;
        let lang = context.look.lang;
        let frame = self.app.frame();
        let link = self.app.link();
        let json = json!({
            "lang": lang.code(),
            "theme": context.look.theme.code(),
            "isBilingual": context.look.is_bilingual,
            "screen": self.app.screen_changes,
            "depth": self.app.depth(),
            "whyNoLink": link.as_ref().err().map(|why| say(why, lang)),
            "link": link::with_settings(link.unwrap_or_default(), context, self.usual_lang),
            "bookmark": serde_json::to_string(&self.app.bookmark()).unwrap_or_default(),
            "title": say(&frame.view.title, lang),
            "status": say(&frame.view.status, lang),
            "layout": name(frame.view.layout),
            "board": frame.view.board.as_ref().map(|it| board::outline(it, lang)),
            "twin": frame.view.twin.as_ref().map(|it| board::outline(it, lang)),
            "panel": view::blocks(&frame.view.panel.blocks, lang),
            "caption": view::blocks(&frame.view.caption.blocks, lang),
            "buttons": buttons::place(&frame, lang),
            "dialog": frame.dialog.as_ref().map(|it| buttons::dialog(it, lang)),
            "notices": list(frame.notices, |notice| say(notice, lang).into()),
            "tool": tool.map(name),
            "alarm": self.app.alarm().map(|time| time.as_secs_f64() * 1000.0),
        });
        json.to_string()
    }

    /// Returns `Sight` of `web/src/frame.ts` as JSON, or `null` if there is no board.
    pub fn rooms(
        &self,
        is_twin: bool,
        top: usize,
        left: usize,
        rows: usize,
        cols: usize,
    ) -> String {
        let (first, size) = (Position::new(top, left), Size::new(rows, cols));
        let view = self.app.frame().view;
        let board = if is_twin { view.twin } else { view.board };
        json!(board.map(|it| board::window(&it, first, size, self.app.context.look.lang)))
            .to_string()
    }

    /// Returns `Words` of `web/src/frame.ts` as JSON.
    pub fn words(&self) -> String {
        let words = page::WORDS.map(|(name, text)| (name, say(&text, self.app.context.look.lang)));
        json!(BTreeMap::from(words)).to_string()
    }
}

/// The look, with the language and the theme that the save file names.
fn as_saved(look: Look, progress: &Progress) -> Look {
    let lang = Lang::VARIANTS.iter().find(|it| progress.setting("language") == Some(it.code()));
    let theme = ThemeName::VARIANTS.iter().find(|it| progress.setting("theme") == Some(it.code()));
    Look { lang: *lang.unwrap_or(&look.lang), theme: *theme.unwrap_or(&look.theme), ..look }
}

/// Whether a file is a save file, of this version or another.
#[wasm_bindgen(js_name = isProgress)]
pub fn is_progress(bytes: &[u8]) -> bool {
    !matches!(save::read_progress(bytes), Err(Unreadable::Damaged))
}

/// As SVG, unless the address is too long for one.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(address: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(address, EcLevel::L).ok()?;
    Some(code.render::<svg::Color>().build())
}

/// In both languages, since a game that has failed cannot be asked which.
#[wasm_bindgen]
pub fn apology() -> String {
    format!("{}\n{}", page::FAILED.get(Lang::En), page::FAILED.get(Lang::Zh))
}

/// Of a larger file, one byte more than this is enough to have it refused.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    MAX_BYTES
}
