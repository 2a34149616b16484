//! The shape of the code, as `lib.rs` and `docs/architecture.md` describe it.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the root of the crate, such as `["game", "round"]`.
type Name = Vec<String>;

struct Module {
    name: Name,
    /// Without comments and tests.
    code: String,
}

#[test]
fn a_module_imports_only_those_above_it_in_the_map() {
    let lib = include_str!("../src/lib.rs");
    let rows = lib.lines().filter_map(|line| line.strip_prefix("//! | `"));
    let order: Vec<&str> = rows.filter_map(|row| row.split('`').next()).collect();
    let rank = |name: &Name| order.iter().position(|&listed| listed == name[0]).unwrap();
    assert!(modules().len() > 100, "the modules were not found");
    for module in modules() {
        for import in module.imports() {
            assert!(rank(&import) <= rank(&module.name), "{:?} imports {import:?}", module.name);
        }
    }
}

#[test]
fn modules_with_one_parent_import_each_other_in_no_circle() {
    let mut edges: BTreeMap<Name, BTreeSet<Name>> = BTreeMap::new();
    for module in modules() {
        for import in module.imports() {
            let shared = module.name.iter().zip(&import).take_while(|(a, b)| a == b).count();
            if shared < module.name.len() && shared < import.len() {
                let from = module.name[..=shared].to_vec();
                edges.entry(from).or_default().insert(import[..=shared].to_vec());
            }
        }
    }
    assert!(edges.len() > 50, "the imports were not found");
    // Take away whatever imports nothing that is left. Circles, and what leads to them, remain.
    while let Some(leaf) = edges.iter().find(|(_, to)| to.iter().all(|it| !edges.contains_key(it)))
    {
        edges.remove(&leaf.0.clone());
    }
    assert!(edges.is_empty(), "{:?}", edges.keys());
}

#[test]
fn only_the_front_end_knows_the_machine() {
    let front_end = ["classroom", "terminal", "cli"];
    for module in modules() {
        let top = module.name[0].as_str();
        let knows = |word: &str| module.code.contains(word);
        assert!(top == "terminal" || !knows("crossterm"), "{:?}", module.name);
        assert!(["cells", "terminal"].contains(&top) || !knows("ratatui"), "{:?}", module.name);
        assert!(top == "cli" || !knows("clap"), "{:?}", module.name);
        for word in ["fs::", "env::", "process::", "Instant", "::now()", ".exists()", ".is_file()"]
        {
            assert!(front_end.contains(&top) || !knows(word), "{:?}: {word}", module.name);
        }
    }
}

fn modules() -> Vec<Module> {
    let mut modules = Vec::new();
    collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    modules
}

fn collect(folder: &Path, parent: &[String], modules: &mut Vec<Module>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name = match stem {
            "lib" | "main" | "tests" | "testing" => continue,
            "mod" => parent.to_vec(),
            _ => [parent, &[stem.into()]].concat(),
        };
        if path.is_dir() {
            collect(&path, &name, modules);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        modules.push(Module { name, code: code.join("\n") });
    }
}

impl Module {
    /// Every path that starts at `crate` or `super`, in a `use` or anywhere else.
    fn imports(&self) -> Vec<Name> {
        let parent = &self.name[..self.name.len() - 1];
        let mut imports = Vec::new();
        for (start, root) in [("crate::", &[][..]), ("super::", parent)] {
            for (at, _) in self.code.match_indices(start) {
                expand(&self.code[at + start.len()..], root.to_vec(), &mut imports);
            }
        }
        imports
    }
}

/// Reads `a::b` or `a::{b, c::d}` from the start of `text`, and returns what follows it.
fn expand<'a>(text: &'a str, mut path: Name, found: &mut Vec<Name>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = expand(rest.trim_start(), path.clone(), found);
            rest = rest.trim_start_matches(|c| c != ',' && c != '}').trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let length = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    path.push(text[..length].into());
    match text[length..].strip_prefix("::") {
        Some(rest) => expand(rest, path, found),
        None => {
            found.push(path);
            &text[length..]
        }
    }
}
