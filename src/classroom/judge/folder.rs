//! Finding each student's work in a folder, as course systems and people lay it out.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::languages::Language;
use crate::classroom::students::{Student, StudentLookup, is_a_participant};
use crate::text::{Text, judge_doubts};

const IGNORED_NAMES: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "target",
    "venv",
    "Thumbs.db",
    "desktop.ini",
    "build",
];
const MOST_FILES_EACH: usize = 500;

/// One student's files.
pub struct Submission {
    pub student: Student,
    /// The file or folder itself.
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
    /// The files that the student's solution may import.
    pub helpers: Vec<PathBuf>,
    /// A reason to doubt that all of the files are this student's.
    pub doubt: Option<Text>,
}

impl Submission {
    /// Canvas marks late work in a file's name.
    pub fn is_marked_late(&self) -> bool {
        let late = regex!(r"(?i)_late_\d+_\d+_");
        self.files.iter().any(|file| late.is_match(&stem(file)))
    }

    /// The files that are worth judging, the likeliest first. The best of them counts.
    pub fn candidates(&self) -> Vec<&PathBuf> {
        let sources = self.files.iter().filter(|path| Language::of(path).is_some());
        let (solutions, others): (Vec<_>, Vec<_>) = sources.partition(|path| is_a_solution(path));
        // A helper or a test is judged only for want of anything better.
        if solutions.is_empty() { others } else { solutions }
    }

    fn has_a_solution(&self) -> bool {
        self.files.iter().any(|file| is_a_solution(file))
    }
}

/// Each file and folder that was handed in. `is_ours` picks out what the teacher keeps there.
pub fn entries(folder: &Path, is_ours: &dyn Fn(&Path) -> bool) -> io::Result<Vec<Submission>> {
    let mut found = Vec::new();
    for entry in walk(folder).max_depth(1).into_iter().filter_entry(is_wanted) {
        let entry = entry?;
        if is_ours(entry.path()) || is_an_index(&entry) {
            continue;
        }
        if entry.file_type().is_dir() {
            let name = entry.file_name().to_string_lossy();
            found.push(submission(&name, entry.path(), files(walk(entry.path()))));
        } else {
            found.push(single(entry.path()));
        }
    }
    // Unpacking a download often makes one more folder around the class.
    if let [only] = &found[..]
        && only.path.is_dir()
    {
        let inner = entries(&only.path, is_ours)?;
        if inner.iter().filter(|entry| entry.has_a_solution()).count() > 1 {
            return Ok(inner);
        }
    }
    Ok(found)
}

pub fn single(file: &Path) -> Submission {
    submission(&stem(file), file, vec![file.into()])
}

/// Puts every entry into exactly one submission, with those of listed students first.
/// Also returns the students who handed in nothing.
pub fn assign(entries: Vec<Submission>, students: &[Student]) -> (Vec<Submission>, Vec<Student>) {
    let lookup = StudentLookup::new(students);
    let mut claimed: BTreeMap<usize, Vec<Submission>> = BTreeMap::new();
    let mut unclaimed: BTreeMap<String, Vec<Submission>> = BTreeMap::new();
    for entry in entries {
        match whose(&entry.student.name, students, &lookup) {
            Some(place) => claimed.entry(place).or_default().push(entry),
            None => unclaimed.entry(owner(&entry).into()).or_default().push(entry),
        }
    }
    let missing = (0..students.len()).filter(|place| !claimed.contains_key(place));
    let missing: Vec<Student> = missing.map(|place| students[place].clone()).collect();

    let mut found = Vec::new();
    for (place, entries) in claimed {
        let mut work = Submission { student: students[place].clone(), ..joined(&entries) };
        let candidates = work.candidates();
        let counts = |entry: &&Submission| entry.files.iter().any(|it| candidates.contains(&it));
        let names = BTreeSet::from_iter(entries.iter().filter(counts).map(owner).map(String::from));
        // A file may bear a classmate's name by chance, and the classmate would get its score.
        if names.len() > 1 && !missing.is_empty() {
            work.doubt = Some(judge_doubts::may_be_anothers(&Vec::from_iter(names)));
        }
        found.push(work);
    }
    for entries in unclaimed.into_values() {
        // `cs_2026_1001_ada` and `cs_2026_1002_bob` only look like Canvas's names for one student.
        let is_a_guess = marked_owner(&entries[0].student.name).is_none();
        if is_a_guess && entries.iter().filter(|entry| entry.has_a_solution()).count() > 1 {
            found.extend(entries);
        } else {
            found.push(joined(&entries));
        }
    }
    (found, missing)
}

/// `entries` is never empty.
fn joined(entries: &[Submission]) -> Submission {
    let files = entries.iter().flat_map(|entry| entry.files.clone()).collect();
    let helpers = entries.iter().flat_map(|entry| entry.helpers.clone()).collect();
    Submission { helpers, ..submission(owner(&entries[0]), &entries[0].path, files) }
}

fn whose(name: &str, students: &[Student], lookup: &StudentLookup) -> Option<usize> {
    // Moodle's number is its own, and may happen to be another student's id.
    if let Some(parts) = regex!(r"^(.*)_(\d+)_assignsubmission").captures(name) {
        let is_theirs = |alias: &String| {
            is_a_participant(alias)
                && alias.trim_start_matches(|c: char| !c.is_ascii_digit()) == &parts[2]
        };
        let by_number = students.iter().position(|student| student.aliases.iter().any(is_theirs));
        return lookup.by_file_name(&parts[1]).or(by_number);
    }
    let by_marker = marked_owner(name).and_then(|owner| lookup.by_file_name(owner));
    by_marker.or_else(|| lookup.by_file_name(name))
}

/// What the student called a file, before a course system put its own words in front.
pub fn original_name(file_name: &str) -> String {
    let added = regex!(r"^.*_attempt_[-\d]+_|^.*?_\d{4,}_\d{4,}_|^.*_assignsubmission_file_");
    // Canvas numbers a file that is handed in again: `helper-1.py`.
    match added.find(file_name) {
        Some(added) => regex!(r"-\d+(\.\w+)$").replace(&file_name[added.end()..], "$1").into(),
        None => file_name.into(),
    }
}

/// The files beside this one.
pub fn neighbours(file: &Path) -> Vec<PathBuf> {
    let parent = file.parent().filter(|parent| !parent.as_os_str().is_empty());
    let folder = parent.unwrap_or(Path::new("."));
    files(walk(folder).max_depth(1))
}

/// A course system adds a list of the work to its download.
fn is_an_index(entry: &DirEntry) -> bool {
    let index = regex!(r"(?i)^(index|info|metadata)\.(html?|csv|json|xml|xlsx?|txt)$|\.ya?ml$");
    entry.file_type().is_file() && index.is_match(&entry.file_name().to_string_lossy())
}

fn submission(name: &str, path: &Path, files: Vec<PathBuf>) -> Submission {
    Submission {
        student: Student { name: name.into(), ..Student::default() },
        path: path.into(),
        helpers: files.clone(),
        files,
        doubt: None,
    }
}

/// The part of an entry's name that says whose it is.
fn owner(entry: &Submission) -> &str {
    let name = &entry.student.name;
    // Canvas gives the student's name and number, the file's number, and the file's own name.
    let canvas = regex!(r"^(.+?_\d{4,})_\d{4,}_").captures(name).and_then(|parts| parts.get(1));
    marked_owner(name).unwrap_or(canvas.map_or(name, |owner| owner.as_str()))
}

/// Blackboard and Moodle put a marker between the student and the file's own name.
fn marked_owner(name: &str) -> Option<&str> {
    let marker = regex!("_attempt_|_assignsubmission").find(name)?;
    Some(&name[..marker.start()])
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn is_a_solution(file: &Path) -> bool {
    Language::read(file).is_ok_and(|(_, source)| source.looks_like_a_solution())
}

fn files(walk: WalkDir) -> Vec<PathBuf> {
    let entries = walk.into_iter().filter_entry(is_wanted).flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(DirEntry::into_path).take(MOST_FILES_EACH).collect()
}

fn walk(folder: &Path) -> WalkDir {
    WalkDir::new(folder).min_depth(1).sort_by_file_name()
}

/// A link is not followed, since it could lead to any of the teacher's files.
fn is_wanted(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_plain = entry.file_type().is_file() || entry.file_type().is_dir();
    is_plain && !name.starts_with('.') && !IGNORED_NAMES.contains(&&*name)
}
