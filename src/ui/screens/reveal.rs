//! The answer, laid over the board that was just walked.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::rounds;
use crate::dungeon::{Position, Step};
use crate::game::attempt::Attempt;
use crate::game::hint::Hints;
use crate::game::review::Review;
use crate::game::round::Round;
use crate::lesson::Exhibit;
use crate::text::{Text, keys, lesson, names, play, reveal};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding, far_moves};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Figure, Notes, TIE, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const SWEEP_MILLIS: u64 = 550;
const ROUTE_MILLIS: u64 = 400;
const STEPS_CHARTED: usize = 9;

pub struct Reveal {
    round: Round,
    attempt: Attempt,
    hints: Hints,
    solved: Exhibit,
    review: Review,
    view: View,
    is_shown: [bool; Layer::ALL.len()],
    /// When it opened, until a key settles the animation.
    opened: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Verdict,
    /// After this many steps.
    Replay(usize),
    Room(Position),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Needs,
    Best,
    Yours,
    Ties,
}

impl Layer {
    const ALL: [Self; 4] = [Self::Needs, Self::Best, Self::Yours, Self::Ties];

    fn legend(self) -> (&'static str, Ink, Text) {
        match self {
            Self::Needs => ("≥", Ink::Strong, names::NEEDED),
            Self::Best => Trail::Best.legend(names::BEST_ROUTE),
            Self::Yours => Trail::Yours.legend(names::YOUR_ROUTE),
            Self::Ties => (TIE, Ink::Best, names::EQUALLY_GOOD),
        }
    }
}

impl Reveal {
    /// The round is on disk by the time this returns.
    pub fn new(round: Round, attempt: Attempt, hints: Hints, context: &mut Context) -> Self {
        let solved = Exhibit::new(round.dungeon.clone());
        let review = Review::new(&round.dungeon, &solved.solution, &attempt);
        context.finish(&round, review.score(hints));
        Self {
            round,
            attempt,
            hints,
            solved,
            review,
            view: View::Verdict,
            is_shown: [true; Layer::ALL.len()],
            opened: Some(context.now),
        }
    }

    fn layers(&self) -> impl Iterator<Item = Layer> {
        Layer::ALL
            .into_iter()
            .filter(|&layer| layer != Layer::Ties || self.solved.solution.rooms_on_other_routes > 0)
    }

    fn shows(&self, layer: Layer) -> bool {
        self.is_shown[layer as usize]
    }

    fn focus(&self) -> Position {
        match self.view {
            View::Verdict => self.attempt.route.end(),
            View::Replay(steps) => self.attempt.route.rooms()[steps],
            View::Room(at) => at,
        }
    }

    fn view_after(&self, action: Action) -> Option<View> {
        let last = self.attempt.route.step_count();
        Some(match (self.view, action) {
            (View::Replay(_) | View::Room(_), Action::Back) => View::Verdict,
            // The verdict is the end of the replay, so keys typed past the end of the walk leave it on screen.
            (View::Verdict, Action::Right | Action::Down) => View::Verdict,
            (View::Verdict | View::Replay(_), Action::First) => View::Replay(0),
            (View::Verdict, Action::Left) | (View::Verdict | View::Replay(_), Action::Last) => {
                View::Replay(last)
            }
            (View::Replay(steps), Action::Left) => View::Replay(steps.saturating_sub(1)),
            (View::Replay(steps), Action::Right) => {
                if steps < last {
                    View::Replay(steps + 1)
                } else {
                    View::Verdict
                }
            }
            _ => View::Room(action.moved(self.focus(), self.round.dungeon.size())?),
        })
    }

    fn verdict(&self, panel: &mut Panel) {
        let review = self.review;
        panel
            .gap()
            .figure(review.min_hp, Ink::Best)
            .say(play::started_with(review.start_hp), Ink::Plain);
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
        panel.paragraph(
            review.misstep.filter(|_| !review.was_hopeless()).map(reveal::misstep),
            Ink::Plain,
        );
        panel.paragraph(review.trap.map(reveal::trap), Ink::Source);
        panel.paragraph(
            reveal::why_not_less(review.min_hp, self.solved.solution.tightest),
            Ink::Plain,
        );
    }

    /// Each room so far as a bar of the HP he brought, with a tick at what he needed.
    fn replay(&self, panel: &mut Panel, steps: usize) {
        let (dungeon, rooms) = (&self.round.dungeon, self.attempt.route.rooms());
        let hps = self.attempt.hps(dungeon);
        let entry =
            |n: usize| (hps[n] - dungeon.room(rooms[n]), self.solved.solution.table.need(rooms[n]));
        let first = (steps + 1).saturating_sub(STEPS_CHARTED);
        let most = (first..rooms.len().min(first + STEPS_CHARTED))
            .map(|n| entry(n).0.max(entry(n).1))
            .max()
            .unwrap_or(1);
        let width = most.to_string().len();
        panel.paragraph(reveal::REPLAY_COLUMNS, Ink::Dim);
        for (hp, need) in (first..=steps).map(entry) {
            let (label, ink) = (
                format!("{hp:>width$} / {need:<width$} "),
                if hp < need { Ink::Harm } else { Ink::Heal },
            );
            panel.bar(label, hp as f64 / most as f64, Some(need as f64 / most as f64), ink);
        }
        panel.paragraph(
            reveal::replay_step(rooms[steps], entry(steps).0, entry(steps).1),
            Ink::Plain,
        );
    }

    fn panel(&self) -> Panel {
        let mut panel = Panel::default();
        let verdict = if self.review.rescued {
            (reveal::RESCUED, Ink::Heal)
        } else {
            (reveal::FALLEN, Ink::Harm)
        };
        let stars = if self.round.scored {
            names::stars(self.review.score(self.hints).stars())
        } else {
            String::new()
        };
        panel
            .spans([verdict, (Text::same(format!("  {stars}")), Ink::Best)])
            .spans([(names::minimum(self.review.min_hp), Ink::Strong)]);
        match self.view {
            View::Verdict => self.verdict(&mut panel),
            View::Replay(steps) => self.replay(&mut panel, steps),
            View::Room(at) => {
                let working = self.solved.working(at);
                panel
                    .paragraph(reveal::inspecting(at, working.value()), Ink::Strong)
                    .paragraph(lesson::reasoning(working), Ink::Plain);
            }
        }
        panel
    }
}

impl Screen for Reveal {
    fn heading(&self, context: &Context) -> (Text, Text) {
        rounds::heading(&self.round, self.hints, context)
    }

    fn help(&self) -> Text {
        reveal::HELP
    }

    fn keys(&self, context: &Context) -> Vec<Binding> {
        let retry = if self.review.misstep.is_some() { keys::RETRY_MISTAKE } else { keys::RETRY };
        let mut keys = vec![
            rounds::next_key(&self.round, context),
            Binding::letter('r', Action::Retry, retry),
        ];
        keys.extend(rounds::again_key(&self.round));
        let [lesson, edit, back] = rounds::onward_keys();
        if let View::Room(_) = self.view {
            keys.splice(0..0, [Binding::all_arrows(keys::INSPECT), back]);
            keys.extend([lesson, edit].into_iter().chain(far_moves()));
        } else {
            let (replay, inspect) = ([Action::Left, Action::Right], [Action::Up, Action::Down]);
            keys.extend([
                Binding::arrows(&replay, keys::REPLAY),
                lesson,
                edit,
                Binding::arrows(&inspect, keys::INSPECT),
                back,
            ]);
            keys.push(Binding::key(KeyCode::Home, Action::First, keys::REPLAY_START).quiet());
            keys.push(Binding::key(KeyCode::End, Action::Last, keys::REPLAY_END).quiet());
        }
        let toggle = |(layer, digit): (Layer, char)| {
            Binding::letter(digit, Action::Choose(layer as usize), keys::layer(layer.legend().2))
                .quiet()
        };
        keys.extend(self.layers().zip('1'..).map(toggle));
        keys
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        let view = self.view_after(action);
        // A key that changes nothing, such as one step too many, lets the animation play on.
        if view != Some(self.view) {
            self.opened = None;
        }
        if let Some(view) = view {
            self.view = view;
            return Next::Stay;
        }
        match action {
            Action::Retry => Next::Replace(Destination::Retry(
                self.round.clone(),
                self.review.retry(&self.attempt),
            )),
            Action::Choose(index) => {
                self.is_shown[index] = !self.is_shown[index];
                Next::Stay
            }
            _ => rounds::onward(action, &self.round),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let Exhibit { dungeon, solution } = &self.solved;
        let whole_way = solution.route.step_count();
        // The table sweeps in from the princess, and then the route draws itself from the start.
        let mut stage_of = |delay, millis| {
            self.opened.map_or(1.0, |opened| {
                canvas.progress(opened + Duration::from_millis(delay), millis)
            })
        };
        let (swept, drawn) = (stage_of(0, SWEEP_MILLIS), stage_of(SWEEP_MILLIS, ROUTE_MILLIS));
        let best = solution.route.first((drawn * whole_way as f64) as usize);
        let walked = if let View::Replay(steps) = self.view {
            self.attempt.first(steps)
        } else {
            self.attempt.clone()
        };
        let (knight, focus) = (Figure::knight(walked.hp(dungeon)), self.focus());

        let tile = |at: Position| {
            let mut tile = if self.view == View::Verdict && knight == Figure::Knight {
                Tile::at_rest(dungeon, at)
            } else {
                Tile::of(dungeon, at)
            };
            if self.shows(Layer::Needs)
                && (whole_way - at.steps_from_start()) as f64 <= swept * whole_way as f64
            {
                tile = tile.needing(solution.table.need(at));
            }
            if self.shows(Layer::Ties)
                && drawn >= 1.0
                && solution.on_a_best_route[at]
                && !solution.route.visits(at)
            {
                (tile.mark, tile.ground) = (Some((TIE, Ink::Best)), Some(Ground::Tie));
            }
            if at == walked.route.end() && (knight == Figure::Fallen || self.view != View::Verdict)
            {
                tile.figure = Some(knight);
            }
            if matches!(self.view, View::Room(_))
                && Step::BOTH.iter().any(|&step| focus.after(step) == at)
            {
                tile.ground = Some(Ground::Source);
            }
            tile.focused_if(self.view != View::Verdict && at == focus)
        };
        let mut board = Board { notes: Notes::Large, ..Board::new(dungeon.size(), focus, &tile) };
        board
            .trails
            .extend((self.shows(Layer::Best) && swept >= 1.0).then_some((&best, Trail::Best)));
        board.trails.extend(self.shows(Layer::Yours).then_some((&walked.route, Trail::Yours)));
        let legend = self.layers().filter(|&layer| self.shows(layer)).map(Layer::legend).collect();
        Stage {
            panel: self.panel(),
            legend,
            caption: rounds::after(&self.round, context),
            ..Stage::default()
        }
        .draw(canvas, area, &board);
    }
}
