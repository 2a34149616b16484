//! The expedition's castle: its rules, the choice of the next floor, and the summary of a run.

use std::borrow::Cow;

use crate::dungeon::Step;
use crate::game::expedition::{
    Castle, Choice, Expedition, LAST_FLOOR_BEFORE_THE_SWAP, RunReview, Stage, Turn, route_of,
    slain_by,
};
use crate::game::progress::{Change, Progress};
use crate::game::series::Series;
use crate::text::commands::Named;
use crate::text::{Text, expedition as words, keys, menus, play, problems, sword};
use crate::ui::bookmark::Bookmark;
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, key_for};
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::{Block, Menu, MenuEntry};
use crate::view::{
    Board, Figure, Highlight, Ink, Layout, Panel, Room, Sign, Target, Track, Trail, View, sign,
};

const SWAPPED: Sign = Sign::new("Δ", Ink::Source, words::SWAPPED);

#[derive(Default)]
pub struct ExpeditionScreen {
    /// The run as it stood at the last key, with its castle. `None` before the first run.
    shown: Option<(Expedition, Castle)>,
    /// Nothing is selected at first, so that one Enter too many does not choose a way.
    selected: Option<Step>,
}

#[derive(Clone, Copy)]
pub enum Command {
    SetOut,
    Select(Step),
    /// It asks first, if going in would end the run.
    GoIn,
    Take(Turn),
    CarryOn,
    AskToGiveUp,
    GiveUp,
    GoDeeper,
    Retire,
}

impl ExpeditionScreen {
    fn look_at(&mut self, progress: &Progress) {
        if self.shown.as_ref().map(|(run, _)| run) == progress.expedition.as_ref() {
            return;
        }
        self.shown = progress.expedition.clone().map(|run| {
            let castle = run.castle();
            (run, castle)
        });
        self.selected = if let [only] = self.ways_on()[..] { Some(only) } else { None };
    }

    /// Empty unless he is choosing his next floor.
    fn ways_on(&self) -> Vec<Step> {
        match &self.shown {
            Some((run, castle)) if run.stage == Stage::AtTheDoors && !run.is_over() => {
                castle.dungeon.exits(run.position()).map(|(step, _)| step).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The selected way with the sword drawn, if there is a demon that he can slay.
    fn slaying(&self) -> Option<Turn> {
        let (run, castle) = self.shown.as_ref()?;
        let turn = Turn { step: self.selected?, slays: true };
        castle.turns_from(run.position(), run.swords).contains(&turn).then_some(turn)
    }

    fn choosing_keys(&self) -> Vec<Binding<Command>> {
        // Each arrow leads from one of the two floors towards the other.
        let select = |arrow| match arrow {
            Arrow::Right | Arrow::Up => Command::Select(Step::Right),
            Arrow::Down | Arrow::Left => Command::Select(Step::Down),
        };
        let mut table = vec![Binding::key(Key::Enter, Command::GoIn, words::ENTER)];
        if self.ways_on().len() > 1 {
            table.insert(0, Arrow::keys(&Arrow::ALL, select, keys::CHOOSE));
        }
        table.extend(self.slaying().map(|it| Binding::named(Named::Strike, Command::Take(it))));
        table
    }

    fn go_in(&mut self, context: &mut Context) -> Next<Command> {
        let (Some((run, castle)), Some(step)) = (&self.shown, self.selected) else {
            context.notify(words::CHOOSE_FIRST);
            return Next::Stay;
        };
        let turn = Turn { step, slays: false };
        if run.reserve > -castle.gain(run.position(), turn) {
            return self.take(turn, context);
        }
        let anyway = Binding::option(Command::Take(turn), words::GO_IN_ANYWAY).risky();
        Next::Ask(words::FATAL, vec![Binding::dismiss(play::KEEP_THINKING), anyway])
    }

    fn take(&mut self, turn: Turn, context: &mut Context) -> Next<Command> {
        let Some((run, castle)) = &self.shown else { return Next::Stay };
        let Some(puzzle) = run.puzzle_after(turn.step, castle) else {
            context.notify(problems::NOT_FOUND);
            return Next::Stay;
        };
        self.decide(run.entry(turn, castle, puzzle), context)
    }

    fn decide(&mut self, choice: Choice, context: &mut Context) -> Next<Command> {
        context.record(self.shown.as_ref().map(|(run, _)| Change::Decided(run.clone(), choice)));
        self.carry_on(context)
    }

    fn carry_on(&mut self, context: &Context) -> Next<Command> {
        if let Some(floor) = context.progress().floor_in_play() {
            return Next::Replace(Destination::Play(Series::Expedition(floor)));
        }
        self.look_at(context.progress());
        Next::Stay
    }

    fn under_way<'a>(&self, run: &Expedition, castle: &'a Castle) -> (Board<'a>, Panel) {
        let mut panel = Panel::saying(words::reserve(run.reserve), Ink::Strong);
        panel.say(sword::in_hand(run.swords), Ink::Best);
        let ways_on = self.ways_on();
        if !ways_on.is_empty() {
            panel.gap().add(Block::Menu(self.menu(run, castle)));
        }
        if let Some(step) = self.selected {
            let at = run.position().after(step);
            let has_a_potion = castle.dungeon.room(at) > 0;
            panel.paragraph(words::puzzle_there(run.kind_after(step), has_a_potion), Ink::Plain);
            panel.say(words::stars_on_floor(run.floor), Ink::Dim);
            let demon = self.slaying().map(|_| castle.dungeon.room(at));
            panel.paragraph(demon.map(words::may_slay), Ink::Best);
        } else if run.floor == LAST_FLOOR_BEFORE_THE_SWAP + 1 {
            panel.paragraph(words::HAS_SWAPPED, Ink::Harm);
        } else {
            panel.paragraph(words::task(run.floor), Ink::Plain);
        }

        let (from, selected) = (run.position(), self.selected);
        let board = board(run, castle).changed(move |room, at| {
            match ways_on.iter().find(|&&step| from.after(step) == at) {
                Some(&step) if selected == Some(step) => room.highlighted(Highlight::Focus),
                Some(_) => room.highlighted(Highlight::Source),
                None => room,
            }
        });
        (board, panel)
    }

    fn menu(&self, run: &Expedition, castle: &Castle) -> Menu {
        let ways_on = self.ways_on();
        let entry = |&step: &Step| {
            let gain = castle.dungeon.room(run.position().after(step));
            let [label, detail] = words::way_on(step, run.reserve, gain);
            MenuEntry::new(label, detail)
        };
        let selected = ways_on.iter().position(|&step| Some(step) == self.selected);
        Menu { entries: ways_on.iter().map(entry).collect(), selected }
    }
}

/// The castle with his route so far.
fn board<'a>(run: &Expedition, castle: &'a Castle) -> Board<'a> {
    let slain = slain_by(&run.turns);
    let route = route_of(&run.turns);
    let track = Track::new(Cow::Owned(route.clone()), Trail::Yours);
    let reserve = run.reserve;
    let room = move |at| {
        let mut room = Room::after(&castle.dungeon, at, &route, reserve);
        room.figure = match room.figure {
            Some(Figure::Princess) => Some(Figure::King),
            Some(Figure::Couple) => Some(Figure::Knight),
            other => other,
        };
        if castle.swapped.is_some_and(|rooms| rooms.contains(&at)) {
            room = room.marked(SWAPPED);
        }
        if slain.contains(&at) { room.struck(Ink::Best) } else { room }
    };
    let mut board = Board::new(castle.dungeon.size(), run.position(), room);
    board.note_lines = 0;
    board.with([track])
}

/// How the run ended, and where its HP went.
fn summary<'a>(run: &Expedition, castle: &'a Castle, progress: &Progress) -> (Board<'a>, Panel) {
    let review = RunReview::new(run, castle, &progress.journey);
    let ink = if matches!(run.stage, Stage::Won | Stage::Retired) { Ink::Heal } else { Ink::Harm };
    let mut panel = Panel::saying(words::ended(run, &progress.journey), ink);
    panel.say(words::totals(&progress.journey, progress.records.deepest_floor), Ink::Best);
    if !run.is_repaired && !run.turns.is_empty() {
        panel.paragraph(words::routes_compared(review.min_hp, review.route_cost), Ink::Plain);
        panel.paragraph(review.wrong_turn.map(words::wrong_turn), Ink::Plain);
        let lost = (review.lost_to_stars > 0).then_some(review.lost_to_stars);
        panel.paragraph(lost.map(words::lost_to_stars), Ink::Plain);
    }
    if run.stage == Stage::Won {
        panel.paragraph(words::deeper_or_home(), Ink::Best);
    }
    let best = Track::new(Cow::Owned(route_of(&review.best_turns)), Trail::Best);
    let mut to_slay = slain_by(&review.best_turns);
    to_slay.retain(|at| !slain_by(&run.turns).contains(at));
    let mark =
        move |room: Room, at| if to_slay.contains(&at) { room.marked(sign::TO_SLAY) } else { room };
    (board(run, castle).changed(mark).with([best]), panel)
}

fn introduction() -> Panel {
    let mut panel = Panel::of(Block::Picture("king"));
    panel.say(words::rules(), Ink::Plain);
    panel
}

impl Screen for ExpeditionScreen {
    type Command = Command;

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Expedition)
    }

    fn help(&self) -> Text {
        words::rules()
    }

    fn appear(&mut self, context: &mut Context) -> Next<Command> {
        context.refresh();
        self.look_at(context.progress());
        Next::Stay
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let enter = |command, label| Binding::key(Key::Enter, command, label);
        let give_up = Binding::key(key_for(Named::GiveUp), Command::AskToGiveUp, words::GIVE_UP);
        let mut table = match self.shown.as_ref().map(|(run, _)| run) {
            None => vec![enter(Command::SetOut, words::NEW_RUN)],
            Some(run) if run.is_over() => vec![enter(Command::SetOut, words::ANOTHER_RUN)],
            Some(run) if run.stage == Stage::Won => vec![
                enter(Command::GoDeeper, words::GO_DEEPER),
                Binding::letter('r', Command::Retire, words::RETIRE).risky(),
            ],
            Some(run) if run.stage == Stage::AtTheDoors => {
                self.choosing_keys().into_iter().chain([give_up.risky()]).collect()
            }
            Some(_) => vec![Binding::named(Named::GoOn, Command::CarryOn), give_up.risky()],
        };
        table.push(Binding::back(keys::BACK));
        table
    }

    /// The first click selects a way, and a second takes it.
    fn click(&self, target: Target) -> Option<Command> {
        let from = self.shown.as_ref()?.0.position();
        let step = match target {
            Target::Entry(index) => *self.ways_on().get(index)?,
            Target::Room(at) => self.ways_on().into_iter().find(|&step| from.after(step) == at)?,
            _ => return None,
        };
        Some(if self.selected == Some(step) { Command::GoIn } else { Command::Select(step) })
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::SetOut => {
                let seed = context.host.fresh_seed();
                context.record([Change::SetOut(Expedition::new(seed))]);
                self.carry_on(context)
            }
            Command::Select(step) => {
                self.selected = Some(step);
                Next::Stay
            }
            Command::GoIn => self.go_in(context),
            Command::Take(turn) => self.take(turn, context),
            Command::CarryOn => self.carry_on(context),
            Command::AskToGiveUp => {
                let give_up = Binding::option(Command::GiveUp, play::SHOW_ME).risky();
                let answers = vec![give_up, Binding::dismiss(play::KEEP_THINKING)];
                Next::Ask(words::GIVING_UP_THE_RUN, answers)
            }
            Command::GiveUp => self.decide(Choice::GiveUp, context),
            Command::GoDeeper => self.decide(Choice::GoDeeper, context),
            Command::Retire => self.decide(Choice::Retire, context),
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let Some((run, castle)) = &self.shown else {
            return View { title: menus::EXPEDITION, panel: introduction(), ..View::default() };
        };
        let (title, (board, panel)) = if run.is_over() || run.stage == Stage::Won {
            (menus::EXPEDITION, summary(run, castle, context.progress()))
        } else {
            (words::title(run.floor), self.under_way(run, castle))
        };
        View { title, layout: Layout::Puzzle, board: Some(board), panel, ..View::default() }
    }
}
