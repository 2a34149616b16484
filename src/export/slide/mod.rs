//! A step of the lesson as SVG, drawn from the same scene as the screen. It reads in greyscale.

mod aside;
mod board;
mod drawing;

pub use self::drawing::Drawing;
use self::drawing::{Font, Point};
use crate::lesson::code::Language;
use crate::lesson::scene::Scene;
use crate::text::lesson::{self, asides};
use crate::text::{Ink, Lang};

const GAP: usize = 28;
const CAPTION_SIZE: usize = 16;

/// With its listing and its sentences.
pub fn whole(scene: &Scene, language: Language, lang: Lang) -> Drawing {
    let mut drawing = picture(scene, Some(language), lang);
    let top = drawing.height + GAP;
    for (line, n) in lesson::words(scene.say).get(lang).lines().zip(0..) {
        drawing.words(
            Point::new(0, top + n * (CAPTION_SIZE + 7)),
            line,
            Font::new(CAPTION_SIZE, Ink::Plain),
        );
    }
    drawing
}

/// The board and its aside, and the listing if there is a language for it.
pub fn picture(scene: &Scene, language: Option<Language>, lang: Lang) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.title = lesson::words(scene.say).get(lang).into();
    let mut at = Point::new(0, 0);
    if scene.has_board {
        board::draw(&mut drawing, scene);
        at.x = drawing.width + GAP;
    }
    if let Some(((listing, stages), language)) = scene.code.zip(language) {
        at.y += aside::listing(&mut drawing, at, &language.lines(listing, stages));
    }
    for row in asides::rows(scene) {
        at.y += aside::draw(&mut drawing, at, row, lang);
    }
    if let Some(meaning) = scene.meaning {
        drawing.words(
            Point::new(0, drawing.height + 16),
            asides::meaning(meaning).get(lang),
            Font::new(11, Ink::Dim),
        );
    }
    drawing
}
