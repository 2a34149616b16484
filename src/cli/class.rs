//! What the teacher's commands share: reading a class list, and writing grades.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ArgGroup, Args};
use encoding_rs::Encoding;

use super::console::Console;
use super::file_set::FileSet;
use crate::classroom::class_list::ClassList;
use crate::classroom::columns::Chosen;
use crate::classroom::gradebook::Gradebook;
use crate::classroom::grades::{self, Grade, Scale};
use crate::classroom::points::{self, PointsFile};
use crate::classroom::review::Review;
use crate::classroom::spreadsheet::{MOST_BYTES, Spreadsheet};
use crate::classroom::summary;
use crate::homework::rubric::{Points, Rubric};
use crate::host::Host;
use crate::terminal::machine::Machine;
use crate::text::{self, Text, classroom as words, problems};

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
pub struct PointsOption {
    /// A file that sets the points for each part, group of cases and named mistake
    #[arg(long, value_name = "FILE")]
    pub points: Option<PathBuf>,
}

#[derive(Args)]
pub struct GradeOptions {
    /// Also write a copy of the class list, with the scores in this column
    #[arg(long, value_name = "HEADING", requires = "names")]
    column: Option<String>,
    /// Scale the scores to this maximum [default: in the copy, the one that its column states]
    #[arg(long, value_name = "POINTS", value_parser = out_of)]
    out_of: Option<Points>,
}

/// Where grades go. It is settled before the work begins, so that no work is lost to a mistake.
pub struct GradeFiles {
    pub path: PathBuf,
    copy_path: PathBuf,
    review_path: PathBuf,
    gradebook: Option<Gradebook>,
    out_of: Option<Points>,
}

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("try gbk, big5 or windows-1252")
}

fn out_of(text: &str) -> Result<Points, &'static str> {
    let points = Points::parse(text).filter(|&points| points > Points::ZERO);
    points.ok_or("give a number from 0.01 to 1000000")
}

/// Reads a table and makes something of it. An error names the file.
pub fn read_table<T>(
    path: &Path,
    encoding: &'static Encoding,
    make: impl FnOnce(&Spreadsheet) -> Result<T, Text>,
) -> Result<T, Text> {
    read_file(path, MOST_BYTES, |bytes| make(&Spreadsheet::read(bytes, encoding)?))
}

fn read_file<T>(
    path: &Path,
    most_bytes: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, Text>,
) -> Result<T, Text> {
    let bytes = Machine::new().read_file(path, most_bytes);
    let bytes = bytes.map_err(|error| problems::cannot_read(path, &error))?;
    parse(&bytes).map_err(|problem| within(path, problem))
}

pub fn within(path: &Path, words: Text) -> Text {
    problems::within(&path.to_string_lossy(), words)
}

impl ListOptions {
    /// In a command that reads no other table, these options mean nothing without a list.
    pub fn about_the_list_alone() -> ArgGroup {
        let options = ["name_column", "id_column", "encoding"];
        ArgGroup::new("about_the_list").args(options).multiple(true).requires("names")
    }

    pub fn chosen(&self) -> Chosen {
        Chosen { name: self.name_column.clone(), id: self.id_column.clone() }
    }

    /// Reads the list, and tells the teacher which columns were chosen and which rows skipped.
    pub fn read(&self, console: &Console) -> Result<Option<ClassList>, Text> {
        let Some(path) = &self.names else { return Ok(None) };
        let list = read_table(path, self.encoding, |file| ClassList::read(file, &self.chosen()))?;
        for notice in summary::first_few(list.notices.clone()) {
            console.notify(&within(path, notice));
        }
        Ok(Some(list))
    }
}

impl PointsOption {
    pub fn read(&self, sheet: Rubric) -> Result<PointsFile, Text> {
        let Some(path) = &self.points else { return PointsFile::read(b"", sheet) };
        read_file(path, points::MOST_BYTES, |bytes| PointsFile::read(bytes, sheet))
    }
}

impl GradeOptions {
    /// Beside `grades.csv` go `grades-review.csv`, and the copy of the list, `grades-import.csv`.
    /// Also returns what the teacher has decided so far.
    pub fn files(
        &self,
        path: PathBuf,
        list: Option<ClassList>,
        set: &mut FileSet,
    ) -> Result<(GradeFiles, Review), Text> {
        let beside = |ending: &str| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(ending);
            path.with_file_name(name)
        };
        let (copy_path, review_path) = (beside("-import.csv"), beside("-review.csv"));
        set.check(&path)?;
        set.check(&review_path)?;
        let mut review = Review::default();
        if review_path.exists() {
            review = read_file(&review_path, MOST_BYTES, Review::read)?;
        }
        let mut gradebook = None;
        if let (Some(list), Some(heading)) = (list, &self.column) {
            gradebook = Some(Gradebook::new(list, heading, self.out_of)?);
            set.check(&copy_path)?;
        } else {
            // A copy from an earlier run would have other scores than the grades beside it.
            set.clear(&copy_path)?;
        }
        Ok((GradeFiles { path, copy_path, review_path, gradebook, out_of: self.out_of }, review))
    }
}

impl GradeFiles {
    /// Returns what to tell the teacher. `details` are the headings of each grade's own cells.
    pub fn add_to(
        &self,
        set: &mut FileSet,
        grades: &mut [Grade],
        review: &Review,
        details: &[&str],
        max: Points,
        console: &Console,
    ) -> Result<Text> {
        let mut written = words::wrote(&self.path);
        // The review goes first, so that the teacher's decisions are out of place only briefly.
        set.add(&self.review_path, review.table().to_csv()?)?;
        // The copy comes before the grades, because filling it flags whoever it cannot score.
        if let Some(book) = &self.gradebook {
            if let Some(notice) = &book.notice {
                console.notify(notice);
            }
            set.add(&self.copy_path, book.filled(grades, max).to_csv()?)?;
            let out_of = book.scale(max).out_of;
            let heading = book.heading();
            let copied = words::wrote_copy(&self.copy_path, &heading, book.is_new_column, out_of);
            written = written.and(copied);
        }
        let scale = Scale { max, out_of: self.out_of.unwrap_or(max) };
        set.add(&self.path, grades::table(grades, details, scale, console.lang).to_csv()?)?;
        Ok(written)
    }

    /// What became of the teacher's decisions, and what is left to do.
    pub fn next_steps(&self, review: &Review) -> Vec<Text> {
        let mut lines = Vec::new();
        if review.settled > 0 {
            lines.push(text::review::settled(review.settled));
        }
        if review.lapsed() > 0 {
            lines.push(text::review::lapsed(review.lapsed()));
        }
        if review.waiting > 0 {
            lines.push(text::review::waiting(review.waiting, &self.review_path));
        }
        lines
    }
}
