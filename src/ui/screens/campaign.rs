//! The map of levels. Nothing is locked.

use ratatui::layout::Rect;

use crate::dungeon::{Position, Size};
use crate::game::campaign::{Level, chapters, levels};
use crate::game::round::Series;
use crate::text::{Text, keys, menus, names, play};
use crate::ui::canvas::{Canvas, centred, row, split_bottom};
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Tile};
use crate::ui::widgets::panel::Panel;

const MAP_WIDTH: u16 = 68;
const CHAPTER_ROWS: u16 = 3;
const NODE_WIDTH: u16 = 5;

pub struct Map {
    /// Chapter and level. While `None`, the selection follows the level to play next.
    chosen: Option<Position>,
}

impl Map {
    pub fn new() -> Self {
        Self { chosen: None }
    }

    fn selected(&self, context: &Context) -> Position {
        let next = context.progress().next_level();
        let places = chapters().iter().enumerate().flat_map(|(row, chapter)| {
            (0..chapter.levels.len()).map(move |col| Position::new(row, col))
        });
        self.chosen
            .or_else(|| places.into_iter().nth(next?.number() - 1))
            .unwrap_or(Position::START)
    }

    fn draw_level(
        canvas: &mut Canvas,
        area: Rect,
        level: &Level,
        is_selected: bool,
        context: &Context,
    ) {
        let (theme, stars) = (canvas.look.theme, context.progress().stars_on(level));
        let ground = if stars > Some(0) { Ground::Yours } else { Ground::Pencil };
        let style =
            if is_selected { theme.highlight() } else { theme.on_ground(Ink::Strong, ground) };
        canvas.fill(row(area, 0), " ", style);
        canvas.put_centred(
            row(area, 0),
            &format!("{}{:<2}", if is_selected { "►" } else { " " }, level.number()),
            style,
        );
        let is_next = context.progress().next_level().is_some_and(|next| next.id == level.id);
        match stars {
            None if is_next => canvas.put_centred(row(area, 1), "♞", canvas.ink(Ink::Strong)),
            None => canvas.put_centred(row(area, 1), "···", canvas.ink(Ink::Dim)),
            Some(stars) => {
                canvas.put_centred(row(area, 1), &names::stars(stars), canvas.ink(Ink::Best))
            }
        }
    }
}

fn level_at(at: Position) -> &'static Level {
    &chapters()[at.row].levels[at.col]
}

impl Screen for Map {
    fn heading(&self, context: &Context) -> (Text, Text) {
        (menus::CAMPAIGN, menus::campaign_stars(context.progress()))
    }

    fn help(&self) -> Text {
        menus::CAMPAIGN_HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::enter(keys::PLAY),
            Binding::all_arrows(keys::CHOOSE),
            Binding::escape(keys::BACK),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let selected = self.selected(context);
        let level = match action {
            Action::Back => return Next::Back,
            Action::Confirm => Some(level_at(selected)),
            Action::Choose(index) => levels().nth(index),
            Action::Room(_) => None,
            _ => {
                let moved = action.moved(selected, Size::new(chapters().len(), usize::MAX));
                self.chosen = moved.map(|at| {
                    Position::new(at.row, at.col.min(chapters()[at.row].levels.len() - 1))
                });
                None
            }
        };
        level.map_or(Next::Stay, |level| {
            self.chosen = None;
            Next::Open(Destination::Round(Series::Campaign(level)))
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (selected, has_preview) = (self.selected(context), area.width >= 118);
        let level = level_at(selected);
        let page = centred(area, if has_preview { 140 } else { MAP_WIDTH }, 30);
        if has_preview {
            let (tile, left) = (|at| Tile::at_rest(&level.dungeon, at), MAP_WIDTH + 2);
            Board::new(level.dungeon.size(), Position::START, &tile)
                .draw(canvas, Rect { x: page.x + left, width: page.width - left, ..page });
        }
        let page = centred(Rect { width: page.width.min(MAP_WIDTH), ..page }, MAP_WIDTH, 22);
        if levels().all(|level| context.progress().stars_on(level) > Some(0))
            && page.width == MAP_WIDTH
        {
            canvas.put(row(page, 0), &canvas.say(&menus::CAMPAIGN_WON), canvas.ink(Ink::Best));
        }
        let (map, about) = split_bottom(Rect { y: page.y + 1, height: page.height - 1, ..page }, 3);
        let (indent, pitch) = if map.width == MAP_WIDTH { (16, 11) } else { (0, 7) };
        let fitting = usize::from(map.height / CHAPTER_ROWS).max(1);
        let first = (selected.row + 1).saturating_sub(fitting);
        for ((index, chapter), n) in
            chapters().iter().enumerate().skip(first).take(fitting).zip(0..)
        {
            let line = row(map, n * CHAPTER_ROWS);
            let ink = if index == selected.row { Ink::Strong } else { Ink::Dim };
            canvas.put(
                Rect { width: indent, ..line },
                &canvas.say(&Text::from(&chapter.name)),
                canvas.ink(ink),
            );
            let road = Rect {
                x: line.x + indent,
                width: pitch * (chapter.levels.len() as u16 - 1),
                ..line
            };
            canvas.fill(road, "─", canvas.ink(Ink::Dim));
            for (col, level) in chapter.levels.iter().enumerate() {
                let node = Rect::new(road.x + pitch * col as u16, line.y, NODE_WIDTH, 2);
                Self::draw_level(
                    canvas,
                    node,
                    level,
                    Position::new(index, col) == selected,
                    context,
                );
                canvas.on_click(node, Action::Choose(level.number() - 1));
            }
        }
        Panel::default()
            .say(play::level_title(level), Ink::Best)
            .say(Text::from(&level.before), Ink::Plain)
            .draw(canvas, about);
    }
}
