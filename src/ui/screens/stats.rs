//! The player's record.

use std::convert::Infallible;

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::solve::Mistake;
use crate::text::{Text, keys, menus, names, stats};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;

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

    fn heading(&self, _: &Context) -> Heading {
        Heading::titled(menus::STATS)
    }

    fn help(&self) -> Text {
        stats::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Infallible>> {
        vec![Binding::back(keys::BACK).or(Key::Enter)]
    }

    fn act(&mut self, command: Infallible, _: &mut Context) -> Next<Infallible> {
        match command {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut panel = Panel::default();
        for (label, value) in stats::rows(context.progress(), self.today) {
            panel.spans([(label.padded(stats::LABEL_WIDTH), Ink::Plain), (value, Ink::Best)]);
        }
        panel.paragraph(stats::TRAPS, Ink::Strong);
        let traps = stats::traps(context.progress());
        if let Some(&(commonest, _, most)) = traps.first() {
            for (_, name, count) in &traps {
                let label = format!("{}{count:<5}", canvas.say(&name.padded(stats::LABEL_WIDTH)));
                panel.bar(label, f64::from(*count) / f64::from(most.max(1)), None, Ink::Source);
            }
            panel.paragraph(names::remedy(Mistake::Shortcut(commonest)), Ink::Plain);
        } else {
            panel.say(stats::NO_TRAPS, Ink::Dim);
        }
        panel.draw_centred(canvas, centred(area, 50, area.height));
    }
}
