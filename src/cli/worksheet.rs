//! `dungeon worksheet`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::options::{Console, Recipe};
use super::output;
use crate::export::worksheet::worksheets;
use crate::generate::LARGEST_GRADED_SIDE;
use crate::terminal::machine::Machine;
use crate::text::{Text, problems, worksheet as words};
use crate::ui::Host;

const MOST_SHEETS: usize = 1000;
const MOST_NAME_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct Worksheet {
    /// The folder for sheets.html and key.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many sheets, with the name left blank
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "names")]
    count: std::num::NonZeroUsize,
    /// One sheet for each line of this file
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    #[command(flatten)]
    recipe: Recipe,
    /// Replace the two files if they exist
    #[arg(long)]
    force: bool,
}

impl Worksheet {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let first = self.recipe.dungeon_code()?;
        ensure!(
            first.size().rows.max(first.size().cols) <= LARGEST_GRADED_SIDE,
            words::too_large(LARGEST_GRADED_SIDE)
        );
        let names = match &self.names {
            Some(path) => read_names(path)?,
            None => vec![String::new(); self.count.get().min(MOST_SHEETS + 1)],
        };
        ensure!(names.len() <= MOST_SHEETS, words::too_many(MOST_SHEETS));
        let paths = ["sheets.html", "key.html"].map(|name| self.out.join(name));
        for path in &paths {
            if !self.force {
                output::ensure_free(path)?;
            }
        }
        let pages = worksheets(first, &names, console.lang)?;
        std::fs::create_dir_all(&self.out)
            .map_err(|error| problems::cannot_write(&self.out, &error))?;
        for (path, page) in paths.iter().zip([pages.sheets, pages.key]) {
            output::save(path, &page)?;
        }
        if self.recipe.seed.is_none() {
            console.notify(&words::seed(first.seed()));
        }
        Ok(console.say(&words::written(names.len(), &self.out))?)
    }
}

fn read_names(path: &Path) -> Result<Vec<String>, Text> {
    let bytes = Machine::new().read_file(path, MOST_NAME_BYTES);
    let bytes = bytes.map_err(|error| problems::cannot_read(path, &error))?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    let names: Vec<String> = text.split(['\n', '\r']).filter_map(name_in).collect();
    let problem = if bytes.len() > MOST_NAME_BYTES {
        words::too_many(MOST_SHEETS)
    } else if is_garbled || text.contains('\0') {
        words::NAMES_NOT_UTF8
    } else if names.is_empty() {
        words::NO_NAMES
    } else {
        return Ok(names);
    };
    Err(problems::within(&path.to_string_lossy(), problem))
}

fn name_in(line: &str) -> Option<String> {
    // A spreadsheet ends its lines with a separator for each empty column.
    let line = line.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    let name = match line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace("\"\"", "\""),
        None => line.into(),
    };
    if name.is_empty() { None } else { Some(name) }
}
