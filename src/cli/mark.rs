//! `dungeon mark`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use encoding_rs::Encoding;

use super::class::{self, GradeOptions, ListOptions};
use super::options::Console;
use super::output;
use crate::classroom::class_list::ClassList;
use crate::classroom::columns::Chosen;
use crate::classroom::homework::{self, Assignment};
use crate::classroom::marking::{self, Answers};
use crate::classroom::summary;
use crate::lesson::rubric::Part;
use crate::text::Text;

#[derive(Args)]
#[command(after_help = "Without --names, --name-column and --id-column are about ANSWERS.")]
pub struct Mark {
    /// A table with an id or a name, and any of hp, route and table
    answers: PathBuf,
    /// The key.csv that `dungeon worksheet` wrote
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    /// The file for the grades
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The column of minimums, by heading, letter or number [default: found from the header]
    #[arg(long, value_name = "COLUMN")]
    hp_column: Option<String>,
    /// The column of routes, likewise
    #[arg(long, value_name = "COLUMN")]
    route_column: Option<String>,
    /// The column of tables, likewise
    #[arg(long, value_name = "COLUMN")]
    table_column: Option<String>,
    #[command(flatten)]
    list: ListOptions,
    /// The encoding of ANSWERS, if it is not that of the other files
    #[arg(long, value_name = "LABEL", value_parser = class::encoding)]
    answers_encoding: Option<&'static Encoding>,
    #[command(flatten)]
    grades: GradeOptions,
    /// Replace the files if they exist
    #[arg(long)]
    force: bool,
}

impl Mark {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut key = class::read(&self.key, self.list.encoding, homework::read_key)?;
        let list = self.list.read(console)?;
        if let Some(list) = &list {
            lend_aliases(list, &mut key);
        }
        let answers = self.read_answers()?;
        let files = self.grades.files(self.out.clone(), list)?;
        for path in files.paths() {
            let inputs = [&self.answers, &self.key].into_iter().chain(&self.list.names);
            output::ensure_writable(path, self.force, inputs)?;
        }

        console.notify(&class::within(&self.answers, answers.what_was_chosen()));
        let marks = marking::mark(&key, &answers);
        for notice in &marks.notices {
            console.notify(notice);
        }
        let details: Vec<&str> = answers.parts.iter().map(|(part, _)| part.name()).collect();
        let written = files.write(&marks.grades, &details, marks.max, console)?;
        Ok(console.say(&written.and(summary::of(&marks.grades, marks.max, &marks.mistakes)))?)
    }

    fn read_answers(&self) -> Result<Answers, Text> {
        let chosen = if self.list.names.is_some() { Chosen::default() } else { self.list.chosen() };
        let options = [
            (Part::Hp, &self.hp_column),
            (Part::Route, &self.route_column),
            (Part::Table, &self.table_column),
        ];
        let named: Vec<_> =
            options.into_iter().filter_map(|(part, it)| Some((part, it.clone()?))).collect();
        let encoding = self.answers_encoding.unwrap_or(self.list.encoding);
        class::read(&self.answers, encoding, |file| Answers::read(file, &chosen, &named))
    }
}

/// A form may know students by an address or a login, which the key does not hold.
fn lend_aliases(list: &ClassList, key: &mut [Assignment]) {
    let places = list.places(key.iter().map(|it| &it.student));
    for (assignment, place) in key.iter_mut().zip(places) {
        if let Some(place) = place {
            assignment.student.aliases = list.students[place].aliases.clone();
        }
    }
}
