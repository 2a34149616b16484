//! The answer, laid over the board that was just walked.

use std::borrow::Cow;
use std::time::Duration;

use super::review;
use crate::dungeon::Position;
use crate::game::puzzle::Puzzle;
use crate::game::review::Review;
use crate::game::round::Round;
use crate::game::scratch::notes::Marking;
use crate::text::{Text, keys, names, reveal as words};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screens::round::reveal::{self, Command::Own, Revealing};
use crate::ui::screens::round::working;
use crate::view::block::Span;
use crate::view::{Animation, Board, Ink, Panel, Room, Sign, Target, Track, Trail};

const SWEEP_MILLIS: u64 = 550;
const ROUTE_MILLIS: u64 = 400;
const YOUR_NOTE: Sign = Sign::new("≥", Ink::Yours, names::YOUR_NOTES);

pub struct WalkReveal {
    /// `None` if the player gave up before setting out.
    review: Option<Review>,
    marking: Option<Marking>,
    subject: Subject,
    hidden: Vec<Layer>,
    /// The table sweeps in from the princess, unless a key has settled it.
    sweep: Option<Animation>,
}

/// What the panel speaks of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Verdict,
    /// The walk after this many steps.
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
    Show(Subject),
    Toggle(Layer),
}

impl WalkReveal {
    pub fn new(round: &Round, now: Duration) -> Self {
        Self {
            review: round.review(),
            marking: round.scratch().notes.mark(round.dungeon(), &round.solution().table),
            subject: Subject::Verdict,
            hidden: Vec::new(),
            sweep: Some(Animation::new(now, SWEEP_MILLIS)),
        }
    }

    fn shows(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    fn focus(&self, round: &Round) -> Position {
        match (self.subject, round.puzzle().attempt()) {
            (Subject::Room(at), _) => at,
            (Subject::Replay(steps), Some(attempt)) => attempt.route.rooms()[steps],
            (Subject::Verdict, Some(attempt)) => attempt.route.end(),
            (_, None) => Position::START,
        }
    }

    fn room_after(&self, motion: Motion, round: &Round) -> Subject {
        Subject::Room(motion.apply(self.focus(round), round.dungeon().size()))
    }

    /// The verdict is the end of the replay, so keys typed past the end of the walk leave it be.
    fn arrow_in_replay(&self, arrow: Arrow, last: usize, round: &Round) -> Subject {
        match (self.subject, arrow) {
            (Subject::Verdict, Arrow::Right | Arrow::Down) => Subject::Verdict,
            (Subject::Verdict, Arrow::Left) => Subject::Replay(last),
            (Subject::Replay(steps), Arrow::Left) => Subject::Replay(steps.saturating_sub(1)),
            (Subject::Replay(steps), Arrow::Right) if steps < last => Subject::Replay(steps + 1),
            (Subject::Replay(_), Arrow::Right) => Subject::Verdict,
            _ => self.room_after(Motion::Arrow(arrow), round),
        }
    }

    /// Adds the layers that are on to a room.
    fn decorate(&self, mut room: Room, round: &Round, at: Position) -> Room {
        let solution = round.solution();
        if self.shows(Layer::Ties) && solution.on_a_best_route[at] && !solution.route.visits(at) {
            room = room.tied();
        }
        if self.shows(Layer::Needs) {
            room = room.needing(solution.table.need(at));
        } else {
            // With the true needs hidden, the player's own can be read again.
            room.note = round.scratch().notes.get(at).map(|note| YOUR_NOTE.before(note));
        }
        if let Some(marking) = &self.marking {
            room = working::marked(room, at, marking);
        }
        match self.subject {
            Subject::Verdict => room,
            Subject::Replay(_) => room.focused_if(at == self.focus(round)),
            Subject::Room(inspected) => room.lit(at, inspected),
        }
    }
}

impl Revealing for WalkReveal {
    type Puzzle = Puzzle;
    type Command = Command;

    fn help(&self) -> Text {
        words::HELP
    }

    fn verdict(&self, _: &Round) -> Span {
        review::verdict(self.review)
    }

    fn keys(&self, round: &Round) -> Vec<Binding<reveal::Command<Command>>> {
        let show = |subject| Own(Command::Show(subject));
        let attempt = round.puzzle().attempt();
        let mut table = Vec::new();
        if let (Subject::Verdict | Subject::Replay(_), Some(attempt)) = (self.subject, attempt) {
            let last = attempt.route.step_count();
            let arrow = |arrow| show(self.arrow_in_replay(arrow, last, round));
            table.extend([
                Arrow::keys(&Arrow::LEFT_RIGHT, arrow, keys::REPLAY)
                    .with_buttons([(Key::Left, keys::REPLAY_BACK), (Key::Right, keys::REPLAY_ON)]),
                Arrow::keys(&Arrow::UP_DOWN, arrow, keys::INSPECT),
                Binding::key(Key::Home, show(Subject::Replay(0)), keys::REPLAY_START).quiet(),
                Binding::key(Key::End, show(Subject::Replay(last)), keys::REPLAY_END).quiet(),
            ]);
        } else {
            let inspect = |motion| show(self.room_after(motion, round));
            table.push(Motion::arrow_keys(inspect, keys::INSPECT));
            table.extend(Motion::far_keys(inspect));
        }
        if self.subject != Subject::Verdict {
            table.push(reveal::back_key(show(Subject::Verdict)));
        }
        for (digit, layer, name, is_there) in [
            ('1', Layer::Needs, names::NEEDED, true),
            ('2', Layer::Best, names::BEST_ROUTE, true),
            ('3', Layer::Yours, names::YOUR_ROUTE, attempt.is_some()),
            ('4', Layer::Ties, names::EQUALLY_GOOD, round.solution().rooms_on_other_routes > 0),
        ] {
            let toggle = Binding::letter(digit, Own(Command::Toggle(layer)), keys::layer(name));
            table.extend(is_there.then(|| toggle.quiet()));
        }
        table
    }

    fn click(&self, target: Target, _: &Puzzle) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(Command::Show(Subject::Room(at)))
    }

    fn act(&mut self, command: Command, _: &Round, _: &Puzzle) {
        match command {
            // A key that changes nothing, such as one step too many, lets the animation play on.
            Command::Show(subject) if subject == self.subject => return,
            Command::Show(subject) => self.subject = subject,
            Command::Toggle(layer) if self.shows(layer) => self.hidden.push(layer),
            Command::Toggle(layer) => self.hidden.retain(|&hidden| hidden != layer),
        }
        self.sweep = None;
    }

    fn board<'a>(&'a self, round: &'a Round, puzzle: &'a Puzzle) -> Board<'a> {
        let dungeon = round.dungeon();
        let walked = puzzle.attempt().map(|attempt| match self.subject {
            Subject::Replay(steps) => attempt.first(steps),
            _ => attempt.clone(),
        });
        let mut tracks = Vec::new();
        if self.shows(Layer::Best) {
            let after_the_sweep = self.sweep.map(|sweep| sweep.then(ROUTE_MILLIS));
            tracks.push(Track::best(&round.solution().route).animated(after_the_sweep));
        }
        if let Some(walked) = walked.as_ref().filter(|_| self.shows(Layer::Yours)) {
            tracks.push(Track::new(Cow::Owned(walked.route.clone()), Trail::Yours));
        }
        let knight = walked.map(|walked| (walked.hp(dungeon), walked.route));
        let room = move |at| match &knight {
            Some((hp, route)) => self.decorate(Room::after(dungeon, at, route, *hp), round, at),
            None => self.decorate(Room::at_rest(dungeon, at), round, at),
        };
        let mut board = Board::new(dungeon.size(), self.focus(round), room).with(tracks);
        board.sweep = self.sweep;
        board
    }

    fn explain(&self, panel: &mut Panel, round: &Round, puzzle: &Puzzle) {
        let solution = round.solution();
        panel.line([(names::minimum(solution.min_hp()), Ink::Strong)]);
        match (self.subject, puzzle.attempt()) {
            (Subject::Room(at), _) => review::inspect(panel, round, self.marking.as_ref(), at),
            (Subject::Replay(steps), Some(attempt)) => review::replay(panel, round, attempt, steps),
            _ => {
                if let Some(review) = self.review {
                    review::explain(panel, round, review, self.marking.as_ref());
                }
                if let Some(marking) = &self.marking {
                    working::explain(panel, round, marking, &solution.table);
                }
                panel.optional(
                    words::why_not_less(solution.min_hp(), solution.tightest),
                    Ink::Plain,
                );
            }
        }
    }
}
