//! `dungeon mark`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use encoding_rs::Encoding;

use super::class::{self, GradeOptions, ListOptions, PointsOption};
use super::console::Console;
use super::file_set::{FileSet, folder_of};
use crate::classroom::class_list::ClassList;
use crate::classroom::columns::Chosen;
use crate::classroom::key::{Assignment, Key};
use crate::classroom::marking::{self, Answers};
use crate::classroom::summary;
use crate::homework::rubric::{Part, Rubric};
use crate::text::{Text, marking as words};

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
    /// The column of your own points for the written question [default: "reason points"]
    #[arg(long, value_name = "COLUMN")]
    reason_column: Option<String>,
    /// The column that says whose each row is [default: those that agree with the key]
    #[arg(long, value_name = "COLUMN")]
    student_column: Option<String>,
    #[command(flatten)]
    list: ListOptions,
    /// The encoding of ANSWERS, if it is not that of the other files
    #[arg(long, value_name = "LABEL", value_parser = class::encoding)]
    answers_encoding: Option<&'static Encoding>,
    #[command(flatten)]
    grades: GradeOptions,
    #[command(flatten)]
    points: PointsOption,
    /// Go on even if most of the class would get nothing for one part
    #[arg(long)]
    anyway: bool,
    /// Move aside the files that are already there
    #[arg(long)]
    force: bool,
}

impl Mark {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut key = class::read_table(&self.key, self.list.encoding, Key::read)?;
        let points = self.points.read(key.rubric)?;
        key.rubric = points.sheet;
        let list = self.list.read(console)?;
        if let Some(list) = &list {
            copy_aliases(list, &mut key.assignments);
        }
        let answers = self.read_answers(key.rubric)?;
        let inputs = [&self.answers, &self.key]
            .into_iter()
            .chain(&self.list.names)
            .chain(&self.points.points);
        let mut set = FileSet::new(folder_of(&self.out), self.force, inputs);
        let (files, mut review) = self.grades.files(self.out.clone(), list, &mut set)?;

        let in_the_answers = |words| class::within(&self.answers, words);
        let mut marks =
            marking::mark(&key, &answers, &points.judge.mistakes, &mut review, console.lang)
                .map_err(in_the_answers)?;
        for notice in marks.notices {
            console.notify(&in_the_answers(notice));
        }
        if !self.anyway
            && let Some(misreading) = marks.misreading
        {
            return Err(misreading.and(words::GO_ON).into());
        }
        let details: Vec<&str> = answers.parts().map(Part::name).collect();
        let mut ending =
            files.add_to(&mut set, &mut marks.grades, &review, &details, marks.max, console)?;
        set.finish(console)?;

        let has_a_review_file = true;
        for notice in summary::notices(&marks.grades, has_a_review_file) {
            console.notify(&notice);
        }
        if marks.unknown_rows > 0 {
            ending = ending.and(words::unknown_rows(marks.unknown_rows));
        }
        let summary = summary::of(&marks.grades, marks.max, &marks.mistakes, Some(&files.path));
        ending = ending.and(summary);
        for line in files.next_steps(&review) {
            ending = ending.and(line);
        }
        Ok(console.say(&ending)?)
    }

    fn read_answers(&self, rubric: Rubric) -> Result<Answers, Text> {
        let Chosen { name, id } = self.list.chosen();
        let chosen = match (&self.student_column, &self.list.names) {
            (Some(_), None) if name.is_some() || id.is_some() => {
                return Err(words::TWO_WAYS_TO_NAME);
            }
            (Some(column), _) => Chosen { id: Some(column.clone()), name: None },
            (None, Some(_)) => Chosen::default(),
            (None, None) => Chosen { name, id },
        };
        let options = [
            (Part::Hp, &self.hp_column),
            (Part::Route, &self.route_column),
            (Part::Table, &self.table_column),
            (Part::Reason, &self.reason_column),
        ];
        let named = options.into_iter().filter_map(|(part, column)| Some((part, column.clone()?)));
        let named: Vec<_> = named.collect();
        let encoding = self.answers_encoding.unwrap_or(self.list.encoding);
        class::read_table(&self.answers, encoding, |file| {
            Answers::read(file, &chosen, &named, rubric)
        })
    }
}

/// A form may know students by an address or a login, which the key does not hold.
fn copy_aliases(list: &ClassList, key: &mut [Assignment]) {
    let students: Vec<_> = key.iter().map(|assignment| &assignment.student).collect();
    let places = list.places(&students);
    for (assignment, place) in key.iter_mut().zip(places) {
        if let Some(place) = place {
            assignment.student.aliases = list.students[place].aliases.clone();
        }
    }
}
