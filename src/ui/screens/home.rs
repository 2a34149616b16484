//! The first screen. Its cursor starts on what the player is most likely to want.

use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;

use super::setting::Setting;
use crate::dungeon::builtin::Builtin;
use crate::game::daily::Daily;
use crate::game::progress::{Activity, Change};
use crate::game::series::Series;
use crate::host::source::Source;
use crate::lesson::{Chapter, SolvedDungeon};
use crate::text::{Text, keys, menus, names, play, rating};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen, StepChoice};
use crate::view::block::{Block, Menu, MenuEntry};
use crate::view::{Animation, Board, Ink, Layout, Panel, Target, Track, View};

const EXAMPLE_MILLIS: u64 = 450;

const ITEMS: [Item; 11] = [
    Item::Activity(Activity::Campaign),
    Item::Activity(Activity::DailyMap),
    Item::Activity(Activity::Daily),
    Item::Activity(Activity::Expedition),
    Item::Activity(Activity::Play),
    Item::Activity(Activity::Lesson),
    Item::Load,
    Item::Activity(Activity::Editor),
    Item::Stats,
    Item::Setting(Setting::Language),
    Item::Setting(Setting::Theme),
];

pub struct Home {
    /// While `None`, the selection follows what the player was doing.
    chosen: Option<Item>,
    example: SolvedDungeon,
    /// The round that was left unfinished last.
    unfinished: Option<Series>,
    /// Not looked up for a new player, who has nothing that it bears on.
    today: Option<Date>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Activity(Activity),
    Load,
    Stats,
    Setting(Setting),
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    Open(Item),
    Change(Setting, Arrow),
}

impl Item {
    fn label(self) -> Text {
        match self {
            Self::Continue => menus::CONTINUE,
            Self::Activity(activity) => menus::activity(activity),
            Self::Load => menus::LOAD,
            Self::Stats => menus::STATS,
            Self::Setting(setting) => setting.label(),
        }
    }
}

impl Home {
    pub fn new() -> Self {
        let example = SolvedDungeon::new(Rc::new(Builtin::Leetcode.dungeon()));
        Self { chosen: None, example, unfinished: None, today: None }
    }

    fn items(&self) -> Vec<Item> {
        let first = self.unfinished.as_ref().map(|_| Item::Continue);
        first.into_iter().chain(ITEMS).collect()
    }

    fn selected(&self, context: &Context) -> Item {
        let activity = context.progress().activity();
        let unfinished = self.unfinished.as_ref().and_then(Series::counts_for);
        match self.chosen {
            Some(item) if self.items().contains(&item) => item,
            _ if unfinished.is_some_and(|counts_for| counts_for.activity() == activity) => {
                Item::Continue
            }
            _ => Item::Activity(activity),
        }
    }

    fn refresh_date_and_unfinished(&mut self, context: &mut Context) {
        self.unfinished = None;
        // A new player is spared the look-up of the time zone.
        let progress = context.progress();
        if progress.daily.is_empty()
            && progress.daily_maps.is_empty()
            && progress.unfinished.is_empty()
        {
            return;
        }
        let today = context.host.today();
        self.today = Some(today);
        self.unfinished = Series::last_unfinished(context.progress(), today);
    }

    /// The stars won on today's puzzle, if this item is one and it has been played.
    fn daily_stars(&self, item: Item, context: &Context) -> Option<u8> {
        let daily = Daily::BOTH.into_iter().find(|&daily| item == Item::Activity(daily.into()))?;
        Some(context.progress().calendar(daily).on(self.today?)?.stars)
    }

    fn open(&self, item: Item, context: &mut Context) -> Next<Command> {
        Next::Open(match (item, &self.unfinished) {
            (Item::Continue, Some(series)) => Destination::Continue(series.clone()),
            (Item::Continue, None) => return Next::Stay,
            (Item::Activity(activity), _) => self.begin(activity, context),
            (Item::Load, _) => Destination::Load(String::new()),
            (Item::Stats, _) => Destination::Stats,
            (Item::Setting(setting), _) => {
                setting.change(Arrow::Right, context);
                return Next::Stay;
            }
        })
    }

    fn begin(&self, activity: Activity, context: &mut Context) -> Destination {
        if activity != context.progress().activity() {
            context.record([Change::TookUp(activity)]);
        }
        let mut todays = |daily| {
            let today = context.host.today();
            Destination::Play(Series::Daily { daily, date: today, today })
        };
        match activity {
            Activity::Campaign => Destination::Campaign,
            Activity::Daily => todays(Daily::Dungeon),
            Activity::DailyMap => todays(Daily::Map),
            Activity::Expedition => Destination::Expedition,
            Activity::Play => Destination::Setup,
            Activity::Lesson => Destination::Lesson {
                course: Box::default(),
                chapter: Chapter::Rules,
                step: StepChoice::FIRST,
            },
            Activity::Editor => Destination::Editor { dungeon: None, file: None },
        }
    }

    /// What stands at the right of an item.
    fn detail(&self, item: Item, context: &Context) -> Option<Text> {
        let progress = context.progress();
        match item {
            Item::Activity(Activity::Campaign) => Some(menus::campaign_stars(progress)),
            Item::Activity(Activity::Expedition) => match progress.expedition_under_way() {
                Some(run) => Some(menus::floor(run.floor)),
                None => menus::kings_beaten(progress.records.kings_beaten),
            },
            Item::Activity(Activity::Play) if progress.ladder.rounds > 0 => {
                Some(rating::short(progress.ladder.points()))
            }
            Item::Setting(it) => Some(it.value(context)),
            _ => self.daily_stars(item, context).map(names::stars).map(Text::same),
        }
    }

    fn about(&self, context: &Context) -> Text {
        match self.selected(context) {
            Item::Continue => menus::about_continuing(
                self.unfinished.as_ref().map(play::title).unwrap_or_default(),
            ),
            item if self.daily_stars(item, context).is_some() => menus::DAILY_IS_DONE,
            Item::Activity(activity) => menus::about_activity(activity),
            Item::Load => menus::ABOUT_LOAD,
            Item::Stats => menus::ABOUT_STATS,
            Item::Setting(setting) => setting.about(context),
        }
    }

    fn menu(&self, context: &Context) -> Menu {
        let items = self.items();
        let entry = |&item: &Item| MenuEntry {
            is_a_setting: matches!(item, Item::Setting(_)),
            ..MenuEntry::new(item.label(), self.detail(item, context).unwrap_or_default())
        };
        let selected = items.iter().position(|&item| item == self.selected(context));
        Menu { entries: items.iter().map(entry).collect(), selected }
    }
}

impl Screen for Home {
    type Command = Command;

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let selected = self.selected(context);
        let up_down = Arrow::keys(&Arrow::UP_DOWN, Command::Move, keys::MOVE);
        let enter =
            |label| Binding::key(Key::Enter, Command::Open(selected), label).for_keys_only();
        let Item::Setting(setting) = selected else { return vec![enter(keys::OPEN), up_down] };
        let change = |arrow| Command::Change(setting, arrow);
        let left_right = Arrow::keys(&Arrow::LEFT_RIGHT, change, keys::CHANGE);
        vec![left_right, up_down, enter(keys::CHANGE).quiet()]
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Entry(index) = target else { return None };
        Some(Command::Open(*self.items().get(index)?))
    }

    fn appear(&mut self, context: &mut Context) -> Next<Command> {
        self.refresh_date_and_unfinished(context);
        Next::Stay
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        // The window may have been open since yesterday.
        self.refresh_date_and_unfinished(context);
        match command {
            Command::Move(arrow) => {
                self.chosen = Some(arrow.cycle(self.selected(context), &self.items()));
            }
            Command::Change(setting, arrow) => setting.change(arrow, context),
            Command::Open(item) => {
                self.chosen = Some(item);
                return self.open(item, context);
            }
        }
        Next::Stay
    }

    fn open_file(&mut self, name: &str, context: &mut Context) -> Next<Command> {
        self.paste(name, context)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Next<Command> {
        let Ok(source) = Source::offered(text, context.headers, context.host.as_mut()) else {
            return Next::Open(Destination::Load(text.into()));
        };
        context.notices.clone_from(&source.notices);
        Next::Open(Destination::Play(source.series(context.recipe.kind)))
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let SolvedDungeon { dungeon, solution, .. } = &self.example;
        let animation = Animation::new(Duration::ZERO, EXAMPLE_MILLIS);
        let route = Track::best(&solution.route).animated(Some(animation));
        View {
            layout: Layout::Home,
            board: Some(Board::preview(dungeon, Vec::new()).with([route])),
            panel: Panel::of(Block::Menu(self.menu(context))),
            caption: Panel::saying(self.about(context), Ink::Dim),
            ..View::default()
        }
    }
}
