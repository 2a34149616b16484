//! What surrounds every screen: the heading, notices, and the footer of keys.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Target, row, split_bottom};
use super::keys::{Action, Binding, Exit};
use super::theme::Ink;
use crate::text::{Text, menus, names};

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;
const MOST_NOTICE_ROWS: usize = 4;
const GAP: u16 = 2;

/// The left and the right of the top line.
#[derive(Default)]
pub struct Heading {
    pub title: Text,
    pub status: Text,
}

impl Heading {
    pub fn titled(title: Text) -> Self {
        Self { title, status: Text::default() }
    }
}

/// Returns the area left for the screen, or `None` if the window is too small for one.
pub fn draw<C: Copy>(
    canvas: &mut Canvas,
    heading: &Heading,
    keys: &[Binding<C>],
    notices: &[Text],
) -> Option<Rect> {
    let window = canvas.area();
    if window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT {
        let lines = canvas.wrap(&menus::too_small(LEAST_WIDTH, LEAST_HEIGHT), window.width);
        for (line, n) in lines.iter().zip(0..) {
            canvas.put(row(window, n), line, canvas.ink(Ink::Strong));
        }
        return None;
    }
    let (page, footer) = split_bottom(window.inner(Margin::new(1, 0)), 1);
    draw_footer(canvas, footer, keys);
    if !heading.title.is_empty() {
        draw_heading(canvas, row(page, 0), heading);
    }
    Some(draw_notices(canvas, Rect { y: page.y + 1, height: page.height - 1, ..page }, notices))
}

fn draw_heading(canvas: &mut Canvas, area: Rect, heading: &Heading) {
    let status = canvas.say(&heading.status);
    canvas.put_right(area, &status, canvas.ink(Ink::Dim));
    let mut rest = Rect { width: area.width.saturating_sub(canvas.width(&status) + 1), ..area };
    if area.width >= 60 {
        rest = canvas.put(rest, &canvas.say(&names::GAME), canvas.ink(Ink::Best));
        rest = canvas.put(rest, " ▸ ", canvas.ink(Ink::Dim));
    }
    canvas.put(rest, &canvas.say(&heading.title), canvas.ink(Ink::Strong));
}

/// Draws them at the bottom of `area`, and returns what is above them.
fn draw_notices(canvas: &mut Canvas, area: Rect, notices: &[Text]) -> Rect {
    let wrap = |notice| canvas.wrap(notice, area.width - 2);
    let lines: Vec<String> = notices.iter().flat_map(wrap).collect();
    let (above, strip) = split_bottom(area, lines.len().min(MOST_NOTICE_ROWS) as u16);
    let style = canvas.look.theme.highlight();
    canvas.fill(strip, " ", style);
    for (line, n) in lines.iter().zip(0..) {
        canvas.put(row(strip, n).inner(Margin::new(1, 0)), line, style);
    }
    above
}

struct FooterEntry {
    /// Its row in the table of keys.
    index: usize,
    name: String,
    label: String,
    width: u16,
    is_spare: bool,
}

/// Keys that do not fit are left out from the right. The menu and the help list them all.
fn draw_footer<C: Copy>(canvas: &mut Canvas, mut area: Rect, keys: &[Binding<C>]) {
    let mut entries = Vec::new();
    for (index, key) in keys.iter().enumerate().filter(|(_, key)| key.in_footer) {
        let name = key.name(canvas.look.ascii);
        let label = canvas.say(&key.label).into_owned();
        let width = canvas.width(&name) + 1 + canvas.width(&label);
        let is_everywhere = matches!(
            key.action(),
            Some(Action::Menu | Action::Help | Action::QrCode | Action::Leave(Exit::Quit))
        );
        let is_spare = !is_everywhere && !entries.is_empty();
        entries.push(FooterEntry { index, name, label, width, is_spare });
    }
    let width_with = |entries: &[FooterEntry], gap: u16| -> u16 {
        entries.iter().map(|entry| entry.width + gap).sum()
    };
    while width_with(&entries, GAP) > area.width + GAP {
        let last_spare = entries.iter().rposition(|entry| entry.is_spare);
        entries.remove(last_spare.unwrap_or(entries.len() - 1));
    }
    let gap = if width_with(&entries, GAP + 1) <= area.width { GAP + 1 } else { GAP };
    for entry in entries {
        canvas.on_click(Rect { width: entry.width, ..area }, Target::Footer(entry.index));
        let rest = canvas.put(area, &format!("{} ", entry.name), canvas.ink(Ink::Strong));
        canvas.put(rest, &entry.label, canvas.ink(Ink::Dim));
        let used = entry.width + gap;
        area = Rect { x: area.x + used, width: area.width.saturating_sub(used), ..area };
    }
}
