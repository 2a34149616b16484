//! The camp from which an expedition sets out or carries on.

use ratatui::layout::Rect;

use crate::game::expedition::{Expedition, FULL_RESERVE};
use crate::game::progress::Change;
use crate::game::round::Series;
use crate::text::{Text, keys, menus, play};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::Figure;
use crate::ui::widgets::panel::Panel;

const FLOORS_SHOWN: u32 = 5;

pub struct Camp;

impl Screen for Camp {
    fn heading(&self, _: &Context) -> (Text, Text) {
        (menus::EXPEDITION, Text::default())
    }

    fn help(&self) -> Text {
        menus::expedition_rules()
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::enter(keys::DESCEND), Binding::escape(keys::BACK)]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Back => Next::Back,
            Action::Confirm => {
                // This changes nothing if one is under way.
                context.store.record(Change::SetOut(Expedition::new((context.fresh_seed)())));
                context
                    .progress()
                    .expedition
                    .map_or(Next::Stay, |it| Next::Open(Destination::Round(Series::Expedition(it))))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let progress = context.progress();
        let coming = progress.expedition.filter(|it| !it.is_over()).unwrap_or(Expedition::new(0));
        let mut panel = Panel::default();
        for depth in 0..FLOORS_SHOWN {
            let floor = coming.floor.saturating_add(depth);
            let Ok(code) = (Expedition { floor, ..coming }).code() else { continue };
            let (lead, ink) =
                if depth == 0 { (Figure::Knight.glyph(), Ink::Best) } else { ("╰─", Ink::Dim) };
            let stairs = Text::same(format!("{}{lead} ", "   ".repeat(depth as usize)));
            panel.spans([(stairs, ink), (menus::floor_ahead(floor, code), ink)]);
        }
        panel.gap();
        let label = format!("{} ", canvas.say(&play::reserve(coming.reserve)));
        panel.bar(label, coming.reserve as f64 / FULL_RESERVE as f64, None, Ink::Heal);
        panel.paragraph(menus::expedition_rules(), Ink::Plain);
        panel.paragraph(
            progress
                .expedition
                .filter(|it| it.is_over())
                .map(|it| menus::expedition_ended(it.floor)),
            Ink::Harm,
        );
        panel.paragraph(
            Some(progress.records.deepest_floor)
                .filter(|&floor| floor > 0)
                .map(menus::expedition_record),
            Ink::Best,
        );
        panel.draw_centred(canvas, centred(area, 64, area.height));
    }
}
