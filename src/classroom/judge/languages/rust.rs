//! How Rust is built and run.

use super::{BuildPlan, EXECUTABLE, Entry, Language, TOOL, unchanged};
use crate::classroom::judge::source::Source;
use crate::classroom::judge::syntax::Syntax;

pub const RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    syntax: Syntax::Rust,
    tools: &["rustc"],
    where_it_is: "--print sysroot",
    needs: "Rust 1.65, or 1.85 for the 2024 edition",
    parameters: 1,
    adapt: unchanged,
    build_plans,
    precompile: None,
    program_starter: r#"// Save as mine.rs, write min_hp, and run:
//   rustc -O mine.rs
//   {judge} -- ./mine

fn min_hp(room: &[Vec<i32>]) -> i32 {
    // {task}
    {body}
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).expect("text");
    let mut numbers: Vec<i32> = Vec::new();
    for word in text.split_whitespace() {
        numbers.push(word.parse().expect("a number"));
    }
    let cols = numbers[1] as usize;
    let room: Vec<Vec<i32>> = numbers[2..].chunks(cols).map(|row| row.to_vec()).collect();
    println!("{}", min_hp(&room));
}
"#,
    function_starter: "\
// Save as mine.rs, write the function, and run:
//   {judge} mine.rs
impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        // {task}
        {body}
    }
}
",
    empty_body: "0",
    right_body: "\
        let cols = dungeon[0].len();
        let mut need = vec![i32::MAX; cols + 1];
        need[cols - 1] = 1;
        for row in dungeon.iter().rev() {
            for j in (0..cols).rev() {
                need[j] = max(1, min(need[j], need[j + 1]) - row[j]);
            }
        }
        need[0]",
};

fn build_plans(_: &Source, entry: Entry) -> Vec<BuildPlan> {
    let call = match entry {
        Entry::Call(function) => {
            let path: String = function.owners.iter().map(|owner| format!("{owner}::")).collect();
            let rooms = if function.borrows { "&mut rooms" } else { "rooms" };
            format!("{path}{}({rooms})", function.name)
        }
        Entry::Main => "0".into(),
    };
    // At the end of the student's own file, even a private function can be called.
    let caller = format!(
        "\nuse super::*;\npub fn judged(mut rooms: Vec<Vec<i32>>) -> i64 {{ {call} as i64 }}\n"
    );
    let (main, ending) =
        if let Entry::Main = entry { ("submitted.rs", "") } else { ("harness.rs", &*caller) };
    let in_edition = |edition| BuildPlan {
        file_name: "submitted.rs".into(),
        ending: ending.into(),
        other_files: vec![("harness.rs", harness!("harness.rs").into())],
        build: format!(
            "{TOOL} --edition {edition} -C opt-level=1 -A warnings -o {EXECUTABLE} {main}"
        ),
        run: EXECUTABLE.into(),
    };
    [2021, 2024].map(in_edition).into()
}
