//! What keys are called in the footer, the help and sentences.

use super::frame::{Control, Keys};
use super::input::Key;

pub fn of_key(key: Key, ascii: bool) -> String {
    let (name, glyph) = match key {
        Key::Char(' ') => ("Space", None),
        Key::Char(letter) => return letter.into(),
        Key::Control(letter) => return format!("Ctrl-{}", letter.to_ascii_uppercase()),
        Key::Left => ("Left", Some("←")),
        Key::Up => ("Up", Some("↑")),
        Key::Down => ("Down", Some("↓")),
        Key::Right => ("Right", Some("→")),
        Key::PageUp => ("PgUp", None),
        Key::PageDown => ("PgDn", None),
        other => (other.into(), None),
    };
    if ascii { name.into() } else { glyph.unwrap_or(name).into() }
}

/// For the footer: a command's main key or, for arrows, them all.
pub fn main(control: &Control, ascii: bool) -> String {
    let mut names = control.named_keys().iter().map(|&key| of_key(key, ascii));
    match &control.keys {
        Keys::Any(_) => names.next().unwrap_or_default(),
        Keys::Each(keys) if ascii && keys.len() == 4 => "Arrows".into(),
        Keys::Each(_) => names.collect::<Vec<_>>().join(if ascii { "/" } else { "" }),
        Keys::Digits => "0-9".into(),
        Keys::Typing => "a-z".into(),
    }
}

/// For the help: every key.
pub fn all(control: &Control, ascii: bool) -> String {
    if let Keys::Digits | Keys::Typing = control.keys {
        return main(control, ascii);
    }
    let keys = control.named_keys().iter().map(|&key| of_key(key, ascii));
    let letters = control.arrow_letters().map(|(_, letter)| letter.to_string());
    keys.chain(letters).collect::<Vec<_>>().join(" ")
}
