//! `dungeon stats`

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::console::Console;
use crate::game::calendar::weeks;
use crate::game::daily::Daily;
use crate::host::Host;
use crate::terminal::machine::Machine;
use crate::text::{Text, stats};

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
                "rating_history": Vec::from_iter(progress.ladder.history.iter().map(|round| round.after)),
                "levels": progress.levels,
                "traps": progress.traps,
            });
            return Ok(writeln!(console.out, "{report}")?);
        }
        let traps = stats::traps(progress);
        for (label, value) in stats::rows(progress, today) {
            console.say(&stats::line(&label, value))?;
        }
        console.say(&Text::default().and(stats::TRAPS.heading()))?;
        if traps.is_empty() {
            console.say(&stats::NO_TRAPS)?;
        }
        for (_, name, count) in &traps {
            console.say(&stats::line(name, Text::same(count)))?;
        }
        for daily in Daily::BOTH {
            console.say(&Text::default().and(stats::month(daily, today)))?;
            print_week(console, stats::weekdays())?;
            for week in weeks(today) {
                let days = week.into_iter().map(|day| stats::day(day, progress.calendar(daily)));
                print_week(console, days.map(Text::same))?;
            }
        }
        console.say(&stats::CALENDAR_KEY)?;
        Ok(())
    }
}

fn print_week(console: &mut Console, days: impl Iterator<Item = Text>) -> Result<()> {
    let line: String = days.map(|day| day.padded(4).get(console.lang).to_owned()).collect();
    Ok(console.say(&Text::same(line.trim_end()))?)
}
