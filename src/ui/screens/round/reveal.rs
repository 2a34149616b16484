//! The answer, laid over the board that was just walked.

use std::time::Duration;

use ratatui::layout::Rect;

use super::around::{self, Onward};
use crate::dungeon::{Hp, Position, Step};
use crate::game::attempt::Attempt;
use crate::game::review::Review;
use crate::game::round::Round;
use crate::text::{Text, keys, lesson, names, play, reveal};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Figure, Legend, Notes, TIE, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const SWEEP_MILLIS: u64 = 550;
const ROUTE_MILLIS: u64 = 400;
const STEPS_CHARTED: usize = 9;

pub struct Reveal {
    round: Round,
    attempt: Attempt,
    review: Review,
    view: View,
    hidden: Vec<Layer>,
    /// When it opened, until a key settles the animation.
    opened: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Verdict,
    /// After this many steps.
    Replay(usize),
    Room(Position),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Needs,
    Best,
    Yours,
    Ties,
}

#[derive(Clone, Copy)]
pub enum Command {
    Show(View),
    Toggle(Layer),
    Retry,
    Onward(Onward),
}

/// How far each part of the opening animation has got, from 0 to 1.
#[derive(Clone, Copy)]
struct Unveiling {
    table: f64,
    route: f64,
}

impl Layer {
    fn legend(self) -> Legend {
        match self {
            Self::Needs => Legend::new("≥", Ink::Strong, names::NEEDED),
            Self::Best => Trail::Best.legend(names::BEST_ROUTE),
            Self::Yours => Trail::Yours.legend(names::YOUR_ROUTE),
            Self::Ties => Legend::new(TIE, Ink::Best, names::EQUALLY_GOOD),
        }
    }
}

impl Reveal {
    /// `None` unless the round is over and ended in a walk.
    pub fn of(round: &Round, now: Duration) -> Option<Self> {
        Some(Self {
            review: round.review()?,
            attempt: round.puzzle().attempt()?.clone(),
            round: round.clone(),
            view: View::Verdict,
            hidden: Vec::new(),
            opened: Some(now),
        })
    }

    fn layers(&self) -> Vec<Layer> {
        let mut layers = vec![Layer::Needs, Layer::Best, Layer::Yours];
        if self.round.solution().rooms_on_other_routes > 0 {
            layers.push(Layer::Ties);
        }
        layers
    }

    fn shows(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    fn focus(&self) -> Position {
        match self.view {
            View::Verdict => self.attempt.route.end(),
            View::Replay(steps) => self.attempt.route.rooms()[steps],
            View::Room(at) => at,
        }
    }

    fn inspect(&self, motion: Motion) -> Command {
        Command::Show(View::Room(motion.apply(self.focus(), self.round.dungeon().size())))
    }

    /// The verdict is the end of the replay, so keys typed past the end of the walk leave it be.
    fn arrow_in_replay(&self, arrow: Arrow) -> Command {
        let last = self.attempt.route.step_count();
        Command::Show(match (self.view, arrow) {
            (View::Verdict, Arrow::Right | Arrow::Down) => View::Verdict,
            (View::Verdict, Arrow::Left) => View::Replay(last),
            (View::Replay(steps), Arrow::Left) => View::Replay(steps.saturating_sub(1)),
            (View::Replay(steps), Arrow::Right) if steps < last => View::Replay(steps + 1),
            (View::Replay(_), Arrow::Right) => View::Verdict,
            _ => return self.inspect(Motion::Arrow(arrow)),
        })
    }

    fn panel(&self) -> Panel {
        let verdict = if self.review.rescued {
            (reveal::RESCUED, Ink::Heal)
        } else {
            (reveal::FALLEN, Ink::Harm)
        };
        let mut panel = Panel::default();
        panel.spans([verdict, around::stars(&self.round)]);
        panel.spans([(names::minimum(self.review.min_hp), Ink::Strong)]);
        match self.view {
            View::Verdict => self.verdict(&mut panel),
            View::Replay(steps) => self.replay(&mut panel, steps),
            View::Room(at) => {
                let working = self.round.solution().table.working(self.round.dungeon(), at);
                panel.paragraph(reveal::inspecting(at, working.value()), Ink::Strong);
                panel.paragraph(lesson::reasoning(working), Ink::Plain);
            }
        }
        panel
    }

    fn verdict(&self, panel: &mut Panel) {
        let review = self.review;
        panel.gap().figure(review.min_hp, Ink::Best);
        panel.say(play::started_with(review.start_hp), Ink::Plain);
        if review.rescued && review.start_hp == review.min_hp {
            panel.say(reveal::PERFECT, Ink::Heal);
        } else if self.attempt.route.step_count() == 0 {
            panel.say(reveal::lost_to_guess(review.lost_to_guess()), Ink::Harm);
        } else {
            let ink = |lost| if lost == 0 { Ink::Dim } else { Ink::Harm };
            panel.say(reveal::route_needs(review), Ink::Plain);
            panel.say(reveal::lost_to_route(review.lost_to_route()), ink(review.lost_to_route()));
            panel.say(reveal::lost_to_guess(review.lost_to_guess()), ink(review.lost_to_guess()));
        }
        panel.paragraph(reveal::blame(review), Ink::Plain);
        if !review.was_hopeless() {
            panel.paragraph(review.misstep.map(reveal::misstep), Ink::Plain);
        }
        panel.paragraph(review.trap.map(reveal::trap), Ink::Source);
        let tightest = self.round.solution().tightest;
        panel.paragraph(reveal::why_not_less(review.min_hp, tightest), Ink::Plain);
    }

    /// Each room so far as a bar of the HP he brought, with a tick at what he needed.
    fn replay(&self, panel: &mut Panel, steps: usize) {
        let dungeon = self.round.dungeon();
        let rooms = self.attempt.route.rooms();
        let hps = self.attempt.hps(dungeon);
        let brought = |n: usize| hps[n] - dungeon.room(rooms[n]);
        let needed = |n: usize| self.round.solution().table.need(rooms[n]);
        let first = (steps + 1).saturating_sub(STEPS_CHARTED);
        let charted = first..rooms.len().min(first + STEPS_CHARTED);
        let most: Hp = charted.map(|n| brought(n).max(needed(n))).max().unwrap_or(1);
        let width = most.to_string().len();
        let share = |hp: Hp| hp as f64 / most as f64;

        panel.paragraph(reveal::REPLAY_COLUMNS, Ink::Dim);
        for n in first..=steps {
            let label = format!("{:>width$} / {:<width$} ", brought(n), needed(n));
            let ink = if brought(n) < needed(n) { Ink::Harm } else { Ink::Heal };
            panel.bar(label, share(brought(n)), Some(share(needed(n))), ink);
        }
        let sentence = reveal::replay_step(rooms[steps], brought(steps), needed(steps));
        panel.paragraph(sentence, Ink::Plain);
    }

    /// The table sweeps in from the princess, and then the route draws itself from the start.
    fn unveiling(&self, canvas: &mut Canvas) -> Unveiling {
        let Some(opened) = self.opened else { return Unveiling { table: 1.0, route: 1.0 } };
        let table = canvas.progress(opened, SWEEP_MILLIS);
        let route = canvas.progress(opened + Duration::from_millis(SWEEP_MILLIS), ROUTE_MILLIS);
        Unveiling { table, route }
    }

    fn tile(&self, at: Position, knight: (Position, Figure), unveiling: Unveiling) -> Tile {
        let dungeon = self.round.dungeon();
        let solution = self.round.solution();
        let (knight_at, figure) = knight;
        let mut tile = if self.view == View::Verdict && figure == Figure::Knight {
            Tile::at_rest(dungeon, at)
        } else if at == knight_at {
            Tile { figure: Some(figure), ..Tile::of(dungeon, at) }
        } else {
            Tile::of(dungeon, at)
        };
        let whole_way = solution.route.step_count();
        let to_go = whole_way - at.steps_from_start();
        if self.shows(Layer::Needs) && to_go as f64 <= unveiling.table * whole_way as f64 {
            tile = tile.needing(solution.table.need(at));
        }
        let is_tie = solution.on_a_best_route[at] && !solution.route.visits(at);
        if self.shows(Layer::Ties) && unveiling.route >= 1.0 && is_tie {
            tile = tile.tied();
        }
        if let View::Room(inspected) = self.view
            && Step::BOTH.iter().any(|&step| inspected.after(step) == at)
        {
            tile.ground = Some(Ground::Source);
        }
        tile.focused_if(self.view != View::Verdict && at == self.focus())
    }
}

impl Screen for Reveal {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(&self.round, context)
    }

    fn help(&self) -> Text {
        reveal::HELP
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let back = match self.view {
            View::Verdict => Binding::back(keys::BACK),
            _ => Binding::key(Key::Esc, Command::Show(View::Verdict), keys::BACK),
        };
        let retry = if self.review.misstep.is_some() { keys::RETRY_MISTAKE } else { keys::RETRY };
        let mut onward = vec![
            Onward::next_key(&self.round, context, Command::Onward),
            Binding::letter('r', Command::Retry, retry),
        ];
        onward.extend(Onward::again_key(&self.round, Command::Onward));

        let mut table = Vec::new();
        if let View::Room(_) = self.view {
            table.push(Motion::arrow_keys(|motion| self.inspect(motion), keys::INSPECT));
            table.push(back);
            table.extend(onward);
            table.extend(Onward::study_keys(Command::Onward));
            table.extend(Motion::far_keys(|motion| self.inspect(motion)));
        } else {
            let arrow = |arrow| self.arrow_in_replay(arrow);
            let replay = |steps| Command::Show(View::Replay(steps));
            let last = self.attempt.route.step_count();
            table.extend(onward);
            table.push(Arrow::keys(&Arrow::LEFT_RIGHT, arrow, keys::REPLAY));
            table.extend(Onward::study_keys(Command::Onward));
            table.push(Arrow::keys(&Arrow::UP_DOWN, arrow, keys::INSPECT));
            table.push(back);
            table.push(Binding::key(Key::Home, replay(0), keys::REPLAY_START).quiet());
            table.push(Binding::key(Key::End, replay(last), keys::REPLAY_END).quiet());
        }
        for (layer, digit) in self.layers().into_iter().zip('1'..) {
            let label = keys::layer(layer.legend().meaning);
            table.push(Binding::letter(digit, Command::Toggle(layer), label).quiet());
        }
        table
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(Command::Show(View::Room(at)))
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            // A key that changes nothing, such as one step too many, lets the animation play on.
            Command::Show(view) if view == self.view => return Next::Stay,
            Command::Show(view) => self.view = view,
            Command::Toggle(layer) if self.shows(layer) => self.hidden.push(layer),
            Command::Toggle(layer) => self.hidden.retain(|&hidden| hidden != layer),
            Command::Retry => {
                let Some(retry) = self.round.retry() else { return Next::Stay };
                return Next::Replace(Destination::Round(Box::new(retry)));
            }
            Command::Onward(onward) => return onward.go(&self.round, context),
        }
        self.opened = None;
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let dungeon = self.round.dungeon();
        let unveiling = self.unveiling(canvas);
        let best = &self.round.solution().route;
        let best = best.first((unveiling.route * best.step_count() as f64) as usize);
        let walked = match self.view {
            View::Replay(steps) => self.attempt.first(steps),
            View::Verdict | View::Room(_) => self.attempt.clone(),
        };
        let knight = (walked.route.end(), Figure::knight(walked.hp(dungeon)));

        let tile = |at| self.tile(at, knight, unveiling);
        let mut board = Board::new(dungeon.size(), self.focus(), &tile);
        board.notes = Notes::Large;
        if self.shows(Layer::Best) && unveiling.table >= 1.0 {
            board.trails.push((&best, Trail::Best));
        }
        if self.shows(Layer::Yours) {
            board.trails.push((&walked.route, Trail::Yours));
        }
        let shown = self.layers().into_iter().filter(|&layer| self.shows(layer));
        let legend = shown.map(Layer::legend).collect();
        let caption = around::caption(&self.round, context);
        Stage { panel: self.panel(), legend, caption, ..Stage::default() }
            .draw(canvas, area, &board);
    }
}
