//! `dungeon worksheet`

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::class::{self, ListOptions, PointsOption};
use super::console::Console;
use super::file_set::FileSet;
use super::options::RecipeOptions;
use crate::classroom::class_list::{ClassList, MOST_STUDENTS};
use crate::classroom::key::{Assignment, Key, assign_by_id, assign_in_order};
use crate::classroom::page_names::page_names;
use crate::classroom::students::Student;
use crate::export::worksheet::{CourseDetails, Label, SIGNATURE, Sheet};
use crate::generate::LARGEST_GRADED_SIDE;
use crate::text::{Lang, Text, export as words};

const LONGEST_HEADING: usize = 100;
const LONGEST_INSTRUCTIONS: usize = 400;

#[derive(Args)]
#[command(group(ListOptions::about_the_list_alone().conflicts_with("count")))]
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
    /// Write the sheets in English and in Chinese
    #[arg(long)]
    bilingual: bool,
    #[command(flatten)]
    recipe: RecipeOptions,
    /// The name of the course, for the top of each sheet
    #[arg(long, value_name = "TEXT")]
    course: Option<String>,
    /// The deadline, as it should be printed
    #[arg(long, value_name = "TEXT")]
    due: Option<String>,
    /// Your own words for the foot of each sheet, such as where to hand it in
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    #[command(flatten)]
    points: PointsOption,
    /// Move aside the files that are already there. Each student keeps the same dungeon
    #[arg(long)]
    force: bool,
}

impl Worksheet {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if let Some(size) = self.recipe.size {
            let fits = size.rows.max(size.cols) <= LARGEST_GRADED_SIDE;
            ensure!(fits, words::too_large_for_a_sheet(LARGEST_GRADED_SIDE));
        }
        let earlier = self.earlier_key()?;
        let first = self.recipe.dungeon_code(earlier.as_ref().map(Key::first_code))?;
        ensure!(self.count.get() <= MOST_STUDENTS, words::too_many(MOST_STUDENTS));
        let course = self.course(earlier.as_ref())?;
        let list = self.list.read(console)?;
        let has_ids = list.as_ref().is_some_and(ClassList::has_ids);
        let students = match list {
            Some(list) => list.students,
            None => vec![Student::default(); self.count.get()],
        };
        let handed_out = match earlier {
            Some(key) if key.first_code() == first => key.assignments,
            _ => Vec::new(),
        };
        let assignments = if has_ids {
            assign_by_id(first, &students, &handed_out)?
        } else {
            assign_in_order(first, &students, &handed_out)?
        };

        let key = Key { assignments, rubric: course.rubric, seed: Some(first.seed()) };
        let sheets = sheets(&key, has_ids, console.lang);
        let files = self.files(&key, &course, &sheets, console.lang)?;

        let inputs = self.list.names.iter().chain(&self.points.points);
        let mut set = FileSet::new(&self.out, self.force, inputs);
        let paths: Vec<PathBuf> = files.iter().map(|(path, _)| path.clone()).collect();
        paths.iter().try_for_each(|path| set.check(path))?;
        // Sheets from an earlier run would be marked against the wrong key.
        set.clear_pages(&self.out.join("sheets"), SIGNATURE, &paths)?;
        if !handed_out.is_empty() {
            let is_kept =
                |old: &&Assignment| key.assignments.iter().any(|new| new.code == old.code);
            let kept = handed_out.iter().filter(is_kept).count();
            console.notify(&words::same_dungeons(first.seed(), kept, handed_out.len()));
        } else if self.recipe.seed.is_none() {
            console.notify(&words::seed(first.seed()));
        }
        files.iter().try_for_each(|(path, contents)| set.add(path, contents))?;
        set.finish(console)?;
        Ok(console.say(&words::written(key.assignments.len(), &self.out, self.separate))?)
    }

    /// The key that this run replaces. Its sheets may already be printed.
    fn earlier_key(&self) -> Result<Option<Key>, Text> {
        let path = self.out.join("key.csv");
        if !self.force || !path.is_file() {
            return Ok(None);
        }
        match class::read_table(&path, self.list.encoding, Key::read) {
            Ok(key) => Ok(Some(key)),
            Err(_) if self.recipe.seed.is_some() => Ok(None),
            Err(problem) => Err(problem.and(words::GIVE_A_SEED)),
        }
    }

    fn course(&self, earlier: Option<&Key>) -> Result<CourseDetails, Text> {
        let rubric = earlier.map(|key| key.rubric).unwrap_or_default();
        let within = |option, text: &Option<String>, longest| match text {
            Some(text) if text.chars().count() > longest => Err(words::too_long(option, longest)),
            _ => Ok(text.clone().unwrap_or_default()),
        };
        Ok(CourseDetails {
            name: within("--course", &self.course, LONGEST_HEADING)?,
            due: within("--due", &self.due, LONGEST_HEADING)?,
            instructions: within("--instructions", &self.instructions, LONGEST_INSTRUCTIONS)?,
            rubric: self.points.read(rubric)?.sheet,
            is_bilingual: self.bilingual,
        })
    }

    /// Each page is drawn only when it is written.
    fn files<'a>(
        &self,
        key: &Key,
        course: &'a CourseDetails,
        sheets: &'a [Sheet],
        lang: Lang,
    ) -> Result<Vec<(PathBuf, Box<dyn Display + 'a>)>> {
        let mut files: Vec<(PathBuf, Box<dyn Display>)> = vec![
            (self.out.join("key.csv"), Box::new(key.table().to_csv()?)),
            (self.out.join("key.html"), Box::new(course.key_page(sheets, lang))),
            (self.out.join("sheets.html"), Box::new(course.sheets_page(sheets, lang))),
        ];
        if self.separate {
            let names = page_names(key.assignments.iter().map(|sheet| &sheet.student));
            for (name, sheet) in names.iter().zip(sheets.chunks(1)) {
                let path = self.out.join("sheets").join(name);
                files.push((path, Box::new(course.sheets_page(sheet, lang))));
            }
        }
        Ok(files)
    }
}

fn sheets(key: &Key, has_ids: bool, lang: Lang) -> Vec<Sheet<'_>> {
    let mut sheets = Vec::new();
    for (Assignment { student, code, dungeon }, number) in key.assignments.iter().zip(1..) {
        let label = if has_ids { Label::Id(&student.id) } else { Label::Number(number) };
        sheets.push(Sheet::new(&student.name, label, *code, dungeon, lang));
    }
    sheets
}
