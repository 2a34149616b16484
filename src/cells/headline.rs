//! The answer: a few short lines, and beside them the minimum, as large as it will go.

use ratatui::layout::Rect;

use super::canvas::{Canvas, pixels, row};
use super::sprite::{self, DIGIT_HEIGHT};
use crate::text::{Ink, names};
use crate::view::block::{Headline, Span};

const LARGEST_ZOOM: u16 = 3;
/// Each step of the zoom needs a panel that is this much taller.
const ROWS_FOR_A_ZOOM: u16 = 8;

pub struct FittedHeadline {
    lines: Vec<Vec<Span>>,
    /// The pixels to the side of one pixel of a digit. At 0 there is room only for the words.
    zoom: u16,
    /// The row in which the digits begin.
    top: u16,
}

impl FittedHeadline {
    pub fn new(canvas: &Canvas, headline: &Headline, area: Rect) -> Self {
        let number = headline.minimum.to_string();
        let width = |line: &[Span]| -> u16 {
            line.iter().map(|(words, _)| canvas.width(&canvas.say(words))).sum()
        };
        let fits =
            |line: &[Span], zoom| width(line) + sprite::large_width(&number, zoom) < area.width;
        let label = vec![(names::minimum(headline.minimum), Ink::Strong)];
        let most = (area.height / ROWS_FOR_A_ZOOM).clamp(1, LARGEST_ZOOM);
        let zoom = (1..=most).rfind(|&zoom| fits(&label, zoom)).unwrap_or(0);

        // The digits begin beside the verdict if they can, and otherwise below it.
        let top = if zoom > 0 && !fits(&headline.verdict, zoom) { 1 } else { 0 };
        let digit_rows = usize::from((DIGIT_HEIGHT * zoom).div_ceil(2));
        let mut lines = vec![headline.verdict.clone()];
        pad_to(&mut lines, top + digit_rows / 2);
        lines.push(label);
        for fact in &headline.facts {
            // A line that would run into the digits waits until they have ended.
            if !fits(fact, zoom) {
                pad_to(&mut lines, top + digit_rows);
            }
            lines.push(fact.clone());
        }
        pad_to(&mut lines, top + digit_rows);
        Self { lines, zoom, top: top as u16 }
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, headline: &Headline) {
        for (line, n) in self.lines.iter().zip(0..area.height) {
            canvas.put_spans(row(area, n), line);
        }
        if self.zoom == 0 || canvas.progress(headline.lands_after) < 1.0 {
            return;
        }
        let number = headline.minimum.to_string();
        let x = area.right() - sprite::large_width(&number, self.zoom);
        let place = pixels(Rect { x, y: area.y + self.top, ..area });
        sprite::draw_large(canvas, place, &number, self.zoom, canvas.theme.headline());
    }
}

fn pad_to(lines: &mut Vec<Vec<Span>>, count: usize) {
    while lines.len() < count {
        lines.push(Vec::new());
    }
}
