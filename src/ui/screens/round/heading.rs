//! What surrounds a round of any kind, in play or over: its title, and a level's own line.

use crate::game::puzzle::Kind;
use crate::game::round::{Purpose, Round};
use crate::game::score::MOST_STARS;
use crate::game::series::Series;
use crate::text::{Text, play, rating};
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
    let title = play::title(round.series());
    let is_enough = match round.series() {
        Series::Generated(code) => code.names_its_kind() || round.kind() != code.kind(),
        Series::Listed { .. } => round.kind() == Kind::Guess,
        Series::Expedition(floor) => floor.is_at_the_king(),
        Series::Rated(_) => false,
        Series::Trial(_) | Series::Campaign(_) | Series::Daily { .. } => true,
    };
    if is_enough { title } else { play::with_its_kind(title, round.kind()) }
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
        _ if round.score().is_none() && round.stars_available() < MOST_STARS => {
            play::at_most(round.stars_available())
        }
        (_, Series::Rated(challenge)) => rating::of_a_puzzle(challenge.rating),
        _ => Text::default(),
    }
}
