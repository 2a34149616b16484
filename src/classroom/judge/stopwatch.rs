//! The time that a program has used, without the time that it spent waiting for a processor.
//!
//! Only Linux tells us that, in `/proc`. Elsewhere this is an ordinary clock.

use std::time::{Duration, Instant};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

pub struct Stopwatch {
    process_group: u32,
    last_look: Instant,
    last_processor_time: Option<Duration>,
    used: Duration,
}

/// What all the processes in a group have used.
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
            let before = before.unwrap_or(usage.processor_time);
            usage.processor_time.saturating_sub(before).min(elapsed)
        } else {
            // Sleeping is the program's own choice. A long gap means that we ourselves had to wait.
            elapsed.min(2 * BETWEEN_LOOKS)
        };
    }
}

#[cfg(target_os = "linux")]
fn usage(process_group: u32) -> Usage {
    let mut usage = Usage::default();
    // A process can end at any moment, so whatever cannot be read is passed over.
    for process in procfs::process::all_processes().into_iter().flatten().flatten() {
        let Ok(stat) = process.stat() else { continue };
        if stat.pgrp.unsigned_abs() != process_group {
            continue;
        }
        let finished_children = (stat.cutime + stat.cstime).unsigned_abs();
        let ticks = stat.utime + stat.stime + finished_children;
        usage.processor_time += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
        for thread in process.tasks().into_iter().flatten().flatten() {
            usage.is_working |= thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
        }
    }
    usage
}

#[cfg(not(target_os = "linux"))]
fn usage(_process_group: u32) -> Usage {
    Usage::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_processor_is_free_and_sleeping_is_not() {
        let used_after = |is_working, ticks_each_look: u32| {
            let mut stopwatch = Stopwatch::start(0);
            for look in 0..=100 {
                let processor_time = Duration::from_millis(10) * ticks_each_look * look;
                stopwatch.count(BETWEEN_LOOKS, &Usage { processor_time, is_working });
            }
            stopwatch.used.as_secs()
        };
        assert_eq!(used_after(true, 1), 1);
        assert_eq!(used_after(true, 20), 5);
        assert_eq!(used_after(false, 0), 5);
    }
}
