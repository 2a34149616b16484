//! One table of keys for each screen. Dispatch, the footer, the help and the Tab menu all read it.

use std::rc::Rc;

use super::input::Key;
use crate::dungeon::read::fold_char;
use crate::text::Text;

/// A row of the table. `C` is the screen's own type of command.
#[derive(Clone)]
pub struct Binding<C> {
    pub label: Text,
    pub in_footer: bool,
    trigger: Trigger<C>,
    /// Whether `hjkl` do what its arrows do. They cannot where letters are text.
    has_letters: bool,
}

/// What a key does: one of the screen's own commands, or one that every screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<C> {
    Own(C),
    Leave(Exit),
    Help,
    Menu,
    QrCode,
    /// An answer that only closes its question.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Back,
    Quit,
}

#[derive(Clone)]
enum Trigger<C> {
    /// Any of these keys, or choosing the row in a menu, does one thing.
    Any(Vec<Key>, Action<C>),
    Each(Vec<(Key, C)>),
    Digits([C; 10]),
    /// Every character. While it is bound, letters cannot be commands.
    Typing(Rc<dyn Fn(char) -> C>),
}

/// A row of the table, as a keypad needs it.
pub enum Offer {
    /// Each of these does the same.
    Any {
        keys: Vec<Key>,
        label: Text,
        in_footer: bool,
    },
    Each(Vec<Key>),
    Typing,
}

const ARROW_LETTERS: [(Key, char); 4] =
    [(Key::Left, 'h'), (Key::Down, 'j'), (Key::Up, 'k'), (Key::Right, 'l')];

pub fn lookup<C: Copy>(table: &[Binding<C>], key: Key) -> Option<Action<C>> {
    table.iter().find_map(|binding| binding.action_for(key))
}

impl<C: Copy> Binding<C> {
    pub fn key(key: Key, command: C, label: Text) -> Self {
        Self::shared(key, Action::Own(command), label)
    }

    pub fn letter(letter: char, command: C, label: Text) -> Self {
        Self::key(Key::Char(letter), command, label)
    }

    pub fn shared(key: Key, action: Action<C>, label: Text) -> Self {
        Self::new(Trigger::Any(vec![key], action), label)
    }

    pub fn back(label: Text) -> Self {
        Self::shared(Key::Esc, Action::Leave(Exit::Back), label)
    }

    /// Takes back a move in a round.
    pub fn undo(command: C, label: Text) -> Self {
        Self::key(Key::Backspace, command, label).or(Key::Char('u'))
    }

    /// Several keys under one label, each with a command of its own.
    pub fn each(keys: impl IntoIterator<Item = (Key, C)>, label: Text) -> Self {
        Self::new(Trigger::Each(keys.into_iter().collect()), label)
    }

    pub fn digits(command: impl Fn(u8) -> C, label: Text) -> Self {
        Self::new(Trigger::Digits(std::array::from_fn(|digit| command(digit as u8))), label)
    }

    pub fn typing(command: impl Fn(char) -> C + 'static, label: Text) -> Self {
        Self::new(Trigger::Typing(Rc::new(command)), label).quiet()
    }

    /// A row of a menu that has no key.
    pub fn option(command: C, label: Text) -> Self {
        Self::shared_option(Action::Own(command), label)
    }

    pub fn shared_option(action: Action<C>, label: Text) -> Self {
        Self::new(Trigger::Any(Vec::new(), action), label).quiet()
    }

    pub fn dismiss(label: Text) -> Self {
        Self::shared_option(Action::Dismiss, label)
    }

    fn new(trigger: Trigger<C>, label: Text) -> Self {
        Self { label, in_footer: true, trigger, has_letters: true }
    }

    /// Another key for the same action.
    pub fn or(mut self, key: Key) -> Self {
        if let Trigger::Any(keys, _) = &mut self.trigger {
            keys.push(key);
        }
        self
    }

    /// Listed in the help and the menu only.
    pub fn quiet(self) -> Self {
        Self { in_footer: false, ..self }
    }

    pub fn without_letters(self) -> Self {
        Self { has_letters: false, ..self }
    }

    /// What choosing this row in a menu, or clicking it, does.
    pub fn action(&self) -> Option<Action<C>> {
        match self.trigger {
            Trigger::Any(_, action) => Some(action),
            _ => None,
        }
    }

    pub fn action_for(&self, pressed: Key) -> Option<Action<C>> {
        let key = self.meaning_of(pressed);
        match (&self.trigger, pressed, key) {
            (Trigger::Any(keys, action), ..) => keys.contains(&key).then_some(*action),
            (Trigger::Each(keys), ..) => {
                let (_, command) = keys.iter().find(|(bound, _)| *bound == key)?;
                Some(Action::Own(*command))
            }
            (Trigger::Digits(commands), _, Key::Char(digit)) => {
                Some(Action::Own(commands[digit.to_digit(10)? as usize]))
            }
            (Trigger::Typing(command), Key::Char(typed), _) => Some(Action::Own(command(typed))),
            (Trigger::Digits(_) | Trigger::Typing(_), ..) => None,
        }
    }

    /// An input method sends `７` for 7, and `l` is Right.
    fn meaning_of(&self, pressed: Key) -> Key {
        let Key::Char(typed) = pressed else { return pressed };
        let typed = fold_char(typed);
        match self.arrow_letters().find(|&(_, letter)| letter == typed) {
            Some((arrow, _)) => arrow,
            None => Key::Char(typed),
        }
    }

    pub fn offer(&self) -> Offer {
        match self.trigger {
            Trigger::Any(..) => Offer::Any {
                keys: self.named_keys(),
                label: self.label.clone(),
                in_footer: self.in_footer,
            },
            Trigger::Each(_) => Offer::Each(self.named_keys()),
            Trigger::Digits(_) => Offer::Each(('0'..='9').map(Key::Char).collect()),
            Trigger::Typing(_) => Offer::Typing,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.trigger, Trigger::Typing(_))
    }

    pub fn main_key(&self) -> Option<Key> {
        self.named_keys().first().copied()
    }

    /// For the footer: its main key or, for arrows, them all.
    pub fn name(&self, ascii: bool) -> String {
        let mut names = self.named_keys().into_iter().map(|key| key.name(ascii));
        match &self.trigger {
            Trigger::Any(..) => names.next().unwrap_or_default(),
            Trigger::Each(keys) if ascii && keys.len() == ARROW_LETTERS.len() => "Arrows".into(),
            Trigger::Each(_) => names.collect::<Vec<_>>().join(if ascii { "/" } else { "" }),
            Trigger::Digits(_) => "0-9".into(),
            Trigger::Typing(_) => "a-z".into(),
        }
    }

    /// For the help: every key.
    pub fn all_names(&self, ascii: bool) -> String {
        if let Trigger::Digits(_) | Trigger::Typing(_) = self.trigger {
            return self.name(ascii);
        }
        let mut names: Vec<String> = self.named_keys().iter().map(|key| key.name(ascii)).collect();
        names.extend(self.arrow_letters().map(|(_, letter)| letter.to_string()));
        names.join(" ")
    }

    fn named_keys(&self) -> Vec<Key> {
        match &self.trigger {
            Trigger::Any(keys, _) => keys.clone(),
            Trigger::Each(keys) => keys.iter().map(|&(key, _)| key).collect(),
            Trigger::Digits(_) | Trigger::Typing(_) => Vec::new(),
        }
    }

    /// Each of its arrows, with the letter that does the same.
    fn arrow_letters(&self) -> impl Iterator<Item = (Key, char)> {
        let keys = if self.has_letters { self.named_keys() } else { Vec::new() };
        ARROW_LETTERS.into_iter().filter(move |(arrow, _)| keys.contains(arrow))
    }
}

/// A key that two rows of the table claim, if there is one.
#[cfg(test)]
pub fn collision<C: Copy>(table: &[Binding<C>]) -> Option<Key> {
    let characters = (' '..='~').map(Key::Char);
    let mut keys = table.iter().flat_map(Binding::named_keys).chain(characters);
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
        assert_eq!(right().all_names(false), "→ l");
        assert_eq!(collision(&[right(), lesson]), Some(Key::Char('l')));
        assert_eq!(collision(&[right(), typing()]), Some(Key::Char('l')));
        assert_eq!(collision(&[right().without_letters(), typing()]), None);
    }
}
