//! What surrounds a round, whatever its kind: the heading, the level's lines, and the ways onward.

use crate::game::hint::Hints;
use crate::game::round::{Round, Series};
use crate::lesson::Chapter;
use crate::text::{Text, keys, play, reveal};
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;

pub fn heading(round: &Round, hints: Hints, context: &Context) -> (Text, Text) {
    let status = match (&round.series, context.progress().expedition) {
        _ if !round.scored => play::PRACTICE,
        (Series::Expedition(_), Some(expedition)) => play::reserve(expedition.reserve),
        _ if hints > Hints::None => play::at_most(hints.stars_available()),
        _ => Text::default(),
    };
    (play::title(round), status)
}

pub fn before(round: &Round) -> Panel {
    caption(if let Series::Campaign(level) = round.series {
        Some(Text::from(&level.before))
    } else {
        None
    })
}

pub fn after(round: &Round, context: &Context) -> Panel {
    caption(match (&round.series, context.progress().expedition) {
        (Series::Campaign(level), _) => Some(Text::from(&level.after)),
        (Series::Expedition(before), Some(after)) => Some(reveal::expedition(*before, after)),
        (series, _) => context.share_line(series),
    })
}

fn caption(line: Option<Text>) -> Panel {
    let mut panel = Panel::default();
    if let Some(line) = line {
        panel.say(line, Ink::Plain);
    }
    panel
}

pub fn next_key(round: &Round, context: &Context) -> Binding {
    let goes_on = matches!(round.series, Series::Listed { .. })
        || round.series.next(context.progress()).is_some();
    let next =
        if matches!(round.series, Series::Campaign(_)) { keys::NEXT_LEVEL } else { keys::NEXT };
    Binding::enter(if goes_on { next } else { keys::DONE })
}

/// A level keeps its best stars, so it can be played again for more.
pub fn again_key(round: &Round) -> Option<Binding> {
    matches!(round.series, Series::Campaign(_))
        .then(|| Binding::letter('p', Action::Play, keys::PLAY_AGAIN))
}

/// The lesson is on `t`, for teach, because `l` is an arrow.
pub fn onward_keys() -> [Binding; 3] {
    [
        Binding::letter('t', Action::Lesson, keys::LESSON),
        Binding::letter('e', Action::Edit, keys::EDIT).quiet(),
        Binding::escape(keys::BACK),
    ]
}

pub fn onward(action: Action, round: &Round) -> Next {
    match action {
        Action::Confirm => Next::Finished(round.series.clone()),
        Action::Play => Next::Replace(Destination::Round(round.series.clone())),
        Action::Lesson => Next::Open(Destination::lesson(&round.dungeon, Chapter::Fill)),
        Action::Edit => {
            Next::Open(Destination::Editor { dungeon: Some(round.dungeon.clone()), file: None })
        }
        Action::Back => Next::Back,
        _ => Next::Stay,
    }
}
