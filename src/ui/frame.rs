//! What surrounds every screen: the heading, notices, and the footer of keys.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, row, split_bottom};
use super::keys::{Action, Binding};
use super::theme::Ink;
use crate::text::{Text, menus, names};

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;
const GAP: u16 = 2;

/// Returns the area left for the screen, or `None` if the window is too small for one.
pub fn draw(
    canvas: &mut Canvas,
    (title, status): (Text, Text),
    keys: &[Binding],
    notices: &[Text],
) -> Option<Rect> {
    let window = canvas.area();
    if window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT {
        for (line, n) in
            canvas.wrap(&menus::too_small(LEAST_WIDTH, LEAST_HEIGHT), window.width).iter().zip(0..)
        {
            canvas.put(row(window, n), line, canvas.ink(Ink::Strong));
        }
        return None;
    }
    let (page, footer) = split_bottom(window.inner(Margin::new(1, 0)), 1);
    draw_footer(canvas, footer, keys);
    if !title.is_empty() {
        draw_heading(canvas, row(page, 0), &title, &status);
    }
    let lines: Vec<String> =
        notices.iter().flat_map(|notice| canvas.wrap(notice, page.width - 2)).collect();
    let (body, below) = split_bottom(
        Rect { y: page.y + 1, height: page.height - 1, ..page },
        lines.len().min(4) as u16,
    );
    canvas.fill(below, " ", canvas.look.theme.highlight());
    for (line, n) in lines.iter().zip(0..below.height) {
        canvas.put(row(below, n).inner(Margin::new(1, 0)), line, canvas.look.theme.highlight());
    }
    Some(body)
}

fn draw_heading(canvas: &mut Canvas, area: Rect, title: &Text, status: &Text) {
    let status = canvas.say(status);
    canvas.put_right(area, &status, canvas.ink(Ink::Dim));
    let mut rest = Rect { width: area.width.saturating_sub(canvas.width(&status) + 1), ..area };
    if area.width >= 60 {
        rest = canvas.put(rest, &canvas.say(&names::GAME), canvas.ink(Ink::Best));
        rest = canvas.put(rest, " ▸ ", canvas.ink(Ink::Dim));
    }
    canvas.put(rest, &canvas.say(title), canvas.ink(Ink::Strong));
}

/// Keys that do not fit are left out from the right, except the menu and the help, which list them all.
fn draw_footer(canvas: &mut Canvas, mut area: Rect, keys: &[Binding]) {
    let entry = |key: &'_ Binding| {
        let (name, label) = (key.name(canvas.look.ascii), canvas.say(&key.label).into_owned());
        (canvas.width(&name) + 1 + canvas.width(&label), name, label, key.action)
    };
    let mut entries: Vec<_> = keys.iter().filter(|key| key.in_footer).map(entry).collect();
    while entries.iter().map(|entry| entry.0 + GAP).sum::<u16>() > area.width + GAP {
        let is_spare = |entry: &(_, _, _, _)| {
            !matches!(entry.3, Some(Action::Menu | Action::Help | Action::Quit))
        };
        let spare = entries.iter().rposition(is_spare).filter(|&index| index > 0);
        entries.remove(spare.unwrap_or(entries.len() - 1));
    }
    let spacious = entries.iter().map(|entry| entry.0 + GAP + 1).sum::<u16>() <= area.width;
    for (width, name, label, action) in entries {
        if let Some(action) = action {
            canvas.on_click(Rect { width, ..area }, action);
        }
        let rest = canvas.put(area, &format!("{name} "), canvas.ink(Ink::Strong));
        canvas.put(rest, &label, canvas.ink(Ink::Dim));
        let used = width + GAP + u16::from(spacious);
        area = Rect { x: area.x + used, width: area.width.saturating_sub(used), ..area };
    }
}
