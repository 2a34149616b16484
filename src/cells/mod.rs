//! The terminal's renderer: from a frame to coloured cells, with the layout, the art and the motion.
//!
//! `edges` draws what surrounds every screen, and `layout` divides the rest between the `board`
//! and the `panel`s.

mod beside;
mod board;
mod canvas;
mod curve;
mod dialog;
mod edges;
mod field;
mod headline;
mod layout;
mod legend;
mod lesson;
mod levels;
mod menu;
mod panel;
mod sprite;
mod table;
mod theme;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
pub use self::canvas::Drawn;
use crate::ui::App;

pub fn draw(app: &App, buffer: &mut Buffer) -> Drawn {
    let frame = app.frame();
    let mut canvas = Canvas::new(buffer, app.context.look, app.context.now);
    if let Some(area) = edges::draw(&mut canvas, &frame) {
        layout::draw(&mut canvas, area, &frame.view);
        // Notices lie over the screen, so that nothing moves when a notice comes or goes.
        edges::draw_notices(&mut canvas, area, frame.notices);
        if let Some(dialog) = &frame.dialog {
            dialog::draw(&mut canvas, dialog);
        }
    }
    canvas.drawn
}
