//! `dungeon worksheet`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::class::ListOptions;
use super::options::{Console, Recipe};
use super::output;
use crate::classroom::class_list::{ClassList, MOST_STUDENTS};
use crate::classroom::homework::{self, Assignment};
use crate::classroom::register::{Student, page_names};
use crate::export::worksheet::{Sheet, key_page, sheets_page};
use crate::generate::LARGEST_GRADED_SIDE;
use crate::text::{Lang, worksheet as words};

#[derive(Args)]
pub struct Worksheet {
    /// The folder for sheets.html, key.html and key.csv
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many sheets, with the name left blank
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "names")]
    count: NonZeroUsize,
    #[command(flatten)]
    list: ListOptions,
    /// Also write one file for each student, in DIR/sheets
    #[arg(long)]
    separate: bool,
    #[command(flatten)]
    recipe: Recipe,
    /// Replace the files if they exist
    #[arg(long)]
    force: bool,
}

impl Worksheet {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let first = self.recipe.dungeon_code()?;
        ensure!(
            first.size().rows.max(first.size().cols) <= LARGEST_GRADED_SIDE,
            words::too_large(LARGEST_GRADED_SIDE)
        );
        ensure!(self.count.get() <= MOST_STUDENTS, words::too_many(MOST_STUDENTS));
        let list = self.list.read(console)?;
        let has_ids = list.as_ref().is_some_and(ClassList::has_ids);
        let students = match list {
            Some(list) => list.students,
            None => vec![Student::default(); self.count.get()],
        };
        let assignments = if has_ids {
            homework::deal_by_id(first, &students)?
        } else {
            homework::deal_in_order(first, &students)?
        };

        let files = self.files(&assignments, has_ids, console.lang)?;
        for (path, _) in &files {
            output::ensure_writable(path, self.force, &self.list.names)?;
        }
        for (path, contents) in &files {
            output::save_in_new_folder(path, contents)?;
        }
        if self.recipe.seed.is_none() {
            console.notify(&words::seed(first.seed()));
        }
        Ok(console.say(&words::written(assignments.len(), &self.out))?)
    }

    fn files(
        &self,
        assignments: &[Assignment],
        has_ids: bool,
        lang: Lang,
    ) -> Result<Vec<(PathBuf, String)>> {
        let mut sheets = Vec::new();
        for (Assignment { student, code, dungeon }, number) in assignments.iter().zip(1..) {
            let label = if has_ids { words::id(&student.id) } else { words::sheet(number) };
            sheets.push(Sheet::new(&student.name, &label, *code, dungeon, lang));
        }
        let mut files = vec![
            (self.out.join("sheets.html"), sheets_page(&sheets, lang)),
            (self.out.join("key.html"), key_page(&sheets, lang)),
            (self.out.join("key.csv"), homework::key(assignments).to_csv()?),
        ];
        if self.separate {
            let names = page_names(assignments.iter().map(|it| &it.student));
            for (name, sheet) in names.iter().zip(sheets.chunks(1)) {
                files.push((self.out.join("sheets").join(name), sheets_page(sheet, lang)));
            }
        }
        Ok(files)
    }
}
