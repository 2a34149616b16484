//! What stands beside the lesson's board.

use crate::dungeon::{Hp, Step};
use crate::lesson::code::{Language, Listing, Stage as CodeStage};
use crate::lesson::scene::{Aside, Scene, Way};
use crate::text::lesson::asides;
use crate::text::{Text, names, play};
use crate::ui::canvas::Canvas;
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Figure, Legend, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const WORDS_WIDTH: u16 = 32;
const PROBES_LISTED: usize = 12;

/// The panel keeps its width while it is empty, so that the board stays still.
pub fn stage(scene: &Scene, language: Language, canvas: &Canvas) -> Stage {
    let mut stage = Stage { panel_width: Some(WORDS_WIDTH), ..Stage::default() };
    let panel = &mut stage.panel;
    match &scene.aside {
        Aside::Nothing => {}
        Aside::Rules => {
            let cast = [
                (Figure::Knight.glyph(), asides::KNIGHT, Ink::Yours),
                (Figure::Princess.glyph(), asides::PRINCESS, Ink::Best),
                ("-", asides::DEMON, Ink::Harm),
                ("+", asides::POTION, Ink::Heal),
            ];
            for (glyph, meaning, ink) in cast {
                panel.spans([(Text::same(format!("{glyph}  ")), ink), (meaning, Ink::Plain)]).gap();
            }
        }
        Aside::Health { start } => {
            let hp = scene.knight.map_or(*start, |(_, hp)| hp);
            let ink = if hp > 0 { Ink::Heal } else { Ink::Harm };
            panel.say(play::hp(hp), Ink::Strong).bar(
                String::new(),
                hp as f64 / hp.max(*start) as f64,
                None,
                ink,
            );
            panel.gap().say(asides::started_with(*start), Ink::Dim);
        }
        Aside::Meanings => {
            panel.say(asides::FIRST_MEANING, Ink::Yours).say(asides::FIRST_DETAIL, Ink::Plain);
            panel
                .paragraph(asides::SECOND_MEANING, Ink::Best)
                .say(asides::SECOND_DETAIL, Ink::Plain);
        }
        Aside::RouteCounts(counts) => {
            panel.say(asides::ROUTES, Ink::Dim).gap();
            for &(size, count) in counts {
                panel.spans([
                    (Text::same(names::size(size)).padded(9), Ink::Plain),
                    (asides::route_count(count), Ink::Best),
                ]);
            }
        }
        Aside::Arrivals { kept, lost } => {
            way_in(panel, *kept, Trail::Yours);
            way_in(panel, *lost, Trail::Best);
        }
        Aside::Recurrence(parts) => {
            for (line, n) in asides::RECURRENCE[..*parts].iter().zip(1..) {
                panel.say(Text::same(line), if n == *parts { Ink::Best } else { Ink::Plain }).gap();
            }
        }
        Aside::Code(listing, running) => {
            stage.panel_width = Some(code(panel, language, *listing, *running))
        }
        Aside::Array { entries, stale, stage: running } => {
            let width = code(panel, language, Listing::Rolling, *running);
            array(panel, entries, *stale, width, canvas);
            stage.panel_width = Some(width);
            stage.legend = vec![
                Legend::new("▼", Ink::Source, asides::ROW_BELOW),
                Legend::new("●", Ink::Best, asides::THIS_ROW),
            ];
        }
        Aside::Probes(probes) => {
            for &probe in &probes[probes.len().saturating_sub(PROBES_LISTED)..] {
                panel.say(asides::probe(probe), if probe.survives { Ink::Heal } else { Ink::Harm });
            }
        }
    }
    stage
}

fn way_in(panel: &mut Panel, way: Way, trail: Trail) {
    panel.spans([
        (Text::same(format!("{} ", trail.glyph(Step::Right))), trail.ink()),
        (asides::way_in(way, trail == Trail::Yours), trail.ink()),
    ]);
    panel
        .say(asides::way_so_far(way), Ink::Plain)
        .say(asides::way_in_the_end(way.final_cost), Ink::Plain)
        .gap();
}

/// Returns the width that the listing takes.
fn code(panel: &mut Panel, language: Language, listing: Listing, running: CodeStage) -> u16 {
    panel
        .spans([
            (asides::language(language).padded(13), Ink::Strong),
            (asides::SWITCH_LANGUAGE, Ink::Dim),
        ])
        .gap();
    let mut width = 0;
    for (line, is_running) in language.lines(listing, running) {
        width = width.max(line.chars().count() as u16 + 1);
        if is_running {
            panel.highlighted(format!("►{line}"))
        } else {
            panel.spans([(Text::same(format!(" {line}")), Ink::Plain)])
        };
    }
    width
}

/// The entries around the one being worked on, each with a mark for the row it belongs to.
fn array(panel: &mut Panel, entries: &[Hp], stale: usize, width: u16, canvas: &Canvas) {
    let around = &entries[stale.saturating_sub(8)..entries.len().min(stale + 8)];
    let widest_entry = around.iter().map(|&entry| canvas.width(&names::entry(entry))).max();
    let widest_index = entries.len().to_string().len();
    let cell = 2 + usize::from(widest_entry.unwrap_or(1)).max(widest_index);
    let fitting = (usize::from(width).saturating_sub(3) / (cell + 1)).clamp(1, 8);
    let first = stale.saturating_sub(fitting / 2).min(entries.len().saturating_sub(fitting));
    let mut indices = vec![(Text::same("  j"), Ink::Dim)];
    let mut values = vec![(Text::same(" dp"), Ink::Strong)];
    for (j, &entry) in entries.iter().enumerate().skip(first).take(fitting) {
        let (mark, ink) = if j < stale { ("▼", Ink::Source) } else { ("●", Ink::Best) };
        let value = format!("{mark}{}", names::entry(entry));
        indices.push((Text::same(format!(" {j:>cell$}")), Ink::Dim));
        values.push((Text::same(format!(" {:>cell$}", canvas.spell(&value))), ink));
    }
    panel.gap().spans(indices).spans(values);
}
