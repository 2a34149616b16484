//! What the judge has to say, as plain text or as a page for one student.

use askama::Template;

use super::figure;
use super::plain;
use super::svg::Drawing;
use crate::dungeon::Dungeon;
use crate::dungeon::write::Format;
use crate::text::{Lang, Text, judge as words};

const MOST_ROOMS_SHOWN: usize = 150;
const MOST_COLUMNS_SHOWN: usize = 14;

/// Every page of feedback holds this tag, and so can be told from the teacher's own files.
pub const SIGNATURE: &str = "<main class=\"feedback\">";

pub enum Block {
    Sentence(Text),
    /// Lines from a program, already harmless.
    Quote(Vec<String>),
    Dungeon(Dungeon),
    Command(String),
}

#[derive(Template)]
#[template(path = "feedback.html", config = "assets/templates/askama.toml")]
struct Page<'a> {
    lang: Lang,
    title: &'a str,
    heading: &'a Heading,
    blocks: &'a [Block],
}

pub struct Heading {
    pub student: String,
    pub file: String,
    /// Empty if the program was not judged.
    pub score: String,
    /// Each group of cases: what it is, its points, and whether they were won.
    pub groups: Vec<(Text, String, bool)>,
}

pub fn is_small(dungeon: &Dungeon) -> bool {
    dungeon.size().rooms() <= MOST_ROOMS_SHOWN && dungeon.size().cols <= MOST_COLUMNS_SHOWN
}

pub fn page(heading: &Heading, blocks: &[Block], lang: Lang) -> String {
    Page { lang, title: words::FEEDBACK.get(lang), heading, blocks }.to_string()
}

pub fn text(blocks: &[Block]) -> Text {
    Text::joined(blocks.iter().map(Block::text), &Text::same('\n'))
}

impl Block {
    fn text(&self) -> Text {
        match self {
            Self::Sentence(sentence) => sentence.clone(),
            Self::Quote(lines) => Text::same(format!("  | {}", lines.join("\n  | "))),
            Self::Dungeon(dungeon) if is_small(dungeon) => {
                let mut rows = Vec::new();
                plain::aligned(&mut rows, dungeon.size(), |at| dungeon.room(at).to_string()).ok();
                Text::same(format!("\n{}", String::from_utf8_lossy(&rows)))
            }
            Self::Dungeon(dungeon) => words::large(dungeon.size()),
            Self::Command(command) => Text::same(format!("  {command}")),
        }
    }
}

impl Page<'_> {
    fn figure(&self, dungeon: &Dungeon) -> Drawing {
        figure::rooms(dungeon, self.lang)
    }

    fn as_json(&self, dungeon: &Dungeon) -> String {
        Format::Json.write(dungeon)
    }
}
