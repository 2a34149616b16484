//! What surrounds every screen: the heading, notices, and the footer of keys.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, right_of, row, split_bottom, split_top};
use crate::text::{Ink, Text, menus, names};
use crate::ui::Frame;
use crate::ui::frame::{Control, Prominence};
use crate::ui::input::Input;
use crate::ui::key_names;
use crate::view::View;

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;
const MOST_NOTICE_ROWS: usize = 4;
const GAP: u16 = 2;

/// Returns the area left for the screen, or `None` if the window is too small for one.
pub fn draw(canvas: &mut Canvas, frame: &Frame) -> Option<Rect> {
    let window = canvas.area();
    if window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT {
        let lines = canvas.wrap(&menus::too_small(LEAST_WIDTH, LEAST_HEIGHT), window.width);
        for (line, n) in lines.iter().zip(0..) {
            canvas.put(row(window, n), line, canvas.ink(Ink::Strong));
        }
        return None;
    }
    let (page, footer) = split_bottom(window.inner(Margin::new(1, 0)), 1);
    let controls = match &frame.dialog {
        Some(dialog) => &dialog.controls,
        None => &frame.controls,
    };
    draw_footer(canvas, footer, controls);
    let (heading, body) = split_top(page, 1);
    if !frame.view.title.is_empty() {
        draw_heading(canvas, heading, &frame.view);
    }
    Some(body)
}

fn draw_heading(canvas: &mut Canvas, area: Rect, view: &View) {
    let status = canvas.say(&view.status);
    canvas.put_right(area, &status, canvas.ink(Ink::Dim));
    let mut rest = Rect { width: area.width.saturating_sub(canvas.width(&status) + 1), ..area };
    if area.width >= 60 {
        rest = canvas.put_text(rest, &names::GAME, Ink::Best);
        rest = canvas.put(rest, " ▸ ", canvas.ink(Ink::Dim));
    }
    canvas.put_text(rest, &view.title, Ink::Strong);
}

/// Draws the notices over the bottom of `area`.
pub fn draw_notices(canvas: &mut Canvas, area: Rect, notices: &[Text]) {
    let wrap = |notice| canvas.wrap(notice, area.width - 2);
    let lines: Vec<String> = notices.iter().flat_map(wrap).collect();
    let (_, strip) = split_bottom(area, lines.len().min(MOST_NOTICE_ROWS) as u16);
    let style = canvas.theme.highlight();
    canvas.fill(strip, " ", style);
    for (line, n) in lines.iter().zip(0..) {
        canvas.put(row(strip, n).inner(Margin::new(1, 0)), line, style);
    }
}

struct FooterEntry {
    /// The entry's row in the table of keys.
    index: usize,
    name: String,
    label: String,
    width: u16,
    is_spare: bool,
}

/// Keys that do not fit are left out from the right. The menu and the help list them all.
fn draw_footer(canvas: &mut Canvas, mut area: Rect, controls: &[Control]) {
    let mut entries = Vec::new();
    for (index, control) in controls.iter().enumerate() {
        if control.prominence == Prominence::Quiet {
            continue;
        }
        let name = key_names::main(control, canvas.look.ascii);
        let label = canvas.say(&control.label);
        let width = canvas.width(&name) + 1 + canvas.width(&label);
        let is_spare = control.prominence == Prominence::Usual && !entries.is_empty();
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
        let hotspot = Rect { width: entry.width, ..area };
        canvas.drawn.hotspots.push((hotspot, Some(Input::Control(entry.index))));
        let rest = canvas.put(area, &format!("{} ", entry.name), canvas.ink(Ink::Strong));
        canvas.put(rest, &entry.label, canvas.ink(Ink::Dim));
        area = right_of(area, entry.width + gap);
    }
}
