//! The renderer for paper and slides: from a view to SVG. Signs and lines carry the meaning, so it
//! reads in greyscale.

mod blocks;
mod board;
mod drawing;

pub use self::drawing::Drawing;
use self::drawing::{Font, Point};
use crate::text::{Ink, Lang, wrap};
use crate::view::View;
use crate::view::block::Block;
use crate::view::sign::LegendEntry;

const GAP: usize = 28;
const CAPTION_SIZE: usize = 16;
const CAPTION_COLUMNS: usize = 90;
const LEGEND_SIZE: usize = 12;

pub struct Options {
    pub lang: Lang,
    /// Of a larger board, only so many rows and columns around its focus are drawn.
    pub most_in_sight: usize,
    pub has_a_legend: bool,
}

pub fn draw(view: &View, options: &Options) -> Drawing {
    let lang = options.lang;
    let mut drawing = Drawing::default();
    drawing.title = view.title.get(lang).into();
    let mut at = Point::new(0, 0);
    let mut legend = Vec::new();
    for board in view.twin.iter().chain(&view.board) {
        let mut origin = at;
        if view.twin.is_some() {
            origin.y += GAP;
            let font = Font::new(CAPTION_SIZE, Ink::Strong);
            drawing.words(origin.plus(24, 0), board.title.get(lang), font);
            origin.y += 4;
        }
        let rooms = board::draw(&mut drawing, board, origin, options.most_in_sight);
        legend = board.legend(&rooms);
        at.x = drawing.width + GAP;
    }
    for block in &view.panel.blocks {
        at.y += blocks::draw(&mut drawing, at, block, lang);
    }
    if options.has_a_legend && view.twin.is_none() {
        draw_legend(&mut drawing, &legend, lang);
    }
    for block in &view.caption.blocks {
        let Block::Paragraph { text, ink, .. } = block else { continue };
        let top = drawing.height + GAP;
        for (line, n) in wrap(text.get(lang), CAPTION_COLUMNS).iter().zip(0..) {
            let at = Point::new(0, top + n * (CAPTION_SIZE + 7));
            drawing.words(at, line, Font::new(CAPTION_SIZE, *ink));
        }
    }
    drawing
}

/// The legend wraps to the width of the drawing above it.
fn draw_legend(drawing: &mut Drawing, legend: &[LegendEntry], lang: Lang) {
    let font = Font::new(LEGEND_SIZE, Ink::Dim);
    let width = drawing.width;
    let mut at = Point::new(0, drawing.height + 18);
    for entry in legend {
        let words = format!("{} {}", entry.glyphs.join(" "), entry.meaning.get(lang));
        if at.x > 0 && at.x + font.width_of(&words) > width {
            at = Point::new(0, at.y + LEGEND_SIZE + 5);
        }
        if entry.trail.is_some() {
            let start = Point::new(at.x, at.y - 4);
            drawing.line(&[start, start.plus(18, 0)], entry.trail);
            at.x += 26;
        }
        drawing.words(at, words.trim(), font);
        at.x += font.width_of(&words);
    }
}
