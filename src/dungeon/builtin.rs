//! The dungeons that have a name.

use super::Dungeon;

/// Each of these is a file in `assets/dungeons`, and shows one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    /// The example of LeetCode 174.
    Leetcode,
    /// Greedy and the richest route both lose, each in its own way.
    Shortcuts,
    /// Forward DP loses.
    Forward,
    /// Several routes are equally good.
    Ties,
    /// Large enough to scroll.
    Catacombs,
}

impl Builtin {
    pub const ALL: [Self; 5] =
        [Self::Leetcode, Self::Shortcuts, Self::Forward, Self::Ties, Self::Catacombs];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|builtin| builtin.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.asset().0
    }

    #[expect(
        clippy::expect_used,
        reason = "the files are part of the binary, and a test reads each"
    )]
    pub fn dungeon(self) -> Dungeon {
        super::read::read(self.asset().1.as_bytes(), super::read::Headers::None)
            .expect("a valid asset")
            .dungeons
            .remove(0)
    }

    fn asset(self) -> (&'static str, &'static str) {
        match self {
            Self::Leetcode => ("leetcode", include_str!("../../assets/dungeons/leetcode.txt")),
            Self::Shortcuts => ("shortcuts", include_str!("../../assets/dungeons/shortcuts.txt")),
            Self::Forward => ("forward", include_str!("../../assets/dungeons/forward.txt")),
            Self::Ties => ("ties", include_str!("../../assets/dungeons/ties.txt")),
            Self::Catacombs => ("catacombs", include_str!("../../assets/dungeons/catacombs.txt")),
        }
    }
}
