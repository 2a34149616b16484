//! The screen on which every kind of puzzle is played. It offers the hints and giving up, saves
//! the round, and opens the reveal when it is over.

use std::time::Duration;

use super::{heading, working};
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::origin::Origin;
use crate::game::puzzle::Puzzle;
use crate::game::round::{OpenRound, Round};
use crate::text::commands::Named;
use crate::text::{Text, keys, play};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::pane::{self, Pane};
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::{Board, Ink, Panel, Target, View};

/// What differs between the kinds. A kind holds only what the round does not, such as a cursor.
pub trait Playing: 'static {
    /// This kind's rules and state, which the round holds.
    type Puzzle;
    type Command: Copy + 'static;

    /// `None` if the puzzle is of another kind.
    fn own_puzzle(puzzle: &Puzzle) -> Option<&Self::Puzzle>;

    fn help(&self, round: &Round) -> Text;

    fn what_a_hint_shows(&self, hint: Hints, round: &Round) -> Text {
        working::what_a_hint_shows(hint, round)
    }

    fn keys(&self, round: &Round, puzzle: &Self::Puzzle) -> Vec<Binding<Command<Self::Command>>>;

    fn click(
        &self,
        target: Target,
        round: &Round,
        puzzle: &Self::Puzzle,
    ) -> Option<Command<Self::Command>>;

    /// Returns the move to make, if any, or else why none can be made.
    fn act(
        &mut self,
        command: Self::Command,
        round: &Round,
        puzzle: &Self::Puzzle,
    ) -> Result<Option<Move>, Text>;

    /// Called just before each move, with the time.
    fn before_a_move(&mut self, _round: &Round, _now: Duration) {}

    /// Called just after each move.
    fn after_a_move(&mut self, _made: Move, _puzzle: &Self::Puzzle) {}

    /// A move that is made at once after the one just `made`.
    fn follow_up(&self, _made: Move, _round: &Round) -> Option<Move> {
        None
    }

    /// While a note is being written, no hint, giving up or Back is offered.
    fn is_writing_a_note(&self) -> bool {
        false
    }

    /// Whether the round should go back to its usual screen.
    fn is_done(&self) -> bool {
        false
    }

    fn board<'a>(&'a self, round: &'a Round, puzzle: &'a Self::Puzzle) -> Board<'a>;

    fn panel(&self, round: &Round, puzzle: &Self::Puzzle) -> Panel;
}

pub struct Play<K> {
    kind: K,
    open: OpenRound,
    greeting: Greeting,
}

/// What the player is asked as the screen opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Greeting {
    None,
    OfferToStartOver,
}

/// `C` is the type of a kind's own commands.
#[derive(Clone, Copy)]
pub enum Command<C> {
    Own(C),
    Make(Move),
    OpenNotes,
    AskForHint,
    AskToGiveUp,
    TryAgain,
    ShowTheAnswer,
}

pub fn notes_key<C: Copy>(round: &Round) -> Binding<Command<C>> {
    let key = Binding::named(Named::Notes, Command::OpenNotes);
    // The first levels do not mention the notes, which a later one introduces.
    match round.origin() {
        Origin::Campaign(level) if !level.has_met_the_notes() => key.quiet(),
        _ => key,
    }
}

pub fn sums_key<C: Copy>(round: &Round) -> Binding<Command<C>> {
    let label = if round.scratch().shows_sums { keys::SUMS_OFF } else { keys::SUMS_ON };
    Binding::letter('a', Command::Make(Move::SwitchSums), label).quiet()
}

/// The key that shows or hides the table with one sword fewer.
pub fn table_key<C: Copy>() -> Binding<Command<C>> {
    Binding::named(Named::OtherTable, Command::Make(Move::SwitchTable))
}

impl<K: Playing> Play<K> {
    pub fn pane(kind: K, open: OpenRound, greeting: Greeting) -> Box<dyn Pane> {
        pane::around(Self { kind, open, greeting })
    }

    fn puzzle(&self) -> Option<&K::Puzzle> {
        K::own_puzzle(self.open.round.puzzle())
    }

    fn make(&mut self, chosen: Move, context: &mut Context) {
        self.kind.before_a_move(&self.open.round, context.now);
        context.play(&mut self.open, chosen);
        if let Some(puzzle) = K::own_puzzle(self.open.round.puzzle()) {
            self.kind.after_a_move(chosen, puzzle);
        }
        if let Some(next) = self.kind.follow_up(chosen, &self.open.round) {
            self.make(next, context);
        }
    }

    fn act_as_the_kind(&mut self, command: K::Command, context: &mut Context) {
        let Some(puzzle) = K::own_puzzle(self.open.round.puzzle()) else { return };
        match self.kind.act(command, &self.open.round, puzzle) {
            Ok(Some(chosen)) => self.make(chosen, context),
            Ok(None) => {}
            Err(why_not) => context.notify(why_not),
        }
    }

    /// Says what the next hint costs before giving it.
    fn offer_a_hint(&self) -> Next<Command<K::Command>> {
        let Some(hint) = self.open.round.next_hint() else { return Next::Stay };
        let shows = self.kind.what_a_hint_shows(hint, &self.open.round);
        let take = Binding::option(Command::Make(Move::TakeHint), play::TAKE_HINT).risky();
        let question = play::hint_offer(hint, shows, self.open.round.origin());
        Next::Ask(question, vec![take, Binding::dismiss(play::NO_HINT)])
    }
}

impl<K: Playing> Screen for Play<K> {
    type Command = Command<K::Command>;

    fn link(&self) -> Result<String, Text> {
        link::to_round(self.open.round.origin())
    }

    fn help(&self) -> Text {
        self.kind.help(&self.open.round)
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Self::Command>> {
        let round = &self.open.round;
        if round.hides_its_answer() {
            return vec![
                Binding::key(Key::Enter, Command::TryAgain, keys::TRY_AGAIN),
                Binding::named(Named::ShowTheAnswer, Command::ShowTheAnswer),
                Binding::back(keys::BACK),
            ];
        }
        let mut table =
            self.puzzle().map(|puzzle| self.kind.keys(round, puzzle)).unwrap_or_default();
        if self.kind.is_writing_a_note() {
            return table;
        }
        let is_free = round.is_the_next_hint_free();
        let hint = if is_free { Command::Make(Move::TakeHint) } else { Command::AskForHint };
        if round.next_hint().is_some() {
            table.push(Binding::named(Named::Hint, hint));
        }
        table.push(Binding::named(Named::GiveUp, Command::AskToGiveUp).risky());
        table.push(Binding::back(keys::BACK));
        table
    }

    fn click(&self, target: Target) -> Option<Self::Command> {
        if self.open.round.hides_its_answer() {
            return None;
        }
        self.kind.click(target, &self.open.round, self.puzzle()?)
    }

    fn appear(&mut self, context: &mut Context) -> Next<Self::Command> {
        self.open.take_in_saved_moves(context.progress());
        if self.greeting == Greeting::None {
            return Next::Stay;
        }
        self.greeting = Greeting::None;
        let start_over = Binding::option(Command::Make(Move::StartOver), play::START_OVER).risky();
        Next::Ask(play::UNFINISHED, vec![Binding::dismiss(play::CARRY_ON), start_over])
    }

    fn act(&mut self, command: Self::Command, context: &mut Context) -> Next<Self::Command> {
        match command {
            Command::Own(command) => self.act_as_the_kind(command, context),
            Command::Make(chosen) => self.make(chosen, context),
            Command::OpenNotes => {
                return Next::Replace(Destination::Notes(Box::new(self.open.clone())));
            }
            Command::TryAgain => {
                let again = self.open.round.again(context.progress());
                return Next::Replace(Destination::round(again, context));
            }
            Command::ShowTheAnswer => {
                let answered = self.open.round.with_its_answer();
                return Next::Replace(Destination::round(answered, context));
            }
            Command::AskForHint => return self.offer_a_hint(),
            Command::AskToGiveUp => {
                let give_up = Binding::option(Command::Make(Move::GiveUp), play::SHOW_ME).risky();
                let question = play::giving_up(&self.open.round);
                return Next::Ask(question, vec![give_up, Binding::dismiss(play::KEEP_THINKING)]);
            }
        }
        // A round that has ended, or begun again, gets a fresh screen.
        let has_begun_again = matches!(command, Command::Make(Move::StartOver));
        if self.open.round.is_revealed() || has_begun_again || self.kind.is_done() {
            return Next::Replace(Destination::Round(Box::new(self.open.clone())));
        }
        Next::Stay
    }

    fn autosave(&mut self, context: &mut Context) {
        context.record(self.open.save_for_later());
    }

    fn view<'a>(&'a self, _: &'a Context) -> View<'a> {
        let round = &self.open.round;
        let board = self.puzzle().map(|puzzle| self.kind.board(round, puzzle));
        if round.hides_its_answer() {
            let mut panel = Panel::saying(play::what_went_wrong(round), Ink::Harm);
            panel.paragraph(play::TRY_AGAIN_OR_LOOK, Ink::Plain);
            return heading::view(round, board, panel);
        }
        let panel = self.puzzle().map(|puzzle| self.kind.panel(round, puzzle));
        heading::view(round, board, panel.unwrap_or_default())
    }
}
