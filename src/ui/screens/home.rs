//! The first screen. A round is one key away.

use std::rc::Rc;

use ratatui::layout::Rect;

use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Position, Size};
use crate::game::progress::Change;
use crate::game::round::{Kind, Series};
use crate::generate::{Difficulty, LARGEST_GRADED_SIDE};
use crate::lesson::{Chapter, Exhibit};
use crate::source::Source;
use crate::text::{Lang, Text, keys, menus, names, play};
use crate::ui::canvas::{Canvas, centred, row, split_bottom};
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::{Ground, Ink, ThemeName};
use crate::ui::widgets::board::{Board, Tile, Trail};
use crate::ui::widgets::menu::{self, Entry};
use crate::ui::widgets::sprite::Sprite;

const MENU_WIDTH: u16 = 39;

pub struct Home {
    selected: Item,
    example: Exhibit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Difficulty,
    Size,
    Puzzle,
    Campaign,
    Expedition,
    Daily,
    Lesson,
    Load,
    Editor,
    Stats,
    Language,
    Theme,
}

impl Item {
    const ALL: [Self; 13] = {
        use Item::*;
        [
            Play, Difficulty, Size, Puzzle, Campaign, Expedition, Daily, Lesson, Load, Editor,
            Stats, Language, Theme,
        ]
    };

    fn is_setting(self) -> bool {
        matches!(self, Self::Difficulty | Self::Size | Self::Puzzle | Self::Language | Self::Theme)
    }

    /// Its label, its value, and a line about it.
    fn describe(self, context: &Context) -> (Text, Text, Text) {
        let (progress, none) = (context.progress(), Text::default());
        match self {
            Self::Play => (menus::PLAY, none, menus::about_kind(context.kind)),
            Self::Difficulty => (
                menus::DIFFICULTY,
                names::difficulty(context.difficulty),
                menus::about_difficulty(context.difficulty),
            ),
            Self::Size => (menus::SIZE, Text::same(names::size(context.size)), menus::ABOUT_SIZE),
            Self::Puzzle => {
                (menus::PUZZLE, names::kind(context.kind), menus::about_kind(context.kind))
            }
            Self::Campaign => {
                (menus::CAMPAIGN, menus::campaign_stars(progress), menus::ABOUT_CAMPAIGN)
            }
            Self::Expedition => {
                let floor =
                    progress.expedition.filter(|it| !it.is_over()).map(|it| menus::floor(it.floor));
                (menus::EXPEDITION, floor.unwrap_or_default(), menus::ABOUT_EXPEDITION)
            }
            Self::Daily => {
                // A new player has no dailies, and is spared the look-up of the time zone.
                let result = (!progress.daily.is_empty())
                    .then(|| progress.daily.get(&(context.today)()))
                    .flatten();
                (
                    menus::DAILY,
                    result.map_or(none, |result| Text::same(names::stars(result.stars))),
                    menus::ABOUT_DAILY,
                )
            }
            Self::Lesson => (menus::LESSON, none, menus::ABOUT_LESSON),
            Self::Load => (menus::LOAD, none, menus::ABOUT_LOAD),
            Self::Editor => (menus::EDITOR, none, menus::ABOUT_EDITOR),
            Self::Stats => (menus::STATS, none, menus::ABOUT_STATS),
            Self::Language => (
                menus::LANGUAGE,
                menus::language(context.look.lang, context.look.ascii),
                menus::ABOUT_LANGUAGE,
            ),
            Self::Theme => {
                let names =
                    [menus::THEME_DEFAULT, menus::THEME_CONTRAST, menus::THEME_COLOUR_BLIND];
                (menus::THEME, names[context.look.theme.name as usize].clone(), menus::ABOUT_THEME)
            }
        }
    }

    fn change(self, way: Action, context: &mut Context) {
        let (setting, value) = match self {
            Self::Difficulty => {
                context.difficulty = way.cycled(context.difficulty, &Difficulty::ALL);
                context.size = context.difficulty.default_size();
                ("difficulty", context.difficulty.name())
            }
            Self::Language => {
                context.look.lang = way.cycled(context.look.lang, &Lang::ALL);
                ("language", context.look.lang.code())
            }
            Self::Theme => {
                context.look.theme.name = way.cycled(context.look.theme.name, &ThemeName::ALL);
                ("theme", context.look.theme.name.code())
            }
            Self::Size => {
                let squares = (3..=LARGEST_GRADED_SIDE)
                    .chain([20, 50, 200])
                    .map(|side| Size::new(side, side));
                let sizes: Vec<Size> =
                    squares.filter(|&size| context.difficulty.allows(size)).collect();
                return context.size = way.cycled(context.size, &sizes);
            }
            Self::Puzzle => return context.kind = way.cycled(context.kind, &Kind::ALL),
            _ => return,
        };
        context.store.record(Change::Chose { setting, value });
    }
}

impl Home {
    pub fn new() -> Self {
        Self { selected: Item::Play, example: Exhibit::new(Rc::new(Builtin::Leetcode.dungeon())) }
    }

    fn enter(&self, context: &mut Context) -> Next {
        let today = || (context.today)();
        Next::Open(match self.selected {
            Item::Play => {
                return context
                    .fresh_series()
                    .map_or(Next::Stay, |series| Next::Open(Destination::Round(series)));
            }
            Item::Campaign => Destination::Campaign,
            Item::Expedition => Destination::Expedition,
            Item::Daily => Destination::Round(Series::Daily { date: today(), today: today() }),
            Item::Lesson => Destination::lesson(&self.example.dungeon, Chapter::Rules),
            Item::Load => Destination::Load(String::new()),
            Item::Editor => Destination::Editor { dungeon: None, file: None },
            Item::Stats => Destination::Stats,
            setting => {
                setting.change(Action::Right, context);
                return Next::Stay;
            }
        })
    }

    /// Draws the logo and the tagline, and returns what is below them.
    fn draw_title(canvas: &mut Canvas, area: Rect) -> Rect {
        let logo = Sprite::named("logo")
            .filter(|logo| !canvas.look.ascii && area.height >= 20 && logo.width() <= area.width);
        let rows = logo.map_or(1, Sprite::height);
        match logo {
            Some(logo) => logo.draw(
                canvas,
                (centred(area, logo.width(), 1).x, area.y),
                canvas.ink(Ink::Best),
                Ground::Slab,
            ),
            None => canvas.put_centred(
                row(area, 0),
                &canvas.say(&names::GAME).to_uppercase(),
                canvas.ink(Ink::Best),
            ),
        }
        let spacing = u16::from(area.height >= 20);
        canvas.put_centred(
            row(area, rows + spacing),
            &canvas.say(&menus::TAGLINE),
            canvas.ink(Ink::Strong),
        );
        split_bottom(area, area.height - rows - 1 - 2 * spacing).1
    }

    fn draw_example(&self, canvas: &mut Canvas, area: Rect) {
        let Exhibit { dungeon, solution } = &self.example;
        let steps = canvas.progress(Default::default(), 450) * solution.route.step_count() as f64;
        let route = solution.route.first(steps as usize);
        let tile = |at| Tile::at_rest(dungeon, at);
        Board {
            trails: vec![(&route, Trail::Best)],
            ..Board::new(dungeon.size(), Position::START, &tile)
        }
        .draw(canvas, area);
    }
}

impl Screen for Home {
    fn heading(&self, _: &Context) -> (Text, Text) {
        Default::default()
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let up_down = Binding::arrows(&[Action::Up, Action::Down], keys::MOVE);
        match self.selected {
            Item::Play => vec![Binding::enter(keys::PLAY), up_down],
            item if item.is_setting() => {
                vec![
                    Binding::arrows(&[Action::Left, Action::Right], keys::CHANGE),
                    up_down,
                    Binding::enter(keys::CHANGE).quiet(),
                ]
            }
            _ => vec![Binding::enter(keys::OPEN), up_down],
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Up | Action::Down => self.selected = action.cycled(self.selected, &Item::ALL),
            Action::Left | Action::Right => self.selected.change(action, context),
            Action::Confirm => return self.enter(context),
            Action::Choose(index) => {
                self.selected = Item::ALL.get(index).copied().unwrap_or(self.selected);
                return self.enter(context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Next {
        Next::Open(match Source::offered(text, context.headers) {
            Ok(source) => {
                context.notices.clone_from(&source.notices);
                Destination::Round(source.series(context.kind))
            }
            Err(_) => Destination::Load(text.into()),
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let is_large = area.width >= 110 && area.height >= 36;
        let page = if is_large { centred(area, 108, 35) } else { centred(area, 78, 22) };
        let (body, about) = split_bottom(Self::draw_title(canvas, page), 2);
        let shows_example = body.width >= 76 && body.height >= 13;
        let column = if shows_example { Rect { width: MENU_WIDTH, ..body } } else { body };
        let entry = |item: &Item| match item.describe(context) {
            (label, value, _) if item.is_setting() && *item == self.selected => {
                Entry::new(label, menus::adjustable(value))
            }
            (label, value, _) => Entry::new(label, value),
        };
        let entries: Vec<Entry> = Item::ALL.iter().map(entry).collect();
        menu::draw(
            canvas,
            centred(column, MENU_WIDTH, entries.len() as u16),
            &entries,
            Some(self.selected as usize),
        );
        if shows_example {
            self.draw_example(
                canvas,
                Rect { x: body.x + MENU_WIDTH + 2, width: body.width - MENU_WIDTH - 2, ..body },
            );
        }
        for (line, n) in
            canvas.wrap(&self.selected.describe(context).2, about.width).iter().zip(0..)
        {
            canvas.put_centred(row(about, n), line, canvas.ink(Ink::Dim));
        }
    }
}
