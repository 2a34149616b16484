//! The player's record.

use jiff::ToSpan;

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::game::calendar::{Calendar, weeks};
use crate::game::daily::Daily;
use crate::game::progress::Progress;
use crate::game::score::MOST_STARS;
use crate::solve::Mistake;
use crate::text::{Text, keys, menus, names, stats};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;

const RECORD_WIDTH: u16 = 42;
const CALENDAR_WIDTH: u16 = 28;

pub struct Stats {
    today: Date,
    /// Any day of the month on show.
    month: Date,
    /// A small window shows one calendar, or else the record.
    page: Option<Daily>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Month(Arrow),
    NextPage,
}

impl Stats {
    pub fn new(context: &mut Context) -> Self {
        context.refresh();
        let today = context.host.today();
        Self { today, month: today, page: None }
    }

    fn record(&self, canvas: &Canvas, progress: &Progress) -> Panel {
        let mut panel = Panel::default();
        for (label, value) in stats::rows(progress, self.today) {
            panel.spans([(label.padded(stats::LABEL_WIDTH), Ink::Plain), (value, Ink::Best)]);
        }
        panel.paragraph(stats::TRAPS, Ink::Strong);
        let traps = stats::traps(progress);
        let Some(&(commonest, _, most)) = traps.first() else {
            panel.say(stats::NO_TRAPS, Ink::Dim);
            return panel;
        };
        for (_, name, count) in &traps {
            let label = format!("{}{count:<5}", canvas.say(&name.padded(stats::LABEL_WIDTH)));
            panel.bar(label, f64::from(*count) / f64::from(most.max(1)), None, Ink::Source);
        }
        panel.aside(names::remedy(Mistake::Shortcut(commonest)), Ink::Plain);
        panel
    }

    fn calendars(&self, dailies: &[Daily], progress: &Progress) -> Panel {
        let mut panel = Panel::default();
        for &daily in dailies {
            let calendar = progress.calendar(daily);
            panel.spans([(stats::month(daily, self.month), Ink::Strong)]);
            panel.spans([(stats::WEEKDAYS, Ink::Dim)]);
            for week in weeks(self.month) {
                panel.spans(
                    week.into_iter().map(|day| {
                        (Text::same(stats::day(day, calendar)), self.ink(day, calendar))
                    }),
                );
            }
            panel.gap();
        }
        panel.spans([(stats::CALENDAR_KEY, Ink::Dim)]);
        panel
    }

    fn ink(&self, day: Option<Date>, calendar: &Calendar) -> Ink {
        match day.and_then(|day| calendar.on(day)).map(|result| result.stars) {
            None if day == Some(self.today) => Ink::Strong,
            None => Ink::Dim,
            Some(0) => Ink::Harm,
            Some(MOST_STARS..) => Ink::Best,
            Some(_) => Ink::Heal,
        }
    }
}

impl Screen for Stats {
    type Command = Command;

    fn heading(&self, _: &Context) -> Heading {
        Heading::titled(menus::STATS)
    }

    fn help(&self) -> Text {
        stats::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::back(keys::BACK).or(Key::Enter),
            Arrow::keys(&Arrow::LEFT_RIGHT, Command::Month, keys::MONTH),
            Binding::letter(' ', Command::NextPage, keys::NEXT_PAGE).quiet(),
        ]
    }

    fn act(&mut self, command: Command, _: &mut Context) -> Next<Command> {
        match command {
            Command::Month(Arrow::Left) => self.month = self.month.saturating_sub(1.month()),
            Command::Month(_) => self.month = self.month.saturating_add(1.month()),
            Command::NextPage => {
                self.page =
                    Arrow::Right.cycle(self.page, &[None, Some(Daily::Dungeon), Some(Daily::Map)])
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let progress = context.progress();
        let record = self.record(canvas, progress);
        let page = centred(area, RECORD_WIDTH + 4 + CALENDAR_WIDTH, 20);
        if page.width > RECORD_WIDTH + CALENDAR_WIDTH && page.height >= 17 {
            let right = Rect { x: page.right() - CALENDAR_WIDTH, width: CALENDAR_WIDTH, ..page };
            record.draw(canvas, Rect { width: RECORD_WIDTH, ..page });
            self.calendars(&Daily::BOTH, progress).draw(canvas, right);
        } else {
            let panel = self.page.map_or(record, |daily| self.calendars(&[daily], progress));
            panel.draw_centred(canvas, centred(area, RECORD_WIDTH, area.height));
        }
    }
}
