//! Measures each speed target beside its baseline, in one run: `cargo bench`.
//!
//! Memory and wake-ups are read from `/proc`, and the C++ baseline needs `g++`. Rows that cannot be
//! measured on this machine say so.

#![allow(clippy::unwrap_used, reason = "a failure here should stop the benchmark")]

mod class;
mod screens;
mod solving;
#[allow(dead_code, reason = "only the tests read the screen")]
#[path = "../../tests/support/mod.rs"]
mod support;

use std::path::Path;
use std::time::Duration;

type Part = (&'static str, fn(&Path));

fn main() {
    if std::env::args().any(|argument| argument == screens::BE_THE_BASELINE) {
        return screens::bare_ratatui();
    }
    let folder = tempfile::tempdir().unwrap();
    println!("Key to frame is median / 99th percentile / 99th percentile of processor time.\n");
    println!("| What | Measured | Baseline |\n|---|---|---|");
    // `cargo bench -- screens` measures only that part.
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: [Part; 3] =
        [("screens", screens::measure), ("solving", solving::measure), ("class", class::measure)];
    for (name, measure) in parts {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            measure(folder.path());
        }
    }
}

fn row(what: &str, measured: &str, baseline: &str) {
    println!("| {what} | {measured} | {baseline} |");
}

/// In milliseconds.
fn percentile(times: impl IntoIterator<Item = Duration>, percent: usize) -> f64 {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}
