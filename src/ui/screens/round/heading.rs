//! What surrounds a round of any kind, in play or over: its title, and a level's own line.

use crate::game::origin::Origin;
use crate::game::puzzle::Kind;
use crate::game::round::{Round, Scoring};
use crate::game::score::MOST_STARS;
use crate::text::{Text, expedition, play, rating};
use crate::view::{Board, Ink, Layout, Panel, View};

pub fn view<'a>(round: &Round, board: Option<Board<'a>>, panel: Panel) -> View<'a> {
    let mut caption = Panel::default();
    if let Origin::Campaign(level) = round.origin() {
        let line = if round.is_revealed() { &level.after } else { &level.before };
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
    let title = play::title(round.origin());
    let is_enough = match round.origin() {
        Origin::Generated(code) => code.names_its_kind() || round.kind() != code.kind(),
        Origin::Listed { .. } => round.kind() == Kind::Guess,
        Origin::Expedition(_) | Origin::Rated(_) => false,
        Origin::Trial(_) | Origin::Campaign(_) | Origin::Daily { .. } => true,
    };
    if is_enough { title } else { play::with_its_kind(title, round.kind()) }
}

fn status(round: &Round) -> Text {
    let is_under_way = round.score().is_none();
    match (round.scoring(), round.origin()) {
        (Scoring::Practice | Scoring::Retry, _) => play::PRACTICE,
        (Scoring::LookBack(_), _) => play::PLAYED,
        (_, Origin::Expedition(floor)) if is_under_way => {
            expedition::at_stake(floor, round.stars_available())
        }
        _ if is_under_way && round.stars_available() < MOST_STARS => {
            play::at_most(round.stars_available())
        }
        (_, Origin::Rated(challenge)) => rating::of_a_puzzle(challenge.rating),
        _ => Text::default(),
    }
}
