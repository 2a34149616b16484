//! The expedition's castle: its rules, the route that he plans through it, and the summary of a run.

use std::borrow::Cow;

use crate::dungeon::Position;
use crate::game::expedition::{
    Castle, Choice, Expedition, LAST_FLOOR_BEFORE_THE_SWAP, Plan, RunReview, Stage, Stakes, Turn,
    route_of, slain_by,
};
use crate::game::progress::{Change, Progress};
use crate::game::series::Series;
use crate::text::commands::Named;
use crate::text::{Text, expedition as words, keys, menus, play, problems, sword};
use crate::ui::bookmark::Bookmark;
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, key_for};
use crate::ui::motion::Motion;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::Block;
use crate::view::{
    Board, Figure, Ink, Layout, Panel, Room, Sign, Target, Track, Trail, View, sign,
};

const SWAPPED: Sign = Sign::new("Δ", Ink::Source, words::SWAPPED);
const RESERVE: Sign = Sign::new("=", Ink::Pencil, words::RESERVE_THERE);
const TO_BE_SLAIN: Sign = Sign::new("Ø", Ink::Best, words::TO_BE_SLAIN);

#[derive(Default)]
pub struct ExpeditionScreen {
    /// The run as it stood at the last key, with its castle. `None` before the first run.
    shown: Option<(Expedition, Castle)>,
}

#[derive(Clone, Copy)]
pub enum Command {
    SetOut,
    DrawTo(Position),
    SwitchTheSword(Position),
    /// It asks first, if the route that he drew would end the run.
    GoIn,
    /// It asks which puzzle he wants, if there is HP to win back.
    Take(Turn),
    Enter(Turn, Stakes),
    CarryOn,
    AskToGiveUp,
    GiveUp,
    GoDeeper,
    Retire,
}

impl ExpeditionScreen {
    fn look_at(&mut self, progress: &Progress) {
        let before = self.shown.take();
        self.shown = progress.expedition.clone().map(|run| match before {
            // Finding a castle takes a search, which a key that only draws should not wait for.
            Some((old, castle)) if (old.seed, old.floor) == (run.seed, run.floor) => (run, castle),
            _ => (run.clone(), run.castle()),
        });
    }

    /// `None` unless he is choosing his next floor.
    fn planning(&self) -> Option<(Plan, &Castle)> {
        let (run, castle) = self.shown.as_ref()?;
        let is_choosing = run.stage == Stage::AtTheDoors && !run.is_over();
        is_choosing.then(|| (Plan::of(run, castle), castle))
    }

    fn planning_keys(&self) -> Vec<Binding<Command>> {
        let Some((plan, castle)) = self.planning() else { return Vec::new() };
        let draw =
            |motion: Motion| Command::DrawTo(motion.apply(plan.end(), castle.dungeon.size()));
        let mut table = vec![
            Motion::arrow_keys(draw, keys::PENCIL),
            Binding::key(Key::Enter, Command::GoIn, words::ENTER),
        ];
        if let Some(demon) = plan.next_victim(castle) {
            let strike = Binding::named(Named::Strike, Command::SwitchTheSword(demon));
            table.push(strike.or(Key::Char(' ')));
        }
        table
    }

    fn draw(
        &mut self,
        redraw: impl Fn(&Plan) -> Vec<Turn>,
        context: &mut Context,
    ) -> Next<Command> {
        match self.planning() {
            Some((plan, _)) => self.decide(Choice::Draw(redraw(&plan)), context),
            None => Next::Stay,
        }
    }

    fn go_in(&mut self, context: &mut Context) -> Next<Command> {
        let (Some((plan, _)), Some((run, castle))) = (self.planning(), &self.shown) else {
            return Next::Stay;
        };
        let Some(next) = plan.stops.first() else {
            context.notify(words::DRAW_FIRST);
            return Next::Stay;
        };
        // Once no route is left, only the step that ends the run is worth a warning.
        let is_worth_a_warning = next.reserve <= 0 || run.spare(castle) >= 0;
        let Some(fatal) = plan.first_fatal_stop().filter(|_| is_worth_a_warning) else {
            return self.take(next.turn, context);
        };
        let anyway = Binding::option(Command::Take(next.turn), words::GO_IN_ANYWAY).risky();
        Next::Ask(words::runs_out(fatal.floor), vec![Binding::dismiss(play::KEEP_THINKING), anyway])
    }

    fn take(&mut self, turn: Turn, context: &mut Context) -> Next<Command> {
        let Some((run, castle)) = &self.shown else { return Next::Stay };
        let is_survived = run.reserve.saturating_add(castle.gain(run.position(), turn)) > 0;
        if run.prize_on_offer() == 0 || !is_survived {
            return self.enter(turn, Stakes::Usual, context);
        }
        let usual = Binding::option(Command::Enter(turn, Stakes::Usual), words::USUAL_PUZZLE);
        let harder = Binding::option(Command::Enter(turn, Stakes::ForAPrize), words::HARDER_PUZZLE);
        Next::Ask(words::offer(run), vec![usual, harder])
    }

    fn enter(&mut self, turn: Turn, stakes: Stakes, context: &mut Context) -> Next<Command> {
        let Some((run, castle)) = &self.shown else { return Next::Stay };
        let Some(puzzle) = run.puzzle_after(turn.step, stakes, castle) else {
            context.notify(problems::NOT_FOUND);
            return Next::Stay;
        };
        self.decide(run.entry(turn, castle, puzzle, stakes), context)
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
}

fn status(run: &Expedition) -> Panel {
    let mut panel = Panel::saying(words::reserve(run.reserve), Ink::Strong);
    panel.say(sword::in_hand(run.swords), Ink::Best);
    panel
}

/// Where the drawn route leads, and what waits on its first floor.
fn planning_panel(run: &Expedition, castle: &Castle, plan: &Plan) -> Panel {
    let mut panel = status(run);
    match run.spare(castle) {
        spare @ 0.. => panel.say(words::to_spare(spare), Ink::Plain),
        spare if run.prize_on_offer() > 0 && -spare <= run.lost_to_stars => {
            panel.say(words::must_win_back(-spare), Ink::Harm)
        }
        _ => panel.say(words::NO_ROUTE_IS_LEFT, Ink::Harm),
    };
    if run.floor == LAST_FLOOR_BEFORE_THE_SWAP + 1 {
        panel.paragraph(words::HAS_SWAPPED, Ink::Harm);
    }
    let (Some(next), Some(last)) = (plan.stops.first(), plan.stops.last()) else {
        panel.paragraph(words::task(run.floor), Ink::Plain);
        if run.floor == 1 && run.earlier_wins > 0 {
            panel.optional(words::harder_after_wins(run.earlier_wins), Ink::Best);
        }
        return panel;
    };
    if let Some(fatal) = plan.first_fatal_stop() {
        panel.paragraph(words::runs_out(fatal.floor), Ink::Harm);
    } else if last.at == castle.king() {
        panel.paragraph(words::passes_the_king(last.reserve), Ink::Pencil);
    }
    if next.reserve > 0 {
        let square = castle.dungeon.room(next.at);
        panel.optional(words::next_puzzle(run.next_kind(Stakes::Usual), square), Ink::Plain);
    }
    match plan.next_victim(castle) {
        Some(_) if last.at == castle.king() && plan.first_fatal_stop().is_some() => {
            panel.optional(words::TRY_EACH_DEMON, Ink::Best);
        }
        Some(demon) if demon == last.at && !last.turn.slays => {
            panel.optional(words::may_slay(castle.dungeon.room(demon)), Ink::Best);
        }
        _ => {}
    }
    panel
}

/// The drawn route, with the reserve that it leaves in each square.
fn with_the_plan<'a>(mut board: Board<'a>, plan: Plan) -> Board<'a> {
    let route = Cow::Owned(route_of(&plan.turns()));
    let track = Track { from: plan.from, ..Track::new(route, Trail::Pencil) };
    let is_drawn = !plan.stops.is_empty();
    board.focus = plan.end();
    board.note_lines = 1;
    board.is_traced = true;
    let board = board.changed(move |room, at| {
        let room = room.focused_if(is_drawn && at == plan.end());
        let Some(stop) = plan.stops_reached().find(|stop| stop.at == at) else { return room };
        let ink = if stop.reserve > 0 { Ink::Pencil } else { Ink::Harm };
        let room = room.noted(RESERVE.in_ink(ink).before(stop.reserve));
        if stop.turn.slays { room.marked(TO_BE_SLAIN) } else { room }
    });
    board.with(is_drawn.then_some(track))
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
    board.with((!run.turns.is_empty()).then_some(track))
}

/// How the run ended, and where its HP went.
fn summary<'a>(run: &Expedition, castle: &'a Castle, progress: &Progress) -> (Board<'a>, Panel) {
    let review = RunReview::new(run, castle);
    let is_won = matches!(run.stage, Stage::Won | Stage::Retired);
    let ink = if is_won { Ink::Heal } else { Ink::Harm };
    let mut panel = Panel::saying(words::ended(run, &progress.journey), ink);
    panel.say(words::totals(&progress.journey, progress.records.deepest_floor), Ink::Best);
    if !run.is_repaired && !run.turns.is_empty() {
        let lost = (run.lost_to_stars > 0).then_some(run.lost_to_stars);
        panel.paragraph(lost.map(words::lost_to_stars), Ink::Plain);
        panel.paragraph(words::routes_compared(review.min_hp, review.route_cost), Ink::Plain);
        // A route that beat the king had no slip in it that mattered.
        panel.paragraph(review.wrong_turn.filter(|_| !is_won).map(words::wrong_turn), Ink::Plain);
    }
    if run.stage == Stage::Won {
        panel.paragraph(words::deeper_or_home(), Ink::Best);
    }
    let best_route = route_of(&review.best_turns);
    let is_another_route = best_route != route_of(&run.turns);
    let best = is_another_route.then(|| Track::new(Cow::Owned(best_route), Trail::Best));
    let mut to_slay = slain_by(&review.best_turns);
    to_slay.retain(|at| !slain_by(&run.turns).contains(at));
    let mark =
        move |room: Room, at| if to_slay.contains(&at) { room.marked(sign::TO_SLAY) } else { room };
    (board(run, castle).changed(mark).with(best), panel)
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
                self.planning_keys().into_iter().chain([give_up.risky()]).collect()
            }
            Some(_) => vec![Binding::named(Named::GoOn, Command::CarryOn), give_up.risky()],
        };
        table.push(Binding::back(keys::BACK));
        table
    }

    /// A click leads the route to a square, and a second one slays the demon there. Once the route
    /// reaches the king, one click slays any demon on it.
    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        let (plan, castle) = self.planning()?;
        let is_for_the_sword = [at, castle.king()].contains(&plan.end());
        Some(match is_for_the_sword && plan.demons(castle).contains(&at) {
            true => Command::SwitchTheSword(at),
            false => Command::DrawTo(at),
        })
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::SetOut => {
                let earlier_wins = context.progress().records.kings_beaten;
                let run = Expedition { earlier_wins, ..Expedition::new(context.host.fresh_seed()) };
                context.record([Change::SetOut(run)]);
                self.carry_on(context)
            }
            Command::DrawTo(at) => self.draw(|plan| plan.led_to(at), context),
            Command::SwitchTheSword(at) => {
                self.draw(|plan| plan.with_the_sword_switched(at), context)
            }
            Command::GoIn => self.go_in(context),
            Command::Take(turn) => self.take(turn, context),
            Command::Enter(turn, stakes) => self.enter(turn, stakes, context),
            Command::CarryOn => self.carry_on(context),
            Command::AskToGiveUp => {
                let give_up = Binding::option(Command::GiveUp, words::END_THE_RUN).risky();
                let answers = vec![Binding::dismiss(words::KEEP_PLAYING), give_up];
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
            let plan = Plan::of(run, castle);
            let panel = match run.stage {
                Stage::AtTheDoors => planning_panel(run, castle, &plan),
                _ => status(run),
            };
            (words::title(run.floor), (with_the_plan(board(run, castle), plan), panel))
        };
        View { title, layout: Layout::Puzzle, board: Some(board), panel, ..View::default() }
    }
}
