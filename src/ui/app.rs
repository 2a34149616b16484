//! The stack of screens, and the routing of events to the one on top.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::canvas::Canvas;
use super::context::Context;
use super::keys::{self, Action, Binding};
use super::popup::{Popup, Reply};
use super::screen::{Destination, Next, Screen};
use super::{frame, screens};
use crate::game::round::Series;
use crate::text;

const ANIMATION_FRAME: Duration = Duration::from_millis(25);

pub struct App {
    pub context: Context,
    /// The home screen, which is never closed.
    home: Box<dyn Screen>,
    stack: Vec<Box<dyn Screen>>,
    popup: Option<Popup>,
    /// What can be clicked in the last frame, and whether that frame was still moving.
    hotspots: Vec<(Rect, Action)>,
    moving: bool,
    pub has_quit: bool,
}

impl App {
    pub fn new(context: Context, start: Option<Destination>) -> Self {
        let (home, stack, hotspots) = (screens::home(), Vec::new(), Vec::new());
        let mut app =
            Self { context, home, stack, popup: None, hotspots, moving: false, has_quit: false };
        app.go(start.map_or(Next::Stay, Next::Open));
        app
    }

    /// Returns whether anything may have changed.
    pub fn handle(&mut self, event: &Event) -> bool {
        let action = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                keys::lookup(&self.keys(), *key)
            }
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    self.hotspot(Position::new(mouse.column, mouse.row))
                }
                // The wheel moves cursors and lists, but must never walk the knight into a demon.
                MouseEventKind::ScrollUp | MouseEventKind::ScrollDown if self.can(KeyCode::Up) => {
                    let code = if mouse.kind == MouseEventKind::ScrollUp {
                        KeyCode::Up
                    } else {
                        KeyCode::Down
                    };
                    keys::lookup(&self.keys(), code.into())
                }
                _ => None,
            },
            Event::Paste(text) if self.popup.is_none() => {
                self.context.notices.clear();
                self.tell(|screen, context| screen.paste(text, context));
                return true;
            }
            Event::Resize(..) => return true,
            _ => None,
        };
        action.inspect(|&action| self.act(action)).is_some()
    }

    /// When there will be something new to draw, if no event comes first.
    pub fn wake_time(&self) -> Option<Duration> {
        self.moving
            .then(|| self.context.now + ANIMATION_FRAME)
            .into_iter()
            .chain(self.alarm())
            .min()
    }

    /// Lets time pass. Returns whether anything may have changed.
    pub fn tick(&mut self) -> bool {
        let rings = self.alarm().is_some_and(|alarm| alarm <= self.context.now);
        if rings {
            self.tell(|screen, context| screen.tick(context));
        }
        rings || self.moving
    }

    /// Returns whether that gave rise to a notice.
    pub fn rest(&mut self) -> bool {
        let notices = self.context.notices.len();
        self.stack.iter_mut().for_each(|screen| screen.rest(&mut self.context));
        self.context.notices.len() > notices
    }

    /// Returns whether everything fitted.
    pub fn draw(&mut self, buffer: &mut Buffer) -> bool {
        let mut canvas = Canvas::new(buffer, self.context.look, self.context.now);
        let heading = self.top().heading(&self.context);
        if let Some(body) = frame::draw(&mut canvas, heading, &self.keys(), &self.context.notices) {
            let footer_hotspots = canvas.hotspots.len();
            self.top().draw(&mut canvas, body, &self.context);
            if let Some(popup) = &self.popup {
                canvas.hotspots.truncate(footer_hotspots);
                popup.draw(&mut canvas);
            }
        }
        (self.hotspots, self.moving) = (canvas.hotspots, canvas.moving);
        !canvas.overflowed
    }

    #[cfg(test)]
    pub fn is_typing(&self) -> bool {
        keys::is_typing(&self.keys())
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().unwrap_or(&self.home).as_ref()
    }

    fn alarm(&self) -> Option<Duration> {
        self.top().alarm().filter(|_| self.popup.is_none())
    }

    fn can(&self, code: KeyCode) -> bool {
        keys::lookup(&self.keys(), code.into()).is_some()
    }

    fn hotspot(&self, at: Position) -> Option<Action> {
        self.hotspots.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, action)| action)
    }

    fn keys(&self) -> Vec<Binding> {
        self.popup.as_ref().map_or_else(|| self.screen_keys(), Popup::keys)
    }

    /// The top screen's keys, and those that work everywhere.
    fn screen_keys(&self) -> Vec<Binding> {
        let mut keys = self.top().keys(&self.context);
        if keys::lookup(&keys, KeyCode::Tab.into()).is_none() {
            keys.push(Binding::key(KeyCode::Tab, Action::Menu, text::keys::MORE));
        }
        let is_typing = keys::is_typing(&keys);
        for (letter, action, label) in
            [('?', Action::Help, text::keys::HELP), ('q', Action::Quit, text::keys::QUIT)]
        {
            keys.push(if is_typing {
                Binding::option(action, label)
            } else {
                Binding::letter(letter, action, label)
            });
        }
        keys
    }

    fn act(&mut self, action: Action) {
        self.context.notices.clear();
        // They describe a frame that this action outdates.
        self.hotspots.clear();
        if let Some(popup) = self.popup.take().filter(|_| action != Action::Quit) {
            match popup.act(action) {
                Reply::Stays(popup) => self.popup = Some(popup),
                Reply::Chose(action) => self.act(action),
                Reply::Closed => {}
            }
            return;
        }
        match action {
            Action::Help => self.popup = Some(Popup::help(self.top().help(), self.screen_keys())),
            Action::Menu => {
                self.popup = Some(Popup::menu(self.screen_keys(), self.top().menu_start()))
            }
            Action::Quit => match self.stack.iter().rposition(|screen| screen.has_unsaved_work()) {
                Some(index) => {
                    self.stack.truncate(index + 1);
                    self.tell(|screen, context| screen.act(action, context));
                }
                None => self.has_quit = true,
            },
            _ => self.tell(|screen, context| screen.act(action, context)),
        }
    }

    fn tell(&mut self, message: impl FnOnce(&mut dyn Screen, &mut Context) -> Next) {
        let next =
            message(self.stack.last_mut().unwrap_or(&mut self.home).as_mut(), &mut self.context);
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(destination) => self.open(destination, false),
            Next::Replace(destination) => self.open(destination, true),
            Next::Finished(series) => {
                // After the last dungeon of a file, generated ones carry on.
                let more = || {
                    self.context
                        .fresh_series()
                        .ok()
                        .filter(|_| matches!(series, Series::Listed { .. }))
                };
                let next = series.next(self.context.progress()).or_else(more);
                self.go(next.map_or(Next::Back, |series| Next::Replace(Destination::Round(series))));
            }
            Next::Ask(question, options) => self.popup = Some(Popup::question(question, options)),
            Next::Back => drop(self.stack.pop()),
            Next::Quit => {
                // A screen further down may have unsaved work too.
                self.stack.pop();
                self.act(Action::Quit);
            }
        }
        for trouble in self.context.store.take_troubles() {
            self.context.notify(trouble.into());
        }
    }

    fn open(&mut self, destination: Destination, replacing: bool) {
        match screens::open(destination, &mut self.context) {
            Ok(screen) => {
                self.stack.truncate(self.stack.len().saturating_sub(replacing.into()));
                self.stack.push(screen);
                self.tell(|screen, context| screen.greet(context));
            }
            Err(problem) => self.context.notices.push(problem),
        }
    }
}
