//! Dungeons as text that reads back unchanged.

use super::{Dungeon, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Nested lists, one dungeon a line
    Json,
    /// A "rows cols" line and then the rows, as judges give them
    Text,
    /// Comma-separated rows
    Csv,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Json, Self::Text, Self::Csv];

    /// The dungeon, ending in a newline.
    pub fn write(self, dungeon: &Dungeon) -> String {
        match self {
            Self::Json => format!("[[{}]]\n", joined(dungeon, ",", "],[")),
            Self::Text => {
                let Size { rows, cols } = dungeon.size();
                format!("{rows} {cols}\n{}\n", joined(dungeon, " ", "\n"))
            }
            Self::Csv => {
                let sign = if could_pass_for_a_header(dungeon) { "+" } else { "" };
                format!("{sign}{}\n", joined(dungeon, ",", "\n"))
            }
        }
    }

    /// One of several dungeons in a file, counted from 1. Bare rows need a title to keep them
    /// apart.
    pub fn write_numbered(self, dungeon: &Dungeon, number: u64) -> String {
        match self {
            Self::Csv => {
                let gap = if number > 1 { "\n" } else { "" };
                format!("{gap}Dungeon #{number}:\n{}", self.write(dungeon))
            }
            Self::Json | Self::Text => self.write(dungeon),
        }
    }
}

fn joined(dungeon: &Dungeon, between_rooms: &str, between_rows: &str) -> String {
    let row = |row: &[i32]| row.iter().map(i32::to_string).collect::<Vec<_>>().join(between_rooms);
    dungeon.rows().map(row).collect::<Vec<_>>().join(between_rows)
}

/// A size, a row number or a column number never has a sign, so `+` marks the first number as a
/// room.
fn could_pass_for_a_header(dungeon: &Dungeon) -> bool {
    let first = dungeon.room(Position::START);
    let size = dungeon.size();
    first == 0 || first == 1 || (first > 0 && (size.cols == 2 || size.rows == 1))
}
