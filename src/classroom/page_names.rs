//! The names of the files that hold one page for each student.

use std::collections::HashSet;

use super::students::Student;

const LONGEST_FILE_NAME: usize = 60;

/// A file name for each student that every system allows, and no two alike.
pub fn page_names<'a>(students: impl IntoIterator<Item = &'a Student>) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for student in students {
        let label: String = student.label().chars().take(LONGEST_FILE_NAME).collect();
        let pieces: Vec<&str> = label.split(|c: char| !c.is_alphanumeric()).collect();
        let stem = pieces.join("-").trim_matches('-').to_owned();
        let mut name = stem.clone();
        let mut copy = 1;
        while name.is_empty() || is_a_device(&name) || !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}_{copy}");
        }
        names.push(format!("{name}.html"));
    }
    names
}

/// Windows keeps these names for itself.
fn is_a_device(name: &str) -> bool {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    ["con", "prn", "aux", "nul", "com", "lpt"].contains(&name.as_str())
}
