//! Tables of text, from CSV, tab-separated text and workbooks.

mod workbook;
mod write;

use encoding_rs::Encoding;

pub use self::write::unescaped;
use crate::text::{Text, classroom as words};

pub const MOST_BYTES: usize = 8 << 20;
const MOST_ROWS: usize = 20_000;
const MOST_CELLS: usize = 1_000_000;
/// A table has one of these. The first splits least often, and so wins when there is one column.
pub const SEPARATORS: [char; 5] = ['\t', ',', ';', '|', '，'];
/// The CSV reader takes a separator of one byte, so this byte stands in for any separator.
const STAND_IN: &str = "\u{1f}";
/// A line put after the text. Only a quotation mark that is never closed can swallow it.
const LAST_LINE: &str = "\u{1e}";

/// Every table that a file could be. Which one is meant shows only in its header.
pub struct Spreadsheet {
    /// One for each sheet of a workbook, or for each way to split a text.
    pub tables: Vec<FileTable>,
    /// The file's whole text. A workbook has none.
    pub text: Option<String>,
}

#[derive(Clone)]
pub struct FileTable {
    pub rows: Vec<Row>,
    pub file_kind: FileKind,
}

#[derive(Clone)]
pub enum FileKind {
    /// `unclosed_quote` is the row in which a quotation mark opens and never closes.
    Text { separator: char, unclosed_quote: Option<usize> },
    /// `formatted_row` has a cell that the sheet may show otherwise than we read it.
    Sheet { name: String, formatted_row: Option<usize> },
}

#[derive(Clone, Default)]
pub struct Row {
    /// As a spreadsheet numbers it, from 1. One row may take several lines of a text.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Spreadsheet {
    /// A byte-order mark outranks `encoding`.
    pub fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<Self, Text> {
        if bytes.len() > MOST_BYTES {
            return Err(too_large());
        }
        if workbook::is_a_workbook(bytes) {
            return Ok(Self { tables: workbook::sheets(bytes)?, text: None });
        }
        let (text, _, is_garbled) = encoding.decode(bytes);
        if regex!(r"(?i)^\s*<[\s\S]*?<(table|workbook)\b").is_match(&text) {
            return Err(words::IS_A_WEB_PAGE);
        }
        if is_garbled || text.contains('\0') {
            return Err(words::not_in_encoding(encoding.name()));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut tables = Vec::new();
        for separator in SEPARATORS {
            tables.push(FileTable::split(&text, separator)?);
        }
        Ok(Self { tables, text: Some(text) })
    }
}

impl FileTable {
    pub fn new(rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let rows = rows.into_iter().zip(1..).map(|(cells, number)| Row { number, cells });
        Self {
            rows: rows.collect(),
            file_kind: FileKind::Text { separator: ',', unclosed_quote: None },
        }
    }

    /// The length of its longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn split(text: &str, separator: char) -> Result<Self, Text> {
        let text = format!("{}\n{LAST_LINE}", text.replace(separator, STAND_IN));
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(STAND_IN.as_bytes()[0])
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let restored = |cell: &str| cell.replace(STAND_IN, &separator.to_string());
        let mut rows = Vec::new();
        let mut cells = 0;
        let mut number = 0;
        for record in reader.records() {
            let record = record.map_err(Text::same)?;
            cells += record.len();
            if cells > MOST_CELLS + 1 || rows.len() > MOST_ROWS {
                return Err(too_large());
            }
            // A record's position is that of the blank lines before it.
            let byte = record.position().map_or(0, |at| at.byte());
            let blank_lines = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n');
            number += blank_lines.count() + 1;
            rows.push(Row { number, cells: record.iter().map(restored).collect() });
        }
        let is_closed = rows.pop_if(|last| last.cells == [LAST_LINE]).is_some();
        let unclosed_quote = if is_closed { None } else { rows.last().map(|last| last.number) };
        Ok(Self { rows, file_kind: FileKind::Text { separator, unclosed_quote } })
    }

    /// `None` for a sheet of a workbook.
    pub fn separator(&self) -> Option<char> {
        match self.file_kind {
            FileKind::Text { separator, .. } => Some(separator),
            FileKind::Sheet { .. } => None,
        }
    }
}

impl Row {
    /// A cell without the space around it. A cell past the end of the row is empty.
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
