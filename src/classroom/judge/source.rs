//! What can be told about a solution by reading it. Nothing here needs a real parser.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::functions::{self, Function, is_in_a_word};
use super::syntax::{Syntax, blanked};
use crate::text::{Text, judge as words, problems};

const MOST_MEBIBYTES: u64 = 1;

pub struct Source {
    pub file_name: String,
    pub text: String,
    /// The text with its comments and strings blanked, byte for byte.
    pub code: String,
    /// The functions that are not inside another function.
    pub functions: Vec<Function>,
}

impl Source {
    pub fn read(path: &Path, syntax: Syntax) -> Result<Self, Text> {
        let most_bytes = MOST_MEBIBYTES << 20;
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes));
        let length = read.map_err(|error| problems::cannot_read(path, &error))?;
        if length as u64 > most_bytes {
            return Err(words::source_too_large(MOST_MEBIBYTES));
        }
        // What is not UTF-8 is nearly always in a comment, where losing it does no harm.
        let (mut text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        // A GBK character may end in a backslash, which would swallow a newline or a quote.
        let stray_backslash = regex!(r#"([^\x00-\x7f])\\([\r\n"])"#);
        if is_garbled {
            text = stray_backslash.replace_all(&text, "$1$2").into_owned().into();
        }
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self::new(&file_name, syntax, &text))
    }

    pub fn new(file_name: &str, syntax: Syntax, text: &str) -> Self {
        // Code copied from a web page is indented with no-break spaces.
        let text = text.replace('\u{a0}', " ");
        let code = blanked(&text, syntax);
        let functions = match syntax {
            Syntax::Python => functions::indented(&code),
            Syntax::Braces | Syntax::Rust => functions::in_braces(&code),
        };
        Self { file_name: file_name.into(), text, code, functions }
    }

    /// The functions that may be the solution, the likeliest first. LeetCode's name leaves no doubt.
    pub fn solutions(&self, parameters: usize) -> Vec<&Function> {
        let mut solutions: Vec<&Function> = self.functions.iter().collect();
        if self.functions.iter().any(Function::has_leetcodes_name) {
            solutions.retain(|function| function.has_leetcodes_name());
            solutions.sort_by_key(|function| function.parameters != parameters);
            solutions.truncate(1);
        } else {
            solutions.retain(|function| {
                function.parameters == parameters
                    && !["main", "__init__"].contains(&&*function.name)
            });
            // A helper is usually written before the function that calls it.
            solutions.reverse();
            solutions.sort_by_key(|function| !function.has_a_known_name());
        }
        solutions
    }

    /// Whether another function has as many parameters and the same name, perhaps with an ending.
    pub fn has_versions_of(&self, function: &Function) -> bool {
        let is_a_version = |other: &&Function| {
            other.parameters == function.parameters && other.name.starts_with(&function.name)
        };
        self.functions.iter().filter(is_a_version).count() > 1
    }

    pub fn reads_input(&self) -> bool {
        let ways = regex!(r"stdin|input\(|open\(0|System\.in|\bcin\b|scanf|getchar|readFileSync");
        ways.is_match(&self.code)
    }

    /// Whether the file holds what could be a whole solution, and not just a helper or a test.
    pub fn looks_like_a_solution(&self) -> bool {
        self.functions.iter().any(Function::has_a_known_name) || self.reads_input()
    }

    /// The code without its comments, strings and spacing.
    pub fn bare_code(&self) -> String {
        self.code.split_whitespace().collect()
    }

    /// The class that a Java file must be named after.
    pub fn public_class(&self) -> Option<&str> {
        let declaration = regex!(r"\bpublic\s+(?:final\s+|abstract\s+)?class\s+(\w+)");
        let is_outermost = |at: usize| {
            self.code[..at].matches('{').count() == self.code[..at].matches('}').count()
        };
        let mut names = declaration.captures_iter(&self.code).filter_map(|found| found.get(1));
        names.find(|name| is_outermost(name.start())).map(|name| name.as_str())
    }

    /// Whether the code takes a minimum, and calls one function with `+ 1` in two different places.
    pub fn recurses_both_ways(&self) -> bool {
        let code: String = self.code.split([' ', '\t']).collect();
        let mut stepped_argument = HashMap::new();
        for (open, _) in code.match_indices('(') {
            let name = code[..open].rsplit(|c| !is_in_a_word(c)).next().unwrap_or_default();
            let arguments = code[open + 1..].split(['(', ')']).next().unwrap_or_default();
            let Some(place) = arguments.split(',').position(|text| text.ends_with("+1")) else {
                continue;
            };
            let first_place = *stepped_argument.entry(name).or_insert(place);
            if name != "range" && place != first_place {
                return code.contains("min");
            }
        }
        false
    }
}
