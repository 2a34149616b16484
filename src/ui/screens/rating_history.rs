//! The player's rated rounds, the latest first, with a bar for the rating after each.

use crate::game::rating::RatedRound;
use crate::text::{Text, keys, rating};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Next, Screen};
use crate::view::block::{Bar, Block, TextTable};
use crate::view::{Ink, Panel, View};

const ROUNDS_ON_A_PAGE: usize = 15;
/// The bars begin this far below the lowest rating, so that its bar can be seen.
const MARGIN: f64 = 50.0;

#[derive(Default)]
pub struct RatingHistory {
    page: usize,
}

fn page_count(context: &Context) -> usize {
    context.progress().ladder.history.len().div_ceil(ROUNDS_ON_A_PAGE)
}

impl RatingHistory {
    fn chart(&self, history: &[RatedRound]) -> TextTable {
        let ratings = || history.iter().map(|round| f64::from(round.after));
        let low = ratings().fold(f64::MAX, f64::min) - MARGIN;
        let high = ratings().fold(f64::MIN, f64::max);
        let mut table = TextTable::headed(rating::COLUMNS);
        for round in history.iter().rev().skip(self.page * ROUNDS_ON_A_PAGE).take(ROUNDS_ON_A_PAGE)
        {
            let ink = if round.after < round.before { Ink::Harm } else { Ink::Heal };
            let bar = Bar::new((f64::from(round.after) - low) / (high - low), ink);
            table.row_with_a_bar(rating::row(round), bar);
        }
        table
    }
}

impl Screen for RatingHistory {
    /// Which way to turn the page.
    type Command = Arrow;

    fn help(&self) -> Text {
        rating::ABOUT
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Arrow>> {
        let mut table = vec![Binding::back(keys::BACK).or(Key::Enter)];
        if page_count(context) > 1 {
            let turn = Arrow::keys(&Arrow::UP_DOWN, |arrow| arrow, rating::MORE_ROUNDS);
            table.push(turn.with_buttons([(Key::Up, rating::LATER), (Key::Down, rating::EARLIER)]));
        }
        table
    }

    fn act(&mut self, arrow: Arrow, context: &mut Context) -> Next<Arrow> {
        self.page = match arrow {
            Arrow::Up => self.page.saturating_sub(1),
            _ => (self.page + 1).min(page_count(context).saturating_sub(1)),
        };
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let ladder = &context.progress().ladder;
        let mut panel = Panel::saying(rating::yours(ladder), Ink::Best);
        match &ladder.history[..] {
            [] => panel.paragraph(rating::NO_ROUNDS, Ink::Plain),
            history => panel.gap().add(Block::Table(self.chart(history))),
        };
        View { title: rating::HISTORY, panel, ..View::default() }
    }
}
