//! The camp between an expedition's floors: its rules, its doors, and its summary.

use crate::dungeon::Hp;
use crate::game::expedition::{self as rules, Choice, Danger, Expedition, Stage, Visit};
use crate::game::progress::{Change, Progress};
use crate::game::series::Series;
use crate::text::commands::Named;
use crate::text::{Text, expedition, keys, kinds, menus, names, play, sword};
use crate::ui::bookmark::Bookmark;
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::{Bar, Block, Door, Floor, Table};
use crate::view::{Ink, Panel, Target, View};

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

    /// The way down so far, and the doors that lead on.
    fn at_the_doors(&self, run: Expedition, journey: &[Visit]) -> Panel {
        let mut supplies = Table::default();
        let swords = (run.swords > 0).then(|| sword::in_hand(run.swords));
        let cells = swords.into_iter().chain([play::reserve(run.reserve)]);
        supplies.row_with_a_bar(cells, reserve(run.reserve, run.swords, Ink::Heal));

        let in_sight = run.door().map_or(run.doors(), |entered| vec![entered]);
        let is_selected = |index| index == self.selected || in_sight.len() == 1;
        let doors =
            in_sight.iter().enumerate().map(|(index, &it)| door(run, it, is_selected(index)));

        let mut panel = Panel::of(Block::Floors(floors(run, journey)));
        panel
            .gap()
            .add(Block::Table(supplies))
            .say(expedition::outlook(run), Ink::Dim)
            .gap()
            .add(Block::Doors(doors.collect()));
        panel
    }
}

/// Twelve floors, ending at the next king's.
fn floors(run: Expedition, journey: &[Visit]) -> Vec<Floor> {
    let last = run.next_king();
    let floor = |number| Floor {
        number,
        stars: journey.iter().find(|visit| visit.floor == number).map(|it| names::stars(it.stars)),
        has_the_knight: number == run.floor,
        has_the_king: number == last,
    };
    (last - (rules::KINGS_FLOOR - 1)..=last).map(floor).collect()
}

/// The bar is full when the reserve is sure to be enough for the king.
fn reserve(reserve: Hp, swords: usize, ink: Ink) -> Bar {
    let enough = *rules::kings_minimum(swords).end();
    Bar::new(reserve.min(enough) as f64 / enough as f64, ink)
}

fn door(run: Expedition, door: rules::Door, is_selected: bool) -> Door {
    let ink = match door.danger {
        Danger::Low => Ink::Heal,
        Danger::Middling => Ink::Best,
        Danger::High => Ink::Harm,
    };
    let mut words = Panel::default();
    let (picture, name) = if run.is_at_the_king() {
        words.say(expedition::about_the_king(run), Ink::Plain);
        ("king", expedition::KING)
    } else {
        words.say(expedition::danger(door.danger, run), ink);
        match run.is_hopeless_behind(door) {
            true => words.say(expedition::TOO_LITTLE, Ink::Harm),
            false => words.say(expedition::on_offer(door.reward), Ink::Plain),
        };
        if run.swords_earn_behind(door) {
            words.say(expedition::SWORDS_WORK_HERE, Ink::Best);
        }
        words.optional(kinds::about(door.kind), Ink::Dim);
        ("door", kinds::name(door.kind))
    };
    let size = names::size(run.size_behind(door));
    Door { picture, ink, name, size, words: words.blocks, is_selected }
}

fn introduction() -> Panel {
    let mut panel = Panel::of(Block::Picture("king"));
    panel.say(expedition::rules(), Ink::Plain);
    panel
}

/// How the last run went, floor by floor.
fn summary(progress: &Progress, last: Expedition) -> Panel {
    let mut panel = Panel::default();
    match last.stage {
        Stage::Won => panel.say(expedition::WON, Ink::Heal),
        Stage::Retired => panel.say(expedition::ended(last, &progress.journey), Ink::Heal),
        _ => panel.say(expedition::ended(last, &progress.journey), Ink::Harm),
    };
    panel.say(expedition::totals(&progress.journey, progress.records.deepest_floor), Ink::Best);
    let mut table = Table::headed(expedition::COLUMNS);
    for &visit in &progress.journey {
        let ink = if visit.stars == 0 { Ink::Harm } else { Ink::Heal };
        table.row_with_a_bar(expedition::visit(visit), reserve(visit.reserve, 0, ink));
    }
    panel.gap().add(Block::Table(table));
    if last.stage == Stage::Won {
        panel.optional(expedition::DEEPER_OR_HOME, Ink::Plain);
    }
    panel
}

impl Screen for Camp {
    type Command = Command;

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Expedition)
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
                Binding::letter('r', Command::Decide(Choice::Retire), expedition::RETIRE).risky(),
            ],
            Some(_) => vec![Binding::named(Named::GoOn, Command::CarryOn)],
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

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let progress = context.progress();
        let panel = match progress.expedition {
            Some(run) if run.is_over() || run.stage == Stage::Won => summary(progress, run),
            Some(run) => self.at_the_doors(run, &progress.journey),
            None => introduction(),
        };
        let under_way = progress.expedition_under_way().map(Series::Expedition);
        let title = under_way.as_ref().map_or(menus::EXPEDITION, play::title);
        View { title, panel, ..View::default() }
    }
}
