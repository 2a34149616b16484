//! What the signs on a board mean, in as many lines as that takes.

use ratatui::layout::Rect;

use super::board::lines;
use super::canvas::{Canvas, centred, row};
use crate::text::Ink;
use crate::view::sign::LegendEntry;

const GAP: &str = "  ";

pub type Line = Vec<(String, Ink)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
}

/// As many of the first entries as fit in one line, and the rest.
pub fn first_line<'a>(
    canvas: &Canvas,
    entries: &'a [LegendEntry],
    width: u16,
) -> (Line, &'a [LegendEntry]) {
    let mut line = Line::new();
    for (index, entry) in entries.iter().enumerate() {
        let gap = if index == 0 { "" } else { GAP };
        let more = [(gap.to_owned() + &glyphs(canvas, entry), entry.ink), meaning(canvas, entry)];
        if width_of(canvas, &line) + width_of(canvas, &more) > width {
            return (line, &entries[index..]);
        }
        line.extend(more);
    }
    (line, &[])
}

/// An entry that is too long for a line of its own is wrapped.
pub fn lines(canvas: &Canvas, mut entries: &[LegendEntry], width: u16) -> Vec<Line> {
    let mut lines = Vec::new();
    while let [first, others @ ..] = entries {
        let (line, rest) = first_line(canvas, entries, width);
        if !line.is_empty() {
            lines.push(line);
            entries = rest;
            continue;
        }
        let mut start = glyphs(canvas, first);
        let indent = canvas.width(&start);
        for words in canvas.wrap(&first.meaning, width.saturating_sub(indent)) {
            lines.push(vec![(start, first.ink), (words, Ink::Dim)]);
            start = " ".repeat(indent.into());
        }
        entries = others;
    }
    lines
}

pub fn draw(canvas: &mut Canvas, area: Rect, lines: &[Line], align: Align) {
    for (line, n) in lines.iter().zip(0..area.height) {
        let mut rest = row(area, n);
        if align == Align::Centre {
            rest = centred(rest, width_of(canvas, line), 1);
        }
        for (words, ink) in line {
            rest = canvas.put(rest, words, canvas.ink(*ink));
        }
    }
}

/// An entry's glyphs, each with a space after it.
fn glyphs(canvas: &Canvas, entry: &LegendEntry) -> String {
    if let Some(trail) = entry.trail {
        return format!("{} ", lines::glyphs(canvas, trail)[0]);
    }
    entry.glyphs.iter().filter(|glyph| !glyph.is_empty()).flat_map(|glyph| [glyph, " "]).collect()
}

fn meaning(canvas: &Canvas, entry: &LegendEntry) -> (String, Ink) {
    (canvas.say(&entry.meaning), Ink::Dim)
}

fn width_of(canvas: &Canvas, line: &[(String, Ink)]) -> u16 {
    line.iter().map(|(words, _)| canvas.width(words)).sum()
}
