//! The knight's reply to the player's swap, and why he has none to the best one.

use std::time::Duration;

use ratatui::layout::Rect;

use super::LABELS;
use crate::dungeon::Position;
use crate::game::puzzle::swap::Swap;
use crate::game::round::Round;
use crate::solve::Table;
use crate::solve::swap::{Blockade, Exchange, Reply};
use crate::text::{Text, keys, names, reveal, swap};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Next, Screen};
use crate::ui::screens::round::around::{self, Onward};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Figure, Legend, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const WALK_MILLIS: u64 = 1200;
const REACHED: &str = "●";

pub struct SwapReveal {
    round: Round,
    swap: Swap,
    /// The player's swap, while the board shows that and not the best one.
    yours: Option<Exchange>,
    opened: Duration,
}

#[derive(Clone, Copy)]
pub enum Command {
    Turn,
    Onward(Onward),
}

impl SwapReveal {
    pub fn new(round: Round, swap: Swap, now: Duration) -> Self {
        Self { round, swap, yours: swap.chosen, opened: now }
    }

    /// If the player found a best swap, that is the one to explain.
    fn best(&self) -> Exchange {
        self.swap.chosen.filter(|it| it.min_hp == self.swap.best.min_hp).unwrap_or(self.swap.best)
    }

    fn opening(&self) -> Panel {
        let mut panel = Panel::default();
        let (verdict, ink) = match self.round.score().filter(|_| self.swap.chosen.is_some()) {
            Some(score) if score.is_won() => (swap::verdict(score.grade), Ink::Heal),
            Some(score) => (swap::verdict(score.grade), Ink::Harm),
            None => (reveal::THE_ANSWER, Ink::Strong),
        };
        around::announce(&mut panel, verdict, ink, &self.round);
        let line = |words, is_shown| match is_shown {
            true => [(Text::same("► "), Ink::Best), (words, Ink::Best)],
            false => [(Text::same("  "), Ink::Plain), (words, Ink::Plain)],
        };
        panel.gap().spans(line(swap::before(self.swap.before), false));
        if let Some(chosen) = self.swap.chosen {
            panel.spans(line(swap::yours(chosen.min_hp), self.yours.is_some()));
        }
        panel.spans(line(swap::best(self.swap.best.min_hp), self.yours.is_none())).gap();
        for (at, label) in self.yours.unwrap_or(self.best()).rooms.into_iter().zip(LABELS) {
            panel.spans([(swap::picked(label, at, self.round.dungeon().room(at)), Ink::Source)]);
        }
        panel
    }

    fn draw_the_reply(&self, canvas: &mut Canvas, area: Rect, context: &Context, yours: Exchange) {
        let swapped = self.round.dungeon().with_swap(yours.rooms);
        let table = Table::new(&swapped);
        let (reply, route) = Reply::to(yours, self.round.dungeon());
        let walked = route.share(canvas.progress(self.opened, WALK_MILLIS));
        let tile =
            |at| labelled(Tile::after(&swapped, at, &walked, 1).needing(table.need(at)), at, yours);
        let mut board = Board::new(swapped.size(), walked.end(), &tile);
        board.add(&walked, Trail::Best);
        let mut panel = self.opening();
        panel.paragraph(swap::reply(reply, yours.min_hp), Ink::Plain);
        panel.aside(swap::SEE_THE_BEST, Ink::Dim);
        let legend =
            vec![Legend::new("≥", Ink::Strong, names::NEEDED), Trail::Best.legend(swap::HIS_REPLY)];
        Stage { legend, ..around::stage(&self.round, panel, context) }.draw(canvas, area, &board);
    }

    fn draw_the_blockade(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let best = self.best();
        let swapped = self.round.dungeon().with_swap(best.rooms);
        let blockade = Blockade::new(&swapped, best.min_hp - 1);
        let tile = |at| {
            let mut tile = labelled(Tile::at_rest(&swapped, at), at, best);
            if let Some(hp) = blockade.hp_after(at) {
                tile.note = Some((format!("{REACHED}{hp}"), Ink::Yours));
                tile.ground = Some(Ground::Yours);
            } else if blockade.is_fatal(at) {
                tile.figure = Some(Figure::Fallen);
                tile.ground = Some(Ground::Wrong);
            }
            tile
        };
        let board = Board::new(swapped.size(), Position::START, &tile);
        let mut panel = self.opening();
        panel.paragraph(swap::blockade(best.min_hp), Ink::Plain);
        let legend = vec![
            Legend::new(REACHED, Ink::Yours, swap::REACHED),
            Legend::new(Figure::Fallen.glyph(), Ink::Harm, swap::FATAL),
        ];
        Stage { legend, ..around::stage(&self.round, panel, context) }.draw(canvas, area, &board);
    }
}

/// Each label goes with its room to the new place.
fn labelled(mut tile: Tile, at: Position, exchange: Exchange) -> Tile {
    if let Some(index) = exchange.rooms.iter().rev().position(|&room| room == at) {
        tile.mark = Some((LABELS[index], Ink::Strong));
        tile.ground = Some(Ground::Source);
    }
    tile
}

impl Screen for SwapReveal {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(&self.round, context)
    }

    fn link(&self) -> Option<String> {
        link::to_round(self.round.series())
    }

    fn help(&self) -> Text {
        swap::RULES
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let arrows = Arrow::keys(&Arrow::ALL, |_| Command::Turn, keys::COMPARE);
        Onward::keys(&self.round, context, Command::Onward, self.swap.chosen.and(Some(arrows)))
    }

    fn click(&self, _: Target) -> Option<Command> {
        Some(Command::Turn)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        let Command::Onward(onward) = command else {
            self.yours = self.swap.chosen.filter(|_| self.yours.is_none());
            return Next::Stay;
        };
        onward.go(&self.round, context)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        match self.yours {
            Some(yours) => self.draw_the_reply(canvas, area, context, yours),
            None => self.draw_the_blockade(canvas, area, context),
        }
    }
}
