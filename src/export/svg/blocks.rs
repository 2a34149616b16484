//! What stands beside the board. Each function returns the height that it took.

use super::drawing::{Drawing, Font, Point, Weight};
use crate::lesson::calls::CallNode;
use crate::lesson::transfer::roads::{PLACES, ROADS, Signs, TOWNS};
use crate::text::{Ink, Lang, Text, names, wrap};
use crate::view::block::{Block, CodeLine, Headline, MenuEntry, NumberLine, Span, call_label};
use crate::view::curve::{Curve, DEATH};

const SIZE: usize = 14;
const LINE: usize = 21;
const PROSE_COLUMNS: usize = 36;
const BAR_WIDTH: usize = 240;

fn listing(drawing: &mut Drawing, at: Point, lines: &[CodeLine]) -> usize {
    let font = Font { is_code: true, ..Font::new(13, Ink::Plain) };
    let width = lines.iter().map(|line| font.width_of(&line.code())).max().unwrap_or(0) + 20;
    for (line, n) in lines.iter().zip(0..) {
        let top = at.plus(0, n * LINE);
        if line.is_running {
            drawing.rectangle(top, width, LINE, "#fbe3a1", 0);
            drawing.arrow(top.plus(3, LINE / 2), top.plus(12, LINE / 2), Ink::Plain, Weight::Thin);
        }
        drawing.pieces(top.plus(18, 15), &line.pieces, font);
    }
    lines.len() * LINE
}

/// A road stops short of the towns at its ends, and its sign lies on its middle.
fn roads(drawing: &mut Drawing, at: Point, signs: &Signs<String>) -> usize {
    let town = |index: usize| at.plus(PLACES[index].0 * SIZE, PLACES[index].1 * SIZE);
    for ((from, to), sign) in ROADS.into_iter().zip(signs) {
        let along = |tenths: usize| {
            let mix = |from: usize, to: usize| (from * (10 - tenths) + to * tenths) / 10;
            Point::new(mix(town(from).x, town(to).x), mix(town(from).y, town(to).y))
        };
        let is_long = town(to).x - town(from).x > 8 * SIZE;
        drawing.arrow(town(from), along(if is_long { 9 } else { 8 }), Ink::Dim, Weight::Thin);
        drawing.disc(along(5), "#fff");
        drawing.words(along(5).plus(0, 5), sign, Font::new(SIZE, Ink::Strong).centred());
    }
    for (index, name) in TOWNS.iter().enumerate() {
        drawing.disc(town(index), "#fbe3a1");
        drawing.words(town(index).plus(0, 5), name, Font::new(SIZE, Ink::Strong).centred());
    }
    8 * SIZE
}

pub fn draw(drawing: &mut Drawing, at: Point, block: &Block, lang: Lang) -> usize {
    match block {
        Block::Gap => LINE / 2,
        Block::Paragraph { text, ink, .. } => {
            let lines = wrap(text.get(lang), PROSE_COLUMNS);
            for (line, n) in lines.iter().zip(1..) {
                drawing.words(at.plus(0, n * LINE), line, Font::new(SIZE, *ink));
            }
            lines.len() * LINE
        }
        Block::Bar(bar) => {
            let filled = (bar.full.max(0.0) * BAR_WIDTH as f64 / 2.0) as usize;
            drawing.rectangle(at.plus(0, 8), filled, 10, "#7fbf95", 0);
            drawing.rectangle(at.plus(0, 8), BAR_WIDTH / 2, 10, "none", 1);
            LINE
        }
        Block::Headline(answer) => headline(drawing, at, answer, lang),
        Block::Curve(plot) => curve(drawing, at, plot, lang),
        Block::Heading(text, _) => table(drawing, at, &[vec![(text.clone(), Ink::Strong)]], lang),
        Block::Line(spans) => table(drawing, at, std::slice::from_ref(spans), lang),
        Block::Table(cells) => table(drawing, at, &cells.all_rows(), lang),
        Block::Listing(lines) => listing(drawing, at, lines),
        Block::Roads(signs) => roads(drawing, at, signs),
        Block::Menu(menu) => {
            let row = |entry: &MenuEntry| {
                vec![(Text::same(entry.mark), entry.ink), (entry.label.clone(), entry.ink)]
            };
            let rows: Vec<_> = menu.entries.iter().map(row).collect();
            table(drawing, at, &rows, lang)
        }
        Block::Tree(nodes) => tree(drawing, at, nodes),
        Block::NumberLine(line) => number_line(drawing, at, *line),
        // The rest are there to be chosen or typed into, which paper does not allow.
        _ => 0,
    }
}

fn headline(drawing: &mut Drawing, at: Point, headline: &Headline, lang: Lang) -> usize {
    let words = names::MINIMUM;
    let (label, font) = (words.get(lang), Font::new(18, Ink::Strong));
    drawing.words(at.plus(0, 64), label, font);
    let number = headline.minimum.to_string();
    drawing.words(at.plus(font.width_of(label) + 8, 64), &number, Font::new(56, Ink::Best));
    72
}

fn curve(drawing: &mut Drawing, at: Point, curve: &Curve, lang: Lang) -> usize {
    const HEIGHT: usize = 104;
    let small = Font::new(12, Ink::Dim);
    let widths = curve.axis.iter().map(|(_, hp)| small.width_of(&hp.to_string()));
    let corner = at.plus(widths.max().unwrap_or(0) + 8, LINE + 12);
    let point = |(x, y): (f64, f64)| {
        corner.plus((x * BAR_WIDTH as f64) as usize, ((1.0 - y) * HEIGHT as f64) as usize)
    };
    drawing.words(at.plus(0, LINE), curve.title.get(lang), Font::new(SIZE, Ink::Plain));
    let below_death = (DEATH * HEIGHT as f64) as usize;
    drawing.rectangle(point((0.0, DEATH)), BAR_WIDTH, below_death, "#f9dcdc", 0);
    for &(height, hp) in &curve.axis {
        drawing.words(Point::new(at.x, point((0.0, height)).y + 4), &hp.to_string(), small);
    }
    for (trail, points) in &curve.lines {
        let through: Vec<Point> = points.iter().copied().map(point).collect();
        drawing.line(&through, Some(*trail));
    }
    for (place, words, ink) in &curve.marks {
        drawing.disc(point(*place), "#fbe3a1");
        drawing.words(point(*place).plus(0, 5), words, Font::new(SIZE, *ink).centred());
    }
    LINE + 12 + HEIGHT
}

fn table(drawing: &mut Drawing, mut at: Point, cells: &[Vec<Span>], lang: Lang) -> usize {
    for column in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
        let mut widest = 0;
        for (row, n) in cells.iter().zip(1..) {
            let Some((text, ink)) = row.get(column) else { continue };
            let font = Font::new(SIZE, *ink);
            drawing.words(at.plus(0, n * LINE), text.get(lang), font);
            widest = widest.max(font.width_of(text.get(lang)));
        }
        at.x += widest + SIZE;
    }
    cells.len() * LINE
}

fn tree(drawing: &mut Drawing, at: Point, nodes: &[CallNode]) -> usize {
    const ROW: usize = 28;
    let name = |node: CallNode| {
        let (name, ink) = call_label(node);
        (if node.is_repeat { format!("*{name}") } else { name }, Font::new(12, ink).centred())
    };
    let widths = nodes.iter().map(|&node| name(node)).map(|(name, font)| font.width_of(&name));
    let width = widths.fold(44, usize::max) + 4;
    for &node in nodes {
        let corner = at.plus(node.depth * (width + 12), node.line * ROW);
        if node.depth > 0 {
            let parent = Point::new(corner.x - 12, at.y + node.parent_line * ROW + 11);
            let elbow = Point::new(corner.x - 6, corner.y + 11);
            drawing.line(&[parent, parent.plus(6, 0), elbow, corner.plus(0, 11)], None);
        }
        let (name, font) = name(node);
        let fill = if node.is_repeat { "#f9dcdc" } else { "#fff" };
        let outline = if node.is_current { 2 } else { 1 };
        drawing.rectangle(corner, width, 22, fill, outline);
        drawing.words(corner.plus(width / 2, 15), &name, font);
    }
    nodes.iter().map(|node| (node.line + 1) * ROW).max().unwrap_or(0)
}

fn number_line(drawing: &mut Drawing, at: Point, line: NumberLine) -> usize {
    let x = |hp| (line.share(hp) * BAR_WIDTH as f64) as usize;
    let (open, enough) = (x(line.low), x(line.high + 1));
    drawing.rectangle(at.plus(0, 30), BAR_WIDTH, 12, "#fff", 1);
    drawing.rectangle(at.plus(open, 30), (enough - open).max(2), 12, "#e0ac28", 1);
    if let Some(hp) = line.asked {
        let middle = (x(hp) + x(hp + 1)) / 2;
        drawing.words(at.plus(middle, 12), &hp.to_string(), Font::new(SIZE, Ink::Yours).centred());
        drawing.arrow(at.plus(middle, 16), at.plus(middle, 27), Ink::Yours, Weight::Thin);
    }
    let below_the_range = at.plus((open + enough) / 2, 58);
    drawing.words(below_the_range, &line.range(), Font::new(SIZE, Ink::Best).centred());
    3 * LINE
}
