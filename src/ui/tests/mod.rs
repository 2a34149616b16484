//! The screens, driven by keys as a player would drive them. No test sleeps: time is a field.

mod editor;
mod everywhere;
mod lesson;
mod modes;
mod round;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::civil::date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::theme::Depth;
use super::{Context, Destination, Look, ThemeName};
use crate::dungeon::read::Headers;
use crate::dungeon::{Dungeon, Step};
use crate::game::progress::Progress;
use crate::game::round::Kind;
use crate::solve::Table;
use crate::source::Source;
use crate::store::Store;
use crate::text::Lang;

struct Player {
    app: App,
    folder: TempDir,
    window: Rect,
}

/// No colour, so that a snapshot shows everything that the screen says.
fn plain(lang: Lang) -> Look {
    Look::new(lang, ThemeName::Default, Depth::None, false, false)
}

fn source(words: &str) -> Source {
    Source::find(words, Headers::Detect).unwrap()
}

fn round(words: &str) -> Option<Destination> {
    Some(Destination::Round(source(words).series(Kind::Guess)))
}

impl Player {
    fn new(start: Option<Destination>) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), start)
    }

    fn in_folder(folder: TempDir, start: Option<Destination>) -> Self {
        let store = Store::open(Some(folder.path().into()));
        let context =
            Context::new(plain(Lang::En), store, Headers::Detect, || date(2027, 1, 4), || 174);
        Self { app: App::new(context, start), folder, window: Rect::new(0, 0, 80, 24) }
    }

    fn looking(mut self, look: Look) -> Self {
        self.app.context.look = look;
        self
    }

    /// Ends the program without any goodbye, and starts it again.
    fn restart(self, start: Option<Destination>) -> Self {
        drop(self.app);
        Self::in_folder(self.folder, start)
    }

    /// Words are key names, or else typed a character at a time.
    fn press(&mut self, keys: &str) -> &mut Self {
        use KeyCode::*;
        let named = [
            Enter, Esc, Tab, Up, Down, Left, Right, Backspace, Delete, PageUp, PageDown, Home, End,
        ];
        for word in keys.split_whitespace() {
            let codes = match named.iter().find(|code| format!("{code:?}") == word) {
                Some(&code) => vec![code],
                None => word.replace("Space", " ").chars().map(Char).collect(),
            };
            for code in codes {
                self.app.handle(&Event::Key(code.into()));
            }
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.app.handle(&Event::Paste(text.into()));
        self
    }

    /// Clicks the first place where `text` is shown.
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(text)?].width() as u16, row)));
        let (column, row) = found.unwrap_or_else(|| panic!("no {text:?} to click in\n{screen}"));
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.app.handle(&Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.app.context.now += Duration::from_secs(seconds);
        self.app.tick();
        self
    }

    fn walk_best(&mut self, dungeon: &Dungeon) -> &mut Self {
        for step in Table::new(dungeon).best_route().steps() {
            self.press(if step == Step::Right { "Right" } else { "Down" });
        }
        self
    }

    /// The frame, and whether everything fitted in it.
    fn frame(&mut self) -> (Buffer, bool) {
        let mut buffer = Buffer::empty(self.window);
        let fitted = self.app.draw(&mut buffer);
        (buffer, fitted)
    }

    fn screen(&mut self) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            for (x, cell) in cells.iter().enumerate() {
                // A wide character covers the cell after it.
                line += if line.width() > x { "" } else { cell.symbol() };
            }
            line.trim_end().to_owned() + "\n"
        };
        self.frame().0.content.chunks(self.window.width.into()).map(line).collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn sees_everything(&mut self) -> &mut Self {
        assert!(self.frame().1, "something is cut off in\n{}", self.screen());
        self
    }

    /// What another process would find.
    fn on_disk(&self) -> Progress {
        Store::open(Some(self.folder.path().into())).progress().clone()
    }
}
