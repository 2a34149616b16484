//! The stack of screens. A front end gives it input and the time, and shows its frames.

use std::time::Duration;

use super::bookmark::Bookmark;
use super::context::{Context, FrontEnd};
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
    /// The home screen is at the bottom. Once that has closed, the user has quit.
    stack: Vec<Box<dyn Pane>>,
    /// On a page, the screens that Forward returns to. The nearest is last.
    closed: Vec<Box<dyn Pane>>,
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
            closed: Vec::new(),
            screen_changes: 0,
            last_input: Duration::ZERO,
            last_autosave: Duration::ZERO,
        };
        app.go_to(start);
        app
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    /// Closes every screen but the home screen, and opens another. The closed screens autosave.
    pub fn go_to(&mut self, destination: Option<Destination>) {
        while self.stack.len() > 1 {
            self.close_top_pane();
        }
        match destination {
            Some(destination) => self.carry_out(Request::Open(destination)),
            None => self.call_top_pane(Pane::appear),
        }
    }

    /// How many screens are open, the home screen included.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The browser's Back and Forward. Returns false if the screens to go forward to are gone.
    pub fn go_to_depth(&mut self, depth: usize) -> bool {
        if depth == 0 || depth > self.stack.len() + self.closed.len() {
            return false;
        }
        while self.stack.len() > depth {
            self.close_top_pane();
        }
        while self.stack.len() < depth {
            self.stack.extend(self.closed.pop());
            self.screen_changes += 1;
        }
        self.context.notices.clear();
        self.refresh();
        true
    }

    /// Takes in what other windows have saved, and the date.
    pub fn refresh(&mut self) {
        self.context.refresh();
        self.call_top_pane(Pane::appear);
    }

    pub fn link(&self) -> Result<String, Text> {
        self.stack.last().map_or(Ok(String::new()), |top| top.link())
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        self.stack.last()?.bookmark()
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
        let is_alarm_due = self.alarm().is_some_and(|alarm| alarm <= self.context.now);
        if is_alarm_due {
            self.call_top_pane(Pane::act_on_alarm);
        }
        let now = self.context.now;
        let is_autosave_due =
            now >= self.last_input + PAUSE || now >= self.last_autosave + LONGEST_WITHOUT_AUTOSAVE;
        let has_notice = is_autosave_due && self.autosave();
        is_alarm_due || has_notice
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
                match screens::open(destination, &mut self.context) {
                    Ok(pane) => self.show(pane, replaces),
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

    fn show(&mut self, pane: Box<dyn Pane>, replaces: bool) {
        if replaces {
            self.close_top_pane();
        }
        // An editor among them lets go of its draft, so that the next one can offer it.
        self.closed.clear();
        self.stack.push(pane);
        self.screen_changes += 1;
        self.call_top_pane(Pane::appear);
    }

    fn close_top_pane(&mut self) {
        let Some(mut top) = self.stack.pop() else { return };
        top.autosave(&mut self.context);
        self.screen_changes += 1;
        if self.context.front_end == FrontEnd::Page {
            self.closed.push(top);
        }
    }
}
