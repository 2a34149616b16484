//! The generator and the solver.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use dungeon_game::dungeon::{Dungeon, Size};
use dungeon_game::generate::{Code, Difficulty};
use dungeon_game::solve::min_hp;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::DUNGEON;
use crate::{percentile, row};

pub fn measure(folder: &Path) {
    let expert =
        |seed| timed(|| Code::new(Difficulty::Expert, Size::new(6, 6), seed).unwrap().dungeon());
    row(
        "An expert 6×6 puzzle, 99th percentile",
        &format!("{:.1} ms", percentile((0..2000).map(expert), 99)),
        "",
    );

    for kind in ["sword", "swap", "map"] {
        let worst = ["easy", "normal", "hard", "expert"]
            .map(|grade| percentile(generating(kind, grade, &[]), 99));
        let times = worst.map(|millis| format!("{millis:.1}")).join(" / ");
        row(
            &format!("A {kind} puzzle, easy to expert, 99th percentile"),
            &format!("{times} ms"),
            "",
        );
    }

    for size in ["4x4", "5x5"] {
        let masters = percentile(generating("map", "master", &["--size", size]), 99);
        row(&format!("A {size} master map, 99th percentile"), &format!("{masters:.1} ms"), "");
    }

    let textbook = folder.join("textbook");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/textbook.cpp");
    let has_baseline = Command::new("g++")
        .args(["-O3", source, "-o"])
        .arg(&textbook)
        .status()
        .is_ok_and(|status| status.success());
    let file = folder.join("large.txt");
    let run_textbook = |arguments: &[&str]| {
        Command::new(&textbook)
            .args(arguments)
            .stdin(File::open(&file).unwrap())
            .output()
            .unwrap()
            .stdout
    };
    let baseline = |measure: &dyn Fn() -> String| {
        if has_baseline { format!("{}, textbook C++", measure()) } else { "no g++".into() }
    };

    for side in [1000, 2000] {
        let dungeon = write_large(&file, side);
        let solve = || Command::new(DUNGEON).arg("solve").arg(&file).output().unwrap().stdout;
        assert!(!has_baseline || solve() == run_textbook(&[]));
        let median = |run: &dyn Fn() -> Vec<u8>| {
            format!("{:.0} ms", percentile((0..9).map(|_| timed(run)), 50))
        };
        row(
            &format!("`dungeon solve`, {side}×{side}, median"),
            &median(&solve),
            &baseline(&|| median(&|| run_textbook(&[]))),
        );
        if side == 2000 {
            row("Its peak memory", &peak_memory(&file).unwrap_or("no GNU time".into()), "");
            // In turns, so that both meet the same moods of the machine.
            let mut ours = f64::INFINITY;
            let mut theirs = f64::INFINITY;
            for _ in 0..5 {
                let millis = percentile((0..30).map(|_| timed(|| min_hp(black_box(&dungeon)))), 0);
                ours = ours.min(millis * 1e6 / (side * side) as f64);
                if has_baseline {
                    let printed = String::from_utf8(run_textbook(&["loop"])).unwrap();
                    theirs = theirs.min(printed.trim().parse().unwrap());
                }
            }
            row(
                "The minimum alone, for each room, best of 150",
                &format!("{ours:.2} ns"),
                &baseline(&|| format!("{theirs:.2} ns")),
            );
        }
    }
}

/// These generators are not public, so each time includes starting the program.
fn generating(kind: &str, grade: &str, options: &[&str]) -> Vec<Duration> {
    let generate = |seed: u32| {
        let words =
            ["generate", "--puzzle", kind, "--difficulty", grade, "--seed", &seed.to_string()];
        assert!(Command::new(DUNGEON).args(words).args(options).output().unwrap().status.success());
    };
    (0..500).map(|seed| timed(|| generate(seed))).collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn write_large(file: &Path, side: usize) -> Dungeon {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(174);
    let rows: Vec<Vec<i32>> =
        (0..side).map(|_| (0..side).map(|_| dice.random_range(-1000..700)).collect()).collect();
    let lines: String = rows
        .iter()
        .map(|row| row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ") + "\n")
        .collect();
    fs::write(file, format!("{side} {side}\n{lines}")).unwrap();
    Dungeon::from_rows(rows).unwrap()
}

fn peak_memory(file: &Path) -> Option<String> {
    let report =
        Command::new("time").args(["-f", "%M", DUNGEON, "solve"]).arg(file).output().ok()?.stderr;
    let kibibytes: f64 = String::from_utf8_lossy(&report).trim().parse().ok()?;
    Some(format!("{:.0} MB", kibibytes * 1.024e-3))
}
