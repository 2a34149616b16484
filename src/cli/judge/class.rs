//! `dungeon judge FOLDER`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::parallel::on_all_cores;
use super::{Judge, ignore_closed_pipe, json, progress_bar};
use crate::classroom::class_list::ClassList;
use crate::classroom::grades::Grade;
use crate::classroom::judge::Diagnosis;
use crate::classroom::judge::best::{Best, best_of};
use crate::classroom::judge::cases::Group;
use crate::classroom::judge::duplicates::{fingerprint, flag_identical};
use crate::classroom::judge::explain::Explainer;
use crate::classroom::judge::folder::{self, Submission};
use crate::classroom::page_names::page_names;
use crate::classroom::students::Student;
use crate::classroom::summary;
use crate::cli::class;
use crate::cli::console::Console;
use crate::cli::file_set::{FileSet, OLD_FILES, is_same_file};
use crate::export::feedback::{self, Heading};
use crate::text::{Lang, Text, harmless, judge as words, judge_doubts, problems};

/// With fewer solutions, precompiling costs more than it saves.
const SMALLEST_CLASS: usize = 8;
const RESULTS: [&str; 4] = ["grades.csv", "grades-import.csv", "feedback", OLD_FILES];

/// The work in a folder, matched to the class list if there is one.
struct Collected {
    submissions: Vec<Submission>,
    /// How many of them, from the first, belong to a known student.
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
        if let Some(out) = out {
            files = Some(self.grades.files(out.join("grades.csv"), list, &mut set)?);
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
            let student = &collected.submissions[index].student;
            if let Some(path) = pages.get(index) {
                set.add(path, page(&best, student, explainer, console.lang))?;
            }
            bar.suspend(|| self.announce(&best, student, explainer, console))?;
            if let Some(&Diagnosis::Mistake(mistake)) = best.judgement.diagnoses().first() {
                mistakes.push(mistake);
            }
            fingerprints.push(fingerprint(&best.file));
            grades.push(grade(&best, student, explainer));
            Ok(())
        })?;
        bar.finish_and_clear();
        flag_identical(&mut grades, &fingerprints);
        collected.account_for_everyone(&mut grades);

        let max = explainer.scoring.max();
        let mut ending = Text::default();
        if let Some(files) = &files {
            let details = [&["verdict"], &Group::ALL.map(Group::name)[..], &["file"]].concat();
            ending = ending.and(files.add_to(&mut set, &mut grades, &details, max, console)?);
        }
        set.finish(console)?;
        summary::notices(&grades).iter().for_each(|notice| console.notify(notice));
        let path = files.as_ref().map(|files| files.path.as_path());
        let ending = ending.and(summary::of(&grades, max, &mistakes, path));
        if self.json {
            console.notify(&ending);
            return Ok(());
        }
        Ok(console.say(&ending)?)
    }

    fn collect(&self, path: &Path, list: Option<&ClassList>) -> Result<Collected, Text> {
        let ours = [&self.output.out, &self.list.names, &self.points.points];
        let is_ours = |path: &Path| {
            is_a_result(path) || ours.into_iter().flatten().any(|it| is_same_file(it, path))
        };
        let found = if path.is_dir() {
            folder::submissions(path, &is_ours)
                .map_err(|error| problems::cannot_read(path, &error))?
        } else {
            vec![Submission { helpers: folder::neighbours(path), ..folder::single(path) }]
        };
        if found.is_empty() {
            return Err(class::within(path, words::NO_WORK));
        }
        let Some(list) = list else {
            return Ok(Collected { known: found.len(), submissions: found, missing: Vec::new() });
        };
        let (submissions, missing) = folder::assign(found, &list.students);
        Ok(Collected { submissions, known: list.students.len() - missing.len(), missing })
    }

    fn announce(
        &self,
        best: &Best,
        student: &Student,
        explainer: &Explainer,
        console: &mut Console,
    ) -> Result<()> {
        let Best { file, judgement } = best;
        let line = if self.json {
            json::report(judgement, Some(file), explainer).to_string()
        } else {
            let score = explainer.scoring.score(judgement).map_or("-".into(), |it| it.to_string());
            format!("{score:>3}  {:<14}  {}", judgement.name(), harmless(student.label()))
        };
        Ok(ignore_closed_pipe(writeln!(console.out, "{line}").and_then(|()| console.out.flush()))?)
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
        let doubt = (!strangers.is_empty()).then(|| judge_doubts::may_be_a_stranger(&strangers));
        for student in self.missing {
            grades.push(Grade::missing(student, doubt.clone()));
        }
    }
}

/// Whether an earlier run wrote this, or it is a folder of nothing else.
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

fn grade(Best { file, judgement }: &Best, student: &Student, explainer: &Explainer) -> Grade {
    let score = explainer.scoring.score(judgement);
    let mut details = vec![judgement.name().to_owned()];
    for group in Group::ALL {
        let points = explainer.scoring.won_in(group, judgement);
        details.push(score.map(|_| points.to_string()).unwrap_or_default());
    }
    details.push(file.to_string_lossy().into());
    let mistakes: Vec<&str> = judgement.diagnoses().iter().filter_map(|it| it.name()).collect();
    let feedback = explainer.summary(judgement);
    let review = if score.is_none() { vec![feedback.clone()] } else { Vec::new() };
    Grade {
        student: student.clone(),
        score,
        mistake: mistakes.join(" and "),
        feedback,
        details,
        review,
    }
}

fn page(
    Best { file, judgement }: &Best,
    student: &Student,
    explainer: &Explainer,
    lang: Lang,
) -> String {
    let max = explainer.scoring.max();
    let score = explainer.scoring.score(judgement);
    let heading = Heading {
        student: harmless(student.label()),
        file: harmless(file.file_name().unwrap_or_default().display()),
        score: score.map(|score| format!("{score}/{max}")).unwrap_or_default(),
        groups: explainer.groups(judgement),
    };
    feedback::page(&heading, &explainer.in_full(judgement), lang)
}
