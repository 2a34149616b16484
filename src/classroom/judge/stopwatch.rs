//! The time that a program has used, without the time that it spent waiting for a processor.
//!
//! Only Linux tells us that, in `/proc`. Elsewhere this is an ordinary clock.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Stopwatch {
    process_group: u32,
    last_look: Instant,
    last_processor_time: Option<Duration>,
    used: Duration,
}

/// Of all the processes in a group.
#[derive(Default)]
struct Usage {
    processor_time: Duration,
    /// Whether a thread is running, or is waiting for a processor or a disk.
    is_working: bool,
}

impl Stopwatch {
    pub fn start(process_group: u32) -> Self {
        Self {
            process_group,
            last_look: Instant::now(),
            last_processor_time: None,
            used: Duration::ZERO,
        }
    }

    pub fn used(&mut self) -> Duration {
        let elapsed = self.last_look.elapsed();
        if elapsed >= BETWEEN_LOOKS {
            self.last_look = Instant::now();
            self.count(elapsed, &usage(self.process_group));
        }
        self.used
    }

    fn count(&mut self, elapsed: Duration, usage: &Usage) {
        let before = self.last_processor_time.replace(usage.processor_time);
        self.used += if usage.is_working {
            // Several threads at once count as one.
            usage.processor_time.saturating_sub(before.unwrap_or(Duration::MAX)).min(elapsed)
        } else {
            // Sleeping is the program's own choice. A long gap means that we ourselves had to wait.
            elapsed.min(2 * BETWEEN_LOOKS)
        };
    }
}

fn usage(process_group: u32) -> Usage {
    let mut usage = Usage::default();
    for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let fields = status(&process.path());
        let [_state, _parent, group, rest @ ..] = &fields[..] else { continue };
        if group.parse() != Ok(process_group) {
            continue;
        }
        // The time in the program and in the kernel, and the same for its finished children.
        let ticks: u32 = rest.iter().skip(8).take(4).flat_map(|it| it.parse::<u32>()).sum();
        usage.processor_time += TICK * ticks;
        for thread in fs::read_dir(process.path().join("task")).into_iter().flatten().flatten() {
            usage.is_working |=
                status(&thread.path()).first().is_some_and(|it| it == "R" || it == "D");
        }
    }
    usage
}

/// The fields of `stat` after the program's name, which may itself hold spaces.
fn status(folder: &Path) -> Vec<String> {
    let stat = fs::read_to_string(folder.join("stat")).unwrap_or_default();
    let (_, fields) = stat.rsplit_once(')').unwrap_or_default();
    fields.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_processor_is_free_and_sleeping_is_not() {
        let used_after = |is_working, ticks_each_look: u32| {
            let mut stopwatch = Stopwatch::start(0);
            for look in 0..=100 {
                let processor_time = TICK * ticks_each_look * look;
                stopwatch.count(BETWEEN_LOOKS, &Usage { processor_time, is_working });
            }
            stopwatch.used.as_secs()
        };
        assert_eq!(used_after(true, 1), 1);
        assert_eq!(used_after(true, 20), 5);
        assert_eq!(used_after(false, 0), 5);
    }
}
