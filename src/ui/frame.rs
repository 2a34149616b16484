//! All that a front end has to show at one moment.

use super::input::Key;
use crate::text::Text;
use crate::view::View;

#[derive(Default)]
pub struct Frame<'a> {
    pub view: View<'a>,
    /// The commands that work on this screen now.
    pub controls: Vec<Control>,
    pub dialog: Option<Dialog>,
    /// Notices stay until the user does something.
    pub notices: &'a [Text],
}

/// The help, the menu or a question. While it is open, the screen behind it gets no input.
pub struct Dialog {
    pub words: Text,
    pub rows: Vec<Control>,
    pub selected: usize,
    /// The commands that work the dialog itself.
    pub controls: Vec<Control>,
}

/// A command, and the ways in which it can be given.
#[derive(Clone)]
pub struct Control {
    pub label: Text,
    pub keys: Keys,
    /// Whether `hjkl` do what its arrows do. They cannot where letters are text.
    pub has_letters: bool,
    pub prominence: Prominence,
    pub buttons: Buttons,
    /// A risky command loses something, such as stars, so it is kept out of a thumb's way.
    pub is_risky: bool,
    /// Whether people tap the command several times in quick succession, and mean every tap.
    pub repeats: bool,
}

/// What a command becomes on a touch screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Buttons {
    /// The command has a button only while a sentence names it.
    None,
    /// One button, which is the main button if its key is Enter. A quiet command is in the menu.
    One,
    /// A button beside the main button, even if the terminal's footer leaves the command out.
    Docked,
    /// The main button, even though Enter does something else.
    Main,
    /// A button for each of these keys, with its own label.
    Each(Vec<(Key, Text)>),
    NumberPad,
    Back,
    Help,
    Menu,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keys {
    /// All these keys give the same command. A row of a menu may have none.
    Any(Vec<Key>),
    /// Each of these keys gives a command of its own.
    Each(Vec<Key>),
    Digits,
    /// Every character. While typing is bound, letters cannot be commands.
    Typing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prominence {
    /// Every screen has the command, and keeps it in sight.
    Always,
    /// The command is in sight if there is room.
    Usual,
    /// The command is listed only in the help and the menu.
    Quiet,
}

const ARROW_LETTERS: [(Key, char); 4] =
    [(Key::Left, 'h'), (Key::Down, 'j'), (Key::Up, 'k'), (Key::Right, 'l')];

impl Control {
    pub fn named_keys(&self) -> &[Key] {
        match &self.keys {
            Keys::Any(keys) | Keys::Each(keys) => keys,
            Keys::Digits | Keys::Typing => &[],
        }
    }

    /// Each of its arrows, with the letter that does the same.
    pub fn arrow_letters(&self) -> impl Iterator<Item = (Key, char)> {
        let keys = if self.has_letters { self.named_keys() } else { &[] };
        ARROW_LETTERS.into_iter().filter(|(arrow, _)| keys.contains(arrow))
    }
}
