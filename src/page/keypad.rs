//! Keys by the names that the page has for them.

use serde::Serialize;

use crate::text::Lang;
use crate::ui::Offer;
use crate::ui::input::Key;

const NAMED: [Key; 13] = [
    Key::Enter,
    Key::Esc,
    Key::Tab,
    Key::Backspace,
    Key::Delete,
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];

/// The keys that work now.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Keypad {
    keys: Vec<String>,
    /// Those that have a label of their own, with it. The footer's come first.
    labelled: Vec<(String, String)>,
    is_typing: bool,
}

impl Keypad {
    pub fn new(mut offers: Vec<Offer>, lang: Lang) -> Self {
        offers.sort_by_key(|offer| matches!(offer, Offer::Any { in_footer: false, .. }));
        let mut keypad = Self::default();
        for offer in offers {
            match offer {
                Offer::Typing => keypad.is_typing = true,
                Offer::Each(keys) => keypad.keys.extend(keys.into_iter().map(name)),
                Offer::Any { keys, label, .. } => {
                    keypad
                        .labelled
                        .extend(keys.first().map(|&key| (name(key), label.get(lang).into())));
                    keypad.keys.extend(keys.into_iter().map(name));
                }
            }
        }
        keypad
    }
}

fn name(key: Key) -> String {
    match key {
        Key::Char(typed) => typed.into(),
        other => format!("{other:?}"),
    }
}

pub fn key_named(wanted: &str) -> Option<Key> {
    let mut characters = wanted.chars();
    match (characters.next(), characters.next()) {
        (Some(typed), None) => Some(Key::Char(typed)),
        _ => NAMED.into_iter().find(|&key| name(key) == wanted),
    }
}
