//! The help, the Tab menu and questions: some words above a list of things to do.

use super::context::FrontEnd;
use super::frame::{Dialog, Keys};
use super::input::Key;
use super::keys::{Action, Binding, Exit, controls};
use super::motion::Arrow;
use crate::text::{self, Text};
use crate::view::Target;

/// `C` is the type of command of the screen behind the popup.
pub struct Popup<C> {
    words: Text,
    rows: Vec<Binding<C>>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    ChooseSelected,
    Choose(usize),
}

pub fn keys(front_end: FrontEnd) -> Vec<Binding<Command>> {
    let close = Binding::shared(Key::Esc, Action::Dismiss, text::keys::CLOSE);
    let mut table = vec![
        Arrow::keys(&Arrow::UP_DOWN, Command::Move, text::keys::MOVE),
        Binding::key(Key::Enter, Command::ChooseSelected, text::keys::CHOOSE),
        close.or(Key::Tab).or(Key::Char('?')).or(Key::PageDown).or(Key::PageUp),
    ];
    if front_end == FrontEnd::Terminal {
        table.push(Binding::shared(Key::Char('q'), Action::Leave(Exit::Quit), text::keys::QUIT));
    }
    table
}

pub fn click(target: Target) -> Option<Command> {
    let Target::Entry(index) = target else { return None };
    Some(Command::Choose(index))
}

impl<C: Copy> Popup<C> {
    pub fn help(words: Text, mut keys: Vec<Binding<C>>) -> Self {
        keys.retain(|key| key.control.keys != Keys::Any(Vec::new()));
        keys.retain(|key| !matches!(key.action(), Some(Action::Help)));
        let mut keys: Vec<_> = keys.into_iter().map(Binding::for_keys_only).collect();
        // Close comes first, so that Enter does nothing but close the help.
        keys.insert(0, Binding::dismiss(text::keys::CLOSE));
        Self::question(words, keys)
    }

    /// The menu lets arrows and Enter reach everything, since an input method swallows letters.
    pub fn menu(mut keys: Vec<Binding<C>>, selected: usize) -> Self {
        keys.retain(|key| !matches!(key.action(), None | Some(Action::Menu)));
        keys.retain(|key| key.main_key() != Some(Key::Enter));
        Self { selected, ..Self::question(Text::default(), keys) }
    }

    pub fn question(words: Text, rows: Vec<Binding<C>>) -> Self {
        Self { words, rows, selected: 0 }
    }

    /// A thumb slips more easily than a key does, so on a page whatever loses something comes last.
    pub fn safest_first(mut self, front_end: FrontEnd) -> Self {
        if front_end == FrontEnd::Page {
            self.rows.sort_by_key(|row| row.control.is_risky);
        }
        self
    }

    /// Returns what the user chose, or `None` if the popup stays open.
    pub fn act(&mut self, action: Action<Command>) -> Option<Action<C>> {
        match action {
            Action::Own(Command::Move(arrow)) => {
                self.selected = arrow.step(self.selected, self.rows.len());
                None
            }
            Action::Own(Command::ChooseSelected) => Some(self.action_of(self.selected)),
            Action::Own(Command::Choose(index)) => Some(self.action_of(index)),
            Action::Leave(exit) => Some(Action::Leave(exit)),
            _ => Some(Action::Dismiss),
        }
    }

    fn action_of(&self, index: usize) -> Action<C> {
        self.rows.get(index).and_then(Binding::action).unwrap_or(Action::Dismiss)
    }

    pub fn dialog(&self, front_end: FrontEnd) -> Dialog {
        Dialog {
            words: self.words.clone(),
            rows: controls(&self.rows),
            selected: self.selected,
            controls: controls(&keys(front_end)),
        }
    }
}
