//! The camp between an expedition's floors: its rules, its doors, and its summary.

mod doors;

use ratatui::layout::Rect;

use crate::game::expedition::{Choice, Expedition, FULL_RESERVE, Stage};
use crate::game::progress::{Change, Progress};
use crate::game::series::Series;
use crate::text::{Text, expedition, keys, menus, play};
use crate::ui::canvas::{Canvas, Target, centred};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;

const WIDTH: u16 = 68;
/// The rows of a summary that are not floors.
const SUMMARY_ROWS: u16 = 7;

pub struct Camp {
    /// The door that Enter opens.
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    SetOut,
    Select(usize),
    Decide(Choice),
    CarryOn,
}

impl Camp {
    pub fn new(context: &mut Context) -> Self {
        context.refresh();
        Self { selected: 0 }
    }

    fn door_keys(&self, expedition: Expedition) -> Vec<Binding<Command>> {
        let count = expedition.doors().len();
        let select = |arrow: Arrow| Command::Select(arrow.step(self.selected, count));
        let enter = Command::Decide(Choice::Door(self.selected.min(count - 1)));
        let mut table = vec![Binding::key(Key::Enter, enter, expedition::ENTER)];
        table.extend((count > 1).then(|| Arrow::keys(&Arrow::ALL, select, keys::CHOOSE)));
        table
    }
}

/// How the last run went, floor by floor.
fn summary(canvas: &Canvas, progress: &Progress, last: Expedition, height: u16) -> Panel {
    let mut panel = Panel::default();
    match last.stage {
        Stage::Won => panel.say(expedition::WON, Ink::Heal),
        Stage::Retired => panel.say(expedition::ended(last, &progress.journey), Ink::Heal),
        _ => panel.say(expedition::ended(last, &progress.journey), Ink::Harm),
    };
    panel
        .say(expedition::totals(&progress.journey, progress.records.deepest_floor), Ink::Best)
        .gap();
    panel.spans([(expedition::COLUMNS, Ink::Dim)]);
    let left_out =
        progress.journey.len().saturating_sub(height.saturating_sub(SUMMARY_ROWS).into());
    for &visit in &progress.journey[left_out..] {
        let ink = if visit.stars == 0 { Ink::Harm } else { Ink::Heal };
        let label = canvas.say(&expedition::visit(visit)).into_owned();
        panel.bar(label, visit.reserve as f64 / FULL_RESERVE as f64, None, ink);
    }
    if last.stage == Stage::Won {
        panel.aside(expedition::DEEPER_OR_HOME, Ink::Plain);
    }
    panel
}

impl Screen for Camp {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        let under_way = context.progress().expedition_under_way().map(Series::Expedition);
        Heading::titled(under_way.as_ref().map_or(menus::EXPEDITION, play::title))
    }

    fn help(&self) -> Text {
        expedition::rules()
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let enter = |command, label| Binding::key(Key::Enter, command, label);
        let mut table = match context.progress().expedition_under_way() {
            None => vec![enter(Command::SetOut, expedition::NEW_RUN)],
            Some(it) if it.stage == Stage::AtTheDoors => self.door_keys(it),
            Some(it) if it.stage == Stage::Won => vec![
                enter(Command::Decide(Choice::GoDeeper), expedition::GO_DEEPER),
                Binding::letter('r', Command::Decide(Choice::Retire), expedition::RETIRE),
            ],
            Some(_) => vec![enter(Command::CarryOn, keys::GO_ON)],
        };
        table.push(Binding::back(keys::BACK));
        table
    }

    /// The first click selects a door, and a second opens it.
    fn click(&self, target: Target) -> Option<Command> {
        let Target::Entry(door) = target else { return None };
        Some(if door == self.selected {
            Command::Decide(Choice::Door(door))
        } else {
            Command::Select(door)
        })
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Select(door) => {
                self.selected = door;
                return Next::Stay;
            }
            Command::SetOut => {
                let seed = context.host.fresh_seed();
                context.record([Change::SetOut(Expedition::new(seed))]);
            }
            Command::Decide(choice) => {
                context.record(context.progress().expedition.map(|it| Change::Decided(it, choice)))
            }
            Command::CarryOn => {}
        }
        Series::expedition(context.progress())
            .map(Destination::Play)
            .map_or(Next::Stay, Next::Replace)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let progress = context.progress();
        let page = centred(area, WIDTH, area.height);
        match progress.expedition {
            Some(it) if it.is_over() || it.stage == Stage::Won => {
                summary(canvas, progress, it, area.height).draw_centred(canvas, page)
            }
            Some(it) => doors::draw(canvas, page, it, &progress.journey, self.selected),
            None => doors::draw_the_rules(canvas, page),
        }
    }
}
