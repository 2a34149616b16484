//! The help, the Tab menu and questions: some words above a list of things to do.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, centred, row, split_bottom};
use super::keys::{Action, Binding};
use super::theme::Ink;
use super::widgets::menu::{self, Entry};
use crate::text::{Text, keys};

pub struct Popup {
    words: Text,
    rows: Vec<Binding>,
    selected: usize,
}

pub enum Reply {
    Stays(Popup),
    Chose(Action),
    Closed,
}

impl Popup {
    pub fn help(words: Text, mut keys: Vec<Binding>) -> Self {
        keys.retain(|key| !key.keys.is_empty() && key.action != Some(Action::Help));
        // First, so that Enter only closes it.
        keys.insert(0, Binding::dismiss(keys::CLOSE));
        Self::question(words, keys)
    }

    /// It lets arrows and Enter reach everything, since an input method swallows letters.
    pub fn menu(mut keys: Vec<Binding>, selected: usize) -> Self {
        keys.retain(|key| !matches!(key.action, None | Some(Action::Menu | Action::Confirm)));
        Self { selected, ..Self::question(Text::default(), keys) }
    }

    pub fn question(words: Text, rows: Vec<Binding>) -> Self {
        Self { words, rows, selected: 0 }
    }

    pub fn keys(&self) -> Vec<Binding> {
        vec![
            Binding::arrows(&[Action::Up, Action::Down], keys::MOVE),
            Binding::enter(keys::CHOOSE),
            Binding::escape(keys::CLOSE).or(KeyCode::Tab).or(KeyCode::Char('?')),
            Binding::letter('q', Action::Quit, keys::QUIT),
        ]
    }

    pub fn act(self, action: Action) -> Reply {
        let choose = |index: usize| {
            self.rows.get(index).and_then(|row| row.action).map_or(Reply::Closed, Reply::Chose)
        };
        match action {
            Action::Back => Reply::Closed,
            Action::Confirm => choose(self.selected),
            Action::Choose(index) => choose(index),
            _ => Reply::Stays(Self {
                selected: action.stepped(self.selected, self.rows.len()),
                ..self
            }),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (page, _) = split_bottom(canvas.area(), 1);
        let width = page.width.min(if self.words.is_empty() { 46 } else { 68 });
        let mut words =
            if self.words.is_empty() { Vec::new() } else { canvas.wrap(&self.words, width - 6) };
        words.truncate(usize::from(page.height) - 6);
        let above = words.len() as u16 + u16::from(!words.is_empty());
        let area = centred(page, width, above + self.rows.len() as u16 + 2);
        // A click outside closes it. One inside asks for a menu, which leaves this one as it is.
        canvas.on_click(page, Action::Back);
        canvas.on_click(area, Action::Menu);
        draw_box(canvas, area);
        let inside = area.inner(Margin::new(1, 1));
        for (line, n) in words.iter().zip(0..) {
            canvas.put(row(inside, n).inner(Margin::new(2, 0)), line, canvas.ink(Ink::Plain));
        }
        let entry = |key: &Binding| {
            Entry::new(key.label.clone(), Text::same(key.names(canvas.look.ascii).join(" ")))
        };
        let entries: Vec<Entry> = self.rows.iter().map(entry).collect();
        menu::draw(
            canvas,
            split_bottom(inside, inside.height - above).1,
            &entries,
            Some(self.selected),
        );
    }
}

fn draw_box(canvas: &mut Canvas, area: Rect) {
    // A margin, which also blanks any wide character that would cover the left edge.
    canvas.fill(
        Rect { x: area.x.saturating_sub(1), width: area.width + 2, ..area },
        " ",
        Style::new(),
    );
    for y in area.top()..area.bottom() {
        let outside = area.x.checked_sub(2).and_then(|x| canvas.cell(x, y));
        if let Some(cell) =
            outside.filter(|cell| unicode_width::UnicodeWidthStr::width(cell.symbol()) > 1)
        {
            cell.set_char(' ');
        }
        let [left, middle, right] = match y {
            _ if y == area.top() => ["╭", "─", "╮"],
            _ if y + 1 == area.bottom() => ["╰", "─", "╯"],
            _ => ["│", " ", "│"],
        };
        let style = canvas.ink(Ink::Best);
        canvas.fill(Rect::new(area.x, y, 1, 1), left, style);
        canvas.fill(
            Rect::new(area.x + 1, y, area.width - 2, 1),
            middle,
            if middle == " " { Style::new() } else { style },
        );
        canvas.fill(Rect::new(area.right() - 1, y, 1, 1), right, style);
    }
}
