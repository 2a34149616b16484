//! Choosing what sort of puzzle to play. Enter starts one from any row.

use ratatui::layout::Rect;

use super::setting::Setting;
use crate::text::{Text, keys, menus, play};
use crate::ui::canvas::{Canvas, Target, centred, split_bottom};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::menu::{self, Entry};
use crate::ui::widgets::panel::Panel;

const SETTINGS: [Setting; 3] = [Setting::Difficulty, Setting::Size, Setting::Puzzle];
const WIDTH: u16 = 48;
const HEIGHT: u16 = 12;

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

    fn heading(&self, _: &Context) -> Heading {
        Heading::titled(menus::PLAY)
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let change = |arrow| Command::Change(self.selected, arrow);
        vec![
            Binding::key(Key::Enter, Command::Start, keys::PLAY),
            Arrow::keys(&Arrow::LEFT_RIGHT, change, keys::CHANGE),
            Arrow::keys(&Arrow::UP_DOWN, Command::Move, keys::MOVE),
            Binding::back(keys::BACK),
        ]
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Entry(index) = target else { return None };
        let change = |&setting| Command::Change(setting, Arrow::Right);
        Some(SETTINGS.get(index).map_or(Command::Start, change))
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

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut entries = Vec::new();
        for setting in SETTINGS {
            entries.push(Entry::new(setting.label(), menus::adjustable(setting.value(context))));
        }
        entries.push(Entry::new(menus::START, Text::same("Enter")));
        let page = centred(area, WIDTH, HEIGHT);
        let (list, below) = split_bottom(page, page.height.saturating_sub(entries.len() as u16));
        menu::draw(canvas, list, &entries, SETTINGS.iter().position(|&it| it == self.selected));

        let mut about = Panel::default();
        about.paragraph(self.selected.about(context), Ink::Plain);
        if self.selected != Setting::Puzzle {
            about.aside(Setting::Puzzle.about(context), Ink::Dim);
        }
        about.draw(canvas, Rect { x: below.x + 2, width: below.width - 2, ..below });
    }
}
