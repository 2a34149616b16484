//! `dungeon generate`

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::options::{Console, Recipe};
use crate::dungeon::write::Format;
use crate::generate::Difficulty;
use crate::text::{Text, worksheet};

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    recipe: Recipe,
    /// How many, from consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Each of these reads back as a SOURCE
    #[arg(long, default_value = "json")]
    format: Format,
}

impl Generate {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let first = self.recipe.code(Difficulty::Normal)?;
        if self.recipe.seed.is_none() {
            console.notify(&worksheet::seed(first.seed()));
        }
        for n in 0..self.count {
            let dungeon = first.plus(n).dungeon().map_err(Text::from)?;
            let text = if self.count == 1 {
                self.format.write(&dungeon)
            } else {
                self.format.write_numbered(&dungeon, n + 1)
            };
            console.out.write_all(text.as_bytes())?;
        }
        Ok(())
    }
}
