//! The logo and the tagline.

use ratatui::layout::Rect;

use crate::text::{menus, names};
use crate::ui::canvas::{Canvas, pixels, row, split_bottom};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::sprite::Sprite;

/// In fewer rows than this, the menu needs the room more.
const TALL: u16 = 20;

/// Draws them at the top of `area`, and returns what is below them.
pub fn draw(canvas: &mut Canvas, area: Rect) -> Rect {
    let name_rows = draw_name(canvas, area);
    let spacing = u16::from(area.height >= TALL);
    let tagline_row = name_rows + spacing;
    let tagline = canvas.say(&menus::TAGLINE).into_owned();
    canvas.put_centred(row(area, tagline_row), &tagline, canvas.ink(Ink::Strong));
    let (_, below) = split_bottom(area, area.height - (tagline_row + 1 + spacing));
    below
}

/// Returns how many rows it took.
fn draw_name(canvas: &mut Canvas, area: Rect) -> u16 {
    let style = canvas.ink(Ink::Best);
    if let Some(logo) = Sprite::named("logo")
        && !canvas.look.ascii
        && area.height >= TALL
        && area.width >= logo.width()
    {
        let rows = logo.height().div_ceil(2);
        logo.draw(canvas, pixels(Rect { height: rows, ..area }), style, Ground::Room);
        return rows;
    }
    canvas.put_centred(row(area, 0), &canvas.say(&names::GAME).to_uppercase(), style);
    1
}
