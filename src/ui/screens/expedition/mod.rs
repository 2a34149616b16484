//! The expedition's castle: planning a route through it, and going in to its floors.

mod view;

use crate::dungeon::Position;
use crate::game::expedition::{Castle, Choice, Expedition, Plan, Stage, Stakes, Turn};
use crate::game::progress::{Change, Progress};
use crate::game::series::Series;
use crate::text::commands::Named;
use crate::text::{Text, expedition as words, keys, play, problems};
use crate::ui::bookmark::Bookmark;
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
        let option = |stakes| {
            Binding::option(
                Command::Enter(turn, stakes),
                words::puzzle(stakes, run.next_kind(stakes)),
            )
        };
        Next::Ask(words::offer(run), vec![option(Stakes::Usual), option(Stakes::ForAPrize)])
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
        match &self.shown {
            Some((run, castle)) => view::of_a_run(run, castle, context.progress()),
            None => view::introduction(),
        }
    }
}
