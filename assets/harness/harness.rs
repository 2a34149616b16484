//! Calls the function in submitted.rs on each case, through the `judged` that is added to it.

// With a path, the solution's own modules are looked for beside it.
#[path = "submitted.rs"]
mod submitted;

// The solution sees these, unless it has its own.
pub use std::cmp::{self, Ordering, Reverse, max, min};
pub use std::collections::*;
pub struct Solution;

const MILLISECONDS_OF_PATIENCE: u32 = 60_000;

fn main() -> std::io::Result<()> {
    reply(0, "ready")?;
    for number in 1.. {
        let Some(rooms) = await_case(number) else { break };
        match std::panic::catch_unwind(|| submitted::judged(rooms)) {
            Ok(answer) => reply(number, &answer.to_string())?,
            Err(_) => reply(number, "!")?,
        }
    }
    Ok(())
}

fn await_case(number: u32) -> Option<Vec<Vec<i32>>> {
    for _ in 0..MILLISECONDS_OF_PATIENCE {
        if let Ok(text) = std::fs::read_to_string(format!("talk-{number}.in")) {
            let row = |line: &str| line.split(' ').flat_map(str::parse).collect();
            return Some(text.lines().skip(1).map(row).collect());
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    None
}

fn reply(number: u32, answer: &str) -> std::io::Result<()> {
    std::io::Write::flush(&mut std::io::stdout())?;
    std::fs::write(format!("talk-{number}.out"), format!("{answer}\n"))
}
