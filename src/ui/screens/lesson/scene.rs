//! A step of the lesson on the board.

use ratatui::layout::Rect;

use crate::dungeon::{Position, Size};
use crate::lesson::Exhibit;
use crate::lesson::scene::{Meaning, Scene};
use crate::text::lesson::asides;
use crate::text::names;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Legend, Tile, Trail};
use crate::ui::widgets::stage::Stage;

pub const CAPTION_ROWS: u16 = 3;

/// Brackets say what colour says: `[room in question]` and `(its sources)`.
pub fn tile(scene: &Scene, at: Position) -> Tile {
    let Exhibit { dungeon, solution } = &scene.exhibit;
    let mut tile = match (scene.knight, &scene.other_route) {
        (Some((_, hp)), Some(walked)) => Tile::after(dungeon, at, walked, hp),
        _ if scene.meaning.is_none() => Tile::at_rest(dungeon, at),
        _ => Tile::of(dungeon, at),
    };
    // No room looks at the far corner of the border.
    let is_unused = at.row == dungeon.size().rows && at.col == dungeon.size().cols;
    let written = |value| {
        if scene.meaning == Some(Meaning::Total) {
            names::signed(value)
        } else {
            names::entry(value)
        }
    };
    let value = (scene.values)(at).filter(|_| !is_unused).map(written);
    if scene.focus == Some(at) {
        let value = value.or(scene.asks.then(|| "?".into()));
        tile.note = value.map(|value| (format!("[{value}]"), Ink::Strong));
        tile.ground = Some(Ground::Focus);
    } else if scene.sources.contains(&at) {
        tile.note = value.map(|value| (format!("({value})"), Ink::Strong));
        tile.ground = Some(Ground::Source);
    } else {
        let ink = if tile.room.is_some() { Ink::Strong } else { Ink::Dim };
        tile.note = value.map(|value| (value, ink));
    }
    let is_tie = || solution.on_a_best_route[at] && !solution.route.visits(at);
    if scene.shades_ties && tile.room.is_some() && is_tie() { tile.tied() } else { tile }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    scene: &Scene,
    mut stage: Stage,
    tile: &dyn Fn(Position) -> Tile,
) {
    let Size { rows, cols } = scene.exhibit.dungeon.size();
    let extra = usize::from(scene.has_border);
    let route_end = scene.best_route.as_ref().map(|route| route.end());
    let focus = scene.focus.or(route_end).unwrap_or(Position::START);
    let mut board = Board::new(Size::new(rows + extra, cols + extra), focus, tile);
    board.counts_from = 0;
    board.least_digits = 4;
    if let Some(route) = &scene.best_route {
        board.add(route, Trail::Best);
    }
    if let Some(route) = &scene.other_route {
        board.add(route, Trail::Yours);
    }
    if let Some(meaning) = scene.meaning
        && stage.legend.is_empty()
    {
        stage.legend.push(Legend::new("", Ink::Dim, asides::meaning(meaning)));
    }
    Stage { caption_rows: CAPTION_ROWS, caption_leads: true, ..stage }.draw(canvas, area, &board);
}
