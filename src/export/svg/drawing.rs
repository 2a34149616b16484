//! A few kinds of element, in pixels, and the SVG that they make.

use askama::Template;
use unicode_width::UnicodeWidthStr;

use crate::text::{Ink, tint};
use crate::view::Trail;

#[derive(Template, Default)]
#[template(path = "drawing.svg", config = "assets/templates/askama.toml")]
pub struct Drawing {
    pub title: String,
    pub width: usize,
    pub height: usize,
    elements: Vec<Element>,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: usize,
    pub ink: Ink,
    pub is_centred: bool,
    pub is_code: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Thin,
    Bold,
}

/// A colour, a width, and the lengths of any dashes and their gaps.
type Stroke = (&'static str, usize, &'static str);

enum Element {
    Box { at: Point, width: usize, height: usize, fill: &'static str, outline: usize },
    Line { points: String, stroke: Stroke },
    Arrow { from: Point, to: Point, colour: &'static str, width: usize },
    Disc { at: Point, fill: &'static str },
    Words { at: Point, pieces: Vec<(String, Font)>, font: Font },
}

impl Point {
    pub fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The direction to `other`, in degrees clockwise from the right.
    fn angle_to(&self, other: &Self) -> i64 {
        let (across, down) = (other.x as f64 - self.x as f64, other.y as f64 - self.y as f64);
        down.atan2(across).to_degrees() as i64
    }

    pub fn plus(self, x: usize, y: usize) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

impl Font {
    pub fn new(size: usize, ink: Ink) -> Self {
        Self { size, ink, is_centred: false, is_code: false }
    }

    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    /// A generous width, so that `words` fit in any usual font.
    pub fn width_of(self, words: &str) -> usize {
        (words.width() * self.size * 61).div_ceil(100)
    }

    fn colour(self) -> &'static str {
        match self.ink {
            Ink::Plain | Ink::Strong => "#111",
            Ink::Dim => "#666",
            Ink::Harm => "#9c1c1c",
            Ink::Heal => "#0b5d2e",
            Ink::Best => "#7a5200",
            Ink::Yours => "#124f9c",
            Ink::Pencil | Ink::SourceBeside => "#00696b",
            Ink::Source => "#5b2a86",
        }
    }

    fn is_bold(self) -> bool {
        !matches!(self.ink, Ink::Plain | Ink::Dim)
    }
}

impl Drawing {
    pub fn rectangle(
        &mut self,
        at: Point,
        width: usize,
        height: usize,
        fill: &'static str,
        outline: usize,
    ) {
        self.add(Element::Box { at, width, height, fill, outline }, at.plus(width, height));
    }

    /// A route's line or, with no `trail`, a hairline. Their shapes differ, for a grey printer.
    pub fn line(&mut self, through: &[Point], trail: Option<Trail>) {
        let points: Vec<String> = through.iter().map(|at| format!("{},{}", at.x, at.y)).collect();
        let stroke = match trail {
            Some(Trail::Best) => ("#a86f00", 5, "none"),
            Some(Trail::Yours | Trail::Pencil) => ("#124f9c", 2, "5 4"),
            None => ("#777", 1, "none"),
        };
        self.elements.push(Element::Line { points: points.join(" "), stroke });
    }

    pub fn arrow(&mut self, from: Point, to: Point, ink: Ink, weight: Weight) {
        let colour = Font::new(0, ink).colour();
        let width = if weight == Weight::Bold { 4 } else { 1 };
        self.elements.push(Element::Arrow { from, to, colour, width });
    }

    pub fn disc(&mut self, at: Point, fill: &'static str) {
        self.elements.push(Element::Disc { at, fill });
    }

    /// Words in several inks, one after the other.
    pub fn pieces(&mut self, at: Point, pieces: &[(&str, Ink)], font: Font) {
        let whole: String = pieces.iter().map(|&(words, _)| words).collect();
        let own = |&(words, ink): &(&str, Ink)| (words.to_owned(), Font { ink, ..font });
        let reach = font.width_of(&whole) / if font.is_centred { 2 } else { 1 };
        let words = Element::Words { at, pieces: pieces.iter().map(own).collect(), font };
        self.add(words, at.plus(reach, font.size / 3));
    }

    /// `at` is on the baseline of the words.
    pub fn words(&mut self, at: Point, words: &str, font: Font) {
        self.pieces(at, &tint::pieces(words, font.ink), font);
    }

    fn add(&mut self, element: Element, far_corner: Point) {
        self.elements.push(element);
        self.width = self.width.max(far_corner.x);
        self.height = self.height.max(far_corner.y);
    }
}
