//! The layout of a round, the lesson and the editor: a board, a panel beside it, and words below.
//!
//! Where the board goes depends on the window and the sort of screen, but never on the words. So it
//! stays still as they change.

use ratatui::layout::Rect;

use super::board::{self, MeasuredBoard};
use super::canvas::{Canvas, centred, right_of, split_bottom, split_top};
use super::legend::{self, Align};
use super::{panel, table};
use crate::text::Ink;
use crate::view::block::Block;
use crate::view::{Board, Layout, View};

/// Narrower than this, the panel goes below the board.
const SIDE_BY_SIDE: u16 = 64;
/// In a low window there is no room below the board either.
const SIDE_BY_SIDE_WHEN_LOW: u16 = 56;
const LOW: u16 = 20;
/// In fewer rows than this, none can be spared for a legend or a margin.
const ROOMY: u16 = 14;
const CAPTION_WIDTH: u16 = 100;
/// No level says more than this, with the ragged ends of its lines.
const LEVEL_CAPTION_COLUMNS: u16 = 150;
const WIDTH_WITH_NO_BOARD: u16 = 76;
const NARROWEST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 44;
const LESSON_PANEL: u16 = 32;
const WIDE_PANEL: u16 = 46;
const WIDEST_TREE_PANEL: u16 = 68;
/// Below the board, the panel gets this many rows if the board can spare them.
const STACKED_PANEL_ROWS: u16 = 12;

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View) {
    let margin = if area.height >= ROOMY { 1 } else { 0 };
    let blocks = &view.panel.blocks;
    let is_low = area.height < LOW && view.layout == Layout::Puzzle;
    let least_width = if is_low { SIDE_BY_SIDE_WHEN_LOW } else { SIDE_BY_SIDE };
    let is_wide = area.width >= least_width;
    // In a round, the row above the keys belongs to the legend, even while there is none.
    let legend_rows = if is_wide { margin } else { 2 * margin };
    let (body, legend) = if view.layout == Layout::Puzzle {
        let (above, legend) = split_bottom(area, legend_rows);
        (draw_caption(canvas, above, view), legend)
    } else {
        let above = draw_caption(canvas, area, view);
        split_bottom(above, if view.board.is_some() { legend_rows } else { 0 })
    };
    let (_, body) = split_top(body, margin);
    if let (Some(twin), Some(board)) = (&view.twin, &view.board) {
        return draw_two_tables(canvas, body.union(legend), [twin, board]);
    }
    match &view.board {
        Some(board) if is_wide => draw_side_by_side(canvas, body, legend, view, board),
        Some(board) => draw_stacked(canvas, body, legend, view, board),
        None => {
            let column = centred(body, WIDTH_WITH_NO_BOARD, body.height);
            let rows = panel::height(canvas, column, blocks).max(ROOMY);
            panel::draw(canvas, centred(column, column.width, rows), blocks);
        }
    }
}

/// Each table has its title above it, and what its numbers mean below.
fn draw_two_tables(canvas: &mut Canvas, area: Rect, boards: [&Board; 2]) {
    let width = area.width / 2;
    for (board, x) in boards.into_iter().zip([area.x, area.x + width]) {
        let half = Rect { x, width: width - 1, ..area };
        let measured = MeasuredBoard::new(board, canvas, split_bottom(half, 3).0);
        let mut entries = measured.legend();
        entries.retain(|entry| entry.trail.is_none());
        let lines = legend::lines(canvas, &entries, half.width);
        let (title, below) = split_top(centred(half, half.width, measured.height() + 3), 1);
        let (rooms, foot) = split_top(below, measured.height());
        canvas.put_centred(title, &canvas.say(&board.title), canvas.ink(Ink::Strong));
        measured.draw(canvas, centred(rooms, measured.width(), rooms.height));
        legend::draw(canvas, foot, &lines, Align::Centre);
    }
}

/// Returns the area above the caption.
fn draw_caption(canvas: &mut Canvas, area: Rect, view: &View) -> Rect {
    let blocks = &view.caption.blocks;
    if blocks.is_empty() {
        return area;
    }
    let level_rows = LEVEL_CAPTION_COLUMNS.div_ceil(area.width.min(CAPTION_WIDTH) - 2);
    let level_rows = level_rows.min(area.height / 5);
    let (kept_rows, most_rows) = match view.layout {
        Layout::Puzzle => (level_rows, level_rows),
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

fn draw_stacked(canvas: &mut Canvas, area: Rect, legend: Rect, view: &View, board: &Board) {
    let spare = area.height.saturating_sub(board::least_height(board));
    let least = if view.layout == Layout::Lesson { 0 } else { (area.height / 2).min(7) };
    let (above, below) = split_bottom(area, spare.clamp(least, STACKED_PANEL_ROWS));
    let measured = MeasuredBoard::new(board, canvas, above);
    measured.draw(canvas, centred(above, measured.width(), measured.height()));
    if !below.is_empty() {
        panel::draw(canvas, below, &view.panel.blocks);
    }
    let lines = legend::lines(canvas, &measured.legend(), legend.width);
    legend::draw(canvas, legend, &lines, Align::Centre);
}

/// `area` has a margin above it as high as `legend`. The panel may use that margin.
fn draw_side_by_side(canvas: &mut Canvas, area: Rect, legend: Rect, view: &View, board: &Board) {
    let blocks = &view.panel.blocks;
    let gap = if area.width >= 100 { 4 } else { 2 };
    let beside = |panel: u16, area: Rect| Rect { width: area.width - panel - gap, ..area };
    // A round's panel gives way to its board. A lesson's is as wide as what is in it.
    let gives_way = view.layout == Layout::Puzzle;
    let wanted = if gives_way {
        (area.width / 4).clamp(29, WIDEST_PANEL)
    } else {
        blocks.iter().map(|block| wanted_width(canvas, area, block)).fold(LESSON_PANEL, u16::max)
    };
    let usual = wanted.min(area.width - 30);
    let with_margin =
        Rect { y: area.y - legend.height, height: area.height + legend.height, ..area };

    // The board takes the margin, and some of the panel's width, if that makes it a better one.
    let mut choices = vec![beside(usual, area), beside(usual, with_margin)];
    if gives_way {
        choices.extend([beside(NARROWEST_PANEL, area), beside(NARROWEST_PANEL, with_margin)]);
    }
    let best =
        choices.into_iter().rev().max_by_key(|&choice| MeasuredBoard::quality(board, choice));
    let board_area = best.unwrap_or(area);
    let measured = MeasuredBoard::new(board, canvas, board_area);

    let left_over = area.width.saturating_sub(measured.width() + gap);
    let panel_width = if gives_way { left_over.min(WIDEST_PANEL) } else { usual };
    let both = Rect { width: area.width, ..board_area };
    let both = centred(both, measured.width() + gap + panel_width, measured.height());
    measured.draw(canvas, both);

    // What does not fit in the legend's own row goes at the foot of the panel.
    let entries = if legend.is_empty() { Vec::new() } else { measured.legend() };
    let (first, rest) = legend::first_line(canvas, &entries, legend.width);
    legend::draw(canvas, legend, &[first], Align::Centre);
    let lines = legend::lines(canvas, rest, panel_width);
    let column = Rect { x: both.x + measured.width() + gap, width: panel_width, ..with_margin };
    let (column, foot) = split_bottom(column, lines.len() as u16);
    let blank_rows = if gives_way && !lines.is_empty() { 1 } else { 0 };
    let (column, _) = split_bottom(column, blank_rows);
    legend::draw(canvas, foot, &lines, Align::Left);
    let top = both.y.min(column.bottom() - panel::height(canvas, column, blocks));
    panel::draw(canvas, Rect { y: top, height: column.bottom() - top, ..column }, blocks);
}

/// The width that a block asks of the lesson's panel. A listing is never cut.
fn wanted_width(canvas: &Canvas, area: Rect, block: &Block) -> u16 {
    match block {
        Block::Listing(code) => {
            code.iter().map(|line| canvas.width(&line.code()) + 1).fold(LESSON_PANEL, u16::max)
        }
        Block::Tree(_) => (area.width * 2 / 5).clamp(WIDE_PANEL, WIDEST_TREE_PANEL),
        Block::Table(table) if table::width(canvas, table) > LESSON_PANEL => WIDE_PANEL,
        _ => LESSON_PANEL,
    }
}
