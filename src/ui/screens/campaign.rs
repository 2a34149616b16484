//! The map of levels. Nothing is locked.

use ratatui::layout::Rect;

use crate::dungeon::{Position, Size};
use crate::game::campaign::{Level, chapters, levels};
use crate::game::progress::Progress;
use crate::game::series::Series;
use crate::text::{Text, keys, menus, names, play};
use crate::ui::canvas::{Canvas, Target, centred, row, split_bottom};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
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

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    Play(&'static Level),
    Ending,
}

impl Map {
    pub fn new() -> Self {
        Self { chosen: None }
    }

    fn selected(&self, progress: &Progress) -> Position {
        self.chosen.or_else(|| place_of(progress.next_level()?)).unwrap_or(Position::START)
    }

    fn draw_chapters(&self, canvas: &mut Canvas, area: Rect, progress: &Progress) {
        let selected = self.selected(progress);
        let has_names = area.width == MAP_WIDTH;
        let indent = if has_names { 16 } else { 0 };
        let pitch = if has_names { 11 } else { 7 };
        let fitting = usize::from(area.height / CHAPTER_ROWS).max(1);
        let first =
            selected.row.saturating_sub(fitting / 2).min(chapters().len().saturating_sub(fitting));
        if first > 0 {
            canvas.put_right(row(area, 0), "▲", canvas.ink(Ink::Best));
        }
        if first + fitting < chapters().len() {
            canvas.put_right(
                row(area, fitting as u16 * CHAPTER_ROWS - 2),
                "▼",
                canvas.ink(Ink::Best),
            );
        }
        let in_view = chapters().iter().enumerate().skip(first).take(fitting);
        for ((index, chapter), n) in in_view.zip(0..) {
            let line = row(area, n * CHAPTER_ROWS);
            if has_names {
                let ink = if index == selected.row { Ink::Strong } else { Ink::Dim };
                let name = Text::from(&chapter.name);
                canvas.put(Rect { width: indent, ..line }, &canvas.say(&name), canvas.ink(ink));
            }
            let length = pitch * (chapter.levels.len() as u16 - 1);
            let road = Rect { x: line.x + indent, width: length, ..line };
            canvas.fill(road, "─", canvas.ink(Ink::Dim));
            for (col, level) in chapter.levels.iter().enumerate() {
                let node = Rect::new(road.x + pitch * col as u16, line.y, NODE_WIDTH, 2);
                draw_level(canvas, node, level, Position::new(index, col) == selected, progress);
                canvas.on_click(node, Target::Entry(level.number() - 1));
            }
        }
    }
}

fn is_won(progress: &Progress) -> bool {
    levels().all(|level| progress.stars_on(level) > Some(0))
}

fn level_at(at: Position) -> &'static Level {
    &chapters()[at.row].levels[at.col]
}

fn place_of(level: &Level) -> Option<Position> {
    chapters().iter().enumerate().find_map(|(row, chapter)| {
        let col = chapter.levels.iter().position(|other| other.id == level.id)?;
        Some(Position::new(row, col))
    })
}

fn draw_level(
    canvas: &mut Canvas,
    area: Rect,
    level: &Level,
    is_selected: bool,
    progress: &Progress,
) {
    let theme = canvas.look.theme;
    let stars = progress.stars_on(level);
    let ground = if stars > Some(0) { Ground::Yours } else { Ground::Field };
    let style = if is_selected { theme.highlight() } else { theme.on_ground(Ink::Strong, ground) };
    let pointer = if is_selected { "►" } else { " " };
    canvas.fill(row(area, 0), " ", style);
    canvas.put_centred(row(area, 0), &format!("{pointer}{:<2}", level.number()), style);

    let is_next = progress.next_level().is_some_and(|next| next.id == level.id);
    let (below, ink) = match stars {
        None if is_next => ("♞".into(), Ink::Strong),
        None => ("···".into(), Ink::Dim),
        Some(stars) => (names::stars(stars) + first_sight_mark(level, progress), Ink::Best),
    };
    canvas.put_centred(row(area, 1), &below, canvas.ink(ink));
}

fn first_sight_mark(level: &Level, progress: &Progress) -> &'static str {
    progress.first_sight.get(&level.id).map_or("", |&stars| names::first_sight_mark(stars))
}

impl Screen for Map {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        Heading { title: menus::CAMPAIGN, status: menus::campaign_stars(context.progress()) }
    }

    fn help(&self) -> Text {
        menus::CAMPAIGN_HELP
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let level = level_at(self.selected(context.progress()));
        let mut table = vec![
            Binding::key(Key::Enter, Command::Play(level), keys::PLAY),
            Motion::arrow_keys(Command::Move, keys::CHOOSE),
            Binding::back(keys::BACK),
        ];
        if is_won(context.progress()) {
            table.push(Binding::letter('e', Command::Ending, keys::ENDING));
        }
        table
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Entry(index) = target else { return None };
        levels().nth(index).map(Command::Play)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Move(motion) => {
                let any_width = Size::new(chapters().len(), usize::MAX);
                let moved = motion.apply(self.selected(context.progress()), any_width);
                let last = chapters()[moved.row].levels.len() - 1;
                self.chosen = Some(Position::new(moved.row, moved.col.min(last)));
                Next::Stay
            }
            Command::Ending => Next::Open(Destination::Ending),
            Command::Play(level) => {
                self.chosen = None;
                Next::Open(Destination::Play(Series::Campaign(level)))
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let progress = context.progress();
        let level = level_at(self.selected(progress));
        let has_preview = area.width >= 118;
        let page = centred(area, if has_preview { 140 } else { MAP_WIDTH }, 36);
        if has_preview {
            let blanks = level.blanks();
            let tile = |at| Tile::previewed(&level.dungeon, at, &blanks);
            let taken = MAP_WIDTH + 2;
            let beside = Rect { x: page.x + taken, width: page.width - taken, ..page };
            Board::preview(level.dungeon.size(), &tile).draw(canvas, beside);
        }
        let page = centred(Rect { width: page.width.min(MAP_WIDTH), ..page }, MAP_WIDTH, 36);
        if is_won(progress) && page.width == MAP_WIDTH {
            canvas.put(row(page, 0), &canvas.say(&menus::CAMPAIGN_WON), canvas.ink(Ink::Best));
        }
        let about_rows = if page.width == MAP_WIDTH { 3 } else { (page.height / 4).clamp(3, 6) };
        let (map, about) =
            split_bottom(Rect { y: page.y + 1, height: page.height - 1, ..page }, about_rows);
        self.draw_chapters(canvas, map, progress);
        let mut words = Panel::default();
        let first_sight = progress.first_sight.get(&level.id).map(|&it| names::first_sight(it));
        words.spans([
            (play::level_title(level), Ink::Best),
            (Text::same("   "), Ink::Plain),
            (first_sight.unwrap_or_default(), Ink::Dim),
        ]);
        words.say(Text::from(&level.before), Ink::Plain);
        words.draw(canvas, about);
    }
}
