//! Pixel art and large digits, from `assets/sprites.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::style::{Color, Style};

use crate::ui::canvas::Canvas;
use crate::ui::theme::Ground;

/// Large digits take this many rows.
pub const DIGIT_ROWS: u16 = 3;

pub struct Sprite {
    pixels: Vec<&'static [u8]>,
}

impl Sprite {
    pub fn named(name: &str) -> Option<&'static Self> {
        static SPRITES: LazyLock<HashMap<&str, Sprite>> = LazyLock::new(|| {
            let pictures = include_str!("../../../assets/sprites.txt")
                .split(": ")
                .filter_map(|picture| picture.split_once('\n'));
            pictures
                .map(|(name, rows)| {
                    (
                        name.trim(),
                        Sprite { pixels: rows.split_whitespace().map(str::as_bytes).collect() },
                    )
                })
                .collect()
        });
        SPRITES.get(name)
    }

    pub fn width(&self) -> u16 {
        self.pixels.first().map_or(0, |row| row.len() as u16)
    }

    pub fn height(&self) -> u16 {
        self.pixels.len().div_ceil(2) as u16
    }

    /// Draws over what is there. `#` pixels take the foreground of `style`.
    pub fn draw(&self, canvas: &mut Canvas, (left, top): (u16, u16), style: Style, ground: Ground) {
        let theme = canvas.look.theme;
        let colour = |row: Option<&&[u8]>, x: u16| match row?.get(usize::from(x))? {
            b'#' => Some(style.fg.or(theme.page().fg).unwrap_or(Color::Reset)),
            &letter => theme.pixel(letter, ground),
        };
        for (pair, y) in self.pixels.chunks(2).zip(top..) {
            for x in 0..self.width() {
                let Some(cell) = canvas.cell(left + x, y) else { continue };
                match (colour(pair.first(), x), colour(pair.get(1), x)) {
                    // The background too, because many fonts leave a hairline between blocks.
                    (Some(upper), Some(lower))
                        if upper == lower && theme.paints() && upper != Color::Reset =>
                    {
                        cell.set_char('█').set_fg(upper).set_bg(upper)
                    }
                    (Some(upper), Some(lower)) if upper == lower => {
                        cell.set_char('█').set_fg(upper)
                    }
                    (Some(upper), Some(lower)) => cell.set_char('▀').set_fg(upper).set_bg(lower),
                    (Some(upper), None) => cell.set_char('▀').set_fg(upper),
                    (None, Some(lower)) => cell.set_char('▄').set_fg(lower),
                    (None, None) => continue,
                };
            }
        }
    }
}

/// Characters that have no picture are left out.
fn digits(text: &str) -> impl Iterator<Item = &'static Sprite> {
    text.chars().filter_map(|c| Sprite::named(c.encode_utf8(&mut [0; 4])))
}

pub fn large_width(text: &str) -> u16 {
    digits(text).map(|digit| digit.width() + 1).sum::<u16>().saturating_sub(1)
}

pub fn draw_large(canvas: &mut Canvas, (mut left, top): (u16, u16), text: &str, style: Style) {
    for digit in digits(text) {
        digit.draw(canvas, (left, top), style, Ground::Slab);
        left += digit.width() + 1;
    }
}
