//! The answer to a sword puzzle: the table with the sword in hand, over the one without.

use std::time::Duration;

use ratatui::layout::Rect;

use super::around::{self, Onward};
use super::sword::sign;
use super::verdict;
use crate::dungeon::{Position, Step};
use crate::game::puzzle::sword::Sword;
use crate::game::round::Round;
use crate::game::scratch::notes::Marking;
use crate::solve::swords::Plan;
use crate::text::{Text, keys, names, play, reveal, sword};
use crate::ui::canvas::{Canvas, Target};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::motion::{Arrow, Motion};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const ROUTE_MILLIS: u64 = 600;

pub struct SwordReveal {
    round: Round,
    /// It counts at least one sword.
    sword: Sword,
    plan: Plan,
    marking: Option<Marking>,
    /// What comes of the obvious idea, where that is wrong.
    temptation: Option<Text>,
    inspected: Option<Position>,
    opened: Duration,
}

#[derive(Clone, Copy)]
pub enum Command {
    Inspect(Option<Position>),
    Onward(Onward),
}

impl SwordReveal {
    pub fn new(round: Round, sword: Sword, now: Duration) -> Self {
        let dungeon = round.dungeon();
        let temptation =
            sword.temptation(dungeon).map(|(room, min_hp)| sword::the_strongest(room, min_hp));
        let marking =
            round.scratch().notes.mark_with_swords(dungeon, &sword.tables, sword.granted());
        Self {
            plan: sword.plan(dungeon),
            round,
            sword,
            marking,
            temptation,
            inspected: None,
            opened: now,
        }
    }

    fn focus(&self) -> Position {
        let victim = self.plan.slain.first().copied();
        self.inspected.or(victim).unwrap_or(Position::START)
    }

    /// The first arrow opens the room of the demon to slay.
    fn inspect(&self, motion: Motion) -> Command {
        let size = self.round.dungeon().size();
        Command::Inspect(Some(self.inspected.map_or(self.focus(), |at| motion.apply(at, size))))
    }

    fn panel(&self) -> Panel {
        let mut panel = verdict::opening(&self.round, self.round.review(), self.sword.min_hp());
        panel.say(sword::without(self.sword.tables.with(0).min_hp()), Ink::Plain);
        match self.inspected {
            Some(at) => self.explain_a_room(&mut panel, at),
            None => self.explain_the_round(&mut panel),
        }
        panel
    }

    fn explain_the_round(&self, panel: &mut Panel) {
        let dungeon = self.round.dungeon();
        let as_slain = self.sword.min_hp_as_slain(dungeon);
        panel.paragraph(sword::best(dungeon, &self.plan.slain), Ink::Best);
        match self.round.review().filter(|_| !self.round.has_given_up()) {
            // The rest of his walk is judged only if he struck as well as he could have.
            Some(review) if as_slain == self.sword.min_hp() => {
                verdict::explain_the_walk(panel, &self.round, review)
            }
            Some(review) => {
                panel.paragraph(play::started_with(review.start_hp), Ink::Plain);
                panel.say(sword::wrong_victims(dungeon, &self.sword.slain(), as_slain), Ink::Harm);
                if review.misstep.is_some() {
                    panel.say(sword::your_way(review.route_cost), Ink::Harm);
                }
            }
            None => {}
        }
        if let Some(walked) = self.sword.walk.attempt().filter(|it| it.hp(&self.sword.cleared) < 1)
        {
            panel.aside(sword::fell(walked.route.end()), Ink::Harm);
        }
        if let Some(marking) = &self.marking {
            verdict::explain_the_notes(
                panel,
                &self.round,
                marking,
                self.sword.tables.with(self.sword.granted()),
            );
        }
        if let Some(temptation) = &self.temptation {
            panel.aside(temptation.clone(), Ink::Plain);
        }
    }

    fn explain_a_room(&self, panel: &mut Panel, at: Position) {
        let dungeon = self.round.dungeon();
        let swords = self.sword.counted();
        let options = self.sword.tables.options(dungeon, at, swords);
        let room = dungeon.room(at);
        let working = if room < 0 { sword::options } else { sword::no_demon_here };
        panel.paragraph(
            reveal::inspecting(at, self.sword.tables.with(swords).need(at)),
            Ink::Strong,
        );
        panel.paragraph(working(options, room), Ink::Plain);
    }

    fn tile(&self, at: Position) -> Tile {
        let dungeon = self.round.dungeon();
        let mut tile = match self.sword.walk.attempt() {
            Some(walked) => Tile::after(dungeon, at, &walked.route, walked.hp(&self.sword.cleared)),
            None => Tile::at_rest(dungeon, at),
        };
        let swords = self.sword.counted();
        let entry = |swords, ink| {
            (format!("{}{}", sign(swords), self.sword.tables.with(swords).need(at)), ink)
        };
        tile.note = Some(entry(swords, Ink::Strong));
        tile.second_note = Some(entry(swords - 1, Ink::Dim));
        if self.plan.slain.contains(&at) {
            tile = tile.struck(Ink::Best);
        }
        if let Some(marking) = self.marking.as_ref().filter(|_| self.sword.granted() > 0) {
            tile = verdict::marked(tile, at, marking);
        }
        let Some(inspected) = self.inspected else { return tile };
        if Step::BOTH.iter().any(|&step| inspected.after(step) == at) {
            tile.ground = Some(Ground::Source);
        }
        tile.focused_if(at == inspected)
    }
}

impl Screen for SwordReveal {
    type Command = Command;

    fn heading(&self, context: &Context) -> Heading {
        around::heading(&self.round, context)
    }

    fn link(&self) -> Option<String> {
        link::to_round(self.round.series())
    }

    fn help(&self) -> Text {
        sword::REVEAL_HELP
    }

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let mut table = vec![Onward::next_key(&self.round, context, Command::Onward)];
        // Right and Down do nothing at first, since they may have been typed past the end of the walk.
        let arrows =
            if self.inspected.is_some() { &Arrow::ALL[..] } else { &[Arrow::Left, Arrow::Up] };
        table.push(Arrow::keys(arrows, |arrow| self.inspect(Motion::Arrow(arrow)), keys::INSPECT));
        table.extend(Onward::again_key(&self.round, Command::Onward));
        table.push(Onward::practise_key(Command::Onward));
        table.extend(Onward::study_keys(Command::Onward));
        table.push(match self.inspected {
            Some(_) => Binding::key(Key::Esc, Command::Inspect(None), keys::BACK),
            None => Binding::back(keys::BACK),
        });
        table
    }

    fn click(&self, target: Target) -> Option<Command> {
        let Target::Room(at) = target else { return None };
        Some(Command::Inspect(Some(at)))
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Inspect(at) => {
                self.inspected = at;
                Next::Stay
            }
            Command::Onward(onward) => onward.go(&self.round, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let best = self.plan.route.share(canvas.progress(self.opened, ROUTE_MILLIS));
        let tile = |at| self.tile(at);
        let mut board = Board::new(self.round.dungeon().size(), self.focus(), &tile);
        board.note_lines = 2;
        board.add(&best, Trail::Best);
        if let Some(walked) = self.sword.walk.attempt() {
            board.add(&walked.route, Trail::Yours);
        }
        let swords = self.sword.counted();
        let legend = vec![
            Legend::new(sign(swords), Ink::Strong, sword::table(swords)),
            Legend::new(sign(swords - 1), Ink::Dim, sword::table(swords - 1)),
            Trail::Best.legend(names::BEST_ROUTE),
        ];
        Stage { legend, ..around::stage(&self.round, self.panel(), context) }
            .draw(canvas, area, &board);
    }
}
