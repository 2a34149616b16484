//! What the teacher's commands share: reading a class list, and writing grades.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use encoding_rs::Encoding;

use super::options::Console;
use super::output;
use crate::classroom::class_list::ClassList;
use crate::classroom::columns::Chosen;
use crate::classroom::grades::{self, Grade, Gradebook, Scale};
use crate::classroom::spreadsheet::{MOST_BYTES, Spreadsheet};
use crate::terminal::machine::Machine;
use crate::text::{Text, classroom as words, problems};
use crate::ui::Host;

#[derive(Args)]
pub struct ListOptions {
    /// The class list: CSV, tab-separated text, a workbook, or one name a line
    #[arg(long, value_name = "FILE")]
    pub names: Option<PathBuf>,
    /// The column of names, by heading, letter or number [default: found from the header]
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    /// The column of ids, likewise
    #[arg(long, value_name = "COLUMN")]
    id_column: Option<String>,
    /// What text is, if it has no byte-order mark: gbk, big5, windows-1252…
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = encoding)]
    pub encoding: &'static Encoding,
}

#[derive(Args)]
pub struct GradeOptions {
    /// Also write a copy of the class list, with the scores in this column
    #[arg(long, value_name = "HEADING", requires = "names")]
    column: Option<String>,
    /// Scale the scores to this maximum
    #[arg(long, value_name = "POINTS", value_parser = points)]
    out_of: Option<f64>,
}

/// Where grades go. It is settled before the work begins, so that no work is lost to a mistake.
pub struct GradeFiles {
    path: PathBuf,
    copy: Option<(PathBuf, Gradebook)>,
    out_of: Option<f64>,
}

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("try gbk, big5 or windows-1252")
}

fn points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|points| (0.01..=1e6).contains(points));
    points.ok_or("give a number from 0.01 to 1000000")
}

/// Reads a table and makes something of it. An error names the file.
pub fn read<T>(
    path: &Path,
    encoding: &'static Encoding,
    make: impl FnOnce(&Spreadsheet) -> Result<T, Text>,
) -> Result<T, Text> {
    let bytes = Machine::new().read_file(path, MOST_BYTES);
    let bytes = bytes.map_err(|error| problems::cannot_read(path, &error))?;
    let made = Spreadsheet::read(&bytes, encoding).and_then(|file| make(&file));
    made.map_err(|problem| within(path, problem))
}

pub fn within(path: &Path, words: Text) -> Text {
    problems::within(&path.to_string_lossy(), words)
}

impl ListOptions {
    pub fn chosen(&self) -> Chosen {
        Chosen { name: self.name_column.clone(), id: self.id_column.clone() }
    }

    /// Says what it chose and skipped.
    pub fn read(&self, console: &Console) -> Result<Option<ClassList>, Text> {
        let Some(path) = &self.names else { return Ok(None) };
        let list = read(path, self.encoding, |file| ClassList::read(file, &self.chosen()))?;
        for notice in &list.notices {
            console.notify(&within(path, notice.clone()));
        }
        Ok(Some(list))
    }
}

impl GradeOptions {
    /// Beside `grades.csv`, the copy of the list is `grades-import.csv`.
    pub fn files(&self, path: PathBuf, list: Option<ClassList>) -> Result<GradeFiles, Text> {
        let mut copy = None;
        if let (Some(list), Some(heading)) = (list, &self.column) {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push("-import.csv");
            copy = Some((path.with_file_name(name), Gradebook::new(list, heading)?));
        }
        Ok(GradeFiles { path, copy, out_of: self.out_of })
    }
}

impl GradeFiles {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.path).chain(self.copy.as_ref().map(|(path, _)| path))
    }

    /// Returns what to tell the teacher. `details` are the headings of each grade's own cells.
    pub fn write(
        self,
        grades: &[Grade],
        details: &[&str],
        max: u32,
        console: &Console,
    ) -> Result<Text> {
        let scale = Scale { max, out_of: self.out_of.unwrap_or(max.into()) };
        let table = grades::table(grades, details, scale, console.lang);
        output::save_in_new_folder(&self.path, &table.to_csv()?)?;
        let written = words::wrote(&self.path);
        let Some((path, mut gradebook)) = self.copy else { return Ok(written) };
        for notice in gradebook.enter(grades, scale) {
            console.notify(&notice);
        }
        output::save(&path, &gradebook.list.columns.table.to_csv()?)?;
        Ok(written.and(words::wrote_copy(&path, &gradebook.heading())))
    }
}
