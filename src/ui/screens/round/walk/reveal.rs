//! The answer, laid over the board that was just walked, with or without a sword.

use super::review;
use crate::dungeon::{Position, Route};
use crate::game::origin::Origin;
use crate::game::puzzle::Puzzle;
use crate::game::review::WalkReview;
use crate::game::round::{Round, Scoring};
use crate::game::scratch::notes::Marking;
use crate::game::trace::Trace;
use crate::text::commands::Named;
use crate::text::{Text, keys, names, reveal as words, sword as sword_words};
use crate::ui::frame::Buttons;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screens::round::reveal::{self, Command::Own, Revealing};
use crate::ui::screens::round::working;
use crate::view::block::{Block, Headline, Span};
use crate::view::curve::Curve;
use crate::view::{Board, Figure, Ink, Panel, Room, Sign, Target, Track};

const YOUR_VICTIM: Sign = Sign::new("!", Ink::Yours, sword_words::YOUR_VICTIM);
const YOUR_NOTE: Sign = Sign::new("", Ink::Yours, names::YOUR_NOTES);

pub struct WalkReveal {
    /// `None` if the player gave up before setting out.
    review: Option<WalkReview>,
    marking: Option<Marking>,
    best: Trace,
    /// The player's walk, if it shows something going wrong.
    failing: Option<Trace>,
    /// The demons that are slain on the best route.
    victims: Vec<Position>,
    sentences: Vec<Span>,
    subject: Subject,
    /// The table that is shown comes first.
    tables: Vec<Needs>,
}

/// What the panel speaks of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Verdict,
    /// Every sentence, and the other best routes.
    More,
    /// Both routes after this many steps.
    Replay(usize),
    Room(Position),
}

/// A table that the rooms can show.
#[derive(Clone, Copy)]
enum Needs {
    WithSwords(usize),
    Noted,
}

#[derive(Clone, Copy)]
pub enum Command {
    Show(Subject),
    NextTable,
}

impl WalkReveal {
    pub fn new(round: &Round) -> Self {
        let (dungeon, notes) = (round.dungeon(), &round.scratch().notes);
        let attempt = round.puzzle().attempt();
        let review = round.review();
        let (best, victims, slain, marking) = match round.puzzle().sword() {
            Some(sword) => {
                let plan = sword.plan(dungeon);
                let best = Trace::new(dungeon, &plan.slain, plan.route, sword.min_hp());
                let marking = notes.mark_with_swords(dungeon, &sword.tables, sword.swords);
                (best, plan.slain, sword.slain(), marking)
            }
            None => {
                let walked = attempt.map_or(Route::default(), |walk| walk.route.clone());
                let best = Trace::best(dungeon, round.solution(), &walked);
                (best, Vec::new(), Vec::new(), notes.mark(dungeon, &round.solution().table))
            }
        };
        let mut tables: Vec<_> =
            (0..=working::swords(round)).rev().map(Needs::WithSwords).collect();
        if marking.is_some() {
            tables.push(Needs::Noted);
        }
        Self {
            failing: attempt.and_then(|walk| Trace::failing(dungeon, &slain, walk, best.start_hp)),
            sentences: review::sentences(round, review, marking.as_ref(), &best, &victims),
            review,
            marking,
            best,
            victims,
            subject: Subject::Verdict,
            tables,
        }
    }

    /// A large dungeon opens on the room that decides the round.
    fn focus(&self, round: &Round) -> Position {
        match (self.subject, round.puzzle().attempt()) {
            (Subject::Room(at), _) => at,
            (Subject::Replay(steps), Some(attempt)) => attempt.route.rooms()[steps],
            _ if self.failing.is_none() && !self.victims.is_empty() => self.victims[0],
            _ => {
                let trace = self.failing.as_ref().unwrap_or(&self.best);
                trace.route.rooms()[trace.crisis().unwrap_or(0)]
            }
        }
    }

    fn replayed(&self) -> Option<usize> {
        if let Subject::Replay(steps) = self.subject { Some(steps) } else { None }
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

    fn with_its_need(&self, room: Room, round: &Round, at: Position) -> Room {
        match (self.tables[0], round.puzzle().sword()) {
            (Needs::Noted, _) => {
                let note = round.scratch().notes.get(at).map(|need| YOUR_NOTE.before(need));
                Room { note, ..room }
            }
            (Needs::WithSwords(swords), Some(sword)) => {
                let sign = Sign::new("", Ink::Plain, sword_words::table(swords));
                room.noted(sign.before(sword.tables.with(swords).need(at)))
            }
            (Needs::WithSwords(_), None) => room.answered(round.solution().table.need(at)),
        }
    }

    fn decorate(&self, mut room: Room, round: &Round, at: Position) -> Room {
        let is_on_the_best = self.best.route.visits(at);
        match round.puzzle().sword() {
            Some(_) if self.victims.contains(&at) => room = room.struck(Ink::Best),
            Some(sword) if sword.slain().contains(&at) => room = room.marked(YOUR_VICTIM),
            None if self.subject == Subject::More && !is_on_the_best => {
                room = if round.solution().on_a_best_route[at] { room.tied() } else { room };
            }
            _ => {}
        }
        if let Some(marking) = &self.marking {
            room = working::marked(room, at, marking);
        }
        // The two deaths come from different starting HPs, so each death names its own.
        if let (Some(Figure::Fallen), Some(attempt)) = (room.figure, round.puzzle().attempt()) {
            room.figure_meaning = Some(words::died_starting_at(attempt.start_hp));
        }
        if let Some(failing) = &self.failing
            && failing.death().is_some_and(|steps| failing.route.rooms()[steps] == at)
        {
            room = room.failed(words::dies_starting_at(self.best.start_hp));
        }
        match self.subject {
            Subject::Verdict | Subject::More => room,
            Subject::Replay(_) => room.focused_if(at == self.focus(round)),
            Subject::Room(inspected) => room.lit(at, inspected),
        }
    }

    fn curve(&self) -> Block {
        Block::Curve(Curve::new(&self.best, self.failing.as_ref(), self.replayed()))
    }
}

impl Revealing for WalkReveal {
    type Puzzle = Puzzle;
    type Command = Command;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&Puzzle> {
        Some(puzzle)
    }

    fn help(&self) -> Text {
        if self.victims.is_empty() {
            words::HELP
        } else {
            words::HELP.and(sword_words::REVEAL_HELP)
        }
    }

    fn verdict(&self, _: &Round) -> Span {
        match self.review {
            Some(review) if review.rescued => (words::RESCUED, Ink::Heal),
            _ => (words::FALLEN, Ink::Harm),
        }
    }

    fn headline(&self, round: &Round, puzzle: &Puzzle) -> Headline {
        let mut headline = Headline::new(self.best.start_hp);
        if let Some(review) = self.review {
            if !round.is_on_the_minimum() {
                headline.fact(words::YOU_GUESSED, review.start_hp, Ink::Strong);
            }
            // Part of a route can only get dearer.
            let at_least = if review.is_whole { "" } else { "≥" };
            if review.is_whole || review.misstep.is_some() {
                let cost = format!("{at_least}{}", review.route_cost);
                headline.fact(words::YOUR_ROUTE_NEEDS, cost, Ink::Yours);
            }
        }
        if let Some(sword) = puzzle.sword() {
            headline.fact(sword_words::WITHOUT, sword.tables.with(0).min_hp(), Ink::Strong);
        }
        headline
    }

    fn keys(&self, round: &Round) -> Vec<Binding<reveal::Command<Command>>> {
        let show = |subject| Own(Command::Show(subject));
        let attempt = round.puzzle().attempt();
        let mut table = Vec::new();
        if let (Subject::Verdict | Subject::Replay(_), Some(attempt)) = (self.subject, attempt) {
            let last = attempt.route.step_count();
            let arrow = |arrow| show(self.arrow_in_replay(arrow, last, round));
            let mut replay = Arrow::keys(&Arrow::LEFT_RIGHT, arrow, keys::REPLAY);
            if self.subject != Subject::Verdict {
                replay = replay
                    .with_buttons([(Key::Left, keys::REPLAY_BACK), (Key::Right, keys::REPLAY_ON)]);
            }
            table.extend([
                replay,
                Arrow::keys(&Arrow::UP_DOWN, arrow, keys::INSPECT),
                Binding::key(Key::Home, show(Subject::Replay(0)), keys::REPLAY_START).quiet(),
                Binding::key(Key::End, show(Subject::Replay(last)), keys::REPLAY_END).quiet(),
            ]);
        } else {
            let inspect = |motion| show(self.room_after(motion, round));
            table.push(Motion::arrow_keys(inspect, keys::INSPECT));
            table.extend(Motion::far_keys(inspect));
        }
        if self.subject == Subject::Verdict {
            table.insert(0, Binding::letter('m', show(Subject::More), keys::TELL_ME_MORE));
        } else {
            // "Less" takes the place of "more", so that no other button moves.
            let less = Binding::letter('m', show(Subject::Verdict), keys::TELL_ME_LESS);
            table.insert(0, less.quiet().with(Buttons::Docked));
            let back = Binding::key(Key::Esc, show(Subject::Verdict), keys::BACK);
            table.push(back.with(Buttons::Back));
        }
        if self.tables.len() > 1 {
            table.push(Binding::named(Named::SwitchNeeds, Own(Command::NextTable)));
        }
        table
    }

    fn click(&self, target: Target, _: &Puzzle) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(Command::Show(Subject::Room(at)))
    }

    fn act(&mut self, command: Command, _: &Round, _: &Puzzle) {
        match command {
            Command::Show(subject) => self.subject = subject,
            Command::NextTable => self.tables.rotate_left(1),
        }
    }

    fn board<'a>(&'a self, round: &'a Round, puzzle: &'a Puzzle) -> Board<'a> {
        let dungeon = round.dungeon();
        let steps = self.replayed().unwrap_or(usize::MAX);
        let walked = puzzle.attempt().map(|attempt| attempt.first(steps));
        let mut tracks = vec![Track::best(&self.best.route).first(steps)];
        if let Some(attempt) = puzzle.attempt()
            && attempt.route != self.best.route.first(attempt.route.step_count())
        {
            tracks.push(Track::yours(&attempt.route).first(steps).meaning(words::YOURS));
        }
        let knight = walked.map(|walked| (walked.hp(round.as_it_stands()), walked.route));
        let is_replaying = self.replayed().is_some();
        let room = move |at| {
            let room = match &knight {
                Some((hp, route)) if at == route.end() && (is_replaying || *hp < 1) => {
                    Room::after(dungeon, at, route, *hp)
                }
                _ if is_replaying => Room::of(dungeon, at),
                _ => Room::at_rest(dungeon, at),
            };
            self.decorate(self.with_its_need(room, round, at), round, at)
        };
        Board::answer(dungeon.size(), self.focus(round), room).with(tracks)
    }

    fn explain(&self, panel: &mut Panel, round: &Round, _: &Puzzle) {
        match self.subject {
            Subject::Verdict => {
                panel.gap().add(self.curve());
                // A level has a sentence of its own, in the caption.
                let is_a_level = matches!(round.origin(), Origin::Campaign(_));
                if !is_a_level || matches!(round.scoring(), Scoring::Retry) {
                    let (sentence, ink) = self.sentences[0].clone();
                    panel.paragraph(sentence, ink);
                }
            }
            Subject::More => {
                for (sentence, ink) in self.sentences.clone() {
                    panel.optional(sentence, ink);
                }
            }
            Subject::Replay(steps) => {
                panel.gap().add(self.curve()).paragraph(words::after_steps(steps), Ink::Strong);
                panel.say(words::hp_on(names::BEST_ROUTE, self.best.hps[steps]), Ink::Best);
                if let Some(failing) = &self.failing {
                    panel.say(words::hp_on(names::YOUR_ROUTE, failing.hps[steps]), Ink::Yours);
                }
            }
            Subject::Room(at) => {
                let swords = match self.tables[0] {
                    Needs::WithSwords(swords) => swords,
                    Needs::Noted => working::swords(round),
                };
                review::inspect(panel, round, self.marking.as_ref(), swords, at);
            }
        }
    }
}
