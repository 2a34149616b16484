//! The stack of screens. A front end gives it input and the time, and shows its frames.

use std::time::Duration;

use super::bookmark::Bookmark;
use super::context::Context;
use super::frame::Frame;
use super::input::Input;
use super::keys::Exit;
use super::pane::{Pane, Request};
use super::screen::Destination;
use super::screens;
use crate::text::Text;

/// Screens autosave once the user has paused for this long.
const PAUSE: Duration = Duration::from_secs(1);
/// Screens autosave this often even if the user never pauses.
const LONGEST_WITHOUT_AUTOSAVE: Duration = Duration::from_secs(3);

pub struct App {
    pub context: Context,
    /// The home screen is at the bottom. Once the stack is empty, the user has quit.
    stack: Vec<Box<dyn Pane>>,
    /// For each screen above the home screen, what it was opened as.
    bookmarks: Vec<Option<Bookmark>>,
    /// How many times another screen has come to the top.
    pub screen_changes: u32,
    last_input: Duration,
    last_autosave: Duration,
}

impl App {
    pub fn new(context: Context, start: Option<Destination>) -> Self {
        let mut app = Self {
            context,
            stack: vec![screens::home()],
            bookmarks: Vec::new(),
            screen_changes: 0,
            last_input: Duration::ZERO,
            last_autosave: Duration::ZERO,
        };
        match start {
            Some(destination) => app.open(destination),
            None => app.appear(),
        }
        app
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    /// Puts a screen on top of those that are open.
    pub fn open(&mut self, destination: Destination) {
        self.carry_out(Request::Open(destination));
    }

    /// How many times Back can be pressed before the home screen is reached.
    pub fn depth(&self) -> usize {
        let steps: usize = self.stack.iter().map(|pane| pane.steps_back(&self.context)).sum();
        steps.saturating_sub(1)
    }

    /// Takes in what other windows have saved. A change closes the popup, which may be stale.
    pub fn refresh(&mut self) {
        let has_changed = self.context.refresh();
        if has_changed && let Some(top) = self.stack.last_mut() {
            top.close_the_popup();
        }
        self.appear();
    }

    /// Has the top screen look at the progress and the date again.
    pub fn appear(&mut self) {
        self.call_top_pane(Pane::appear);
    }

    pub fn link(&self) -> Result<String, Text> {
        match self.stack.last() {
            Some(top) => top.link(),
            None => Ok(String::new()),
        }
    }

    /// What would open the same screens, if the top one has only just been opened.
    pub fn bookmarks(&self) -> Option<Vec<Bookmark>> {
        let all: Vec<Bookmark> = self.bookmarks.iter().cloned().collect::<Option<_>>()?;
        let (_, below) = all.split_last()?;
        let has_a_round_below = below.iter().any(|bookmark| matches!(bookmark, Bookmark::Round(_)));
        if has_a_round_below { None } else { Some(all) }
    }

    pub fn frame(&self) -> Frame<'_> {
        self.stack.last().map(|top| top.frame(&self.context)).unwrap_or_default()
    }

    /// Returns whether anything may have changed.
    pub fn handle(&mut self, input: &Input) -> bool {
        let Some(top) = self.stack.last_mut() else { return false };
        let Some(request) = top.handle(input, &mut self.context) else { return false };
        self.last_input = self.context.now;
        self.carry_out(request);
        true
    }

    /// When the screen will change by itself, if no input comes first.
    pub fn alarm(&self) -> Option<Duration> {
        self.stack.last()?.alarm()
    }

    /// Lets time pass. Returns whether anything may have changed.
    pub fn tick(&mut self) -> bool {
        let is_alarm_due = self.is_alarm_due();
        if is_alarm_due {
            self.act_on_alarm();
        }
        let has_notice = self.is_autosave_due() && self.autosave();
        is_alarm_due || has_notice
    }

    pub fn is_alarm_due(&self) -> bool {
        self.alarm().is_some_and(|alarm| alarm <= self.context.now)
    }

    pub fn act_on_alarm(&mut self) {
        self.call_top_pane(Pane::act_on_alarm);
    }

    pub fn is_autosave_due(&self) -> bool {
        let now = self.context.now;
        now >= self.last_input + PAUSE || now >= self.last_autosave + LONGEST_WITHOUT_AUTOSAVE
    }

    /// Has every screen autosave. Returns whether that gave rise to a notice.
    pub fn autosave(&mut self) -> bool {
        self.last_autosave = self.context.now;
        let notices = self.context.notices.len();
        for pane in &mut self.stack {
            pane.autosave(&mut self.context);
        }
        self.context.notices.len() > notices
    }

    /// Saves what can be saved. The notices that remain are about what could not be.
    pub fn shut_down(&mut self) {
        self.context.notices.clear();
        self.autosave();
        self.context.save_at_last();
    }

    #[cfg(test)]
    pub fn colliding_key(&self) -> Option<super::input::Key> {
        self.stack.last()?.colliding_key(&self.context)
    }

    fn call_top_pane(
        &mut self,
        method: impl FnOnce(&mut (dyn Pane + 'static), &mut Context) -> Request,
    ) {
        let Some(top) = self.stack.last_mut() else { return };
        let request = method(top.as_mut(), &mut self.context);
        self.carry_out(request);
    }

    fn carry_out(&mut self, request: Request) {
        let replaces = matches!(request, Request::Replace(_));
        match request {
            Request::Stay => {}
            Request::Open(destination) | Request::Replace(destination) => {
                let bookmark = Bookmark::of(&destination);
                match screens::open(destination, &mut self.context) {
                    Ok(pane) => self.show(pane, bookmark, replaces),
                    Err(problem) => self.context.notify(problem),
                }
            }
            Request::Leave(Exit::Back) => {
                self.close_top_pane();
                self.call_top_pane(Pane::appear);
            }
            // Each screen below gets its turn to ask about unsaved work.
            Request::Leave(Exit::Quit) => {
                self.close_top_pane();
                self.call_top_pane(Pane::quit);
            }
        }
    }

    fn show(&mut self, pane: Box<dyn Pane>, bookmark: Option<Bookmark>, replaces: bool) {
        if replaces {
            self.close_top_pane();
        }
        self.bookmarks.push(bookmark);
        self.stack.push(pane);
        self.screen_changes += 1;
        self.call_top_pane(Pane::appear);
    }

    fn close_top_pane(&mut self) {
        let Some(mut top) = self.stack.pop() else { return };
        top.autosave(&mut self.context);
        self.screen_changes += 1;
        self.bookmarks.pop();
    }
}
