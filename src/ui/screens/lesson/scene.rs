//! A step of the lesson on the board.

use ratatui::layout::Rect;

use crate::dungeon::{Position, Size};

use crate::lesson::scene::{Aside, Meaning, Scene};
use crate::text::lesson::asides;
use crate::text::{Lang, Text};
use crate::ui::canvas::Canvas;

use crate::ui::theme::{Ground, Ink, Look};
use crate::ui::widgets::board::{Board, Legend, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

pub const CAPTION_ROWS: u16 = 3;
const RECAP_WIDTH: u16 = 76;

pub fn tile(scene: &Scene, at: Position) -> Tile {
    let dungeon = &scene.exhibit.dungeon;
    let mut tile = match (scene.knight, &scene.other_route) {
        (Some((_, hp)), Some(walked)) => Tile::after(dungeon, at, walked, hp),
        _ if scene.meaning.is_none() => Tile::at_rest(dungeon, at),
        _ => Tile::of(dungeon, at),
    };
    if scene.focus == Some(at) {
        tile.ground = Some(Ground::Focus);
    } else if scene.sources.contains(&at) {
        tile.ground = Some(Ground::Source);
    }
    let ink = if tile.room.is_some() || tile.ground.is_some() { Ink::Strong } else { Ink::Dim };
    tile.note = asides::entry(scene, at).map(|entry| (entry, ink));
    if tile.room.is_none() {
        return tile;
    }
    tile.second_note = asides::second_entry(scene, at).map(|entry| (entry, Ink::Dim));
    if scene.is_proved(at) {
        tile.mark = Some(("√", Ink::Heal));
    }
    if scene.slain == Some(at) {
        tile = tile.struck(Ink::Best);
    }
    if scene.is_a_tie(at) { tile.tied() } else { tile }
}

/// The words below a step: in both languages, if the class is mixed.
pub fn caption(words: Text, ink: Ink, panel: &mut Panel, look: Look) {
    let other = Text::same(words.get(look.lang.other()));
    let is_different = words.get(Lang::En) != words.get(Lang::Zh);
    panel.say(words, ink);
    if look.is_bilingual && is_different {
        panel.say(other, Ink::Yours);
    }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    scene: &Scene,
    mut stage: Stage,
    tile: &dyn Fn(Position) -> Tile,
) {
    stage.caption_rows = CAPTION_ROWS * (1 + u16::from(canvas.look.is_bilingual));
    stage.caption_leads = true;
    if !scene.has_board {
        return stage.draw_without_a_board(canvas, area, RECAP_WIDTH);
    }
    let Size { rows, cols } = scene.exhibit.dungeon.size();
    let extra = usize::from(scene.has_border);
    let mut board = Board::new(Size::new(rows + extra, cols + extra), scene.centre(), tile);
    board.least_digits = 4;
    let is_about_numbers = scene.meaning.is_some()
        || scene.code.is_some()
        || matches!(scene.aside, Aside::CallCounts { .. });
    board.is_a_table = is_about_numbers && scene.knight.is_none();
    board.note_lines += u16::from(scene.meaning == Some(Meaning::NeedWithASword));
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
    stage.draw(canvas, area, &board);
}
