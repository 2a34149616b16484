//! The object that `web/src/browser.ts` provides, as a visit sees it.

use jiff::civil::Date;
use wasm_bindgen::prelude::*;

use crate::ui::visit::{self, Refusal};

#[wasm_bindgen]
extern "C" {
    pub type Browser;

    #[wasm_bindgen(method)]
    fn today(this: &Browser) -> String;
    #[wasm_bindgen(method)]
    fn seed(this: &Browser) -> u32;
    #[wasm_bindgen(method, catch)]
    fn load(this: &Browser, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn store(this: &Browser, name: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn claim(this: &Browser, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn release(this: &Browser, name: &str);
    #[wasm_bindgen(method)]
    fn download(this: &Browser, name: &str, text: &str, is_live: bool);

    /// What the browser throws when storage is refused or full.
    type Thrown;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Thrown) -> Option<String>;
}

fn refusal(thrown: JsValue) -> Refusal {
    match thrown.unchecked_ref::<Thrown>().name().as_deref() {
        Some("QuotaExceededError") => Refusal::Full,
        _ => Refusal::Denied,
    }
}

impl visit::Browser for Browser {
    fn today(&self) -> Date {
        self.today().parse().unwrap_or_default()
    }

    fn seed(&self) -> u32 {
        self.seed()
    }

    fn load(&self, name: &str) -> Result<Option<String>, Refusal> {
        self.load(name).map_err(refusal)
    }

    fn store(&self, name: &str, text: Option<&str>) -> Result<(), Refusal> {
        self.store(name, text).map_err(refusal)
    }

    fn claim(&self, name: &str) -> bool {
        self.claim(name)
    }

    fn release(&self, name: &str) {
        self.release(name);
    }

    fn download(&self, name: &str, text: &str, is_live: bool) {
        self.download(name, text, is_live);
    }
}
