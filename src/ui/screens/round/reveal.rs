//! The screen on which every kind of puzzle is explained. It gives the verdict and the stars, and
//! leads on to the next round.

use std::rc::Rc;
use std::time::Duration;

use super::heading;
use crate::game::origin::Origin;
use crate::game::progress::{Change, NextRound};
use crate::game::puzzle::Puzzle;
use crate::game::round::Round;
use crate::game::score::{Accuracy, MOST_STARS};
use crate::lesson::Chapter;
use crate::text::commands::Named;
use crate::text::{Text, expedition, keys, names, rating, reveal};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, Exit, key_for};
use crate::ui::link;
use crate::ui::pane::{self, Pane};
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::block::{Block, Headline, Span};
use crate::view::{Animation, Board, Ink, Panel, Target, View};

const SWEEP_MILLIS: u64 = 550;
const LINE_MILLIS: u64 = 600;

/// What differs between the kinds. A kind holds only what is being looked at.
pub trait Revealing: 'static {
    /// This kind's rules and state, which the round holds.
    type Puzzle;
    type Command: Copy + 'static;

    /// `None` if the puzzle is of another kind.
    fn own_puzzle(puzzle: &Puzzle) -> Option<&Self::Puzzle>;

    fn help(&self) -> Text;

    /// A word or two on how the round went. This is not called if the player gave up.
    fn verdict(&self, round: &Round) -> Span;

    /// The minimum, and what to compare it with.
    fn headline(&self, round: &Round, puzzle: &Self::Puzzle) -> Headline;

    /// The first two bindings are the main ways to look around. A kind may take Esc for itself.
    fn keys(&self, round: &Round) -> Vec<Binding<Command<Self::Command>>>;

    fn click(&self, target: Target, puzzle: &Self::Puzzle) -> Option<Self::Command>;

    fn act(&mut self, command: Self::Command, round: &Round, puzzle: &Self::Puzzle);

    fn board<'a>(&'a self, round: &'a Round, puzzle: &'a Self::Puzzle) -> Board<'a>;

    /// Adds what there is to say below the headline.
    fn explain(&self, panel: &mut Panel, round: &Round, puzzle: &Self::Puzzle);
}

pub struct Reveal<K> {
    kind: K,
    round: Round,
    /// The needs sweep back from the princess, until the player does anything at all.
    sweep: Option<Animation>,
}

/// `C` is the type of a kind's own commands.
#[derive(Clone, Copy)]
pub enum Command<C> {
    Own(C),
    Next,
    Again,
    Practise,
    Lesson,
    Edit,
}

impl<K: Revealing> Reveal<K> {
    /// The round must be over.
    pub fn pane(kind: K, round: Round, now: Duration) -> Box<dyn Pane> {
        pane::around(Self { kind, round, sweep: Some(Animation::new(now, SWEEP_MILLIS)) })
    }

    /// After a fall, the main key tries the level again.
    fn next_round_keys(&self, context: &Context) -> Vec<Binding<Command<K::Command>>> {
        let round = &self.round;
        let label = match context.progress().round_after(round.origin()) {
            NextRound::Next(Origin::Campaign(_)) => keys::NEXT_LEVEL,
            NextRound::Next(_) | NextRound::Suited | NextRound::Rated => keys::NEXT,
            NextRound::Castle => Named::GoOn.label(),
            NextRound::Ending => Named::Ending.label(),
            NextRound::End => Named::Done.label(),
        };
        let next = Binding::key(Key::Enter, Command::Next, label.clone());
        match round.origin() {
            Origin::Campaign(level)
                if round.stars() == Some(0) || !context.progress().has_won(level) =>
            {
                let retry = Binding::key(Key::Enter, Command::Again, Named::Retry.label());
                vec![retry.or(key_for(Named::Retry)), Binding::letter('n', Command::Next, label)]
            }
            Origin::Campaign(_) => vec![next, Binding::named(Named::Retry, Command::Again)],
            Origin::Daily { .. } => {
                vec![next, Binding::letter('p', Command::Again, keys::PLAY_UNSCORED).quiet()]
            }
            _ => vec![next],
        }
    }

    /// If the next puzzle cannot be made, the player is told so and stays.
    fn go_on(&self, context: &mut Context) -> Next<Command<K::Command>> {
        let destination = match context.progress().round_after(self.round.origin()) {
            NextRound::Next(origin) => Ok(Destination::Play(origin)),
            NextRound::Suited => context.suited_origin().map(Destination::Play),
            NextRound::Rated => context.rated_origin().map(Destination::Play),
            NextRound::Ending => Ok(Destination::Ending),
            NextRound::Castle | NextRound::End => return Next::Leave(Exit::Back),
        };
        match destination {
            Ok(destination) => return Next::Replace(destination),
            Err(why_not) => context.notify(why_not),
        }
        Next::Stay
    }

    /// The kind's headline, with the verdict, the stars, and what was special about the result.
    fn headline(&self, puzzle: &K::Puzzle) -> Headline {
        let round = &self.round;
        let mut headline =
            Headline { lands_after: self.sweep, ..self.kind.headline(round, puzzle) };
        headline.verdict.push(if round.has_given_up() {
            (reveal::THE_ANSWER, Ink::Strong)
        } else {
            self.kind.verdict(round)
        });
        if let Some(stars) = round.stars() {
            let is_at_first_sight = round.score().is_some_and(|score| score.is_at_first_sight);
            let mark = if is_at_first_sight { names::first_sight_mark(stars) } else { "" };
            let stars = format!("  {}{mark}", names::stars(stars));
            headline.verdict.push((Text::same(stars), Ink::Best));
            if round.score().is_some_and(|score| score.is_unaided) {
                headline.facts.push(vec![(reveal::UNAIDED, Ink::Pencil)]);
            }
        }
        headline
    }

    /// What the round has done for an expedition or a rating, or why a level won no third star.
    fn outcome(&self, context: &Context) -> Option<Text> {
        let stars = self.round.stars()?;
        match self.round.origin() {
            Origin::Expedition(floor) => Some(expedition::outcome(floor, stars)),
            Origin::Rated(rated) => {
                context.progress().ladder.round(rated.number).map(rating::outcome)
            }
            Origin::Campaign(_) if self.round.score()?.was_typed_back() => {
                Some(reveal::typed_back())
            }
            _ => None,
        }
    }
}

impl<K: Revealing> Screen for Reveal<K> {
    type Command = Command<K::Command>;

    fn link(&self) -> Result<String, Text> {
        link::to_round(self.round.origin())
    }

    fn help(&self) -> Text {
        self.kind.help()
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Self::Command>> {
        let round = &self.round;
        let mut table = self.next_round_keys(context);
        let mut own = self.kind.keys(round).into_iter();
        table.extend(own.by_ref().take(2));
        let is_flawless = round.score().is_some_and(|score| score.accuracy == Accuracy::Perfect);
        let has_moved = round.puzzle().attempt().is_some_and(|walk| walk.route.step_count() > 0);
        if has_moved && !is_flawless {
            table.push(Binding::named(Named::Practise, Command::Practise));
        }
        // The lesson is on `t`, for teach, because `l` is an arrow.
        table.push(Binding::letter('t', Command::Lesson, keys::LESSON));
        table.push(Binding::letter('e', Command::Edit, keys::EDIT).quiet());
        table.extend(own);
        if !table.iter().any(|binding| binding.main_key() == Some(Key::Esc)) {
            table.push(Binding::back(keys::BACK));
        }
        table
    }

    fn click(&self, target: Target) -> Option<Self::Command> {
        self.kind.click(target, K::own_puzzle(self.round.puzzle())?).map(Command::Own)
    }

    fn appear(&mut self, context: &mut Context) -> Next<Self::Command> {
        if let Origin::Campaign(level) = self.round.origin() {
            context.record([Change::SawTheAnswer(level)]);
        }
        Next::Stay
    }

    fn settle(&mut self) {
        self.sweep = None;
    }

    fn act(&mut self, command: Self::Command, context: &mut Context) -> Next<Self::Command> {
        let round = &self.round;
        match command {
            Command::Own(command) => {
                if let Some(puzzle) = K::own_puzzle(round.puzzle()) {
                    self.kind.act(command, round, puzzle);
                }
                Next::Stay
            }
            Command::Lesson => Next::Open(Destination::lesson(round.dungeon(), Chapter::Demo)),
            Command::Edit => {
                let dungeon = Some(Rc::clone(round.dungeon()));
                Next::Open(Destination::Editor { dungeon, file: None })
            }
            Command::Practise => match round.retry() {
                Some(retry) => Next::Replace(Destination::round(retry, context)),
                None => Next::Stay,
            },
            Command::Again => {
                Next::Replace(Destination::round(round.again(context.progress()), context))
            }
            Command::Next => self.go_on(context),
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let round = &self.round;
        let Some(puzzle) = K::own_puzzle(round.puzzle()) else { return View::default() };
        let mut panel = Panel::of(Block::Headline(self.headline(puzzle)));
        self.kind.explain(&mut panel, round, puzzle);
        if round.score().is_some_and(|score| score.is_at_first_sight && score.is_perfect()) {
            panel.paragraph(names::first_sight(MOST_STARS), Ink::Best);
        }
        panel.paragraph(self.outcome(context), Ink::Best);
        if let Some(line) = context.share_line(round.origin()) {
            panel.gap().add(Block::ShareLine(line));
        }

        // After the sweep, the routes and the curve draw themselves together.
        let line = self.sweep.map(|sweep| sweep.then(LINE_MILLIS));
        let mut board = self.kind.board(round, puzzle);
        board.sweep = self.sweep;
        for track in &mut board.tracks {
            track.animation = line;
        }
        for block in &mut panel.blocks {
            if let Block::Curve(curve) = block {
                curve.animation = line;
            }
        }
        heading::view(round, Some(board), panel)
    }
}
