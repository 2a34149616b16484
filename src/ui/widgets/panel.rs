//! A column of words and bars. When it is too tall, what is optional goes first, and then gaps.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::text::Text;
use crate::ui::canvas::{Canvas, Target, centred, row};
use crate::ui::theme::Ink;

#[derive(Default)]
pub struct Panel(Vec<Item>);

enum Item {
    Prose {
        text: Text,
        ink: Ink,
        weight: Weight,
    },
    Spans(Vec<(Text, Ink)>),
    /// Lines of code, and whether each is running.
    Listing(Vec<(&'static str, bool)>),
    Buttons(Vec<Button>),
    Bar(Bar),
    Gap,
}

/// Where there is too little room, the lightest prose goes first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Aside,
    Postscript,
    Essential,
}

/// A word that can be clicked.
#[derive(Clone)]
pub struct Button {
    pub label: String,
    pub style: Style,
    pub target: Target,
}

/// `full` and `mark` are shares of its length.
struct Bar {
    label: String,
    full: f64,
    mark: Option<f64>,
    ink: Ink,
}

/// An item, with its lines if it is prose.
struct Block<'a> {
    item: &'a Item,
    lines: Vec<String>,
    height: usize,
}

impl Panel {
    /// Wrapped, with its numbers in bold.
    pub fn say(&mut self, text: Text, ink: Ink) -> &mut Self {
        self.add(Item::Prose { text, ink, weight: Weight::Essential })
    }

    /// A gap and a paragraph, if there is one.
    pub fn paragraph(&mut self, text: impl Into<Option<Text>>, ink: Ink) -> &mut Self {
        match text.into() {
            Some(text) => self.gap().say(text, ink),
            None => self,
        }
    }

    /// A paragraph that is shown only where there is room for it.
    pub fn aside(&mut self, text: Text, ink: Ink) -> &mut Self {
        self.gap().add(Item::Prose { text, ink, weight: Weight::Aside })
    }

    /// Like an aside, but it outlasts those, and the gaps too.
    pub fn postscript(&mut self, text: Text, ink: Ink) -> &mut Self {
        self.gap().add(Item::Prose { text, ink, weight: Weight::Postscript })
    }

    /// One line in several inks.
    pub fn spans(&mut self, spans: impl IntoIterator<Item = (Text, Ink)>) -> &mut Self {
        self.add(Item::Spans(spans.into_iter().collect()))
    }

    /// Where there is too little room, only the lines around the running one are shown.
    pub fn listing(&mut self, lines: Vec<(&'static str, bool)>) -> &mut Self {
        self.add(Item::Listing(lines))
    }

    /// One line of them.
    pub fn buttons(&mut self, buttons: Vec<Button>) -> &mut Self {
        self.add(Item::Buttons(buttons))
    }

    pub fn bar(&mut self, label: String, full: f64, mark: Option<f64>, ink: Ink) -> &mut Self {
        self.add(Item::Bar(Bar { label, full, mark, ink }))
    }

    pub fn gap(&mut self) -> &mut Self {
        self.add(Item::Gap)
    }

    fn add(&mut self, item: Item) -> &mut Self {
        self.0.push(item);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn height(&self, canvas: &Canvas, area: Rect) -> u16 {
        height(&self.blocks(canvas, area)).min(area.height.into()) as u16
    }

    /// With nothing optional, and no gaps.
    pub fn essential_height(&self, canvas: &Canvas, area: Rect) -> u16 {
        height(&self.blocks(canvas, Rect { height: 0, ..area })) as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut blocks = self.blocks(canvas, area);
        canvas.overflowed |= height(&blocks) > area.height.into();
        // Whole paragraphs give way to single lines, which hold what is being typed or chosen.
        let first_to_go = usize::from(blocks.iter().all(Block::is_prose));
        drop_last(&mut blocks, area, |index, block| index >= first_to_go && block.is_prose());
        let mut top = 0;
        for block in &blocks {
            block.draw(canvas, area, top);
            top = top.saturating_add(block.height as u16);
        }
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, area: Rect) {
        self.draw(canvas, centred(area, area.width, self.height(canvas, area)));
    }

    fn blocks(&self, canvas: &Canvas, area: Rect) -> Vec<Block<'_>> {
        let mut blocks = Vec::new();
        for item in &self.0 {
            let lines = match item {
                Item::Prose { text, .. } => canvas.wrap(text, area.width),
                _ => Vec::new(),
            };
            let height =
                if let Item::Listing(code) = item { code.len() } else { lines.len().max(1) };
            blocks.push(Block { item, lines, height });
        }
        drop_optional(&mut blocks, area, Weight::Aside);
        let gaps = blocks.iter().filter(|block| block.is_gap()).count();
        if height(&blocks) - gaps > area.height.into() {
            drop_optional(&mut blocks, area, Weight::Postscript);
        }
        drop_last(&mut blocks, area, |_, block| block.is_gap());
        let excess = height(&blocks).saturating_sub(area.height.into());
        if let Some(listing) =
            blocks.iter_mut().find(|block| matches!(block.item, Item::Listing(_)))
        {
            listing.height = listing.height.saturating_sub(excess).max(1);
        }
        blocks
    }
}

fn drop_optional(blocks: &mut Vec<Block>, area: Rect, weight: Weight) {
    while height(blocks) > area.height.into()
        && let Some(last) = blocks.iter().rposition(|block| block.weighs(weight))
    {
        // With the gap that comes before it.
        blocks.drain(last - 1..=last);
    }
}

fn height(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| block.height).sum()
}

/// Drops blocks that `may_go`, from the bottom, until the rest fit.
fn drop_last(blocks: &mut Vec<Block>, area: Rect, may_go: impl Fn(usize, &Block) -> bool) {
    for index in (0..blocks.len()).rev() {
        if height(blocks) > area.height.into() && may_go(index, &blocks[index]) {
            blocks.remove(index);
        }
    }
}

impl Block<'_> {
    fn is_prose(&self) -> bool {
        matches!(self.item, Item::Prose { .. })
    }

    fn is_gap(&self) -> bool {
        matches!(self.item, Item::Gap)
    }

    fn weighs(&self, wanted: Weight) -> bool {
        matches!(*self.item, Item::Prose { weight, .. } if weight == wanted)
    }

    /// Draws it from row `top` of the panel's area.
    fn draw(&self, canvas: &mut Canvas, area: Rect, top: u16) {
        let mut line = row(area, top);
        match self.item {
            Item::Prose { ink, .. } => {
                for (words, n) in self.lines.iter().zip(top..area.height) {
                    draw_words(canvas, row(area, n), words, *ink);
                }
            }
            Item::Spans(spans) => {
                for (text, ink) in spans {
                    line = canvas.put(line, &canvas.say(text), canvas.ink(*ink));
                }
            }
            Item::Listing(lines) => {
                let running = lines.iter().position(|&(_, is_running)| is_running).unwrap_or(0);
                let first = running.saturating_sub(self.height / 2).min(lines.len() - self.height);
                for (&(code, is_running), n) in lines[first..first + self.height].iter().zip(top..)
                {
                    let (pointer, style) = if is_running {
                        ("►", canvas.look.theme.highlight())
                    } else {
                        (" ", canvas.ink(Ink::Plain))
                    };
                    canvas.fill(row(area, n), " ", style);
                    canvas.put(row(area, n), &format!("{pointer}{code}"), style);
                }
            }
            Item::Buttons(buttons) => {
                for button in buttons {
                    canvas.on_click(
                        Rect { width: canvas.width(&button.label), ..line },
                        button.target,
                    );
                    line = canvas.put(line, &button.label, button.style);
                    line = canvas.put(line, " ", canvas.ink(Ink::Plain));
                }
            }
            Item::Bar(bar) => bar.draw(canvas, line),
            Item::Gap => {}
        }
    }
}

impl Bar {
    fn draw(&self, canvas: &mut Canvas, line: Rect) {
        let bar = canvas.put(line, &self.label, canvas.ink(Ink::Plain));
        let cells = |share: f64| (share.clamp(0.0, 1.0) * f64::from(bar.width)).ceil() as u16;
        // Labelled bars come in stacks, where full blocks would run together.
        let (filled, empty) = if self.label.is_empty() { ("█", "░") } else { ("━", "─") };
        canvas.fill(bar, empty, canvas.ink(Ink::Dim));
        canvas.fill(Rect { width: cells(self.full), ..bar }, filled, canvas.ink(self.ink));
        if let Some(end @ 1..) = self.mark.map(cells) {
            canvas.fill(Rect { x: bar.x + end - 1, width: 1, ..bar }, "│", canvas.ink(Ink::Strong));
        }
    }
}

fn draw_words(canvas: &mut Canvas, mut area: Rect, line: &str, ink: Ink) {
    let style = canvas.ink(ink);
    let number_style = if ink == Ink::Plain { style.add_modifier(Modifier::BOLD) } else { style };
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let is_number = first.is_ascii_digit();
        let end = rest.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(rest.len());
        area = canvas.put(area, &rest[..end], if is_number { number_style } else { style });
        rest = &rest[end..];
    }
}
