//! Placing the potion, and seeing what each place would have done.

use ratatui::layout::Rect;

use super::around::{self, Onward};
use super::hints;
use crate::dungeon::Position;
use crate::game::puzzle::potion::{Offer, SPOTS, Spot, poured};
use crate::game::puzzle::{Move, Puzzle};
use crate::game::round::Round;
use crate::game::score::Grade;
use crate::solve::Solution;
use crate::text::{Text, keys, names, play, reveal};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Notes, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const LABELS: [&str; SPOTS] = ["A", "B", "C", "D", "E"];

pub struct Placing {
    round: Round,
    offer: Offer,
    selected: usize,
    /// Once the round is over: the dungeon solved with the potion in the selected room.
    compared: Option<Solution>,
    /// And why the best room is the best.
    reason: Option<Text>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    Select(usize),
    Place,
    AskForHint,
    TakeHint,
    Onward(Onward),
}

impl Placing {
    pub fn new(round: Round, offer: Offer) -> Self {
        // The room nearest the start is often right, so it is not the one offered.
        let selected = offer.spots.len() - 1;
        Self { round, offer, selected, compared: None, reason: None }
    }

    fn spot(&self) -> Spot {
        self.offer.spots[self.selected]
    }

    fn placed(&self) -> Option<Spot> {
        match self.round.puzzle() {
            Puzzle::Potion(potion) => potion.placed,
            _ => None,
        }
    }

    fn labelled_spots(&self) -> impl Iterator<Item = (&Spot, &'static str)> {
        self.offer.spots.iter().zip(LABELS)
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        if self.placed().is_some() {
            let dungeon = poured(self.round.dungeon(), self.offer.strength, self.spot().at);
            self.compared = Some(Solution::new(&dungeon));
        }
    }

    fn task_panel(&self) -> Panel {
        let mut panel = Panel::default();
        panel.say(play::potion_task(self.offer.strength, self.offer.without), Ink::Plain).gap();
        self.list_spots(&mut panel);
        panel
    }

    fn verdict_panel(&self, placed: Spot, grade: Grade) -> Panel {
        let verdict = match grade {
            Grade::Perfect => (reveal::BEST_PLACE, Ink::Heal),
            Grade::Close | Grade::Won => (reveal::IT_HELPED, Ink::Strong),
            Grade::Lost => (reveal::WASTED, Ink::Harm),
        };
        let outcome = reveal::potion_outcome(self.offer.without, placed.min_hp, self.offer.best());
        let mut panel = Panel::default();
        panel.spans([verdict, around::stars(&self.round)]);
        panel.say(outcome, Ink::Plain).gap();
        self.list_spots(&mut panel);
        if grade == Grade::Lost {
            let is_on_a_best_route = self.round.solution().on_a_best_route[placed.at];
            panel.paragraph(reveal::potion_wasted(is_on_a_best_route), Ink::Plain);
        }
        panel.paragraph(self.reason.clone(), Ink::Plain);
        panel
    }

    fn explain_the_best(&self) -> Option<Text> {
        let (spot, label) =
            self.labelled_spots().find(|(spot, _)| spot.min_hp == self.offer.best())?;
        let mends = spot.mends_a_best_route(self.round.dungeon(), self.round.solution());
        Some(reveal::potion_reason(label, mends))
    }

    fn list_spots(&self, panel: &mut Panel) {
        for (index, (spot, label)) in self.labelled_spots().enumerate() {
            let outcome = self.placed().map(|_| spot.min_hp);
            let is_best = outcome == Some(self.offer.best());
            let (pointer, ink) = match (index == self.selected, is_best) {
                (true, _) => ("► ", Ink::Yours),
                (false, true) => ("  ", Ink::Best),
                (false, false) => ("  ", Ink::Plain),
            };
            panel.spans([
                (Text::same(pointer), ink),
                (play::spot(label, spot.at, outcome), ink),
                (Text::same(if is_best { " ★" } else { "" }), Ink::Best),
            ]);
        }
    }

    fn tile(&self, at: Position) -> Tile {
        let is_selected = at == self.spot().at;
        let mut tile = Tile::at_rest(self.round.dungeon(), at).focused_if(is_selected);
        if let Some((_, label)) = self.labelled_spots().find(|(spot, _)| spot.at == at) {
            tile.mark = Some((label, Ink::Strong));
            tile.ground = tile.ground.or(Some(Ground::Source));
        }
        let Some(compared) = &self.compared else { return hints::decorate(tile, &self.round, at) };
        if is_selected {
            tile.room = tile.room.map(|room| room + self.offer.strength);
        }
        tile.needing(compared.table.need(at))
    }
}

impl Screen for Placing {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(&self.round, context)
    }

    fn help(&self) -> Text {
        play::POTION_RULES
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let mut table = Vec::new();
        if self.placed().is_some() {
            table.push(Onward::next_key(&self.round, context, Command::Onward));
            table.push(Arrow::keys(&Arrow::ALL, Command::Move, keys::COMPARE));
            table.extend(Onward::again_key(&self.round, Command::Onward));
            table.extend(Onward::study_keys(Command::Onward));
            table.push(Binding::back(keys::BACK));
            return table;
        }
        table.push(Arrow::keys(&Arrow::ALL, Command::Move, keys::CHOOSE));
        table.push(Binding::key(Key::Enter, Command::Place, keys::PLACE));
        table.extend(hints::key(&self.round, Command::AskForHint));
        table.push(Binding::back(keys::BACK));
        for ((index, (spot, label)), letter) in self.labelled_spots().enumerate().zip('a'..) {
            let place = play::spot(label, spot.at, None);
            table.push(Binding::letter(letter, Command::Select(index), place).quiet());
        }
        table
    }

    /// The first click selects a room, and a second places the potion there.
    fn click(&self, target: Target) -> Option<Command> {
        let index = self.offer.spots.iter().position(|spot| target == Target::Room(spot.at))?;
        Some(if index == self.selected { Command::Place } else { Command::Select(index) })
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Move(arrow) => self.select(arrow.step(self.selected, self.offer.spots.len())),
            Command::Select(index) => self.select(index),
            Command::Place => {
                let at = self.spot().at;
                context.play(&mut self.round, Move::Place(at));
                self.reason = self.explain_the_best();
                self.select(self.selected);
            }
            Command::AskForHint => return hints::offer(&self.round, Command::TakeHint),
            Command::TakeHint => context.play(&mut self.round, Move::TakeHint),
            Command::Onward(onward) => return onward.go(&self.round, context),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let tile = |at| self.tile(at);
        let mut board = Board::new(self.round.dungeon().size(), self.spot().at, &tile);
        board.notes = Notes::Small;
        let panel = match self.placed().zip(self.round.score()) {
            Some((placed, score)) => self.verdict_panel(placed, score.grade),
            None => self.task_panel(),
        };
        let mut legend = hints::legend(&self.round);
        if let Some(compared) = &self.compared {
            board.trails.push((&compared.route, Trail::Best));
            legend = vec![
                Legend::new("≥", Ink::Strong, names::NEEDED),
                Trail::Best.legend(reveal::BEST_WITH_POTION),
            ];
        }
        let caption = around::caption(&self.round, context);
        Stage { panel, legend, caption, ..Stage::default() }.draw(canvas, area, &board);
    }
}
