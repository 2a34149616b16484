//! A view in both languages at once, for a mixed class.

use unicode_width::UnicodeWidthStr;

use super::block::{Block, Span, TextTable};
use super::{Ink, Panel, View};
use crate::text::{Lang, Text};

/// A translation goes beside its words if both fit in so many columns, and otherwise below.
const WIDEST_SIDE_BY_SIDE: usize = 33;

/// `other` is the language that the view would not be shown in.
pub fn view(mut view: View<'_>, other: Lang) -> View<'_> {
    for board in view.board.iter_mut().chain(&mut view.twin) {
        board.title = beside(&board.title, other);
    }
    View { panel: panel(view.panel, other), caption: panel(view.caption, other), ..view }
}

fn panel(panel: Panel, other: Lang) -> Panel {
    let mut both = Panel::default();
    for mut block in panel.blocks {
        let mut below: Vec<Text> = Vec::new();
        let mut translate = |text: &mut Text| {
            if is_short(text) {
                *text = beside(text, other)
            } else if let Some(translated) = translation(text, other) {
                below.push(translated)
            }
        };
        match &mut block {
            Block::Paragraph { text, .. } => translate(text),
            Block::Line(spans) => spans.iter_mut().for_each(|(text, _)| translate(text)),
            Block::Menu(menu) => {
                menu.entries.iter_mut().for_each(|entry| translate(&mut entry.label))
            }
            Block::Curve(curve) => translate(&mut curve.title),
            Block::Table(cells) => *cells = table(cells, other),
            _ => {}
        }
        let is_optional = matches!(block, Block::Paragraph { is_optional: true, .. });
        both.add(block);
        for text in below {
            both.add(Block::Paragraph { text, ink: Ink::Yours, is_optional });
        }
    }
    both
}

fn table(table: &TextTable, other: Lang) -> TextTable {
    let below = |(text, _): &Span| (translation(text, other).unwrap_or_default(), Ink::Yours);
    let all_are_short = table.rows.iter().flatten().all(|(text, _)| is_short(text));
    let mut both = TextTable::headed(table.headings.iter().map(|text| beside(text, other)));
    for cells in &table.rows {
        if all_are_short {
            both.row(cells.iter().map(|(text, ink)| (beside(text, other), *ink)));
        } else {
            both.row(cells.iter().cloned());
            both.row(cells.iter().map(below));
        }
    }
    both
}

fn is_short(text: &Text) -> bool {
    text.get(Lang::En).width() + text.get(Lang::Zh).width() < WIDEST_SIDE_BY_SIDE
}

fn beside(text: &Text, other: Lang) -> Text {
    let Some(translated) = translation(text, other) else { return text.clone() };
    Text::joined([text.clone(), translated], &Text::same(" "))
}

/// `None` for a number or a formula, which needs none.
fn translation(text: &Text, other: Lang) -> Option<Text> {
    if text.get(Lang::En) == text.get(Lang::Zh) { None } else { Some(Text::same(text.get(other))) }
}
