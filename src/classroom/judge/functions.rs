//! Finding the functions that a file declares, in code whose comments and strings are blanked.

/// The words that give a name to the braces after them.
const SCOPES: [&str; 5] = ["class", "struct", "impl", "namespace", "mod"];
const NOT_NAMES: [&str; 7] = ["if", "for", "while", "switch", "catch", "function", "constructor"];
/// No list of parameters has more tokens, and looking further would be slow in a broken file.
const LONGEST_SIGNATURE: usize = 200;

pub struct Function {
    pub name: String,
    /// The classes and the like around it, outermost first. Python's harness finds them itself.
    pub owners: Vec<String>,
    /// How many must be given.
    pub parameters: usize,
    /// Whether a parameter is a reference.
    pub borrows: bool,
}

impl Function {
    pub fn has_leetcodes_name(&self) -> bool {
        self.name.replace('_', "").eq_ignore_ascii_case("calculateMinimumHP")
    }

    /// LeetCode's, or that of the lesson's listings and of our starters.
    pub fn has_a_known_name(&self) -> bool {
        self.has_leetcodes_name() || self.name.replace('_', "").eq_ignore_ascii_case("minHp")
    }
}

/// For Python.
pub fn indented(code: &str) -> Vec<Function> {
    let mut functions = Vec::new();
    // The indent of the function that we are in, if any.
    let mut inside = None;
    for line in regex!(r"(?m)^([ \t]*)(class|def) +([^\s(:]+)").captures_iter(code) {
        let indent = line[1].len();
        if inside.is_some_and(|outer| indent > outer) {
            continue;
        }
        inside = (&line[2] == "def").then_some(indent);
        let after = &code[line.get(0).map_or(0, |found| found.end())..];
        let tokens: Vec<&str> = tokens(after).take(LONGEST_SIGNATURE).collect();
        if let Some((parameters, _)) = in_brackets(&tokens).filter(|_| inside.is_some()) {
            let has_self = matches!(parameters.first(), Some(&("self" | "cls")));
            let parameters = count(parameters).saturating_sub(usize::from(has_self));
            functions.push(Function {
                name: line[3].into(),
                owners: Vec::new(),
                parameters,
                borrows: false,
            });
        }
    }
    functions
}

/// For every other language.
pub fn in_braces(code: &str) -> Vec<Function> {
    let tokens: Vec<&str> = tokens(code).collect();
    let mut functions = Vec::new();
    // One entry for each open brace: its name, if it has one.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let mut coming_scope = None;
    for (index, &token) in tokens.iter().enumerate() {
        let before = &tokens[..index];
        match token {
            "{" => scopes.push(coming_scope.take()),
            "}" => _ = scopes.pop(),
            ";" | "(" => coming_scope = None,
            _ if before.last().is_some_and(|word| SCOPES.contains(word)) => {
                coming_scope = Some(token)
            }
            // Inside braces with no name, it would be a call, or a function of no use to us.
            _ if scopes.contains(&None) => {}
            _ if NOT_NAMES.contains(&token) || !token.starts_with(is_in_a_word) => {}
            _ => {
                let after = &tokens[index + 1..tokens.len().min(index + LONGEST_SIGNATURE)];
                let Some(parameters) = declared_parameters(after) else { continue };
                let mut owners: Vec<String> =
                    scopes.iter().flatten().map(|&it| it.into()).collect();
                // C++ may define a method outside its class.
                if let [.., class, ":", ":"] = before {
                    owners.push((*class).into());
                }
                let borrows = parameters.contains(&"&");
                functions.push(Function {
                    name: token.into(),
                    owners,
                    parameters: count(parameters),
                    borrows,
                });
            }
        }
    }
    functions
}

/// The parameters, if these are the tokens after the name of a function that has a body.
fn declared_parameters<'a>(after_name: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let from_brackets = match after_name {
        // JavaScript's `name = rooms => …`, `name = function (rooms) {` and `name = (rooms) => …`.
        ["=", _, "=", ">", ..] => return Some(&after_name[1..2]),
        ["=", "async", "function", rest @ ..] | ["=", "async" | "function", rest @ ..] => rest,
        ["=", rest @ ..] => rest,
        _ => after_name,
    };
    let (parameters, rest) = in_brackets(from_brackets)?;
    let end = rest.iter().position(|token| ["{", "}", ";", "=", "(", ")"].contains(token))?;
    matches!(rest[end..], ["{", ..] | ["=", ">", ..]).then_some(parameters)
}

/// What is between the brackets that `tokens` starts with, and what follows them.
fn in_brackets<'a>(tokens: &'a [&'a str]) -> Option<(&'a [&'a str], &'a [&'a str])> {
    let tokens = tokens.strip_prefix(&["("])?;
    let mut depth = 1;
    let close = tokens.iter().position(|&token| {
        depth += i32::from(token == "(") - i32::from(token == ")");
        depth == 0
    })?;
    Some((&tokens[..close], &tokens[close + 1..]))
}

/// How many parameters have no default value.
fn count(parameters: &[&str]) -> usize {
    let mut depth = 0;
    let ends_one = |token: &&str| {
        depth += i32::from("([{<".contains(token)) - i32::from(")]}>".contains(token));
        depth == 0 && *token == ","
    };
    parameters.split(ends_one).filter(|it| !it.is_empty() && !it.contains(&"=")).count()
}

/// Each word, and each other sign.
fn tokens(code: &str) -> impl Iterator<Item = &str> {
    let mut rest = code;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let word_length = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(word_length.max(rest.chars().next()?.len_utf8()));
        Some(token)
    })
}

pub fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
