//! The help, the menu or a question, in a box over the screen.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, centred, row, split_bottom, split_top};
use super::menu;
use crate::text::{Ink, Text};
use crate::ui::frame::Dialog;
use crate::ui::input::Input;
use crate::ui::key_names;
use crate::view::block::{Menu, MenuEntry};

const MENU_WIDTH: u16 = 46;
const QUESTION_WIDTH: u16 = 68;
/// However long the words are, the box and some of the list stay in view.
const ROWS_KEPT: usize = 6;

pub fn draw(canvas: &mut Canvas, dialog: &Dialog) {
    let (page, _footer) = split_bottom(canvas.area(), 1);
    let has_words = !dialog.words.is_empty();
    let width = page.width.min(if has_words { QUESTION_WIDTH } else { MENU_WIDTH });
    let mut lines = if has_words { canvas.wrap(&dialog.words, width - 6) } else { Vec::new() };
    let most_lines = usize::from(page.height) - ROWS_KEPT;
    canvas.drawn.overflowed |= lines.len() > most_lines;
    lines.truncate(most_lines);

    let gap = if has_words { 1 } else { 0 };
    let words_height = lines.len() as u16 + gap;
    let area = centred(page, width, words_height + dialog.rows.len() as u16 + 2);
    canvas.drawn.hotspots.extend([(page, Some(Input::CloseDialog)), (area, None)]);
    draw_box(canvas, area);

    let inside = area.inner(Margin::new(1, 1));
    for (line, n) in lines.iter().zip(0..) {
        canvas.put(row(inside, n).inner(Margin::new(2, 0)), line, canvas.ink(Ink::Plain));
    }
    let mut entries = Vec::new();
    for control in &dialog.rows {
        let keys = key_names::all(control, canvas.look.ascii);
        entries.push(MenuEntry::new(control.label.clone(), Text::same(keys)));
    }
    let (_, list) = split_top(inside, words_height);
    menu::draw(canvas, list, &Menu { entries, selected: Some(dialog.selected) });
}

fn draw_box(canvas: &mut Canvas, area: Rect) {
    // Whole rows are cleared, so that no scraps of words stand beside the box.
    canvas.fill(Rect { x: 0, width: canvas.area().width, ..area }, " ", Style::new());
    let style = canvas.ink(Ink::Best);
    for y in area.top()..area.bottom() {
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
