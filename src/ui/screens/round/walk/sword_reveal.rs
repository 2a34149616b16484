//! The answer to a sword puzzle: the table with the sword in hand, over the one without.

use std::time::Duration;

use super::review;
use crate::dungeon::{Hp, Position};
use crate::game::puzzle::Rules;
use crate::game::puzzle::sword::Sword;
use crate::game::review::Review;
use crate::game::round::Round;
use crate::game::scratch::notes::Marking;
use crate::solve::swords::Plan;
use crate::text::{Text, keys, names, play, reveal as words, sword as sword_words};
use crate::ui::keys::Binding;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screens::round::reveal::{self, Command::Own, Revealing};
use crate::ui::screens::round::working::{self, table_sign};
use crate::view::block::Span;
use crate::view::{Animation, Board, Ink, Panel, Room, Target, Track, sign};

const ROUTE_MILLIS: u64 = 600;

pub struct SwordReveal {
    plan: Plan,
    /// The minimum with just the demons that he slew.
    as_slain: Hp,
    review: Option<Review>,
    marking: Option<Marking>,
    /// What comes of the obvious idea, where that is wrong.
    temptation: Option<Text>,
    inspected: Option<Position>,
    opened: Duration,
}

impl SwordReveal {
    pub fn new(round: &Round, sword: &Sword, now: Duration) -> Self {
        let dungeon = round.dungeon();
        let temptation = sword.temptation(dungeon);
        Self {
            plan: sword.plan(dungeon),
            as_slain: sword.min_hp_as_slain(dungeon),
            review: round.review(),
            marking: round.scratch().notes.mark_with_swords(dungeon, &sword.tables, sword.swords),
            temptation: temptation.map(|(room, min_hp)| sword_words::the_strongest(room, min_hp)),
            inspected: None,
            opened: now,
        }
    }

    fn focus(&self) -> Position {
        let victim = self.plan.slain.first().copied();
        self.inspected.or(victim).unwrap_or(Position::START)
    }

    fn explain_the_round(&self, panel: &mut Panel, round: &Round, sword: &Sword) {
        let dungeon = round.dungeon();
        let as_slain = self.as_slain;
        panel.paragraph(sword_words::best(dungeon, &self.plan.slain), Ink::Best);
        match self.review.filter(|_| !round.has_given_up()) {
            // The rest of his walk is judged only if he struck as well as he could have.
            Some(review) if as_slain == sword.min_hp() => {
                review::explain(panel, round, review, self.marking.as_ref())
            }
            Some(review) => {
                panel.paragraph(play::started_with(review.start_hp), Ink::Plain);
                panel.say(sword_words::wrong_victims(dungeon, &sword.slain(), as_slain), Ink::Harm);
                if review.misstep.is_some() {
                    panel.say(sword_words::your_way(review.route_cost), Ink::Harm);
                }
            }
            None => {}
        }
        if let Some(walked) = sword.attempt().filter(|it| it.hp(&sword.cleared) < 1) {
            panel.optional(sword_words::fell(walked.route.end()), Ink::Harm);
        }
        if let Some(marking) = &self.marking {
            working::explain(panel, round, marking, sword.tables.with(sword.swords));
        }
        if let Some(temptation) = &self.temptation {
            panel.optional(temptation.clone(), Ink::Plain);
        }
    }

    fn room(&self, round: &Round, sword: &Sword, at: Position) -> Room {
        let mut room = match sword.attempt() {
            Some(walked) => {
                Room::after(round.dungeon(), at, &walked.route, walked.hp(&sword.cleared))
            }
            None => Room::at_rest(round.dungeon(), at),
        };
        let entry =
            |swords, ink| table_sign(swords, ink).before(sword.tables.with(swords).need(at));
        room.note = Some(entry(sword.swords, Ink::Strong));
        room.second_note = Some(entry(sword.swords - 1, Ink::Dim));
        if sword.slain().contains(&at) {
            room = room.struck(Ink::Yours);
        } else if self.plan.slain.contains(&at) {
            room = room.marked(sign::TO_SLAY);
        }
        if let Some(marking) = &self.marking {
            room = working::marked(room, at, marking);
        }
        match self.inspected {
            Some(inspected) => room.lit(at, inspected),
            None => room,
        }
    }
}

fn explain_a_room(panel: &mut Panel, round: &Round, sword: &Sword, at: Position) {
    let swords = sword.swords;
    let options = sword.tables.options(round.dungeon(), at, swords);
    let room = round.dungeon().room(at);
    let working = if room < 0 { sword_words::options } else { sword_words::no_demon_here };
    panel.paragraph(words::inspecting(at, sword.tables.with(swords).need(at)), Ink::Strong);
    panel.paragraph(working(options, room), Ink::Plain);
}

impl Revealing for SwordReveal {
    type Puzzle = Sword;
    /// The room to inspect, or `None` to go back to the verdict.
    type Command = Option<Position>;

    fn help(&self) -> Text {
        sword_words::REVEAL_HELP
    }

    fn verdict(&self, _: &Round) -> Span {
        review::verdict(self.review)
    }

    fn keys(&self, round: &Round) -> Vec<Binding<reveal::Command<Self::Command>>> {
        let Some(at) = self.inspected else {
            // The first arrow opens the room of the demon to slay. Right and Down do nothing yet,
            // since they may have been typed past the end of the walk.
            let open = |_| Own(Some(self.focus()));
            return vec![Arrow::keys(&[Arrow::Left, Arrow::Up], open, keys::INSPECT)];
        };
        let inspect = |motion: Motion| Own(Some(motion.apply(at, round.dungeon().size())));
        vec![Motion::arrow_keys(inspect, keys::INSPECT), reveal::back_key(Own(None))]
    }

    fn click(&self, target: Target, _: &Sword) -> Option<Self::Command> {
        let Target::Room(at) = target else { return None };
        Some(Some(at))
    }

    fn act(&mut self, inspected: Option<Position>, _: &Round, _: &Sword) {
        self.inspected = inspected;
    }

    fn board<'a>(&'a self, round: &'a Round, sword: &'a Sword) -> Board<'a> {
        let animation = Animation::new(self.opened, ROUTE_MILLIS);
        let best = Track::best(&self.plan.route).animated(Some(animation));
        let yours = sword.attempt().map(|walked| Track::yours(&walked.route));
        let mut board =
            Board::new(round.dungeon().size(), self.focus(), |at| self.room(round, sword, at));
        board.note_lines = 2;
        board.with([best]).with(yours)
    }

    fn explain(&self, panel: &mut Panel, round: &Round, sword: &Sword) {
        panel.line([(names::minimum(sword.min_hp()), Ink::Strong)]);
        panel.say(sword_words::without(sword.tables.with(0).min_hp()), Ink::Plain);
        match self.inspected {
            Some(at) => explain_a_room(panel, round, sword, at),
            None => self.explain_the_round(panel, round, sword),
        }
    }
}
