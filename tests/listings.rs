//! The lesson's listings, taken from the printed notes, compiled, and run on small dungeons.

#![cfg(test)]
#![cfg(unix)]

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use dungeon_game::dungeon::Dungeon;
use dungeon_game::generate::Code;
use dungeon_game::solve::{Shortcut, min_hp};

struct Language {
    name: &'static str,
    file: &'static str,
    build: &'static str,
    run: &'static str,
    /// How it writes a row of a grid.
    row: [&'static str; 2],
    /// A statement that writes one line to standard error.
    tick: &'static str,
}

fn dungeon(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    String::from_utf8(command.args(arguments).output().unwrap().stdout).unwrap()
}

fn shell(folder: &Path, line: &str) -> (String, usize) {
    let run = Command::new("sh").args(["-c", line]).current_dir(folder).assert().success();
    let output = run.get_output();
    (
        String::from_utf8_lossy(&output.stdout).trim().into(),
        String::from_utf8_lossy(&output.stderr).lines().count(),
    )
}

fn listings(language: &Language) -> Vec<String> {
    let notes = dungeon(&["export", "leetcode", "--format", "notes", "--code", language.name]);
    let unescape = |html: &str| {
        html.replace("&#60;", "<")
            .replace("&#62;", ">")
            .replace("&#34;", "\"")
            .replace("&#38;", "&")
    };
    notes
        .split("<pre>")
        .skip(1)
        .map(|rest| unescape(rest.split("</pre>").next().unwrap()))
        .collect()
}

/// The listing, on another dungeon than its own. Each call of `need` is counted.
fn program(language: &Language, listing: &str, dungeon: &Dungeon) -> String {
    let [open, close] = language.row;
    let grid = |dungeon: &Dungeon| {
        let rooms = |row: &[i32]| row.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
        dungeon
            .rows()
            .map(|row| format!("{open}{}{close}", rooms(row)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let example = grid(&Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]).unwrap());
    assert!(listing.contains(&example), "{listing}");
    let mut program = String::new();
    for line in listing.replace(&example, &grid(dungeon)).lines() {
        program += &format!("{line}\n");
        if ["def need(", "int need(", "fn need("].iter().any(|start| line.contains(start)) {
            program += &format!("    {}\n", language.tick);
        }
    }
    program
}

fn check(language: &Language) {
    let listings = listings(language);
    assert_eq!(listings.len(), 7);
    for (index, listing) in listings.iter().enumerate() {
        for code in ["easy-3x3-4", ["random-1x5-2", "expert-4x6-5", "expert-6x4-6"][index % 3]] {
            let rooms = code.parse::<Code>().unwrap().dungeon().unwrap();
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(language.file), program(language, listing, &rooms))
                .unwrap();
            shell(folder.path(), language.build);
            let expected = match index {
                0 => richest(&rooms).to_string(),
                6 => dungeon(&["solve", code, "--swords", "1"]).trim().into(),
                _ => min_hp(&rooms).to_string(),
            };
            let (answer, ticks) = shell(folder.path(), language.run);
            assert_eq!(answer, expected, "{code}\n{listing}");
            // What the chapters on recursion and the memo say of a 3×3.
            assert!(
                code != "easy-3x3-4" || ticks == [0, 19, 13, 0, 0, 0, 0][index],
                "{ticks}\n{listing}"
            );
        }
    }
}

fn richest(dungeon: &Dungeon) -> i64 {
    Shortcut::Richest.route(dungeon).rooms().iter().map(|&at| dungeon.room(at)).sum()
}

#[test]
fn the_rust_listings_are_right() {
    check(&Language {
        name: "rust",
        file: "main.rs",
        build: "rustc main.rs",
        run: "./main",
        row: ["vec![", "]"],
        tick: "eprintln!();",
    });
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn the_other_listings_are_right() {
    check(&Language {
        name: "python",
        file: "main.py",
        build: "true",
        run: "python3 main.py",
        row: ["[", "]"],
        tick: "import sys; print(file=sys.stderr)",
    });
    check(&Language {
        name: "cpp",
        file: "main.cpp",
        build: "g++ -o main main.cpp",
        run: "./main",
        row: ["{", "}"],
        tick: "cerr << endl;",
    });
    check(&Language {
        name: "java",
        file: "Main.java",
        build: "javac Main.java",
        run: "java Main",
        row: ["{", "}"],
        tick: "System.err.println();",
    });
}
