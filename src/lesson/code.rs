//! The listings in `assets/code`. A trailing comment such as `# @loop` ties a line to a part.
//! Where a file has helpers, the screen shows only what lies between `@shown` and `@hidden`, so
//! a comment there says what each hidden helper does.
//! On paper, a listing is put inside its language's `program` file, so that it runs.

use strum::{IntoStaticStr, VariantArray};

use crate::dungeon::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Language {
    Pseudocode,
    Python,
    Cpp,
    Java,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Richest,
    /// The memo's listing, without the lines about the memo.
    Recursion,
    Memo,
    Table,
    Rolling,
    Search,
    Sword,
}

/// In a listing, its tag is its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum CodePart {
    Allocate,
    Seed,
    Loop,
    Choose,
    Write,
    Answer,
    Call,
    Down,
    Right,
    Recall,
    Remember,
    Enough,
    Short,
    Strike,
}

/// How the listings spell the entry that lies each way from a room, before it or after it.
pub const SOURCES: [(Step, &[&str]); 2] = [
    (Step::Down, &["dp[i+1][j]", "best[i-1][j]", "dp[j],"]),
    (Step::Right, &["dp[i][j+1]", "best[i][j-1]", "dp[j+1]"]),
];
pub const THE_ROOM: &str = "room[i][j]";

macro_rules! source {
    ($listing:expr, $extension:literal) => {
        match $listing {
            Listing::Richest => include_str!(concat!("../../assets/code/richest.", $extension)),
            Listing::Recursion | Listing::Memo => {
                include_str!(concat!("../../assets/code/memo.", $extension))
            }
            Listing::Table => include_str!(concat!("../../assets/code/table.", $extension)),
            Listing::Rolling => include_str!(concat!("../../assets/code/rolling.", $extension)),
            Listing::Search => include_str!(concat!("../../assets/code/search.", $extension)),
            Listing::Sword => include_str!(concat!("../../assets/code/sword.", $extension)),
        }
    };
}

impl Language {
    /// The part for the screen: each line, and whether it runs at any of `parts`.
    pub fn lines(self, listing: Listing, parts: &[CodePart]) -> Vec<(&'static str, bool)> {
        let mut lines = self.tagged_lines(listing);
        if let Some(start) = lines.iter().position(|&(_, tag)| tag == "shown") {
            lines.drain(..=start);
        }
        if let Some(end) = lines.iter().position(|&(_, tag)| tag == "hidden") {
            lines.truncate(end);
        }
        let runs = |tag| parts.iter().any(|part| <&str>::from(part) == tag);
        lines.into_iter().map(|(code, tag)| (code, runs(tag))).collect()
    }

    /// A whole program, which prints its answer for LeetCode's example.
    pub fn program(self, listing: Listing) -> String {
        let (program, name, indent) = match self {
            Self::Pseudocode => ("LISTING", "", ""),
            Self::Python => (include_str!("../../assets/code/program.py"), "min_hp", ""),
            Self::Cpp => (include_str!("../../assets/code/program.cpp"), "minHp", ""),
            Self::Java => (include_str!("../../assets/code/program.java"), "minHp", "  "),
            Self::Rust => (include_str!("../../assets/code/program.rs"), "min_hp", ""),
        };
        let call = match listing {
            Listing::Richest => "richest(room)".into(),
            Listing::Sword => format!("{name}(room, 1)"),
            _ => format!("{name}(room)"),
        };
        let mut lines = self.tagged_lines(listing);
        lines.retain(|(_, tag)| !["shown", "hidden"].contains(tag));
        let code: String = lines.into_iter().map(|(code, _)| format!("{indent}{code}\n")).collect();
        program.replace("CALL", &call).replace("LISTING", &code)
    }

    fn tagged_lines(self, listing: Listing) -> Vec<(&'static str, &'static str)> {
        let source = match self {
            Self::Pseudocode => source!(listing, "txt"),
            Self::Python => source!(listing, "py"),
            Self::Cpp => source!(listing, "cpp"),
            Self::Java => source!(listing, "java"),
            Self::Rust => source!(listing, "rs"),
        };
        let split = |line: &'static str| match line.split_once(" @") {
            Some((code, tag)) => (code.trim_end_matches(['#', '/']).trim_end(), tag),
            None => (line, ""),
        };
        let mut lines: Vec<_> = source.lines().map(split).collect();
        if listing == Listing::Recursion {
            lines.retain(|(_, tag)| !["memo", "recall", "remember"].contains(tag));
        }
        lines
    }
}
