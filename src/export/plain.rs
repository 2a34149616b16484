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

/// Unsolved, it reads back as the same dungeon.
pub fn markdown(dungeon: &Dungeon, solution: Option<&Solution>, lang: Lang) -> String {
    let rooms = table(dungeon.size(), |at| names::signed(dungeon.room(at)));
    let Some(solution) = solution else { return rooms };
    let needs =
        table(dungeon.size(), |at| match (solution.table.need(at), solution.route.step_from(at)) {
            (need, Some(Step::Right)) => format!("**{need}** →"),
            (need, Some(Step::Down)) => format!("**{need}** ↓"),
            (need, None) if solution.route.visits(at) => format!("**{need}**"),
            (need, None) => need.to_string(),
        });
    let minimum = names::minimum(solution.min_hp());
    let route = worksheet::route(&solution.route);
    format!(
        "{rooms}\n{}\n\n{needs}\n**{}**\n\n{}\n",
        worksheet::TABLE.get(lang),
        minimum.get(lang),
        route.get(lang)
    )
}

fn table(size: Size, cell: impl Fn(Position) -> String) -> String {
    let row = |row| {
        (0..size.cols)
            .map(|col| format!("| {} ", cell(Position::new(row, col))))
            .collect::<String>()
            + "|\n"
    };
    format!(
        "{}|\n{}|\n{}",
        "|   ".repeat(size.cols),
        "|--:".repeat(size.cols),
        (0..size.rows).map(row).collect::<String>()
    )
}
