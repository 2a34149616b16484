//! Guessing, and then walking.

use std::time::Duration;

use ratatui::layout::Rect;

use super::hints::Hinted;
use super::rounds;
use crate::dungeon::{Hp, Route, Step};
use crate::game::attempt::{Attempt, Fate};
use crate::game::hint::Hints;
use crate::game::progress::{Change, Commitment, Stake};
use crate::game::round::{Round, Task};
use crate::solve::min_hp;
use crate::text::{Text, keys, names, play};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding, far_moves};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Figure, Notes, Tile, Trail};
use crate::ui::widgets::number::Number;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const ROOMS_LOGGED: usize = 6;

pub struct Walk {
    round: Round,
    guess: Number,
    /// It calculates nothing, and its end doubles as the cursor for looking around.
    pencil: Route,
    /// `None` until he sets out.
    attempt: Option<Attempt>,
    hints: Hinted,
    /// The HP that the bar is moving from, and since when.
    bar: (Hp, Duration),
}

impl Walk {
    pub fn new(round: Round, context: &mut Context) -> Self {
        let attempt = (round.task == Task::Needle).then(|| Attempt::new(min_hp(&round.dungeon)));
        let mut walk = Self::starting(round, attempt, context.now);
        walk.honour_commitment(context);
        walk
    }

    pub fn retrying(round: Round, attempt: Attempt, context: &Context) -> Self {
        let bar = (attempt.hp(&round.dungeon), context.now);
        Self {
            bar,
            ..Self::starting(
                Round { scored: false, task: Task::Needle, ..round },
                Some(attempt),
                context.now,
            )
        }
    }

    fn starting(round: Round, attempt: Option<Attempt>, now: Duration) -> Self {
        let bar = (attempt.as_ref().map_or(0, |attempt| attempt.start_hp), now);
        Self {
            round,
            guess: Number::default(),
            pencil: Route::default(),
            attempt,
            hints: Hinted::default(),
            bar,
        }
    }

    /// What this round counts towards, if it counts only once.
    fn stake(&self) -> Option<Stake> {
        Some(Stake::of(&self.round.series))
            .filter(|stake| self.round.scored && stake.key().is_some())
    }

    /// Saves what quitting must not take back.
    fn commit(&mut self, context: &mut Context) {
        let Some(stake) = self.stake() else { return };
        let start_hp = self.attempt.as_ref().map(|attempt| attempt.start_hp);
        context
            .store
            .record(Change::Committed(stake, Commitment { start_hp, hints: self.hints.taken }));
        self.honour_commitment(context);
    }

    /// A guess or a hint from an earlier run, or from another window, stands.
    fn honour_commitment(&mut self, context: &mut Context) {
        let Some(stake) = self.stake() else { return };
        let Commitment { start_hp, hints } = context.progress().commitment(stake);
        self.hints.take(hints, &self.round.dungeon);
        let start_hp = start_hp.map(|hp| hp.clamp(1, Number::LARGEST));
        if let Some(hp) = start_hp
            .filter(|&hp| self.attempt.as_ref().is_none_or(|attempt| attempt.start_hp != hp))
        {
            (self.attempt, self.bar) = (Some(Attempt::new(hp)), (hp, context.now));
            context.notices.push(play::RESUMED);
        }
    }

    fn plan(&mut self, action: Action, context: &mut Context) {
        match (action, self.guess.value()) {
            (Action::Confirm, Some(hp @ 1..)) => {
                (self.attempt, self.bar) = (Some(Attempt::new(hp)), (hp, context.now));
                self.commit(context);
            }
            (Action::Confirm, Some(_)) => context.notices.push(play::AT_LEAST_ONE),
            (Action::Confirm, None) => context.notices.push(play::HOW_TO_GUESS),
            _ => match action.moved(self.pencil.end(), self.round.dungeon.size()) {
                Some(target) => self.pencil.lead_to(target),
                None => {
                    self.guess.edit(action);
                }
            },
        }
    }

    fn walk(&mut self, action: Action, now: Duration) {
        let (Some(attempt), dungeon) = (&mut self.attempt, &self.round.dungeon) else { return };
        self.bar = (attempt.hp(dungeon), now);
        let leads = |&step: &Step| {
            action.moved(attempt.route.end(), dungeon.size())
                == Some(attempt.route.end().after(step))
        };
        if let Some(step) = Step::BOTH.into_iter().find(leads) {
            attempt.step(dungeon, step);
        } else if action == Action::Erase {
            *attempt = attempt.first(attempt.route.step_count().saturating_sub(1));
        }
    }

    fn finished_attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| attempt.fate(&self.round.dungeon) != Fate::Walking)
    }

    fn reveal_if_over(&mut self, context: &mut Context) -> Next {
        if self.finished_attempt().is_some() && self.stake().is_some() {
            context.store.refresh();
            self.honour_commitment(context);
        }
        let reveal = |attempt: &Attempt| {
            Destination::Reveal(self.round.clone(), attempt.clone(), self.hints.taken)
        };
        self.finished_attempt().map(reveal).map_or(Next::Stay, Next::Replace)
    }

    fn guessing_panel(&self, panel: &mut Panel) {
        let typed = if self.guess.is_empty() { "?".into() } else { self.guess.to_string() };
        panel.say(play::QUESTION, Ink::Strong).gap();
        panel
            .spans([
                (play::YOUR_GUESS, Ink::Plain),
                (Text::same(format!("{}_", self.guess)), Ink::Yours),
            ])
            .gap();
        panel
            .figure(typed, Ink::Yours)
            .say(play::HOW_TO_GUESS, Ink::Dim)
            .paragraph(play::BRIEF_RULES, Ink::Plain);
    }

    fn walking_panel(&self, panel: &mut Panel, attempt: &Attempt, canvas: &mut Canvas) {
        let (dungeon, hps) = (&self.round.dungeon, attempt.hps(&self.round.dungeon));
        let (hp, most) = (attempt.hp(dungeon), hps.iter().copied().fold(attempt.start_hp, Hp::max));
        let shown = self.bar.0 as f64 + (hp - self.bar.0) as f64 * canvas.progress(self.bar.1, 250);
        let ink = if hp * 4 <= most { Ink::Harm } else { Ink::Heal };
        panel
            .spans([(play::hp(hp), Ink::Strong)])
            .bar(String::new(), shown / most as f64, None, ink)
            .gap()
            .figure(hp, ink);
        let task = if self.round.task == Task::Needle {
            play::needle(attempt.start_hp)
        } else {
            play::started_with(attempt.start_hp)
        };
        panel.say(task, Ink::Plain).gap();
        let log =
            attempt.route.rooms().iter().zip(&hps).skip(hps.len().saturating_sub(ROOMS_LOGGED));
        for (&at, &after) in log {
            let ink = if at != attempt.route.end() {
                Ink::Dim
            } else if dungeon.room(at) < 0 {
                Ink::Harm
            } else {
                Ink::Heal
            };
            panel.say(play::what_room_did(dungeon.room(at), after), ink);
        }
    }
}

impl Screen for Walk {
    fn heading(&self, context: &Context) -> (Text, Text) {
        rounds::heading(&self.round, self.hints.taken, context)
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = match self.attempt {
            None => vec![
                Binding::digits(keys::GUESS),
                Binding::enter(keys::SET_OUT),
                Binding::all_arrows(keys::PENCIL),
                Binding::backspace(keys::ERASE).quiet(),
            ],
            Some(_) => {
                vec![
                    Binding::arrows(&[Action::Down, Action::Right], keys::WALK),
                    Binding::backspace(keys::UNDO),
                ]
            }
        };
        keys.extend(
            self.hints.taken.next().map(|_| Binding::letter('i', Action::Hint, keys::HINT)),
        );
        keys.push(Binding::escape(keys::BACK));
        keys.extend(far_moves().into_iter().filter(|_| self.attempt.is_none()));
        keys
    }

    fn greet(&mut self, context: &mut Context) -> Next {
        self.reveal_if_over(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Back => return Next::Back,
            Action::Hint => return self.hints.offer(&self.round),
            Action::TakeHint => {
                self.hints.take_next(&self.round.dungeon);
                self.commit(context);
            }
            _ if self.attempt.is_none() => self.plan(action, context),
            _ => self.walk(action, context.now),
        }
        self.reveal_if_over(context)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let dungeon = &self.round.dungeon;
        let mut stage = Stage {
            caption: rounds::before(&self.round),
            legend: self.hints.legend(),
            ..Stage::default()
        };
        let focus = self.attempt.as_ref().map_or(&self.pencil, |attempt| &attempt.route).end();
        match &self.attempt {
            Some(attempt) => self.walking_panel(&mut stage.panel, attempt, canvas),
            None => self.guessing_panel(&mut stage.panel),
        }
        let hinted_step =
            self.hints.solution.as_ref().filter(|_| self.hints.taken == Hints::NextStep);
        stage.panel.paragraph(
            hinted_step.and_then(|solution| solution.table.best_step(focus)).map(play::next_step),
            Ink::Best,
        );

        let tile = |at| {
            let tile = match self.attempt {
                Some(_) if at == focus => {
                    Tile { figure: Some(Figure::Knight), ..Tile::of(dungeon, at) }.focused_if(true)
                }
                Some(_) => Tile::of(dungeon, at),
                None => Tile::at_rest(dungeon, at),
            };
            self.hints.decorate(tile, dungeon, at)
        };
        let mut board = Board::new(dungeon.size(), focus, &tile);
        board.notes = if self.hints.shows_needs() { Notes::Small } else { Notes::None };
        if let Some(attempt) = &self.attempt {
            board.trails.push((&attempt.route, Trail::Yours));
            stage.legend.extend(
                (self.hints.taken == Hints::None).then_some(Trail::Yours.legend(names::YOUR_ROUTE)),
            );
        }
        if self.pencil.step_count() > 0 {
            board.trails.push((&self.pencil, Trail::Pencil));
            stage.legend.extend(
                (self.hints.taken == Hints::None).then_some(Trail::Pencil.legend(play::PENCIL)),
            );
        }
        stage.draw(canvas, area, &board);
    }
}
