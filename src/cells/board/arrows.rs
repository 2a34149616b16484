//! An arrow through the wall between two rooms. It reaches into the blank cells of each room.

use ratatui::layout::{Position as Spot, Rect};
use ratatui::style::Modifier;

use crate::cells::canvas::Canvas;
use crate::cells::theme::Ground;
use crate::dungeon::Step;
use crate::view::Arrow;

/// `first` is the inside of the upper or the left room. `through` is a cell in it that the arrow
/// is in line with. `grounds` are those of the two rooms.
pub fn draw(canvas: &mut Canvas, arrow: Arrow, first: Rect, through: Spot, grounds: [Ground; 2]) {
    let is_upright = arrow.step == Step::Down;
    let cell = |offset: i16| {
        if is_upright {
            Spot::new(through.x, first.bottom().saturating_add_signed(offset))
        } else {
            Spot::new(first.right().saturating_add_signed(offset), through.y)
        }
    };
    // Across, one blank is left, or the arrow would read as part of a number.
    let (most, spare) =
        if is_upright { ((first.height / 3).max(1), 0) } else { ((first.width / 4).max(3), 1) };
    let mut reach = |way: i16| {
        let is_blank = |&n: &i16| {
            let Spot { x, y } = cell(n * way);
            canvas.cell(x, y).is_some_and(|cell| cell.symbol() == " ")
        };
        let blanks = (1..=most as i16).take_while(is_blank).count() as i16;
        (blanks - spare).max(0)
    };
    let (start, end) = (-reach(-1), reach(1));

    let [head, shaft] = glyphs(arrow, canvas.look.ascii);
    let tip = if arrow.is_backwards { start } else { end };
    for offset in start..=end {
        let is_the_head = offset == tip;
        // The wall opens, and takes the floor of the room that the arrow comes from.
        let is_in_the_second = offset > 0 || (offset == 0 && arrow.is_backwards);
        let ground = if is_in_the_second { grounds[1] } else { grounds[0] };
        let mut style = canvas.theme.on_ground(arrow.ink(), ground);
        let mut glyph = if is_the_head { head } else { shaft };
        if !arrow.wins {
            style = style.remove_modifier(Modifier::BOLD);
        } else if canvas.theme.has_many_colours() {
            // From the back of a classroom, only a solid bar looks bold.
            style =
                canvas.theme.on_ground(arrow.ink(), Ground::Room).add_modifier(Modifier::REVERSED);
            glyph = if is_the_head { head } else { " " };
        }
        let Spot { x, y } = cell(offset);
        canvas.fill(Rect::new(x, y, 1, 1), glyph, style);
    }
}

/// The arrow's head and its shaft.
fn glyphs(arrow: Arrow, ascii: bool) -> [&'static str; 2] {
    let [bold, thin, plain] = match (arrow.step, arrow.is_backwards) {
        (Step::Down, true) => ["▲", "↑", "^"],
        (Step::Down, false) => ["▼", "↓", "v"],
        (Step::Right, true) => ["◄", "←", "<"],
        (Step::Right, false) => ["►", "→", ">"],
    };
    let [heavy, light] = if arrow.step == Step::Down { ["┃", "│"] } else { ["━", "─"] };
    match (arrow.wins, ascii) {
        (true, false) => [bold, heavy],
        (false, false) => [thin, light],
        (true, true) => [plain, "#"],
        (false, true) => [plain, light],
    }
}
