//! `dungeon solve`

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use serde::{Serialize, Serializer};

use super::console::Console;
use super::generate::{Room, rooms};
use super::options::SourceArgument;
use crate::dungeon::{Dungeon, Hp};
use crate::export::plain;
use crate::solve::swords::{
    MOST_ENTRIES, MOST_SWORDS, Plan, SwordTables, min_hp_with_swords, usable,
};
use crate::solve::{self, Table};
use crate::text::{names, problems, sword, worksheet};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: SourceArgument,
    /// Also print a best route
    #[arg(long)]
    route: bool,
    /// Also print the HP needed before each room
    #[arg(long)]
    table: bool,
    /// Print one JSON object for each dungeon
    #[arg(long)]
    json: bool,
    /// How the minimum is found [default: the fastest way]
    #[arg(long)]
    method: Option<Method>,
    /// Let him slay up to K demons, at most 1000
    #[arg(long, value_name = "K", conflicts_with = "method")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(..=MOST_SWORDS as u64))]
    swords: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    /// The whole table, backwards
    Table,
    /// One row of it at a time
    Rolling,
    /// Binary search, forwards
    Search,
}

#[derive(Serialize)]
struct Report<'a> {
    rows: usize,
    cols: usize,
    min_hp: Hp,
    route: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    swords: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slay: Option<Vec<Room>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dungeon: Option<Rows<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Rows<'a>>,
}

/// Rows are written one by one, since a list of a tall dungeon's rows is larger than the dungeon.
enum Rows<'a> {
    Rooms(&'a Dungeon),
    Needs(&'a Table),
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Rooms(dungeon) => serializer.collect_seq(dungeon.rows()),
            Self::Needs(table) => serializer.collect_seq(table.rows()),
        }
    }
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let source = console.find(self.source.source.as_deref().unwrap_or("-"))?;
        source.notices.iter().for_each(|notice| console.notify(notice));
        let swords = self.swords.unwrap_or(0);
        let entries = |dungeon: &Dungeon| dungeon.size().rooms() * (usable(dungeon, swords) + 1);
        let has_details = self.json || self.route || self.table;
        if has_details && source.dungeons.iter().any(|dungeon| entries(dungeon) > MOST_ENTRIES) {
            return Err(problems::too_many_entries().into());
        }
        for (index, dungeon) in source.dungeons.iter().enumerate() {
            let min_hp = match self.method {
                None if swords > 0 => min_hp_with_swords(dungeon, swords),
                None => solve::min_hp(dungeon),
                Some(Method::Table) => Table::new(dungeon).min_hp(),
                Some(Method::Rolling) => solve::min_hp_rolling(dungeon),
                Some(Method::Search) => solve::min_hp_search(dungeon),
            };
            if self.json {
                self.write_json(dungeon, min_hp, console)?;
            } else if self.route || self.table {
                let gap = if index > 0 { "\n" } else { "" };
                writeln!(console.out, "{gap}{min_hp}")?;
                self.write_details(dungeon, console)?;
            } else {
                writeln!(console.out, "{min_hp}")?;
            }
        }
        Ok(())
    }

    /// With no swords, these are just the table and its best route.
    fn work_out(&self, dungeon: &Dungeon) -> (SwordTables, Plan) {
        let swords = self.swords.unwrap_or(0);
        let tables = SwordTables::new(dungeon, swords);
        let plan = tables.plan(dungeon, swords);
        (tables, plan)
    }

    fn write_json(&self, dungeon: &Dungeon, min_hp: Hp, console: &mut Console) -> io::Result<()> {
        let (tables, plan) = self.work_out(dungeon);
        let table = tables.fullest();
        let report = Report {
            rows: dungeon.size().rows,
            cols: dungeon.size().cols,
            min_hp,
            route: plan.route.to_string(),
            swords: self.swords,
            slay: if self.swords.is_some() { Some(rooms(&plan.slain)) } else { None },
            dungeon: if self.table { Some(Rows::Rooms(dungeon)) } else { None },
            table: if self.table { Some(Rows::Needs(table)) } else { None },
        };
        serde_json::to_writer(&mut console.out, &report)?;
        writeln!(console.out)
    }

    fn write_details(&self, dungeon: &Dungeon, console: &mut Console) -> io::Result<()> {
        let (tables, Plan { route, slain }) = self.work_out(dungeon);
        let table = tables.fullest();
        let marked = |at, value: String| {
            if self.route && route.visits(at) { format!("[{value}]") } else { format!("{value} ") }
        };
        if self.route {
            console.say(&worksheet::route(&route))?;
            if self.swords.unwrap_or(0) > 0 {
                console.say(&sword::best(dungeon, &slain))?;
            }
            plain::aligned(&mut console.out, dungeon.size(), |at| {
                marked(at, names::signed(dungeon.room(at)))
            })?;
        }
        if self.table {
            console.say(&worksheet::TABLE.heading())?;
            plain::aligned(&mut console.out, dungeon.size(), |at| {
                marked(at, table.need(at).to_string())
            })?;
        }
        Ok(())
    }
}
