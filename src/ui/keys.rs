//! One table of keys for each screen. Dispatch, the footer, the help and the Tab menu all read it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::dungeon::read::fold_char;
use crate::dungeon::{Position, Size, Step};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Help,
    Menu,
    Quit,
    Digit(u8),
    Minus,
    Type(char),
    Erase,
    Delete,
    Clear,
    /// An entry of the screen's own list, by number.
    Choose(usize),
    /// A click on the board.
    Room(Position),
    Next,
    Previous,
    First,
    Last,
    JumpForward,
    JumpBack,
    More,
    Less,
    Undo,
    Redo,
    Hint,
    TakeHint,
    Retry,
    Play,
    Lesson,
    Edit,
    Autoplay,
    Code,
    AddLine(Step),
    RemoveLine(Step),
    Save,
    SaveAndLeave,
    Overwrite,
    Discard,
    SaveAs,
    RestoreDraft,
    DeleteDraft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Code(KeyCode),
    /// Any digit, as [`Action::Digit`].
    Digits,
    /// Any character, as [`Action::Type`]. While it is bound, letters are not commands.
    Typing,
}

#[derive(Clone)]
pub struct Binding {
    pub keys: Vec<(Key, Action)>,
    pub label: Text,
    /// What choosing this row in a menu, or clicking it, does.
    pub action: Option<Action>,
    pub in_footer: bool,
}

impl Binding {
    pub fn key(code: KeyCode, action: Action, label: Text) -> Self {
        Self { keys: vec![(Key::Code(code), action)], label, action: Some(action), in_footer: true }
    }

    pub fn letter(letter: char, action: Action, label: Text) -> Self {
        Self::key(KeyCode::Char(letter), action, label)
    }

    pub fn enter(label: Text) -> Self {
        Self::key(KeyCode::Enter, Action::Confirm, label)
    }

    pub fn escape(label: Text) -> Self {
        Self::key(KeyCode::Esc, Action::Back, label)
    }

    pub fn backspace(label: Text) -> Self {
        Self::key(KeyCode::Backspace, Action::Erase, label)
    }

    pub fn digits(label: Text) -> Self {
        Self { keys: vec![(Key::Digits, Action::Digit(0))], label, action: None, in_footer: true }
    }

    pub fn typing(label: Text) -> Self {
        Self { keys: vec![(Key::Typing, Action::Type(' '))], label, action: None, in_footer: false }
    }

    /// The given arrow keys, each as its own action.
    pub fn arrows(actions: &[Action], label: Text) -> Self {
        let keys = ARROWS
            .iter()
            .filter(|arrow| actions.contains(&arrow.2))
            .map(|arrow| (Key::Code(arrow.0), arrow.2));
        Self { keys: keys.collect(), label, action: None, in_footer: true }
    }

    pub fn all_arrows(label: Text) -> Self {
        Self::arrows(&ARROWS.map(|arrow| arrow.2), label)
    }

    /// A row of the Tab menu that has no key.
    pub fn option(action: Action, label: Text) -> Self {
        Self { keys: Vec::new(), label, action: Some(action), in_footer: false }
    }

    /// An answer that just closes its question.
    pub fn dismiss(label: Text) -> Self {
        Self { keys: Vec::new(), label, action: None, in_footer: false }
    }

    /// Another key for the same action.
    pub fn or(mut self, code: KeyCode) -> Self {
        self.keys.extend(self.action.map(|action| (Key::Code(code), action)));
        self
    }

    /// Listed in the help and the menu only.
    pub fn quiet(self) -> Self {
        Self { in_footer: false, ..self }
    }

    /// The name of its main key or, for arrows, of them all.
    pub fn name(&self, ascii: bool) -> String {
        match self.action {
            None if ascii && self.keys.len() == ARROWS.len() => "Arrows".into(),
            None => self.names(ascii).join(if ascii { "/" } else { "" }),
            Some(_) => self.names(ascii).into_iter().next().unwrap_or_default(),
        }
    }

    pub fn names(&self, ascii: bool) -> Vec<String> {
        let name = |key| match key {
            Key::Digits => "0-9".into(),
            Key::Typing => "a-z".into(),
            Key::Code(KeyCode::Left) if !ascii => "←".into(),
            Key::Code(KeyCode::Up) if !ascii => "↑".into(),
            Key::Code(KeyCode::Down) if !ascii => "↓".into(),
            Key::Code(KeyCode::Right) if !ascii => "→".into(),
            Key::Code(KeyCode::PageDown) => "PgDn".into(),
            Key::Code(KeyCode::PageUp) => "PgUp".into(),
            Key::Code(KeyCode::Char(' ')) => "Space".into(),
            Key::Code(KeyCode::Char(letter)) => letter.to_string(),
            Key::Code(code) => format!("{code:?}"),
        };
        self.keys.iter().map(|&(key, _)| name(key)).collect()
    }
}

const ARROWS: [(KeyCode, char, Action); 4] = [
    (KeyCode::Left, 'h', Action::Left),
    (KeyCode::Up, 'k', Action::Up),
    (KeyCode::Down, 'j', Action::Down),
    (KeyCode::Right, 'l', Action::Right),
];

pub fn is_typing(bindings: &[Binding]) -> bool {
    bindings.iter().flat_map(|binding| &binding.keys).any(|&(key, _)| key == Key::Typing)
}

pub fn lookup(bindings: &[Binding], event: KeyEvent) -> Option<Action> {
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let code = match event.code {
        // Some terminals send Ctrl-H for Backspace and Ctrl-J for Enter.
        KeyCode::Char('h') if held == KeyModifiers::CONTROL => KeyCode::Backspace,
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => KeyCode::Enter,
        KeyCode::Char('u') if held == KeyModifiers::CONTROL && is_typing(bindings) => {
            return Some(Action::Clear);
        }
        // Both at once is AltGr, which types brackets on many keyboards.
        KeyCode::Char(_) if held == KeyModifiers::CONTROL || held == KeyModifiers::ALT => {
            return None;
        }
        KeyCode::Char(typed) if is_typing(bindings) => return Some(Action::Type(typed)),
        KeyCode::Char(typed) => {
            let typed = fold_char(typed);
            ARROWS
                .iter()
                .find(|arrow| arrow.1 == typed)
                .map_or(KeyCode::Char(typed), |arrow| arrow.0)
        }
        code => code,
    };
    bindings.iter().flat_map(|binding| &binding.keys).find_map(|&(key, action)| match (key, code) {
        (Key::Digits, KeyCode::Char(digit @ '0'..='9')) => Some(Action::Digit(digit as u8 - b'0')),
        _ => (key == Key::Code(code)).then_some(action),
    })
}

/// The keys that carry a cursor far across a large dungeon.
pub fn far_moves() -> [Binding; 4] {
    use crate::text::keys;
    [
        Binding::key(KeyCode::PageUp, Action::Previous, keys::FAR_UP).quiet(),
        Binding::key(KeyCode::PageDown, Action::Next, keys::FAR_DOWN).quiet(),
        Binding::key(KeyCode::Home, Action::First, keys::TO_START).quiet(),
        Binding::key(KeyCode::End, Action::Last, keys::TO_PRINCESS).quiet(),
    ]
}

impl Action {
    /// Where this action takes a cursor, if it moves one at all.
    pub fn moved(self, Position { row, col }: Position, size: Size) -> Option<Position> {
        Some(size.clamp(match self {
            Self::Up => Position::new(row.saturating_sub(1), col),
            Self::Down => Position::new(row + 1, col),
            Self::Left => Position::new(row, col.saturating_sub(1)),
            Self::Right => Position::new(row, col + 1),
            Self::Previous => Position::new(row.saturating_sub(10), col),
            Self::Next => Position::new(row + 10, col),
            Self::First => Position::START,
            Self::Last => Position::new(size.rows, size.cols),
            Self::Room(at) => at,
            _ => return None,
        }))
    }

    /// Where this action takes the selection in a list of `count`, wrapping round.
    pub fn stepped(self, selected: usize, count: usize) -> usize {
        match self {
            Self::Up | Self::Left => (selected + count).saturating_sub(1) % count.max(1),
            Self::Down | Self::Right => (selected + 1) % count.max(1),
            _ => selected,
        }
    }

    /// The neighbour of `current` in `all` that this action leads to.
    pub fn cycled<T: Copy + PartialEq>(self, current: T, all: &[T]) -> T {
        let index = all.iter().position(|&item| item == current).unwrap_or(0);
        all.get(self.stepped(index, all.len())).copied().unwrap_or(current)
    }
}
