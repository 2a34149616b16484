//! The page's host. It notes each answer that the browser gives, and can give the same ones again.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::host::{Entry, Host, LOCK_IS_COMING, Lock, Lockable, Patience};

/// All that a visit asks of the world outside it.
pub trait Browser {
    fn today(&self) -> Date;
    fn seed(&self) -> u32;
    fn load(&self, name: &str) -> Result<Option<String>, Refusal>;
    /// `None` removes what is stored.
    fn store(&self, name: &str, text: Option<&str>) -> Result<(), Refusal>;
    /// Returns whether this tab now holds the lock.
    fn claim(&self, name: &str) -> bool;
    fn release(&self, name: &str);
    /// A download that is only played again is not started, but its text is still on offer.
    fn download(&self, name: &str, text: &str, is_live: bool);
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Refusal {
    Full,
    Denied,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Date(Date),
    Seed(u32),
    /// The stored text, if it differs from what this tab last stored or saw.
    Found(Option<String>),
    Refused(Refusal),
    Yes,
    No,
}

#[derive(Clone)]
pub struct Recorder {
    browser: Rc<dyn Browser>,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    /// The answers of the step under way, if one is.
    given: Option<Vec<Answer>>,
    /// While a step is played again, the answers that it has yet to ask for.
    to_give: Option<VecDeque<Answer>>,
    is_out_of_step: bool,
    /// What this tab last stored or saw under each name.
    known: BTreeMap<String, String>,
    /// The locks that the screens hold.
    held: BTreeSet<String>,
    /// The held locks that the browser has really granted. A replay asks it for none.
    claimed: BTreeSet<String>,
    /// The files that were opened or saved during the visit.
    files: BTreeMap<PathBuf, Vec<u8>>,
}

struct HeldLock {
    recorder: Recorder,
    name: String,
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        let mut state = self.recorder.state.borrow_mut();
        state.held.remove(&self.name);
        if state.claimed.remove(&self.name) {
            self.recorder.browser.release(&self.name);
        }
    }
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Full => ErrorKind::StorageFull.into(),
            Refusal::Denied => ErrorKind::PermissionDenied.into(),
        }
    }
}

impl Recorder {
    pub fn new(browser: Rc<dyn Browser>) -> Self {
        Self { browser, state: Rc::default() }
    }

    /// With `answers`, the step is one that is played again, and the browser is left alone.
    pub fn begin_a_step(&self, answers: Option<Vec<Answer>>) {
        let mut state = self.state.borrow_mut();
        state.given = Some(Vec::new());
        state.to_give = answers.map(VecDeque::from);
    }

    pub fn end_the_step(&self) -> Vec<Answer> {
        let mut state = self.state.borrow_mut();
        let unasked = state.to_give.take().unwrap_or_default();
        state.is_out_of_step |= !unasked.is_empty();
        state.given.take().unwrap_or_default()
    }

    /// Whether each step that was played again asked just as many questions as it once had.
    pub fn has_kept_in_step(&self) -> bool {
        !self.state.borrow().is_out_of_step
    }

    pub fn take_the_locks_again(&self) {
        let mut state = self.state.borrow_mut();
        let granted = state.held.iter().filter(|name| self.browser.claim(name));
        state.claimed = granted.cloned().collect();
    }

    pub fn hand_over(&self, name: &str, bytes: Vec<u8>) {
        self.state.borrow_mut().files.insert(name.into(), bytes);
    }

    fn is_live(&self) -> bool {
        self.state.borrow().to_give.is_none()
    }

    fn ask(&self, question: impl FnOnce(&dyn Browser) -> Answer) -> Answer {
        let recorded = self.state.borrow_mut().to_give.as_mut().map(VecDeque::pop_front);
        let answer = match recorded {
            Some(Some(answer)) => answer,
            // The recorded step has run out of answers.
            Some(None) => {
                self.state.borrow_mut().is_out_of_step = true;
                Answer::No
            }
            None => question(self.browser.as_ref()),
        };
        if let Some(given) = &mut self.state.borrow_mut().given {
            given.push(answer.clone());
        }
        answer
    }

    /// What is learnt outside a step is not in the recording, so it must not be relied on later.
    fn learn(&self, name: &str, text: Option<&str>) {
        let mut state = self.state.borrow_mut();
        if state.given.is_none() {
            return;
        }
        match text {
            Some(text) => state.known.insert(name.into(), text.into()),
            None => state.known.remove(name),
        };
    }

    fn text(&self, name: &str) -> io::Result<String> {
        let known = self.state.borrow().known.get(name).cloned();
        let answer = self.ask(|browser| match browser.load(name) {
            Ok(text) if text == known => Answer::Yes,
            Ok(text) => Answer::Found(text),
            Err(refusal) => Answer::Refused(refusal),
        });
        let text = match answer {
            Answer::Refused(refusal) => return Err(refusal.into()),
            Answer::Found(text) => {
                self.learn(name, text.as_deref());
                text
            }
            _ => known,
        };
        text.ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, text: Option<&str>) -> io::Result<()> {
        let answer = self.ask(|browser| match browser.store(name, text) {
            Ok(()) => Answer::Yes,
            Err(refusal) => Answer::Refused(refusal),
        });
        if let Answer::Refused(refusal) = answer {
            return Err(refusal.into());
        }
        self.learn(name, text);
        Ok(())
    }
}

impl Host for Recorder {
    fn today(&mut self) -> Date {
        match self.ask(|browser| Answer::Date(browser.today())) {
            Answer::Date(today) => today,
            _ => Date::default(),
        }
    }

    fn fresh_seed(&mut self) -> u32 {
        match self.ask(|browser| Answer::Seed(browser.seed())) {
            Answer::Seed(seed) => seed,
            _ => 0,
        }
    }

    fn holds(&mut self, name: &str) -> bool {
        self.text(name).is_ok()
    }

    fn load(&mut self, name: &str) -> io::Result<Vec<u8>> {
        self.text(name).map(String::into_bytes)
    }

    fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.write(name, Some(text))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.write(name, None)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<PathBuf> {
        self.store(new_name, &self.text(name)?)?;
        self.remove(name)?;
        Ok(new_name.into())
    }

    fn lock(&mut self, what: Lockable, _: Patience) -> io::Result<Lock> {
        let name = what.name();
        let answer =
            self.ask(|browser| if browser.claim(&name) { Answer::Yes } else { Answer::No });
        match (answer, what) {
            (Answer::Yes, _) => {}
            (_, Lockable::Progress) => return Err(LOCK_IS_COMING.into()),
            (_, Lockable::Draft(_)) => return Err(ErrorKind::WouldBlock.into()),
        }
        if self.is_live() {
            self.state.borrow_mut().claimed.insert(name.clone());
        }
        self.state.borrow_mut().held.insert(name.clone());
        Ok(Box::new(HeldLock { recorder: self.clone(), name }))
    }

    fn look_up(&mut self, path: &Path) -> Entry {
        if self.state.borrow().files.contains_key(path) { Entry::File } else { Entry::Nothing }
    }

    fn read_file(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let state = self.state.borrow();
        let bytes = state.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(bytes.iter().copied().take(limit + 1).collect())
    }

    fn write_file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        self.browser.download(&path.to_string_lossy(), text, self.is_live());
        self.state.borrow_mut().files.insert(path.into(), text.into());
        Ok(())
    }

    fn full_path(&mut self, path: &Path) -> PathBuf {
        path.into()
    }

    fn home_folder(&mut self) -> Option<PathBuf> {
        None
    }

    fn nearby_names(&mut self) -> Box<dyn Iterator<Item = String>> {
        let files = &self.state.borrow().files;
        let names: Vec<String> = files.keys().map(|path| path.display().to_string()).collect();
        Box::new(names.into_iter())
    }
}
