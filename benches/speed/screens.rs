//! The real binary on a 200×60 pseudo-terminal, timed from outside.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::terminal::EndSynchronizedUpdate;

use crate::support::{DUNGEON, Terminal};
use crate::{percentile, row};

pub const BE_THE_BASELINE: &str = "--be-the-baseline";

const WINDOW: (u16, u16) = (200, 60);
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
const PAGE_DOWN: &str = "\x1b[6~";

/// The least that a ratatui program can do: one word, drawn again after each key.
pub fn bare_ratatui() {
    ratatui::run(|terminal| {
        loop {
            terminal.draw(|frame| frame.render_widget("bare", frame.area())).unwrap();
            crossterm::execute!(std::io::stdout(), EndSynchronizedUpdate).unwrap();
            crossterm::event::read().unwrap();
        }
    })
}

pub fn measure(folder: &Path) {
    let this = std::env::current_exe().unwrap();
    let bare = [this.to_str().unwrap(), BE_THE_BASELINE];
    let first_frame = |command: &[&str]| {
        let terminal = Terminal::run(command, folder, (80, 24));
        frame(&terminal) - terminal.started
    };
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..60 {
        ours.push(first_frame(&[DUNGEON]));
        theirs.push(first_frame(&bare));
    }
    row(
        "Start to first frame, median",
        &format!("{:.1} ms", percentile(ours, 50)),
        &format!("{:.1} ms, bare ratatui", percentile(theirs, 50)),
    );

    every_screen(&bare);
    the_largest_dungeon();
    keys_that_generate();

    let ours = at_rest(&[DUNGEON, "play", "leetcode"], folder);
    let theirs = at_rest(&bare, folder);
    row("At rest after a round", &ours, &format!("{theirs}, bare ratatui"));
    row("Binary", &format!("{:.1} MB", fs::metadata(DUNGEON).unwrap().len() as f64 / 1e6), "");
}

fn every_screen(bare: &[&str]) {
    let baseline = format!("{}, bare ratatui", key_to_frame(bare, "", &["x"; 400]));
    let stairs = [RIGHT, DOWN].repeat(190);
    let there_and_back = [stairs.clone(), [LEFT, UP].repeat(190)].concat();
    let typing = ["-", "7", RIGHT, "3", DOWN].repeat(100);
    let both_ends_of_each_chapter =
        [&[RIGHT; 6][..], &[END], &[LEFT; 6], &[END, RIGHT]].concat().repeat(9);
    let large = "random-200x200-1";
    let looking_around = [RIGHT, DOWN, LEFT, UP].repeat(60);
    let noting = ["1", "2", "\r"].repeat(100);
    let tiles = [LEFT, UP, RIGHT, DOWN].repeat(50);
    let down_the_menu = vec![DOWN; 200];
    for (what, arguments, opening, keys) in [
        (
            "play, 6×6",
            &["play", "expert-6x6-1"][..],
            "",
            &[RIGHT, DOWN, LEFT, UP, "5", "\x7f"].repeat(80),
        ),
        ("play, 200×200", &["play", large], "99999\r", &stairs),
        ("play, 2000×2000", &["play", "random-2000x2000-1"], "99999\r", &stairs),
        (
            "reveal, 200×200",
            &["play", large],
            &format!("99999\r{}{}{UP}\x1b[H", RIGHT.repeat(199), DOWN.repeat(199)),
            &there_and_back,
        ),
        ("lesson, 3×3", &["lesson", "leetcode"], "", &vec![PAGE_DOWN; 150]),
        ("lesson, 200×200", &["lesson", large], "", &both_ends_of_each_chapter),
        ("editor, 200×200", &["edit", large], "", &typing),
        ("notes, 200×200", &["play", large], "n", &noting),
        ("sword, 200×200", &["play", large, "--puzzle", "sword"], "", &stairs),
        ("potion, 200×200", &["play", large, "--puzzle", "potion"], "", &looking_around),
        ("swap, 4×4", &["play", "swap-expert-4x4-1"], "\r\x1b[B\r", &looking_around),
        ("map, 5×5", &["play", "map-expert-5x5-1"], "", &tiles),
        ("home", &[], "", &down_the_menu),
        ("campaign", &[], "\x1b[B\r", &down_the_menu),
    ] {
        let command = [&[DUNGEON, "--no-animation"], arguments].concat();
        row(&format!("Key to frame: {what}"), &key_to_frame(&command, opening, keys), &baseline);
    }
}

fn the_largest_dungeon() {
    let editing = [DUNGEON, "edit", "random-2000x2000-1"];
    let slowest =
        slowest_key(&editing, &["-", "7", RIGHT, "]", "C", "c", "R", "r", "u", "y"].repeat(2));
    row("Slowest key: editor, 2000×2000", &slowest, "");
    let teaching = [DUNGEON, "lesson", "random-500x500-1"];
    let slowest = slowest_key(&teaching, &[PAGE_DOWN; 150]);
    row("Slowest key: lesson, 500×500", &slowest, "");
    let playing = [DUNGEON, "--no-animation", "play", "random-2000x2000-1"];
    let slowest =
        slowest_key(&playing, &["i", "\r", "9", "9", "9", "\r", RIGHT, "g", "\r", UP, LEFT]);
    row("Slowest key: play, 2000×2000", &slowest, "");
    for (kind, keys) in [("sword", ["g", "\r", UP, RIGHT]), ("potion", [RIGHT, "\r", RIGHT, RIGHT])]
    {
        let slowest = slowest_key(&[&playing[..], &["--puzzle", kind]].concat(), &keys);
        row(&format!("Slowest key: {kind}, 2000×2000"), &slowest, "");
    }
}

/// Each includes saving the progress.
fn keys_that_generate() {
    let example = include_str!("../../tests/fixtures/progress-v5.json");
    let mut at_the_top: serde_json::Value = serde_json::from_str(example).unwrap();
    at_the_top["settings"] = serde_json::json!({});
    at_the_top["activity"] = "play".into();
    at_the_top["unfinished"] = serde_json::json!([]);
    at_the_top["ladder"]["rating"]["points"] = 2800.into();
    at_the_top["ladder"]["dealt"] = serde_json::Value::Null;
    for level in ["loose-leaves", "turncoat", "first-blood"] {
        at_the_top["levels"][level] = 3.into();
    }
    let to_rated_play = [UP, UP, UP, "\r"];
    let to_the_expedition = [UP, UP, UP, "\r", DOWN, DOWN, "\r"];
    for (what, progress, opening) in [
        ("Dealing a rated puzzle at the top", Some(at_the_top.to_string()), &to_rated_play[..]),
        ("Making an expedition's castle", None, &to_the_expedition),
    ] {
        let wait = |_| {
            let folder = tempfile::tempdir().unwrap();
            if let Some(progress) = &progress {
                fs::write(folder.path().join("progress.json"), progress).unwrap();
            }
            let mut terminal = Terminal::run(&[DUNGEON, "--no-animation"], folder.path(), WINDOW);
            frame(&terminal);
            for key in opening {
                frame(terminal.send(key));
            }
            let pressed = Instant::now();
            frame(terminal.send("\r")) - pressed
        };
        let slow = percentile((0..500).map(wait), 99);
        row(&format!("{what}, 99th percentile"), &format!("{slow:.0} ms"), "");
    }
}

/// When the next frame has wholly arrived.
fn frame(terminal: &Terminal) -> Instant {
    let mut received = Vec::new();
    loop {
        let (chunk, time) = terminal.output.recv_timeout(Duration::from_secs(30)).unwrap();
        received.extend(chunk);
        if received.ends_with(END_OF_FRAME) {
            return time;
        }
    }
}

fn settle(terminal: &Terminal) {
    while terminal.output.recv_timeout(Duration::from_millis(400)).is_ok() {}
}

/// Over three runs, each in a fresh data folder. The wall clock includes the scheduler's delays,
/// which on a shared machine can exceed the work, so the time that the program spent running is
/// given too.
fn key_to_frame(command: &[&str], opening: &str, keys: &[&str]) -> String {
    let mut waits = Vec::new();
    let mut work = Vec::new();
    for _ in 0..3 {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::run(command, folder.path(), WINDOW);
        frame(&terminal);
        settle(terminal.send(opening));
        let process = terminal.child.process_id().unwrap();
        for key in keys {
            let before = time_running(process);
            let pressed = Instant::now();
            waits.push(frame(terminal.send(key)) - pressed);
            if let Some(before) = before
                && let Some(after) = time_running(process)
            {
                work.push(after - before);
            }
        }
    }
    let work = if work.is_empty() { "?".into() } else { format!("{:.1}", percentile(work, 99)) };
    format!("{:.1} / {:.1} / {work} ms", percentile(waits.clone(), 50), percentile(waits, 99))
}

/// The key that takes longest, by its best of three runs.
fn slowest_key(command: &[&str], keys: &[&str]) -> String {
    let mut waits = vec![Duration::MAX; keys.len()];
    for _ in 0..3 {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::run(command, folder.path(), WINDOW);
        frame(&terminal);
        for (key, wait) in keys.iter().zip(&mut waits) {
            let pressed = Instant::now();
            *wait = (frame(terminal.send(key)) - pressed).min(*wait);
        }
    }
    format!("{:.0} ms", percentile(waits, 100))
}

fn time_running(process: u32) -> Option<Duration> {
    let schedstat = fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    let nanoseconds = schedstat.split(' ').next()?;
    Some(Duration::from_nanos(nanoseconds.parse().ok()?))
}

fn at_rest(command: &[&str], folder: &Path) -> String {
    const SECONDS: u64 = 5;
    let mut terminal = Terminal::run(command, folder, WINDOW);
    frame(&terminal);
    settle(terminal.send(&format!("7\r{RIGHT}{RIGHT}{DOWN}{DOWN}")));
    let process = format!("/proc/{}", terminal.child.process_id().unwrap());
    let process = Path::new(&process);
    let before = wake_ups(process);
    std::thread::sleep(Duration::from_secs(SECONDS));
    let bytes: usize = terminal.output.try_iter().map(|(chunk, _)| chunk.len()).sum();
    match (before, wake_ups(process), status_field(process, "VmHWM:")) {
        (Some(before), Some(after), Some(peak)) => {
            format!(
                "{bytes} bytes and {} wake-ups in {SECONDS} s; peak {:.1} MB",
                after - before,
                peak as f64 * 1.024e-3
            )
        }
        _ => format!("{bytes} bytes in {SECONDS} s; no /proc"),
    }
}

fn wake_ups(process: &Path) -> Option<u64> {
    let mut total = 0;
    for task in fs::read_dir(process.join("task")).ok()? {
        total += status_field(&task.ok()?.path(), "voluntary_ctxt_switches:")?;
    }
    Some(total)
}

pub fn status_field(task: &Path, name: &str) -> Option<u64> {
    let status = fs::read_to_string(task.join("status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}
