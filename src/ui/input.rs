//! What a front end tells the screens.

use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// At this cell of the window.
    Click(Position),
    WheelUp,
    WheelDown,
    Paste(String),
    /// The name under which the host has a file that the user has just handed it.
    File(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    /// A lower-case letter, with Ctrl held.
    Control(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Key {
    /// As the footer and the help show it.
    pub fn name(self, ascii: bool) -> String {
        match self {
            Self::Left if !ascii => "←".into(),
            Self::Up if !ascii => "↑".into(),
            Self::Down if !ascii => "↓".into(),
            Self::Right if !ascii => "→".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Char(' ') => "Space".into(),
            Self::Char(letter) => letter.into(),
            Self::Control(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            other => format!("{other:?}"),
        }
    }
}
