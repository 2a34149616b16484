//! A frame as a terminal renderer takes it, and as a screen reader does.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};

/// The escape codes that turn `before` into `after`, which is of the same size.
pub fn changes(before: &Buffer, after: &Buffer) -> String {
    let mut codes = String::new();
    let mut last_style = String::new();
    let mut cursor = None;
    for (x, y, cell) in before.diff(after) {
        if cursor != Some((x, y)) {
            codes += &format!("\x1b[{};{}H", y + 1, x + 1);
        }
        let style = style(cell);
        if style != last_style {
            codes += &style;
            last_style = style;
        }
        codes += cell.symbol();
        // The renderer may have another idea of any other character's width.
        cursor = cell.symbol().is_ascii().then_some((x + 1, y));
    }
    codes
}

fn style(cell: &Cell) -> String {
    let bold = if cell.modifier.contains(Modifier::BOLD) { ";1" } else { "" };
    format!("\x1b[0{bold}{}{}m", colour(38, cell.fg), colour(48, cell.bg))
}

/// The page always has every colour, so the basic sixteen do not occur.
fn colour(layer: u8, colour: Color) -> String {
    match colour {
        Color::Indexed(index) => format!(";{layer};5;{index}"),
        Color::Rgb(red, green, blue) => format!(";{layer};2;{red};{green};{blue}"),
        _ => String::new(),
    }
}

/// The words and numbers in their places, without the pictures.
pub fn text(buffer: &Buffer, large_numbers: &[(Position, String)]) -> String {
    let mut buffer = buffer.clone();
    for (at, number) in large_numbers {
        buffer.set_string(at.x, at.y, number, Style::new());
    }
    let mut text = String::new();
    for cells in buffer.content.chunks(buffer.area.width.max(1).into()) {
        let shown = cells.iter().filter(|cell| !cell.modifier.contains(Modifier::HIDDEN));
        let line: String = shown.map(Cell::symbol).collect();
        text += line.replace(['▀', '▄', '█'], " ").trim_end();
        text += "\n";
    }
    text
}
