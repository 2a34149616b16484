//! Mending a torn map.

use super::rooms;
use crate::dungeon::{Hp, Position};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::puzzle::map::{Mending, Remark};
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
    pub fn new(mending: &Mending) -> Self {
        let cursor = mending.map.blanks.last().copied().unwrap_or(Position::START);
        Self { cursor, is_aimed: false, held: None, note: None, remark_seen: mending.remark }
    }

    fn lay(&self, tile: Option<Hp>, mending: &Mending) -> Result<Move, Text> {
        if !mending.map.blanks.contains(&self.cursor) {
            return Err(words::NOT_A_BLANK);
        }
        Ok(Move::Put(self.cursor, tile.ok_or(words::NO_SUCH_TILE)?))
    }

    /// In someone's own dungeon several tiles may begin with one digit, and it goes round them.
    fn tile_for(&self, digit: u8, mending: &Mending) -> Option<Hp> {
        let here = mending.laid.get(&self.cursor).copied();
        let mut tiles = mending.map.tiles();
        tiles.retain(|tile| tile.abs().to_string().starts_with(&digit.to_string()));
        tiles.iter().copied().find(|&tile| Some(tile) > here).or(tiles.first().copied())
    }

    /// In the order in which the table is filled, and round again.
    fn next_blank(&self, mending: &Mending) -> Option<Position> {
        let empty =
            || mending.map.blanks.iter().copied().filter(|at| !mending.laid.contains_key(at));
        empty().rfind(|&at| at < self.cursor).or(empty().next_back())
    }

    fn move_to(&mut self, room: Position) -> Option<Move> {
        let note = self.end_the_note();
        self.cursor = room;
        self.is_aimed = true;
        note
    }

    fn tray(&self, mending: &Mending) -> Block {
        let state = |tile| match mending.place_of(tile) {
            _ if self.held == Some(tile) => Tile::Held,
            Some(_) => Tile::Laid,
            None => Tile::Loose,
        };
        Block::Tray(mending.map.tiles().into_iter().map(|tile| (tile, state(tile))).collect())
    }

    fn end_the_note(&mut self) -> Option<Move> {
        Some(Move::Note(self.cursor, self.note.take()?.value()?))
    }

    /// `sum` is what follows for this room from the rest, if the sums are on.
    fn room(&self, round: &Round, mending: &Mending, at: Position, sum: Option<Hp>) -> Room {
        let mut room = rooms::room(&mending.map, at, mending.room(at));
        let typed = self.note.as_ref().filter(|_| at == self.cursor);
        let told = mending.told.need(at);
        let noted = round.scratch().notes.get(at).filter(|_| told.exact().is_none());
        room.note = room.note.or(match (typed, noted, sum) {
            (Some(typed), ..) => Some(YOUR_NOTE.in_ink(Ink::Strong).around(typed)),
            (None, Some(note), _) => Some(YOUR_NOTE.around(note)),
            (None, None, Some(sum)) => Some(SUM.around(sum)),
            (None, None, None) => rooms::deduced(told),
        });
        match mending.remark.and_then(Remark::room) {
            None => rooms::lit(room, at, self.cursor),
            Some(discussed) if at == discussed => room.highlighted(Highlight::Best),
            Some(discussed) => rooms::lit(room, at, discussed),
        }
        .focused_if(at == self.cursor)
    }
}

impl Playing for MapPlay {
    type Puzzle = Mending;
    type Command = Command;

    fn help(&self, _: &Round) -> Text {
        words::RULES
    }

    fn what_a_hint_shows(&self, _: Hints, _: &Round) -> Text {
        words::HINT
    }

    fn keys(&self, round: &Round, mending: &Mending) -> Vec<Binding<play::Command<Command>>> {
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
        let mut table = Vec::from_iter(mending.can_be_checked().then_some(check));
        table.extend([
            Binding::digits(|digit| Own(Command::LayByDigit(digit)), keys::LAY),
            arrows,
            Binding::named(Named::Notes, Own(Command::BeginNote)),
            Binding::key(Key::Backspace, Own(Command::Erase), keys::LIFT).or(Key::Delete).quiet(),
        ]);
        if let Some(at) = self.next_blank(mending) {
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
        mending: &Mending,
    ) -> Option<play::Command<Command>> {
        let is_writing = self.note.is_some();
        Some(Own(match target {
            Target::Room(at) if at != self.cursor || self.held.is_some() => Command::ChooseRoom(at),
            _ if is_writing => Command::EndNote,
            Target::Room(at) if mending.laid.contains_key(&at) => Command::Erase,
            Target::Room(at) => Command::ChooseRoom(at),
            Target::Entry(index) => Command::ChooseTile(*mending.map.tiles().get(index)?),
            _ => return None,
        }))
    }

    fn act(
        &mut self,
        command: Command,
        round: &Round,
        mending: &Mending,
    ) -> Result<Option<Move>, Text> {
        let at = self.cursor;
        let held = self.held.take();
        let is_aimed = std::mem::take(&mut self.is_aimed) && mending.map.blanks.contains(&at);
        match command {
            Command::Move(motion) => Ok(self.move_to(motion.apply(at, round.dungeon().size()))),
            Command::ChooseRoom(blank) if held.is_some() && mending.map.blanks.contains(&blank) => {
                self.cursor = blank;
                self.lay(held, mending).map(Some)
            }
            Command::ChooseRoom(room) => Ok(self.move_to(room)),
            Command::LayByDigit(digit) => {
                self.lay(self.tile_for(digit, mending), mending).map(Some)
            }
            Command::ChooseTile(tile) if is_aimed => self.lay(Some(tile), mending).map(Some),
            Command::ChooseTile(tile) => {
                self.held = Some(tile).filter(|_| held != Some(tile));
                Ok(None)
            }
            Command::Erase if mending.laid.contains_key(&at) => Ok(Some(Move::Lift(at))),
            Command::Erase => Ok(Some(Move::EraseNote(at))),
            Command::BeginNote if mending.map.clue(at).is_some() => Err(words::ALREADY_LEGIBLE),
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

    /// The cursor goes to the room of a new remark, if a tile can be laid there.
    fn after_a_move(&mut self, mending: &Mending) {
        if std::mem::replace(&mut self.remark_seen, mending.remark) != mending.remark {
            let room = mending.remark.and_then(Remark::room);
            self.cursor = room.filter(|at| mending.map.blanks.contains(at)).unwrap_or(self.cursor);
        }
    }

    fn is_writing_a_note(&self) -> bool {
        self.note.is_some()
    }

    fn board<'a>(&'a self, round: &'a Round, mending: &'a Mending) -> Board<'a> {
        let map = &mending.map;
        if let Some((supposed, focus)) =
            mending.supposed.as_ref().zip(mending.remark.and_then(Remark::room))
        {
            return rooms::board(map, focus, move |at| rooms::as_known(map, supposed, at, focus));
        }
        let sums = mending.sums(&round.scratch().notes);
        let clashes = mending.clashes();
        let room = move |at| {
            let sum = sums[at].need().filter(|_| round.scratch().shows_sums);
            let room = self.room(round, mending, at, sum);
            let is_contradicted = clashes.iter().any(|clash| clash.working.at == at);
            if is_contradicted { room.marked(CLASH).highlighted(Highlight::Wrong) } else { room }
        };
        rooms::board(map, self.cursor, room)
    }

    fn panel(&self, round: &Round, mending: &Mending) -> Panel {
        let princess = mending.map.dungeon.princess();
        let clash = mending.clashes().first().copied();
        let mut panel = Panel::default();
        // In a small window, what has just happened would otherwise lose its place to this.
        if mending.remark.is_none() && clash.is_none() {
            panel.say(words::TASK, Ink::Strong).gap();
        }
        panel.add(self.tray(mending));
        if mending.misses > 0 {
            panel.line([(words::misses(mending.misses), Ink::Harm)]);
        }
        match (mending.remark, clash) {
            _ if self.note.is_some() => panel.paragraph(notes::QUESTION, Ink::Yours),
            _ if self.held.is_some() => panel.paragraph(words::NOW_A_BLANK, Ink::Yours),
            (Some(remark), _) => panel.paragraph(words::remark(remark, princess), Ink::Best),
            (_, Some(clash)) => panel.paragraph(words::clash(clash, princess), Ink::Harm),
            _ if mending.is_full() => panel.paragraph(words::HOW_TO_CHECK, Ink::Yours),
            _ if round.scratch().shows_sums => {
                let sum = mending.sums(&round.scratch().notes)[self.cursor];
                panel.paragraph(words::sum(sum, princess), Ink::Plain)
            }
            _ => panel.paragraph(notes::METHOD, Ink::Plain),
        };
        let possible = mending.still_possible(self.cursor).filter(|_| mending.supposed.is_none());
        panel.paragraph(possible.map(|tiles| words::still_possible(&tiles)), Ink::Source);
        if mending.remark.is_none() && mending.misses == 0 && !mending.is_full() {
            panel.optional(
                if mending.has_a_free_try { words::ONE_FREE_TRY } else { words::HOW_TO_LAY },
                Ink::Dim,
            );
        }
        panel.gap().add(Block::Reminders(vec![Named::Notes, Named::GiveUp]));
        panel
    }
}
