//! The expedition's castle: planning a route through it, and going in to its floors.

mod view;

use std::time::Duration;

use crate::dungeon::Position;
use crate::game::expedition::{Castle, Choice, Expedition, Plan, Stage, Turn};
use crate::game::origin::Origin;
use crate::game::progress::{Change, Progress};
use crate::text::commands::Named;
use crate::text::{Text, expedition as words, keys, play};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, key_for};
use crate::ui::motion::Motion;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::{Target, View};

#[derive(Default)]
pub struct ExpeditionScreen {
    /// The run as it stood at the last key, with its castle. `None` before the first run.
    shown: Option<(Expedition, Castle)>,
    /// When the screen came into sight, which is when the walk of a won run begins.
    opened: Duration,
}

#[derive(Clone, Copy)]
pub enum Command {
    SetOut,
    DrawTo(Position),
    SwitchTheSword(Position),
    StrikeNothing,
    /// Asks first, if the drawn route would end the run.
    GoIn,
    WalkOn,
    CarryOn,
    AskToGiveUp,
    GiveUp,
}

impl ExpeditionScreen {
    fn look_at(&mut self, progress: &Progress) {
        let before = self.shown.take();
        let Some(run) = progress.expedition.clone() else { return };
        let has_the_same_castle = |old: &Expedition| {
            old.seed == run.seed && old.has_seen_the_swap() == run.has_seen_the_swap()
        };
        // Finding a castle takes a search, which a key that only draws should not wait for.
        let castle = match before {
            Some((old, castle)) if has_the_same_castle(&old) => castle,
            _ => run.castle(),
        };
        self.shown = Some((run, castle));
    }

    /// `None` unless the knight is choosing his next floor.
    fn planning(&self) -> Option<(Plan, &Castle)> {
        let (run, castle) = self.shown.as_ref()?;
        let is_choosing = run.stage == Stage::AtTheDoors && !run.is_over();
        if is_choosing { Some((Plan::of(run, castle), castle)) } else { None }
    }

    fn planning_keys(&self) -> Vec<Binding<Command>> {
        let Some((plan, castle)) = self.planning() else { return Vec::new() };
        let draw =
            |motion: Motion| Command::DrawTo(motion.apply(plan.end(), castle.dungeon.size()));
        let strike =
            plan.next_victim(castle).map_or(Command::StrikeNothing, Command::SwitchTheSword);
        vec![
            Motion::arrow_keys(draw, keys::PENCIL),
            Binding::key(Key::Enter, Command::GoIn, words::ENTER),
            Binding::named(Named::Strike, strike).or(Key::Char(' ')),
        ]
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
        if plan.stops.is_empty() {
            context.notify(words::DRAW_FIRST);
            return Next::Stay;
        }
        let Some(fatal) = plan.first_fatal_stop() else { return self.walk_on(context) };
        // Once no route is left, only the walk that ends the run is worth a warning.
        if run.spare(castle) < 0 && fatal.floor > run.floor.saturating_add(1) {
            return self.walk_on(context);
        }
        let anyway = Binding::option(Command::WalkOn, words::GO_IN_ANYWAY).risky();
        Next::Ask(words::RUNS_OUT, vec![Binding::dismiss(play::KEEP_THINKING), anyway])
    }

    /// The knight follows the drawn route as far as the next puzzle.
    fn walk_on(&mut self, context: &mut Context) -> Next<Command> {
        let turns = self.planning().map(|(plan, _)| plan.turns()).unwrap_or_default();
        for turn in turns {
            let (Some(_), Some((run, castle))) = (self.planning(), &self.shown) else { break };
            context.record([Change::Decided(run.clone(), run.entry(turn, castle))]);
            self.look_at(context.progress());
        }
        self.carry_on(context)
    }

    fn decide(&mut self, choice: Choice, context: &mut Context) -> Next<Command> {
        if let Some((run, _)) = &self.shown {
            context.record([Change::Decided(run.clone(), choice)]);
        }
        self.carry_on(context)
    }

    fn carry_on(&mut self, context: &Context) -> Next<Command> {
        if let Some(floor) = context.progress().floor_in_play() {
            return Next::Open(Destination::Play(Origin::Expedition(floor)));
        }
        self.look_at(context.progress());
        Next::Stay
    }
}

impl Screen for ExpeditionScreen {
    type Command = Command;

    fn help(&self) -> Text {
        Text::prose(words::rules())
    }

    fn appear(&mut self, context: &mut Context) -> Next<Command> {
        context.refresh();
        self.opened = context.now;
        self.look_at(context.progress());
        Next::Stay
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let enter = |command, label| Binding::key(Key::Enter, command, label);
        let give_up = Binding::key(key_for(Named::GiveUp), Command::AskToGiveUp, words::GIVE_UP);
        let mut table = match self.shown.as_ref().map(|(run, _)| run) {
            None => vec![enter(Command::SetOut, words::NEW_RUN)],
            Some(run) if run.is_over() => vec![enter(Command::SetOut, words::ANOTHER_RUN)],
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
        Some(if is_for_the_sword && plan.demons(castle).contains(&at) {
            Command::SwitchTheSword(at)
        } else {
            Command::DrawTo(at)
        })
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::SetOut => {
                let run = Expedition::new(context.host.fresh_seed());
                context.record([Change::SetOut(run)]);
                self.carry_on(context)
            }
            Command::DrawTo(at) => self.draw(|plan| plan.led_to(at), context),
            Command::SwitchTheSword(at) => {
                self.draw(|plan| plan.with_the_sword_switched(at), context)
            }
            Command::StrikeNothing => {
                context.notify(words::NOTHING_TO_SLAY);
                Next::Stay
            }
            Command::GoIn => self.go_in(context),
            Command::WalkOn => self.walk_on(context),
            Command::CarryOn => self.carry_on(context),
            Command::AskToGiveUp => {
                let give_up = Binding::option(Command::GiveUp, words::END_THE_RUN).risky();
                let answers = vec![Binding::dismiss(words::KEEP_PLAYING), give_up];
                Next::Ask(words::GIVING_UP_THE_RUN, answers)
            }
            Command::GiveUp => self.decide(Choice::GiveUp, context),
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        match &self.shown {
            Some((run, castle)) if run.stage == Stage::Won => {
                view::ending(run, castle, context.progress(), self.opened)
            }
            Some((run, castle)) => view::of_a_run(run, castle, context.progress()),
            None => view::introduction(),
        }
    }
}
