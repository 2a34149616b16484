//! The host that is made of a browser's storage, and of the files that the user has handed it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::Date;
use wasm_bindgen::prelude::*;

use crate::host::{Entry, Host, Lock, Lockable, Patience};

#[wasm_bindgen]
extern "C" {
    /// What `web/src/browser.ts` provides.
    #[derive(Clone)]
    pub type Browser;

    #[wasm_bindgen(method)]
    fn today(this: &Browser) -> String;
    #[wasm_bindgen(method)]
    fn seed(this: &Browser) -> u32;
    #[wasm_bindgen(method, catch)]
    fn load(this: &Browser, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn store(this: &Browser, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Browser, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn claim(this: &Browser, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn release(this: &Browser, name: &str);
    #[wasm_bindgen(method)]
    fn download(this: &Browser, name: &str, text: &str);

    /// What it throws when storage is refused or full.
    type Refusal;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Refusal) -> Option<String>;
}

#[derive(Clone)]
pub struct BrowserHost {
    pub browser: Browser,
    /// Those opened or saved since the page was loaded.
    pub files: Rc<RefCell<BTreeMap<PathBuf, Vec<u8>>>>,
}

struct DraftLock {
    browser: Browser,
    name: String,
}

impl Drop for DraftLock {
    fn drop(&mut self) {
        self.browser.release(&self.name);
    }
}

fn refused(thrown: JsValue) -> io::Error {
    match thrown.unchecked_ref::<Refusal>().name().as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull.into(),
        _ => ErrorKind::PermissionDenied.into(),
    }
}

impl BrowserHost {
    fn text(&self, name: &str) -> io::Result<String> {
        Ok(self.browser.load(name).map_err(refused)?.ok_or(ErrorKind::NotFound)?)
    }
}

impl Host for BrowserHost {
    fn today(&mut self) -> Date {
        self.browser.today().parse().unwrap_or_default()
    }

    fn fresh_seed(&mut self) -> u32 {
        self.browser.seed()
    }

    fn holds(&mut self, name: &str) -> bool {
        self.text(name).is_ok()
    }

    fn load(&mut self, name: &str) -> io::Result<Vec<u8>> {
        self.text(name).map(String::into_bytes)
    }

    fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.browser.store(name, text).map_err(refused)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.browser.remove(name).map_err(refused)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<PathBuf> {
        self.store(new_name, &self.text(name)?)?;
        self.remove(name)?;
        Ok(new_name.into())
    }

    fn lock(&mut self, what: Lockable, _: Patience) -> io::Result<Lock> {
        // A save reads and writes within one turn of the page, and needs no lock.
        if what == Lockable::Progress {
            return Ok(Box::new(()));
        }
        let name = what.name();
        if !self.browser.claim(&name) {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(DraftLock { browser: self.browser.clone(), name }))
    }

    fn look_up(&mut self, path: &Path) -> Entry {
        if self.files.borrow().contains_key(path) { Entry::File } else { Entry::Nothing }
    }

    fn read_file(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let files = self.files.borrow();
        Ok(files.get(path).ok_or(ErrorKind::NotFound)?.iter().copied().take(limit + 1).collect())
    }

    fn write_file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        self.browser.download(&path.to_string_lossy(), text);
        self.files.borrow_mut().insert(path.into(), text.into());
        Ok(())
    }

    fn full_path(&mut self, path: &Path) -> PathBuf {
        path.into()
    }

    fn home_folder(&mut self) -> Option<PathBuf> {
        None
    }

    fn nearby_names(&mut self) -> Box<dyn Iterator<Item = String>> {
        let names: Vec<String> =
            self.files.borrow().keys().map(|path| path.display().to_string()).collect();
        Box::new(names.into_iter())
    }
}
