//! Writing needs into rooms, from the princess back.

use super::play::{self, Playing};
use super::working;
use crate::dungeon::{Hp, Position, Step};
use crate::game::moves::Move;
use crate::game::origin::Origin;
use crate::game::puzzle::Puzzle;
use crate::game::round::Round;
use crate::text::commands::Named;
use crate::text::{Lang, Text, keys, names, notes, sword};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::number::{Keystroke, Number};
use crate::view::block::{Block, TextTable};
use crate::view::{Board, Ink, Panel, Room, Sign, Target};

pub struct NoteEditor {
    cursor: Position,
    typed: Number,
    is_done: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Type(Keystroke),
    Move(Motion),
    WriteAndGoOn,
    Done,
}

impl NoteEditor {
    /// The cursor begins on the princess or, later, on the room after the last one noted.
    pub fn new(round: &Round) -> Self {
        let cursor = match round.scratch().notes.all().last() {
            Some((last, _)) => next_to_fill(round, last).unwrap_or(last),
            None => round.dungeon().princess(),
        };
        Self { cursor, typed: Number::default(), is_done: false }
    }

    /// What the player has to go on: the next two rooms, and this one.
    fn neighbours(&self, round: &Round) -> TextTable {
        let dungeon = round.dungeon();
        let mut table = TextTable::default();
        if self.cursor != dungeon.princess() {
            for step in [Step::Down, Step::Right] {
                let there = self.written_in(round, self.cursor.after(step));
                table.row([(notes::way(step), Ink::Plain), (there, Ink::Source)]);
            }
        }
        let number = Text::same(names::signed(dungeon.room(self.cursor)));
        table.row([(notes::THIS_ROOM, Ink::Plain), (number, Ink::Strong)]);
        table
    }

    fn written_in(&self, round: &Round, at: Position) -> Text {
        if !round.dungeon().size().contains(at) {
            return notes::WALL;
        }
        let written: Vec<_> =
            self.room(round, at).notes().map(|note| note.text(Lang::En)).collect();
        if written.is_empty() { notes::NO_NOTE } else { Text::same(written.join("  ")) }
    }

    fn room(&self, round: &Round, at: Position) -> Room {
        let mut room = working::decorate(Room::at_rest(round.dungeon(), at), round, at);
        let sign = || working::note_sign(round).in_ink(Ink::Strong);
        if at == self.cursor && !self.typed.is_empty() {
            room = room.noted(sign().before(&self.typed));
        } else if at == self.cursor {
            room.note.get_or_insert(sign().before("?"));
        }
        for (step, pointer) in [(Step::Down, "▲"), (Step::Right, "◂")] {
            if at == self.cursor.after(step) {
                room = room.marked(Sign::new(pointer, Ink::Source, notes::NEXT_ROOMS));
            }
        }
        room.lit(at, self.cursor)
    }
}

/// Only the level that teaches the notes says at once that one is wrong.
fn correction(round: &Round, at: Position, note: Hp) -> Option<Text> {
    let is_checked = matches!(round.origin(), Origin::Campaign(level) if level.checks_notes);
    let working = round.solution().table.working(round.dungeon(), at);
    let is_last = at == round.dungeon().princess();
    let is_wrong = note != working.value();
    if is_checked && is_wrong { Some(notes::correction(note, working, is_last)) } else { None }
}

/// The rooms are filled from right to left, and from bottom to top.
fn next_to_fill(round: &Round, at: Position) -> Option<Position> {
    let end_of_the_row = Position::new(at.row, round.dungeon().princess().col);
    at.before(Step::Right).or(end_of_the_row.before(Step::Down))
}

impl Playing for NoteEditor {
    type Puzzle = Puzzle;
    type Command = Command;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&Puzzle> {
        Some(puzzle)
    }

    fn help(&self, _: &Round) -> Text {
        notes::HELP
    }

    fn keys(&self, round: &Round, _: &Puzzle) -> Vec<Binding<play::Command<Command>>> {
        let own = play::Command::Own;
        let typing = |keystroke| own(Command::Type(keystroke));
        let moving = |motion| own(Command::Move(motion));
        let mut table = vec![
            Keystroke::digit_keys(typing, keys::TYPE),
            Binding::key(Key::Enter, own(Command::WriteAndGoOn), keys::NEXT_ROOM),
            Binding::key(Key::Esc, own(Command::Done), Named::Done.label()).or(Key::Char('n')),
            Motion::arrow_keys(moving, keys::MOVE),
            Keystroke::erase_key(typing).or(Key::Delete),
            Keystroke::minus_key(typing),
        ];
        if working::swords(round) > 0 {
            table.push(play::table_key());
        }
        table.extend(Motion::far_keys(moving));
        table
    }

    fn click(&self, target: Target, _: &Round, _: &Puzzle) -> Option<play::Command<Command>> {
        let Target::Room(at) = target else { return None };
        Some(play::Command::Own(Command::Move(Motion::To(at))))
    }

    /// Whatever is typed is written down when the cursor leaves the room.
    fn act(&mut self, command: Command, round: &Round, _: &Puzzle) -> Result<Option<Move>, Text> {
        let at = self.cursor;
        if !matches!(command, Command::Type(_))
            && let Some(note) = self.typed.value()
            && let Some(correction) = correction(round, at, note)
        {
            self.typed = Number::default();
            return Err(correction);
        }
        match command {
            Command::Type(Keystroke::Erase) if self.typed.is_empty() => {
                return Ok(Some(Move::EraseNote(at)));
            }
            Command::Type(keystroke) => {
                self.typed.edit(keystroke);
                return Ok(None);
            }
            Command::Move(motion) => self.cursor = motion.apply(at, round.dungeon().size()),
            Command::WriteAndGoOn => match next_to_fill(round, at) {
                Some(next) => self.cursor = next,
                None => self.is_done = true,
            },
            Command::Done => self.is_done = true,
        }
        let typed = std::mem::take(&mut self.typed);
        Ok(typed.value().map(|need| Move::Note(at, need)))
    }

    fn is_writing_a_note(&self) -> bool {
        true
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn board<'a>(&'a self, round: &'a Round, _: &Puzzle) -> Board<'a> {
        let mut board = Board::new(round.dungeon().size(), self.cursor, |at| self.room(round, at));
        board.note_lines = working::note_lines(round);
        board
    }

    fn panel(&self, round: &Round, _: &Puzzle) -> Panel {
        let is_last = self.cursor == round.dungeon().princess();
        let (question, method) = match working::swords(round) {
            0 if is_last => (notes::QUESTION, notes::METHOD_FOR_THE_LAST_ROOM),
            0 => (notes::QUESTION, notes::METHOD),
            swords => (sword::note_question(swords), sword::NOTE_METHOD),
        };
        let mut panel = Panel::saying(question, Ink::Strong);
        panel.gap();
        if is_last {
            panel.say(notes::LAST_ROOM, Ink::Source);
        }
        panel.add(Block::Table(self.neighbours(round))).gap();
        let number = working::note_sign(round).before(&self.typed).text(Lang::En);
        panel.add(Block::Number { label: notes::YOUR_NOTE, number, is_offered: false });
        panel.optional(method, Ink::Dim);
        panel
    }
}
