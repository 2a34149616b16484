//! What stands beside the lesson's board.

use super::block::{Bar, Block, NumberLine, TextTable};
use super::curve::Curve;
use super::sign::Trail;
use super::{Panel, problem};
use crate::dungeon::{Hp, Size, Step};
use crate::game::trace::Trace;
use crate::lesson::calls::{CallNode, State};
use crate::lesson::count;
use crate::lesson::say::{Recap, Say};
use crate::lesson::scene::{Aside, Scene, SolvedDungeon, Way};
use crate::solve::search::Probe;
use crate::text::lesson::{self, asides as words, proof, recipe};
use crate::text::{Ink, Text, names, play};

/// About as many characters as a line of a listing has.
const ARRAY_LENGTH: usize = 40;
const PROBES_LISTED: usize = 3;
const RECURRENCE: [&str; 4] =
    ["x + room ≥ next", "x = next - room", "next = min(down, right)", "x = max(1, next - room)"];

pub fn add(scene: &Scene, panel: &mut Panel) {
    match &scene.aside {
        Aside::Nothing => {}
        Aside::Rules => cast(panel),
        Aside::Health { start } => health(panel, scene.knight.map_or(*start, |(_, hp)| hp), *start),
        Aside::Meanings => {
            panel.say(words::FIRST_MEANING, Ink::Yours).say(words::FIRST_DETAIL, Ink::Plain);
            panel.paragraph(words::SECOND_MEANING, Ink::Best).say(words::SECOND_DETAIL, Ink::Plain);
        }
        Aside::RouteCounts => {
            counts(panel, &[(words::ROUTES, |size| lesson::count(count::routes(size)))]);
        }
        Aside::CallCounts { has_memo } => {
            let columns: [Column; 2] = [
                (words::PLAIN_CALLS, |size| lesson::count(count::calls(size))),
                (words::CALLS_WITH_A_MEMO, |size| Text::same(count::calls_with_a_memo(size))),
            ];
            counts(panel, if *has_memo { &columns } else { &columns[..1] });
        }
        Aside::Arrivals { kept, lost } => {
            way_in(panel, *kept, Trail::Yours, words::KEPT);
            way_in(panel, *lost, Trail::Best, words::THROWN_AWAY);
        }
        Aside::Rivals([one, other]) => {
            way_in(panel, *one, Trail::Best, Text::default());
            way_in(panel, *other, Trail::Yours, Text::default());
        }
        Aside::Totals { ways: [kept, lost], rest } => {
            total(panel, *kept, *rest, Trail::Best, words::KEPT);
            total(panel, *lost, *rest, Trail::Yours, words::THROWN_AWAY);
        }
        Aside::Curve(route) => {
            let SolvedDungeon { dungeon, solution, .. } = &scene.solved;
            let [best, other] = [&solution.route, route]
                .map(|route| Trace::new(dungeon, &[], route.clone(), solution.min_hp()));
            panel.add(Block::Curve(Curve::new(&best, Some(&other), None)));
        }
        Aside::Sum(working) => {
            panel.say(lesson::sum(*working), Ink::Strong);
        }
        Aside::Tree(nodes) => tree(panel, nodes),
        Aside::Recipe { as_far_as: Recap::Costs, .. } => costs(panel),
        Aside::Recipe { as_far_as, has_the_contrast } => {
            recap(panel, *as_far_as, *has_the_contrast)
        }
        Aside::Proof => outline(panel, scene.say),
        Aside::Problem(posed) => problem::add(panel, posed, scene.say),
        Aside::Recurrence(parts) => {
            for (line, n) in RECURRENCE[..*parts].iter().zip(1..) {
                panel.say(Text::same(line), if n == *parts { Ink::Best } else { Ink::Plain }).gap();
            }
        }
        Aside::Array { entries, stale } => array(panel, entries, *stale),
        Aside::Probes { high, made, asked } => probes(panel, *high, made, *asked),
    }
}

fn cast(panel: &mut Panel) {
    for (glyph, meaning, ink) in [
        ("♞  ", words::KNIGHT, Ink::Yours),
        ("♛  ", words::PRINCESS, Ink::Best),
        ("-  ", words::DEMON, Ink::Harm),
        ("+  ", words::POTION, Ink::Heal),
    ] {
        panel.line([(Text::same(glyph), ink), (meaning, Ink::Plain)]).gap();
    }
}

fn health(panel: &mut Panel, hp: Hp, start: Hp) {
    let ink = if hp > 0 { Ink::Heal } else { Ink::Harm };
    panel.say(play::hp(hp), Ink::Strong);
    panel.add(Block::Bar(Bar::new(hp as f64 / hp.max(start) as f64, ink)));
    panel.paragraph(words::started_with(start), Ink::Dim);
}

/// A heading, and how to count it for a size of dungeon.
type Column = (Text, fn(Size) -> Text);

fn counts(panel: &mut Panel, columns: &[Column]) {
    let mut table = TextTable::headed([Text::default()]);
    table.headings.extend(columns.iter().map(|(heading, _)| heading.clone()));
    for size in count::SIDES.map(|side| Size::new(side, side)) {
        let mut cells = vec![(Text::same(names::size(size)), Ink::Plain)];
        for ((_, count), ink) in columns.iter().zip([Ink::Harm, Ink::Heal]) {
            cells.push((count(size), ink));
        }
        table.row(cells);
    }
    panel.add(Block::Table(table));
}

fn way_in(panel: &mut Panel, way: Way, trail: Trail, fate: Text) {
    panel.say(words::way(way.step, fate), trail.ink());
    panel.say(words::needs(way), Ink::Plain).gap();
}

fn total(panel: &mut Panel, (step, total): (Step, Hp), rest: Option<Hp>, trail: Trail, fate: Text) {
    panel.say(words::way(step, fate), trail.ink());
    panel.say(words::totals(total, rest), Ink::Plain).gap();
}

fn tree(panel: &mut Panel, nodes: &[CallNode]) {
    // Before the first call, the whole tree is counted.
    let has_begun = nodes.iter().any(|node| node.state != State::NotMade);
    let made = || nodes.iter().filter(|node| node.state != State::NotMade || !has_begun);
    let repeats = made().filter(|node| node.is_repeat).count();
    panel.add(Block::Tree(nodes.to_vec()));
    panel.say(words::calls(made().count(), repeats), Ink::Plain);
}

/// What has not been asked yet is left open.
fn recap(panel: &mut Panel, as_far_as: Recap, has_the_contrast: bool) {
    let columns = if has_the_contrast { 3 } else { 2 };
    let mut table = TextTable::headed(recipe::PROBLEMS.into_iter().take(columns));
    for (part, [name, ours, theirs]) in recipe::parts() {
        let cell = |text: Text| {
            if part == as_far_as {
                (text, Ink::Best)
            } else if part < as_far_as {
                (text, Ink::Plain)
            } else {
                (text.blanked("?"), Ink::Dim)
            }
        };
        table.row([(name, Ink::Strong), cell(ours), cell(theirs)].into_iter().take(columns));
    }
    panel.add(Block::Table(table));
}

fn costs(panel: &mut Panel) {
    let mut table = TextTable::headed(recipe::COSTS);
    for (name, time, space) in recipe::costs() {
        let [time, space] = [time, space].map(|cost| (Text::same(cost), Ink::Plain));
        table.row([(name, Ink::Strong), time, space]);
    }
    panel.add(Block::Table(table));
}

/// The part of the proof that is under way stands out.
fn outline(panel: &mut Panel, say: Say) {
    let Say::Proof(say) = say else { return };
    panel.say(proof::FORMULA, Ink::Strong);
    for (index, part) in proof::OUTLINE.into_iter().enumerate().take(proof::part(say) + 1) {
        panel.paragraph(part, if index == proof::part(say) { Ink::Best } else { Ink::Plain });
    }
}

/// The entries around the one being worked on, each with a mark for the row it belongs to.
fn array(panel: &mut Panel, entries: &[Hp], stale: usize) {
    let around = &entries[stale.saturating_sub(8)..entries.len().min(stale + 8)];
    let lengths = around.iter().map(|&entry| names::entry(entry).len());
    let longest = lengths.fold(entries.len().to_string().len(), usize::max);
    let fitting = (ARRAY_LENGTH / (longest + 3)).clamp(1, 8);
    let first = stale.saturating_sub(fitting / 2).min(entries.len().saturating_sub(fitting));

    let mut table = TextTable::headed([Text::same("j")]);
    let mut values = vec![(Text::same("dp"), Ink::Strong)];
    for (j, &entry) in entries.iter().enumerate().skip(first).take(fitting) {
        let (mark, ink) = if j < stale { ("▼", Ink::Source) } else { ("●", Ink::Best) };
        table.headings.push(Text::same(format!(" {j}")));
        values.push((Text::same(format!("{mark}{}", names::entry(entry))), ink));
    }
    table.row(values);
    panel.add(Block::Table(table)).say(words::ARRAY_KEY, Ink::Dim);
}

fn probes(panel: &mut Panel, end: Hp, made: &[Probe], asked: Option<Hp>) {
    let (low, high) = made.last().map_or((1, end), |probe| probe.narrowed());
    panel.add(Block::NumberLine(NumberLine { end, low, high, asked })).gap();
    for &Probe { hp, survives, .. } in &made[made.len().saturating_sub(PROBES_LISTED)..] {
        panel.say(words::probe(hp, survives), if survives { Ink::Heal } else { Ink::Harm });
    }
}
