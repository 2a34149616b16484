//! Mending a torn map.

use super::rooms;
use crate::dungeon::{Hp, Position};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::puzzle::map::{MapPuzzle, Remark};
use crate::game::round::Round;
use crate::text::commands::Named;
use crate::text::{Text, keys, map as words, names, notes};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::number::{Keystroke, Number};
use crate::ui::screens::round::play::{self, Command::Make, Command::Own, Playing};
use crate::view::block::{Block, Tile};
use crate::view::{Board, Highlight, Ink, Panel, Room, Sign, Target};

const YOUR_NOTE: Sign = Sign::new("[ ]", Ink::Yours, names::YOUR_NOTES);
const CLASH: Sign = Sign::new("×", Ink::Harm, words::CLASH);
const GOAL: Sign = Sign::new("!", Ink::Best, words::GOAL);
const SUM: Sign = Sign::new("( )", Ink::Dim, words::SUM);

pub struct MapPlay {
    cursor: Position,
    /// Whether the player has put the cursor there since the last tile was laid.
    is_aimed: bool,
    /// A tile that was chosen before its blank.
    held: Option<Hp>,
    /// While a note is being written, digits go into it.
    note: Option<Number>,
    /// The last remark that the cursor was moved for.
    remark_seen: Option<Remark>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    /// Lays the tile of this size. No two are of the same size.
    LayByDigit(u8),
    ChooseTile(Hp),
    ChooseRoom(Position),
    Erase,
    BeginNote,
    Type(Keystroke),
    EndNote,
}

impl MapPlay {
    pub fn new(map_puzzle: &MapPuzzle) -> Self {
        let cursor = map_puzzle.map.blanks.last().copied().unwrap_or(Position::START);
        Self { cursor, is_aimed: false, held: None, note: None, remark_seen: map_puzzle.remark }
    }

    fn lay(&self, tile: Option<Hp>, map_puzzle: &MapPuzzle) -> Result<Move, Text> {
        if !map_puzzle.map.blanks.contains(&self.cursor) {
            return Err(words::NOT_A_BLANK);
        }
        Ok(Move::Put(self.cursor, tile.ok_or(words::NO_SUCH_TILE)?))
    }

    /// In someone's own dungeon several tiles may begin with one digit, and it goes round them.
    fn tile_for(&self, digit: u8, map_puzzle: &MapPuzzle) -> Option<Hp> {
        let here = map_puzzle.laid.get(&self.cursor).copied();
        let mut tiles = map_puzzle.map.tiles();
        tiles.retain(|tile| tile.abs().to_string().starts_with(&digit.to_string()));
        tiles.iter().copied().find(|&tile| Some(tile) > here).or(tiles.first().copied())
    }

    /// In the order in which the table is filled, and round again.
    fn next_blank(&self, map_puzzle: &MapPuzzle) -> Option<Position> {
        let empty =
            || map_puzzle.map.blanks.iter().copied().filter(|at| !map_puzzle.laid.contains_key(at));
        empty().rfind(|&at| at < self.cursor).or(empty().next_back())
    }

    fn move_to(&mut self, room: Position) -> Option<Move> {
        let note = self.end_the_note();
        self.cursor = room;
        self.is_aimed = true;
        note
    }

    fn tray(&self, map_puzzle: &MapPuzzle) -> Block {
        let state = |tile| match map_puzzle.place_of(tile) {
            _ if self.held == Some(tile) => Tile::Held,
            Some(_) => Tile::Laid,
            None => Tile::Loose,
        };
        Block::Tray(map_puzzle.map.tiles().into_iter().map(|tile| (tile, state(tile))).collect())
    }

    fn end_the_note(&mut self) -> Option<Move> {
        Some(Move::Note(self.cursor, self.note.take()?.value()?))
    }

    /// `sum` is what follows for this room from the rest, if the sums are on.
    fn room(&self, round: &Round, map_puzzle: &MapPuzzle, at: Position, sum: Option<Hp>) -> Room {
        let mut room = rooms::room(&map_puzzle.map, at, map_puzzle.room(at));
        let typed = self.note.as_ref().filter(|_| at == self.cursor);
        let told = map_puzzle.told.need(at);
        let noted = round.scratch().notes.get(at).filter(|_| told.exact().is_none());
        room.note = room.note.or(match (typed, noted, sum) {
            (Some(typed), ..) => Some(YOUR_NOTE.in_ink(Ink::Strong).around(typed)),
            (None, Some(note), _) => Some(YOUR_NOTE.around(note)),
            (None, None, Some(sum)) => Some(SUM.around(sum)),
            (None, None, None) => rooms::deduced(told),
        });
        match map_puzzle.remark.and_then(Remark::room) {
            None => rooms::lit(room, at, self.cursor),
            Some(discussed) if at == discussed => room.highlighted(Highlight::Best),
            Some(discussed) => rooms::lit(room, at, discussed),
        }
        .focused_if(at == self.cursor)
    }
}

impl Playing for MapPlay {
    type Puzzle = MapPuzzle;
    type Command = Command;

    fn help(&self, _: &Round) -> Text {
        words::RULES
    }

    fn what_a_hint_shows(&self, _: Hints, _: &Round) -> Text {
        words::HINT
    }

    fn keys(&self, round: &Round, map_puzzle: &MapPuzzle) -> Vec<Binding<play::Command<Command>>> {
        let arrows = Motion::arrow_keys(|motion| Own(Command::Move(motion)), keys::MOVE);
        if self.note.is_some() {
            let typing = |keystroke| Own(Command::Type(keystroke));
            let done =
                Binding::named(Named::Done, Own(Command::EndNote)).or(Key::Esc).or(Key::Char('n'));
            return vec![
                Keystroke::digit_keys(typing, keys::TYPE),
                done,
                arrows,
                Keystroke::erase_key(typing),
            ];
        }
        let check = Binding::named(Named::Check, Make(Move::Check));
        let mut table = Vec::from_iter(map_puzzle.can_be_checked().then_some(check));
        table.extend([
            Binding::digits(|digit| Own(Command::LayByDigit(digit)), keys::LAY),
            arrows,
            Binding::named(Named::Notes, Own(Command::BeginNote)),
            Binding::key(Key::Backspace, Own(Command::Erase), keys::LIFT).or(Key::Delete).quiet(),
        ]);
        if let Some(at) = self.next_blank(map_puzzle) {
            table
                .push(Binding::named(Named::NextBlank, Own(Command::Move(Motion::To(at)))).quiet());
        }
        table.push(play::sums_key(round));
        table
    }

    /// A tile and a blank can be chosen in either order. A second click on a laid tile lifts it.
    fn click(
        &self,
        target: Target,
        _: &Round,
        map_puzzle: &MapPuzzle,
    ) -> Option<play::Command<Command>> {
        let is_writing = self.note.is_some();
        Some(Own(match target {
            Target::Room(at) if at != self.cursor || self.held.is_some() => Command::ChooseRoom(at),
            _ if is_writing => Command::EndNote,
            Target::Room(at) if map_puzzle.laid.contains_key(&at) => Command::Erase,
            Target::Room(at) => Command::ChooseRoom(at),
            Target::Entry(index) => Command::ChooseTile(*map_puzzle.map.tiles().get(index)?),
            _ => return None,
        }))
    }

    fn act(
        &mut self,
        command: Command,
        round: &Round,
        map_puzzle: &MapPuzzle,
    ) -> Result<Option<Move>, Text> {
        let at = self.cursor;
        let held = self.held.take();
        let is_aimed = std::mem::take(&mut self.is_aimed) && map_puzzle.map.blanks.contains(&at);
        match command {
            Command::Move(motion) => Ok(self.move_to(motion.apply(at, round.dungeon().size()))),
            Command::ChooseRoom(blank)
                if held.is_some() && map_puzzle.map.blanks.contains(&blank) =>
            {
                self.cursor = blank;
                self.lay(held, map_puzzle).map(Some)
            }
            Command::ChooseRoom(room) => Ok(self.move_to(room)),
            Command::LayByDigit(digit) => {
                self.lay(self.tile_for(digit, map_puzzle), map_puzzle).map(Some)
            }
            Command::ChooseTile(tile) if is_aimed => self.lay(Some(tile), map_puzzle).map(Some),
            Command::ChooseTile(tile) => {
                self.held = Some(tile).filter(|_| held != Some(tile));
                Ok(None)
            }
            Command::Erase if map_puzzle.laid.contains_key(&at) => Ok(Some(Move::Lift(at))),
            Command::Erase => Ok(Some(Move::EraseNote(at))),
            Command::BeginNote if map_puzzle.map.clue(at).is_some() => Err(words::ALREADY_LEGIBLE),
            Command::BeginNote => {
                self.note = Some(Number::default());
                Ok(None)
            }
            Command::Type(keystroke) => {
                self.note.get_or_insert_default().edit(keystroke);
                Ok(None)
            }
            Command::EndNote => Ok(self.end_the_note()),
        }
    }

    /// The cursor goes to the room that a new remark is about or leads to, if a tile can be laid there.
    fn after_a_move(&mut self, map_puzzle: &MapPuzzle) {
        if std::mem::replace(&mut self.remark_seen, map_puzzle.remark) != map_puzzle.remark {
            let room = map_puzzle.goal.or(map_puzzle.remark.and_then(Remark::room));
            self.cursor =
                room.filter(|at| map_puzzle.map.blanks.contains(at)).unwrap_or(self.cursor);
        }
    }

    fn is_writing_a_note(&self) -> bool {
        self.note.is_some()
    }

    fn board<'a>(&'a self, round: &'a Round, map_puzzle: &'a MapPuzzle) -> Board<'a> {
        let map = &map_puzzle.map;
        if let Some((supposed, focus)) =
            map_puzzle.supposed.as_ref().zip(map_puzzle.remark.and_then(Remark::room))
        {
            return rooms::board(map, focus, move |at| rooms::as_known(map, supposed, at, focus));
        }
        let sums = map_puzzle.sums(&round.scratch().notes);
        let clashes = map_puzzle.clashes();
        let room = move |at| {
            let sum = sums[at].need().filter(|_| round.scratch().shows_sums);
            let room = self.room(round, map_puzzle, at, sum);
            let room = if map_puzzle.goal == Some(at) { room.marked(GOAL) } else { room };
            let is_contradicted = clashes.iter().any(|clash| clash.working.at == at);
            if is_contradicted { room.marked(CLASH).highlighted(Highlight::Wrong) } else { room }
        };
        rooms::board(map, self.cursor, room)
    }

    fn panel(&self, round: &Round, map_puzzle: &MapPuzzle) -> Panel {
        let princess = map_puzzle.map.dungeon.princess();
        let clash = map_puzzle.clashes().first().copied();
        let mut panel = Panel::default();
        // In a small window, what has just happened would otherwise lose its place to this.
        if map_puzzle.remark.is_none() && clash.is_none() {
            panel.say(words::TASK, Ink::Strong).gap();
        }
        panel.add(self.tray(map_puzzle));
        if map_puzzle.misses > 0 {
            panel.line([(words::misses(map_puzzle.misses), Ink::Harm)]);
        } else if map_puzzle.has_used_the_free_try() {
            panel.line([(words::FREE_TRY_USED, Ink::Harm)]);
        }
        match (map_puzzle.remark, clash) {
            _ if self.note.is_some() => panel.paragraph(notes::QUESTION, Ink::Yours),
            _ if self.held.is_some() => panel.paragraph(words::NOW_A_BLANK, Ink::Yours),
            (Some(remark), _) => panel.paragraph(words::remark(remark, princess), Ink::Best),
            (_, Some(clash)) => panel.paragraph(words::clash(clash, princess), Ink::Harm),
            _ if map_puzzle.is_full() => panel.paragraph(words::HOW_TO_CHECK, Ink::Yours),
            _ if round.scratch().shows_sums => {
                let sum = map_puzzle.sums(&round.scratch().notes)[self.cursor];
                panel.paragraph(words::sum(sum, princess), Ink::Plain)
            }
            _ => panel.paragraph(notes::METHOD, Ink::Plain),
        };
        let possible =
            map_puzzle.still_possible(self.cursor).filter(|_| map_puzzle.supposed.is_none());
        panel.paragraph(possible.map(|tiles| words::still_possible(&tiles)), Ink::Source);
        if map_puzzle.remark.is_none() && map_puzzle.misses == 0 && !map_puzzle.is_full() {
            panel.optional(
                if map_puzzle.has_a_free_try { words::ONE_FREE_TRY } else { words::HOW_TO_LAY },
                Ink::Dim,
            );
        }
        panel.gap().add(Block::Reminders(vec![Named::Notes, Named::GiveUp]));
        panel
    }
}
