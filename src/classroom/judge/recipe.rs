//! How each language is built and run. The student's lines always keep their numbers.

use super::language::Language;
use super::source::{Function, Source};
use crate::text::judge::PYTHON;

/// Stands for the compiled program's path in a command.
pub const EXECUTABLE: &str = "{executable}";
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
                            import java.util.stream.*; import java.io.*; import java.math.*; ";
const JAVAC: &str = "javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
                     -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -sourcepath . -d .";
const JAVA: &str = "java -Xmx512m -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -cp .";
const GPP: &str = "g++ -std=c++2a -O1 -w -D_GLIBCXX_ASSERTIONS -I. -o {executable}";
const RUSTC: &str = "rustc --edition 2021 -C opt-level=1 -A warnings -o {executable}";

macro_rules! harness {
    ($name:literal) => {
        include_str!(concat!("../../../assets/harness/", $name))
    };
}

/// The commands are words with spaces between them. No shell reads them.
pub struct Recipe {
    /// What the student's file is called in the scratch folder.
    pub file_name: String,
    pub text: String,
    pub other_files: Vec<(&'static str, String)>,
    pub build: String,
    pub run: String,
}

/// A command that succeeds if the language is installed.
pub fn probe(language: Language) -> String {
    match language {
        Language::Python => format!("{PYTHON} --version"),
        Language::Cpp => "g++ --version".into(),
        Language::Java => "javac -J-Xmx512m -J-XX:+UseSerialGC -version".into(),
        Language::Rust => "rustc --version".into(),
        Language::JavaScript => "node --version".into(),
    }
}

/// A file's text, as it goes into the scratch folder.
pub fn adapted(source: &Source) -> String {
    if source.language != Language::Java {
        return source.text.clone();
    }
    let mut text = source.text.clone();
    if let Some(package) = source.package() {
        let newlines = text[package.clone()].matches('\n').collect::<String>();
        text.replace_range(package, &newlines);
    }
    format!("{JAVA_IMPORTS}{text}")
}

impl Recipe {
    /// With no function to call, it is run as a program.
    pub fn new(source: &Source, function: Option<&Function>) -> Self {
        let text = adapted(source);
        match source.language {
            Language::Python => python(text, function),
            Language::Cpp => cpp(text, function),
            Language::Java => java(text, function, source),
            Language::Rust => rust(text, function),
            Language::JavaScript => javascript(text, function, source),
        }
    }

    /// A compiler's or a runtime's words, about the student's file and not about ours.
    pub fn translate(&self, output: &str, source: &Source) -> String {
        const OURS: [&str; 5] =
            ["included from harness", "harness.cjs", "node:", "Harness.", "reflect."];
        let output = output.replace(JAVA_IMPORTS, "");
        let lines = output.lines().filter(|line| !OURS.iter().any(|ours| line.contains(ours)));
        lines.map(|line| line.replace(&self.file_name, &source.file_name) + "\n").collect()
    }
}

fn python(text: String, function: Option<&Function>) -> Recipe {
    let harness = format!("{PYTHON} -X utf8 harness.py");
    Recipe {
        file_name: "submitted.py".into(),
        text,
        other_files: vec![("harness.py", harness!("harness.py").into())],
        build: format!("{harness} check"),
        run: match function {
            Some(function) => format!("{harness} call {}", function.name),
            None => format!("{harness} run"),
        },
    }
}

fn cpp(text: String, function: Option<&Function>) -> Recipe {
    // Only GCC has this header of its own.
    let mut other_files = vec![("bits/stdc++.h", harness!("usual.h").into())];
    let mut main = "submitted.cpp";
    if let Some(Function { name, owners, .. }) = function {
        let call = match owners.join("::") {
            class if class.is_empty() => name.clone(),
            class => format!("std::make_unique<{class}>()->{name}"),
        };
        main = "harness.cpp";
        other_files.push((main, harness!("harness.cpp").replace("SOLUTION", &call)));
    }
    let build = format!("{GPP} {main}");
    Recipe { file_name: "submitted.cpp".into(), text, other_files, build, run: EXECUTABLE.into() }
}

fn java(text: String, function: Option<&Function>, source: &Source) -> Recipe {
    let file_name = format!("{}.java", source.public_class().unwrap_or("Submitted"));
    let mut other_files = Vec::new();
    let mut build = format!("{JAVAC} {file_name}");
    let run = match function {
        Some(Function { name, owners, .. }) => {
            other_files.push(("Harness.java", harness!("Harness.java").into()));
            build += " Harness.java";
            format!("{JAVA} Harness {} {name}", owners.join("$"))
        }
        None => {
            let class = source.function("main").map(|main| main.owners.join("$"));
            format!("{JAVA} {}", class.as_deref().or(source.public_class()).unwrap_or("Main"))
        }
    };
    Recipe { file_name, text, other_files, build, run }
}

fn rust(mut text: String, function: Option<&Function>) -> Recipe {
    let mut other_files = Vec::new();
    let mut main = "submitted.rs";
    if let Some(Function { name, owners, borrows }) = function {
        let path: String = owners.iter().map(|owner| format!("{owner}::")).collect();
        let rooms = if *borrows { "&mut rooms" } else { "rooms" };
        text += &harness!("judged.rs").replace("SOLUTION", &format!("{path}{name}({rooms})"));
        main = "harness.rs";
        other_files.push((main, harness!("harness.rs").into()));
    }
    let build = format!("{RUSTC} {main}");
    Recipe { file_name: "submitted.rs".into(), text, other_files, build, run: EXECUTABLE.into() }
}

fn javascript(text: String, function: Option<&Function>, source: &Source) -> Recipe {
    let Some(Function { name, owners, .. }) = function else {
        let is_a_module = source.text.lines().any(|line| line.starts_with("import "));
        let file_name = if is_a_module { "submitted.mjs" } else { "submitted.cjs" };
        let (build, run) = (format!("node --check {file_name}"), format!("node {file_name}"));
        return Recipe { file_name: file_name.into(), text, other_files: Vec::new(), build, run };
    };
    Recipe {
        file_name: "submitted.js".into(),
        text,
        other_files: vec![("harness.cjs", harness!("harness.cjs").into())],
        build: "node harness.cjs".into(),
        run: format!("node harness.cjs {name} {}", owners.join(".")),
    }
}
