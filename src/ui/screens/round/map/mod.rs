//! Mending a torn map. Nothing here knows whether a tile is right.

mod reveal;
mod rooms;

use ratatui::layout::Rect;

pub use self::reveal::MapReveal;
use super::around::{self, Aid, Desk};
use crate::dungeon::{Grid, Hp, Position};
use crate::game::moves::Move;
use crate::game::puzzle::map::{Mending, Remark};
use crate::game::round::Round;
use crate::text::{Text, keys, map, names, notes};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::Motion;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::{Ground, Ink, Strength, Theme};
use crate::ui::widgets::board::{Board, Legend, Tile};
use crate::ui::widgets::number::{Keystroke, Number};
use crate::ui::widgets::panel::{Button, Panel};
use crate::ui::widgets::stage::Stage;

const TRAY_WIDTH: usize = 26;

pub struct Mend {
    desk: Desk,
    /// A copy of the round's, made after each move.
    mending: Mending,
    cursor: Position,
    /// While a note is being written, digits go into it.
    note: Option<Number>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Motion),
    /// Lays the next tile that begins with this digit or, with none, the next loose one.
    Try(Option<u8>),
    Lay(Hp),
    Erase,
    BeginNote,
    Type(Keystroke),
    EndNote,
    Aid(Aid),
}

impl Mend {
    pub fn new(desk: Desk, mending: Mending) -> Self {
        let cursor = mending.map.blanks.last().copied().unwrap_or(Position::START);
        Self { desk, mending, cursor, note: None }
    }

    fn round(&self) -> &Round {
        &self.desk.round
    }

    fn play(&mut self, chosen: Move, context: &mut Context) -> Next<Command> {
        self.ask_the_desk(Aid::Play(chosen), context)
    }

    fn ask_the_desk(&mut self, aid: Aid, context: &mut Context) -> Next<Command> {
        let next = self.desk.act(aid, Command::Aid, context);
        if let Some(after) = self.desk.round.puzzle().mending() {
            if after.remark != self.mending.remark {
                // The cursor stays where a tile can be typed.
                let blank =
                    after.remark.and_then(Remark::room).filter(|at| after.map.blanks.contains(at));
                self.cursor = blank.unwrap_or(self.cursor);
            }
            self.mending = after.clone();
        }
        next
    }

    fn lay(&mut self, tile: Option<Hp>, context: &mut Context) -> Next<Command> {
        match tile {
            _ if !self.mending.map.blanks.contains(&self.cursor) => {
                context.notify(map::NOT_A_BLANK)
            }
            Some(tile) => return self.play(Move::Lay(self.cursor, tile), context),
            None => context.notify(map::NO_SUCH_TILE),
        }
        Next::Stay
    }

    fn next_tile(&self, digit: Option<u8>) -> Option<Hp> {
        let here = self.mending.laid.get(&self.cursor).copied();
        let mut tiles = self.mending.map.tiles();
        tiles.retain(|&tile| match digit {
            Some(digit) => tile.abs().to_string().starts_with(&digit.to_string()),
            None => self.mending.place_of(tile).is_none_or(|at| at == self.cursor),
        });
        tiles.iter().copied().find(|&tile| Some(tile) > here).or(tiles.first().copied())
    }

    /// In the order in which the table is filled, and round again.
    fn next_blank(&self) -> Option<Position> {
        let empty = || {
            self.mending.map.blanks.iter().copied().filter(|at| !self.mending.laid.contains_key(at))
        };
        empty().rfind(|&at| at < self.cursor).or(empty().next_back())
    }

    fn end_the_note(&mut self, context: &mut Context) {
        if let Some(need) = self.note.take().and_then(|note| note.value()) {
            self.play(Move::Note(self.cursor, need), context);
        }
    }

    fn tile(&self, at: Position, sums: Option<&Grid<Option<Hp>>>) -> Tile {
        let mut tile = rooms::tile(&self.mending.map, at, self.mending.room(at));
        let typed = self.note.as_ref().filter(|_| at == self.cursor);
        let told = self.mending.told.need(at);
        let noted = self.round().scratch().notes.get(at).filter(|_| told.exact().is_none());
        let own = match (typed, noted, sums.and_then(|sums| sums[at])) {
            (Some(typed), ..) => Some((format!("[{typed}]"), Ink::Strong)),
            (None, Some(note), _) => Some((format!("[{note}]"), Ink::Yours)),
            (None, None, Some(sum)) => Some((format!("({sum})"), Ink::Dim)),
            (None, None, None) => rooms::deduced(told),
        };
        tile.note = tile.note.or(own);
        let Some(discussed) = self.mending.remark.and_then(Remark::room) else {
            return rooms::lit(tile, at, self.cursor);
        };
        let mut tile = rooms::lit(tile, at, discussed);
        if at == discussed {
            tile.ground = Some(Ground::Best);
        }
        tile.focused_if(at == self.cursor)
    }

    fn tray(&self, panel: &mut Panel, theme: Theme) {
        let tiles = self.mending.map.tiles();
        let width = tiles.iter().map(|&tile| names::signed(tile).len()).max().unwrap_or(0);
        let button = |(index, &tile): (usize, &Hp)| {
            let signed = names::signed(tile);
            let (label, style) = match self.mending.place_of(tile) {
                Some(_) => (format!(" {:>width$} ", "·"), theme.on_page(Ink::Dim)),
                None => match theme.plate(tile, Strength::Middling) {
                    Some(plate) => (format!(" {signed:>width$} "), plate),
                    None => (format!("[{signed:>width$}]"), theme.on_page(Ink::Strong)),
                },
            };
            Button { label, style, target: Target::Entry(index) }
        };
        let buttons: Vec<Button> = tiles.iter().enumerate().map(button).collect();
        for line in buttons.chunks(TRAY_WIDTH / (width + 3)) {
            panel.buttons(line.to_vec());
        }
    }

    fn panel(&self, theme: Theme) -> Panel {
        let mending = &self.mending;
        let mut panel = Panel::default();
        // In a small window, a remark would otherwise lose its place to this.
        if mending.remark.is_none() {
            panel.say(map::TASK, Ink::Strong).gap();
        }
        self.tray(&mut panel, theme);
        if mending.misses > 0 {
            panel.spans([(map::misses(mending.misses), Ink::Harm)]);
        }
        match (mending.remark, &self.note) {
            (_, Some(_)) => panel.paragraph(notes::QUESTION, Ink::Yours),
            (Some(remark), _) => {
                let ink = if let Remark::Mismatch(..) = remark { Ink::Harm } else { Ink::Best };
                panel.paragraph(map::remark(remark, mending.map.dungeon.princess()), ink)
            }
            _ if mending.is_full() => panel.paragraph(map::HOW_TO_CHECK, Ink::Yours),
            _ => panel.paragraph(map::HOW_TO_LAY, Ink::Plain),
        };
        panel.paragraph(rooms::still_possible(&mending.told, self.cursor), Ink::Source);
        panel.aside(map::FORMULA, Ink::Dim).aside(map::CRIB, Ink::Dim);
        panel
    }
}

impl Screen for Mend {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(self.round(), context)
    }

    fn link(&self) -> Option<String> {
        link::to_round(self.round().series())
    }

    fn help(&self) -> Text {
        map::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let arrows = Motion::arrow_keys(Command::Move, keys::MOVE);
        if self.note.is_some() {
            let done = Binding::key(Key::Enter, Command::EndNote, keys::DONE);
            return vec![
                Keystroke::digit_keys(Command::Type, keys::TYPE),
                done.or(Key::Esc).or(Key::Char('n')),
                arrows,
                Keystroke::erase_key(Command::Type),
            ];
        }
        let mut table = Vec::new();
        if self.mending.can_be_checked() {
            table.push(Binding::key(Key::Enter, Command::Aid(Aid::Play(Move::Check)), keys::CHECK));
        }
        table.push(Binding::digits(|digit| Command::Try(Some(digit)), keys::LAY));
        table.push(arrows);
        table.push(Binding::letter('n', Command::BeginNote, keys::NOTES));
        table.push(Binding::letter(' ', Command::Try(None), keys::NEXT_TILE).quiet());
        table
            .push(Binding::key(Key::Backspace, Command::Erase, keys::LIFT).or(Key::Delete).quiet());
        if let Some(at) = self.next_blank() {
            table.push(
                Binding::key(Key::Enter, Command::Move(Motion::To(at)), keys::NEXT_BLANK).quiet(),
            );
        }
        table.push(self.desk.sums_key(Command::Aid));
        table.extend(self.desk.last_keys(Command::Aid));
        table
    }

    /// A second click on a tile lifts it.
    fn click(&self, target: Target) -> Option<Command> {
        match target {
            Target::Room(at) if at == self.cursor && self.mending.laid.contains_key(&at) => {
                Some(Command::Erase)
            }
            Target::Room(at) => Some(Command::Move(Motion::To(at))),
            Target::Entry(index) => self.mending.map.tiles().get(index).copied().map(Command::Lay),
            _ => None,
        }
    }

    fn appear(&mut self, _: &mut Context) -> Next<Command> {
        self.desk.appear(Command::Aid)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        if !matches!(command, Command::Type(_)) {
            self.end_the_note(context);
        }
        let at = self.cursor;
        match command {
            Command::Move(motion) => self.cursor = motion.apply(at, self.round().dungeon().size()),
            Command::Try(digit) => return self.lay(self.next_tile(digit), context),
            Command::Lay(tile) => return self.lay(Some(tile), context),
            Command::Erase if self.mending.laid.contains_key(&at) => {
                return self.play(Move::Lift(at), context);
            }
            Command::Erase => return self.play(Move::EraseNote(at), context),
            Command::BeginNote if self.mending.map.clue(at).is_some() => {
                context.notify(map::ALREADY_LEGIBLE)
            }
            Command::BeginNote => self.note = Some(Number::default()),
            Command::Type(keystroke) => self.note.get_or_insert_default().edit(keystroke),
            Command::EndNote => {}
            Command::Aid(aid) => return self.ask_the_desk(aid, context),
        }
        Next::Stay
    }

    fn rest(&mut self, context: &mut Context) {
        context.keep(&mut self.desk.round);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let scratch = self.round().scratch();
        let sums = scratch.shows_sums.then(|| self.mending.sums(&scratch.notes));
        let tile = |at| self.tile(at, sums.as_ref());
        let mut board = Board::new(self.round().dungeon().size(), self.cursor, &tile);
        board.least_digits = rooms::DIGITS;
        let mut legend = vec![rooms::legend()];
        if scratch.shows_sums {
            legend.push(Legend::new("( )", Ink::Dim, map::SUM));
        }
        if scratch.notes.all().len() > 0 {
            legend.push(Legend::new("[ ]", Ink::Yours, names::YOUR_NOTES));
        }
        let stage = around::stage(self.round(), self.panel(canvas.look.theme), context);
        Stage { legend, ..stage }.draw(canvas, area, &board);
    }
}
