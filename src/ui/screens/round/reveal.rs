//! The answer, laid over the board that was just walked.

use std::time::Duration;

use ratatui::layout::Rect;

use super::around::{self, Onward};
use super::verdict;
use crate::dungeon::{Hp, Position, Route, Step};
use crate::game::attempt::Attempt;
use crate::game::review::Review;
use crate::game::round::Round;
use crate::game::scratch::notes::Marking;
use crate::text::{Text, keys, names, reveal};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, TIE, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const SWEEP_MILLIS: u64 = 550;
const ROUTE_MILLIS: u64 = 400;

pub struct Reveal {
    round: Round,
    /// `None` if the player gave up before setting out.
    review: Option<Review>,
    marking: Option<Marking>,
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

    fn key(self) -> char {
        match self {
            Self::Needs => '1',
            Self::Best => '2',
            Self::Yours => '3',
            Self::Ties => '4',
        }
    }
}

impl Reveal {
    /// The round must be over.
    pub fn new(round: Round, now: Duration) -> Self {
        Self {
            review: round.review(),
            marking: round.scratch().notes.mark(round.dungeon(), &round.solution().table),
            round,
            view: View::Verdict,
            hidden: Vec::new(),
            opened: Some(now),
        }
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.round.puzzle().attempt()
    }

    fn layers(&self) -> Vec<Layer> {
        let mut layers = vec![Layer::Needs, Layer::Best];
        if self.attempt().is_some() {
            layers.push(Layer::Yours);
        }
        if self.round.solution().rooms_on_other_routes > 0 {
            layers.push(Layer::Ties);
        }
        layers
    }

    fn shows(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    /// The walk, as far as this view shows it.
    fn walked(&self) -> Option<Attempt> {
        let steps = if let View::Replay(steps) = self.view { steps } else { usize::MAX };
        Some(self.attempt()?.first(steps))
    }

    fn focus(&self) -> Position {
        match (self.view, self.attempt()) {
            (View::Room(at), _) => at,
            (View::Replay(steps), Some(attempt)) => attempt.route.rooms()[steps],
            (View::Verdict, Some(attempt)) => attempt.route.end(),
            (_, None) => Position::START,
        }
    }

    fn inspect(&self, motion: Motion) -> Command {
        Command::Show(View::Room(motion.apply(self.focus(), self.round.dungeon().size())))
    }

    /// The verdict is the end of the replay, so keys typed past the end of the walk leave it be.
    fn arrow_in_replay(&self, arrow: Arrow, last: usize) -> Command {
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
        let marking = self.marking.as_ref();
        let mut panel = verdict::opening(&self.round, self.review, self.round.solution().min_hp());
        match (self.view, self.attempt()) {
            (View::Room(at), _) => verdict::inspect(&mut panel, &self.round, marking, at),
            (View::Replay(steps), Some(it)) => verdict::replay(&mut panel, &self.round, it, steps),
            _ => verdict::explain(&mut panel, &self.round, self.review, marking),
        }
        panel
    }

    /// The table sweeps in from the princess, and then the route draws itself from the start.
    fn unveiling(&self, canvas: &mut Canvas) -> Unveiling {
        let Some(opened) = self.opened else { return Unveiling { table: 1.0, route: 1.0 } };
        let table = canvas.progress(opened, SWEEP_MILLIS);
        let route = canvas.progress(opened + Duration::from_millis(SWEEP_MILLIS), ROUTE_MILLIS);
        Unveiling { table, route }
    }

    fn tile(&self, at: Position, knight: Option<(&Route, Hp)>, unveiling: Unveiling) -> Tile {
        let dungeon = self.round.dungeon();
        let solution = self.round.solution();
        let mut tile = match knight {
            Some((route, hp)) => Tile::after(dungeon, at, route, hp),
            None => Tile::at_rest(dungeon, at),
        };
        let is_tie = solution.on_a_best_route[at] && !solution.route.visits(at);
        if self.shows(Layer::Ties) && unveiling.route >= 1.0 && is_tie {
            tile = tile.tied();
        }
        let whole_way = solution.route.step_count();
        let to_go = whole_way - at.steps_from_start();
        if !self.shows(Layer::Needs) {
            // With the true needs hidden, the player's own can be read again.
            let note = self.round.scratch().notes.get(at);
            tile.note = note.map(|note| (format!("≥{note}"), Ink::Yours));
        } else if to_go as f64 <= unveiling.table * whole_way as f64 {
            tile = tile.needing(solution.table.need(at));
        }
        if let Some(marking) = self.marking.as_ref().filter(|_| tile.note.is_some()) {
            tile = verdict::marked(tile, at, marking);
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

    fn link(&self) -> Option<String> {
        link::to_round(self.round.series())
    }

    fn help(&self) -> Text {
        reveal::HELP
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let back = match self.view {
            View::Verdict => Binding::back(keys::BACK),
            _ => Binding::key(Key::Esc, Command::Show(View::Verdict), keys::BACK),
        };
        let mut onward = vec![Onward::next_key(&self.round, context, Command::Onward)];
        onward.extend(Onward::again_key(&self.round, Command::Onward));
        onward.push(Onward::practise_key(Command::Onward));

        let mut table = Vec::new();
        match (self.view, self.attempt()) {
            (View::Verdict | View::Replay(_), Some(attempt)) => {
                let last = attempt.route.step_count();
                let arrow = |arrow| self.arrow_in_replay(arrow, last);
                let replay = |steps| Command::Show(View::Replay(steps));
                table.extend(onward);
                table.push(Arrow::keys(&Arrow::LEFT_RIGHT, arrow, keys::REPLAY));
                table.extend(Onward::study_keys(Command::Onward));
                table.push(Arrow::keys(&Arrow::UP_DOWN, arrow, keys::INSPECT));
                table.push(back);
                table.push(Binding::key(Key::Home, replay(0), keys::REPLAY_START).quiet());
                table.push(Binding::key(Key::End, replay(last), keys::REPLAY_END).quiet());
            }
            _ => {
                table.push(Motion::arrow_keys(|motion| self.inspect(motion), keys::INSPECT));
                table.push(back);
                table.extend(onward);
                table.extend(Onward::study_keys(Command::Onward));
                table.extend(Motion::far_keys(|motion| self.inspect(motion)));
            }
        }
        for layer in self.layers() {
            let label = keys::layer(layer.legend().meaning);
            table.push(Binding::letter(layer.key(), Command::Toggle(layer), label).quiet());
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
            Command::Onward(onward) => return onward.go(&self.round, context),
        }
        self.opened = None;
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let dungeon = self.round.dungeon();
        let unveiling = self.unveiling(canvas);
        let best = self.round.solution().route.share(unveiling.route);
        let walked = self.walked();
        let knight = walked.as_ref().map(|walked| (&walked.route, walked.hp(dungeon)));

        let tile = |at| self.tile(at, knight, unveiling);
        let mut board = Board::new(dungeon.size(), self.focus(), &tile);
        if self.shows(Layer::Best) && unveiling.table >= 1.0 {
            board.add(&best, Trail::Best);
        }
        if let Some(walked) = walked.as_ref().filter(|_| self.shows(Layer::Yours)) {
            board.add(&walked.route, Trail::Yours);
        }
        let shown = self.layers().into_iter().filter(|&layer| self.shows(layer));
        let legend = shown.map(Layer::legend).collect();
        let stage = around::stage(&self.round, self.panel(), context);
        Stage { legend, ..stage }.draw(canvas, area, &board);
    }
}
