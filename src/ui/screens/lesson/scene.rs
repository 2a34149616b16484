//! A step of the lesson on the board.

use ratatui::layout::Rect;

use crate::dungeon::{Position, Size};
use crate::lesson::scene::{Meaning, Scene};
use crate::text::lesson::asides;
use crate::text::names;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Figure, Notes, TIE, Tile, Trail};
use crate::ui::widgets::stage::Stage;

/// Three lines and a blank one.
pub const CAPTION_ROWS: u16 = 4;

/// Brackets say what colour says: `[room in question]` and `(its sources)`.
pub fn tile(scene: &Scene, at: Position) -> Tile {
    let (dungeon, solution) = (&scene.exhibit.dungeon, &scene.exhibit.solution);
    let mut tile = match scene.knight {
        Some((place, hp)) if place == at => {
            Tile { figure: Some(Figure::knight(hp)), ..Tile::of(dungeon, at) }
        }
        None if scene.meaning.is_none() => Tile::at_rest(dungeon, at),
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
        (tile.note, tile.ground) =
            (value.map(|value| (format!("[{value}]"), Ink::Strong)), Some(Ground::Focus));
    } else if scene.sources.contains(&at) {
        (tile.note, tile.ground) =
            (value.map(|value| (format!("({value})"), Ink::Strong)), Some(Ground::Source));
    } else {
        tile.note =
            value.map(|value| (value, if tile.room.is_some() { Ink::Strong } else { Ink::Dim }));
    }
    if scene.shades_ties
        && tile.room.is_some()
        && solution.on_a_best_route[at]
        && !solution.route.visits(at)
    {
        (tile.mark, tile.ground) = (Some((TIE, Ink::Best)), Some(Ground::Tie));
    }
    tile
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    scene: &Scene,
    mut stage: Stage,
    tile: &dyn Fn(Position) -> Tile,
) {
    let (Size { rows, cols }, extra) =
        (scene.exhibit.dungeon.size(), usize::from(scene.has_border));
    let route_end = scene.best_route.as_ref().map(|route| route.end());
    let mut board = Board::new(
        Size::new(rows + extra, cols + extra),
        scene.focus.or(route_end).unwrap_or(Position::START),
        tile,
    );
    (board.notes, board.counts_from, board.least_digits) = (Notes::Large, 0, 4);
    board.trails.extend(scene.best_route.as_ref().map(|route| (route, Trail::Best)));
    board.trails.extend(scene.other_route.as_ref().map(|route| (route, Trail::Yours)));
    if stage.legend.is_empty() {
        stage.legend.extend(scene.meaning.map(|meaning| ("", Ink::Dim, asides::meaning(meaning))));
    }
    Stage { caption_rows: CAPTION_ROWS, ..stage }.draw(canvas, area, &board);
}
