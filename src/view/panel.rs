//! A column of blocks, and short ways to write one.

use super::block::{Block, Span};
use crate::text::{Ink, Text};

#[derive(Clone, Default)]
pub struct Panel {
    pub blocks: Vec<Block>,
}

impl Panel {
    pub fn of(block: Block) -> Self {
        Self { blocks: vec![block] }
    }

    pub fn saying(text: Text, ink: Ink) -> Self {
        Self::of(Block::Paragraph { text, ink, is_optional: false })
    }

    pub fn add(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    /// Words that follow on from what is above them.
    pub fn say(&mut self, text: Text, ink: Ink) -> &mut Self {
        self.add(Block::Paragraph { text, ink, is_optional: false })
    }

    /// A gap and a paragraph, if there is one.
    pub fn paragraph(&mut self, text: impl Into<Option<Text>>, ink: Ink) -> &mut Self {
        match text.into() {
            Some(text) => self.gap().say(text, ink),
            None => self,
        }
    }

    /// A paragraph that a small window can do without.
    pub fn optional(&mut self, text: Text, ink: Ink) -> &mut Self {
        self.gap().add(Block::Paragraph { text, ink, is_optional: true })
    }

    pub fn line(&mut self, spans: impl IntoIterator<Item = Span>) -> &mut Self {
        self.add(Block::Line(spans.into_iter().collect()))
    }

    pub fn gap(&mut self) -> &mut Self {
        self.add(Block::Gap)
    }
}
