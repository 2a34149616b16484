//! The layout that every screen with a board shares: the board, a panel beside it, and words below.

use ratatui::layout::Rect;

use super::board::{Board, Legend};
use super::panel::Panel;
use crate::ui::canvas::{Canvas, centred, split_bottom};
use crate::ui::theme::Ink;

/// Narrower than this, the panel goes below the board.
const SIDE_BY_SIDE: u16 = 64;
const CAPTION_WIDTH: u16 = 100;

#[derive(Default)]
pub struct Stage {
    pub panel: Panel,
    /// Wider than usual, for code.
    pub panel_width: Option<u16>,
    pub legend: Vec<Legend>,
    pub caption: Panel,
    /// Kept free for the caption, so that the board stays still as the words change.
    pub caption_rows: u16,
}

impl Stage {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, board: &Board) {
        let spacing = u16::from(area.height >= 30);
        let area = centred(area, area.width, area.height - 2 * spacing);
        let caption_area = indented(centred(
            area,
            CAPTION_WIDTH,
            if self.caption_rows > 0 { area.height / 2 } else { area.height / 5 },
        ));
        let caption_rows =
            self.caption.height(canvas, caption_area).max(self.caption_rows.min(area.height / 3));
        let (area, caption) = split_bottom(area, caption_rows);
        let (area, legend) = split_bottom(area, u16::from(area.height >= 14));
        let caption = centred(caption, CAPTION_WIDTH, caption.height);
        let rule =
            Rect { width: 1, height: self.caption.height(canvas, indented(caption)), ..caption };
        canvas.fill(rule, "┃", canvas.ink(Ink::Best));
        self.caption.draw(canvas, indented(caption));
        self.draw_legend(canvas, legend);

        if area.width >= SIDE_BY_SIDE {
            self.draw_side_by_side(canvas, area, board);
        } else {
            // A caption says what matters, so with one the board gets the room.
            let wanted = if self.caption_rows > 0 { 0 } else { self.panel.height(canvas, area) };
            let (above, below) = split_bottom(
                area,
                wanted.min(area.height.saturating_sub(board.least_height()).max(2)),
            );
            board.draw(canvas, above);
            self.panel.draw(canvas, below);
        }
    }

    fn draw_side_by_side(&self, canvas: &mut Canvas, area: Rect, board: &Board) {
        let gap = if area.width >= 100 { 4 } else { 2 };
        let usual = (area.width / 4).clamp(29, 44);
        let panel_width = self.panel_width.unwrap_or(usual).min(area.width - 30);
        let plan = board.plan(canvas, Rect { width: area.width - panel_width - gap, ..area });
        let width = plan.width()
            + if self.panel.is_empty() && self.panel_width.is_none() {
                0
            } else {
                gap + panel_width
            };
        let both = centred(area, width, plan.height());
        plan.draw(canvas, both.x, both.y);

        let column = Rect { x: both.x + plan.width() + gap, width: panel_width, ..area };
        let top = (both.y + 1).min(area.bottom() - self.panel.height(canvas, column));
        self.panel.draw(canvas, Rect { y: top, height: area.bottom() - top, ..column });
    }

    fn draw_legend(&self, canvas: &mut Canvas, area: Rect) {
        let mut total = 0;
        for entry in &self.legend {
            total += canvas.width(entry.glyph) + canvas.width(&canvas.say(&entry.meaning)) + 4;
        }
        let mut rest = centred(area, total.saturating_sub(3), area.height);
        let mut gap = "";
        for entry in &self.legend {
            rest = canvas.put(rest, &format!("{gap}{} ", entry.glyph), canvas.ink(entry.ink));
            rest = canvas.put(rest, &canvas.say(&entry.meaning), canvas.ink(Ink::Dim));
            gap = "   ";
        }
    }
}

fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area }
}
