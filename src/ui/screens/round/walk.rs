//! Guessing, and then walking.

use std::time::Duration;

use ratatui::layout::Rect;

use super::around::{self, Aid, Desk};
use super::pencil::Sketch;
use super::{notes, walk_panel};
use crate::dungeon::{Hp, Position, Step};
use crate::game::attempt::Attempt;
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::puzzle::sword::Sword;
use crate::game::round::Round;
use crate::text::{Text, expedition, keys, names, play, sword};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::Motion;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Tile, Trail};
use crate::ui::widgets::number::{Keystroke, Number};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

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
    Strike,
    Play(Move),
    Aid(Aid),
}

impl Walk {
    pub fn new(desk: Desk, now: Duration) -> Self {
        let mut walk = Self { desk, typed: Number::default(), bar: Bar { from: 0, since: now } };
        walk.bar.from = walk.hp().unwrap_or(0);
        walk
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
        let before = self.hp();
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

        let mut table = vec![
            Keystroke::digit_keys(Command::Type, keys::GUESS).quiet(),
            Binding::key(Key::Enter, Command::SetOut, keys::SET_OUT),
        ];
        table.extend(self.sword_key(keys::MARK));
        table.extend([
            Desk::notes_key(Command::Aid),
            Motion::arrow_keys(pencil, keys::PENCIL),
            Binding::letter('b', Command::Play(Move::TurnPencil), turn).quiet(),
            self.desk.sums_key(Command::Aid),
        ]);
        table.extend(self.desk.last_keys(Command::Aid));
        table.push(Keystroke::erase_key(Command::Type));
        table.extend(Motion::far_keys(pencil));
        table
    }

    fn walking_keys(&self, attempt: &Attempt) -> Vec<Binding<Command>> {
        let step = |step| Command::Play(Move::Step(step));
        let steps = [(Key::Down, step(Step::Down)), (Key::Right, step(Step::Right))];
        let mut table = vec![Binding::each(steps, keys::WALK)];
        table.extend(self.sword_key(keys::STRIKE));
        if self.can_follow_the_pencil(attempt) {
            table.push(Binding::key(Key::Enter, Command::Play(Move::FollowPencil), keys::FOLLOW));
        }
        table.push(Binding::undo(Command::Play(Move::StepBack), keys::UNDO));
        table.push(Desk::notes_key(Command::Aid));
        table.extend(self.desk.last_keys(Command::Aid));
        table
    }

    fn can_follow_the_pencil(&self, attempt: &Attempt) -> bool {
        !self.round().scratch().pencil.steps_from(attempt.route.end()).is_empty()
    }

    fn is_at_bay(&self) -> bool {
        self.round().puzzle().sword().is_some_and(Sword::is_at_bay)
    }

    /// A blow that waits for the sword has not landed yet.
    fn hp(&self) -> Option<Hp> {
        let attempt = self.attempt()?;
        let dungeon = self.round().as_it_stands();
        let waiting = if self.is_at_bay() { dungeon.room(attempt.route.end()) } else { 0 };
        Some(attempt.hp(dungeon) - waiting)
    }

    fn strike(&mut self, context: &mut Context) -> Next<Command> {
        let at = self.round().whereabouts();
        match self.round().puzzle().sword() {
            Some(sword) if sword.can_strike(self.round().dungeon(), at) => {
                return self.play(Move::Strike(at), context);
            }
            Some(sword) if sword.in_hand() == 0 => context.notify(sword::NO_SWORD),
            _ => context.notify(sword::NO_DEMON),
        }
        Next::Stay
    }

    fn set_out(&mut self, context: &mut Context) -> Next<Command> {
        let most = self.round().series().most_hp().unwrap_or(Hp::MAX);
        match self.offered_guess().or(self.typed.value()) {
            Some(hp) if hp > most => context.notify(expedition::at_most(most)),
            Some(hp @ 1..) => return self.play(Move::SetOut(hp), context),
            Some(_) => context.notify(play::AT_LEAST_ONE),
            None => context.notify(play::HOW_TO_GUESS),
        }
        Next::Stay
    }

    fn sword_key(&self, label: Text) -> Option<Binding<Command>> {
        self.round().puzzle().sword()?;
        Some(Binding::letter('s', Command::Strike, label).or(Key::Char(' ')))
    }

    fn panel(&self, sketch: Option<&Sketch>, canvas: &mut Canvas) -> Panel {
        let round = self.round();
        let mut panel = match self.attempt().zip(self.hp()) {
            Some((attempt, hp)) => {
                let moved =
                    (hp - self.bar.from) as f64 * canvas.progress(self.bar.since, BAR_MILLIS);
                walk_panel::walking(round, attempt, hp, self.bar.from as f64 + moved)
            }
            None => walk_panel::guessing(round, &self.typed, self.offered_guess(), sketch),
        };
        if self.attempt().is_some_and(|attempt| self.can_follow_the_pencil(attempt)) {
            panel.aside(play::HOW_TO_FOLLOW, Ink::Pencil);
        }
        if round.hints() == Hints::Third {
            panel.paragraph(round.advice().map(play::advice), Ink::Best);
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

    fn link(&self) -> Option<String> {
        link::to_round(self.round().series())
    }

    fn help(&self) -> Text {
        if self.round().puzzle().sword().is_some() { sword::RULES } else { play::RULES }
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        match self.attempt() {
            Some(attempt) => self.walking_keys(attempt),
            None => self.guessing_keys(),
        }
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        if at == self.round().whereabouts() && self.round().puzzle().sword().is_some() {
            return Some(Command::Strike);
        }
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
            Command::SetOut => return self.set_out(context),
            Command::Strike => return self.strike(context),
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
        let panel = self.panel(sketch.as_ref(), canvas);
        let hp = self.hp().unwrap_or(1);
        let tile = |at| self.tile(at, sketch.as_ref(), hp);
        let mut board = Board::new(round.dungeon().size(), round.whereabouts(), &tile);
        let mut legend = notes::legend(round);
        let keeps_lines = board.size.rows <= MOST_ROWS_WITH_SPARE_LINES || !legend.is_empty();
        board.note_lines = if keeps_lines { notes::lines(round) } else { 0 };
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
