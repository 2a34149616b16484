//! The camp from which an expedition sets out or carries on.

use ratatui::layout::Rect;

use crate::game::expedition::{Expedition, FULL_RESERVE};
use crate::game::progress::Change;
use crate::game::series::Series;
use crate::text::{Text, keys, menus, play};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::Figure;
use crate::ui::widgets::panel::Panel;

const FLOORS_SHOWN: u32 = 5;

pub struct Camp;

#[derive(Clone, Copy)]
pub struct Descend;

impl Screen for Camp {
    type Command = Descend;

    fn heading(&self, _: &Context) -> Heading {
        Heading::titled(menus::EXPEDITION)
    }

    fn help(&self) -> Text {
        menus::expedition_rules()
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Descend>> {
        vec![Binding::key(Key::Enter, Descend, keys::DESCEND), Binding::back(keys::BACK)]
    }

    fn act(&mut self, _: Descend, context: &mut Context) -> Next<Descend> {
        // This changes nothing if one is under way.
        let seed = context.host.fresh_seed();
        context.record([Change::SetOut(Expedition::new(seed))]);
        match Series::expedition(context.progress()) {
            Some(floor) => Next::Open(Destination::Play(floor)),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let progress = context.progress();
        let coming = progress.expedition_under_way().unwrap_or(Expedition::new(0));
        let mut panel = Panel::default();
        for depth in 0..FLOORS_SHOWN {
            let floor = coming.floor.saturating_add(depth);
            let Ok(code) = (Expedition { floor, ..coming }).code() else { continue };
            let lead = if depth == 0 { Figure::Knight.glyph() } else { "╰─" };
            let ink = if depth == 0 { Ink::Best } else { Ink::Dim };
            let stairs = Text::same(format!("{}{lead} ", "   ".repeat(depth as usize)));
            panel.spans([(stairs, ink), (menus::floor_ahead(floor, code), ink)]);
        }
        let label = format!("{} ", canvas.say(&play::reserve(coming.reserve)));
        panel.gap().bar(label, coming.reserve as f64 / FULL_RESERVE as f64, None, Ink::Heal);
        panel.paragraph(menus::expedition_rules(), Ink::Plain);
        if let Some(last) = progress.expedition.filter(|last| last.is_over()) {
            panel.paragraph(menus::expedition_ended(last.floor), Ink::Harm);
        }
        if progress.records.deepest_floor > 0 {
            panel.paragraph(menus::expedition_record(progress.records.deepest_floor), Ink::Best);
        }
        panel.draw_centred(canvas, centred(area, 64, area.height));
    }
}
