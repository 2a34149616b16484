//! The layout that every screen with a board shares: the board, a panel beside it, and words below.

use ratatui::layout::Rect;

use super::board::{Board, Legend, Plan};
use super::panel::Panel;
use crate::ui::canvas::{Canvas, centred, row, split_bottom};
use crate::ui::theme::Ink;

/// Narrower than this, the panel goes below the board.
const SIDE_BY_SIDE: u16 = 64;
/// In a low window there is no room below the board either.
const SIDE_BY_SIDE_WHEN_LOW: u16 = 56;
const LOW: u16 = 20;
/// In fewer rows than this, none can be spared for a legend or a margin.
const ROOMY: u16 = 14;
const CAPTION_WIDTH: u16 = 100;
const NARROWEST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 44;
const LEGEND_GAP: u16 = 2;

#[derive(Default)]
pub struct Stage {
    pub panel: Panel,
    /// Fixed, for code. Otherwise the panel takes what the board leaves.
    pub panel_width: Option<u16>,
    pub legend: Vec<Legend>,
    pub caption: Panel,
    /// Kept free for the caption, so that the board stays still as the words change.
    pub caption_rows: u16,
    /// The caption may take half of a small window, and the panel only what the board leaves.
    pub caption_leads: bool,
    /// Whether the panel keeps some rows all the same.
    pub is_panel_essential: bool,
}

impl Stage {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, board: &Board) {
        let above_caption = self.draw_caption(canvas, area);
        let margin = u16::from(area.height >= ROOMY);
        let (_, body) = split_bottom(above_caption, above_caption.height.saturating_sub(margin));
        let is_low = area.height < LOW && self.panel_width.is_none();
        if area.width >= if is_low { SIDE_BY_SIDE_WHEN_LOW } else { SIDE_BY_SIDE } {
            self.draw_side_by_side(canvas, body, margin, board);
        } else {
            self.draw_stacked(canvas, body, board);
        }
    }

    /// For a picture that is not a board.
    pub fn draw_without_a_board(&self, canvas: &mut Canvas, area: Rect, width: u16) {
        let above_caption = self.draw_caption(canvas, area);
        let (_, body) = split_bottom(above_caption, above_caption.height.saturating_sub(1));
        self.panel.draw(canvas, centred(body, width, self.panel.height(canvas, body).max(ROOMY)));
    }

    /// Returns what is above it.
    fn draw_caption(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let most_rows = if self.caption_leads { area.height / 2 } else { area.height / 5 };
        let column = centred(area, CAPTION_WIDTH, most_rows);
        let words = Rect { x: column.x + 2, width: column.width - 2, ..column };
        let needed = self.caption.height(canvas, words);
        let (above, strip) = split_bottom(area, needed.max(self.caption_rows.min(area.height / 3)));
        canvas.fill(Rect::new(column.x, strip.y, 1, needed), "┃", canvas.ink(Ink::Best));
        self.caption.draw(canvas, Rect { y: strip.y, height: strip.height, ..words });
        above
    }

    fn draw_stacked(&self, canvas: &mut Canvas, area: Rect, board: &Board) {
        let lines = self.legend_lines(canvas, area.width);
        let legend_rows = if area.height >= ROOMY { lines.len().max(1) as u16 } else { 0 };
        let (area, legend) = split_bottom(area, legend_rows);
        let wanted = self.panel.height(canvas, area);
        let spare = area.height.saturating_sub(board.least_height());
        let can_give_way = self.caption_leads && !self.is_panel_essential;
        let least = if can_give_way {
            0
        } else {
            self.panel.essential_height(canvas, area).min(area.height / 2)
        };
        let rows = wanted.min(spare.max(least));
        let (above, below) = split_bottom(area, rows);
        board.draw(canvas, above);
        if rows > 0 {
            self.panel.draw(canvas, below);
        }
        draw_legend(canvas, legend, &lines, true);
    }

    /// The panel may use the margin above `area`, which only the board must keep.
    fn draw_side_by_side(&self, canvas: &mut Canvas, area: Rect, margin: u16, board: &Board) {
        let gap = if area.width >= 100 { 4 } else { 2 };
        let beside = |panel: u16, area: Rect| Rect { width: area.width - panel - gap, ..area };
        let usual = self.panel_width.unwrap_or((area.width / 5).max(29)).min(area.width - 30);
        let (above_legend, legend) = split_bottom(area, margin);
        // The panel gives up some width, and takes in the legend, if that makes a better board.
        let mut choices = vec![beside(usual, above_legend)];
        if self.panel_width.is_none() {
            let narrow = NARROWEST_PANEL;
            choices.extend([
                beside(narrow, above_legend),
                beside(usual, area),
                beside(narrow, area),
            ]);
        } else if !Plan::is_whole(board, choices[0]) {
            choices.push(beside(usual, area));
        }
        let best = choices.into_iter().rev().max_by_key(|&choice| Plan::merit(board, choice));
        let board_area = best.unwrap_or(area);
        let plan = Plan::new(board, canvas, board_area);

        let left_over = area.width.saturating_sub(plan.width() + gap);
        let panel_width = match self.panel_width {
            Some(_) => usual,
            None if self.panel.is_empty() => 0,
            None => left_over.min(WIDEST_PANEL),
        };
        let both = Rect { height: board_area.height, ..area };
        let both = centred(both, plan.width() + gap + panel_width, plan.height());
        plan.draw(canvas, both);

        let left = both.x + plan.width() + gap;
        let mut column = Rect::new(left, area.y - margin, panel_width, board_area.height + margin);
        if board_area.height == above_legend.height {
            draw_legend(canvas, legend, &self.legend_lines(canvas, legend.width), true);
        } else {
            let lines = self.legend_lines(canvas, column.width);
            let (above, foot) = split_bottom(column, lines.len() as u16);
            draw_legend(canvas, foot, &lines, false);
            column = above;
        }
        let top = both.y.min(column.bottom() - self.panel.height(canvas, column));
        self.panel.draw(canvas, Rect { y: top, height: column.bottom() - top, ..column });
    }

    fn legend_lines(&self, canvas: &Canvas, width: u16) -> Vec<Vec<&Legend>> {
        let mut lines: Vec<Vec<&Legend>> = Vec::new();
        for entry in &self.legend {
            let needed = LEGEND_GAP + legend_width(canvas, &[entry]);
            match lines.last_mut() {
                Some(line) if legend_width(canvas, line) + needed <= width => line.push(entry),
                _ => lines.push(vec![entry]),
            }
        }
        lines
    }
}

fn legend_width(canvas: &Canvas, line: &[&Legend]) -> u16 {
    let width = |entry: &&Legend| {
        canvas.width(entry.glyph) + 1 + canvas.width(&canvas.say(&entry.meaning)) + LEGEND_GAP
    };
    line.iter().map(width).sum::<u16>() - LEGEND_GAP
}

fn draw_legend(canvas: &mut Canvas, area: Rect, lines: &[Vec<&Legend>], is_centred: bool) {
    for (line, n) in lines.iter().zip(0..) {
        let mut rest = row(area, n);
        if is_centred {
            rest = centred(rest, legend_width(canvas, line), 1);
        }
        for entry in line {
            rest = canvas.put(rest, &format!("{} ", entry.glyph), canvas.ink(entry.ink));
            rest = canvas.put(rest, &canvas.say(&entry.meaning), canvas.ink(Ink::Dim));
            rest = Rect {
                x: rest.x + LEGEND_GAP,
                width: rest.width.saturating_sub(LEGEND_GAP),
                ..rest
            };
        }
    }
}
