//! Choosing two rooms to exchange, and seeing how the knight replies.

use super::play::{self, Command::Make, Command::Own, Playing};
use super::reveal::{self, Revealing};
use crate::dungeon::{Dungeon, Position};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::swap::{Response, Swap};
use crate::game::round::Round;
use crate::game::score::Accuracy;
use crate::game::trace::Trace;
use crate::solve::swap::can_move;
use crate::text::commands::Named;
use crate::text::{Text, keys, swap as words};
use crate::ui::frame::Buttons;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::{Arrow, Motion};
use crate::view::block::{Block, Headline, Span};
use crate::view::curve::Curve;
use crate::view::{Board, Highlight, Ink, Note, Panel, Room, Sign, Target, Track};

const LABELS: [&str; 2] = ["A", "B"];
const HINTED: Sign = Sign::new("!", Ink::Best, words::ONE_OF_THE_TWO);
const MAY_CHANGE: Sign = Sign::new("≥?", Ink::Dim, words::MAY_CHANGE);

pub struct SwapPlay {
    cursor: Position,
    /// At most two rooms are picked. With two, the board shows them exchanged.
    picked: Vec<Position>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    Pick(Position),
    Unpick,
    SwapTooSoon,
}

/// The reveal: the knight's reply to the player's swap and, if that was not the best, to the best.
pub struct SwapReveal {
    /// The one that is shown comes first.
    responses: Vec<Response>,
}

/// Marks the `rooms` that were picked. Once two are exchanged, each letter goes with its room.
fn labelled(room: Room, at: Position, rooms: &[Position]) -> Room {
    let Some(index) = rooms.iter().rev().position(|&picked| picked == at) else { return room };
    room.marked(Sign::new(LABELS[index], Ink::Strong, words::PICKED)).highlighted(Highlight::Source)
}

impl SwapPlay {
    pub fn new(round: &Round) -> Self {
        let mut rooms = round.dungeon().size().positions();
        let first = rooms.find(|&at| can_move(round.dungeon(), at));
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
                    room.noted(Note { before: Text::same("≥"), ..MAY_CHANGE.within("?") })
                }
                _ => room.needing(round.solution().table.need(at)),
            };
        }
        if round.hints() > Hints::None && at == swap.best.rooms[0] {
            room = room.marked(HINTED);
        }
        labelled(room, at, &self.picked).focused_if(at == self.cursor)
    }
}

impl Playing for SwapPlay {
    type Puzzle = Swap;
    type Command = Command;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&Swap> {
        if let Puzzle::Swap(swap) = puzzle { Some(swap) } else { None }
    }

    fn help(&self, _: &Round) -> Text {
        words::RULES
    }

    fn what_a_hint_shows(&self, _: Hints, _: &Round) -> Text {
        words::HINT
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
            None => vec![
                pick(Key::Enter).or(Key::Char(' ')),
                Binding::option(Own(Command::SwapTooSoon), Named::Swap.label()).with(Buttons::Main),
            ],
        };
        table.push(Binding::undo(Own(Command::Unpick)));
        table.push(Motion::arrow_keys(|motion| Own(Command::Move(motion)), keys::MOVE));
        table.push(play::sums_key(round));
        table
    }

    fn click(&self, target: Target, _: &Round, _: &Swap) -> Option<play::Command<Command>> {
        let Target::Room(at) = target else { return None };
        Some(Own(Command::Pick(at)))
    }

    fn act(&mut self, command: Command, round: &Round, _: &Swap) -> Result<Option<Move>, Text> {
        match command {
            Command::Move(motion) => {
                self.cursor = motion.apply(self.cursor, round.dungeon().size())
            }
            Command::Pick(at) if !can_move(round.dungeon(), at) => {
                return Err(words::FIXED_ROOM);
            }
            Command::Pick(at) => {
                self.cursor = at;
                self.pick(at);
            }
            Command::SwapTooSoon => return Err(words::PICK_TWO),
            Command::Unpick => _ = self.picked.pop(),
        }
        Ok(None)
    }

    fn board<'a>(&'a self, round: &'a Round, swap: &'a Swap) -> Board<'a> {
        let dungeon = round.dungeon();
        let shown = match self.pair() {
            Some(pair) => dungeon.with_swap(pair),
            None => Dungeon::clone(dungeon),
        };
        let room = move |at| self.decorate(Room::at_rest(&shown, at), round, swap, at);
        let mut board = Board::new(dungeon.size(), self.cursor, room);
        if round.scratch().shows_sums && self.pair().is_none() {
            board.tracks.push(Track::best(&round.solution().route).meaning(words::HIS_ROUTE));
        }
        board
    }

    fn panel(&self, round: &Round, swap: &Swap) -> Panel {
        let mut panel = Panel::saying(words::task(swap.before, swap.best.min_hp), Ink::Strong);
        panel.gap();
        for (&at, label) in self.picked.iter().zip(LABELS) {
            panel.line([(words::picked(label, at, round.dungeon().room(at)), Ink::Source)]);
        }
        let prompt = match self.picked.len() {
            0 => words::PICK_ONE,
            1 => words::PICK_ANOTHER,
            _ => words::CONFIRM,
        };
        panel.say(prompt, Ink::Plain);
        panel.optional(words::FIXED_ROOM, Ink::Dim);
        panel
    }
}

impl SwapReveal {
    pub fn new(round: &Round, swap: &Swap) -> Self {
        let exchanges = match swap.chosen {
            Some(chosen) if chosen.min_hp == swap.best.min_hp => vec![chosen],
            Some(chosen) => vec![chosen, swap.best],
            None => vec![swap.best],
        };
        let response = |exchange| Response::to(exchange, round.dungeon());
        Self { responses: exchanges.into_iter().map(response).collect() }
    }
}

impl Revealing for SwapReveal {
    type Puzzle = Swap;
    /// The only command turns from one swap to the other.
    type Command = ();

    fn own_puzzle(puzzle: &Puzzle) -> Option<&Swap> {
        if let Puzzle::Swap(swap) = puzzle { Some(swap) } else { None }
    }

    fn help(&self) -> Text {
        words::RULES
    }

    fn verdict(&self, round: &Round) -> Span {
        let accuracy = round.score().map_or(Accuracy::Lost, |score| score.accuracy);
        (words::verdict(accuracy), if accuracy == Accuracy::Lost { Ink::Harm } else { Ink::Heal })
    }

    fn headline(&self, _: &Round, swap: &Swap) -> Headline {
        let shown = self.responses[0].exchange;
        let mut headline = Headline::new(shown.min_hp);
        headline.fact(words::BEFORE, swap.before, Ink::Strong);
        match swap.chosen {
            Some(chosen) if chosen != shown => {
                headline.fact(words::YOURS, chosen.min_hp, Ink::Yours)
            }
            _ => headline.fact(words::BEST, swap.best.min_hp, Ink::Best),
        }
        headline
    }

    fn keys(&self, _: &Round) -> Vec<Binding<reveal::Command<()>>> {
        let turn = Arrow::keys(&Arrow::ALL, |_| reveal::Command::Own(()), Named::Compare.label());
        let turn = turn.with_buttons([(Key::Right, Named::Compare.label())]);
        if self.responses.len() > 1 { vec![turn] } else { Vec::new() }
    }

    fn click(&self, _: Target, _: &Swap) -> Option<()> {
        Some(())
    }

    fn act(&mut self, (): (), _: &Round, _: &Swap) {
        self.responses.rotate_left(1);
    }

    fn board<'a>(&'a self, _: &'a Round, _: &'a Swap) -> Board<'a> {
        let Response { exchange, swapped, table, route, .. } = &self.responses[0];
        let room = move |at| {
            labelled(Room::at_rest(swapped, at).answered(table.need(at)), at, &exchange.rooms)
        };
        let reply = Track::best(route).meaning(words::HIS_REPLY);
        Board::answer(swapped.size(), Position::START, room).with([reply])
    }

    fn explain(&self, panel: &mut Panel, _: &Round, swap: &Swap) {
        let Response { exchange, swapped, route, reply, .. } = &self.responses[0];
        let trace = Trace::new(swapped, &[], route.clone(), exchange.min_hp);
        panel.gap().add(Block::Curve(Curve::new(&trace, None, None)));
        if swap.chosen == Some(*exchange) {
            panel.paragraph(words::reply(*reply), Ink::Plain);
        } else {
            panel.paragraph(words::THE_BEST_IS_SHOWN, Ink::Plain);
        }
    }
}
