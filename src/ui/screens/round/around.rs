//! What surrounds a round, whatever its kind: the heading, the level's lines, the help that the
//! player can ask for, and the ways onward.

use std::rc::Rc;

use super::hints;
use crate::dungeon::Hp;
use crate::game::hint::Hints;
use crate::game::moves::Move;
use crate::game::round::{Purpose, Round};
use crate::game::score::stars_available;
use crate::game::series::{Sequel, Series};
use crate::lesson::Chapter;
use crate::text::{Text, expedition, keys, names, play, reveal};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::{Binding, Exit};
use crate::ui::screen::{Destination, Next};
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const CAPTION_ROWS: u16 = 2;

/// A round in play, as the screen of any kind of puzzle holds it.
pub struct Desk {
    pub round: Round,
    offers_to_start_over: bool,
}

/// What can be done in any round that is not yet over.
#[derive(Clone, Copy)]
pub enum Aid {
    Notes,
    AskForHint,
    AskToGiveUp,
    Play(Move),
}

/// Where the player can go from a finished round.
#[derive(Clone, Copy)]
pub enum Onward {
    Next,
    Again,
    Practise,
    Lesson,
    Edit,
}

impl Desk {
    pub fn new(round: Round, offers_to_start_over: bool) -> Self {
        Self { round, offers_to_start_over }
    }

    pub fn appear<C: Copy>(&mut self, own: fn(Aid) -> C) -> Next<C> {
        if !std::mem::take(&mut self.offers_to_start_over) {
            return Next::Stay;
        }
        let start_over = Binding::option(own(Aid::Play(Move::StartOver)), play::START_OVER);
        Next::Ask(play::UNFINISHED, vec![Binding::dismiss(play::CARRY_ON), start_over])
    }

    pub fn notes_key<C: Copy>(own: fn(Aid) -> C) -> Binding<C> {
        Binding::letter('n', own(Aid::Notes), keys::NOTES)
    }

    pub fn sums_key<C: Copy>(&self, own: fn(Aid) -> C) -> Binding<C> {
        let label = if self.round.scratch().shows_sums { keys::SUMS_OFF } else { keys::SUMS_ON };
        Binding::letter('a', own(Aid::Play(Move::SwitchSums)), label).quiet()
    }

    pub fn last_keys<C: Copy>(&self, own: fn(Aid) -> C) -> Vec<Binding<C>> {
        // A torn map's later hints cost nothing more, so there is nothing to ask.
        let is_paid_for = self.round.next_hint() == Some(self.round.hints());
        let hint = if is_paid_for { Aid::Play(Move::TakeHint) } else { Aid::AskForHint };
        let mut table = Vec::from_iter(hints::key(&self.round, own(hint)));
        table.push(Binding::letter('g', own(Aid::AskToGiveUp), keys::GIVE_UP));
        table.push(Binding::back(keys::BACK));
        table
    }

    pub fn act<C: Copy>(&mut self, aid: Aid, own: fn(Aid) -> C, context: &mut Context) -> Next<C> {
        match aid {
            Aid::Notes => Next::Replace(Destination::Notes(Box::new(self.round.clone()))),
            Aid::AskForHint => hints::offer(&self.round, own(Aid::Play(Move::TakeHint))),
            Aid::AskToGiveUp => {
                let give_up = Binding::option(own(Aid::Play(Move::GiveUp)), play::SHOW_ME);
                let question = play::giving_up(self.round.purpose());
                Next::Ask(question, vec![give_up, Binding::dismiss(play::KEEP_THINKING)])
            }
            Aid::Play(chosen) => self.play(chosen, context),
        }
    }

    /// A round that has ended, or begun again, gets a fresh screen.
    pub fn play<C>(&mut self, chosen: Move, context: &mut Context) -> Next<C> {
        context.play(&mut self.round, chosen);
        if self.round.score().is_some() || chosen == Move::StartOver {
            return Next::Replace(Destination::round(self.round.clone()));
        }
        Next::Stay
    }
}

pub fn heading(round: &Round, context: &Context) -> Heading {
    let status = match (round.purpose(), round.series()) {
        (Purpose::Practice | Purpose::Retry, _) => play::PRACTICE,
        (Purpose::LookBack(_), _) => play::PLAYED,
        (_, Series::Expedition(_)) if round.score().is_some() => {
            play::reserve(context.progress().expedition.map_or(0, |after| after.reserve))
        }
        (_, Series::Expedition(before)) => {
            let spent = round.hint_cost().unwrap_or(0) * Hp::from(round.hints().count());
            play::reserve_less_hints(before.reserve, spent)
        }
        _ if round.hints() > Hints::None => play::at_most(stars_available(round.hints())),
        _ => Text::default(),
    };
    // A floor's code would give away its grade, so it waits for the reveal.
    let title = match (round.series(), round.code(), round.score()) {
        (Series::Expedition(floor), Some(code), Some(_)) => expedition::revealed(floor.floor, code),
        (series, ..) => play::title(series),
    };
    Heading { title, status }
}

/// The first line of a finished round's panel, and what was special about the result.
pub fn announce(panel: &mut Panel, verdict: Text, ink: Ink, round: &Round) {
    let mut line = vec![(verdict, ink)];
    if let Some(stars) = round.stars() {
        line.push((Text::same(format!("  {}", names::stars(stars))), Ink::Best));
    }
    let Some(score) = round.score() else { return };
    if score.is_unaided && round.stars().is_some() {
        line.extend([(Text::same(" "), Ink::Plain), (reveal::UNAIDED, Ink::Pencil)]);
    }
    panel.spans(line);
    if score.is_at_first_sight {
        panel.say(names::first_sight(score.stars()), Ink::Best);
    }
}

/// A level's tease or punchline goes below the board, and the outcome of a series beside it.
pub fn stage(round: &Round, mut panel: Panel, context: &Context) -> Stage {
    let mut stage = Stage::default();
    let is_over = round.score().is_some();
    match round.series() {
        Series::Campaign(level) => {
            stage.caption_rows = CAPTION_ROWS;
            let line = if is_over { &level.after } else { &level.before };
            stage.caption.say(Text::from(line), Ink::Plain);
        }
        Series::Expedition(before) if round.stars().is_some() => {
            let outcome = round.score().map(|score| expedition::outcome(*before, score));
            panel.paragraph(outcome, Ink::Best);
        }
        series if is_over => {
            // It is left on the terminal too, so a crowded panel can do without it.
            if let Some(line) = context.share_line(series) {
                panel.postscript(line, Ink::Best);
            }
        }
        _ => {}
    }
    Stage { panel, ..stage }
}

impl Onward {
    /// The keys of a finished round that has no walk, with the arrows that look around it.
    pub fn keys<C: Copy>(
        round: &Round,
        context: &Context,
        own: fn(Self) -> C,
        arrows: Option<Binding<C>>,
    ) -> Vec<Binding<C>> {
        let mut table = vec![Self::next_key(round, context, own)];
        table.extend(arrows);
        table.extend(Self::again_key(round, own));
        table.extend(Self::study_keys(own));
        table.push(Binding::back(keys::BACK));
        table
    }

    pub fn next_key<C: Copy>(round: &Round, context: &Context, own: fn(Self) -> C) -> Binding<C> {
        let label = match round.series().sequel(context.progress()) {
            Sequel::Next(Series::Campaign(_)) => keys::NEXT_LEVEL,
            Sequel::Next(_) | Sequel::Fresh => keys::NEXT,
            Sequel::Camp => keys::GO_ON,
            Sequel::Ending => keys::ENDING,
            Sequel::End => keys::DONE,
        };
        Binding::key(Key::Enter, own(Self::Next), label)
    }

    pub fn again_key<C: Copy>(round: &Round, own: fn(Self) -> C) -> Option<Binding<C>> {
        let key = |label| Binding::letter('p', own(Self::Again), label);
        round.can_be_played_again().then(|| match round.series() {
            Series::Campaign(_) => key(keys::PLAY_FOR_STARS),
            _ => key(keys::PLAY_UNSCORED).quiet(),
        })
    }

    pub fn practise_key<C: Copy>(own: fn(Self) -> C) -> Binding<C> {
        Binding::letter('r', own(Self::Practise), keys::PRACTISE)
    }

    /// The lesson is on `t`, for teach, because `l` is an arrow.
    pub fn study_keys<C: Copy>(own: fn(Self) -> C) -> [Binding<C>; 2] {
        [
            Binding::letter('t', own(Self::Lesson), keys::LESSON),
            Binding::letter('e', own(Self::Edit), keys::EDIT).quiet(),
        ]
    }

    pub fn go<C>(self, round: &Round, context: &mut Context) -> Next<C> {
        let dungeon = round.dungeon();
        let next = match self {
            Self::Lesson => return Next::Open(Destination::lesson(dungeon, Chapter::Fill)),
            Self::Edit => {
                let dungeon = Some(Rc::clone(dungeon));
                return Next::Open(Destination::Editor { dungeon, file: None });
            }
            Self::Practise => {
                return round.retry().map(Destination::round).map_or(Next::Stay, Next::Replace);
            }
            Self::Again => round.again(context.progress()).map(Destination::round),
            Self::Next => match round.series().sequel(context.progress()) {
                Sequel::Next(series) => Some(Destination::Play(series)),
                Sequel::Fresh => context.fresh_series().ok().map(Destination::Play),
                Sequel::Camp => Some(Destination::Expedition),
                Sequel::Ending => Some(Destination::Ending),
                Sequel::End => None,
            },
        };
        next.map_or(Next::Leave(Exit::Back), Next::Replace)
    }
}
