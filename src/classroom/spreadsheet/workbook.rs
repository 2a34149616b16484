//! `.xlsx`, `.xls` and `.ods`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Sheets, Xlsx};

use super::{FileKind, FileTable, MOST_BYTES, MOST_CELLS, MOST_ROWS, Row, too_large};
use crate::text::{Text, classroom as words};

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const MOST_UNPACKED_BYTES: u64 = 8 * MOST_BYTES as u64;

/// Only the first bytes tell, since course systems export plain text under the name `.xls`.
pub fn is_a_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<FileTable>, Text> {
    if bytes.starts_with(ZIP) {
        check_unpacked_size(bytes)?;
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut cells = Cells::default();
    let mut tables = Vec::new();
    let mut sheets = book.sheets_metadata().to_vec();
    // A hidden sheet is not the one that the teacher is looking at.
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible);
    for name in sheets.into_iter().map(|sheet| sheet.name) {
        if let Sheets::Xlsx(book) = &mut book {
            stream(book, &name, &mut cells)?;
        } else {
            let range = book.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                cells.add(top as usize + row, left as usize + column, data, None)?;
            }
        }
        tables.push(FileTable {
            rows: cells.take_rows(),
            file_kind: FileKind::Sheet { name, formatted_row: cells.formatted_row.take() },
        });
    }
    Ok(tables)
}

/// A small archive can unpack to gigabytes.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Text> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(unreadable)?;
        left -= io::copy(&mut file.take(left), &mut io::sink()).map_err(unreadable)?;
        if left == 0 {
            return Err(too_large());
        }
    }
    Ok(())
}

/// Reads cell by cell, so that one stray cell far away does not make a vast grid.
fn stream(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, cells: &mut Cells) -> Result<(), Text> {
    // A sheet that is only a chart has no cells.
    let Ok(mut reader) = book.worksheet_cells_reader(sheet) else { return Ok(()) };
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.map_or("", |format| &format.format_code);
        cells.add(row as usize, column as usize, &cell.get_value().clone().into(), Some(format))?;
    }
    Ok(())
}

/// The sheet being read, and what the whole workbook has used of the limits.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Row>,
    width: usize,
    in_earlier_sheets: usize,
    bytes: usize,
    formatted_row: Option<usize>,
}

impl Cells {
    /// Only `.xlsx` tells us a cell's `format`.
    fn add(
        &mut self,
        row: usize,
        column: usize,
        data: &Data,
        format: Option<&str>,
    ) -> Result<(), Text> {
        let text = as_text(data, format.unwrap_or_default());
        if text.is_empty() {
            return Ok(());
        }
        let is_plain = |format: &str| regex!(r"^(General|@|0*(\.0+)?%?)(_ )?$").is_match(format);
        if !matches!(data, Data::String(_)) && !format.is_some_and(is_plain) {
            self.formatted_row.get_or_insert(row + 1);
        }
        self.bytes += text.len();
        self.width = self.width.max(column + 1);
        self.rows.entry(row).or_default();
        if self.count() > MOST_CELLS || self.rows.len() > MOST_ROWS || self.bytes > MOST_BYTES {
            return Err(too_large());
        }
        self.rows.entry(row).or_default().set(column, text);
        Ok(())
    }

    fn count(&self) -> usize {
        self.in_earlier_sheets + self.rows.len() * self.width
    }

    fn take_rows(&mut self) -> Vec<Row> {
        self.in_earlier_sheets = self.count();
        let width = std::mem::take(&mut self.width);
        let mut rows = Vec::new();
        for (index, Row { mut cells, .. }) in std::mem::take(&mut self.rows) {
            cells.resize(width, String::new());
            rows.push(Row { number: index + 1, cells });
        }
        rows
    }
}

/// What the cell shows, where its number format changes the meaning: `002701`, or `85%`.
fn as_text(data: &Data, format: &str) -> String {
    let pads_with_zeros = format.len() > 1 && format.bytes().all(|byte| byte == b'0');
    match data {
        Data::Float(number) if pads_with_zeros => format!("{number:0width$}", width = format.len()),
        Data::Float(number) if regex!("[0#]%").is_match(format) => {
            // Rounding hides the error of binary fractions: 0.57 × 100 is 56.99999999999999.
            format!("{}%", (number * 1e10).round() / 1e8)
        }
        // Left alone, a date would be a count of days.
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        _ => data.to_string(),
    }
}

fn unreadable(reason: impl Display) -> Text {
    words::bad_workbook(&reason.to_string())
}
