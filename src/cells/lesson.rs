//! The lesson's own pictures: a listing, a tree of calls, a map of roads, and a number line.

use ratatui::layout::Rect;

use super::canvas::{Canvas, first_visible, right_of, row};
use super::theme::Ground;
use crate::lesson::calls::CallNode;
use crate::lesson::transfer::roads::Signs;
use crate::text::Ink;
use crate::view::block::{CodeLine, NumberLine, call_label, call_name};

const TREE_DEPTHS: u16 = 5;
pub const TREE_LINES: usize = 6;

/// Where there is too little room, only the lines around the running one are shown.
/// `pitch` is the rows from each line to the next.
pub fn draw_listing(canvas: &mut Canvas, area: Rect, lines: &[CodeLine], pitch: u16) {
    let fitting = usize::from(area.height.div_ceil(pitch)).min(lines.len());
    let running = lines.iter().position(|line| line.is_running).unwrap_or(0);
    let first = first_visible(running, fitting, lines.len());
    for (line, n) in lines[first..first + fitting].iter().zip(0..) {
        let theme = canvas.theme;
        let style = |ink| {
            if line.is_running {
                theme.on_ground(ink, Ground::Selection)
            } else {
                theme.on_page(ink)
            }
        };
        let mut rest = row(area, n * pitch);
        canvas.fill(rest, " ", style(Ink::Plain));
        rest = canvas.put(rest, if line.is_running { "►" } else { " " }, style(Ink::Plain));
        for &(code, ink) in &line.pieces {
            rest = canvas.put(rest, code, style(ink));
        }
    }
    let dim = canvas.ink(Ink::Dim);
    if first > 0 {
        canvas.put_right(row(area, 0), "▲", dim);
    }
    if first + fitting < lines.len() {
        canvas.put_right(row(area, area.height.saturating_sub(1)), "▼", dim);
    }
}

/// The tree grows from left to right. `pitch` is the rows from each branch to the next.
pub fn draw_tree(canvas: &mut Canvas, area: Rect, nodes: &[CallNode], pitch: u16) {
    // A fork and a mark come before each name.
    let column_width = (area.width + 1) / TREE_DEPTHS;
    let fits = |&node: &CallNode| call_label(node).0.len() + 2 <= column_width.into();
    let has_values = nodes.iter().all(fits);
    let lines = canvas.ink(Ink::Dim);
    let place =
        |depth: usize, y: u16| right_of(row(area, y), (depth as u16 * column_width).max(1) - 1);

    // Lower branches come first, so that a branch that goes on past a fork is drawn under it.
    for node in nodes.iter().rev().filter(|node| node.depth > 0) {
        let (top, bottom) = (node.parent_line as u16 * pitch, node.line as u16 * pitch);
        let is_a_fork = nodes.iter().any(|other| {
            other.depth == node.depth && other.parent_line == node.line && other.line > node.line
        });
        for y in top + 1..bottom {
            canvas.put(place(node.depth, y), "│", lines);
        }
        let fork = if bottom > top {
            "└"
        } else if is_a_fork {
            "┬"
        } else {
            "─"
        };
        canvas.put(place(node.depth, bottom), fork, lines);
    }
    for &node in nodes {
        let (name, ink) = if has_values { call_label(node) } else { call_name(node) };
        let mark = if node.is_current {
            "►"
        } else if node.is_repeat {
            "*"
        } else {
            " "
        };
        let line = right_of(row(area, node.line as u16 * pitch), node.depth as u16 * column_width);
        let rest = canvas.put(line, &format!("{mark}{name}"), canvas.ink(ink));
        if nodes.iter().any(|other| other.line == node.line && other.depth == node.depth + 1) {
            let width = (line.x + column_width).saturating_sub(rest.x + 1);
            canvas.fill(Rect { width, ..rest }, "─", lines);
        }
    }
}

/// Each sign is two characters wide.
pub fn road_map([ab, bd, ad, ac, cd, de]: &Signs<String>) -> Vec<String> {
    vec![
        format!("┌── {ab} ──► B ── {bd} ──┐"),
        format!("A ─────── {ad} ────────┼─► D ── {de} ──► E"),
        format!("└── {ac} ──► C ── {cd} ──┘"),
    ]
}

pub fn draw_number_line(canvas: &mut Canvas, area: Rect, line: NumberLine) {
    let columns = area.width.max(1);
    let scaled = |hp| (line.share(hp) * f64::from(columns)) as u16;
    let column = |hp| scaled(hp).min(columns - 1);
    let open = column(line.low);
    let enough = scaled(line.high + 1).clamp(open + 1, columns);
    for (from, to, symbol, ink) in [
        (0, open, "×", Ink::Harm),
        (open, enough, "█", Ink::Best),
        (enough, columns, "✓", Ink::Heal),
    ] {
        let stretch = Rect { width: to - from, ..right_of(row(area, 1), from) };
        canvas.fill(stretch, symbol, canvas.ink(ink));
    }
    let mut label = |n: u16, words: &str, middle: u16, ink| {
        let width = canvas.width(words);
        let left = middle.saturating_sub(width / 2).min(columns.saturating_sub(width));
        canvas.put(right_of(row(area, n), left), words, canvas.ink(ink));
    };
    if let Some(hp) = line.asked {
        label(0, &format!("▼{hp}"), (column(hp) + column(hp + 1)) / 2 + 1, Ink::Yours);
    }
    label(2, &line.range(), (open + enough) / 2, Ink::Best);
}
