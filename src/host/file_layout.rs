//! The ways in which the editor can write a file, so that a file keeps the layout it came in.

use std::path::Path;

use crate::dungeon::Dungeon;
use crate::dungeon::write::Format;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy)]
pub struct FileLayout {
    arrangement: Arrangement,
    has_byte_order_mark: bool,
    line_ending: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    Lists,
    /// The rows come under a line that gives the size.
    Sized,
    /// The rows alone, with this separator between the rooms.
    Rows(&'static str),
}

const ARRANGEMENTS: [Arrangement; 6] = [
    Arrangement::Lists,
    Arrangement::Sized,
    Arrangement::Rows(","),
    Arrangement::Rows("\t"),
    Arrangement::Rows(" "),
    Arrangement::Rows(";"),
];

impl FileLayout {
    /// The layout of a new file, which follows from its extension.
    pub fn for_name(path: &Path) -> Self {
        let arrangement = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json" | "jsonl") => Arrangement::Lists,
            Some("csv") => Arrangement::Rows(","),
            Some("tsv") => Arrangement::Rows("\t"),
            _ => Arrangement::Sized,
        };
        Self { arrangement, has_byte_order_mark: false, line_ending: "\n" }
    }

    /// The layout of `text`. `None` if no layout writes `dungeon` as `text`, padding aside.
    pub fn of(text: &str, dungeon: &Dungeon, path: &Path) -> Option<Self> {
        let body = text.trim_start_matches(BYTE_ORDER_MARK);
        // A single column fits every separator, so the name gets the first say.
        let mut arrangements = [Self::for_name(path).arrangement].into_iter().chain(ARRANGEMENTS);
        let arrangement = arrangements.find(|arrangement| {
            let written = arrangement.write(dungeon);
            arrangement.without_padding(&written).eq(arrangement.without_padding(body))
        })?;
        let line_ending = if body.contains("\r\n") { "\r\n" } else { "\n" };
        Some(Self { arrangement, has_byte_order_mark: body.len() < text.len(), line_ending })
    }

    pub fn write(self, dungeon: &Dungeon) -> String {
        let mark = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
        format!("{mark}{}", self.arrangement.write(dungeon).replace('\n', self.line_ending))
    }
}

impl Arrangement {
    fn write(self, dungeon: &Dungeon) -> String {
        match self {
            Self::Lists => Format::Json.write(dungeon),
            Self::Sized => Format::Text.write(dungeon),
            Self::Rows(separator) => Format::Csv.write(dungeon).replace(',', separator),
        }
    }

    /// The characters that matter, a word at a time, without the padding that aligns them.
    fn without_padding(self, text: &str) -> impl Iterator<Item = char> {
        let spaces_separate = matches!(self, Self::Sized | Self::Rows(" "));
        let line_break = if self == Self::Lists { "" } else { "\n" };
        let lines = text.trim().lines().flat_map(move |line| {
            let words = line.split(' ').filter(|word| !word.is_empty());
            let spaced = words.flat_map(move |word| [word, if spaces_separate { " " } else { "" }]);
            spaced.chain([line_break])
        });
        lines.flat_map(str::chars).filter(|&c| c != '+')
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dungeon::read::{Headers, read};
    use crate::dungeon::testing::{any_dungeon, seeded};

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_arrangement_reads_back_and_is_recognised(dungeon in any_dungeon(4)) {
            for arrangement in ARRANGEMENTS {
                let layout = FileLayout { arrangement, has_byte_order_mark: true, line_ending: "\r\n" };
                let text = layout.write(&dungeon);
                let reading = read(text.as_bytes(), Headers::Detect).unwrap();
                prop_assert_eq!(reading.dungeons, std::slice::from_ref(&dungeon), "{}", text);
                let recognised = FileLayout::of(&text, &dungeon, Path::new("a.txt")).unwrap();
                prop_assert_eq!(recognised.write(&dungeon), text);
            }
        }
    }
}
