//! The listings in `assets/code`. A trailing comment such as `# @loop` ties a line to a stage.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Pseudocode,
    Python,
    Cpp,
    Java,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Table,
    Rolling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Allocate,
    Seed,
    Loop,
    Choose,
    Write,
    Answer,
}

macro_rules! listings {
    ($extension:literal) => {
        [
            include_str!(concat!("../../assets/code/table.", $extension)),
            include_str!(concat!("../../assets/code/rolling.", $extension)),
        ]
    };
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Pseudocode, Self::Python, Self::Cpp, Self::Java, Self::Rust];

    /// A whole program with the reading done and the function left to write.
    pub fn starter(self) -> &'static str {
        match self {
            Self::Pseudocode | Self::Python => include_str!("../../assets/starters/starter.py"),
            Self::Cpp => include_str!("../../assets/starters/starter.cpp"),
            Self::Java => include_str!("../../assets/starters/starter.java"),
            Self::Rust => include_str!("../../assets/starters/starter.rs"),
        }
    }

    /// Each line without its tag, and whether it runs at `stage`.
    pub fn lines(
        self,
        listing: Listing,
        stage: Stage,
    ) -> impl Iterator<Item = (&'static str, bool)> {
        let sources = match self {
            Self::Pseudocode => listings!("txt"),
            Self::Python => listings!("py"),
            Self::Cpp => listings!("cpp"),
            Self::Java => listings!("java"),
            Self::Rust => listings!("rs"),
        };
        let running = format!("{stage:?}");
        sources[listing as usize].lines().map(move |line| match line.split_once(" @") {
            Some((code, tag)) => {
                (code.trim_end_matches(['#', '/']).trim_end(), tag.eq_ignore_ascii_case(&running))
            }
            None => (line, false),
        })
    }
}
