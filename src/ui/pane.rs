//! A screen with what every screen has: the help, the menu, and any other popup.

use std::time::Duration;

use super::context::{Context, FrontEnd, Tool};
use super::frame::{Frame, Keys};
use super::input::{Input, Key};
use super::keys::{self, Action, Binding, Exit};
use super::popup::{self, Popup};
use super::screen::{Destination, Next, Screen};
use crate::text::{self, Text};
use crate::view::Target;

/// Hides which screen is inside, and so its type of command, to let them all stand in one stack.
pub trait Pane {
    /// `None` if the input means nothing here.
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Request>;
    fn appear(&mut self, context: &mut Context) -> Request;
    fn quit(&mut self, context: &mut Context) -> Request;
    fn autosave(&mut self, context: &mut Context);
    fn alarm(&self) -> Option<Duration>;
    fn act_on_alarm(&mut self, context: &mut Context) -> Request;
    fn frame<'a>(&'a self, context: &'a Context) -> Frame<'a>;
    fn link(&self) -> Result<String, Text>;
    /// How often Esc would have to be pressed to close the pane.
    fn steps_back(&self, context: &Context) -> usize;
    fn close_the_popup(&mut self);
    #[cfg(test)]
    fn colliding_key(&self, context: &Context) -> Option<Key>;
}

/// What a pane wants done to the stack.
pub enum Request {
    Stay,
    Open(Destination),
    Replace(Destination),
    Leave(Exit),
}

pub fn around<S: Screen + 'static>(screen: S) -> Box<dyn Pane> {
    Box::new(ScreenWithPopup { screen, popup: None })
}

struct ScreenWithPopup<S: Screen> {
    screen: S,
    popup: Option<Popup<S::Command>>,
}

impl<S: Screen> Pane for ScreenWithPopup<S> {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Request> {
        self.screen.settle();
        if let Input::File(name) = input {
            self.popup = None;
            context.notices.clear();
            let next = self.screen.open_file(name, context);
            return Some(self.request_for(next, context));
        }
        if let Some(popup) = &mut self.popup {
            let action = match input {
                Input::CloseDialog => Action::Dismiss,
                _ => action_for(input, &popup::keys(context.front_end), popup::click)?,
            };
            context.notices.clear();
            let Some(chosen) = popup.act(action) else { return Some(Request::Stay) };
            self.popup = None;
            return Some(self.act(chosen, context));
        }
        if let Input::Paste(text) = input {
            context.notices.clear();
            let next = self.screen.paste(text, context);
            return Some(self.request_for(next, context));
        }
        if let Input::Retype(text) = input {
            context.notices.clear();
            self.screen.retype(text, context);
            return Some(Request::Stay);
        }
        // A tap may have been aimed at a larger board, which has gone since.
        if let Input::Choose(Target::Room(at)) = *input
            && !self.screen.view(context).board?.size.contains(at)
        {
            return None;
        }
        let action = action_for(input, &self.keys(context), |target| self.screen.click(target))?;
        context.notices.clear();
        Some(self.act(action, context))
    }

    fn appear(&mut self, context: &mut Context) -> Request {
        let next = self.screen.appear(context);
        self.request_for(next, context)
    }

    fn quit(&mut self, context: &mut Context) -> Request {
        self.act(Action::Leave(Exit::Quit), context)
    }

    fn autosave(&mut self, context: &mut Context) {
        self.screen.autosave(context);
    }

    fn alarm(&self) -> Option<Duration> {
        let (time, _) = self.screen.alarm()?;
        if self.popup.is_some() { None } else { Some(time) }
    }

    fn act_on_alarm(&mut self, context: &mut Context) -> Request {
        match self.screen.alarm() {
            Some((_, command)) => self.act(Action::Own(command), context),
            None => Request::Stay,
        }
    }

    fn frame<'a>(&'a self, context: &'a Context) -> Frame<'a> {
        Frame {
            view: self.screen.view(context),
            controls: keys::controls(&self.keys(context)),
            dialog: self.popup.as_ref().map(|popup| popup.dialog(context.front_end)),
            notices: &context.notices,
        }
    }

    fn link(&self) -> Result<String, Text> {
        self.screen.link()
    }

    fn steps_back(&self, context: &Context) -> usize {
        let escape = keys::lookup(&self.screen.keys(context), Key::Esc);
        let has_an_inner_step = matches!(escape, Some(Action::Own(_)));
        let screen_steps = if has_an_inner_step { 2 } else { 1 };
        if self.popup.is_some() { screen_steps + 1 } else { screen_steps }
    }

    fn close_the_popup(&mut self) {
        self.popup = None;
    }

    #[cfg(test)]
    fn colliding_key(&self, context: &Context) -> Option<Key> {
        keys::collision(&self.keys(context)).or(keys::collision(&popup::keys(context.front_end)))
    }
}

impl<S: Screen> ScreenWithPopup<S> {
    /// The screen's keys, and those that work everywhere.
    fn keys(&self, context: &Context) -> Vec<Binding<S::Command>> {
        let mut table = self.screen.keys(context);
        if keys::lookup(&table, Key::Tab).is_none() {
            table.push(Binding::shared(Key::Tab, Action::Menu, text::keys::MORE));
        }
        let letters_are_text = table.iter().any(|binding| binding.control.keys == Keys::Typing);
        let with_letter = |letter, action, label| {
            if letters_are_text {
                Binding::shared_option(action, label)
            } else {
                Binding::shared(Key::Char(letter), action, label)
            }
        };
        table.push(with_letter('?', Action::Help, text::keys::HELP));
        if context.front_end == FrontEnd::Terminal {
            table.push(with_letter('q', Action::Leave(Exit::Quit), text::keys::QUIT));
        }
        for &tool in &context.tools {
            table.push(match tool {
                Tool::QrCode => with_letter('q', Action::Tool(tool), tool.label()).quiet(),
                _ => Binding::shared_option(Action::Tool(tool), tool.label()),
            });
        }
        table
    }

    fn act(&mut self, action: Action<S::Command>, context: &mut Context) -> Request {
        let next = match action {
            Action::Own(command) => self.screen.act(command, context),
            Action::Leave(exit) => self.screen.leave(exit, context),
            Action::Help => {
                self.popup = Some(Popup::help(self.screen.help(), self.keys(context)));
                Next::Stay
            }
            Action::Menu => {
                let menu = Popup::menu(self.keys(context), self.screen.menu_start());
                self.popup = Some(menu.safest_first(context.front_end));
                Next::Stay
            }
            Action::Tool(tool) => {
                context.chosen_tool = Some(tool);
                Next::Stay
            }
            Action::Dismiss => Next::Stay,
        };
        self.request_for(next, context)
    }

    /// A question becomes a popup here, and anything else is left to the stack.
    fn request_for(&mut self, next: Next<S::Command>, context: &Context) -> Request {
        match next {
            Next::Stay => Request::Stay,
            Next::Open(destination) => Request::Open(destination),
            Next::Replace(destination) => Request::Replace(destination),
            Next::Leave(exit) => Request::Leave(exit),
            Next::Ask(question, answers) => {
                let popup = Popup::question(question, answers);
                self.popup = Some(popup.safest_first(context.front_end));
                Request::Stay
            }
        }
    }
}

fn action_for<C: Copy>(
    input: &Input,
    table: &[Binding<C>],
    click: impl Fn(Target) -> Option<C>,
) -> Option<Action<C>> {
    match *input {
        Input::Key(key) => keys::lookup(table, key),
        Input::Choose(target) => click(target).map(Action::Own),
        Input::Control(index) => table.get(index)?.action(),
        Input::WheelUp => keys::lookup(table, Key::Up),
        // The wheel moves cursors and lists, but must never walk the knight into a demon.
        Input::WheelDown => {
            let can_scroll = keys::lookup(table, Key::Up).is_some();
            if can_scroll { keys::lookup(table, Key::Down) } else { None }
        }
        Input::CloseDialog | Input::Paste(_) | Input::Retype(_) | Input::File(_) => None,
    }
}
