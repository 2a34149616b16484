//! The player's record.

use std::convert::Infallible;

use jiff::civil::Date;

use crate::solve::Mistake;
use crate::text::{Text, keys, menus, names, stats};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::screen::{Next, Screen};
use crate::view::block::{Block, TextTable};
use crate::view::{Ink, Panel, View};

pub struct Stats {
    today: Date,
}

impl Stats {
    pub fn new(context: &mut Context) -> Self {
        context.refresh();
        Self { today: context.host.today() }
    }
}

impl Screen for Stats {
    /// There is nothing to do here but leave.
    type Command = Infallible;

    fn help(&self) -> Text {
        stats::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Infallible>> {
        vec![Binding::back(keys::BACK).or(Key::Enter)]
    }

    fn act(&mut self, command: Infallible, _: &mut Context) -> Next<Infallible> {
        match command {}
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let mut record = TextTable::default();
        for (label, value) in stats::rows(context.progress(), self.today) {
            record.row([(label, Ink::Plain), (value, Ink::Best)]);
        }
        let mut panel = Panel::of(Block::Table(record));
        panel.say(stats::WEEK_KEY, Ink::Dim);
        if let Some((commonest, traps)) = stats::traps(context.progress()) {
            panel.paragraph(traps, Ink::Strong);
            panel.optional(names::remedy(Mistake::Shortcut(commonest)), Ink::Plain);
        }
        View { title: menus::STATS, panel, ..View::default() }
    }
}
