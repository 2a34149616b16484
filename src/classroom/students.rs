//! Telling which student is meant by an id, a name, or the name of a file.

use std::collections::{BTreeSet, HashMap};

use super::columns::{is_chinese, normalised};
use crate::dungeon::read::fold_char;

/// The most words that a name is looked for in.
const LONGEST_NAME: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// Empty if there is none.
    pub id: String,
    pub name: String,
    /// A course system's other names for the student, such as a login. They are never printed.
    pub aliases: Vec<String>,
}

/// Every way of naming a student, and the students that it fits.
pub struct StudentLookup {
    ids: Index,
    aliases: Index,
    names: Index,
}

#[derive(Default)]
struct Index(HashMap<String, BTreeSet<usize>>);

impl Student {
    /// What the student is called in a message, or in the name of a file.
    pub fn label(&self) -> String {
        if self.id == self.name {
            return self.id.clone();
        }
        format!("{} {}", self.id, self.name).trim().into()
    }
}

impl StudentLookup {
    pub fn new(students: &[Student]) -> Self {
        let mut ids = Index::default();
        let mut aliases = Index::default();
        let mut names = Index::default();
        for (index, student) in students.iter().enumerate() {
            ids.add(plain_id(&student.id), index);
            for alias in student.aliases.iter().chain([&student.id]) {
                aliases.add(plain_id(alias), index);
                aliases.add(normalised(alias), index);
            }
            // A sheet printed with the id "Participant 1204" may come back as 1204.
            if is_a_participant(&student.id) {
                aliases.add(student.id.replace(|c: char| !c.is_ascii_digit(), ""), index);
            }
            // Any word may come first: "Lovelace, Ada" is "Ada Lovelace".
            let mut words = words(&student.name);
            for _ in 0..words.len().min(LONGEST_NAME) {
                names.add(words.concat(), index);
                words.rotate_left(1);
            }
        }
        Self { ids, aliases, names }
    }

    pub fn by_id(&self, id: &str) -> Option<usize> {
        let id = plain_id(id);
        self.ids.only(&id).or_else(|| self.aliases.only(&id))
    }

    /// `None` too if several have this name.
    pub fn by_name(&self, name: &str) -> Option<usize> {
        self.names.only(&normalised(name))
    }

    /// Whom a student means by an id, a name or both, or by `Sheet 3` as the sheet prints it.
    pub fn by_typed(&self, typed: &str) -> Option<usize> {
        if let Some(student) = self.by_id(typed).or_else(|| self.by_name(typed)) {
            return Some(student);
        }
        let label = regex!(r"(?i)^(?:sheet|id|no\.|学号|第)\s*[:：#]?\s*(\S+?)\s*份?$");
        if let Some(parts) = label.captures(typed)
            && let Some(student) = self.by_id(&parts[1])
        {
            return Some(student);
        }
        // What remains is an id and a name together, which must agree.
        let id = regex!(r"[A-Za-z]*\d+").find(typed)?.as_str();
        let student = self.by_id(id)?;
        let namesakes = self.names.0.get(&normalised(&typed.replacen(id, "", 1)))?;
        if namesakes.contains(&student) { Some(student) } else { None }
    }

    /// The one student who fits every id and name in the name of a file.
    pub fn by_file_name(&self, file_name: &str) -> Option<usize> {
        if let Some(student) = self.by_typed(file_name) {
            return Some(student);
        }
        let mentions = self.mentions(&words(file_name));
        let mut students = BTreeSet::clone(mentions.first()?);
        students.retain(|student| mentions.iter().all(|fitting| fitting.contains(student)));
        if students.len() == 1 { students.pop_first() } else { None }
    }

    /// The students that each id or name fits. The "Li" inside "Li Wei" is no name of its own.
    fn mentions(&self, words: &[String]) -> Vec<&BTreeSet<usize>> {
        let mut mentions = Vec::new();
        let mut words_used = 0;
        for start in 0..words.len() {
            for end in (start + 1..=words.len().min(start + LONGEST_NAME)).rev() {
                let phrase = &words[start..end];
                // A short number is as likely to be a week, a version or a date as an id.
                let is_weak = phrase.iter().all(|word| regex!(r"^\d{0,3}$").is_match(word));
                if end <= words_used || is_weak {
                    continue;
                }
                let id = plain_id(&phrase.concat());
                let by_id = self.ids.0.get(&id).or(self.aliases.0.get(&id));
                if let Some(students) = by_id.or(self.names.0.get(&phrase.concat())) {
                    mentions.push(students);
                    words_used = end;
                }
            }
        }
        mentions
    }
}

impl Index {
    fn add(&mut self, key: String, student: usize) {
        if !key.is_empty() {
            self.0.entry(key).or_default().insert(student);
        }
    }

    fn only(&self, key: &str) -> Option<usize> {
        let students = self.0.get(key)?;
        if students.len() == 1 { students.first().copied() } else { None }
    }
}

/// Moodle numbers the students afresh for each assignment, so `Participant 12` is no student's id.
pub fn is_a_participant(cell: &str) -> bool {
    regex!(r"^(Participant|参与者)\s*\d+$").is_match(cell)
}

/// An id as it is compared. `002701`, `#2701`, `2701.0` and `2.701E+03` are all `2701`.
pub fn plain_id(id: &str) -> String {
    let folded = id.trim().trim_start_matches('#').chars().map(fold_char);
    let id: String = folded.filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect();
    let digits = match regex!(r"^(\d+)\.0+$|^(\d)\.(\d+)e\+\d+$").captures(&id) {
        Some(parts) if !has_lost_digits(&id) => {
            parts.iter().skip(1).flatten().map(|part| part.as_str()).collect()
        }
        _ => id,
    };
    digits.parse::<u128>().map_or(digits, |number| number.to_string())
}

/// A spreadsheet saves a long number as it shows it, so `2.02701E+11` could be many ids.
pub fn has_lost_digits(id: &str) -> bool {
    let Some(parts) = regex!(r"^\d[.,](\d+)[eE]\+(\d+)$").captures(id) else { return false };
    parts[2].parse() != Ok(parts[1].len())
}

/// `2701学生甲_v2` is `2701`, `学生甲` and `v2`.
fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for piece in text.split(|c: char| !c.is_alphanumeric()) {
        let characters: Vec<char> = piece.chars().collect();
        let scripts = characters.chunk_by(|&one, &next| is_chinese(one) == is_chinese(next));
        words.extend(scripts.map(|word| normalised(&String::from_iter(word))));
    }
    words
}
