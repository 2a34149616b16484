//! The curve of the knight's HP, in Braille dots: two across and four down in each cell.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::board::lines;
use super::canvas::{Canvas, right_of, row, split_bottom};
use super::theme::Ground;
use crate::text::Ink;
use crate::view::Trail;
use crate::view::curve::{Curve, DEATH, Point};

pub const LEAST_ROWS: usize = 5;
pub const MOST_ROWS: usize = 16;
/// The bit of each dot in a Braille character, by column and then by row.
const DOTS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
const NO_DOTS: u32 = 0x2800;

/// The cells that the curve is drawn in.
#[derive(Clone, Copy)]
struct Plot {
    alive: Rect,
    dead: Rect,
}

pub fn draw(canvas: &mut Canvas, area: Rect, curve: &Curve) {
    let gutter = curve.axis.iter().map(|(_, hp)| hp.to_string().len() as u16).max().unwrap_or(0);
    let whole = right_of(area, gutter + 1);
    let (alive, dead) = split_bottom(whole, (area.height / 4).max(2));
    if alive.is_empty() {
        return;
    }
    let plot = Plot { alive, dead };
    let theme = canvas.theme;
    canvas.fill(alive, " ", theme.on_ground(Ink::Plain, Ground::Room));
    canvas.fill(dead, " ", theme.on_ground(Ink::Plain, Ground::Death));
    if !theme.has_many_colours() {
        canvas.fill(row(dead, 0), "─", canvas.ink(Ink::Harm));
    }
    for &(height, hp) in curve.axis.iter().rev() {
        let y = if hp == 0 { dead.y } else { plot.cell((0.0, height)).y };
        let words = format!("{hp:>width$}", width = usize::from(gutter));
        let ink = if hp == 0 { Ink::Harm } else { Ink::Dim };
        canvas.put(Rect::new(area.x, y, gutter, 1), &words, canvas.ink(ink));
    }
    if let Some(cursor) = curve.cursor {
        for y in whole.top()..whole.bottom() {
            plot.put(canvas, Rect { y, ..plot.cell((cursor, 0.0)) }, "│", Ink::Strong);
        }
    }
    let progress = canvas.progress(curve.animation);
    for (trail, points) in &curve.lines {
        plot.draw_line(canvas, *trail, points, progress);
    }
    for (point, words, ink) in curve.marks.iter().filter(|((x, _), ..)| *x <= progress) {
        let (cell, width) = (plot.cell(*point), canvas.width(words));
        let x = cell.x.min(whole.right().saturating_sub(width));
        plot.put(canvas, Rect { x, width, ..cell }, words, *ink);
    }
}

impl Plot {
    /// The dot that a point falls on, counted from the window's corner.
    fn dot(self, (x, y): Point) -> (f64, f64) {
        let (part, up) = if y < DEATH {
            (self.dead, y / DEATH)
        } else {
            (self.alive, (y - DEATH) / (1.0 - DEATH))
        };
        let across = f64::from(2 * part.x) + x * f64::from(2 * part.width - 1);
        (across, f64::from(4 * part.y) + (1.0 - up) * f64::from(4 * part.height - 1))
    }

    fn cell(self, point: Point) -> Rect {
        let (x, y) = self.dot(point);
        Rect::new(x.round() as u16 / 2, y.round() as u16 / 4, 1, 1)
    }

    /// Draws as far as `progress`. The best route's line is two dots thick, except in ASCII.
    fn draw_line(self, canvas: &mut Canvas, trail: Trail, points: &[Point], progress: f64) {
        let is_thick = trail == Trail::Best && !canvas.look.ascii;
        let pen: &[(u16, u16)] = if is_thick { &[(0, 0), (1, 0), (0, 1)] } else { &[(0, 0)] };
        let mut cells: BTreeMap<(u16, u16), u32> = BTreeMap::new();
        for pair in points.windows(2).filter(|pair| pair[1].0 <= progress) {
            let (from, to) = (self.dot(pair[0]), self.dot(pair[1]));
            let count = (to.0 - from.0).max((to.1 - from.1).abs()).ceil().max(1.0);
            for share in (0..=count as u16).map(|n| f64::from(n) / count) {
                let x = (from.0 + share * (to.0 - from.0)).round() as u16;
                let y = (from.1 + share * (to.1 - from.1)).round() as u16;
                for (left, up) in pen {
                    let (x, y) = ((x - left).max(2 * self.alive.x), (y - up).max(4 * self.alive.y));
                    let dot = DOTS[usize::from(x % 2)][usize::from(y % 4)];
                    *cells.entry((x / 2, y / 4)).or_insert(NO_DOTS) |= dot;
                }
            }
        }
        for ((x, y), dots) in cells {
            let braille = char::from_u32(dots).map(String::from).unwrap_or_default();
            let glyph = if canvas.look.ascii { lines::glyphs(canvas, trail)[0] } else { &braille };
            self.put(canvas, Rect::new(x, y, 1, 1), glyph, trail.ink());
        }
    }

    fn put(self, canvas: &mut Canvas, cells: Rect, words: &str, ink: Ink) {
        let ground = if cells.y < self.dead.y { Ground::Room } else { Ground::Death };
        canvas.put(cells, words, canvas.theme.on_ground(ink, ground));
    }
}
