//! Pixel art and large digits, from `assets/sprites.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, centred, pixels};
use super::theme::Ground;
use crate::text::Ink;

/// In pixels.
pub const DIGIT_HEIGHT: u16 = 5;

pub struct Sprite {
    pixels: Vec<&'static [u8]>,
}

impl Sprite {
    pub fn named(name: &str) -> Option<&'static Self> {
        sizes(name).first()
    }

    /// The largest picture of this name that fits in so many pixels.
    pub fn fitting(name: &str, width: u16, height: u16) -> Option<&'static Self> {
        sizes(name).iter().rfind(|sprite| sprite.width() <= width && sprite.height() <= height)
    }

    pub fn width(&self) -> u16 {
        self.pixels.first().map_or(0, |row| row.len() as u16)
    }

    pub fn height(&self) -> u16 {
        self.pixels.len() as u16
    }

    /// Draws the sprite in the middle of some pixels. `#` takes the foreground of `style`.
    pub fn draw(&self, canvas: &mut Canvas, pixels: Rect, style: Style, ground: Ground) {
        self.draw_zoomed(canvas, centred(pixels, self.width(), self.height()), 1, style, ground);
    }

    /// At the top left of `place`, with `zoom` pixels to the side of each of its own.
    fn draw_zoomed(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        zoom: u16,
        style: Style,
        ground: Ground,
    ) {
        let theme = canvas.theme;
        let ink = style.fg.or(theme.page().fg).unwrap_or(Color::Reset);
        for at in Rect::new(0, 0, self.width() * zoom, self.height() * zoom).positions() {
            let letter = self.pixels[usize::from(at.y / zoom)][usize::from(at.x / zoom)];
            let colour = if letter == b'#' { Some(ink) } else { theme.pixel(letter, ground) };
            if let Some(colour) = colour {
                canvas.dot(place.x + at.x, place.y + at.y, colour);
            }
        }
    }
}

fn sizes(name: &str) -> &'static [Sprite] {
    static SPRITES: LazyLock<HashMap<&str, Vec<Sprite>>> = LazyLock::new(|| {
        let mut sprites: HashMap<&str, Vec<Sprite>> = HashMap::new();
        for picture in include_str!("../../assets/sprites.txt").split(": ") {
            let Some((name, rows)) = picture.split_once('\n') else { continue };
            let pixels = rows.split_whitespace().map(str::as_bytes).collect();
            sprites.entry(name.trim()).or_default().push(Sprite { pixels });
        }
        sprites
    });
    SPRITES.get(name).map_or(&[], Vec::as_slice)
}

/// Characters that have no picture are left out.
fn digits(text: &str) -> impl Iterator<Item = &'static Sprite> {
    text.chars().filter_map(|c| Sprite::named(c.encode_utf8(&mut [0; 4])))
}

pub fn large_width(text: &str, zoom: u16) -> u16 {
    let gap = zoom.div_ceil(2);
    digits(text).map(|digit| digit.width() * zoom + gap).sum::<u16>().saturating_sub(gap)
}

/// Draws `text` at the top left of some pixels.
pub fn draw_large(canvas: &mut Canvas, mut pixels: Rect, text: &str, zoom: u16, style: Style) {
    for digit in digits(text) {
        digit.draw_zoomed(canvas, pixels, zoom, style, Ground::Room);
        pixels.x += digit.width() * zoom + zoom.div_ceil(2);
    }
}

/// Draws the largest picture of this name that fits in `area`, if pictures can be drawn at all.
pub fn draw_picture(canvas: &mut Canvas, area: Rect, name: &str) {
    if !canvas.has_sprites() {
        return;
    }
    let place = pixels(area);
    if let Some(sprite) = Sprite::fitting(name, place.width, place.height) {
        let zoom = (place.width / sprite.width()).min(place.height / sprite.height());
        let place = centred(place, sprite.width() * zoom, sprite.height() * zoom);
        sprite.draw_zoomed(canvas, place, zoom, canvas.ink(Ink::Plain), Ground::Room);
    }
}
