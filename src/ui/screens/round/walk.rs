//! Guessing, and then walking.

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{around, hints};
use crate::dungeon::{Hp, Position, Route, Step};
use crate::game::attempt::Attempt;
use crate::game::hint::Hints;
use crate::game::puzzle::Move;
use crate::game::round::Round;
use crate::text::{Text, keys, names, play};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Figure, Notes, Tile, Trail};
use crate::ui::widgets::number::{Keystroke, Number};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const ROOMS_LOGGED: usize = 6;
const BAR_MILLIS: u64 = 250;

pub struct Walk {
    round: Round,
    guess: Number,
    /// It calculates nothing, and its end doubles as the cursor for looking around.
    pencil: Route,
    bar: Bar,
}

/// Where the bar of HP is moving from, and since when.
struct Bar {
    from: Hp,
    since: Duration,
}

#[derive(Clone, Copy)]
pub enum Command {
    Type(Keystroke),
    Pencil(Motion),
    SetOut,
    AskForHint,
    Play(Move),
}

impl Walk {
    pub fn new(round: Round, now: Duration) -> Self {
        let from = round.puzzle().attempt().map_or(0, |attempt| attempt.start_hp);
        Self {
            round,
            guess: Number::default(),
            pencil: Route::default(),
            bar: Bar { from, since: now },
        }
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.round.puzzle().attempt()
    }

    fn play(&mut self, chosen: Move, context: &mut Context) -> Next<Command> {
        let before = self.attempt().map(|attempt| attempt.hp(self.round.dungeon()));
        context.play(&mut self.round, chosen);
        if let Some(attempt) = self.attempt() {
            self.bar = Bar { from: before.unwrap_or(attempt.start_hp), since: context.now };
        }
        match self.round.score() {
            Some(_) => Next::Replace(Destination::Round(Box::new(self.round.clone()))),
            None => Next::Stay,
        }
    }

    fn guessing_panel(&self) -> Panel {
        let typed = Text::same(format!("{}_", self.guess));
        let mut panel = Panel::default();
        panel.say(play::QUESTION, Ink::Strong).gap();
        panel.spans([(play::YOUR_GUESS, Ink::Plain), (typed, Ink::Yours)]).gap();
        panel.figure(self.guess.or_question_mark(), Ink::Yours);
        panel.say(play::HOW_TO_GUESS, Ink::Dim);
        panel.paragraph(play::BRIEF_RULES, Ink::Plain);
        panel
    }

    fn walking_panel(&self, attempt: &Attempt, canvas: &mut Canvas) -> Panel {
        let dungeon = self.round.dungeon();
        let hps = attempt.hps(dungeon);
        let hp = attempt.hp(dungeon);
        let most = hps.iter().copied().fold(attempt.start_hp, Hp::max);
        let moved = (hp - self.bar.from) as f64 * canvas.progress(self.bar.since, BAR_MILLIS);
        let ink = if hp * 4 <= most { Ink::Harm } else { Ink::Heal };
        let task = if self.round.is_on_the_minimum() { play::needle } else { play::started_with };

        let mut panel = Panel::default();
        panel.spans([(play::hp(hp), Ink::Strong)]);
        panel.bar(String::new(), (self.bar.from as f64 + moved) / most as f64, None, ink).gap();
        panel.figure(hp, ink);
        panel.say(task(attempt.start_hp), Ink::Plain).gap();
        let log = attempt.route.rooms().iter().zip(&hps);
        for (&at, &after) in log.skip(hps.len().saturating_sub(ROOMS_LOGGED)) {
            let ink = match dungeon.room(at).cmp(&0) {
                _ if at != attempt.route.end() => Ink::Dim,
                Ordering::Less => Ink::Harm,
                Ordering::Equal | Ordering::Greater => Ink::Heal,
            };
            panel.say(play::what_room_did(dungeon.room(at), after), ink);
        }
        panel
    }

    fn tile(&self, at: Position) -> Tile {
        let dungeon = self.round.dungeon();
        let tile = match self.attempt() {
            Some(attempt) if at == attempt.route.end() => {
                Tile { figure: Some(Figure::Knight), ..Tile::of(dungeon, at) }.focused_if(true)
            }
            Some(_) => Tile::of(dungeon, at),
            None => Tile::at_rest(dungeon, at),
        };
        hints::decorate(tile, &self.round, at)
    }
}

impl Screen for Walk {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(&self.round, context)
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let step = |step| Command::Play(Move::Step(step));
        let mut table = match self.attempt() {
            None => vec![
                Keystroke::digit_keys(Command::Type, keys::GUESS),
                Binding::key(Key::Enter, Command::SetOut, keys::SET_OUT),
                Motion::arrow_keys(Command::Pencil, keys::PENCIL),
                Keystroke::erase_key(Command::Type),
            ],
            Some(_) => vec![
                Binding::each(
                    [(Key::Down, step(Step::Down)), (Key::Right, step(Step::Right))],
                    keys::WALK,
                ),
                Binding::key(Key::Backspace, Command::Play(Move::StepBack), keys::UNDO),
            ],
        };
        table.extend(hints::key(&self.round, Command::AskForHint));
        table.push(Binding::back(keys::BACK));
        if self.attempt().is_none() {
            table.extend(Motion::far_keys(Command::Pencil));
        }
        table
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        let Some(attempt) = self.attempt() else { return Some(Command::Pencil(Motion::To(at))) };
        let step = Step::BOTH.into_iter().find(|&step| attempt.route.end().after(step) == at)?;
        Some(Command::Play(Move::Step(step)))
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Type(keystroke) => self.guess.edit(keystroke),
            Command::Pencil(motion) => {
                self.pencil.lead_to(motion.apply(self.pencil.end(), self.round.dungeon().size()));
            }
            Command::SetOut => match self.guess.value() {
                Some(hp @ 1..) => return self.play(Move::SetOut(hp), context),
                Some(_) => context.notify(play::AT_LEAST_ONE),
                None => context.notify(play::HOW_TO_GUESS),
            },
            Command::AskForHint => return hints::offer(&self.round, Command::Play(Move::TakeHint)),
            Command::Play(chosen) => return self.play(chosen, context),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let taken = self.round.hints();
        let focus = self.attempt().map_or(&self.pencil, |attempt| &attempt.route).end();
        let mut panel = match self.attempt() {
            Some(attempt) => self.walking_panel(attempt, canvas),
            None => self.guessing_panel(),
        };
        if taken == Hints::NextStep {
            let step = self.round.solution().table.best_step(focus);
            panel.paragraph(step.map(play::next_step), Ink::Best);
        }

        let tile = |at| self.tile(at);
        let mut board = Board::new(self.round.dungeon().size(), focus, &tile);
        board.notes = if taken >= Hints::NeedsNearPrincess { Notes::Small } else { Notes::None };
        let mut legend = Vec::new();
        if let Some(attempt) = self.attempt() {
            board.trails.push((&attempt.route, Trail::Yours));
            legend.push(Trail::Yours.legend(names::YOUR_ROUTE));
        }
        if self.pencil.step_count() > 0 {
            board.trails.push((&self.pencil, Trail::Pencil));
            legend.push(Trail::Pencil.legend(play::PENCIL));
        }
        if taken > Hints::None {
            legend = hints::legend(&self.round);
        }
        let caption = around::caption(&self.round, context);
        Stage { panel, legend, caption, ..Stage::default() }.draw(canvas, area, &board);
    }
}
