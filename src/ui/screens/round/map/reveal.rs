//! The mended map, and the reasoning that mends it, one deduction at a time.

use ratatui::layout::Rect;

use super::rooms;
use crate::dungeon::Position;
use crate::game::puzzle::map::Mending;
use crate::game::round::Round;
use crate::solve::map::{Deduction, Knowledge, proof};
use crate::text::{Text, keys, map, names, reveal};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Next, Screen};
use crate::ui::screens::round::around::{self, Onward};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const MISPLACED: &str = "×";

pub struct MapReveal {
    round: Round,
    mending: Mending,
    /// Each with what is known after it.
    deductions: Vec<(Deduction, Knowledge)>,
    /// 0 is the mended map, and the deductions follow.
    page: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Turn(Arrow),
    Onward(Onward),
}

impl MapReveal {
    pub fn new(round: Round, mending: Mending) -> Self {
        let mut known = Knowledge::of(&mending.map);
        let mut deductions = Vec::new();
        while let Some(deduction) = proof::next_insight(&mut known) {
            deductions.push((deduction, known.clone()));
        }
        Self { round, mending, deductions, page: 0 }
    }

    fn deduction(&self) -> Option<&(Deduction, Knowledge)> {
        self.deductions.get(self.page.checked_sub(1)?)
    }

    fn panel(&self) -> Panel {
        let mending = &self.mending;
        let is_won = self.round.score().is_some_and(|score| score.is_won());
        let (verdict, ink) = match is_won {
            _ if self.round.has_given_up() => (reveal::THE_ANSWER, Ink::Strong),
            true => (map::MENDED, Ink::Heal),
            false => (map::STILL_TORN, Ink::Harm),
        };
        let mut panel = Panel::default();
        around::announce(&mut panel, verdict, ink, &self.round);
        if let Some((deduction, _)) = self.deduction() {
            panel.paragraph(map::step(self.page, self.deductions.len()), Ink::Dim);
            panel.say(map::deduction(*deduction, mending.map.dungeon.princess()), Ink::Plain);
            return panel;
        }
        panel.spans([(names::minimum(mending.map.table.min_hp()), Ink::Strong)]);
        if mending.misses > 0 {
            panel.spans([(map::misses(mending.misses), Ink::Plain)]);
        }
        if !is_won && !mending.laid.is_empty() {
            let right = mending.laid.len() - mending.misplaced().count();
            panel.paragraph(map::tiles_right(right, mending.map.blanks.len()), Ink::Plain);
        }
        panel.paragraph(map::SEE_THE_PROOF, Ink::Dim);
        panel
    }

    fn tile(&self, at: Position) -> Tile {
        let map = &self.mending.map;
        if let Some((deduction, known)) = self.deduction() {
            let mut tile = rooms::tile(map, at, known.value(at).exact());
            tile.note = tile.note.or(rooms::deduced(known.need(at)));
            return rooms::lit(tile, at, deduction.at);
        }
        let mut tile = rooms::tile(map, at, Some(map.dungeon.room(at))).needing(map.table.need(at));
        // The route colours its own rooms.
        tile.ground = tile.ground.filter(|_| !self.round.solution().route.visits(at));
        if self.mending.misplaced().any(|(wrong, _)| wrong == at) {
            tile.mark = Some((MISPLACED, Ink::Harm));
            tile.ground = Some(Ground::Wrong);
        }
        tile
    }
}

impl Screen for MapReveal {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(&self.round, context)
    }

    fn link(&self) -> Option<String> {
        link::to_round(self.round.series())
    }

    fn help(&self) -> Text {
        map::REVEAL_HELP
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let arrows = Arrow::keys(&Arrow::LEFT_RIGHT, Command::Turn, keys::REASONING);
        Onward::keys(&self.round, context, Command::Onward, Some(arrows))
    }

    fn click(&self, _: Target) -> Option<Command> {
        Some(Command::Turn(Arrow::Right))
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Turn(arrow) => self.page = arrow.step(self.page, self.deductions.len() + 1),
            Command::Onward(onward) => return onward.go(&self.round, context),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let focus = self.deduction().map_or(Position::START, |(deduction, _)| deduction.at);
        let tile = |at| self.tile(at);
        let mut board = Board::new(self.round.dungeon().size(), focus, &tile);
        board.least_digits = rooms::DIGITS;
        let mut legend = vec![rooms::legend(), Legend::new("( ) …", Ink::Source, map::TOLD)];
        if self.deduction().is_none() {
            board.add(&self.round.solution().route, Trail::Best);
            legend = vec![
                Legend::new("≥", Ink::Strong, names::NEEDED),
                Trail::Best.legend(names::BEST_ROUTE),
            ];
            if self.mending.misplaced().next().is_some() {
                legend.push(Legend::new(MISPLACED, Ink::Harm, map::MISPLACED));
            }
        }
        Stage { legend, ..around::stage(&self.round, self.panel(), context) }
            .draw(canvas, area, &board);
    }
}
