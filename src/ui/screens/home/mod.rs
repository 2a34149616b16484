//! The first screen. A round is one key away.

mod setting;
mod title;

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use self::setting::Setting;
use crate::dungeon::Position;
use crate::dungeon::builtin::Builtin;
use crate::game::series::Series;
use crate::lesson::{Chapter, Exhibit};
use crate::text::{Text, keys, menus, names, play};
use crate::ui::canvas::{Canvas, Target, centred, row, split_bottom};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::source::Source;
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Tile, Trail};
use crate::ui::widgets::menu::{self, Entry};

const MENU_WIDTH: u16 = 39;
const EXAMPLE_MILLIS: u64 = 450;

const ITEMS: [Item; 13] = [
    Item::Play,
    Item::Setting(Setting::Difficulty),
    Item::Setting(Setting::Size),
    Item::Setting(Setting::Puzzle),
    Item::Campaign,
    Item::Expedition,
    Item::Daily,
    Item::Lesson,
    Item::Load,
    Item::Editor,
    Item::Stats,
    Item::Setting(Setting::Language),
    Item::Setting(Setting::Theme),
];

pub struct Home {
    selected: Item,
    example: Exhibit,
    /// The stars won on today's puzzle, if it has been played.
    daily_stars: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Play,
    Campaign,
    Expedition,
    Daily,
    Lesson,
    Load,
    Editor,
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
            Self::Play => menus::PLAY,
            Self::Campaign => menus::CAMPAIGN,
            Self::Expedition => menus::EXPEDITION,
            Self::Daily => menus::DAILY,
            Self::Lesson => menus::LESSON,
            Self::Load => menus::LOAD,
            Self::Editor => menus::EDITOR,
            Self::Stats => menus::STATS,
            Self::Setting(setting) => setting.label(),
        }
    }

    fn about(self, context: &Context) -> Text {
        match self {
            Self::Play => menus::about_kind(context.recipe.kind),
            Self::Campaign => menus::ABOUT_CAMPAIGN,
            Self::Expedition => menus::ABOUT_EXPEDITION,
            Self::Daily => menus::ABOUT_DAILY,
            Self::Lesson => menus::ABOUT_LESSON,
            Self::Load => menus::ABOUT_LOAD,
            Self::Editor => menus::ABOUT_EDITOR,
            Self::Stats => menus::ABOUT_STATS,
            Self::Setting(setting) => setting.about(context),
        }
    }
}

impl Home {
    pub fn new() -> Self {
        let example = Exhibit::new(Rc::new(Builtin::Leetcode.dungeon()));
        Self { selected: Item::Play, example, daily_stars: None }
    }

    fn look_at_the_calendar(&mut self, context: &mut Context) {
        // A new player has no dailies, and is spared the look-up of the time zone.
        if !context.progress().daily.is_empty() {
            let today = context.host.today();
            self.daily_stars = context.progress().daily.get(&today).map(|result| result.stars);
        }
    }

    fn open(&self, item: Item, context: &mut Context) -> Next<Command> {
        Next::Open(match item {
            Item::Play => match context.fresh_series() {
                Ok(series) => Destination::Play(series),
                Err(_) => return Next::Stay,
            },
            Item::Campaign => Destination::Campaign,
            Item::Expedition => Destination::Expedition,
            Item::Daily => {
                let today = context.host.today();
                Destination::Play(Series::Daily { date: today, today })
            }
            Item::Lesson => Destination::lesson(&self.example.dungeon, Chapter::Rules),
            Item::Load => Destination::Load(String::new()),
            Item::Editor => Destination::Editor { dungeon: None, file: None },
            Item::Stats => Destination::Stats,
            Item::Setting(setting) => {
                setting.change(Arrow::Right, context);
                return Next::Stay;
            }
        })
    }

    /// What stands at the right of an item.
    fn detail(&self, item: Item, context: &Context) -> Option<Text> {
        let progress = context.progress();
        match item {
            Item::Campaign => Some(menus::campaign_stars(progress)),
            Item::Expedition => Some(menus::floor(progress.expedition_under_way()?.floor)),
            Item::Daily => Some(Text::same(names::stars(self.daily_stars?))),
            Item::Setting(it) if item == self.selected => {
                Some(menus::adjustable(it.value(context)))
            }
            Item::Setting(it) => Some(it.value(context)),
            _ => None,
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let entry =
            |item: Item| Entry::new(item.label(), self.detail(item, context).unwrap_or_default());
        let selected = ITEMS.iter().position(|&item| item == self.selected);
        let area = centred(area, MENU_WIDTH, ITEMS.len() as u16);
        menu::draw(canvas, area, &ITEMS.map(entry), selected);
    }

    fn draw_example(&self, canvas: &mut Canvas, area: Rect) {
        let Exhibit { dungeon, solution } = &self.example;
        let drawn = canvas.progress(Duration::ZERO, EXAMPLE_MILLIS);
        let route = solution.route.first((drawn * solution.route.step_count() as f64) as usize);
        let tile = |at| Tile::at_rest(dungeon, at);
        let mut board = Board::new(dungeon.size(), Position::START, &tile);
        board.trails.push((&route, Trail::Best));
        board.draw(canvas, area);
    }
}

impl Screen for Home {
    type Command = Command;

    fn heading(&self, _: &Context) -> Heading {
        Heading::default()
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let up_down = Arrow::keys(&Arrow::UP_DOWN, Command::Move, keys::MOVE);
        let enter = |label| Binding::key(Key::Enter, Command::Open(self.selected), label);
        match self.selected {
            Item::Play => vec![enter(keys::PLAY), up_down],
            Item::Setting(setting) => {
                let change = |arrow| Command::Change(setting, arrow);
                let left_right = Arrow::keys(&Arrow::LEFT_RIGHT, change, keys::CHANGE);
                vec![left_right, up_down, enter(keys::CHANGE).quiet()]
            }
            _ => vec![enter(keys::OPEN), up_down],
        }
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Entry(index) = target else { return None };
        Some(Command::Open(*ITEMS.get(index)?))
    }

    fn appear(&mut self, context: &mut Context) -> Next<Command> {
        self.look_at_the_calendar(context);
        Next::Stay
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        // The window may have been open since yesterday.
        self.look_at_the_calendar(context);
        match command {
            Command::Move(arrow) => self.selected = arrow.cycle(self.selected, &ITEMS),
            Command::Change(setting, arrow) => setting.change(arrow, context),
            Command::Open(item) => {
                self.selected = item;
                return self.open(item, context);
            }
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Next<Command> {
        let Ok(source) = Source::offered(text, context.headers, context.host.as_mut()) else {
            return Next::Open(Destination::Load(text.into()));
        };
        context.notices.clone_from(&source.notices);
        Next::Open(Destination::Play(source.series(context.recipe.kind)))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let is_large = area.width >= 110 && area.height >= 36;
        let page = if is_large { centred(area, 108, 35) } else { centred(area, 78, 22) };
        let below_the_title = title::draw(canvas, page);
        let (body, about) = split_bottom(below_the_title, 2);
        if body.width >= 76 && body.height >= 13 {
            let taken = MENU_WIDTH + 2;
            self.draw_menu(canvas, Rect { width: MENU_WIDTH, ..body }, context);
            self.draw_example(
                canvas,
                Rect { x: body.x + taken, width: body.width - taken, ..body },
            );
        } else {
            self.draw_menu(canvas, body, context);
        }
        let lines = canvas.wrap(&self.selected.about(context), about.width);
        for (line, n) in lines.iter().zip(0..) {
            canvas.put_centred(row(about, n), line, canvas.ink(Ink::Dim));
        }
    }
}
