//! One table of keys for each screen. Dispatch, the footer, the help and the menu all read it.

use super::context::Tool;
use super::frame::{Buttons, Control, Keys, Prominence};
use super::input::Key;
use crate::dungeon::read::fold_char;
use crate::text::Text;
use crate::text::commands::Named;

/// A row of the table. `C` is the screen's own type of command.
pub struct Binding<C> {
    pub control: Control,
    effect: Effect<C>,
}

/// What a key does: one of the screen's own commands, or one that every screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<C> {
    Own(C),
    Leave(Exit),
    Help,
    Menu,
    Tool(Tool),
    /// An answer that only closes its question.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Back,
    Quit,
}

enum Effect<C> {
    One(Action<C>),
    /// One command for each key, or for each digit.
    Several(Vec<C>),
    Typing(Box<dyn Fn(char) -> C>),
}

/// The key of a command that sentences speak of.
pub fn key_for(command: Named) -> Key {
    match command {
        Named::SetOut | Named::FollowPencil | Named::NextBlank => Key::Enter,
        Named::Submit | Named::Swap | Named::Done | Named::GoOn => Key::Enter,
        Named::Cancel => Key::Esc,
        Named::Undo => Key::Backspace,
        Named::NextStep => Key::PageDown,
        Named::NextDeduction | Named::Compare | Named::OneStep => Key::Right,
        Named::Notes => Key::Char('n'),
        Named::DrawBackwards => Key::Char('b'),
        Named::MarkDemon | Named::Strike => Key::Char('s'),
        Named::GiveUp | Named::ShowTheAnswer => Key::Char('g'),
        Named::Practise | Named::AddRow => Key::Char('r'),
        Named::Retry | Named::AnotherProblem | Named::Pencil => Key::Char('p'),
        Named::Hint => Key::Char('i'),
        Named::Ending => Key::Char('e'),
        Named::SwitchNeeds => Key::Char('1'),
        Named::OtherTable => Key::Char('t'),
        Named::Raise => Key::Char(']'),
        Named::Lower => Key::Char('['),
        Named::AddColumn | Named::CodeLanguage => Key::Char('c'),
        Named::RemoveRow => Key::Char('R'),
        Named::RemoveColumn => Key::Char('C'),
    }
}

pub(super) fn lookup<C: Copy>(table: &[Binding<C>], key: Key) -> Option<Action<C>> {
    table.iter().find_map(|binding| binding.action_for(key))
}

pub(super) fn controls<C>(table: &[Binding<C>]) -> Vec<Control> {
    table.iter().map(|binding| binding.control.clone()).collect()
}

impl<C: Copy> Binding<C> {
    pub fn key(key: Key, command: C, label: Text) -> Self {
        Self::shared(key, Action::Own(command), label)
    }

    pub fn letter(letter: char, command: C, label: Text) -> Self {
        Self::key(Key::Char(letter), command, label)
    }

    pub fn named(name: Named, command: C) -> Self {
        Self::key(key_for(name), command, name.label())
    }

    pub fn shared(key: Key, action: Action<C>, label: Text) -> Self {
        Self::new(Keys::Any(vec![key]), Effect::One(action), label)
    }

    pub fn back(label: Text) -> Self {
        Self::shared(Key::Esc, Action::Leave(Exit::Back), label).with(Buttons::Back)
    }

    /// Takes back a move in a round.
    pub fn undo(command: C) -> Self {
        Self::named(Named::Undo, command).or(Key::Char('u')).repeating()
    }

    /// Several keys under one label, each with a command of its own.
    pub fn each(keys: impl IntoIterator<Item = (Key, C)>, label: Text) -> Self {
        let (keys, commands) = keys.into_iter().unzip();
        Self::new(Keys::Each(keys), Effect::Several(commands), label)
    }

    pub fn digits(command: impl Fn(u8) -> C, label: Text) -> Self {
        Self::new(Keys::Digits, Effect::Several((0..=9).map(command).collect()), label)
    }

    pub fn typing(command: impl Fn(char) -> C + 'static, label: Text) -> Self {
        Self::new(Keys::Typing, Effect::Typing(Box::new(command)), label).quiet()
    }

    /// A row of a menu that has no key.
    pub fn option(command: C, label: Text) -> Self {
        Self::shared_option(Action::Own(command), label)
    }

    pub fn shared_option(action: Action<C>, label: Text) -> Self {
        Self::new(Keys::Any(Vec::new()), Effect::One(action), label).quiet()
    }

    pub fn dismiss(label: Text) -> Self {
        Self::shared_option(Action::Dismiss, label)
    }

    fn new(keys: Keys, effect: Effect<C>, label: Text) -> Self {
        let prominence = match effect {
            Effect::One(Action::Menu | Action::Help | Action::Leave(Exit::Quit)) => {
                Prominence::Always
            }
            _ => Prominence::Usual,
        };
        let buttons = match effect {
            Effect::One(Action::Help) => Buttons::Help,
            Effect::One(Action::Menu) => Buttons::Menu,
            Effect::One(_) => Buttons::One,
            Effect::Several(_) | Effect::Typing(_) => Buttons::None,
        };
        let control = Control {
            label,
            keys,
            has_letters: true,
            prominence,
            buttons,
            is_risky: false,
            repeats: false,
        };
        Self { control, effect }
    }

    /// Another key for the same action.
    pub fn or(mut self, key: Key) -> Self {
        if let Keys::Any(keys) = &mut self.control.keys {
            keys.push(key);
        }
        self
    }

    pub fn quiet(mut self) -> Self {
        self.control.prominence = Prominence::Quiet;
        self
    }

    pub fn with(mut self, buttons: Buttons) -> Self {
        self.control.buttons = buttons;
        self
    }

    pub fn with_buttons(self, buttons: impl Into<Vec<(Key, Text)>>) -> Self {
        self.with(Buttons::Each(buttons.into())).repeating()
    }

    pub fn repeating(mut self) -> Self {
        self.control.repeats = true;
        self
    }

    pub fn for_keys_only(self) -> Self {
        self.with(Buttons::None)
    }

    pub fn risky(mut self) -> Self {
        self.control.is_risky = true;
        self
    }

    pub fn without_letters(mut self) -> Self {
        self.control.has_letters = false;
        self
    }

    /// What choosing this row in a menu, or clicking it, does.
    pub fn action(&self) -> Option<Action<C>> {
        if let Effect::One(action) = self.effect { Some(action) } else { None }
    }

    pub fn main_key(&self) -> Option<Key> {
        self.control.named_keys().first().copied()
    }

    fn action_for(&self, pressed: Key) -> Option<Action<C>> {
        match (&self.effect, pressed) {
            (Effect::One(action), _) if self.index_of(pressed).is_some() => Some(*action),
            (Effect::Several(commands), _) => Some(Action::Own(commands[self.index_of(pressed)?])),
            (Effect::Typing(command), Key::Char(typed)) => Some(Action::Own(command(typed))),
            (Effect::One(_) | Effect::Typing(_), _) => None,
        }
    }

    /// Which of this row's keys was pressed, if any.
    fn index_of(&self, pressed: Key) -> Option<usize> {
        match (&self.control.keys, self.meaning_of(pressed)) {
            (Keys::Digits, Key::Char(digit)) => Some(digit.to_digit(10)? as usize),
            (_, key) => self.control.named_keys().iter().position(|&bound| bound == key),
        }
    }

    /// An input method sends `７` for 7, and `l` is Right.
    fn meaning_of(&self, pressed: Key) -> Key {
        let Key::Char(typed) = pressed else { return pressed };
        let typed = fold_char(typed);
        match self.control.arrow_letters().find(|&(_, letter)| letter == typed) {
            Some((arrow, _)) => arrow,
            None => Key::Char(typed),
        }
    }
}

/// A key that two rows of the table claim, if there is one.
#[cfg(test)]
pub(super) fn collision<C: Copy>(table: &[Binding<C>]) -> Option<Key> {
    let named = table.iter().flat_map(|binding| binding.control.named_keys()).copied();
    let mut keys = named.chain((' '..='~').map(Key::Char));
    keys.find(|&key| table.iter().filter_map(|binding| binding.action_for(key)).count() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_stand_for_arrows_and_can_collide_like_any_key() {
        let right = || Binding::key(Key::Right, "walk", Text::default());
        let lesson = Binding::letter('l', "lesson", Text::default());
        let typing = || Binding::typing(|_| "type", Text::default());
        assert_eq!(lookup(&[right()], Key::Char('ｌ')), Some(Action::Own("walk")));
        assert_eq!(collision(&[right(), lesson]), Some(Key::Char('l')));
        assert_eq!(collision(&[right(), typing()]), Some(Key::Char('l')));
        assert_eq!(collision(&[right().without_letters(), typing()]), None);
    }
}
