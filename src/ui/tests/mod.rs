//! The screens, driven by keys as a player would drive them, on a machine in memory.
//! No test sleeps: time is a field.

mod editor;
mod everywhere;
mod expedition;
mod gallery;
mod lesson;
mod links;
mod modes;
mod quiz;
mod rated;
mod results;
mod reveal;
mod round;
mod scratch;
mod twists;
mod visit;

use std::time::Duration;

use jiff::civil::date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::input::{Input, Key};
use super::{App, Context, Depth, Destination, Look, StepChoice, ThemeName};
use crate::cells::{self, Drawn};
use crate::dungeon::read::Headers;
use crate::dungeon::{Dungeon, Position as Room, Route, Step};
use crate::game::daily::Daily;
use crate::game::origin::Origin;
use crate::game::progress::Progress;
use crate::game::puzzle::potion::Potion;
use crate::game::puzzle::{Kind, Puzzle};
use crate::host::memory::Memory;
use crate::host::source::Source;
use crate::host::store::Store;
use crate::solve::{Table, min_hp};
use crate::text::Lang;
use crate::view::Target;

struct Player {
    app: App,
    machine: Memory,
    window: Rect,
}

/// No colour, so that a snapshot shows everything that the screen says.
fn plain(lang: Lang) -> Look {
    Look { depth: Depth::None, animated: false, ..Look::usual(lang) }
}

fn source(words: &str) -> Source {
    Source::find(words, Headers::Detect, &mut Memory::default()).unwrap()
}

fn round(words: &str) -> Option<Destination> {
    Some(Destination::Play(source(words).origin(Kind::Guess)))
}

/// The daily of the machine's own date, which is a Monday.
fn daily() -> Option<Destination> {
    daily_of(Daily::Dungeon)
}

fn daily_of(daily: Daily) -> Option<Destination> {
    let today = date(2027, 1, 4);
    Some(Destination::Play(Origin::Daily { daily, date: today, today }))
}

/// Words are key names, or else typed a character at a time.
fn keys_named(words: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    for word in words.split_whitespace() {
        match word.parse() {
            Ok(key) => keys.push(key),
            Err(_) if word == "Ctrl-U" => keys.push(Key::Control('u')),
            Err(_) => keys.extend(word.replace("Space", " ").chars().map(Key::Char)),
        }
    }
    keys
}

fn text_of(buffer: &Buffer) -> String {
    let mut screen = String::new();
    for cells in buffer.content.chunks(buffer.area.width.into()) {
        let mut line = String::new();
        let mut columns = 0;
        for (x, cell) in cells.iter().enumerate() {
            // A wide character covers the cell after it.
            if columns <= x {
                line += cell.symbol();
                columns += cell.symbol().width();
            }
        }
        screen += line.trim_end();
        screen += "\n";
    }
    screen
}

/// Whether `text` is on the screen, and not as part of a longer number.
fn shows(screen: &str, text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    screen.match_indices(text).any(|(at, _)| {
        let runs_in = text.starts_with(is_digit) && screen[..at].ends_with(is_digit);
        let runs_on = text.ends_with(is_digit) && screen[at + text.len()..].starts_with(is_digit);
        !runs_in && !runs_on
    })
}

#[test]
fn part_of_a_number_is_not_seen() {
    assert!(shows("HP 20, HP 2", "HP 2") && shows("1/2", "2"));
    assert!(!shows("HP 20", "HP 2") && !shows("12 HP", "2 HP"));
}

impl Player {
    fn new(start: Option<Destination>) -> Self {
        Self::on(&Memory::default(), start)
    }

    fn on(machine: &Memory, start: Option<Destination>) -> Self {
        let mut host = Box::new(machine.clone());
        let store = Store::open(host.as_mut());
        let context = Context::new(plain(Lang::En), host, store, Headers::Detect);
        let window = Rect::new(0, 0, 80, 24);
        Self { app: App::new(context, start), machine: machine.clone(), window }
    }

    fn looking(mut self, look: Look) -> Self {
        self.app.context.look = look;
        self
    }

    fn in_window(mut self, width: u16, height: u16) -> Self {
        self.window = Rect::new(0, 0, width, height);
        self
    }

    /// Ends the program without any goodbye, and starts it again.
    fn restart(self, start: Option<Destination>) -> Self {
        drop(self.app);
        Self::on(&self.machine, start)
    }

    /// Every table of keys that any test reaches is checked for a key that is bound twice.
    fn send(&mut self, input: Input) -> &mut Self {
        assert_eq!(self.app.colliding_key(), None, "in\n{}", self.screen());
        self.app.handle(&input);
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys_named(keys) {
            self.send(Input::Key(key));
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.into()))
    }

    /// Clicks the first place where `text` is shown.
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        for (line, y) in screen.lines().zip(0..) {
            if let Some(at) = line.find(text) {
                let input = self.drawn().click(Position::new(line[..at].width() as u16, y));
                return if let Some(input) = input { self.send(input) } else { self };
            }
        }
        panic!("no {text:?} to click in\n{screen}");
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.app.context.now += Duration::from_secs(seconds);
        self.app.tick();
        self
    }

    fn walk(&mut self, route: &Route) -> &mut Self {
        for step in route.steps() {
            self.press(if step == Step::Right { "Right" } else { "Down" });
        }
        self
    }

    fn walk_best(&mut self, dungeon: &Dungeon) -> &mut Self {
        self.walk(&Table::new(dungeon).best_route())
    }

    /// Moves a cursor that may be anywhere on a small board.
    fn go_to(&mut self, at: Room) -> &mut Self {
        self.press(&"Up Left ".repeat(5))
            .press(&"Down ".repeat(at.row))
            .press(&"Right ".repeat(at.col))
    }

    /// Plays a puzzle of any kind perfectly, from its first screen.
    fn solve(&mut self, dungeon: &Dungeon, puzzle: &Puzzle) -> &mut Self {
        match puzzle {
            Puzzle::Guess(_) => self
                .press(&format!("{} Enter", min_hp(dungeon)))
                .sees_everything()
                .walk_best(dungeon),
            Puzzle::Needle(_) => self.walk_best(dungeon),
            Puzzle::Potion(Potion { offer, .. }) => {
                let best = offer.spots.iter().position(|spot| spot.min_hp == offer.best()).unwrap();
                self.press(&"Right ".repeat(best + 1)).press("Enter")
            }
            Puzzle::Sword(sword) => {
                let plan = sword.plan(dungeon);
                self.press(&format!("{} Enter", sword.min_hp()));
                for &at in plan.route.rooms() {
                    self.sees_everything().press(if plan.slain.contains(&at) { "s" } else { "" });
                    self.walk(&plan.route.step_from(at).into_iter().collect());
                }
                self
            }
            Puzzle::Swap(swap) => {
                let [one, other] = swap.best.rooms;
                self.go_to(one)
                    .press("Enter")
                    .go_to(other)
                    .press("Enter")
                    .sees_everything()
                    .press("Enter")
            }
            Puzzle::Map(map_puzzle) => {
                for &at in &map_puzzle.map.blanks {
                    self.sees_everything().go_to(at).press(&dungeon.room(at).abs().to_string());
                }
                self
            }
        }
    }

    /// Passes the screen that shows a kind for the first time, if that is the one in sight.
    fn pass_any_introduction(&mut self) -> &mut Self {
        let is_one = self.app.frame().view.twin.is_some();
        self.sees_everything().press(if is_one { "Enter" } else { "" })
    }

    /// Types a table into the notes, from the princess back.
    fn note(&mut self, table: &Table) -> &mut Self {
        for at in table.size().positions().rev() {
            self.press(&format!("{} Enter", table.need(at)));
        }
        self
    }

    fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        cells::draw(&self.app, &mut buffer);
        buffer
    }

    fn drawn(&self) -> Drawn {
        cells::draw(&self.app, &mut Buffer::empty(self.window))
    }

    /// Where each room in sight is.
    fn rooms(&self) -> Vec<Rect> {
        let mut hotspots = self.drawn().hotspots;
        hotspots.retain(|(_, input)| matches!(input, Some(Input::Choose(Target::Room(_)))));
        hotspots.into_iter().map(|(area, _)| area).collect()
    }

    fn fits(&mut self) -> bool {
        !self.drawn().overflowed
    }

    fn screen(&mut self) -> String {
        text_of(&self.frame())
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(shows(&screen, text), "no {text:?} in\n{screen}");
        self
    }

    /// A sentence that may be wrapped, in a column that runs to the right edge.
    #[track_caller]
    fn reads(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let from_column = |x: usize| {
            let tails = screen.lines().map(|line| line.chars().skip(x).collect::<String>());
            tails.collect::<Vec<_>>().join(" ")
        };
        let is_there = (0..self.window.width.into()).any(|x| shows(&from_column(x), text));
        assert!(is_there, "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!shows(&screen, text), "{text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn sees_everything(&mut self) -> &mut Self {
        assert!(self.fits(), "something is cut off in\n{}", self.screen());
        self
    }

    /// What another window would find.
    fn on_disk(&self) -> Progress {
        Store::open(&mut self.machine.clone()).progress().clone()
    }
}
