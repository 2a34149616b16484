//! The map of levels. Nothing is locked.

use crate::dungeon::{Position, Size};
use crate::game::campaign::{Level, chapters, levels};
use crate::game::origin::Origin;
use crate::game::progress::Progress;
use crate::text::commands::Named;
use crate::text::{Text, keys, menus, names, play};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::{self, Block};
use crate::view::{Board, Ink, Layout, Panel, Target, View};

#[derive(Default)]
pub struct Campaign {
    /// Chapter and level. While `None`, the selection follows the level to play next.
    chosen: Option<Position>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    Play(&'static Level),
    Ending,
}

impl Campaign {
    fn selected(&self, progress: &Progress) -> Position {
        match self.chosen {
            Some(chosen) => chosen,
            None => progress.next_level().and_then(place_of).unwrap_or(Position::START),
        }
    }
}

fn is_won(progress: &Progress) -> bool {
    levels().all(|level| progress.has_won(level))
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

fn on_the_map(level: &Level, selected: &Level, progress: &Progress) -> block::Level {
    let first_sight =
        progress.first_sight.get(&level.id).map_or("", |&stars| names::first_sight_mark(stars));
    block::Level {
        number: level.number(),
        stars: progress.stars_on(level).map(|stars| names::stars(stars) + first_sight),
        is_won: progress.has_won(level),
        is_next: progress.next_level().is_some_and(|next| next.id == level.id),
        is_selected: level.id == selected.id,
    }
}

impl Screen for Campaign {
    type Command = Command;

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
            table.push(Binding::named(Named::Ending, Command::Ending));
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
                Next::Open(Destination::Play(Origin::Campaign(level)))
            }
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let progress = context.progress();
        let selected = level_at(self.selected(progress));
        let mut map = Vec::new();
        for chapter in chapters() {
            let levels = chapter.levels.iter().map(|level| on_the_map(level, selected, progress));
            map.push((Text::from(&chapter.name), levels.collect()));
        }
        let mut panel = Panel::default();
        let banner = if is_won(progress) { Some((menus::CAMPAIGN_WON, Ink::Best)) } else { None };
        panel.line(banner);
        panel.add(Block::Levels(map));

        let first_sight =
            progress.first_sight.get(&selected.id).map(|&stars| names::first_sight(stars));
        let mut caption = Panel::default();
        caption.line([
            (play::level_title(selected), Ink::Best),
            (Text::same("   "), Ink::Plain),
            (first_sight.unwrap_or_default(), Ink::Dim),
        ]);
        caption.say(Text::from(&selected.before), Ink::Plain);
        View {
            twin: None,
            title: menus::CAMPAIGN,
            status: menus::campaign_stars(progress),
            layout: Layout::Campaign,
            board: Some(Board::preview(&selected.dungeon, selected.blanks())),
            panel,
            caption,
        }
    }
}
