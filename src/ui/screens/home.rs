//! The first screen and the menus behind it. The cursor starts on what the player probably wants.

use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;
use strum::VariantArray;

use crate::dungeon::builtin::Builtin;
use crate::game::daily::Daily;
use crate::game::origin::Origin;
use crate::game::progress::{Activity, Change};
use crate::lesson::{Chapter, Course, SolvedDungeon};
use crate::text::{Text, keys, menus, names, page, play, problems, rating};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::look::ThemeName;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Group, Next, Screen, StepChoice};
use crate::view::block::{Block, Menu, MenuEntry};
use crate::view::{Animation, Board, Ink, Layout, Panel, Target, Track, View};

const EXAMPLE_MILLIS: u64 = 450;

pub struct Home {
    /// `None` for the first screen itself.
    group: Option<Group>,
    /// While `None`, the selection follows what the player was doing.
    chosen: Option<Item>,
    example: SolvedDungeon,
    /// The round that was left unfinished last.
    unfinished: Option<Origin>,
    /// `None` for a new player, whose menus do not depend on the date.
    today: Option<Date>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Activity(Activity),
    Group(Group),
    Demonstration,
    ShortLecture,
    Rated,
    Setup,
    Load,
    Stats,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    Open(Item),
    OtherLanguage,
    NextTheme,
}

fn items_of(group: Option<Group>) -> Vec<Item> {
    use Activity::{Campaign, Daily, DailyMap, Editor, Expedition, Lesson, Play};
    match group {
        None => vec![
            Item::Activity(Play),
            Item::Activity(Campaign),
            Item::Group(Group::Dailies),
            Item::Group(Group::MorePuzzles),
            Item::Group(Group::Lessons),
            Item::Group(Group::OwnDungeon),
        ],
        Some(Group::Dailies) => vec![Item::Activity(DailyMap), Item::Activity(Daily)],
        Some(Group::MorePuzzles) => {
            vec![Item::Rated, Item::Setup, Item::Activity(Expedition), Item::Stats]
        }
        Some(Group::Lessons) => {
            vec![Item::Demonstration, Item::ShortLecture, Item::Activity(Lesson)]
        }
        Some(Group::OwnDungeon) => vec![Item::Load, Item::Activity(Editor)],
    }
}

fn take_up(activity: Activity, context: &mut Context) {
    if activity != context.progress().activity() {
        context.record([Change::TookUp(activity)]);
    }
}

fn lesson(course: Course, chapter: Chapter, context: &mut Context) -> Destination {
    take_up(Activity::Lesson, context);
    Destination::Lesson { course: Box::new(course), chapter, step: StepChoice::FIRST }
}

impl Item {
    fn label(self) -> Text {
        match self {
            Self::Continue => menus::CONTINUE,
            Self::Group(Group::Lessons) => menus::LESSON,
            Self::Demonstration => menus::DEMONSTRATION,
            Self::ShortLecture => menus::SHORT_LECTURE,
            Self::Activity(activity) => menus::activity(activity),
            Self::Group(Group::Dailies) => menus::DAILIES,
            Self::Group(Group::MorePuzzles) => menus::MORE_PUZZLES,
            Self::Group(Group::OwnDungeon) => menus::OWN_DUNGEON,
            Self::Rated => rating::RATED,
            Self::Setup => menus::SETUP,
            Self::Load => menus::LOAD,
            Self::Stats => menus::STATS,
        }
    }

    fn leads_to(self, activity: Activity) -> bool {
        match self {
            Self::Group(group) => items_of(Some(group)).contains(&Self::Activity(activity)),
            // The shortest lesson is offered first, whichever lesson was given last.
            Self::Demonstration => activity == Activity::Lesson,
            _ => self == Self::Activity(activity),
        }
    }
}

impl Home {
    pub fn new(group: Option<Group>) -> Self {
        let example = SolvedDungeon::new(Rc::new(Builtin::Leetcode.dungeon()));
        Self { group, chosen: None, example, unfinished: None, today: None }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = items_of(self.group);
        if self.group.is_none() && self.unfinished.is_some() {
            items.insert(1, Item::Continue);
        }
        items
    }

    fn selected(&self, context: &Context) -> Item {
        let items = self.items();
        if let Some(chosen) = self.chosen
            && items.contains(&chosen)
        {
            return chosen;
        }
        let activity = context.progress().activity();
        let is_in_the_middle = self.unfinished.as_ref().map(Activity::of) == Some(activity);
        if is_in_the_middle && self.group.is_none() {
            return Item::Continue;
        }
        let is_likely = |item: &Item| match self.group {
            Some(Group::Dailies) => self.daily_stars(*item, context).is_none(),
            _ => item.leads_to(activity),
        };
        items.iter().copied().find(is_likely).unwrap_or(items[0])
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
        self.unfinished = context.progress().last_unfinished(today);
    }

    /// The stars won on today's puzzle, if this item is a daily puzzle that has been played.
    fn daily_stars(&self, item: Item, context: &Context) -> Option<u8> {
        let daily = Daily::BOTH.into_iter().find(|&daily| item == Item::Activity(daily.into()))?;
        Some(context.progress().calendar(daily).on(self.today?)?.stars)
    }

    fn destination(&self, item: Item, context: &mut Context) -> Result<Destination, Text> {
        Ok(match item {
            // A floor is played above its castle, so that Back returns there.
            Item::Continue if matches!(self.unfinished, Some(Origin::Expedition(_))) => {
                Destination::Expedition
            }
            Item::Continue => {
                Destination::Continue(self.unfinished.clone().ok_or(problems::NOT_FOUND)?)
            }
            Item::Activity(activity) => return self.begin(activity, context),
            Item::Group(group) => Destination::Menu(group),
            Item::Demonstration => {
                lesson(Course::opening_at(Chapter::Demo), Chapter::Demo, context)
            }
            Item::ShortLecture => {
                lesson(Course { is_short: true, ..Course::default() }, Chapter::Rules, context)
            }
            Item::Rated => Destination::Play(context.rated_origin()?),
            Item::Setup => Destination::Setup,
            Item::Load => Destination::Load(String::new()),
            Item::Stats => Destination::Stats,
        })
    }

    fn begin(&self, activity: Activity, context: &mut Context) -> Result<Destination, Text> {
        take_up(activity, context);
        let mut todays = |daily| {
            let today = context.host.today();
            Destination::Play(Origin::Daily { daily, date: today, today })
        };
        Ok(match activity {
            Activity::Campaign => Destination::Campaign,
            Activity::Daily => todays(Daily::Dungeon),
            Activity::DailyMap => todays(Daily::Map),
            Activity::Expedition => Destination::Expedition,
            Activity::Play => Destination::Play(context.suited_origin()?),
            Activity::Lesson => lesson(Course::default(), Chapter::Rules, context),
            Activity::Editor => Destination::Editor { dungeon: None, file: None },
        })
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
            Item::Rated => Some(rating::short(progress.ladder.points())),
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
            Item::Rated => rating::about(&context.progress().ladder),
            Item::Setup => menus::ABOUT_SETUP,
            Item::Demonstration | Item::Group(Group::Lessons) => menus::ABOUT_DEMONSTRATION,
            Item::ShortLecture => menus::ABOUT_SHORT_LECTURE,
            Item::Group(Group::Dailies) => menus::ABOUT_DAILIES,
            Item::Group(group) => {
                let labels = items_of(Some(group)).into_iter().map(Item::label);
                Text::joined(labels, &Text::same("  ·  "))
            }
        }
    }

    fn menu(&self, context: &Context) -> Menu {
        let items = self.items();
        let entry = |&item: &Item| {
            MenuEntry::new(item.label(), self.detail(item, context).unwrap_or_default())
        };
        let selected = items.iter().position(|&item| item == self.selected(context));
        Menu { entries: items.iter().map(entry).collect(), selected }
    }
}

impl Screen for Home {
    type Command = Command;

    /// The empty link opens the game.
    fn link(&self) -> Result<String, Text> {
        if self.group.is_some() { Err(page::NO_LINK) } else { Ok(String::new()) }
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let open = Command::Open(self.selected(context));
        let language = menus::other_language(context.look.ascii);
        let theme = match context.look.theme {
            ThemeName::Default => menus::THEME_DEFAULT,
            ThemeName::Contrast => menus::THEME_CONTRAST,
            ThemeName::ColourBlind => menus::THEME_COLOUR_BLIND,
        };
        let mut table = vec![
            Binding::key(Key::Enter, open, keys::OPEN).for_keys_only(),
            Arrow::keys(&Arrow::UP_DOWN, Command::Move, keys::MOVE),
            Binding::letter('z', Command::OtherLanguage, language),
            Binding::letter('c', Command::NextTheme, theme),
        ];
        if self.group.is_some() {
            table.push(Binding::back(keys::BACK));
        }
        table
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
            Command::OtherLanguage => {
                context.look.lang = context.look.lang.other();
                context.record([Change::chose("language", context.look.lang.code())]);
            }
            Command::NextTheme => {
                context.look.theme = Arrow::Right.cycle(context.look.theme, ThemeName::VARIANTS);
                context.record([Change::chose("theme", context.look.theme.code())]);
            }
            Command::Open(item) => {
                self.chosen = Some(item);
                match self.destination(item, context) {
                    Ok(destination) => return Next::Open(destination),
                    Err(why_not) => context.notify(why_not),
                }
            }
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Next<Command> {
        Next::Open(Destination::Load(text.into()))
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
