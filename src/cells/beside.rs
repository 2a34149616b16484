//! The layout of a round, the lesson and the editor: a board, a panel beside it, and words below.
//!
//! Where the board goes depends on the window and the sort of screen, but never on the words. So it
//! stays still as they change.

use ratatui::layout::Rect;

use super::board::{self, MeasuredBoard};
use super::canvas::{Canvas, centred, right_of, row, split_bottom, split_top};
use super::{panel, table};
use crate::text::Ink;
use crate::view::block::Block;
use crate::view::sign::LegendEntry;
use crate::view::{Board, Layout, View};

/// Narrower than this, the panel goes below the board.
const SIDE_BY_SIDE: u16 = 64;
/// In a low window there is no room below the board either.
const SIDE_BY_SIDE_WHEN_LOW: u16 = 56;
const LOW: u16 = 20;
/// In fewer rows than this, none can be spared for a legend or a margin.
const ROOMY: u16 = 14;
const CAPTION_WIDTH: u16 = 100;
const WIDTH_WITH_NO_BOARD: u16 = 76;
const NARROWEST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 44;
const LESSON_PANEL: u16 = 32;
const TREE_PANEL: u16 = 46;
const WIDEST_TREE_PANEL: u16 = 68;
/// Below the board, the panel gets this many rows if the board can spare them.
const STACKED_PANEL_ROWS: u16 = 12;
const LEGEND_GAP: u16 = 2;

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View) {
    let above_caption = draw_caption(canvas, area, view);
    let margin = u16::from(area.height >= ROOMY);
    let (_, body) = split_top(above_caption, margin);
    let blocks = &view.panel.blocks;
    let is_low = area.height < LOW && view.layout == Layout::Puzzle;
    let is_wide = area.width >= if is_low { SIDE_BY_SIDE_WHEN_LOW } else { SIDE_BY_SIDE };
    match &view.board {
        Some(board) if is_wide => draw_side_by_side(canvas, body, margin, view, board),
        Some(board) => draw_stacked(canvas, body, view, board),
        None => {
            let column = centred(body, WIDTH_WITH_NO_BOARD, body.height);
            let rows = panel::height(canvas, column, blocks).max(ROOMY);
            panel::draw(canvas, centred(column, column.width, rows), blocks);
        }
    }
}

/// Returns what is above it.
fn draw_caption(canvas: &mut Canvas, area: Rect, view: &View) -> Rect {
    let blocks = &view.caption.blocks;
    let (kept_rows, most_rows) = match view.layout {
        _ if blocks.is_empty() => return area,
        Layout::Puzzle if area.width >= SIDE_BY_SIDE => (2, area.height / 5),
        Layout::Puzzle => (area.height / 5, area.height / 5),
        _ if canvas.look.is_bilingual => (6, area.height / 2),
        _ => (3, area.height / 2),
    };
    let column = centred(area, CAPTION_WIDTH, most_rows);
    let words = right_of(column, 2);
    let needed = panel::height(canvas, words, blocks);
    let (above, strip) = split_bottom(area, needed.max(kept_rows.min(area.height / 3)));
    canvas.fill(Rect::new(column.x, strip.y, 1, needed), "┃", canvas.ink(Ink::Best));
    panel::draw(canvas, Rect { y: strip.y, height: strip.height, ..words }, blocks);
    above
}

fn draw_stacked(canvas: &mut Canvas, area: Rect, view: &View, board: &Board) {
    let (area, legend) = split_bottom(area, if area.height >= ROOMY { 2 } else { 0 });
    let spare = area.height.saturating_sub(board::least_height(board));
    let least = if view.layout == Layout::Lesson { 0 } else { (area.height / 2).min(7) };
    let (above, below) = split_bottom(area, spare.clamp(least, STACKED_PANEL_ROWS));
    let measured = MeasuredBoard::new(board, canvas, above);
    measured.draw(canvas, centred(above, measured.width(), measured.height()));
    if !below.is_empty() {
        panel::draw(canvas, below, &view.panel.blocks);
    }
    let entries = measured.legend();
    draw_legend(canvas, legend, &legend_lines(canvas, &entries, legend.width), true);
}

/// The panel may use the margin above `area`, which only the board must keep.
fn draw_side_by_side(canvas: &mut Canvas, area: Rect, margin: u16, view: &View, board: &Board) {
    let blocks = &view.panel.blocks;
    let gap = if area.width >= 100 { 4 } else { 2 };
    let beside = |panel: u16, area: Rect| Rect { width: area.width - panel - gap, ..area };
    let fixed_width = (view.layout != Layout::Puzzle).then(|| lesson_width(canvas, area, blocks));
    let usual = fixed_width.unwrap_or((area.width / 5).max(29)).min(area.width - 30);
    let (above_legend, legend_row) = split_bottom(area, margin);

    // The panel gives up some width, and takes in the legend, if that makes a better board.
    let mut choices = vec![beside(usual, above_legend)];
    if fixed_width.is_none() {
        let narrow = NARROWEST_PANEL;
        choices.extend([beside(narrow, above_legend), beside(usual, area), beside(narrow, area)]);
    } else if !MeasuredBoard::is_whole(board, choices[0]) {
        choices.push(beside(usual, area));
    }
    let best =
        choices.into_iter().rev().max_by_key(|&choice| MeasuredBoard::quality(board, choice));
    let board_area = best.unwrap_or(area);
    let measured = MeasuredBoard::new(board, canvas, board_area);

    let left_over = area.width.saturating_sub(measured.width() + gap);
    let panel_width = if fixed_width.is_some() { usual } else { left_over.min(WIDEST_PANEL) };
    let both = Rect { height: board_area.height, ..area };
    let both = centred(both, measured.width() + gap + panel_width, measured.height());
    measured.draw(canvas, both);

    // What does not fit in the row below the board goes at the foot of the panel.
    let entries = measured.legend();
    let mut rest = &entries[..];
    if board_area.height < area.height {
        let lines = legend_lines(canvas, rest, legend_row.width);
        draw_legend(canvas, legend_row, &lines[..lines.len().min(1)], true);
        rest = &rest[lines.first().map_or(0, |line| line.len())..];
    }
    let left = both.x + measured.width() + gap;
    let column = Rect::new(left, area.y - margin, panel_width, board_area.height + margin);
    let lines = legend_lines(canvas, if margin > 0 { rest } else { &[] }, column.width);
    let (column, foot) = split_bottom(column, lines.len() as u16);
    draw_legend(canvas, foot, &lines, false);
    let top = both.y.min(column.bottom() - panel::height(canvas, column, blocks));
    panel::draw(canvas, Rect { y: top, height: column.bottom() - top, ..column }, blocks);
}

/// A listing is never cut, and a tree takes more room where there is some.
fn lesson_width(canvas: &Canvas, area: Rect, blocks: &[Block]) -> u16 {
    let has_listing = blocks.iter().any(|block| matches!(block, Block::Listing(_)));
    let needed = |block: &Block| match block {
        Block::Listing(code) => code.iter().map(|(line, _)| canvas.width(line) + 1).max(),
        Block::Tree(_) => Some((area.width * 2 / 5).clamp(TREE_PANEL, WIDEST_TREE_PANEL)),
        Block::Table(it) if !has_listing && table::width(canvas, it) > LESSON_PANEL => {
            Some(TREE_PANEL)
        }
        _ => None,
    };
    blocks.iter().filter_map(needed).fold(LESSON_PANEL, u16::max)
}

fn legend_lines<'a>(
    canvas: &Canvas,
    mut entries: &'a [LegendEntry],
    width: u16,
) -> Vec<&'a [LegendEntry]> {
    let mut lines = Vec::new();
    while !entries.is_empty() {
        let fits = |&count: &usize| legend_width(canvas, &entries[..count]) <= width;
        let (line, rest) = entries.split_at((1..=entries.len()).rfind(fits).unwrap_or(1));
        lines.push(line);
        entries = rest;
    }
    lines
}

/// With a space after them, if there are any.
fn glyphs(entry: &LegendEntry) -> String {
    entry.glyphs.iter().filter(|glyph| !glyph.is_empty()).flat_map(|glyph| [glyph, " "]).collect()
}

fn legend_width(canvas: &Canvas, line: &[LegendEntry]) -> u16 {
    let width = |entry| canvas.width(&(glyphs(entry) + &canvas.say(&entry.meaning))) + LEGEND_GAP;
    line.iter().map(width).sum::<u16>() - LEGEND_GAP
}

fn draw_legend(canvas: &mut Canvas, area: Rect, lines: &[&[LegendEntry]], is_centred: bool) {
    for (line, n) in lines.iter().zip(0..area.height) {
        let mut rest = row(area, n);
        if is_centred {
            rest = centred(rest, legend_width(canvas, line), 1);
        }
        for entry in *line {
            rest = canvas.put(rest, &glyphs(entry), canvas.ink(entry.ink));
            rest = canvas.put_text(rest, &entry.meaning, Ink::Dim);
            rest = right_of(rest, LEGEND_GAP);
        }
    }
}
