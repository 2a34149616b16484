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

macro_rules! source {
    ($listing:expr, $extension:literal) => {
        match $listing {
            Listing::Table => include_str!(concat!("../../assets/code/table.", $extension)),
            Listing::Rolling => include_str!(concat!("../../assets/code/rolling.", $extension)),
        }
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
        let source = match self {
            Self::Pseudocode => source!(listing, "txt"),
            Self::Python => source!(listing, "py"),
            Self::Cpp => source!(listing, "cpp"),
            Self::Java => source!(listing, "java"),
            Self::Rust => source!(listing, "rs"),
        };
        source.lines().map(move |line| {
            let Some((code, tag)) = line.split_once(" @") else { return (line, false) };
            let code = code.trim_end_matches(['#', '/']).trim_end();
            (code, tag == stage.tag())
        })
    }
}

impl Stage {
    fn tag(self) -> &'static str {
        match self {
            Self::Allocate => "allocate",
            Self::Seed => "seed",
            Self::Loop => "loop",
            Self::Choose => "choose",
            Self::Write => "write",
            Self::Answer => "answer",
        }
    }
}
