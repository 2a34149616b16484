//! What can be told about a solution by reading it. Nothing here needs a real parser.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::language::Language;
use crate::text::{Text, judge as words, problems};

const MOST_MEBIBYTES: u64 = 1;
/// The words that give a name to the braces after them.
const SCOPES: [&str; 5] = ["class", "struct", "impl", "namespace", "mod"];
const WAYS_TO_READ: [&str; 8] =
    ["stdin", "input(", "open(0", "System.in", "cin", "scanf", "getchar", "readFileSync"];

pub struct Source {
    pub file_name: String,
    pub language: Language,
    pub text: String,
    /// The text with its comments and strings blanked, byte for byte.
    code: String,
}

/// A function that a file declares.
#[derive(Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    /// The classes and the like around it, outermost first. Python's harness finds them itself.
    pub owners: Vec<String>,
    /// Whether its first parameter is a reference.
    pub borrows: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Text> {
        let most_bytes = MOST_MEBIBYTES << 20;
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|it| it.take(most_bytes + 1).read_to_end(&mut bytes));
        let length = read.map_err(|error| problems::cannot_read(path, &error))?;
        let language = Language::of(path).ok_or_else(|| words::not_a_source(path))?;
        if length as u64 > most_bytes {
            return Err(words::source_too_large(MOST_MEBIBYTES));
        }
        // What is not UTF-8 is nearly always in a comment, where losing it does no harm.
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self::new(&file_name, language, &text))
    }

    pub fn new(file_name: &str, language: Language, text: &str) -> Self {
        // Code copied from a web page is indented with no-break spaces.
        let text = text.replace('\u{a0}', " ");
        Self { file_name: file_name.into(), language, code: blanked(&text, language), text }
    }

    /// LeetCode's function however it is spelled or, failing that, the one in the lesson's listings.
    pub fn solution(&self) -> Option<Function> {
        let listed = || self.function("minhp").filter(|_| !self.reads_input());
        self.function("calculateminimumhp").or_else(listed)
    }

    pub fn reads_input(&self) -> bool {
        WAYS_TO_READ.iter().any(|way| self.code.contains(way))
    }

    /// Whether it holds what could be a whole solution, and not just a helper or a test.
    pub fn looks_like_a_solution(&self) -> bool {
        self.solution().is_some() || self.reads_input()
    }

    /// `plain_name` is in lower case, without underscores.
    pub fn function(&self, plain_name: &str) -> Option<Function> {
        // One entry for each open brace: its name, if it has one.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let mut coming_scope = None;
        let mut previous = "";
        for (at, token) in self.tokens() {
            match token {
                "{" => scopes.push(coming_scope.take()),
                "}" => _ = scopes.pop(),
                ";" | "(" => coming_scope = None,
                _ if SCOPES.contains(&previous) => coming_scope = Some(token),
                _ if self.language == Language::Python && previous != "def" => {}
                // Inside braces with no name, it would be called and not declared.
                _ if scopes.contains(&None) => {}
                _ if token.replace('_', "").eq_ignore_ascii_case(plain_name) => {
                    let owners = scopes.iter().flatten().map(|&it| it.into()).collect();
                    let parameter = self.code[at..].split([',', ')']).next()?;
                    let borrows = parameter.contains('&');
                    return Some(Function { name: token.into(), owners, borrows });
                }
                _ => {}
            }
            previous = token;
        }
        None
    }

    /// Java insists that the file is named after it.
    pub fn public_class(&self) -> Option<&str> {
        let mut depth = 0;
        let mut is_public = false;
        let mut previous = "";
        for (_, token) in self.tokens() {
            match token {
                "{" => depth += 1,
                "}" => depth -= 1,
                "public" if depth == 0 => is_public = true,
                _ if is_public && previous == "class" => return Some(token),
                _ => {}
            }
            previous = token;
        }
        None
    }

    /// Where Java's `package` statement is.
    pub fn package(&self) -> Option<Range<usize>> {
        let (start, _) = self.tokens().next().filter(|&(_, token)| token == "package")?;
        Some(start..start + self.code[start..].find(';')? + 1)
    }

    /// Whether it takes a minimum, and calls one function with a `+ 1` in two different places.
    pub fn recurses_both_ways(&self) -> bool {
        let code: String = self.code.split([' ', '\t']).collect();
        let mut stepped_argument = HashMap::new();
        for (open, _) in code.match_indices('(') {
            let name = code[..open].rsplit(|c| !is_in_a_word(c)).next().unwrap_or_default();
            let arguments = code[open + 1..].split(['(', ')']).next().unwrap_or_default();
            let Some(place) = arguments.split(',').position(|it| it.ends_with("+1")) else {
                continue;
            };
            if name != "range" && *stepped_argument.entry(name).or_insert(place) != place {
                return code.contains("min");
            }
        }
        false
    }

    /// Each word and each other sign, with where it starts.
    fn tokens(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let rest = self.code[end..].trim_start();
            let start = self.code.len() - rest.len();
            let word_length = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
            end = start + word_length.max(rest.chars().next()?.len_utf8());
            Some((start, &self.code[start..end]))
        })
    }
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn blanked(text: &str, language: Language) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let opening = language.delimiters().iter().find(|(open, _)| rest.starts_with(open));
        let length = match opening {
            Some((open, close)) => {
                let length = open.len() + length_up_to(close, &rest[open.len()..]);
                code += &" ".repeat(length);
                length
            }
            None => {
                code.push(c);
                c.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    code
}

/// The length of the rest of a comment or a string, with its closing.
fn length_up_to(close: &str, text: &str) -> usize {
    let is_a_short_string = close == "\"" || close == "'";
    let mut characters = text.char_indices();
    while let Some((at, c)) = characters.next() {
        if text[at..].starts_with(close) {
            return at + close.len();
        } else if is_a_short_string && c == '\n' {
            return at;
        } else if is_a_short_string && c == '\\' {
            characters.next();
        }
    }
    text.len()
}
