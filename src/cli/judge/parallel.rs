//! Working on every core, while the results still come out in order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::classroom::interrupt;
use crate::text::classroom;

/// Does `work` on each item, and gives the results to `take` in the items' order.
pub fn on_all_cores<Item: Sync, Done: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Done + Sync,
    mut take: impl FnMut(usize, Done) -> Result<()>,
) -> Result<()> {
    let next_item = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let (sender, next_item, work) = (sender.clone(), &next_item, &work);
            scope.spawn(move || {
                loop {
                    let index = next_item.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    if interrupt::is_requested() || sender.send((index, work(item))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let mut taken = 0;
        for (index, done) in results.into_iter().take_while(|_| !interrupt::is_requested()) {
            early.insert(index, done);
            while let Some(done) = early.remove(&taken) {
                take(taken, done)?;
                taken += 1;
            }
        }
        if taken == items.len() { Ok(()) } else { Err(classroom::NOTHING_WRITTEN.into()) }
    })
}
