//! `dungeon judge FOLDER`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::graded::Graded;
use super::parallel::on_all_cores;
use super::{Judge, ignore_closed_pipe, json, progress_bar};
use crate::classroom::class_list::ClassList;
use crate::classroom::grades::Grade;
use crate::classroom::judge::ProgramMistake;
use crate::classroom::judge::best::{Best, best_of};
use crate::classroom::judge::cases::Group;
use crate::classroom::judge::duplicates::{fingerprint, flag_identical};
use crate::classroom::judge::explain::Explainer;
use crate::classroom::judge::folder::{self, Submission};
use crate::classroom::page_names::page_names;
use crate::classroom::review::Review;
use crate::classroom::students::Student;
use crate::classroom::summary;
use crate::cli::class;
use crate::cli::console::Console;
use crate::cli::file_set::{FileSet, OLD_FILES, is_same_file};
use crate::export::feedback;
use crate::solve::{Mistake, Shortcut};
use crate::text::{Text, harmless, judge as words, judge_doubts, problems};

/// With fewer solutions, precompiling costs more than it saves.
const SMALLEST_CLASS: usize = 8;
const RESULTS: [&str; 5] =
    ["grades.csv", "grades-review.csv", "grades-import.csv", "feedback", OLD_FILES];

/// The work in a folder, matched to the class list if there is one.
struct Collected {
    submissions: Vec<Submission>,
    /// How many submissions, from the first, belong to a known student.
    known: usize,
    missing: Vec<Student>,
}

impl Judge {
    pub(super) fn judge_class(
        &self,
        path: &Path,
        explainer: &Explainer,
        console: &mut Console,
    ) -> Result<()> {
        let list = self.list.read(console)?;
        let collected = self.collect(path, list.as_ref())?;
        let handed_in = || collected.submissions.iter().flat_map(|work| &work.files);
        let inputs = handed_in().chain(&self.list.names).chain(&self.points.points);
        let out = self.output.out.as_deref();
        let mut set = FileSet::new(out.unwrap_or(Path::new("")), self.output.force, inputs);
        let mut pages = Vec::new();
        let mut files = None;
        let mut review = Review::default();
        if let Some(out) = out {
            let (planned, decisions) = self.grades.files(out.join("grades.csv"), list, &mut set)?;
            files = Some(planned);
            review = decisions;
            pages = plan_pages(&out.join("feedback"), &collected.submissions, &mut set)?;
        }
        let confinement = self.confinement(path, handed_in().next().map(AsRef::as_ref), console)?;
        let runner = self.runner(confinement, collected.submissions.len() >= SMALLEST_CLASS);
        let bar = progress_bar(collected.submissions.len())?;
        let mut grades = Vec::new();
        let mut fingerprints = Vec::new();
        let mut mistakes = Vec::new();
        let judge_one = |work: &Submission| {
            let best = best_of(work, &runner, explainer.scoring);
            bar.inc(1);
            best
        };
        on_all_cores(&collected.submissions, judge_one, |index, best| {
            let work = &collected.submissions[index];
            let graded = Graded::new(work, &best, explainer, &mut review, console.lang);
            if let Some(path) = pages.get(index) {
                set.add(path, graded.page(console.lang))?;
            }
            let grade = graded.grade();
            bar.suspend(|| self.announce(&best, &grade, explainer, console))?;
            match best.judgement.diagnoses().first() {
                Some(&ProgramMistake::Mistake(mistake)) => mistakes.push(mistake),
                Some(ProgramMistake::FromTheStart) => {
                    mistakes.push(Mistake::Shortcut(Shortcut::Forward))
                }
                _ => {}
            }
            fingerprints.push(fingerprint(&best.file));
            grades.push(grade);
            Ok(())
        })?;
        bar.finish_and_clear();
        flag_identical(&mut grades, &fingerprints);
        collected.account_for_everyone(&mut grades);

        let max = explainer.scoring.max();
        let mut ending = Text::default();
        if let Some(files) = &files {
            let details = [&["verdict"], &Group::ALL.map(Group::name)[..], &["file"]].concat();
            let written = files.add_to(&mut set, &mut grades, &review, &details, max, console)?;
            ending = ending.and(written);
        }
        set.finish(console)?;
        summary::notices(&grades, files.is_some()).iter().for_each(|notice| console.notify(notice));
        let path = files.as_ref().map(|files| files.path.as_path());
        ending = ending.and(summary::of(&grades, max, &mistakes, path));
        for line in files.iter().flat_map(|files| files.next_steps(&review)) {
            ending = ending.and(line);
        }
        if self.json {
            console.notify(&ending);
            return Ok(());
        }
        Ok(console.say(&ending)?)
    }

    fn collect(&self, path: &Path, list: Option<&ClassList>) -> Result<Collected, Text> {
        let ours = [&self.output.out, &self.list.names, &self.points.points];
        let is_ours = |path: &Path| {
            is_a_result(path) || ours.into_iter().flatten().any(|own| is_same_file(own, path))
        };
        let found = if path.is_dir() {
            folder::entries(path, &is_ours).map_err(|error| problems::cannot_read(path, &error))?
        } else {
            vec![Submission { helpers: folder::neighbours(path), ..folder::single(path) }]
        };
        if found.is_empty() {
            return Err(class::within(path, words::NO_WORK));
        }
        let students = list.map_or(&[][..], |list| &list.students);
        let (submissions, missing) = folder::assign(found, students);
        let known = if list.is_some() { students.len() - missing.len() } else { submissions.len() };
        Ok(Collected { submissions, known, missing })
    }

    fn announce(
        &self,
        best: &Best,
        grade: &Grade,
        explainer: &Explainer,
        console: &mut Console,
    ) -> Result<()> {
        let Best { file, judgement } = best;
        let line = if self.json {
            json::report(judgement, Some(file), grade.score, explainer).to_string()
        } else {
            let score = grade.score.map_or("-".into(), |score| score.to_string());
            format!("{score:>3}  {:<14}  {}", judgement.name(), harmless(grade.student.label()))
        };
        let printed = writeln!(console.out, "{line}").and_then(|()| console.out.flush());
        Ok(ignore_closed_pipe(printed)?)
    }
}

impl Collected {
    /// Work that is nobody's may be that of a student who seems to have handed in nothing.
    fn account_for_everyone(self, grades: &mut Vec<Grade>) {
        let mut strangers = Vec::new();
        for grade in &mut grades[self.known..] {
            grade.review.push(judge_doubts::NOT_IN_THE_LIST);
            strangers.push(grade.student.label());
        }
        let doubt = if strangers.is_empty() {
            None
        } else {
            Some(judge_doubts::may_be_a_stranger(&strangers))
        };
        for student in self.missing {
            grades.push(Grade::missing(student, doubt.clone()));
        }
    }
}

/// Whether the path is one of an earlier run's results, or a folder that holds only such results.
fn is_a_result(path: &Path) -> bool {
    let has_our_name = |path: &Path| RESULTS.iter().any(|name| path.ends_with(name));
    if path.join("grades.csv").is_file() {
        let mut entries = fs::read_dir(path).into_iter().flatten().flatten();
        return entries.all(|entry| has_our_name(&entry.path()));
    }
    has_our_name(path)
}

/// The path of each student's page of feedback.
fn plan_pages(
    folder: &Path,
    submissions: &[Submission],
    set: &mut FileSet,
) -> Result<Vec<PathBuf>, Text> {
    let names = page_names(submissions.iter().map(|work| &work.student));
    let pages: Vec<PathBuf> = names.iter().map(|name| folder.join(name)).collect();
    pages.iter().try_for_each(|page| set.check(page))?;
    set.clear_pages(folder, feedback::SIGNATURE, &pages)?;
    Ok(pages)
}
