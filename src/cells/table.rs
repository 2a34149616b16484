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
    lines: Vec<(Vec<Cell>, Option<Bar>)>,
    /// The title and the headings, which stay when there is no room for every row.
    top_lines: usize,
    bars_begin: u16,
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
        let bars_begin = starts[starts.len() - 1];

        let mut lines = Vec::new();
        if !table.title.is_empty() {
            lines.push((vec![(0, (table.title.clone(), Ink::Strong))], None));
        }
        let heading_rows = rows.len() - table.rows.len();
        let top_lines = lines.len() + heading_rows;
        let mut bars = vec![None; heading_rows];
        bars.extend(table.rows.iter().map(|&(_, bar)| bar));
        for (cells, bar) in rows.into_iter().zip(bars) {
            if bars_begin <= most + gap {
                lines.push((starts.iter().copied().zip(cells).collect(), bar));
                continue;
            }
            let ink = cells.last().map_or(Ink::Plain, |&(_, ink)| ink);
            let words = cells.into_iter().map(|(text, _)| text).filter(|text| !text.is_empty());
            for line in canvas.wrap(&Text::joined(words, &Text::same(" │ ")), most) {
                lines.push((vec![(0, (Text::same(line), ink))], None));
            }
        }
        Self { lines, top_lines, bars_begin }
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    /// A table of bars is a history, and can do without its oldest rows.
    pub fn can_shrink(&self) -> bool {
        self.lines.iter().any(|(_, bar)| bar.is_some())
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, height: usize) {
        let (top, body) = self.lines.split_at(self.top_lines);
        let shown = top.iter().chain(body.iter().skip(self.height() - height));
        for ((cells, bar), n) in shown.zip(0..) {
            for (start, (text, ink)) in cells {
                canvas.put_text(right_of(row(area, n), *start), text, *ink);
            }
            if let Some(bar) = bar {
                // A table's bars come in stacks, where full blocks would run together.
                draw_bar(canvas, right_of(row(area, n), self.bars_begin), bar, ["━", "─"]);
            }
        }
    }
}

pub fn draw_bar(canvas: &mut Canvas, line: Rect, bar: &Bar, [filled, empty]: [&str; 2]) {
    let cells = |share: f64| (share.clamp(0.0, 1.0) * f64::from(line.width)).ceil() as u16;
    let full = match bar.moves_from {
        Some((from, animation)) => from + (bar.full - from) * canvas.progress(Some(animation)),
        None => bar.full,
    };
    canvas.fill(line, empty, canvas.ink(Ink::Dim));
    canvas.fill(Rect { width: cells(full), ..line }, filled, canvas.ink(bar.ink));
}
