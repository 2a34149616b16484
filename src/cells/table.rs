//! Tables and bars.

use ratatui::layout::Rect;

use super::canvas::{Canvas, right_of, row};
use crate::text::{Ink, Text};
use crate::view::block::{Bar, Span, TextTable};

const GAP: u16 = 2;

/// The column where a cell begins, and what the cell holds.
type Cell = (u16, Span);

/// A table that has been fitted to a width.
pub struct FittedTable {
    lines: Vec<Vec<Cell>>,
}

pub fn width(canvas: &Canvas, table: &TextTable) -> u16 {
    let widths = column_widths(canvas, &table.all_rows());
    widths.iter().map(|width| width + GAP).sum::<u16>().saturating_sub(GAP)
}

fn column_widths(canvas: &Canvas, rows: &[Vec<Span>]) -> Vec<u16> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column: usize| {
        let cells = rows.iter().filter_map(|cells| cells.get(column));
        cells.map(|(text, _)| canvas.width(&canvas.say(text))).max().unwrap_or(0)
    };
    (0..count).map(widest).collect()
}

impl FittedTable {
    /// Where the columns do not fit side by side, each row runs on as words.
    pub fn new(canvas: &Canvas, table: &TextTable, most: u16) -> Self {
        let rows = table.all_rows();
        let widths = column_widths(canvas, &rows);
        let gap = if width(canvas, table) <= most { GAP } else { 1 };
        let mut starts = vec![0];
        for width in widths {
            starts.push(starts[starts.len() - 1] + width + gap);
        }
        let fits = starts[starts.len() - 1] <= most + gap;

        let mut lines = Vec::new();
        for cells in rows {
            if fits {
                lines.push(starts.iter().copied().zip(cells).collect());
                continue;
            }
            let ink = cells.last().map_or(Ink::Plain, |&(_, ink)| ink);
            let words = cells.into_iter().map(|(text, _)| text).filter(|text| !text.is_empty());
            for line in canvas.wrap(&Text::joined(words, &Text::same(" │ ")), most) {
                lines.push(vec![(0, (Text::same(line), ink))]);
            }
        }
        Self { lines }
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for (cells, n) in self.lines.iter().zip(0..) {
            for (start, (text, ink)) in cells {
                canvas.put_text(right_of(row(area, n), *start), text, *ink);
            }
        }
    }
}

pub fn draw_bar(canvas: &mut Canvas, line: Rect, bar: &Bar) {
    let cells = |share: f64| (share.clamp(0.0, 1.0) * f64::from(line.width)).ceil() as u16;
    let full = match bar.moves_from {
        Some((from, animation)) => from + (bar.full - from) * canvas.progress(Some(animation)),
        None => bar.full,
    };
    canvas.fill(line, "░", canvas.ink(Ink::Dim));
    canvas.fill(Rect { width: cells(full), ..line }, "█", canvas.ink(bar.ink));
}
