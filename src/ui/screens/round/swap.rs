//! Choosing two rooms to exchange, and seeing how the knight replies.

use std::time::Duration;

use super::play::{self, Command::Make, Command::Own, Playing};
use super::reveal::{self, Revealing};
use crate::dungeon::{Dungeon, Position};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::puzzle::swap::{Response, Swap};
use crate::game::round::Round;
use crate::game::score::Accuracy;
use crate::solve::swap::{Blockade, Exchange};
use crate::text::commands::Named;
use crate::text::{Text, keys, swap as words};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::{Arrow, Motion};
use crate::view::block::{Block, Span, Table};
use crate::view::{
    Animation, Board, Figure, Highlight, Ink, Note, Panel, Room, Sign, Target, Track,
};

const LABELS: [&str; 2] = ["A", "B"];
const HINTED: Sign = Sign::new("!", Ink::Best, words::ONE_OF_THE_TWO);
const MAY_CHANGE: Sign = Sign::new("≥?", Ink::Dim, words::MAY_CHANGE);
const REACHED: Sign = Sign::new("=", Ink::Yours, words::REACHED);
const WALK_MILLIS: u64 = 1200;

pub struct SwapPlay {
    cursor: Position,
    /// At most two. With two, the board shows them exchanged.
    picked: Vec<Position>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    Pick(Position),
    Unpick,
}

/// The reveal: the knight's reply to the player's swap, and why he has none to the best one.
pub struct SwapReveal {
    /// `None` if the player gave up.
    response: Option<Response>,
    after_the_best: (Dungeon, Blockade),
    shows_the_best: bool,
    opened: Duration,
}

/// Marks the `rooms` that were picked. Once two are exchanged, each letter goes with its room.
fn labelled(room: Room, at: Position, rooms: &[Position]) -> Room {
    let Some(index) = rooms.iter().rev().position(|&it| it == at) else { return room };
    room.marked(Sign::new(LABELS[index], Ink::Strong, words::PICKED)).highlighted(Highlight::Source)
}

fn list(panel: &mut Panel, round: &Round, rooms: &[Position]) {
    for (&at, label) in rooms.iter().zip(LABELS) {
        panel.line([(words::picked(label, at, round.dungeon().room(at)), Ink::Source)]);
    }
}

impl SwapPlay {
    pub fn new(round: &Round, swap: &Swap) -> Self {
        let mut rooms = round.dungeon().size().positions();
        let first = rooms.find(|&at| swap.can_move(round.dungeon(), at));
        Self { cursor: first.unwrap_or(Position::START), picked: Vec::new() }
    }

    fn pair(&self) -> Option<[Position; 2]> {
        self.picked[..].try_into().ok()
    }

    /// A room that is picked again is let go, and a third takes the place of the second.
    fn pick(&mut self, at: Position) {
        if self.picked.contains(&at) {
            self.picked.retain(|&other| other != at);
        } else {
            self.picked.truncate(1);
            self.picked.push(at);
        }
    }

    fn decorate(&self, mut room: Room, round: &Round, swap: &Swap, at: Position) -> Room {
        if round.scratch().shows_sums {
            room = match self.pair() {
                Some(pair) if Swap::may_change(pair, at) => {
                    room.noted(Note { before: "≥".into(), ..MAY_CHANGE.within("?") })
                }
                _ => room.needing(round.solution().table.need(at)),
            };
        }
        if swap.hinted_room(round.hints()) == Some(at) {
            room = room.marked(HINTED);
        }
        labelled(room, at, &self.picked).focused_if(at == self.cursor)
    }
}

impl Playing for SwapPlay {
    type Puzzle = Swap;
    type Command = Command;

    fn help(&self, _: &Round) -> Text {
        words::RULES
    }

    fn what_a_hint_shows(&self, hint: Hints, _: &Round) -> Text {
        words::hint(hint)
    }

    fn keys(&self, round: &Round, _: &Swap) -> Vec<Binding<play::Command<Command>>> {
        let pick =
            |key| Binding::key(key, Own(Command::Pick(self.cursor)), keys::PICK).for_keys_only();
        let mut table = match self.pair() {
            Some([one, other]) => {
                vec![
                    Binding::named(Named::Swap, Make(Move::Swap(one, other))),
                    pick(Key::Char(' ')).quiet(),
                ]
            }
            None => vec![pick(Key::Enter).or(Key::Char(' '))],
        };
        if !self.picked.is_empty() {
            table.push(Binding::undo(Own(Command::Unpick)));
        }
        table.push(Motion::arrow_keys(|motion| Own(Command::Move(motion)), keys::MOVE));
        table.push(play::sums_key(round));
        table
    }

    fn click(&self, target: Target, _: &Round, _: &Swap) -> Option<play::Command<Command>> {
        let Target::Room(at) = target else { return None };
        Some(Own(Command::Pick(at)))
    }

    fn act(&mut self, command: Command, round: &Round, swap: &Swap) -> Result<Option<Move>, Text> {
        match command {
            Command::Move(motion) => {
                self.cursor = motion.apply(self.cursor, round.dungeon().size())
            }
            Command::Pick(at) if !swap.can_move(round.dungeon(), at) => {
                return Err(words::FIXED_ROOM);
            }
            Command::Pick(at) => {
                self.cursor = at;
                self.pick(at);
            }
            Command::Unpick => _ = self.picked.pop(),
        }
        Ok(None)
    }

    fn board<'a>(&'a self, round: &'a Round, swap: &'a Swap) -> Board<'a> {
        let dungeon = round.dungeon();
        let shown =
            self.pair().map_or_else(|| Dungeon::clone(dungeon), |pair| dungeon.with_swap(pair));
        let room = move |at| self.decorate(Room::at_rest(&shown, at), round, swap, at);
        let shows_the_route = round.scratch().shows_sums && self.pair().is_none();
        let route =
            shows_the_route.then(|| Track::best(&round.solution().route).meaning(words::HIS_ROUTE));
        Board::new(dungeon.size(), self.cursor, room).with(route)
    }

    fn panel(&self, round: &Round, swap: &Swap) -> Panel {
        let mut panel = Panel::saying(words::task(swap.before), Ink::Strong);
        list(panel.gap(), round, &self.picked);
        let prompt = match self.picked.len() {
            0 => words::PICK_ONE,
            1 => words::PICK_ANOTHER,
            _ => words::CONFIRM,
        };
        panel.say(prompt, Ink::Plain);
        panel.paragraph(swap.hinted_minimum(round.hints()).map(words::target), Ink::Best);
        panel.optional(words::FIXED_ROOM, Ink::Dim);
        panel
    }
}

impl SwapReveal {
    pub fn new(round: &Round, swap: &Swap, now: Duration) -> Self {
        Self {
            response: swap.response(round.dungeon()),
            after_the_best: swap.blockade(round.dungeon()),
            shows_the_best: false,
            opened: now,
        }
    }

    /// The player's swap and the knight's response to it, while the board shows those.
    fn yours(&self, swap: &Swap) -> Option<(Exchange, &Response)> {
        swap.chosen.zip(self.response.as_ref()).filter(|_| !self.shows_the_best)
    }

    fn blockade_board(&self, best: Exchange) -> Board<'_> {
        let (swapped, blockade) = &self.after_the_best;
        Board::new(swapped.size(), Position::START, move |at| {
            let room = labelled(Room::at_rest(swapped, at), at, &best.rooms);
            match blockade.hp_after(at) {
                Some(hp) => room.noted(REACHED.before(hp)).highlighted(Highlight::Yours),
                None if blockade.is_fatal(at) => {
                    Room { figure: Some(Figure::Fallen), ..room }.highlighted(Highlight::Wrong)
                }
                None => room,
            }
        })
    }
}

impl Revealing for SwapReveal {
    type Puzzle = Swap;
    /// The only command turns from one swap to the other.
    type Command = ();

    fn help(&self) -> Text {
        words::RULES
    }

    fn verdict(&self, round: &Round) -> Span {
        let accuracy = round.score().map_or(Accuracy::Lost, |score| score.accuracy);
        (words::verdict(accuracy), if accuracy == Accuracy::Lost { Ink::Harm } else { Ink::Heal })
    }

    fn keys(&self, _: &Round) -> Vec<Binding<reveal::Command<()>>> {
        let turn = Arrow::keys(&Arrow::ALL, |_| reveal::Command::Own(()), Named::Compare.label());
        let turn = turn.with_buttons([(Key::Right, Named::Compare.label())]);
        Vec::from_iter(self.response.as_ref().and(Some(turn)))
    }

    fn click(&self, _: Target, _: &Swap) -> Option<()> {
        Some(())
    }

    fn act(&mut self, (): (), _: &Round, _: &Swap) {
        self.shows_the_best = !self.shows_the_best;
    }

    fn board<'a>(&'a self, _: &'a Round, swap: &'a Swap) -> Board<'a> {
        let Some((yours, Response { swapped, table, route, .. })) = self.yours(swap) else {
            return self.blockade_board(swap.best_to_explain());
        };
        let room = move |at| {
            labelled(Room::after(swapped, at, route, 1).needing(table.need(at)), at, &yours.rooms)
        };
        let walk = Track::best(route).walked(Animation::new(self.opened, WALK_MILLIS));
        Board::new(swapped.size(), Position::START, room).with([walk.meaning(words::HIS_REPLY)])
    }

    fn explain(&self, panel: &mut Panel, round: &Round, swap: &Swap) {
        let yours = self.yours(swap);
        let mut minimums = Table::default();
        let mut add = |name, min_hp, is_shown| {
            let (pointer, ink) = if is_shown { ("►", Ink::Best) } else { ("", Ink::Plain) };
            minimums.row([Text::same(pointer), name, Text::same(min_hp)].map(|cell| (cell, ink)));
        };
        add(words::BEFORE, swap.before, false);
        if let Some(chosen) = swap.chosen {
            add(words::YOURS, chosen.min_hp, yours.is_some());
        }
        add(words::BEST, swap.best.min_hp, yours.is_none());
        panel.gap().add(Block::Table(minimums)).gap();

        list(panel, round, &yours.map_or(swap.best_to_explain(), |(it, _)| it).rooms);
        match yours {
            Some((yours, response)) => {
                panel.paragraph(words::reply(response.reply, yours.min_hp), Ink::Plain);
                let is_best = yours.min_hp == swap.best.min_hp;
                panel
                    .optional(if is_best { words::SEE_WHY } else { words::SEE_THE_BEST }, Ink::Dim);
            }
            None => {
                panel.paragraph(words::blockade(swap.best.min_hp), Ink::Plain);
            }
        }
    }
}
