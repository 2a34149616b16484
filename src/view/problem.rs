//! One of the problems that are not the dungeon: its numbers, the options, and how they run.

use strum::VariantArray;

use super::block::{Block, Menu, MenuEntry, Span, TextTable};
use super::{Ink, Panel};
use crate::lesson::say::{Say, Transfer};
use crate::lesson::transfer::{Choice, ENTRIES, Kind, Numbers, Part, Problem, Run, roads};
use crate::text::lesson::transfer as words;
use crate::text::{Text, names};

pub(super) fn add(panel: &mut Panel, problem: &Problem, say: Say) {
    let Say::Transfer(say) = say else { return };
    let text = words::statement(problem.kind());
    let is_optional = !matches!(say, Transfer::Problem(_));
    panel.add(Block::Paragraph { text, ink: Ink::Plain, is_optional });
    panel.gap().add(numbers(problem)).gap();
    match say {
        Transfer::Problem(_) => {}
        Transfer::Asks(_, part) => options(panel, problem, part, &[]),
        Transfer::Loses { part, choice, .. } => {
            options(panel, problem, part, &[choice]);
            runs(panel, problem, part, [(words::YOURS, choice)]);
        }
        Transfer::Explains(_, part) => {
            let all = problem.options(part);
            options(panel, problem, part, all);
            let rows =
                all.iter().zip(1..).map(|(&choice, n)| (Text::same(format!("{n})")), choice));
            runs(panel, problem, part, rows);
        }
        Transfer::Solved(kind, _) => {
            let mut table = TextTable::default();
            for &part in Part::VARIANTS {
                let chosen = words::option(kind, part, Choice::Right);
                table.row([(words::name(part), Ink::Strong), (chosen, Ink::Plain)]);
            }
            panel.add(Block::Table(table));
            runs(panel, problem, Part::Order, [(Text::same("dp"), Choice::Right)]);
        }
    }
}

/// The map of the roads, or the table of the jobs.
pub fn numbers(problem: &Problem) -> Block {
    match &problem.numbers {
        Numbers::Tolls(tolls) => Block::Roads(tolls.0.map(names::signed)),
        Numbers::Doubling(doubling) => Block::Roads(doubling.0.map(words::sign)),
        Numbers::Jobs(jobs) => {
            let mut table = TextTable::headed(headings(Kind::Jobs));
            table.row(labelled(words::PAY, jobs.0.map(|job| job.pay), Ink::Strong));
            table.row(labelled(words::LENGTH, jobs.0.map(|job| job.length as i64), Ink::Strong));
            Block::Table(table)
        }
    }
}

/// The options that have been `tried` are marked right or wrong.
fn options(panel: &mut Panel, problem: &Problem, part: Part, tried: &[Choice]) {
    let mut entries = Vec::new();
    for (&choice, number) in problem.options(part).iter().zip(1..) {
        let (mark, ink) = if tried.contains(&choice) { verdict(choice) } else { ("", Ink::Plain) };
        let label = words::option(problem.kind(), part, choice);
        entries.push(MenuEntry { mark, ink, ..MenuEntry::numbered(number, label) });
    }
    panel.add(Block::Menu(Menu { entries, selected: None }));
}

fn runs(
    panel: &mut Panel,
    problem: &Problem,
    part: Part,
    rows: impl IntoIterator<Item = (Text, Choice)>,
) {
    let mut table = TextTable::headed(headings(problem.kind()).chain([words::ANSWER]));
    for (label, choice) in rows {
        let Run { entries, answer } = problem.run(choice);
        let (mark, ink) = verdict(choice);
        let answer = (Text::same(format!("{answer} {mark}")), ink);
        table.row(labelled(label, entries, ink).chain([answer]));
    }
    panel.gap();
    if part == Part::State {
        panel.say(words::THE_OBVIOUS_WAY, Ink::Dim);
    }
    panel.add(Block::Table(table));
}

fn verdict(choice: Choice) -> (&'static str, Ink) {
    if choice == Choice::Right { ("✓", Ink::Heal) } else { ("×", Ink::Harm) }
}

fn headings(kind: Kind) -> impl Iterator<Item = Text> {
    let (label, names) = match kind {
        Kind::Jobs => (words::DAY, ["1", "2", "3", "4", "5"]),
        Kind::Tolls | Kind::Doubling => (words::TOWN, roads::TOWNS),
    };
    [label].into_iter().chain(names.map(Text::same))
}

fn labelled(label: Text, numbers: [i64; ENTRIES], ink: Ink) -> impl Iterator<Item = Span> {
    [label].into_iter().chain(numbers.map(Text::same)).map(move |text| (text, ink))
}
