//! Tables of text, from CSV, tab-separated text and workbooks.

mod workbook;
mod write;

use encoding_rs::Encoding;

pub use self::write::unguarded;
use crate::text::{Text, classroom as words};

pub const MOST_BYTES: usize = 8 << 20;
const MOST_ROWS: usize = 20_000;
const MOST_CELLS: usize = 1_000_000;
/// The first splits least often, and so wins when there is only one column.
const SEPARATORS: [u8; 4] = [b'\t', b',', b';', b'|'];

/// Every table that a file could be. Which one is meant shows only in its header.
pub struct Spreadsheet {
    /// One for each sheet of a workbook, or for each way to split a text.
    pub tables: Vec<Table>,
    /// The whole of it, unless it is a workbook.
    pub text: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub rows: Vec<Row>,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Text { separator: u8 },
    Sheet { name: String },
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Its line or row in the file, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Spreadsheet {
    /// A byte-order mark outranks `encoding`.
    pub fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<Self, Text> {
        if bytes.len() > MOST_BYTES {
            return Err(too_large());
        }
        if workbook::is_one(bytes) {
            return Ok(Self { tables: workbook::sheets(bytes)?, text: None });
        }
        let (text, _, is_garbled) = encoding.decode(bytes);
        if is_garbled || text.contains('\0') {
            return Err(words::not_in_encoding(encoding.name()));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut tables = Vec::new();
        for separator in SEPARATORS {
            tables.push(Table::split(&text, separator)?);
        }
        // The comma of a Chinese keyboard.
        if text.contains('，') {
            tables.push(Table::split(&text.replace('，', ","), b',')?);
        }
        Ok(Self { tables, text: Some(text) })
    }
}

impl Table {
    pub fn new(rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let rows = rows.into_iter().zip(1..).map(|(cells, number)| Row { number, cells });
        Self { rows: rows.collect(), origin: Origin::Text { separator: b',' } }
    }

    /// The length of its longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn split(text: &str, separator: u8) -> Result<Self, Text> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut rows = Vec::new();
        let mut cells = 0;
        for record in reader.records() {
            let record = record.map_err(Text::same)?;
            cells += record.len();
            if cells > MOST_CELLS || rows.len() == MOST_ROWS {
                return Err(too_large());
            }
            // A record's position is that of the blank lines before it.
            let (byte, line) = record.position().map_or((0, 1), |at| (at.byte(), at.line()));
            let blank_lines = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n');
            let number = line as usize + blank_lines.count();
            rows.push(Row { number, cells: record.iter().map(String::from).collect() });
        }
        Ok(Self { rows, origin: Origin::Text { separator } })
    }
}

impl Row {
    /// Without the space around it. Past the end of the row, it is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn set(&mut self, column: usize, text: String) {
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = text;
    }
}

fn too_large() -> Text {
    words::table_too_large(MOST_BYTES >> 20, MOST_ROWS, MOST_CELLS)
}
