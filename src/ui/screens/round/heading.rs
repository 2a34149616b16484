//! What surrounds a round of any kind, in play or over: its title, and a level's own line.

use crate::game::puzzle::Kind;
use crate::game::round::{Purpose, Round};
use crate::game::score::MOST_STARS;
use crate::game::series::Series;
use crate::text::{Text, expedition, play, rating};
use crate::view::{Board, Ink, Layout, Panel, View};

pub fn view<'a>(round: &Round, board: Option<Board<'a>>, panel: Panel) -> View<'a> {
    let mut caption = Panel::default();
    if let Series::Campaign(level) = round.series() {
        let is_revealed = round.score().is_some() && !round.hides_its_answer();
        let line = if is_revealed { &level.after } else { &level.before };
        caption.say(Text::from(line), Ink::Plain);
    }
    View {
        title: title(round),
        status: status(round),
        layout: Layout::Puzzle,
        board,
        twin: None,
        panel,
        caption,
    }
}

fn title(round: &Round) -> Text {
    let title = play::title(round.series());
    let is_enough = match round.series() {
        Series::Generated(code) => code.names_its_kind() || round.kind() != code.kind(),
        Series::Listed { .. } => round.kind() == Kind::Guess,
        Series::Expedition(_) | Series::Rated(_) => false,
        Series::Trial(_) | Series::Campaign(_) | Series::Daily { .. } => true,
    };
    if is_enough { title } else { play::with_its_kind(title, round.kind()) }
}

fn status(round: &Round) -> Text {
    match (round.purpose(), round.series()) {
        (Purpose::Practice | Purpose::Retry, _) => play::PRACTICE,
        (Purpose::LookBack(_), _) => play::PLAYED,
        (_, Series::Expedition(floor)) if round.score().is_none() => {
            expedition::at_stake(floor, round.stars_available())
        }
        _ if round.score().is_none() && round.stars_available() < MOST_STARS => {
            play::at_most(round.stars_available())
        }
        (_, Series::Rated(challenge)) => rating::of_a_puzzle(challenge.rating),
        _ => Text::default(),
    }
}
