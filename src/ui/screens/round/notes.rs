//! Writing needs into rooms, from the princess back. Nothing here knows whether a note is right.

use ratatui::layout::Rect;

use super::{around, hints, sword};
use crate::dungeon::{Position, Step};
use crate::game::moves::Move;
use crate::game::round::Round;
use crate::text::{self, Text, keys, names, notes};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::Motion;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Tile};
use crate::ui::widgets::number::{Keystroke, Number};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

pub struct Noting {
    round: Round,
    cursor: Position,
    typed: Number,
}

#[derive(Clone, Copy)]
pub enum Command {
    Type(Keystroke),
    Move(Motion),
    WriteAndGoOn,
    Done,
}

/// A tile with the player's note in it, unless a hint has put the true need there.
pub fn decorate(mut tile: Tile, round: &Round, at: Position) -> Tile {
    if let Some(need) = round.scratch().notes.get(at) {
        tile.note = Some((format!("{}{need}", sign(round)), Ink::Yours));
    }
    hints::decorate(sword::decorate(tile, round, at), round, at)
}

/// With a sword in hand, the notes belong to another table.
fn sign(round: &Round) -> &'static str {
    sword::sign(round.puzzle().swords_granted())
}

/// The lines that a room needs for the notes, and for the table that they lean on.
pub fn lines(round: &Round) -> u16 {
    1 + u16::from(sword::table_given(round).is_some())
}

pub fn legend(round: &Round) -> Vec<Legend> {
    let mut legend = hints::legend(round);
    legend.extend(sword::legend(round));
    if round.scratch().notes.all().len() > 0 {
        legend.push(Legend::new(sign(round), Ink::Yours, names::YOUR_NOTES));
    }
    legend
}

impl Noting {
    /// The cursor begins on the princess or, later, on the room after the last one noted.
    pub fn new(round: Round) -> Self {
        let cursor = match round.scratch().notes.all().last() {
            Some((last, _)) => next_to_fill(&round, last).unwrap_or(last),
            None => round.dungeon().princess(),
        };
        Self { round, cursor, typed: Number::default() }
    }

    fn write(&mut self, context: &mut Context) {
        if let Some(need) = std::mem::take(&mut self.typed).value() {
            context.play(&mut self.round, Move::Note(self.cursor, need));
        }
    }

    fn done(&self) -> Next<Command> {
        Next::Replace(Destination::round(self.round.clone()))
    }

    /// The ways out of the cursor's room, as the player has them.
    fn describe_exits(&self, panel: &mut Panel) {
        let dungeon = self.round.dungeon();
        if self.cursor == dungeon.princess() {
            panel.say(notes::LAST_ROOM, Ink::Source);
            return;
        }
        for step in [Step::Down, Step::Right] {
            let next = self.cursor.after(step);
            let written =
                || self.tile(next).notes().map(|(note, _)| note.clone()).collect::<Vec<_>>();
            let there = match dungeon.size().contains(next).then(written) {
                None => notes::WALL,
                Some(notes) if notes.is_empty() => notes::NO_NOTE,
                Some(notes) => Text::same(notes.join("  ")),
            };
            panel.spans([(notes::way(step), Ink::Plain), (there, Ink::Source)]);
        }
    }

    fn panel(&self) -> Panel {
        let room = Text::same(names::signed(self.round.dungeon().room(self.cursor)));
        let typed = Text::same(format!("{}{}_", sign(&self.round), self.typed));
        let mut panel = Panel::default();
        let (question, method) = match self.round.puzzle().swords_granted() {
            0 => (notes::QUESTION, notes::METHOD),
            swords => (text::sword::note_question(swords), text::sword::NOTE_METHOD),
        };
        panel.say(question, Ink::Strong).gap();
        self.describe_exits(&mut panel);
        panel.spans([(notes::THIS_ROOM, Ink::Plain), (room, Ink::Strong)]).gap();
        panel.spans([(notes::YOUR_NOTE, Ink::Plain), (typed, Ink::Yours)]);
        panel.aside(method, Ink::Dim);
        panel
    }

    fn tile(&self, at: Position) -> Tile {
        let mut tile = decorate(Tile::at_rest(self.round.dungeon(), at), &self.round, at);

        if at == self.cursor {
            tile.ground = Some(Ground::Focus);
            if !self.typed.is_empty() {
                tile.note = Some((format!("{}{}", sign(&self.round), self.typed), Ink::Strong));
            }
            tile.note.get_or_insert((format!("{}?", sign(&self.round)), Ink::Strong));
        }
        for (step, pointer) in [(Step::Down, "▲"), (Step::Right, "◂")] {
            if at == self.cursor.after(step) {
                tile.ground = Some(Ground::Source);
                tile.mark = Some((pointer, Ink::Source));
            }
        }
        tile
    }
}

/// Right to left, and bottom to top.
fn next_to_fill(round: &Round, at: Position) -> Option<Position> {
    let end_of_the_row = Position::new(at.row, round.dungeon().princess().col);
    at.before(Step::Right).or(end_of_the_row.before(Step::Down))
}

impl Screen for Noting {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(&self.round, context)
    }

    fn link(&self) -> Option<String> {
        link::to_round(self.round.series())
    }

    fn help(&self) -> Text {
        notes::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let mut table = vec![
            Keystroke::digit_keys(Command::Type, keys::TYPE),
            Binding::key(Key::Enter, Command::WriteAndGoOn, keys::NEXT_ROOM),
            Binding::key(Key::Esc, Command::Done, keys::DONE).or(Key::Char('n')),
            Motion::arrow_keys(Command::Move, keys::MOVE),
            Keystroke::erase_key(Command::Type).or(Key::Delete),
            Keystroke::minus_key(Command::Type),
        ];
        table.extend(Motion::far_keys(Command::Move));
        table
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(Command::Move(Motion::To(at)))
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Type(Keystroke::Erase) if self.typed.is_empty() => {
                context.play(&mut self.round, Move::EraseNote(self.cursor));
            }
            Command::Type(keystroke) => self.typed.edit(keystroke),
            Command::Move(motion) => {
                self.write(context);
                self.cursor = motion.apply(self.cursor, self.round.dungeon().size());
            }
            Command::WriteAndGoOn => {
                self.write(context);
                let Some(next) = next_to_fill(&self.round, self.cursor) else { return self.done() };
                self.cursor = next;
            }
            Command::Done => {
                self.write(context);
                return self.done();
            }
        }
        // A guess made in another window can end the round.
        if self.round.score().is_some() { self.done() } else { Next::Stay }
    }

    fn rest(&mut self, context: &mut Context) {
        context.keep(&mut self.round);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let tile = |at| self.tile(at);
        let mut board = Board::new(self.round.dungeon().size(), self.cursor, &tile);
        board.note_lines = lines(&self.round);
        let stage = around::stage(&self.round, self.panel(), context);
        Stage { legend: legend(&self.round), ..stage }.draw(canvas, area, &board);
    }
}
