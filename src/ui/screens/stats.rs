//! The player's record.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::game::calendar::{Calendar, weeks};
use crate::game::daily::Daily;
use crate::game::progress::Progress;
use crate::game::score::MOST_STARS;
use crate::solve::Mistake;
use crate::text::{Text, keys, menus, names, rating, stats};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::{Bar, Block, TextTable};
use crate::view::{Ink, Layout, Panel, View};

pub struct Stats {
    today: Date,
    /// Any day of the month on show.
    month: Date,
    /// The daily puzzle whose calendar is on show.
    daily: Daily,
    /// A small window shows either the calendar or the record.
    is_the_calendar_in_front: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Month(Arrow),
    OtherCalendar,
    NextPage,
    RatingHistory,
}

impl Stats {
    pub fn new(context: &mut Context) -> Self {
        context.refresh();
        let today = context.host.today();
        Self { today, month: today, daily: Daily::Map, is_the_calendar_in_front: false }
    }

    fn record(&self, progress: &Progress) -> Panel {
        let mut totals = TextTable::default();
        for (label, value) in stats::rows(progress, self.today) {
            totals.row([(label, Ink::Plain), (value, Ink::Best)]);
        }
        let mut panel = Panel::of(Block::Table(totals));
        panel.gap().add(Block::Heading(stats::TRAPS, None));
        let traps = stats::traps(progress);
        let Some(&(commonest, _, most)) = traps.first() else {
            panel.say(stats::NO_TRAPS, Ink::Dim);
            return panel;
        };
        let mut chart = TextTable::default();
        for (_, name, count) in traps {
            let bar = Bar::new(f64::from(count) / f64::from(most.max(1)), Ink::Source);
            chart.row_with_a_bar([name, Text::same(count)], bar);
        }
        panel.add(Block::Table(chart));
        panel.optional(names::remedy(Mistake::Shortcut(commonest)), Ink::Plain);
        panel
    }

    fn calendar(&self, calendar: &Calendar) -> Panel {
        let mut table = TextTable::headed(stats::weekdays());
        table.title = stats::month(self.daily, self.month);
        for week in weeks(self.month) {
            let cell = |day| (Text::same(stats::day(day, calendar)), self.ink(day, calendar));
            table.row(week.into_iter().map(cell));
        }
        let mut panel = Panel::of(Block::Table(table));
        panel.say(stats::CALENDAR_KEY, Ink::Dim);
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

    fn help(&self) -> Text {
        stats::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::back(keys::BACK).or(Key::Enter),
            Arrow::keys(&Arrow::LEFT_RIGHT, Command::Month, keys::MONTH)
                .with_buttons([(Key::Left, keys::PREVIOUS_MONTH), (Key::Right, keys::NEXT_MONTH)]),
            Binding::letter('d', Command::OtherCalendar, stats::OTHER_CALENDAR),
            Binding::letter('r', Command::RatingHistory, rating::SHOW_HISTORY),
            Binding::letter(' ', Command::NextPage, keys::NEXT_PAGE).quiet().for_keys_only(),
        ]
    }

    fn act(&mut self, command: Command, _: &mut Context) -> Next<Command> {
        match command {
            Command::Month(Arrow::Left) => self.month = self.month.saturating_sub(1.month()),
            Command::Month(_) => self.month = self.month.saturating_add(1.month()).min(self.today),
            Command::OtherCalendar => self.daily = Arrow::Right.cycle(self.daily, &Daily::BOTH),
            Command::RatingHistory => return Next::Open(Destination::RatingHistory),
            Command::NextPage => self.is_the_calendar_in_front = !self.is_the_calendar_in_front,
        }
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        View {
            title: menus::STATS,
            layout: Layout::Stats { is_the_caption_in_front: self.is_the_calendar_in_front },
            panel: self.record(context.progress()),
            caption: self.calendar(context.progress().calendar(self.daily)),
            ..View::default()
        }
    }
}
