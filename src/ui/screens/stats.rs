//! The player's record.

use ratatui::layout::Rect;

use crate::solve::Mistake;
use crate::text::{Text, keys, menus, names, stats};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;

pub struct Stats;

impl Screen for Stats {
    fn heading(&self, _: &Context) -> (Text, Text) {
        (menus::STATS, Text::default())
    }

    fn help(&self) -> Text {
        stats::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::escape(keys::BACK).or(crossterm::event::KeyCode::Enter)]
    }

    fn greet(&mut self, context: &mut Context) -> Next {
        context.store.refresh();
        Next::Stay
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if action == Action::Back { Next::Back } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut panel = Panel::default();
        for (label, value) in stats::rows(context.progress(), (context.today)()) {
            panel.spans([(label.padded(stats::LABEL_WIDTH), Ink::Plain), (value, Ink::Best)]);
        }
        panel.paragraph(stats::TRAPS, Ink::Strong);
        let traps = stats::traps(context.progress());
        for (_, name, count) in &traps {
            let label = format!("{}{count:<5}", canvas.say(&name.padded(stats::LABEL_WIDTH)));
            panel.bar(label, f64::from(*count) / f64::from(traps[0].2.max(1)), None, Ink::Source);
        }
        match traps.first() {
            Some(worst) => panel.paragraph(names::remedy(Mistake::Shortcut(worst.0)), Ink::Plain),
            None => panel.say(stats::NO_TRAPS, Ink::Dim),
        };
        panel.draw_centred(canvas, centred(area, 50, area.height));
    }
}
