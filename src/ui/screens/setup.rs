//! Choosing what sort of puzzle to play. Enter starts one from any row.

use super::setting::Setting;
use crate::text::{Text, keys, menus, play};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::{Block, Menu, MenuEntry};
use crate::view::{Ink, Layout, Panel, Target, View};

const SETTINGS: [Setting; 3] = [Setting::Puzzle, Setting::Difficulty, Setting::Size];

#[derive(Default)]
pub struct Setup {
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    /// Changes the setting in this row. The row after the settings starts the round.
    Change(usize, Arrow),
    Start,
}

fn start(context: &mut Context) -> Next<Command> {
    match context.fresh_origin() {
        Ok(origin) => return Next::Open(Destination::Play(origin)),
        Err(error) => context.notify(error),
    }
    Next::Stay
}

impl Screen for Setup {
    type Command = Command;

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
        match target {
            Target::Entry(row) => Some(Command::Change(row, Arrow::Right)),
            Target::EarlierValue(row) => Some(Command::Change(row, Arrow::Left)),
            _ => None,
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Move(arrow) => self.selected = arrow.step(self.selected, SETTINGS.len()),
            Command::Change(row, arrow) => {
                let Some(setting) = SETTINGS.get(row) else { return start(context) };
                self.selected = row;
                setting.change(arrow, context);
            }
            Command::Start => return start(context),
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
        let mut panel = Panel::of(Block::Menu(Menu { entries, selected: Some(self.selected) }));
        panel.paragraph(SETTINGS[self.selected].about(context), Ink::Plain);
        View { title: menus::SETUP, layout: Layout::Card, panel, ..View::default() }
    }
}
