//! `dungeon judge FOLDER`

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use super::{Judge, json, progress_bar, unless_unread};
use crate::classroom::class_list::ClassList;
use crate::classroom::grades::Grade;
use crate::classroom::judge::cases::Group;
use crate::classroom::judge::folder::{self, HandIn};
use crate::classroom::judge::workshop::Workshop;
use crate::classroom::judge::{Diagnosis, Judgement, Verdict, explain, process};
use crate::classroom::register::{Student, page_names};
use crate::classroom::summary;
use crate::cli::options::Console;
use crate::cli::{class, output};
use crate::export::feedback::{self, Heading};
use crate::text::{Lang, Text, harmless, judge as words, problems};

/// A student's best file, and how it did.
struct Marked {
    file: PathBuf,
    judgement: Judgement,
}

impl Judge {
    pub(super) fn judge_class(&self, path: &Path, console: &mut Console) -> Result<()> {
        let list = self.list.read(console)?;
        let (hand_ins, missing) = self.collect(path, list.as_ref(), console)?;
        let mut pages = Vec::new();
        let mut files = None;
        if let Some(out) = &self.output.out {
            let names = page_names(hand_ins.iter().map(|work| &work.student));
            pages.extend(names.iter().map(|name| out.join("feedback").join(name)));
            let grades = files.insert(self.grades.files(out.join("grades.csv"), list)?);
            for path in grades.paths().chain(&pages) {
                output::ensure_writable(path, self.output.force, &self.list.names)?;
            }
            output::make_folder(&out.join("feedback"))?;
        }
        console.notify(&if self.wrap.is_some() { words::WRAPPED } else { words::NOT_A_SANDBOX });

        let workshop = self.workshop();
        let bar = progress_bar(hand_ins.len())?;
        let mut grades = Vec::new();
        let mut mistakes = Vec::new();
        let judge_one = |work: &HandIn| {
            let marked = best_of(work, &workshop);
            bar.inc(1);
            marked
        };
        on_all_cores(&hand_ins, judge_one, |index, marked| {
            let student = &hand_ins[index].student;
            if let Some(page) = pages.get(index) {
                output::save(page, &marked.page(student, console.lang))?;
            }
            bar.suspend(|| self.announce(&marked, student, console))?;
            mistakes.extend(marked.judgement.verdict.mistake());
            grades.push(marked.grade(student));
            Ok(())
        })?;
        bar.finish_and_clear();

        grades.extend(missing.into_iter().map(Grade::missing));
        let max = Group::all_points();
        let mut ending = summary::of(&grades, max, &mistakes);
        if let Some(files) = files {
            let details = [&["verdict"], &Group::ALL.map(Group::name)[..], &["file"]].concat();
            ending = files.write(&grades, &details, max, console)?.and(ending);
        }
        if self.json {
            console.notify(&ending);
            return Ok(());
        }
        Ok(console.say(&Text::default().and(ending))?)
    }

    /// Everyone's work, and those on the list who have none.
    fn collect(
        &self,
        path: &Path,
        list: Option<&ClassList>,
        console: &Console,
    ) -> Result<(Vec<HandIn>, Vec<Student>), Text> {
        let ours = [&self.output.out, &self.list.names];
        let is_ours =
            |path: &Path| ours.into_iter().flatten().any(|it| output::is_same_file(it, path));
        let found = if path.is_dir() {
            folder::hand_ins(path, &is_ours).map_err(|error| problems::cannot_read(path, &error))?
        } else {
            vec![folder::single(path)]
        };
        if found.is_empty() {
            return Err(class::within(path, words::NO_WORK));
        }
        let Some(list) = list else { return Ok((found, Vec::new())) };
        let (hand_ins, missing) = folder::assign(found, &list.students);
        for stranger in hand_ins.iter().skip(list.students.len() - missing.len()) {
            console.notify(&words::not_in_the_list(&stranger.student.name));
        }
        Ok((hand_ins, missing))
    }

    fn announce(&self, marked: &Marked, student: &Student, console: &mut Console) -> Result<()> {
        let Marked { file, judgement } = marked;
        let printed = if self.json {
            writeln!(console.out, "{}", json::report(judgement, Some(file)))
        } else if let Some(score) = judgement.score() {
            let (verdict, name) = (judgement.verdict.name(), harmless(student.label()));
            writeln!(console.out, "{score:>3}  {verdict:<14}  {name}")
        } else {
            console.notify(&class::within(file, explain::summary(judgement)));
            Ok(())
        };
        Ok(unless_unread(printed.and_then(|()| console.out.flush()))?)
    }
}

fn best_of(work: &HandIn, workshop: &Workshop) -> Marked {
    let mut best: Option<Marked> = None;
    for file in work.candidates() {
        let judgement = workshop.judge(file, &work.files, &|| {});
        let is_perfect = judgement.verdict == Verdict::Passed;
        if best.as_ref().is_none_or(|best| judgement.score() > best.judgement.score()) {
            best = Some(Marked { file: file.clone(), judgement });
        }
        if is_perfect {
            break;
        }
    }
    best.unwrap_or_else(|| {
        let archive = work.files.iter().find(|file| words::is_an_archive(file));
        let file = archive.or(work.files.first());
        let reason = file.map_or(words::NO_FILES, |file| words::not_a_source(file));
        Marked { file: file.unwrap_or(&work.path).clone(), judgement: workshop.decline(reason) }
    })
}

/// Does `work` on each item, and gives the results to `take` in the items' order.
fn on_all_cores<Item: Sync, Done: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Done + Sync,
    mut take: impl FnMut(usize, Done) -> Result<()>,
) -> Result<()> {
    let next_item = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let (sender, next_item, work) = (sender.clone(), &next_item, &work);
            scope.spawn(move || {
                loop {
                    let index = next_item.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    if process::is_interrupted() || sender.send((index, work(item))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let mut taken = 0;
        for (index, done) in results.into_iter().take_while(|_| !process::is_interrupted()) {
            early.insert(index, done);
            while let Some(done) = early.remove(&taken) {
                take(taken, done)?;
                taken += 1;
            }
        }
        if taken == items.len() { Ok(()) } else { Err(words::INTERRUPTED.into()) }
    })
}

impl Marked {
    fn grade(&self, student: &Student) -> Grade {
        let Self { file, judgement } = self;
        let mut details = vec![judgement.verdict.name().to_owned()];
        for group in Group::ALL {
            let points = judgement.points_in(group);
            details.push(judgement.score().map(|_| points.to_string()).unwrap_or_default());
        }
        details.push(file.to_string_lossy().into());
        let mistake = judgement.verdict.diagnosis().and_then(Diagnosis::name);
        Grade {
            student: student.clone(),
            score: judgement.score(),
            mistake: mistake.unwrap_or_default().into(),
            feedback: explain::summary(judgement),
            details,
        }
    }

    fn page(&self, student: &Student, lang: Lang) -> String {
        let max = Group::all_points();
        let heading = Heading {
            student: harmless(student.label()),
            file: harmless(self.file.file_name().unwrap_or_default().display()),
            score: self.judgement.score().map(|it| format!("{it}/{max}")).unwrap_or_default(),
            groups: explain::groups(&self.judgement),
        };
        feedback::page(&heading, &explain::in_full(&self.judgement), lang)
    }
}
