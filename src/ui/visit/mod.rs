//! One tab's visit to the page, kept as a recording of everything that has happened to it.
//!
//! The screens are a function of their input, the time, and what the browser has answered. So
//! playing the recording again brings all of them back whole, and no screen saves any state of its
//! own. The browser is asked nothing meanwhile, so nothing is scored or stored a second time.

mod recorder;

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::recorder::{Answer, Recorder};
pub(crate) use self::recorder::{Browser, Refusal};
use super::bookmark::Bookmark;
use super::input::{Input, Key};
use super::link::Link;
use super::{App, Context, FrontEnd, Look, Tool};
use crate::dungeon::read::Headers;
use crate::host::store::Store;
use crate::text::{Lang, Text, page};

/// After so many steps a recording begins afresh at the next chance, to keep a reload quick.
const STEPS_IN_A_LONG_RECORDING: usize = 300;
/// A browser stores about twice this many characters for a tab.
const LONGEST_RECORDING: usize = 2_400_000;

/// What the page is like, which does not change during a visit.
#[derive(Clone)]
pub struct Surroundings {
    pub browser: Rc<dyn Browser>,
    /// The browser's own language.
    pub lang: Lang,
    pub tools: Vec<Tool>,
}

pub struct Visit {
    pub app: App,
    surroundings: Surroundings,
    recorder: Recorder,
    /// A line of JSON for each [`Step`].
    lines: Vec<String>,
    /// The total length of the lines, counting those that were too long to keep.
    length: usize,
    ends_with_a_retype: bool,
    /// Whether the last thing that the user did was to open a screen.
    has_just_opened: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Start,
    Input(Input),
    Link(String),
    Reopen(Vec<Bookmark>),
    /// A file's name, and a character for each of its bytes.
    File(String, String),
    Import(String),
    Alarm,
    Autosave,
    /// The browser has granted the lock that a save was waiting for.
    Save,
    /// Another tab may have saved.
    Refresh,
    /// The user has gone Forward, and this tab may have saved since the screen was left.
    Return,
}

#[derive(Serialize, Deserialize)]
struct Step(Event, Duration, Vec<Answer>);

impl Event {
    pub fn file(name: String, bytes: &[u8]) -> Self {
        Self::File(name, bytes.iter().copied().map(char::from).collect())
    }

    fn is_the_users(&self) -> bool {
        !matches!(self, Self::Autosave | Self::Save | Self::Refresh | Self::Return)
    }
}

impl Visit {
    pub fn begin(surroundings: Surroundings) -> Self {
        let recorder = Recorder::new(Rc::clone(&surroundings.browser));
        recorder.begin_a_step(None);
        let mut visit = Self::with(recorder, surroundings);
        visit.note(Event::Start);
        visit
    }

    fn with(recorder: Recorder, surroundings: Surroundings) -> Self {
        let mut host = Box::new(recorder.clone());
        let store = Store::open(host.as_mut());
        let look = Look::usual(surroundings.lang).as_saved(store.progress());
        let mut context = Context::new(look, host, store, Headers::Detect);
        context.front_end = FrontEnd::Page;
        context.tools.clone_from(&surroundings.tools);
        Self {
            app: App::new(context, None),
            surroundings,
            recorder,
            lines: Vec::new(),
            length: 0,
            ends_with_a_retype: false,
            has_just_opened: false,
        }
    }

    /// `None` if this build cannot play the recording.
    pub fn restore(surroundings: Surroundings, recording: &str) -> Option<Self> {
        let mut visit = Self::replay(surroundings, recording.lines())?;
        visit.recorder.take_the_locks_again();
        visit.happen(Event::Refresh);
        Some(visit)
    }

    fn replay<'a>(
        surroundings: Surroundings,
        mut lines: impl Iterator<Item = &'a str>,
    ) -> Option<Self> {
        let recorder = Recorder::new(Rc::clone(&surroundings.browser));
        let Step(start, _, answers) = serde_json::from_str(lines.next()?).ok()?;
        recorder.begin_a_step(Some(answers));
        let mut visit = Self::with(recorder, surroundings);
        visit.note(start);
        for line in lines {
            let Step(event, time, answers) = serde_json::from_str(line).ok()?;
            visit.app.context.now = time;
            visit.recorder.begin_a_step(Some(answers));
            visit.act_on(&event);
            visit.note(event);
        }
        visit.app.context.chosen_tool = None;
        if visit.recorder.has_kept_in_step() { Some(visit) } else { None }
    }

    /// `None` once the recording is too long to keep, as after opening a huge file.
    pub fn recording(&self) -> Option<String> {
        if self.is_too_long_to_keep() { None } else { Some(self.lines.join("\n")) }
    }

    fn is_too_long_to_keep(&self) -> bool {
        self.length > LONGEST_RECORDING
    }

    /// Returns whether the event meant anything.
    pub fn happen(&mut self, event: Event) -> bool {
        let screen = self.app.screen_changes;
        self.recorder.begin_a_step(None);
        let has_meaning = self.act_on(&event);
        if event.is_the_users() {
            let can_open = !matches!(event, Event::Input(Input::Key(Key::Esc)) | Event::Reopen(_));
            self.has_just_opened = can_open && self.app.screen_changes != screen;
        }
        self.note(event);
        if self.has_just_opened {
            self.shorten_a_long_recording();
        }
        has_meaning
    }

    /// Lets time pass.
    pub fn tick(&mut self) {
        if self.app.is_alarm_due() {
            self.happen(Event::Alarm);
        }
        if self.app.is_autosave_due() {
            self.happen(Event::Autosave);
        }
    }

    /// Takes back the last Back, unless the user has done something since.
    pub fn go_forward(&mut self) -> bool {
        if self.is_too_long_to_keep() {
            return false;
        }
        let event_in = |line: &String| serde_json::from_str(line).ok().map(|Step(event, ..)| event);
        let is_the_users = |line: &String| event_in(line).is_some_and(|event| event.is_the_users());
        let Some(last) = self.lines.iter().rposition(is_the_users) else { return false };
        let Some(Event::Input(Input::Key(Key::Esc))) = event_in(&self.lines[last]) else {
            return false;
        };
        let before = self.lines[..last].iter().map(String::as_str);
        let Some(mut earlier) = Self::replay(self.surroundings.clone(), before) else {
            return false;
        };
        earlier.app.context.now = self.app.context.now;
        self.give_way_to(earlier);
        self.recorder.take_the_locks_again();
        self.happen(Event::Return);
        true
    }

    fn give_way_to(&mut self, mut other: Self) {
        other.app.screen_changes = self.app.screen_changes + 1;
        *self = other;
    }

    fn act_on(&mut self, event: &Event) -> bool {
        let app = &mut self.app;
        match event {
            Event::Start => {}
            Event::Input(input) => return app.handle(input),
            Event::Link(link) => {
                if let Err(problem) = follow(link, app) {
                    app.context.notify(page::bad_link(problem));
                }
            }
            Event::Reopen(bookmarks) => {
                let today = app.context.host.today();
                for bookmark in bookmarks {
                    if let Some(destination) = bookmark.destination(today) {
                        app.open(destination);
                    }
                }
            }
            Event::File(name, bytes) => {
                self.recorder.hand_over(name, bytes.chars().map(|byte| byte as u8).collect());
                app.handle(&Input::File(name.clone()));
            }
            Event::Import(text) => {
                app.context.notices.clear();
                if app.context.import(text.as_bytes()) {
                    app.context.look = app.context.look.as_saved(app.context.progress());
                    app.appear();
                }
            }
            Event::Alarm => app.act_on_alarm(),
            Event::Autosave => _ = app.autosave(),
            Event::Save => app.context.save(),
            Event::Refresh => app.refresh(),
            Event::Return => {
                app.context.refresh();
                app.appear();
            }
        }
        true
    }

    fn note(&mut self, event: Event) {
        let answers = self.recorder.end_the_step();
        if matches!(event, Event::Autosave) && answers.is_empty() {
            return;
        }
        // A retype holds the field's whole text, so only the last of several in a row is kept.
        let is_a_retype = matches!(event, Event::Input(Input::Retype(_)));
        if is_a_retype && self.ends_with_a_retype {
            let outdated = self.lines.pop().unwrap_or_default();
            self.length -= outdated.len();
        }
        self.ends_with_a_retype = is_a_retype;
        let line = serde_json::to_string(&Step(event, self.app.context.now, answers));
        let line = line.unwrap_or_default();
        self.length += line.len();
        self.lines.push(if self.is_too_long_to_keep() { String::new() } else { line });
    }

    /// The visit itself begins again too, so it cannot differ from what the recording gives.
    fn shorten_a_long_recording(&mut self) {
        let is_long = self.lines.len() > STEPS_IN_A_LONG_RECORDING || self.is_too_long_to_keep();
        if !is_long {
            return;
        }
        let Some(bookmarks) = self.app.bookmarks() else { return };
        let context = &self.app.context;
        if context.has_unsaved_changes() || !context.notices.is_empty() {
            return;
        }
        let (lang, code) = (context.look.lang.code(), <&str>::from(context.code_language));
        let bilingual = if context.look.is_bilingual { "&bilingual" } else { "" };
        let mut fresh = Self::begin(self.surroundings.clone());
        fresh.app.context.now = context.now;
        fresh.happen(Event::Link(format!("lang={lang}&code={code}{bilingual}")));
        fresh.happen(Event::Reopen(bookmarks));
        self.give_way_to(fresh);
    }
}

/// A link opens on top of whatever is there, so following one throws nothing away.
fn follow(link: &str, app: &mut App) -> Result<(), Text> {
    let link = Link::parse(link)?;
    let context = &mut app.context;
    context.look.lang = link.lang()?.unwrap_or(context.look.lang);
    context.look.is_bilingual = link.is_bilingual();
    context.code_language = link.code_language()?.unwrap_or(context.code_language);
    if let Some(destination) = link.destination(context.host.today())? {
        app.open(destination);
    }
    Ok(())
}
