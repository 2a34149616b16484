//! `dungeon stats`

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::console::Console;
use crate::host::Host;
use crate::terminal::machine::Machine;
use crate::text::stats;

#[derive(Args)]
pub struct Stats {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut store = console.open_store();
        for trouble in store.take_troubles() {
            console.notify(&trouble);
        }
        let progress = store.progress();
        let today = Machine::new().today();
        if self.json {
            let ratings: Vec<i32> =
                progress.ladder.history.iter().map(|round| round.after).collect();
            // Each field is spelled out, so that the save file can change while the report stays.
            let report = serde_json::json!({
                "rounds": progress.records.rounds,
                "won": progress.records.won,
                "perfect": progress.records.perfect,
                "stars": progress.records.stars,
                "best_perfect_run": progress.records.best_perfect_run,
                "deepest_floor": progress.records.deepest_floor,
                "kings_beaten": progress.records.kings_beaten,
                "streak": progress.daily.streak(today),
                "best_streak": progress.daily.best_streak(),
                "map_streak": progress.daily_maps.streak(today),
                "best_map_streak": progress.daily_maps.best_streak(),
                "rating": progress.ladder.points(),
                "rated_rounds": progress.ladder.rounds,
                "rating_history": ratings,
                "levels": progress.levels,
                "traps": progress.traps,
            });
            return Ok(writeln!(console.out, "{report}")?);
        }
        for (label, value) in stats::rows(progress, today) {
            console.say(&stats::line(&label, value))?;
        }
        console.say(&stats::WEEK_KEY)?;
        if let Some((_, traps)) = stats::traps(progress) {
            console.say(&traps)?;
        }
        Ok(())
    }
}
