//! What surrounds a round, whatever its kind: the heading, the level's lines, and the ways onward.

use std::rc::Rc;

use crate::game::hint::Hints;
use crate::game::round::Round;
use crate::game::score::stars_available;
use crate::game::series::{Sequel, Series};
use crate::lesson::Chapter;
use crate::text::{Text, keys, names, play, reveal};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, Exit};
use crate::ui::screen::{Destination, Next};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;

/// Where the player can go from a finished round.
#[derive(Clone, Copy)]
pub enum Onward {
    Next,
    Again,
    Lesson,
    Edit,
}

pub fn heading(round: &Round, context: &Context) -> Heading {
    let status = match (round.series(), context.progress().expedition) {
        _ if !round.is_scored() => play::PRACTICE,
        (Series::Expedition(_), Some(expedition)) => play::reserve(expedition.reserve),
        _ if round.hints() > Hints::None => play::at_most(stars_available(round.hints())),
        _ => Text::default(),
    };
    Heading { title: play::title(round.series()), status }
}

/// The stars that follow a verdict. Practice has none.
pub fn stars(round: &Round) -> (Text, Ink) {
    let stars = round.score().filter(|_| round.is_scored()).map(|it| names::stars(it.stars()));
    (Text::same(format!("  {}", stars.unwrap_or_default())), Ink::Best)
}

/// The line below the board.
pub fn caption(round: &Round, context: &Context) -> Panel {
    let is_over = round.score().is_some();
    let line = match round.series() {
        Series::Campaign(level) if is_over => Some(Text::from(&level.after)),
        Series::Campaign(level) => Some(Text::from(&level.before)),
        Series::Expedition(before) if is_over => {
            context.progress().expedition.map(|after| reveal::expedition(*before, after))
        }
        series if is_over => context.share_line(series),
        _ => None,
    };
    let mut panel = Panel::default();
    if let Some(line) = line {
        panel.say(line, Ink::Plain);
    }
    panel
}

impl Onward {
    pub fn next_key<C: Copy>(round: &Round, context: &Context, own: fn(Self) -> C) -> Binding<C> {
        let label = match round.series().sequel(context.progress()) {
            Sequel::Next(Series::Campaign(_)) => keys::NEXT_LEVEL,
            Sequel::Next(_) | Sequel::Fresh => keys::NEXT,
            Sequel::End => keys::DONE,
        };
        Binding::key(Key::Enter, own(Self::Next), label)
    }

    pub fn again_key<C: Copy>(round: &Round, own: fn(Self) -> C) -> Option<Binding<C>> {
        round.again().map(|_| Binding::letter('p', own(Self::Again), keys::PLAY_AGAIN))
    }

    /// The lesson is on `t`, for teach, because `l` is an arrow.
    pub fn study_keys<C: Copy>(own: fn(Self) -> C) -> [Binding<C>; 2] {
        [
            Binding::letter('t', own(Self::Lesson), keys::LESSON),
            Binding::letter('e', own(Self::Edit), keys::EDIT).quiet(),
        ]
    }

    pub fn go<C>(self, round: &Round, context: &mut Context) -> Next<C> {
        let dungeon = round.dungeon();
        let series = match self {
            Self::Lesson => return Next::Open(Destination::lesson(dungeon, Chapter::Fill)),
            Self::Edit => {
                let dungeon = Some(Rc::clone(dungeon));
                return Next::Open(Destination::Editor { dungeon, file: None });
            }
            Self::Again => round.again(),
            Self::Next => match round.series().sequel(context.progress()) {
                Sequel::Next(series) => Some(series),
                Sequel::Fresh => context.fresh_series().ok(),
                Sequel::End => None,
            },
        };
        match series {
            Some(series) => Next::Replace(Destination::Play(series)),
            None => Next::Leave(Exit::Back),
        }
    }
}
