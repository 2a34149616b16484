//! Where the board, the panel and the caption go, on each sort of screen.

use ratatui::layout::Rect;

use super::canvas::{Canvas, centred, pixels, right_of, row, split_bottom, split_top};
use super::levels::LEVELS_WIDTH;
use super::sprite::Sprite;
use super::theme::Ground;
use super::{beside, board, field, panel};
use crate::text::{Ink, menus, names};
use crate::view::block::Block;
use crate::view::{Layout, View};

const PAGE_WIDTH: u16 = 68;
const CARD_WIDTH: u16 = 48;
const CARD_ROWS: u16 = 12;
const HOME_MENU_WIDTH: u16 = 39;
const LIST_WIDTH: u16 = 32;
const ROWS_AROUND_A_FIELD: u16 = 4;
/// In fewer rows than this, the home screen's menu needs the room more than the logo does.
const ROWS_FOR_A_LOGO: u16 = 20;
/// A tall window is not filled beyond this, so that things stay together.
const MOST_ROWS: u16 = 36;

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View) {
    let blocks = &view.panel.blocks;
    match view.layout {
        Layout::Page => panel::draw_centred(canvas, centred(area, PAGE_WIDTH, area.height), blocks),
        Layout::Card => {
            // The card's top stays still while the words at its foot change.
            let column = centred(area, CARD_WIDTH, area.height);
            let rows = panel::height(canvas, column, blocks).max(CARD_ROWS);
            panel::draw(canvas, centred(column, CARD_WIDTH, rows), blocks);
        }
        Layout::Puzzle | Layout::Lesson | Layout::Quiz => beside::draw(canvas, area, view),
        Layout::Home => home(canvas, area, view),
        Layout::Campaign => campaign(canvas, area, view),
        Layout::Load => load(canvas, area, view),
        Layout::Ending => ending(canvas, area, view),
    }
}

fn draw_the_board(canvas: &mut Canvas, area: Rect, view: &View) {
    if let Some(board) = &view.board {
        board::draw_centred(canvas, area, board);
    }
}

fn home(canvas: &mut Canvas, area: Rect, view: &View) {
    let is_large = area.width >= 110 && area.height >= MOST_ROWS;
    let page = if is_large { centred(area, 108, 35) } else { centred(area, 78, 22) };
    let spacing = if page.height >= ROWS_FOR_A_LOGO { 1 } else { 0 };
    let tagline_row = draw_the_name(canvas, page) + spacing;
    let tagline = canvas.say(&menus::TAGLINE);
    canvas.put_centred(row(page, tagline_row), &tagline, canvas.ink(Ink::Strong));
    let (_, below) = split_top(page, tagline_row + 1 + spacing);

    let (mut body, about) = split_bottom(below, 2 + spacing);
    if body.width >= 76 && body.height >= 13 {
        draw_the_board(canvas, right_of(body, HOME_MENU_WIDTH + 2), view);
        body.width = HOME_MENU_WIDTH;
    }
    panel::draw_centred(canvas, centred(body, HOME_MENU_WIDTH, body.height), &view.panel.blocks);
    if let [Block::Paragraph { text, ink, .. }] = &view.caption.blocks[..] {
        let lines = canvas.wrap(text, about.width);
        // A caption of one line has room to stand clear of the board.
        let first_row = if lines.len() == 1 { spacing } else { 0 };
        for (line, n) in lines.iter().zip(first_row..) {
            canvas.put_centred(row(about, n), line, canvas.ink(*ink));
        }
    }
}

/// Returns how many rows the name took.
fn draw_the_name(canvas: &mut Canvas, area: Rect) -> u16 {
    let style = canvas.ink(Ink::Best);
    if let Some(logo) = Sprite::named("logo")
        && !canvas.look.ascii
        && area.height >= ROWS_FOR_A_LOGO
        && area.width >= logo.width()
    {
        let rows = logo.height().div_ceil(2);
        logo.draw(canvas, pixels(Rect { height: rows, ..area }), style, Ground::Room);
        return rows;
    }
    canvas.put_centred(row(area, 0), &canvas.say(&names::GAME).to_uppercase(), style);
    1
}

fn campaign(canvas: &mut Canvas, area: Rect, view: &View) {
    let has_preview = area.width >= 118;
    let mut page = centred(area, if has_preview { 140 } else { LEVELS_WIDTH }, MOST_ROWS);
    if has_preview {
        draw_the_board(canvas, right_of(page, LEVELS_WIDTH + 2), view);
        page.width = LEVELS_WIDTH;
    }
    let about_rows = if page.width == LEVELS_WIDTH { 3 } else { (page.height / 4).clamp(3, 6) };
    let (levels, about) = split_bottom(page, about_rows);
    panel::draw(canvas, levels, &view.panel.blocks);
    panel::draw(canvas, about, &view.caption.blocks);
}

fn load(canvas: &mut Canvas, area: Rect, view: &View) {
    let page = centred(area, 110, (area.height - 1).min(MOST_ROWS));
    let page = Rect { y: page.y + 1, ..page };
    let blocks = &view.caption.blocks;
    // Room is kept for the prompt and for the answer, so that the list stays still.
    let top_rows =
        panel::height(canvas, page, blocks).max(field::rows(canvas) + ROWS_AROUND_A_FIELD);
    let (top, below) = split_top(page, top_rows);
    panel::draw(canvas, top, blocks);
    panel::draw(canvas, Rect { width: LIST_WIDTH, ..below }, &view.panel.blocks);
    if below.width > 2 * LIST_WIDTH {
        draw_the_board(canvas, right_of(below, LIST_WIDTH + 2), view);
    }
}

fn ending(canvas: &mut Canvas, area: Rect, view: &View) {
    let page = centred(area, 76, MOST_ROWS);
    let (above, below) = split_bottom(page, panel::height(canvas, page, &view.panel.blocks));
    if above.height >= 10 {
        draw_the_board(canvas, split_bottom(above, 1).0, view);
    }
    panel::draw(canvas, below, &view.panel.blocks);
}
