//! Choosing two rooms to exchange.

mod reveal;

use ratatui::layout::Rect;

pub use self::reveal::SwapReveal;
use super::around::{self, Aid, Desk};
use crate::dungeon::Position;
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::puzzle::swap::Swap;
use crate::game::round::Round;
use crate::solve::swap::{can_move, movable};
use crate::text::{Text, keys, names, swap};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::Motion;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const LABELS: [&str; 2] = ["A", "B"];
const HINTED: &str = "!";

pub struct Swapping {
    desk: Desk,
    swap: Swap,
    cursor: Position,
    /// At most two. With two, the board shows them exchanged.
    picked: Vec<Position>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    Pick(Position),
    Unpick,
    Aid(Aid),
}

impl Swapping {
    pub fn new(desk: Desk, swap: Swap) -> Self {
        let cursor = movable(desk.round.dungeon()).first().copied().unwrap_or(Position::START);
        Self { desk, swap, cursor, picked: Vec::new() }
    }

    fn round(&self) -> &Round {
        &self.desk.round
    }

    fn pair(&self) -> Option<[Position; 2]> {
        self.picked[..].try_into().ok()
    }

    /// A room that is picked again is let go, and a third takes the place of the second.
    fn pick(&mut self, at: Position, context: &mut Context) {
        self.cursor = at;
        if !can_move(self.round().dungeon(), at) {
            context.notify(swap::FIXED_ROOM);
        } else if self.picked.contains(&at) {
            self.picked.retain(|&other| other != at);
        } else {
            self.picked.truncate(1);
            self.picked.push(at);
        }
    }

    /// A room's need depends only on the rooms that he can reach from it.
    fn may_change(&self, at: Position) -> bool {
        let leads_to = |other: &Position| at.row <= other.row && at.col <= other.col;
        self.pair().is_some_and(|pair| pair.iter().any(leads_to))
    }

    fn tile(&self, at: Position) -> Tile {
        let round = self.round();
        let mut tile = match self.pair() {
            Some(pair) => Tile::at_rest(&round.dungeon().with_swap(pair), at),
            None => Tile::at_rest(round.dungeon(), at),
        };
        if round.scratch().shows_sums && self.may_change(at) {
            tile.note = Some(("≥?".into(), Ink::Dim));
        } else if round.scratch().shows_sums {
            tile = tile.needing(round.solution().table.need(at));
        }
        if round.hints() >= Hints::Second && at == self.swap.best.rooms[0] {
            tile.mark = Some((HINTED, Ink::Best));
        }
        if let Some(index) = self.picked.iter().position(|&picked| picked == at) {
            // Once they are exchanged, each label goes with its room.
            let label = if self.pair().is_some() { LABELS[1 - index] } else { LABELS[index] };
            tile.mark = Some((label, Ink::Strong));
            tile.ground = Some(Ground::Source);
        }
        tile.focused_if(at == self.cursor)
    }

    fn panel(&self) -> Panel {
        let mut panel = Panel::default();
        panel.say(swap::task(self.swap.before), Ink::Strong).gap();
        for (&at, label) in self.picked.iter().zip(LABELS) {
            panel.spans([(swap::picked(label, at, self.round().dungeon().room(at)), Ink::Source)]);
        }
        let prompt = match self.picked.len() {
            0 => swap::PICK_ONE,
            1 => swap::PICK_ANOTHER,
            _ => swap::CONFIRM,
        };
        panel.say(prompt, Ink::Plain);
        if self.round().hints() >= Hints::First {
            panel.paragraph(swap::target(self.swap.best.min_hp), Ink::Best);
        }
        panel.aside(swap::FIXED_ROOM, Ink::Dim);
        panel
    }
}

impl Screen for Swapping {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(self.round(), context)
    }

    fn link(&self) -> Option<String> {
        link::to_round(self.round().series())
    }

    fn help(&self) -> Text {
        swap::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let pick = |key| Binding::key(key, Command::Pick(self.cursor), keys::PICK);
        let mut table = match self.pair() {
            Some([one, other]) => {
                let confirm = Command::Aid(Aid::Play(Move::Swap(one, other)));
                vec![Binding::key(Key::Enter, confirm, keys::SWAP), pick(Key::Char(' ')).quiet()]
            }
            None => vec![pick(Key::Enter).or(Key::Char(' '))],
        };
        if !self.picked.is_empty() {
            table.push(Binding::undo(Command::Unpick, keys::UNDO));
        }
        table.push(Motion::arrow_keys(Command::Move, keys::MOVE));
        table.push(self.desk.sums_key(Command::Aid));
        table.extend(self.desk.last_keys(Command::Aid));
        table
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(Command::Pick(at))
    }

    fn appear(&mut self, _: &mut Context) -> Next<Command> {
        self.desk.appear(Command::Aid)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Move(motion) => {
                self.cursor = motion.apply(self.cursor, self.round().dungeon().size())
            }
            Command::Pick(at) => self.pick(at, context),
            Command::Unpick => self.picked.truncate(self.picked.len().saturating_sub(1)),
            Command::Aid(aid) => return self.desk.act(aid, Command::Aid, context),
        }
        Next::Stay
    }

    fn rest(&mut self, context: &mut Context) {
        context.keep(&mut self.desk.round);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let round = self.round();
        let tile = |at| self.tile(at);
        let mut board = Board::new(round.dungeon().size(), self.cursor, &tile);
        let mut legend = Vec::new();
        if round.scratch().shows_sums {
            legend.push(Legend::new("≥", Ink::Strong, names::NEEDED));
            if self.pair().is_some() {
                legend.push(Legend::new("≥?", Ink::Dim, swap::MAY_CHANGE));
            } else {
                board.add(&round.solution().route, Trail::Best);
                legend.push(Trail::Best.legend(swap::HIS_ROUTE));
            }
        }
        if round.hints() >= Hints::Second {
            legend.push(Legend::new(HINTED, Ink::Best, swap::ONE_OF_THE_TWO));
        }
        Stage { legend, ..around::stage(round, self.panel(), context) }.draw(canvas, area, &board);
    }
}
