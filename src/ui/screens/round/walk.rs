//! Guessing, and then walking.

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::layout::Rect;

use super::around::{self, Aid, Desk};
use super::notes;
use super::pencil::Sketch;
use crate::dungeon::{Hp, Position, Step};
use crate::game::attempt::Attempt;
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::round::Round;
use crate::text::{Text, keys, names, play};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Motion;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Tile, Trail};
use crate::ui::widgets::number::{Keystroke, Number};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const ROOMS_LOGGED: usize = 6;
/// A taller dungeon keeps no line for notes until there are some, and so shows more rows.
const MOST_ROWS_WITH_SPARE_LINES: usize = 7;
const BAR_MILLIS: u64 = 250;

pub struct Walk {
    desk: Desk,
    typed: Number,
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
    SetOut,
    Play(Move),
    Aid(Aid),
}

impl Walk {
    pub fn new(desk: Desk, now: Duration) -> Self {
        let round = &desk.round;
        let from = round.puzzle().attempt().map_or(0, |attempt| attempt.hp(round.dungeon()));
        Self { desk, typed: Number::default(), bar: Bar { from, since: now } }
    }

    fn round(&self) -> &Round {
        &self.desk.round
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.round().puzzle().attempt()
    }

    /// The first room's note is the guess, until another is typed.
    fn offered_guess(&self) -> Option<Hp> {
        self.round().scratch().notes.get(Position::START).filter(|_| self.typed.is_empty())
    }

    fn play(&mut self, chosen: Move, context: &mut Context) -> Next<Command> {
        let before = self.attempt().map(|attempt| attempt.hp(self.round().dungeon()));
        let next = self.desk.play(chosen, context);
        if let Some(attempt) = self.attempt() {
            self.bar = Bar { from: before.unwrap_or(attempt.start_hp), since: context.now };
        }
        next
    }

    fn guessing_keys(&self) -> Vec<Binding<Command>> {
        let scratch = self.round().scratch();
        let pencil = |motion: Motion| {
            let target = motion.apply(scratch.pencil.tip(), self.round().dungeon().size());
            Command::Play(Move::PencilTo(target))
        };
        let turn = if scratch.pencil.is_backwards {
            keys::PENCIL_FORWARDS
        } else {
            keys::PENCIL_BACKWARDS
        };
        let switch = if scratch.shows_sums { keys::SUMS_OFF } else { keys::SUMS_ON };
        let mut table = vec![
            Keystroke::digit_keys(Command::Type, keys::GUESS).quiet(),
            Binding::key(Key::Enter, Command::SetOut, keys::SET_OUT),
            Desk::notes_key(Command::Aid),
            Motion::arrow_keys(pencil, keys::PENCIL),
            Binding::letter('b', Command::Play(Move::TurnPencil), turn).quiet(),
            Binding::letter('u', Command::Play(Move::SwitchSums), switch).quiet(),
        ];
        table.extend(self.desk.last_keys(Command::Aid));
        table.push(Keystroke::erase_key(Command::Type));
        table.extend(Motion::far_keys(pencil));
        table
    }

    fn walking_keys(&self, attempt: &Attempt) -> Vec<Binding<Command>> {
        let step = |step| Command::Play(Move::Step(step));
        let steps = [(Key::Down, step(Step::Down)), (Key::Right, step(Step::Right))];
        let mut table = vec![Binding::each(steps, keys::WALK)];
        if self.can_follow_the_pencil(attempt) {
            table.push(Binding::key(Key::Enter, Command::Play(Move::FollowPencil), keys::FOLLOW));
        }
        table.push(Binding::key(Key::Backspace, Command::Play(Move::StepBack), keys::UNDO));
        table.push(Desk::notes_key(Command::Aid));
        table.extend(self.desk.last_keys(Command::Aid));
        table
    }

    fn can_follow_the_pencil(&self, attempt: &Attempt) -> bool {
        !self.round().scratch().pencil.steps_from(attempt.route.end()).is_empty()
    }

    fn guessing_panel(&self, sketch: Option<&Sketch>) -> Panel {
        let (guess, advice) = match self.offered_guess() {
            Some(note) => (note.to_string(), play::GUESS_FROM_NOTES),
            None => (format!("{}_", self.typed), play::HOW_TO_GUESS),
        };
        let mut panel = Panel::default();
        panel.say(play::QUESTION, Ink::Strong).gap();
        panel.spans([(play::YOUR_GUESS, Ink::Plain), (Text::same(guess), Ink::Yours)]);
        panel.say(advice, Ink::Dim);
        match sketch {
            Some(sketch) => sketch.describe(&mut panel),
            None if self.offered_guess().is_none() => {
                panel.aside(play::BRIEF_RULES, Ink::Plain);
            }
            None => {}
        }
        panel.aside(play::CRIB, Ink::Dim);
        panel
    }

    fn walking_panel(&self, attempt: &Attempt, canvas: &mut Canvas) -> Panel {
        let dungeon = self.round().dungeon();
        let hps = attempt.hps(dungeon);
        let hp = attempt.hp(dungeon);
        let most = hps.iter().copied().fold(attempt.start_hp, Hp::max);
        let moved = (hp - self.bar.from) as f64 * canvas.progress(self.bar.since, BAR_MILLIS);
        let ink = if hp * 4 <= most { Ink::Harm } else { Ink::Heal };
        let task = if self.round().is_on_the_minimum() { play::needle } else { play::started_with };

        let mut panel = Panel::default();
        panel.spans([(play::hp(hp), Ink::Strong)]);
        panel.bar(String::new(), (self.bar.from as f64 + moved) / most as f64, None, ink).gap();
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
        if self.can_follow_the_pencil(attempt) {
            panel.aside(play::HOW_TO_FOLLOW, Ink::Pencil);
        }
        panel
    }

    fn tile(&self, at: Position, sketch: Option<&Sketch>, hp: Hp) -> Tile {
        let dungeon = self.round().dungeon();
        let Some(attempt) = self.attempt() else {
            let tile = notes::decorate(Tile::at_rest(dungeon, at), self.round(), at);
            return match sketch {
                Some(sketch) => sketch.decorate(tile, at),
                None => tile,
            };
        };
        let tile =
            Tile::after(dungeon, at, &attempt.route, hp).focused_if(at == attempt.route.end());
        notes::decorate(tile, self.round(), at)
    }
}

impl Screen for Walk {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(self.round(), context)
    }

    fn help(&self) -> Text {
        play::RULES
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        match self.attempt() {
            Some(attempt) => self.walking_keys(attempt),
            None => self.guessing_keys(),
        }
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        let Some(attempt) = self.attempt() else { return Some(Command::Play(Move::PencilTo(at))) };
        let step = Step::BOTH.into_iter().find(|&step| attempt.route.end().after(step) == at)?;
        Some(Command::Play(Move::Step(step)))
    }

    fn appear(&mut self, _: &mut Context) -> Next<Command> {
        self.desk.appear(Command::Aid)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Type(keystroke) => self.typed.edit(keystroke),
            Command::SetOut => match self.offered_guess().or(self.typed.value()) {
                Some(hp @ 1..) => return self.play(Move::SetOut(hp), context),
                Some(_) => context.notify(play::AT_LEAST_ONE),
                None => context.notify(play::HOW_TO_GUESS),
            },
            Command::Play(chosen) => return self.play(chosen, context),
            Command::Aid(aid) => return self.desk.act(aid, Command::Aid, context),
        }
        Next::Stay
    }

    fn rest(&mut self, context: &mut Context) {
        context.keep(&mut self.desk.round);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let round = self.round();
        let sketch = Sketch::of(round);
        let focus = self.attempt().map_or(round.scratch().pencil.tip(), |it| it.route.end());
        let mut panel = match self.attempt() {
            Some(attempt) => self.walking_panel(attempt, canvas),
            None => self.guessing_panel(sketch.as_ref()),
        };
        if round.hints() == Hints::NextStep {
            let step = round.solution().table.best_step(focus);
            panel.paragraph(step.map(play::next_step), Ink::Best);
        }

        let hp = self.attempt().map_or(1, |attempt| attempt.hp(round.dungeon()));
        let tile = |at| self.tile(at, sketch.as_ref(), hp);
        let mut board = Board::new(round.dungeon().size(), focus, &tile);
        let mut legend = notes::legend(round);
        board.has_notes = board.size.rows <= MOST_ROWS_WITH_SPARE_LINES || !legend.is_empty();
        let has_hints = round.hints() > Hints::None;
        if let Some(attempt) = self.attempt() {
            board.add(&attempt.route, Trail::Yours);
            legend.extend((!has_hints).then(|| Trail::Yours.legend(names::YOUR_ROUTE)));
        }
        if let Some(sketch) = &sketch {
            sketch.add_to(&mut board);
            legend
                .extend(sketch.legend(self.attempt().is_none()).into_iter().filter(|_| !has_hints));
        }
        Stage { legend, ..around::stage(round, panel, context) }.draw(canvas, area, &board);
    }
}
