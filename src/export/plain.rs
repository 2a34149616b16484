//! Dungeons and tables as aligned text and as Markdown.

use std::io::{self, Write};

use crate::dungeon::{Dungeon, Position, Size, Step};
use crate::solve::Solution;
use crate::text::{Lang, names, worksheet};

/// Right-aligned columns. Each cell is made twice, which spares holding a huge table as text.
pub fn aligned(
    out: &mut impl Write,
    size: Size,
    cell: impl Fn(Position) -> String,
) -> io::Result<()> {
    let width = 2 + size.positions().map(|at| cell(at).chars().count()).max().unwrap_or(0);
    for row in 0..size.rows {
        let line: String = (0..size.cols)
            .map(|col| format!("{:>width$}", cell(Position::new(row, col))))
            .collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// Without a solution, the Markdown reads back as the same dungeon.
pub fn markdown(
    out: &mut impl Write,
    dungeon: &Dungeon,
    solution: Option<&Solution>,
    lang: Lang,
) -> io::Result<()> {
    table(out, dungeon.size(), |at| names::signed(dungeon.room(at)))?;
    let Some(solution) = solution else { return Ok(()) };
    writeln!(out, "\n{}\n", worksheet::TABLE.get(lang))?;
    table(out, dungeon.size(), |at| {
        let need = solution.table.need(at);
        match solution.route.step_from(at) {
            Some(Step::Right) => format!("**{need}** →"),
            Some(Step::Down) => format!("**{need}** ↓"),
            None if solution.route.visits(at) => format!("**{need}**"),
            None => need.to_string(),
        }
    })?;
    writeln!(out, "\n**{}**\n", names::minimum(solution.min_hp()).get(lang))?;
    writeln!(out, "{}", worksheet::route(&solution.route).get(lang))
}

fn table(out: &mut impl Write, size: Size, cell: impl Fn(Position) -> String) -> io::Result<()> {
    writeln!(out, "{}|", "|   ".repeat(size.cols))?;
    writeln!(out, "{}|", "|--:".repeat(size.cols))?;
    for row in 0..size.rows {
        for col in 0..size.cols {
            write!(out, "| {} ", cell(Position::new(row, col)))?;
        }
        writeln!(out, "|")?;
    }
    Ok(())
}
