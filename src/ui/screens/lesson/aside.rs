//! What stands beside the lesson's board.

use unicode_width::UnicodeWidthStr;

use crate::lesson::calls::Twig;
use crate::lesson::code::Language;
use crate::lesson::scene::{Aside, Scene};
use crate::text::Text;
use crate::text::lesson::asides::{self, NumberLine, Row};
use crate::ui::canvas::Canvas;
use crate::ui::theme::Ink;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const WORDS_WIDTH: u16 = 32;
const TREE_WIDTH: u16 = 46;
const COLUMN_GAP: usize = 2;

/// The panel keeps its width while it is empty, so that the board stays still.
pub fn stage(scene: &Scene, language: Language, canvas: &Canvas) -> Stage {
    let mut panel = Panel::default();
    let mut width = match scene.aside {
        _ if !scene.has_board => canvas.area().width,
        Aside::Tree(_) | Aside::CallCounts { .. } => TREE_WIDTH,
        _ => WORDS_WIDTH,
    };
    if let Some((listing, stages)) = scene.code {
        let lines = language.lines(listing, stages);
        width = lines.iter().map(|(line, _)| canvas.width(line) + 1).fold(width, u16::max);
        panel.spans([
            (asides::language(language).padded(13), Ink::Strong),
            (asides::SWITCH_LANGUAGE, Ink::Dim),
        ]);
        panel.gap().listing(lines).gap();
    }
    let columns = usize::from(width.min(canvas.area().width - 2));
    for row in asides::rows(scene) {
        match row {
            Row::Prose(text, ink) => {
                panel.say(text, ink);
            }
            Row::Bar(full, ink) => {
                panel.bar(String::new(), full, None, ink);
            }
            Row::Gap => {
                panel.gap();
            }
            Row::Table(cells) => table(&mut panel, &cells, columns, canvas),
            Row::Tree(twigs) => tree(&mut panel, &twigs, columns),
            Row::NumberLine(line) => number_line(&mut panel, line, columns),
        }
    }
    Stage { panel, panel_width: Some(width), ..Stage::default() }
}

/// Where the columns do not fit side by side, each row runs on as words.
fn table(panel: &mut Panel, cells: &[Vec<(Text, Ink)>], columns: usize, canvas: &Canvas) {
    let count = cells.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |n| {
        cells
            .iter()
            .filter_map(|row| row.get(n))
            .map(|(text, _): &(Text, Ink)| canvas.say(text).width())
            .max()
    };
    let widths: Vec<usize> =
        (0..count).filter_map(widest).map(|width| width + COLUMN_GAP).collect();
    let fits = widths.iter().sum::<usize>() <= columns + COLUMN_GAP;
    for row in cells {
        let words = row.iter().map(|(text, _)| canvas.say(text)).filter(|words| !words.is_empty());
        match row.last() {
            None => panel.gap(),
            Some(&(_, ink)) if !fits => {
                panel.say(Text::same(words.collect::<Vec<_>>().join(" │ ")), ink)
            }
            Some(_) => panel.spans(row.iter().zip(&widths).enumerate().map(
                |(n, ((text, ink), &width))| {
                    let width = if n + 1 < row.len() { width } else { 0 };
                    (Text::same(canvas.say(text)).padded(width), *ink)
                },
            )),
        };
    }
}

/// It grows from left to right, with a line for each branch.
fn tree(panel: &mut Panel, twigs: &[Twig], columns: usize) {
    const DEPTHS: usize = 5;
    const LINES: usize = 6;
    // A fork and a mark come before each name.
    let pitch = (columns + 1) / DEPTHS;
    let has_values = twigs.iter().all(|&twig| asides::twig(twig, true).0.len() + 2 <= pitch);
    let twig_at = |line, depth| twigs.iter().find(|twig| twig.line == line && twig.depth == depth);
    for line in 0..LINES {
        let mut spans = Vec::new();
        for depth in 0..DEPTHS {
            let is_passed = twigs
                .iter()
                .any(|it| it.depth == depth && (it.parent_line..it.line).contains(&line));
            let twig = twig_at(line, depth);
            let fork = match twig {
                _ if depth == 0 => "",
                Some(twig) if twig.parent_line < line => "└",
                Some(_) if is_passed => "┬",
                Some(_) => "─",
                None if is_passed => "│",
                None => " ",
            };
            let mark = match twig {
                Some(twig) if twig.is_current => "►",
                Some(twig) if twig.is_repeat => "*",
                _ => " ",
            };
            let (name, ink) =
                twig.map_or((String::new(), Ink::Dim), |&twig| asides::twig(twig, has_values));
            let goes_on = twig.is_some() && twig_at(line, depth + 1).is_some();
            let rest = (pitch - 2).saturating_sub(name.len());
            let filler = if goes_on { "─" } else { " " }.repeat(rest);
            spans.extend([
                (Text::same(fork), Ink::Dim),
                (Text::same(format!("{mark}{name}")), ink),
                (Text::same(filler), Ink::Dim),
            ]);
        }
        panel.spans(spans);
    }
}

fn number_line(panel: &mut Panel, line: NumberLine, columns: usize) {
    let column = |hp| ((line.share(hp) * columns as f64) as usize).min(columns - 1);
    let open = column(line.low);
    let enough = ((line.share(line.high + 1) * columns as f64) as usize).clamp(open + 1, columns);
    let label = |words: String, middle: usize| {
        let left =
            middle.saturating_sub(words.width() / 2).min(columns.saturating_sub(words.width()));
        Text::same(" ".repeat(left) + &words)
    };
    let asked = |hp| (column(hp) + column(hp + 1)) / 2;
    panel.spans(line.asked.map(|hp| (label(format!("▼{hp}"), asked(hp) + 1), Ink::Yours)));
    panel.spans([
        (Text::same("×".repeat(open)), Ink::Harm),
        (Text::same("█".repeat(enough - open)), Ink::Best),
        (Text::same("√".repeat(columns - enough)), Ink::Heal),
    ]);
    panel.spans([(label(line.range(), (open + enough) / 2), Ink::Best)]);
}
