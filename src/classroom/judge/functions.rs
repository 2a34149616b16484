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
    /// How many parameters have no default value.
    pub parameters: usize,
    /// Whether a parameter is a reference.
    pub borrows: bool,
}

impl Function {
    pub fn has_leetcodes_name(&self) -> bool {
        self.name.replace('_', "").eq_ignore_ascii_case("calculateMinimumHP")
    }

    /// Whether the name is LeetCode's, or that of the lesson's listings and of our starters.
    pub fn has_a_known_name(&self) -> bool {
        self.has_leetcodes_name() || self.name.replace('_', "").eq_ignore_ascii_case("minHp")
    }
}

/// The functions of a Python file.
pub fn indented(code: &str) -> Vec<Function> {
    let mut functions = Vec::new();
    // The indent of the function that we are in, if any.
    let mut inside = None;
    for line in regex!(r"(?m)^([ \t]*)(class|def) +([^\s(:]+)").captures_iter(code) {
        let indent = line[1].len();
        if inside.is_some_and(|outer| indent > outer) {
            continue;
        }
        if &line[2] == "class" {
            inside = None;
            continue;
        }
        inside = Some(indent);
        let after = &code[line.get(0).map_or(0, |found| found.end())..];
        let tokens: Vec<&str> = tokens(after).take(LONGEST_SIGNATURE).collect();
        let Some((listed, _)) = in_brackets(&tokens) else { continue };
        let mut parameters = count(listed);
        if matches!(listed, ["self" | "cls", ..]) {
            parameters = parameters.saturating_sub(1);
        }
        let name = line[3].into();
        functions.push(Function { name, owners: Vec::new(), parameters, borrows: false });
    }
    functions
}

/// The functions of a file in any language but Python.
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
            word if before.last().is_some_and(|keyword| SCOPES.contains(keyword)) => {
                coming_scope = Some(word)
            }
            name if may_name_a_function(name, &scopes) => {
                let after = &tokens[index + 1..tokens.len().min(index + LONGEST_SIGNATURE)];
                let Some(parameters) = declared_parameters(after) else { continue };
                let mut owners: Vec<String> =
                    scopes.iter().flatten().map(|&scope| scope.into()).collect();
                // C++ may define a method outside its class.
                if let [.., class, ":", ":"] = before {
                    owners.push((*class).into());
                }
                let borrows = parameters.contains(&"&");
                let parameters = count(parameters);
                functions.push(Function { name: name.into(), owners, parameters, borrows });
            }
            _ => {}
        }
    }
    functions
}

/// Inside braces with no name, a word would be a call, or a function of no use to us.
fn may_name_a_function(token: &str, scopes: &[Option<&str>]) -> bool {
    !scopes.contains(&None) && !NOT_NAMES.contains(&token) && token.starts_with(is_in_a_word)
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
        match token {
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        depth == 0
    })?;
    Some((&tokens[..close], &tokens[close + 1..]))
}

/// How many parameters have no default value.
fn count(parameters: &[&str]) -> usize {
    let mut depth = 0;
    let ends_one = |token: &&str| {
        match *token {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" => depth -= 1,
            _ => {}
        }
        depth == 0 && *token == ","
    };
    parameters.split(ends_one).filter(|tokens| !tokens.is_empty() && !tokens.contains(&"=")).count()
}

/// Each word, and each other sign.
fn tokens(code: &str) -> impl Iterator<Item = &str> {
    let mut rest = code;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let sign_length = rest.chars().next()?.len_utf8();
        let word_length = rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_length.max(sign_length));
        rest = after;
        Some(token)
    })
}

pub fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
