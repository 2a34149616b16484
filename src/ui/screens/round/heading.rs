//! What surrounds a round of any kind, in play or over: its title, and a level's own line.

use crate::game::hint::Hints;
use crate::game::round::{Purpose, Round};
use crate::game::score::stars_available;
use crate::game::series::Series;
use crate::text::{Text, expedition, play};
use crate::ui::context::Context;
use crate::view::{Board, Ink, Layout, Panel, View};

pub fn view<'a>(
    round: &Round,
    board: Option<Board<'a>>,
    panel: Panel,
    context: &Context,
) -> View<'a> {
    let mut caption = Panel::default();
    if let Series::Campaign(level) = round.series() {
        let line = if round.score().is_some() { &level.after } else { &level.before };
        caption.say(Text::from(line), Ink::Plain);
    }
    View {
        title: title(round),
        status: status(round, context),
        layout: Layout::Puzzle,
        board,
        panel,
        caption,
    }
}

fn title(round: &Round) -> Text {
    // A floor's code would give away its difficulty, so it waits for the reveal.
    match (round.series(), round.code(), round.score()) {
        (Series::Expedition(floor), Some(code), Some(_)) => expedition::revealed(floor.floor, code),
        (series, ..) => play::title(series),
    }
}

fn status(round: &Round, context: &Context) -> Text {
    match (round.purpose(), round.series()) {
        (Purpose::Practice | Purpose::Retry, _) => play::PRACTICE,
        (Purpose::LookBack(_), _) => play::PLAYED,
        (_, Series::Expedition(_)) if round.score().is_some() => {
            play::reserve(context.progress().expedition.map_or(0, |after| after.reserve))
        }
        (_, Series::Expedition(before)) => {
            play::reserve_less_hints(before.reserve, round.spent_on_hints())
        }
        _ if round.hints() > Hints::None => play::at_most(stars_available(round.hints())),
        _ => Text::default(),
    }
}
