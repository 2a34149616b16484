//! What stands beside and below the lesson's board.

use super::recipe::{self, Cells};
use crate::dungeon::{Hp, Position, Size, Step};
use crate::lesson::calls::{State, Twig};
use crate::lesson::code::Language;
use crate::lesson::count;
use crate::lesson::say::Recap;
use crate::lesson::scene::{Aside, Meaning, Scene, Way};
use crate::solve::search::Probe;
use crate::text::{Ink, Text, names, play};

/// About as many columns as a listing takes.
const WIDTH: usize = 40;
const PROBES_LISTED: usize = 3;

/// A piece of an aside. The screen and the printed figure each have their way of drawing it.
pub enum Row {
    Prose(Text, Ink),
    Table(Cells),
    /// How full it is, from 0 to 1.
    Bar(f64, Ink),
    Tree(Vec<Twig>),
    NumberLine(NumberLine),
    Gap,
}

/// It runs from 1 to `end`, and the answer is from `low` to `high`.
#[derive(Clone, Copy)]
pub struct NumberLine {
    pub end: Hp,
    pub low: Hp,
    pub high: Hp,
    pub asked: Option<Hp>,
}

impl NumberLine {
    pub fn range(self) -> String {
        if self.low == self.high {
            self.low.to_string()
        } else {
            format!("{}..{}", self.low, self.high)
        }
    }

    /// Where a number's own stretch of the line begins, from 0 to 1.
    pub fn share(self, hp: Hp) -> f64 {
        (hp - 1) as f64 / self.end as f64
    }
}

texts! {
    KNIGHT: "the knight", "骑士";
    PRINCESS: "the princess", "公主";
    DEMON: "a demon takes HP", "恶魔：扣除健康点数";
    POTION: "a potion gives HP", "药水：恢复健康点数";
    FIRST_MEANING: "A. From the start to here", "A. 从起点到这里";
    FIRST_DETAIL: "The least starting HP that gets him this far.",
                  "活着走到这间房所需的最低初始点数。";
    SECOND_MEANING: "B. From here to the end", "B. 从这里到终点";
    SECOND_DETAIL: "The least HP on entering that gets him to the princess.",
                   "进入这间房之前，为了救出公主所需的最低点数。";
    ROUTES: "routes", "路线条数";
    PLAIN_CALLS: "calls", "调用次数";
    CALLS_WITH_A_MEMO: "with a memo", "记忆化后";
    SWITCH_LANGUAGE: "c switches", "按 c 切换";
    KEPT: " (kept)", "（被保留）";
    THROWN_AWAY: " (thrown away)", "（被丢掉）";
    THIS_ROW: "this row", "本行";
    ROW_BELOW: "still the row below", "仍是下一行";
}

const RECURRENCE: [&str; 4] =
    ["x + room ≥ next", "x = next - room", "next = min(down, right)", "x = max(1, next - room)"];

pub fn meaning(meaning: Meaning) -> Text {
    match meaning {
        Meaning::HpAfter => {
            Text::fixed("Lower number: his HP after the room", "下方的数：走过这间房后的点数")
        }
        Meaning::MostHp => {
            Text::fixed("Lower number: most HP left; 0 is dead", "下方的数：最多剩几点，0 为倒下")
        }
        Meaning::Total => Text::fixed("Lower number: the total so far", "下方的数：到这里的累计值"),
        Meaning::CostSoFar => {
            Text::fixed("Lower number: starting HP to get here", "下方的数：走到这里所需的初始点数")
        }
        Meaning::Need => {
            Text::fixed("Lower number: dp, HP needed on entry", "下方的数：dp，即进入前所需的点数")
        }
        Meaning::BestTotal => Text::fixed(
            "Lower number: best, the top total so far",
            "下方的数：best，即到这里的最大总和",
        ),
        Meaning::TimesCalled => {
            Text::fixed("Lower number: times called", "下方的数：这间房被调用的次数")
        }
        Meaning::OrderOfReturn => {
            Text::fixed("Lower number: order of writing", "下方的数：第几个被填好")
        }
        Meaning::NeedWithASword => {
            Text::fixed("‡ needed with the sword   ≥ needed without", "‡ 有剑时所需   ≥ 无剑时所需")
        }
        Meaning::UnclampedNeed => {
            Text::fixed("Lower number: dp without max(1, …)", "下方的数：去掉 max(1, …) 后的 dp")
        }
    }
}

pub fn language(language: Language) -> Text {
    match language {
        Language::Pseudocode => Text::fixed("Pseudocode", "伪代码"),
        Language::Python => Text::same("Python"),
        Language::Cpp => Text::same("C++"),
        Language::Java => Text::same("Java"),
        Language::Rust => Text::same("Rust"),
    }
}

/// What a scene writes in a room. Brackets say what colour says: `[in question]` and `(its sources)`.
pub fn entry(scene: &Scene, at: Position) -> Option<String> {
    // No room looks at the far corner of the border.
    let size = scene.exhibit.dungeon.size();
    if at == Position::new(size.rows, size.cols) {
        return None;
    }
    let written = (scene.values)(at).map(|value| match scene.meaning {
        Some(Meaning::Total) => names::signed(value),
        Some(Meaning::TimesCalled) => format!("×{value}"),
        Some(Meaning::OrderOfReturn) => format!("#{value}"),
        Some(Meaning::NeedWithASword) => format!("‡{value}"),
        _ => names::entry(value),
    });
    if scene.focus == Some(at) {
        written.or(scene.asks.then(|| "?".into())).map(|written| format!("[{written}]"))
    } else if scene.sources.contains(&at) {
        written.map(|written| format!("({written})"))
    } else {
        written
    }
}

/// The plain table's entry, where a scene shows it below the sword's.
pub fn second_entry(scene: &Scene, at: Position) -> Option<String> {
    let has_one = scene.meaning == Some(Meaning::NeedWithASword);
    has_one.then(|| format!("≥{}", scene.exhibit.solution.table.need(at)))
}

pub fn twig(twig: Twig, with_value: bool) -> (String, Ink) {
    let name = format!("{},{}", twig.at.row, twig.at.col);
    let ink = match twig.state {
        _ if twig.is_current => Ink::Yours,
        State::NotMade => Ink::Dim,
        _ if twig.is_repeat => Ink::Harm,
        _ => Ink::Strong,
    };
    match twig.state {
        State::Returned(hp) if with_value => (format!("{name}={hp}"), ink),
        _ => (name, ink),
    }
}

pub fn rows(scene: &Scene) -> Vec<Row> {
    match &scene.aside {
        Aside::Nothing => Vec::new(),
        Aside::Rules => cast(),
        Aside::Health { start } => health(scene.knight.map_or(*start, |(_, hp)| hp), *start),
        Aside::Meanings => vec![
            Row::Prose(FIRST_MEANING, Ink::Yours),
            Row::Prose(FIRST_DETAIL, Ink::Plain),
            Row::Gap,
            Row::Prose(SECOND_MEANING, Ink::Best),
            Row::Prose(SECOND_DETAIL, Ink::Plain),
        ],
        Aside::RouteCounts => counts(&[(ROUTES, |size| super::count(count::routes(size)))]),
        Aside::CallCounts { has_memo } => {
            let columns: [Column; 2] = [
                (PLAIN_CALLS, |size| super::count(count::calls(size))),
                (CALLS_WITH_A_MEMO, |size| Text::same(count::calls_with_a_memo(size))),
            ];
            counts(&columns[..=usize::from(*has_memo)])
        }
        Aside::Arrivals { kept, lost } => {
            [way_in(*kept, Ink::Yours, KEPT), way_in(*lost, Ink::Best, THROWN_AWAY)]
                .into_iter()
                .flatten()
                .collect()
        }
        Aside::Rivals([one, other]) => {
            [way_in(*one, Ink::Best, Text::default()), way_in(*other, Ink::Yours, Text::default())]
                .into_iter()
                .flatten()
                .collect()
        }
        Aside::Totals { ways: [kept, lost], rest } => {
            [total(*kept, *rest, Ink::Best, KEPT), total(*lost, *rest, Ink::Yours, THROWN_AWAY)]
                .into_iter()
                .flatten()
                .collect()
        }
        Aside::Tree(twigs) => vec![Row::Tree(twigs.clone()), tally(twigs)],
        Aside::Recipe { as_far_as, min_hp, richest } => {
            let mut cells = recipe::parts(*as_far_as, *min_hp, *richest);
            if *as_far_as >= Recap::Costs {
                cells.push(Vec::new());
                cells.extend(recipe::costs());
            }
            vec![Row::Table(cells)]
        }
        Aside::Recurrence(parts) => {
            let line = |(line, n)| {
                [
                    Row::Prose(Text::same(line), if n == *parts { Ink::Best } else { Ink::Plain }),
                    Row::Gap,
                ]
            };
            RECURRENCE[..*parts].iter().zip(1..).flat_map(line).collect()
        }
        Aside::Array { entries, stale } => array(entries, *stale),
        Aside::Probes { high, made, asked } => probes(*high, made, *asked),
    }
}

fn cast() -> Vec<Row> {
    let cast = [
        ("♞", KNIGHT, Ink::Yours),
        ("♛", PRINCESS, Ink::Best),
        ("-", DEMON, Ink::Harm),
        ("+", POTION, Ink::Heal),
    ];
    let rows = cast.map(|(glyph, meaning, ink)| {
        [vec![(Text::same(glyph), ink), (meaning, Ink::Plain)], Vec::new()]
    });
    vec![Row::Table(rows.concat())]
}

fn health(hp: Hp, start: Hp) -> Vec<Row> {
    vec![
        Row::Prose(play::hp(hp), Ink::Strong),
        Row::Bar(hp as f64 / hp.max(start) as f64, if hp > 0 { Ink::Heal } else { Ink::Harm }),
        Row::Gap,
        Row::Prose(text!("He started with {start}", "出发时有 {start} 点"), Ink::Dim),
    ]
}

type Column = (Text, fn(Size) -> Text);

fn counts(columns: &[Column]) -> Vec<Row> {
    let mut cells = vec![recipe::heading([Text::default()])];
    cells[0].extend(columns.iter().map(|(name, _)| (name.clone(), Ink::Dim)));
    for size in count::SIDES.map(|side| Size::new(side, side)) {
        let mut row = vec![(Text::same(names::size(size)), Ink::Plain)];
        row.extend(
            columns.iter().zip([Ink::Harm, Ink::Heal]).map(|((_, count), ink)| (count(size), ink)),
        );
        cells.push(row);
    }
    vec![Row::Table(cells)]
}

/// With the glyph that its route has on the board.
fn way_heading(step: Step, ink: Ink, fate: Text) -> Row {
    let glyph = if ink == Ink::Best { '►' } else { '●' };
    Row::Prose(
        text!("{glyph} {from}{fate}", "{glyph} {from}{fate}", from = from(step), fate = fate),
        ink,
    )
}

pub fn from(step: Step) -> Text {
    match step {
        Step::Down => Text::fixed("From above", "从上方来"),
        Step::Right => Text::fixed("From the left", "从左方来"),
    }
}

fn way_in(way: Way, ink: Ink, fate: Text) -> [Row; 4] {
    let (cost, left) = (way.arrival.cost, way.arrival.hp_left());
    let in_the_end = way.final_cost.map_or("?".into(), |cost| cost.to_string());
    [
        way_heading(way.step, ink, fate),
        Row::Prose(
            text!(
                "  needs {cost} so far, has {left} left",
                "  到这里需要 {cost} 点，还剩 {left} 点"
            ),
            Ink::Plain,
        ),
        Row::Prose(
            text!("  needs {in_the_end} in the end", "  走完全程需要 {in_the_end} 点"),
            Ink::Plain,
        ),
        Row::Gap,
    ]
}

fn total((step, total): (Step, Hp), rest: Option<Hp>, ink: Ink, fate: Text) -> [Row; 4] {
    let in_the_end = rest.map_or("?".into(), |rest| (total + rest).to_string());
    [
        way_heading(step, ink, fate),
        Row::Prose(text!("  total {total} so far", "  到这里总和为 {total}"), Ink::Plain),
        Row::Prose(
            text!("  total {in_the_end} in the end", "  走完全程总和为 {in_the_end}"),
            Ink::Plain,
        ),
        Row::Gap,
    ]
}

fn tally(twigs: &[Twig]) -> Row {
    let made = || twigs.iter().filter(|twig| twig.state != State::NotMade);
    let (calls, repeats) = (made().count(), made().filter(|twig| twig.is_repeat).count());
    Row::Prose(
        text!("Calls: {calls}. Repeats (*): {repeats}", "调用 {calls} 次，重复（*）{repeats} 次"),
        Ink::Plain,
    )
}

/// The entries around the one being worked on, each with a mark for the row it belongs to.
fn array(entries: &[Hp], stale: usize) -> Vec<Row> {
    let around = &entries[stale.saturating_sub(8)..entries.len().min(stale + 8)];
    let widest = around
        .iter()
        .map(|&entry| names::entry(entry).len())
        .fold(entries.len().to_string().len(), usize::max);
    let fitting = (WIDTH / (widest + 3)).clamp(1, 8);
    let first = stale.saturating_sub(fitting / 2).min(entries.len().saturating_sub(fitting));
    let mut indices = vec![(Text::same("j"), Ink::Dim)];
    let mut values = vec![(Text::same("dp"), Ink::Strong)];
    for (j, &entry) in entries.iter().enumerate().skip(first).take(fitting) {
        let (mark, ink) = if j < stale { ("▼", Ink::Source) } else { ("●", Ink::Best) };
        indices.push((Text::same(format!(" {j}")), Ink::Dim));
        values.push((Text::same(format!("{mark}{}", names::entry(entry))), ink));
    }
    let key =
        text!("▼ {below}  ● {this}", "▼ {below}  ● {this}", below = ROW_BELOW, this = THIS_ROW);
    vec![Row::Table(vec![indices, values]), Row::Prose(key, Ink::Dim)]
}

fn probes(end: Hp, made: &[Probe], asked: Option<Hp>) -> Vec<Row> {
    let (low, high) = made.last().map_or((1, end), |probe| probe.narrowed());
    let mut rows = vec![Row::NumberLine(NumberLine { end, low, high, asked }), Row::Gap];
    for &Probe { hp, survives, .. } in &made[made.len().saturating_sub(PROBES_LISTED)..] {
        rows.push(match survives {
            true => Row::Prose(text!("√ {hp} is enough", "√ {hp} 点够用"), Ink::Heal),
            false => Row::Prose(text!("× {hp} is too little", "× {hp} 点不够"), Ink::Harm),
        });
    }
    rows
}
