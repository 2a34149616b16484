//! Choosing what sort of puzzle to play. Enter starts one from any row.

use super::setting::Setting;
use crate::text::{Text, keys, menus, play};
use crate::ui::bookmark::Bookmark;
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::{Block, Menu, MenuEntry};
use crate::view::{Ink, Layout, Panel, Target, View};

const SETTINGS: [Setting; 3] = [Setting::Difficulty, Setting::Size, Setting::Puzzle];

pub struct Setup {
    selected: Setting,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    Change(Setting, Arrow),
    Start,
}

impl Setup {
    pub fn new() -> Self {
        Self { selected: Setting::Difficulty }
    }
}

impl Screen for Setup {
    type Command = Command;

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Setup)
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let change = |arrow| Command::Change(self.selected, arrow);
        vec![
            Binding::key(Key::Enter, Command::Start, keys::PLAY).for_keys_only(),
            Arrow::keys(&Arrow::LEFT_RIGHT, change, keys::CHANGE),
            Arrow::keys(&Arrow::UP_DOWN, Command::Move, keys::MOVE),
            Binding::back(keys::BACK),
        ]
    }

    fn click(&self, target: Target) -> Option<Command> {
        let change = |index: usize, arrow| Some(Command::Change(*SETTINGS.get(index)?, arrow));
        match target {
            Target::Entry(index) => change(index, Arrow::Right).or(Some(Command::Start)),
            Target::EarlierValue(index) => change(index, Arrow::Left),
            _ => None,
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Move(arrow) => self.selected = arrow.cycle(self.selected, &SETTINGS),
            Command::Change(setting, arrow) => {
                self.selected = setting;
                setting.change(arrow, context);
            }
            Command::Start => match context.fresh_series() {
                Ok(series) => return Next::Open(Destination::Play(series)),
                Err(error) => context.notify(error),
            },
        }
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let mut entries = Vec::new();
        for setting in SETTINGS {
            let entry = MenuEntry::new(setting.label(), setting.value(context));
            entries.push(MenuEntry { is_a_setting: true, ..entry });
        }
        entries.push(MenuEntry::new(menus::START, Text::default()));
        let selected = SETTINGS.iter().position(|&it| it == self.selected);

        let mut panel = Panel::of(Block::Menu(Menu { entries, selected }));
        panel.paragraph(self.selected.about(context), Ink::Plain);
        if self.selected != Setting::Puzzle {
            panel.optional(Setting::Puzzle.about(context), Ink::Dim);
        }
        View { title: menus::PLAY, layout: Layout::Card, panel, ..View::default() }
    }
}
