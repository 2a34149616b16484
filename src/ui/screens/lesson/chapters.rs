//! The list of chapters, which is the top of the lesson's Tab menu.

use crate::lesson::Chapter;
use crate::text::{keys, lesson};
use crate::ui::input::Key;
use crate::ui::keys::{Action, Binding};

pub fn rows<C: Copy>(open: fn(Chapter) -> C) -> Vec<Binding<C>> {
    Chapter::ALL.map(|chapter| Binding::option(open(chapter), lesson::chapter(chapter))).into()
}

pub fn row_of(chapter: Chapter) -> usize {
    Chapter::ALL.iter().position(|&other| other == chapter).unwrap_or(0)
}

pub fn key<C: Copy>() -> Binding<C> {
    Binding::shared(Key::Tab, Action::Menu, keys::CHAPTERS)
}
