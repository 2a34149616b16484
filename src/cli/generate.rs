//! `dungeon generate`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::console::Console;
use super::options::RecipeOptions;
use crate::dungeon::write::Format;
use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::puzzle::Kind;
use crate::game::recipe::PuzzleCode;
use crate::generate::twist::{TwistCode, Twisted};
use crate::solve::swap::exchanges;
use crate::solve::swords::SwordTables;
use crate::text::{Text, export, problems};

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    recipe: RecipeOptions,
    /// How many, from consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Each of these reads back as a SOURCE
    #[arg(long, default_value = "json")]
    format: Format,
    /// A sword, swap or map puzzle is printed with its answer, as one JSON object
    #[arg(long, default_value = "guess")]
    puzzle: Kind,
}

impl Generate {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let first = self.recipe.code(self.puzzle)?;
        if self.puzzle.twist().is_some() && self.format != Format::Json {
            return Err(problems::ONLY_JSON.into());
        }
        if self.recipe.seed.is_none() {
            console.notify(&export::seed(first.seed()));
        }
        for n in 0..self.count {
            let text = match first.plus(n) {
                PuzzleCode::Dungeon(code, _) => {
                    self.write(&code.dungeon().map_err(Text::from)?, n + 1)
                }
                PuzzleCode::Twist(code) => report(code)? + "\n",
            };
            console.out.write_all(text.as_bytes())?;
        }
        Ok(())
    }

    fn write(&self, dungeon: &Dungeon, number: u64) -> String {
        if self.count == 1 {
            self.format.write(dungeon)
        } else {
            self.format.write_numbered(dungeon, number)
        }
    }
}

/// A room is `[row, column]`, counted from 0.
pub type Room = [usize; 2];

pub fn rooms(positions: &[Position]) -> Vec<Room> {
    positions.iter().map(|at| [at.row, at.col]).collect()
}

#[derive(Serialize)]
struct Report<'a> {
    code: String,
    dungeon: Vec<&'a [i32]>,
    #[serde(flatten)]
    answer: Answer,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Sword { slay: Room, min_hp: Hp, route: String },
    Swap { swap: Vec<Room>, min_hp: Hp },
    Map { blanks: Vec<Room>, clues: Vec<Room> },
}

fn report(code: TwistCode) -> Result<String> {
    let puzzle = code.puzzle().ok_or(problems::NOT_FOUND)?;
    let answer = Answer::to(&puzzle).ok_or(problems::NOT_FOUND)?;
    let dungeon = puzzle.dungeon().rows().collect();
    Ok(serde_json::to_string(&Report { code: code.to_string(), dungeon, answer })?)
}

impl Answer {
    fn to(puzzle: &Twisted) -> Option<Self> {
        Some(match puzzle {
            Twisted::Sword(dungeon) => {
                let tables = SwordTables::new(dungeon, 1);
                let plan = tables.plan(dungeon, 1);
                Self::Sword {
                    slay: *rooms(&plan.slain).first()?,
                    min_hp: tables.with(1).min_hp(),
                    route: plan.route.to_string(),
                }
            }
            Twisted::Swap(dungeon) => {
                let best = *exchanges(dungeon).first()?;
                Self::Swap { swap: rooms(&best.rooms), min_hp: best.min_hp }
            }
            Twisted::Map(map) => Self::Map { blanks: rooms(&map.blanks), clues: rooms(&map.clues) },
        })
    }
}
