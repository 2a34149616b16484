//! A column of words, figures and bars. When it is too tall, large figures go first, then gaps.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::sprite::{self, DIGIT_ROWS};
use crate::text::Text;
use crate::ui::canvas::{Canvas, centred, row};
use crate::ui::theme::Ink;

#[derive(Default)]
pub struct Panel(Vec<Item>);

enum Item {
    Prose(Text, Ink),
    Spans(Vec<(Text, Ink)>),
    Highlighted(String),
    /// It repeats a number that the words give too, so it can be left out.
    Figure(String, Ink),
    /// The share that is full, and the share marked as needed.
    Bar {
        label: String,
        full: f64,
        mark: Option<f64>,
        ink: Ink,
    },
    Gap,
}

enum Row<'a> {
    /// A line of the paragraph that is this item of the panel.
    Words(usize, String, Ink),
    Whole(&'a Item),
    /// The rest of a figure.
    Covered,
}

impl Panel {
    /// Wrapped, with its numbers in bold.
    pub fn say(&mut self, text: Text, ink: Ink) -> &mut Self {
        self.add(Item::Prose(text, ink))
    }

    /// One line in several inks.
    pub fn spans(&mut self, spans: impl IntoIterator<Item = (Text, Ink)>) -> &mut Self {
        self.add(Item::Spans(spans.into_iter().collect()))
    }

    pub fn highlighted(&mut self, line: String) -> &mut Self {
        self.add(Item::Highlighted(line))
    }

    pub fn figure(&mut self, number: impl ToString, ink: Ink) -> &mut Self {
        self.add(Item::Figure(number.to_string(), ink))
    }

    pub fn bar(&mut self, label: String, full: f64, mark: Option<f64>, ink: Ink) -> &mut Self {
        self.add(Item::Bar { label, full, mark, ink })
    }

    pub fn gap(&mut self) -> &mut Self {
        self.add(Item::Gap)
    }

    /// A gap and a paragraph, if there is one.
    pub fn paragraph(&mut self, text: impl Into<Option<Text>>, ink: Ink) -> &mut Self {
        match text.into() {
            Some(text) => self.gap().say(text, ink),
            None => self,
        }
    }

    fn add(&mut self, item: Item) -> &mut Self {
        self.0.push(item);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn height(&self, canvas: &Canvas, area: Rect) -> u16 {
        self.rows(canvas, area).len().min(area.height.into()) as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut rows = self.rows(canvas, area);
        canvas.overflowed |= rows.len() > area.height.into();
        // Whole paragraphs give way to single lines, which hold what is being typed or chosen.
        let mut paragraphs: Vec<usize> = rows.iter().filter_map(Row::paragraph).collect();
        paragraphs.dedup();
        let only_prose = rows.iter().all(|row| row.paragraph().is_some());
        while rows.len() > area.height.into() && paragraphs.len() > usize::from(only_prose) {
            let last = paragraphs.pop();
            rows.retain(|row| row.paragraph() != last);
        }
        for (content, n) in rows.iter().zip(0..area.height) {
            match content {
                Row::Words(_, line, ink) => draw_words(canvas, row(area, n), line, *ink),
                Row::Whole(item) => item.draw(canvas, row(area, n)),
                Row::Covered => {}
            }
        }
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, area: Rect) {
        self.draw(canvas, centred(area, area.width, self.height(canvas, area)));
    }

    fn rows(&self, canvas: &Canvas, area: Rect) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for (index, item) in self.0.iter().enumerate() {
            match item {
                Item::Prose(text, ink) => rows.extend(
                    canvas
                        .wrap(text, area.width)
                        .into_iter()
                        .map(|line| Row::Words(index, line, *ink)),
                ),
                Item::Figure(number, _)
                    if canvas.look.ascii || sprite::large_width(number) > area.width => {}
                Item::Figure(..) => rows.extend(
                    [Row::Whole(item)].into_iter().chain((1..DIGIT_ROWS).map(|_| Row::Covered)),
                ),
                _ => rows.push(Row::Whole(item)),
            }
        }
        let height = usize::from(area.height);
        if rows.len() > height {
            rows.retain(|row| !matches!(row, Row::Covered | Row::Whole(Item::Figure(..))));
        }
        while let Some(gap) = rows
            .iter()
            .rposition(|row| matches!(row, Row::Whole(Item::Gap)))
            .filter(|_| rows.len() > height)
        {
            rows.remove(gap);
        }
        rows
    }
}

impl Row<'_> {
    fn paragraph(&self) -> Option<usize> {
        if let Self::Words(index, ..) = self { Some(*index) } else { None }
    }
}

impl Item {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        match self {
            Self::Spans(spans) => {
                for (text, ink) in spans {
                    area = canvas.put(area, &canvas.say(text), canvas.ink(*ink));
                }
            }
            Self::Highlighted(line) => {
                canvas.fill(area, " ", canvas.look.theme.highlight());
                canvas.put(area, line, canvas.look.theme.highlight());
            }
            Self::Figure(number, ink) => {
                sprite::draw_large(canvas, (area.x, area.y), number, canvas.ink(*ink))
            }
            Self::Bar { label, full, mark, ink } => {
                let bar = canvas.put(area, label, canvas.ink(Ink::Plain));
                let cells =
                    |share: f64| (share.clamp(0.0, 1.0) * f64::from(bar.width)).ceil() as u16;
                // Labelled bars come in stacks, where full blocks would run together.
                let (filled, empty) =
                    if label.is_empty() { ("█", "░") } else { ("━", "─") };
                canvas.fill(bar, empty, canvas.ink(Ink::Dim));
                canvas.fill(Rect { width: cells(*full), ..bar }, filled, canvas.ink(*ink));
                if let Some(end) = mark.map(cells).filter(|&end| end > 0) {
                    canvas.fill(
                        Rect { x: bar.x + end - 1, width: 1, ..bar },
                        "│",
                        canvas.ink(Ink::Strong),
                    );
                }
            }
            Self::Prose(..) | Self::Gap => {}
        }
    }
}

fn draw_words(canvas: &mut Canvas, mut area: Rect, line: &str, ink: Ink) {
    let style = canvas.ink(ink);
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let end =
            rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit()).unwrap_or(rest.len());
        let is_bold = first.is_ascii_digit() && ink == Ink::Plain;
        area = canvas.put(
            area,
            &rest[..end],
            if is_bold { style.add_modifier(Modifier::BOLD) } else { style },
        );
        rest = &rest[end..];
    }
}
