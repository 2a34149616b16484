//! CSV that is safe to open in Excel.

use super::FileTable;
use crate::dungeon::read::fold_char;

/// Without this mark, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl FileTable {
    /// The separator is kept, since whatever wrote the file expects it back.
    pub fn to_csv(&self) -> csv::Result<String> {
        let separator = self.separator().filter(char::is_ascii).unwrap_or(',');
        let mut bytes = Vec::from(BYTE_ORDER_MARK);
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator as u8)
            .terminator(csv::Terminator::CRLF)
            .flexible(true)
            .from_writer(&mut bytes);
        for row in &self.rows {
            writer.write_record(row.cells.iter().map(|cell| escaped(cell, separator)))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// An apostrophe in front makes a spreadsheet take a cell as text.
fn escaped(cell: &str, separator: char) -> String {
    let one = |text: &str| if could_be_a_formula(text) { format!("'{text}") } else { text.into() };
    if separator == ',' {
        return one(cell);
    }
    // A spreadsheet may split a `.csv` file at its commas, whatever its separator is.
    cell.split(',').map(one).collect::<Vec<_>>().join(",")
}

/// The text that someone meant by a cell that is escaped, or is written `="007"` to keep its zeros.
pub fn unescaped(cell: &str) -> &str {
    if let Some(text) = cell.strip_prefix('\'')
        && (could_be_a_formula(text) || text.starts_with(char::is_numeric))
    {
        return text;
    }
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.unwrap_or(cell)
}

fn could_be_a_formula(cell: &str) -> bool {
    let mut characters = cell.trim_start().chars().map(fold_char);
    match characters.next() {
        Some('=' | '@') => true,
        // A signed number is no formula, nor is the dash that some systems put in an empty cell.
        Some('+' | '-') => !characters.all(|c| c.is_ascii_digit() || matches!(c, '.' | ',' | '%')),
        _ => false,
    }
}
