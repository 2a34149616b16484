//! A frame's commands as buttons, sorted by where on the page they belong.

use super::blocks::say;
use super::json::{self, Button};
use crate::text::commands::{self, Named};
use crate::text::{Lang, Text};
use crate::ui::frame::{Buttons, Control, Dialog, Keys, Prominence};
use crate::ui::input::Key;
use crate::ui::{Frame, key_names};
use crate::view::block::Block;

/// A browser can draw every arrow, so the names of keys need not keep to ASCII.
const ASCII_ONLY: bool = false;

pub fn place(frame: &Frame, lang: Lang) -> json::Buttons {
    let blocks = || frame.view.panel.blocks.iter().chain(&frame.view.caption.blocks);
    let reminded: Vec<Text> = blocks().flat_map(reminders_in).map(Named::label).collect();
    let named: Vec<Text> = blocks().flat_map(named_in).map(Named::label).collect();
    let mut places = json::Buttons::default();
    for (index, control) in frame.controls.iter().enumerate() {
        let button = |key: Option<Key>, label: &Text| Button {
            label: say(label, lang),
            key: key.map(name_of),
            control: index,
            hint: key.map(|key| key_names::of_key(key, ASCII_ONLY)),
            is_risky: control.is_risky,
            repeats: control.repeats,
            is_named: named.contains(label),
        };
        let keys = control.named_keys();
        let own = button(keys.first().copied(), &control.label);
        let is_usual = control.prominence == Prominence::Usual;
        match &control.buttons {
            Buttons::None if own.is_named => places.aside.push(own),
            Buttons::None if is_usual => {
                places.key_hints.push((key_names::main(control, ASCII_ONLY), own.label));
            }
            Buttons::Help => places.help = Some(own),
            Buttons::Menu => places.menu = Some(own),
            Buttons::NumberPad if control.keys == Keys::Digits => places.has_digits = true,
            Buttons::NumberPad => places.pad.push(own),
            // The buttons of one command come first, so that they stay in one row.
            Buttons::Each(each) => {
                places.usual.splice(..0, each.iter().map(|(key, label)| button(Some(*key), label)));
            }
            Buttons::Main => places.main = Some(own),
            Buttons::Docked => places.usual.push(own),
            Buttons::One if keys.contains(&Key::Enter) => places.main = Some(own),
            Buttons::One if is_usual && !control.is_risky => places.usual.push(own),
            Buttons::One if reminded.contains(&control.label) => places.reminded.push(own),
            Buttons::One if is_usual || own.is_named => places.aside.push(own),
            Buttons::One | Buttons::None | Buttons::Back => {}
        }
    }
    places
}

fn reminders_in(block: &Block) -> Vec<Named> {
    if let Block::Reminders(commands) = block { commands.clone() } else { Vec::new() }
}

fn named_in(block: &Block) -> Vec<Named> {
    if let Block::Paragraph { text, .. } = block { commands::named_in(text) } else { Vec::new() }
}

pub fn dialog(dialog: &Dialog, lang: Lang) -> json::Dialog {
    let row = |control: &Control| json::DialogRow {
        label: say(&control.label, lang),
        hint: key_names::all(control, ASCII_ONLY),
        is_for_keys_only: matches!(
            control.buttons,
            Buttons::None | Buttons::NumberPad | Buttons::Back | Buttons::Help
        ),
        is_risky: control.is_risky,
    };
    let rows = dialog.rows.iter().map(row).collect();
    json::Dialog { words: say(&dialog.words, lang), rows, selected: dialog.selected }
}

fn name_of(key: Key) -> String {
    match key {
        Key::Char(typed) => typed.into(),
        other => <&str>::from(other).into(),
    }
}

/// The key that has this name, which is its character if it has one.
pub fn key_named(name: &str) -> Option<Key> {
    match name.parse() {
        Ok(typed) => Some(Key::Char(typed)),
        Err(_) => name.parse().ok(),
    }
}
