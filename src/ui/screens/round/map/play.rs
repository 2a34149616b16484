//! Mending a torn map.

use super::rooms;
use crate::dungeon::{Grid, Hp, Position};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::map::{MapPuzzle, Remark, Sum};
use crate::game::round::Round;
use crate::solve::map::telling;
use crate::text::commands::Named;
use crate::text::{Text, keys, map as words, names, notes};
use crate::ui::frame::Buttons;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, key_for};
use crate::ui::motion::Motion;
use crate::ui::number::{Keystroke, Number};
use crate::ui::screens::round::play::{self, Command::Own, Playing};
use crate::view::block::{Block, Tile};
use crate::view::{Board, Highlight, Ink, Note, Panel, Sign, Target};

const YOUR_NOTE: Sign = Sign::new("[ ]", Ink::Yours, names::YOUR_NOTES);
const CLASH: Sign = Sign::new("×", Ink::Harm, words::CLASH);
const SUM: Sign = Sign::new("( )", Ink::Dim, words::SUM);
const SUPPOSED: Sign = Sign::new(" ?", Ink::Pencil, words::SUPPOSED);

pub struct MapPlay {
    cursor: Position,
    /// The blank rooms, in an order in which their tiles can be worked out.
    order: Vec<Position>,
    is_pencilling: bool,
    /// While a note is being written, digits go into it.
    note: Option<Number>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    /// Chooses the tile of this size. No two are of the same size.
    ChooseByDigit(u8),
    ChooseTile(Hp),
    SwitchThePencil,
    Undo,
    Clear,
    BeginNote,
    Type(Keystroke),
    EndNote,
}

impl MapPlay {
    pub fn new(map_puzzle: &MapPuzzle) -> Self {
        let lines = telling::whole(&map_puzzle.map);
        let where_reasoning_starts = lines.first().map(|line| line.thought.room());
        let hinted = map_puzzle.remark.as_ref().map(Remark::room);
        let cursor = hinted.or(map_puzzle.last_changed()).or(where_reasoning_starts);
        Self {
            cursor: cursor.unwrap_or(Position::START),
            order: telling::order_of_the_tiles(&map_puzzle.map, &lines),
            is_pencilling: false,
            note: None,
        }
    }

    /// A tile always goes into the selected room.
    fn choose(&self, tile: Option<Hp>, map_puzzle: &MapPuzzle) -> Result<Move, Text> {
        if !map_puzzle.map.blanks.contains(&self.cursor) {
            return Err(words::NOT_A_BLANK);
        }
        let tile = tile.ok_or(words::NO_SUCH_TILE)?;
        Ok(if self.is_pencilling {
            Move::Mark(self.cursor, tile)
        } else {
            Move::Put(self.cursor, tile)
        })
    }

    /// In someone's own dungeon several tiles may begin with one digit, which picks each in turn.
    fn tile_for(&self, digit: u8, map_puzzle: &MapPuzzle) -> Option<Hp> {
        let here = map_puzzle.room(self.cursor);
        let mut tiles = map_puzzle.map.tiles();
        tiles.retain(|tile| tile.abs().to_string().starts_with(&digit.to_string()));
        let next = tiles.iter().find(|&&tile| here.is_none_or(|laid| tile > laid));
        next.or(tiles.first()).copied()
    }

    /// The rooms that have no tile yet.
    fn empty_rooms(&self, map_puzzle: &MapPuzzle) -> Vec<Position> {
        self.order.iter().copied().filter(|&at| map_puzzle.room(at).is_none()).collect()
    }

    /// The empty room after the selected one, and then round again.
    fn next_blank(&self, map_puzzle: &MapPuzzle) -> Option<Position> {
        let empty = self.empty_rooms(map_puzzle);
        let next = empty.iter().position(|&at| at == self.cursor).map_or(0, |index| index + 1);
        empty.get(next).or(empty.first()).copied()
    }

    fn tray(&self, map_puzzle: &MapPuzzle) -> Block {
        let not_laid = if self.is_pencilling { Tile::InPencil } else { Tile::Loose };
        let state = |tile| if map_puzzle.marks.is_laid(tile) { Tile::Laid } else { not_laid };
        Block::Tray(map_puzzle.map.tiles().into_iter().map(|tile| (tile, state(tile))).collect())
    }

    fn end_the_note(&mut self) -> Option<Move> {
        let typed = self.note.take()?;
        Some(Move::Note(self.cursor, typed.value()?))
    }

    /// What is written below a room that has no clue. `sums` are the sure and the supposed ones.
    fn note_in(
        &self,
        map_puzzle: &MapPuzzle,
        at: Position,
        sums: Option<&[Grid<Sum>; 2]>,
    ) -> Option<Note> {
        if let Some(typed) = &self.note
            && at == self.cursor
        {
            return Some(YOUR_NOTE.in_ink(Ink::Strong).around(typed));
        }
        if let Some(need) = map_puzzle.marks.notes.get(at) {
            return Some(YOUR_NOTE.around(need));
        }
        if let Some([sure, supposed]) = sums {
            if let Some(need) = sure[at].need() {
                return Some(SUM.around(need));
            }
            if let Some(need) = supposed[at].need() {
                return Some(SUPPOSED.around(need));
            }
        }
        // Once a hint has led to its tile, the ranges that it went through are of no more use.
        let guide = map_puzzle.guide();
        let is_of_use = guide.owes_a_tile
            || map_puzzle.remark.is_some()
            || guide.told.need(at).exact().is_some();
        if is_of_use { rooms::deduced(guide.told.need(at)) } else { None }
    }
}

impl Playing for MapPlay {
    type Puzzle = MapPuzzle;
    type Command = Command;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&MapPuzzle> {
        puzzle.torn_map()
    }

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
        let pencil = if self.is_pencilling { keys::PENCIL_OFF } else { Named::Pencil.label() };
        let next = Motion::To(self.next_blank(map_puzzle).unwrap_or(self.cursor));
        vec![
            Binding::digits(|digit| Own(Command::ChooseByDigit(digit)), keys::LAY),
            Binding::key(key_for(Named::Pencil), Own(Command::SwitchThePencil), pencil)
                .or(Key::Char(' ')),
            Binding::named(Named::Notes, Own(Command::BeginNote)),
            Binding::undo(Own(Command::Undo)).quiet().with(Buttons::Docked),
            arrows.quiet(),
            Binding::named(Named::NextBlank, Own(Command::Move(next))).quiet().for_keys_only(),
            Binding::key(Key::Delete, Own(Command::Clear), keys::LIFT).quiet(),
            play::sums_key(round),
        ]
    }

    fn click(
        &self,
        target: Target,
        _: &Round,
        map_puzzle: &MapPuzzle,
    ) -> Option<play::Command<Command>> {
        Some(Own(match target {
            Target::Room(at) => Command::Move(Motion::To(at)),
            _ if self.note.is_some() => Command::EndNote,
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
        match command {
            Command::Move(motion) => {
                let note = self.end_the_note();
                self.cursor = motion.apply(at, round.dungeon().size());
                return Ok(note);
            }
            Command::ChooseByDigit(digit) => {
                return self.choose(self.tile_for(digit, map_puzzle), map_puzzle).map(Some);
            }
            Command::ChooseTile(tile) => return self.choose(Some(tile), map_puzzle).map(Some),
            Command::Undo => {
                self.cursor = map_puzzle.last_changed().unwrap_or(at);
                return Ok(Some(Move::Undo));
            }
            Command::Clear if map_puzzle.marks.notes.get(at).is_some() => {
                return Ok(Some(Move::EraseNote(at)));
            }
            Command::Clear => return Ok(Some(Move::Lift(at))),
            Command::EndNote => return Ok(self.end_the_note()),
            Command::BeginNote if map_puzzle.map.clue(at).is_some() => {
                return Err(words::ALREADY_LEGIBLE);
            }
            Command::BeginNote => self.note = Some(Number::default()),
            Command::Type(keystroke) => self.note.get_or_insert_default().edit(keystroke),
            Command::SwitchThePencil => self.is_pencilling = !self.is_pencilling,
        }
        Ok(None)
    }

    /// The cursor follows a hint. After a tile it moves on, unless that tile may have to go again.
    fn after_a_move(&mut self, made: Move, map_puzzle: &MapPuzzle) {
        if let (Move::TakeHint, Some(remark)) = (made, &map_puzzle.remark) {
            self.cursor = remark.room();
        } else if matches!(made, Move::Put(..)) && map_puzzle.clashes().is_empty() {
            self.cursor = self.next_blank(map_puzzle).unwrap_or(self.cursor);
        }
    }

    fn is_writing_a_note(&self) -> bool {
        self.note.is_some()
    }

    fn board<'a>(&'a self, round: &'a Round, map_puzzle: &'a MapPuzzle) -> Board<'a> {
        let map = &map_puzzle.map;
        // What a hint only supposes is shown in place of the player's own tiles.
        if let Some(Remark::Reasoning(line)) = &map_puzzle.remark
            && line.thought.is_only_supposed()
        {
            return rooms::board(map, self.cursor, |at| {
                rooms::as_known(map, &line.known, at, self.cursor)
            });
        }
        let sums = if round.scratch().shows_sums {
            Some([map_puzzle.sums(), map_puzzle.supposed_sums()])
        } else {
            None
        };
        let clashes = map_puzzle.clashes();
        let room = move |at| {
            let mut room = rooms::room(map, at, map_puzzle.room(at));
            room.note = room.note.or(self.note_in(map_puzzle, at, sums.as_ref()));
            room.pencilled = map_puzzle.marks.pencilled_in(at);
            if clashes.iter().any(|clash| clash.working.at == at) {
                room = room.marked(CLASH).highlighted(Highlight::Wrong);
            }
            room.focused_if(at == self.cursor)
        };
        rooms::board(map, self.cursor, room)
    }

    fn panel(&self, round: &Round, map_puzzle: &MapPuzzle) -> Panel {
        let princess = map_puzzle.map.dungeon.princess();
        let mut panel = if self.is_pencilling {
            Panel::saying(words::PENCIL_TASK, Ink::Pencil)
        } else {
            Panel::saying(words::TASK, Ink::Strong)
        };
        panel.add(self.tray(map_puzzle));
        if map_puzzle.misses > 0 {
            panel.line([(words::misses(map_puzzle.misses), Ink::Harm)]);
        }
        if self.note.is_some() {
            panel.paragraph(notes::QUESTION, Ink::Yours);
        } else if let Some(remark) = &map_puzzle.remark {
            panel.paragraph(words::remark(remark, princess), Ink::Best);
            if map_puzzle.guide().owes_a_tile {
                panel.optional(words::HINT_GOES_ON, Ink::Dim);
            }
        } else if let Some(&clash) = map_puzzle.clashes().first() {
            panel.paragraph(words::clash(clash, princess), Ink::Harm);
        } else {
            let sum = words::sum(map_puzzle.sums()[self.cursor], princess);
            let advice = if round.scratch().shows_sums { sum } else { notes::METHOD };
            panel.paragraph(advice, Ink::Plain);
            let how = if self.is_pencilling { words::HOW_TO_SUPPOSE } else { words::HOW_TO_LAY };
            panel.optional(how, Ink::Dim);
        }
        panel.gap().add(Block::Reminders(vec![Named::NextBlank, Named::Undo]));
        panel
    }
}
