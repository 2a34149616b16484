//! Placing the potion, and seeing what each place would have done.

use std::borrow::Cow;

use super::play::{self, Command::Own, Playing};
use super::reveal::{self, Revealing};
use super::working;
use crate::dungeon::Position;
use crate::game::moves::Move;
use crate::game::puzzle::Puzzle;
use crate::game::puzzle::potion::{Potion, SPOTS};
use crate::game::round::Round;
use crate::game::score::Accuracy;
use crate::game::scratch::notes::Marking;
use crate::solve::changed::ChangedNeeds;
use crate::text::commands::Named;
use crate::text::{Text, keys, play as words, reveal as verdicts};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::view::block::{Block, Headline, Menu, MenuEntry, Span};
use crate::view::{Board, Content, Highlight, Ink, Panel, Room, Sign, Target, Track, Trail};

const LABELS: [&str; SPOTS] = ["A", "B", "C", "D", "E"];

#[derive(Default)]
pub struct PotionPlay {
    selected: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Place,
}

/// The reveal, which compares the places.
pub struct PotionReveal {
    selected: usize,
    count: usize,
    /// The needs with the potion in the selected room.
    compared: ChangedNeeds,
    /// Why the best room is the best.
    reason: Text,
    marking: Option<Marking>,
}

/// A room, with its letter if the potion can go there.
fn room(round: &Round, potion: &Potion, selected: Option<usize>, at: Position) -> Room {
    let room = Room::at_rest(round.dungeon(), at);
    let Some(index) = spot_at(Target::Room(at), potion) else { return room };
    let room = room.marked(Sign::new(LABELS[index], Ink::Strong, words::POTION_SPOT));
    room.highlighted(Highlight::Source).focused_if(Some(index) == selected)
}

fn spot_at(target: Target, potion: &Potion) -> Option<usize> {
    let spots = &potion.offer.spots;
    match target {
        Target::Room(at) => spots.iter().position(|spot| spot.at == at),
        Target::Entry(index) if index < spots.len() => Some(index),
        _ => None,
    }
}

fn entries(potion: &Potion) -> Vec<MenuEntry> {
    let spots = potion.offer.spots.iter().zip(LABELS);
    spots
        .map(|(spot, label)| MenuEntry::new(words::spot(label, spot.at), Text::default()))
        .collect()
}

impl Playing for PotionPlay {
    type Puzzle = Potion;
    type Command = Command;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&Potion> {
        if let Puzzle::Potion(potion) = puzzle { Some(potion) } else { None }
    }

    fn help(&self, _: &Round) -> Text {
        words::POTION_RULES
    }

    fn keys(&self, round: &Round, potion: &Potion) -> Vec<Binding<play::Command<Command>>> {
        let select = |arrow: Arrow| {
            let next = self.selected.map_or(0, |index| arrow.step(index, potion.offer.spots.len()));
            Own(Command::Select(next))
        };
        let mut table = vec![
            Arrow::keys(&Arrow::ALL, select, keys::CHOOSE),
            Binding::key(Key::Enter, Own(Command::Place), keys::PLACE),
            play::notes_key(round),
        ];
        for ((index, entry), letter) in entries(potion).into_iter().enumerate().zip('a'..) {
            let key = Binding::letter(letter, Own(Command::Select(index)), entry.label);
            table.push(key.quiet().for_keys_only());
        }
        table
    }

    fn click(&self, target: Target, _: &Round, potion: &Potion) -> Option<play::Command<Command>> {
        Some(Own(Command::Select(spot_at(target, potion)?)))
    }

    fn act(&mut self, command: Command, _: &Round, potion: &Potion) -> Result<Option<Move>, Text> {
        if let Command::Select(index) = command {
            self.selected = Some(index);
            return Ok(None);
        }
        let selected = self.selected.ok_or(words::CHOOSE_A_SPOT)?;
        Ok(Some(Move::Place(potion.offer.spots[selected].at)))
    }

    fn board<'a>(&'a self, round: &'a Round, potion: &'a Potion) -> Board<'a> {
        let room = |at| working::decorate(room(round, potion, self.selected, at), round, at);
        Board::new(round.dungeon().size(), potion.offer.spots[self.selected.unwrap_or(0)].at, room)
    }

    fn panel(&self, _: &Round, potion: &Potion) -> Panel {
        let offer = &potion.offer;
        let mut panel =
            Panel::saying(words::potion_task(offer.strength, offer.without), Ink::Plain);
        panel.gap().add(Block::Menu(Menu { entries: entries(potion), selected: self.selected }));
        panel
    }
}

impl PotionReveal {
    pub fn new(round: &Round, potion: &Potion) -> Self {
        let spots = &potion.offer.spots;
        let best = spots.iter().position(|spot| spot.min_hp == potion.offer.best()).unwrap_or(0);
        let selected = spots.iter().position(|&spot| Some(spot) == potion.placed).unwrap_or(best);
        let mends = spots[best].mends_a_best_route(round.dungeon(), round.solution());
        Self {
            selected,
            count: spots.len(),
            compared: potion.needs_with(selected, round.dungeon(), &round.solution().table),
            reason: verdicts::potion_reason(LABELS[best], mends),
            marking: round.scratch().notes.mark(round.dungeon(), &round.solution().table),
        }
    }
}

impl Revealing for PotionReveal {
    type Puzzle = Potion;
    /// The number of the place to look at.
    type Command = usize;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&Potion> {
        if let Puzzle::Potion(potion) = puzzle { Some(potion) } else { None }
    }

    fn help(&self) -> Text {
        words::POTION_RULES
    }

    fn verdict(&self, round: &Round) -> Span {
        match round.score().map(|score| score.accuracy) {
            Some(Accuracy::Perfect) => (verdicts::BEST_PLACE, Ink::Heal),
            Some(Accuracy::Close | Accuracy::Won) => (verdicts::IT_HELPED, Ink::Strong),
            Some(Accuracy::Lost) | None => (verdicts::WASTED, Ink::Harm),
        }
    }

    fn headline(&self, _: &Round, potion: &Potion) -> Headline {
        let mut headline = Headline::new(potion.offer.spots[self.selected].min_hp);
        headline.fact(verdicts::WITHOUT_THE_POTION, potion.offer.without, Ink::Strong);
        if let Some(placed) = potion.placed {
            headline.fact(verdicts::IN_YOUR_ROOM, placed.min_hp, Ink::Yours);
        }
        headline
    }

    fn keys(&self, _: &Round) -> Vec<Binding<reveal::Command<usize>>> {
        let select = |arrow: Arrow| reveal::Command::Own(arrow.step(self.selected, self.count));
        vec![Arrow::keys(&Arrow::ALL, select, Named::Compare.label())]
    }

    fn click(&self, target: Target, potion: &Potion) -> Option<usize> {
        spot_at(target, potion)
    }

    fn act(&mut self, selected: usize, round: &Round, potion: &Potion) {
        self.selected = selected;
        self.compared = potion.needs_with(selected, round.dungeon(), &round.solution().table);
    }

    fn board<'a>(&'a self, round: &'a Round, potion: &'a Potion) -> Board<'a> {
        let spot = potion.offer.spots[self.selected].at;
        let without = &round.solution().table;
        let room = move |at| {
            let mut room = room(round, potion, Some(self.selected), at);
            if at == spot {
                room.content = Content::Number(round.dungeon().room(at) + potion.offer.strength);
            }
            room.answered(self.compared.need(without, at))
        };
        let route = self.compared.best_route(round.dungeon(), without);
        let route = Track::new(Cow::Owned(route), Trail::Best);
        Board::answer(round.dungeon().size(), spot, room)
            .with([route.meaning(verdicts::BEST_WITH_POTION)])
    }

    fn explain(&self, panel: &mut Panel, round: &Round, potion: &Potion) {
        let offer = &potion.offer;
        let mut entries = entries(potion);
        for (entry, spot) in entries.iter_mut().zip(&offer.spots) {
            let is_best = spot.min_hp == offer.best();
            entry.detail = Text::same(format!("{}{}", if is_best { "★" } else { "" }, spot.min_hp));
            entry.ink = if is_best { Ink::Best } else { Ink::Plain };
        }
        panel.gap().add(Block::Menu(Menu { entries, selected: Some(self.selected) }));
        if let Some(wasted) = potion.placed.filter(|spot| spot.min_hp == offer.without) {
            let is_on_a_best_route = round.solution().on_a_best_route[wasted.at];
            panel.paragraph(verdicts::potion_wasted(is_on_a_best_route), Ink::Plain);
        } else {
            panel.paragraph(self.reason.clone(), Ink::Plain);
        }
        if let Some(marking) = &self.marking {
            let truth = &round.solution().table;
            for (sentence, ink) in working::sentences(&round.scratch().notes, marking, truth) {
                panel.optional(sentence, ink);
            }
        }
    }
}
