//! Finding each student's work in a folder, as course systems and people lay it out.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::languages::Language;
use crate::classroom::students::{Student, StudentLookup, is_a_participant};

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
/// Blackboard and Moodle put these between the student and the file's own name.
const MARKERS: [&str; 2] = ["_attempt_", "_assignsubmission"];
const MOST_FILES_EACH: usize = 500;

/// One student's files.
pub struct Submission {
    pub student: Student,
    /// The file or folder itself.
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
    /// The files that the student's solution may import.
    pub helpers: Vec<PathBuf>,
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
}

/// `is_ours` picks out what the teacher keeps there, such as the results.
pub fn submissions(folder: &Path, is_ours: &dyn Fn(&Path) -> bool) -> io::Result<Vec<Submission>> {
    let mut entries = Vec::new();
    for entry in walk(folder).max_depth(1).into_iter().filter_entry(is_wanted) {
        entries.push(entry?);
    }
    entries.retain(|entry| !is_ours(entry.path()) && !is_an_index(entry));
    // Unpacking a download often makes one more folder around the class.
    if let [only] = &entries[..]
        && only.file_type().is_dir()
    {
        let inner = submissions(only.path(), is_ours)?;
        let has_a_solution = |work: &&Submission| work.files.iter().any(|file| is_a_solution(file));
        if inner.iter().filter(has_a_solution).count() > 1 {
            return Ok(inner);
        }
    }

    let mut found = Vec::new();
    let mut loose: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type().is_dir() {
            found.push(submission(owner(&name), entry.path(), files(walk(entry.path()))));
        } else {
            let student = owner(&stem(entry.path())).to_owned();
            loose.entry(student).or_default().push(entry.into_path());
        }
    }
    for (name, files) in loose {
        // Two students must never be taken for one, whose better file would then count.
        if files.iter().filter(|file| is_a_solution(file)).count() > 1 {
            let sources = files.into_iter().filter(|file| Language::of(file).is_some());
            found.extend(sources.map(|file| single(&file)));
        } else if let Some(first) = files.first().cloned() {
            found.push(submission(&name, &first, files));
        }
    }
    found.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(found)
}

pub fn single(file: &Path) -> Submission {
    submission(&stem(file), file, vec![file.into()])
}

/// Gives each listed student all that bears their name, and keeps the rest as it is.
/// Also returns those who handed in nothing.
pub fn assign(
    submissions: Vec<Submission>,
    students: &[Student],
) -> (Vec<Submission>, Vec<Student>) {
    let lookup = StudentLookup::new(students);
    let mut claimed: BTreeMap<usize, Submission> = BTreeMap::new();
    let mut unclaimed = Vec::new();
    for mut work in submissions {
        let Some(place) = whose(&work, students, &lookup) else {
            unclaimed.push(work);
            continue;
        };
        work.student = students[place].clone();
        match claimed.get_mut(&place) {
            Some(earlier) => {
                earlier.files.extend(work.files);
                earlier.helpers.extend(work.helpers);
            }
            None => _ = claimed.insert(place, work),
        }
    }
    let missing = (0..students.len()).filter(|place| !claimed.contains_key(place));
    let missing = missing.map(|place| students[place].clone()).collect();
    (claimed.into_values().chain(unclaimed).collect(), missing)
}

fn whose(work: &Submission, students: &[Student], lookup: &StudentLookup) -> Option<usize> {
    let whole_name = work.path.file_name()?.to_string_lossy();
    // Moodle's number is its own, and may happen to be another student's id.
    if let Some(parts) = regex!(r"^(.*)_(\d+)_assignsubmission").captures(&whole_name) {
        let is_theirs = |alias: &String| {
            is_a_participant(alias)
                && alias.trim_start_matches(|c: char| !c.is_ascii_digit()) == &parts[2]
        };
        let by_number = students.iter().position(|student| student.aliases.iter().any(is_theirs));
        return lookup.by_file_name(&parts[1]).or(by_number);
    }
    lookup.by_file_name(&work.student.name).or_else(|| lookup.by_file_name(&whole_name))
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
    }
}

/// The part of a name that says whose it is.
fn owner(name: &str) -> &str {
    if let Some((owner, _)) = MARKERS.iter().find_map(|marker| name.split_once(marker)) {
        return owner;
    }
    // Canvas gives the student's name and number, the file's number, and the file's own name.
    let pieces: Vec<&str> = name.split('_').collect();
    let is_long_number = |piece: &str| piece.len() >= 4 && piece.parse::<u64>().is_ok();
    let are_numbers = |three: &[&str]| is_long_number(three[0]) && is_long_number(three[1]);
    match pieces.windows(3).position(are_numbers) {
        Some(place @ 1..) => &name[..pieces[..=place].join("_").len()],
        _ => name,
    }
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
