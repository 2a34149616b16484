//! Placing the potion, and seeing what each place would have done.

use ratatui::layout::Rect;

use super::around::{self, Aid, Desk, Onward};
use super::{notes, verdict};
use crate::dungeon::Position;
use crate::game::moves::Move;
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::potion::{Offer, SPOTS, Spot, poured};
use crate::game::round::Round;
use crate::game::score::Grade;
use crate::game::scratch::notes::Marking;
use crate::solve::Solution;
use crate::text::{Text, keys, names, play, reveal};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const LABELS: [&str; SPOTS] = ["A", "B", "C", "D", "E"];

pub struct Placing {
    desk: Desk,
    offer: Offer,
    selected: usize,
    /// `None` until the round is over.
    aftermath: Option<Aftermath>,
}

struct Aftermath {
    /// The dungeon solved with the potion in the selected room.
    compared: Solution,
    /// Why the best room is the best.
    reason: Text,
    marking: Option<Marking>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    Select(usize),
    Aid(Aid),
    Onward(Onward),
}

impl Placing {
    pub fn new(desk: Desk, offer: Offer) -> Self {
        // The room nearest the start is often right, so it is not the one offered.
        let mut placing = Self { desk, selected: offer.spots.len() - 1, offer, aftermath: None };
        if placing.round().score().is_some() {
            placing.look_back();
        }
        placing
    }

    fn look_back(&mut self) {
        let round = &self.desk.round;
        let spots = &self.offer.spots;
        let best = spots.iter().position(|spot| spot.min_hp == self.offer.best()).unwrap_or(0);
        let mends = spots[best].mends_a_best_route(round.dungeon(), round.solution());
        self.selected = spots.iter().position(|&spot| Some(spot) == self.placed()).unwrap_or(best);
        self.aftermath = Some(Aftermath {
            compared: self.solve_with_the_potion(),
            reason: reveal::potion_reason(LABELS[best], mends),
            marking: round.scratch().notes.mark(round.dungeon(), &round.solution().table),
        });
    }

    fn round(&self) -> &Round {
        &self.desk.round
    }

    fn spot(&self) -> Spot {
        self.offer.spots[self.selected]
    }

    fn placed(&self) -> Option<Spot> {
        match self.round().puzzle() {
            Puzzle::Potion(potion) => potion.placed,
            _ => None,
        }
    }

    fn place(&self) -> Command {
        Command::Aid(Aid::Play(Move::Place(self.spot().at)))
    }

    fn labelled_spots(&self) -> impl Iterator<Item = (&Spot, &'static str)> {
        self.offer.spots.iter().zip(LABELS)
    }

    fn solve_with_the_potion(&self) -> Solution {
        Solution::new(&poured(self.round().dungeon(), self.offer.strength, self.spot().at))
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        if let Some(aftermath) = self.aftermath.take() {
            self.aftermath =
                Some(Aftermath { compared: self.solve_with_the_potion(), ..aftermath });
        }
    }

    fn task_panel(&self) -> Panel {
        let mut panel = Panel::default();
        panel.say(play::potion_task(self.offer.strength, self.offer.without), Ink::Plain).gap();
        self.list_spots(&mut panel);
        panel
    }

    fn verdict_panel(&self, aftermath: &Aftermath) -> Panel {
        let round = self.round();
        let grade = round.score().map(|score| score.grade).filter(|_| !round.has_given_up());
        let (verdict, ink) = match grade {
            None => (reveal::THE_ANSWER, Ink::Strong),
            Some(Grade::Perfect) => (reveal::BEST_PLACE, Ink::Heal),
            Some(Grade::Close | Grade::Won) => (reveal::IT_HELPED, Ink::Strong),
            Some(Grade::Lost) => (reveal::WASTED, Ink::Harm),
        };
        let mut panel = Panel::default();
        around::announce(&mut panel, verdict, ink, round);
        panel.say(reveal::without_the_potion(self.offer.without), Ink::Plain);
        if let Some(placed) = self.placed() {
            panel.say(reveal::in_your_room(placed.min_hp), Ink::Plain);
        }
        self.list_spots(panel.gap());
        if let Some(placed) = self.placed().filter(|_| grade == Some(Grade::Lost)) {
            let is_on_a_best_route = round.solution().on_a_best_route[placed.at];
            panel.paragraph(reveal::potion_wasted(is_on_a_best_route), Ink::Plain);
        }
        panel.paragraph(aftermath.reason.clone(), Ink::Plain);
        if let Some(marking) = &aftermath.marking {
            verdict::explain_the_notes(&mut panel, round, marking, &round.solution().table);
        }
        panel
    }

    fn list_spots(&self, panel: &mut Panel) {
        for (index, (spot, label)) in self.labelled_spots().enumerate() {
            let outcome = self.aftermath.as_ref().map(|_| spot.min_hp);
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
        let mut tile = Tile::at_rest(self.round().dungeon(), at).focused_if(is_selected);
        if let Some((_, label)) = self.labelled_spots().find(|(spot, _)| spot.at == at) {
            tile.mark = Some((label, Ink::Strong));
            tile.ground = tile.ground.or(Some(Ground::Source));
        }
        let Some(aftermath) = &self.aftermath else {
            return notes::decorate(tile, self.round(), at);
        };
        if is_selected {
            tile.room = tile.room.map(|room| room + self.offer.strength);
        }
        tile.needing(aftermath.compared.table.need(at))
    }
}

impl Screen for Placing {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(self.round(), context)
    }

    fn link(&self) -> Option<String> {
        link::to_round(self.round().series())
    }

    fn help(&self) -> Text {
        play::POTION_RULES
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        if self.aftermath.is_some() {
            let arrows = Arrow::keys(&Arrow::ALL, Command::Move, keys::COMPARE);
            return Onward::keys(self.round(), context, Command::Onward, Some(arrows));
        }
        let mut table = vec![
            Arrow::keys(&Arrow::ALL, Command::Move, keys::CHOOSE),
            Binding::key(Key::Enter, self.place(), keys::PLACE),
            Desk::notes_key(Command::Aid),
        ];
        table.extend(self.desk.last_keys(Command::Aid));
        for ((index, (spot, label)), letter) in self.labelled_spots().enumerate().zip('a'..) {
            let place = play::spot(label, spot.at, None);
            table.push(Binding::letter(letter, Command::Select(index), place).quiet());
        }
        table
    }

    /// The first click selects a room, and a second places the potion there.
    fn click(&self, target: Target) -> Option<Command> {
        let index = self.offer.spots.iter().position(|spot| target == Target::Room(spot.at))?;
        let places = index == self.selected && self.aftermath.is_none();
        Some(if places { self.place() } else { Command::Select(index) })
    }

    fn appear(&mut self, _: &mut Context) -> Next<Command> {
        self.desk.appear(Command::Aid)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Move(arrow) => self.select(arrow.step(self.selected, self.offer.spots.len())),
            Command::Select(index) => self.select(index),
            Command::Aid(aid) => return self.desk.act(aid, Command::Aid, context),
            Command::Onward(onward) => return onward.go(self.round(), context),
        }
        Next::Stay
    }

    fn rest(&mut self, context: &mut Context) {
        context.keep(&mut self.desk.round);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let tile = |at| self.tile(at);
        let mut board = Board::new(self.round().dungeon().size(), self.spot().at, &tile);
        let Some(aftermath) = &self.aftermath else {
            let stage = around::stage(self.round(), self.task_panel(), context);
            return Stage { legend: notes::legend(self.round()), ..stage }
                .draw(canvas, area, &board);
        };
        board.add(&aftermath.compared.route, Trail::Best);
        let legend = vec![
            Legend::new("≥", Ink::Strong, names::NEEDED),
            Trail::Best.legend(reveal::BEST_WITH_POTION),
        ];
        let stage = around::stage(self.round(), self.verdict_panel(aftermath), context);
        Stage { legend, ..stage }.draw(canvas, area, &board);
    }
}
