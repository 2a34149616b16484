//! The help, the Tab menu and questions: some words above a list of things to do.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Target, centred, row, split_bottom};
use super::context::Venue;
use super::input::Key;
use super::keys::{Action, Binding, Exit};
use super::motion::Arrow;
use super::theme::Ink;
use super::widgets::menu::{self, Entry};
use crate::text::{self, Text};

const MENU_WIDTH: u16 = 46;
const QUESTION_WIDTH: u16 = 68;
/// However long the words are, the box and some of the list stay in view.
const ROWS_KEPT: usize = 6;

/// `C` is the type of command of the screen behind it.
pub struct Popup<C> {
    words: Text,
    rows: Vec<Binding<C>>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Move(Arrow),
    ChooseSelected,
    Choose(usize),
    Close,
}

pub enum Reply<C> {
    Stays(Popup<C>),
    Chose(Action<C>),
}

pub fn keys(venue: Venue) -> Vec<Binding<Command>> {
    let close = Binding::key(Key::Esc, Command::Close, text::keys::CLOSE);
    let mut table = vec![
        Arrow::keys(&Arrow::UP_DOWN, Command::Move, text::keys::MOVE),
        Binding::key(Key::Enter, Command::ChooseSelected, text::keys::CHOOSE),
        close.or(Key::Tab).or(Key::Char('?')).or(Key::PageDown).or(Key::PageUp),
    ];
    if venue == Venue::Terminal {
        table.push(Binding::shared(Key::Char('q'), Action::Leave(Exit::Quit), text::keys::QUIT));
    }
    table
}

pub fn click(target: Target) -> Option<Command> {
    match target {
        Target::Entry(index) => Some(Command::Choose(index)),
        Target::BesidePopup => Some(Command::Close),
        _ => None,
    }
}

impl<C: Copy> Popup<C> {
    pub fn help(words: Text, mut keys: Vec<Binding<C>>) -> Self {
        keys.retain(|key| !key.name(false).is_empty());
        keys.retain(|key| !matches!(key.action(), Some(Action::Help)));
        // First, so that Enter only closes it.
        keys.insert(0, Binding::dismiss(text::keys::CLOSE));
        Self::question(words, keys)
    }

    /// It lets arrows and Enter reach everything, since an input method swallows letters.
    pub fn menu(mut keys: Vec<Binding<C>>, selected: usize) -> Self {
        keys.retain(|key| !matches!(key.action(), None | Some(Action::Menu)));
        keys.retain(|key| key.main_key() != Some(Key::Enter));
        Self { selected, ..Self::question(Text::default(), keys) }
    }

    pub fn question(words: Text, rows: Vec<Binding<C>>) -> Self {
        Self { words, rows, selected: 0 }
    }

    pub fn act(self, action: Action<Command>) -> Reply<C> {
        let chosen = match action {
            Action::Own(Command::Move(arrow)) => {
                let selected = arrow.step(self.selected, self.rows.len());
                return Reply::Stays(Self { selected, ..self });
            }
            Action::Own(Command::ChooseSelected) => self.action_of(self.selected),
            Action::Own(Command::Choose(index)) => self.action_of(index),
            Action::Leave(exit) => Action::Leave(exit),
            _ => Action::Dismiss,
        };
        Reply::Chose(chosen)
    }

    fn action_of(&self, index: usize) -> Action<C> {
        self.rows.get(index).and_then(Binding::action).unwrap_or(Action::Dismiss)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (page, _footer) = split_bottom(canvas.area(), 1);
        let width = page.width.min(if self.words.is_empty() { MENU_WIDTH } else { QUESTION_WIDTH });
        let lines = self.lines(canvas, width - 6, usize::from(page.height) - ROWS_KEPT);
        let words_height = lines.len() as u16 + u16::from(!lines.is_empty());
        let area = centred(page, width, words_height + self.rows.len() as u16 + 2);
        canvas.on_click(page, Target::BesidePopup);
        canvas.on_click(area, Target::Popup);
        draw_box(canvas, area);

        let inside = area.inner(Margin::new(1, 1));
        for (line, n) in lines.iter().zip(0..) {
            canvas.put(row(inside, n).inner(Margin::new(2, 0)), line, canvas.ink(Ink::Plain));
        }
        let mut entries = Vec::new();
        for key in &self.rows {
            let names = Text::same(key.all_names(canvas.look.ascii));
            entries.push(Entry::new(key.label.clone(), names));
        }
        let (_, list) = split_bottom(inside, inside.height - words_height);
        menu::draw(canvas, list, &entries, Some(self.selected));
    }

    fn lines(&self, canvas: &mut Canvas, width: u16, most: usize) -> Vec<String> {
        if self.words.is_empty() {
            return Vec::new();
        }
        let mut lines = canvas.wrap(&self.words, width);
        canvas.overflowed |= lines.len() > most;
        lines.truncate(most);
        lines
    }
}

fn draw_box(canvas: &mut Canvas, area: Rect) {
    let with_margin = Rect { x: area.x.saturating_sub(1), width: area.width + 2, ..area };
    canvas.fill(with_margin, " ", Style::new());
    canvas.large_numbers.retain(|&(at, _)| !with_margin.contains(at));
    let style = canvas.ink(Ink::Best);
    for y in area.top()..area.bottom() {
        // A wide character just outside would cover the margin.
        let outside = area.x.checked_sub(2).and_then(|x| canvas.cell(x, y));
        if let Some(cell) = outside.filter(|cell| cell.symbol().width() > 1) {
            cell.set_char(' ');
        }
        let line = Rect { y, height: 1, ..area };
        let (left, right) = if y == area.top() {
            canvas.fill(line, "─", style);
            ("╭", "╮")
        } else if y + 1 == area.bottom() {
            canvas.fill(line, "─", style);
            ("╰", "╯")
        } else {
            ("│", "│")
        };
        canvas.fill(Rect { width: 1, ..line }, left, style);
        canvas.fill(Rect { x: line.right() - 1, width: 1, ..line }, right, style);
    }
}
